//! Running text.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::letters::clusters;
use super::source::wrapped;
use super::writer::TexWriter;
use crate::document::{Inline, Text, bidi, is_mostly_right_to_left, is_right_to_left};

/// The signs that an address can do without, and that TeX might act on.
const UNSAFE_IN_ADDRESS: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'$')
    .add(b'<')
    .add(b'>')
    .add(b'\\')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}')
    .add(b'~');
/// A longer address is no link, as TeX reads lines of only a certain length.
const LONGEST_ADDRESS: usize = 8_000;
/// A name within a move needs two, and TeX has room for only so many.
const DEEPEST_GROUP: usize = 4;

impl TexWriter<'_> {
    /// On one line of the source. No command before it can take its start for an option.
    pub(super) fn text(self, text: &Text) -> String {
        let tex = self.inlines(text);
        match tex.trim_start().strip_prefix('[') {
            Some(rest) => format!("{{[}}{rest}"),
            None => tex,
        }
    }

    /// Text that starts at the side from which it is read.
    pub(super) fn paragraph(self, text: &Text) -> String {
        let tex = wrapped(&self.text(text));
        // It goes in a box, which cannot run over a page.
        if !self.direction.is_mirrored()
            && tex.contains(is_right_to_left)
            && is_mostly_right_to_left(&text.plain())
            && self.text_height(text) < self.tallest()
        {
            return format!(r"\righttoleft{{{tex}}}");
        }
        tex
    }

    fn inlines(self, text: &Text) -> String {
        if !self.direction.is_mirrored() {
            return text.0.iter().map(|inline| self.inline(inline)).collect();
        }
        // Each isolate is a group. A stray mark that was typed must not open or close any other.
        let (mut tex, mut open) = (String::new(), 0);
        for inline in &text.0 {
            let Inline::Words(words) = inline else {
                tex += &self.inline(inline);
                continue;
            };
            for piece in words.split_inclusive(bidi::is_isolating) {
                tex += &self.words(piece.trim_end_matches(bidi::is_isolating), false);
                let (group, depth) = match piece.chars().next_back() {
                    Some(bidi::LEFT_TO_RIGHT) if open < DEEPEST_GROUP => (r"\ltr{", open + 1),
                    Some(bidi::NAME) if open < DEEPEST_GROUP => (r"\rtl{", open + 1),
                    Some(bidi::END) if open > 0 => ("}", open - 1),
                    _ => ("", open),
                };
                tex += group;
                open = depth;
            }
        }
        tex + &"}".repeat(open)
    }

    fn inline(self, inline: &Inline) -> String {
        let command = |name: &str, tex: String| format!("\\{name}{{{tex}}}");
        match inline {
            Inline::Words(words) => self.words(words, false),
            Inline::Code(code) => command("texttt", self.words(code, true)),
            Inline::Emphasis(text) => command("emph", self.inlines(text)),
            Inline::Strong(text) => command("textbf", self.bold().inlines(text)),
            Inline::Struck(text) => self.in_boxes("struck", text),
            // The usual commands make a formula, in which babel would turn all of it round.
            Inline::Superscript(text) if text.plain().contains(is_right_to_left) => {
                self.in_boxes("raisebox{.4em}", text)
            }
            Inline::Subscript(text) if text.plain().contains(is_right_to_left) => {
                self.in_boxes("raisebox{-.2em}", text)
            }
            Inline::Superscript(text) => self.in_boxes("textsuperscript", text),
            Inline::Subscript(text) => self.in_boxes("textsubscript", text),
            Inline::Maths(formula) => self.inline_formula(formula),
            Inline::Link { address, text }
                if (1..LONGEST_ADDRESS).contains(&address.trim().len()) =>
            {
                let address = utf8_percent_encode(address.trim(), UNSAFE_IN_ADDRESS).to_string();
                let address = address.replace('%', r"\%").replace('#', r"\#").replace('&', r"\&");
                format!(r"\href{{{address}}}{{{}}}", self.inlines(text))
            }
            Inline::Link { text, .. } => self.inlines(text),
            Inline::LineBreak => r"\mbox{}\newline{}".to_owned(),
            Inline::Gap => self.words(Inline::PRINTED_GAP, false),
        }
    }

    /// For a command whose argument stays on one line. Long text gets it for each word.
    fn in_boxes(self, name: &str, text: &Text) -> String {
        if self.text_width(text) < self.width / 3.0 {
            return format!("\\{name}{{{}}}", self.inlines(text));
        }
        let piece = |inline: &Inline| match inline {
            Inline::Words(words) | Inline::Code(words) => {
                let is_code = matches!(inline, Inline::Code(_));
                let pieces = words.split_inclusive(' ').flat_map(|word| self.pieces(word, is_code));
                let boxes = pieces
                    .map(|it| format!("\\{name}{{{}}}", self.shared.letters.spell(it, is_code)));
                let tex = Vec::from_iter(boxes).join(r"\allowbreak ");
                if is_code { format!(r"\texttt{{{tex}}}") } else { tex }
            }
            Inline::Strong(text) => format!(r"\textbf{{{}}}", self.bold().in_boxes(name, text)),
            Inline::Emphasis(text) => format!(r"\emph{{{}}}", self.in_boxes(name, text)),
            Inline::LineBreak => self.inline(inline),
            _ => format!("\\{name}{{{}}}", self.inline(inline)),
        };
        text.0.iter().map(piece).collect()
    }

    /// A word that is too long for a line may break.
    pub(super) fn words(self, words: &str, is_code: bool) -> String {
        let spell = |words| self.shared.letters.spell(words, is_code);
        let (mut tex, mut start, mut end) = (String::new(), 0, 0);
        for word in words.split_inclusive(' ') {
            // No character is much wider than an em.
            if word.len() as f32 <= self.width {
                end += word.len();
                continue;
            }
            for (at, piece) in self.pieces(word, is_code).into_iter().enumerate() {
                if at > 0 {
                    tex += &(spell(&words[start..end]) + r"\allowbreak ");
                    start = end;
                }
                end += piece.len();
            }
        }
        tex + &spell(&words[start..])
    }

    /// The word in lengths that each fit a line. A number is cut between its groups of digits.
    pub(super) fn pieces(self, word: &str, is_code: bool) -> Vec<&str> {
        if self.words_width(word.trim_end(), is_code) <= self.width + 0.01 {
            return vec![word];
        }
        let longest = (self.width / 2.0).min(8.0);
        let (mut pieces, mut start, mut end, mut width) = (Vec::new(), 0, 0, 0.0);
        let is_number =
            word.trim_end().chars().all(|it| it.is_ascii_digit() || ",.;:()".contains(it));
        let longest = if is_number && word.contains(',') { self.width } else { longest };
        for cluster in clusters(word) {
            let more = self.words_width(cluster, is_code);
            let is_after_sign = word[..end].ends_with([',', '/', '-', '\u{A0}']);
            if end > start && cluster != " " && (is_after_sign || width + more > longest) {
                pieces.push(&word[start..end]);
                (start, width) = (end, 0.0);
            }
            (end, width) = (end + cluster.len(), width + more);
        }
        pieces.push(&word[start..]);
        pieces
    }
}
