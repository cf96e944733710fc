//! Finds the words in a template, as the pieces that a translation replaces.
//!
//! A *sentence* is what stands on one line between two of Tera's `{% … %}` tags, or in one cell of
//! a table. So it holds no logic: only words, values and parts that it includes.

use std::ops::Range;

/// Signs that some language writes or spaces in its own way.
const SIGNS: [char; 7] = [';', ':', '?', '!', '“', '”', '%'];

/// The length of the tag, value or comment that starts here.
fn tag(text: &str) -> Option<usize> {
    let ends = [("{{", "}}"), ("{%", "%}"), ("{#", "#}")];
    let (_, close) = ends.into_iter().find(|(open, _)| text.starts_with(open))?;
    Some(text.find(close).map_or(text.len(), |at| at + close.len()))
}

/// Each character and each tag, with its offset.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (at, rest) = (next, &text[next..]);
        next += tag(rest).or(rest.chars().next().map(char::len_utf8))?;
        Some((at, &text[at..next]))
    })
}

pub(super) fn is_logic(token: &str) -> bool {
    let words = token.strip_prefix("{%").map(|rest| rest.trim_start_matches(['-', ' ']));
    words.is_some_and(|words| !words.starts_with("include"))
}

/// A comment marks a place where another language may need a word that English does without.
fn needs_translating(piece: &str) -> bool {
    let is_rule = piece.contains('-') && piece.chars().all(|sign| matches!(sign, ':' | '-'));
    let mut in_maths = false;
    let is_word = |(at, token): (usize, &str)| {
        in_maths ^= token == "$" && !piece[..at].ends_with('$');
        match tag(token) {
            Some(_) => token.starts_with("{#") || token.contains("word("),
            None => {
                !in_maths && (token.starts_with(char::is_alphabetic) || token.starts_with(SIGNS))
            }
        }
    };
    !is_rule && (piece.starts_with(',') || piece.contains(r"\text{") || tokens(piece).any(is_word))
}

/// Without the blanks around it, or the bullet or number of an item.
fn bare(line: &str, piece: Range<usize>) -> Range<usize> {
    let text = line[piece.clone()].trim_start();
    let numbered =
        text.strip_prefix(|c: char| c.is_ascii_digit()).and_then(|it| it.strip_prefix(". "));
    let text = text.strip_prefix("- ").or(numbered).unwrap_or(text);
    let start = piece.end - text.len();
    start..start + text.trim_end().len()
}

fn in_line(line: &str) -> Vec<Range<usize>> {
    let is_row = line.starts_with('|');
    let cuts = tokens(line).filter(|&(_, token)| is_logic(token) || (is_row && token == "|"));
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, token) in cuts.chain([(line.len(), "")]) {
        pieces.push(bare(line, start..at));
        start = at + token.len();
    }
    pieces.retain(|piece| needs_translating(&line[piece.clone()]));
    pieces
}

/// Where a template's sentences are. A program in a code fence has none.
pub(super) fn of(template: &str) -> Vec<Range<usize>> {
    let (mut sentences, mut start, mut in_code) = (Vec::new(), 0, false);
    for line in template.split_inclusive('\n') {
        if line.starts_with("```") {
            in_code = !in_code;
        } else if !in_code {
            sentences.extend(in_line(line).into_iter().map(|it| start + it.start..start + it.end));
        }
        start += line.len();
    }
    sentences
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_are_cut_out_and_logic_maths_and_code_are_left() {
        let template = "{% if a %}\n1. Move {{ b | count(of=\"disc\") }}.{% else %} No{% endif %}\n\
                        | Disc | {{ c | number }} |\n|:-:|--:|\n$$T_n = 1$$\n$n$ + {{ d }}\n\
                        {% include \"x\" %}\n- Try to {% include \"y\" %}.\n```\nprint(n)\n```\n\
                        {% for e in f %}{{ e }}{% if g %}, {% endif %}{% endfor %}";
        let found = Vec::from_iter(super::of(template).into_iter().map(|at| &template[at]));
        let count = "Move {{ b | count(of=\"disc\") }}.";
        assert_eq!(found, [count, "No", "Disc", "Try to {% include \"y\" %}.", ","]);
    }
}
