//! A program: its lines numbered and indented as typed, with a mark where one is wrapped.

use super::source::{environment, item, paragraphs};
use super::writer::TexWriter;
use crate::document::{Block, with_tabs_expanded};

/// What the numbers take.
const MARGIN: f32 = 2.2;
/// What the mark takes.
const MARK: f32 = 1.5;

impl TexWriter<'_> {
    pub(super) fn code(self, code: &str) -> String {
        if code.is_empty() {
            return String::new();
        }
        self.framed(self.height_of(&[Block::Code(code.to_owned())]), |inside| {
            let (is_listed, room) = (inside.can_nest(MARGIN), inside.inset(MARGIN));
            let room = if is_listed { room } else { inside };
            let line = |line| room.code_line(line);
            if !is_listed {
                return self.unmirrored(paragraphs(
                    code.lines().map(|it| format!(r"\mbox{{}}\texttt{{{}}}", line(it))),
                ));
            }
            // A lone line needs no number.
            let label = if code.lines().count() > 1 { "" } else { "[]" };
            let side = self.direction.is_mirrored().then(|| r"\labelsleft".to_owned());
            let items = code.lines().map(|it| item(r"\item", &line(it)));
            let lines = Vec::from_iter(side.into_iter().chain(items));
            self.unmirrored(environment("program", label, &lines.join("\n")))
        })
    }

    /// What is wrapped goes under the line's own start, after an arrow.
    fn code_line(self, line: &str) -> String {
        let line = with_tabs_expanded(line);
        let words = line.trim_start_matches(' ');
        let indent = (line.len() - words.len()).min((self.width * 0.8) as usize);
        let room = self.inset(self.words_width(" ", true) * indent as f32);
        let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
        for piece in words.split_inclusive(' ').flat_map(|word| room.inset(MARK).pieces(word, true))
        {
            let longer = words[start..end + piece.len()].trim_end();
            if end > start
                && room.words_width(longer, true) > room.width - if start > 0 { MARK } else { 0.0 }
            {
                lengths.push(&words[start..end]);
                start = end;
            }
            end += piece.len();
        }
        lengths.push(&words[start..]);
        let indent = "~".repeat(indent);
        let lengths =
            Vec::from_iter(lengths.iter().map(|it| self.shared.letters.spell(it.trim_end(), true)));
        let guard = if indent.is_empty() && words.starts_with('[') { "{}" } else { "" };
        format!(
            "{indent}{guard}{}",
            lengths.join(&format!("\\newline\n\\mbox{{}}{indent}$\\hookrightarrow$"))
        )
    }
}
