//! Plain text, made safe to put into Markdown.

/// Markdown that reads as `text`, on one line, wherever in a line it is put. Numbers such as
/// `1,023` and `584.5` are unchanged, so they can go into powers and formulas.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 8);
    let mut characters =
        text.chars().map(|c| if matches!(c, '\n' | '\r') { ' ' } else { c }).peekable();
    let mut before: Option<char> = None;
    while let Some(character) = characters.next() {
        let neighbours = [before, characters.peek().copied()];
        let within_word = neighbours.iter().all(|side| side.is_some_and(char::is_alphanumeric));
        match character {
            // Space at either end would be trimmed, start a code block or spoil `**` around it.
            _ if character.is_whitespace() && neighbours.contains(&None) => {
                escaped.push_str(&format!("&#{};", u32::from(character)));
            }
            // Even written as two backslashes, it would escape the bar that ends a table's cell.
            '\\' => escaped.push_str("&#92;"),
            ',' | ';' | '?' | '%' | '/' | '@' => escaped.push(character),
            '.' | ':' | '-' if within_word => escaped.push(character),
            _ if character.is_ascii_punctuation() => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
        before = Some(character);
    }
    escaped
}
