//! Keeping text from Moodle's emoticon filter, which would turn `T(n)` into T and a thumb. It
//! searches the HTML itself, attributes included.

/// Those that a new site has.
const EMOTICONS: [&str; 30] = [
    ":-)", ":)", ":-D", ";-)", ":-/", "V-.", ":-P", ":-p", "B-)", "^-)", "8-)", ":o)", ":-(", ":(",
    "8-.", ":-I", ":-X", "8-o", "P-|", "8-[", "(grr)", "xx-P", "|-.", "}-]", "(h)", "(heart)",
    "(y)", "(n)", "(martin)", "( )",
];

/// The text, with the last character of each emoticon written by `respell`.
fn respelt(text: &str, respell: impl Fn(char) -> String) -> String {
    let mut written = String::with_capacity(text.len());
    for character in text.chars() {
        written.push(character);
        if EMOTICONS.iter().any(|emoticon| written.ends_with(emoticon)) {
            written.pop();
            written += &respell(character);
        }
    }
    written
}

/// For anywhere in HTML.
pub(super) fn as_entities(html: &str) -> String {
    respelt(html, |last| format!("&#{};", u32::from(last)))
}

/// For between tags. Moodle's editor undoes entities, but keeps this class, which filters skip.
pub(super) fn unfiltered(html: &str) -> String {
    match as_entities(html) {
        same if same == html => same,
        hidden => format!(r#"<span class="nolink">{hidden}</span>"#),
    }
}

/// For a menu's option, which can hold neither. An invisible character parts each emoticon.
pub(super) fn parted(text: &str) -> String {
    respelt(text, |last| format!("\u{2060}{last}"))
}
