//! Lists, columns of short entries, and options to tick.

use super::{Area, Hanger, Writer};
use crate::document::{Block, ItemLabel, Text, TickBox};
use crate::export::docx::flow::Flow;
use crate::export::docx::numbering::Scheme;
use crate::export::docx::style::Style;
use crate::export::docx::table::{Frame, Row};
use crate::export::spacing::{SHRINK, evenly, rows_of_entries};

/// Longer columns go in bands of this many rows, so that no page ends in the middle of one.
const LONGEST_COLUMN: usize = 12;
/// The room for an option's box and letter.
const CHOICE_LABEL: f32 = 3.2;

impl Writer<'_> {
    pub(super) fn list(
        &mut self,
        first: Option<ItemLabel>,
        items: &[Vec<Block>],
        area: Area,
    ) -> Flow {
        let style = match area.prose {
            Style::SmallPrint => Style::SmallItem,
            _ if area.in_question() => Style::QuestionItem,
            _ => Style::Item,
        };
        let (depth, mut widest) = (area.list_depth, area.em() * 0.6);
        let level = match first {
            Some(first @ ItemLabel { number, counter, punctuation }) => {
                let labels = (0..items.len()).map(|at| Text::words(first.after(at).to_string()));
                widest = labels.map(|it| self.width(&it, style, area)).fold(widest, f32::max);
                self.resources.numbering.list(Scheme::Items { counter, punctuation, depth }, number)
            }
            None => self.resources.numbering.list(Scheme::Bullets { depth }, 1),
        };
        let gutter = widest + area.em() * 0.5;
        let inside = Area { list_depth: depth + 1, ..area.indented(gutter) };
        let label = Hanger { style, level, gutter: gutter.min(inside.left) };
        items.iter().map(|blocks| self.hung(label, blocks, inside)).collect()
    }

    pub(super) fn columns(&mut self, entries: &[Text], area: Area) -> Flow {
        let widest =
            entries.iter().map(|it| self.width(it, Style::Entry, area)).fold(0.0, f32::max);
        let gap = area.space(1.4);
        let rows = rows_of_entries(entries.len(), (area.width / (widest + gap)) as usize, area.fit);
        let columns = entries.len().div_ceil(rows);
        if columns < 2 {
            let lines = entries.iter().map(|entry| self.paragraph(entry, Style::Entry, area));
            return Flow::from_iter(lines).further(area.gap(0.5));
        }
        let pitch = (area.width / columns as f32).min(widest + 2.5 * gap);
        let mut table = area.table(Frame::None, vec![pitch; columns], 0.0);
        let rows = evenly(rows, LONGEST_COLUMN as f32);
        for band in entries.chunks(rows * columns) {
            let column = |entries: &[Text]| {
                let lines =
                    entries.iter().map(|it| self.paragraph(it, Style::Entry, area.cell(pitch)));
                Flow::from_iter(lines).further(area.gap(0.7))
            };
            table.push(Row::of(band.chunks(rows).map(column).collect()));
        }
        table.into()
    }

    pub(super) fn choices(&mut self, choices: &[TickBox], area: Area) -> Flow {
        let level = self.resources.numbering.list(Scheme::Choices, 1);
        let label = Hanger { style: Style::Choice, level, gutter: area.em() * CHOICE_LABEL };
        let need = |choice: &TickBox| {
            let figure = choice.figure.iter().map(|it| area.figure_size(it).0 * SHRINK);
            figure.fold(self.width(&choice.text, Style::Choice, area), f32::max)
        };
        let gap = area.space(1.0);
        let fit =
            area.width / (label.gutter + choices.iter().map(need).fold(area.em(), f32::max) + gap);
        let across = evenly(choices.len(), fit);
        // Two or three short options would drift apart if they shared the whole width.
        let pitch = area.width / across.max((fit as usize).min(4)) as f32;
        // A figure has a cell of its own, or its letter would stand at its foot.
        let is_drawn = choices.iter().any(|choice| choice.figure.is_some());
        let rest = (pitch - label.gutter).max(area.em());
        let widths = if is_drawn { vec![label.gutter + 1.0, rest - 1.0] } else { vec![pitch] };
        let mut table = area.table(Frame::None, widths.repeat(across), 0.0);
        for row in choices.chunks(across) {
            let mut cells = Vec::new();
            for choice in row {
                let level = match TickBox::have_latin_letters(choices) {
                    true => level,
                    false => self.resources.numbering.choice(choice.letter),
                };
                let label = Hanger { level, ..label };
                let (words, inside) =
                    ([Block::Paragraph(choice.text.clone())], area.cell(rest - gap));
                let beside = Area { left: label.gutter, ..inside };
                if !is_drawn {
                    cells.push(self.hung(label, &words, beside));
                    continue;
                }
                cells.push(self.hung(label, &[], beside));
                let mut shown = self.blocks(&words, inside);
                choice.figure.iter().for_each(|figure| shown.append(self.figure(figure, inside)));
                cells.push(shown);
            }
            table.push(Row::of(cells));
        }
        Flow::from(table).together_within(area.height * 0.5)
    }
}
