//! Lists, columns of short entries, and options to tick.

use std::sync::Arc;

use super::{Area, Setter};
use crate::document::{Align, Block, Counter, ItemLabel, Text, TickBox};
use crate::export::pdf::flow::{Flow, Share, Slice, Tie};
use crate::export::pdf::item::{BoxInk, Content, PageItem, Role, Tag};
use crate::export::pdf::text::{ASCENT, DESCENT, Paragraph};
use crate::export::spacing::{evenly, rows_of_entries};

const BULLETS: [&str; 2] = ["•", "–"];
const TICK_BOX: f32 = 0.95;

impl Setter<'_, '_> {
    pub(super) fn list(
        &mut self,
        first: Option<ItemLabel>,
        items: &[Vec<Block>],
        area: Area,
        parent: &Tag,
    ) -> Flow {
        let marker = |at: usize| match first {
            Some(first) => Text::words(first.after(at).to_string()),
            None => Text::words(BULLETS[area.list_depth % BULLETS.len()]),
        };
        let width = |at: usize| self.text.unwrapped(&marker(at), area.regular()).width;
        let widest = (0..items.len()).map(width).fold(0.0, f32::max);
        let space = area.em * 0.5;
        let indent = widest.max(area.em * 0.6) + space;
        let hangs = area.can_spare(indent);
        let inside = if hangs { area.inset(indent, 0.0) } else { area };
        let inside = Area { list_depth: area.list_depth + 1, ..inside };
        let gap = area.gap(if items.iter().any(|item| item.len() > 1) { 0.4 } else { 0.15 });

        let list = parent.child(Role::List(first.map(|first| first.counter)));
        let mut flow = Flow::default();
        for (at, blocks) in items.iter().enumerate() {
            let item = list.child(Role::ListItem);
            let (align, width) =
                if hangs { (Align::Right, indent - space) } else { (Align::Left, area.width) };
            let tag = item.child(Role::ListLabel);
            let mut label =
                self.label(&marker(at), area.regular(), align, Area { width, ..area }, &tag);
            let body = self.blocks(blocks, inside, &item.child(Role::ListBody));
            if hangs {
                label = hang(label.fused(), body);
            } else {
                label.append(0.0, Tie::Heading, body);
            }
            flow.append(gap, Tie::None, label);
        }
        flow.without_strays()
    }

    pub(super) fn columns(&mut self, entries: &[Text], area: Area, parent: &Tag) -> Flow {
        let set: Vec<_> = entries
            .iter()
            .map(|entry| self.text.fitted(entry, area.regular(), area.width))
            .collect();
        let lines = || set.iter().flat_map(|entry| &entry.lines);
        let widest = lines().map(|line| line.width).fold(0.0, f32::max);
        let gap = area.space(1.8);
        let fit = ((area.width + gap) / (widest + gap)) as usize;
        let rows = rows_of_entries(set.len(), fit, area.fit);
        let columns = set.len().div_ceil(rows);
        let group = parent.child(Role::Group);
        let flow = |entry: &Arc<Paragraph>| {
            Flow::lines(entry, area.left, area.width, Align::Left, &group.child(Role::Paragraph))
        };
        if columns < 2 || set.iter().any(|entry| entry.lines.len() > 1) {
            return Flow(set.iter().flat_map(|entry| flow(entry).0).collect()).without_strays();
        }

        let ascent = lines().map(|line| line.ascent).fold(0.0, f32::max);
        let height = ascent + lines().map(|line| line.descent).fold(0.0, f32::max);
        let pitch = ((area.width + gap) / columns as f32).min(widest + 2.0 * gap);
        let entry = |entry: &Arc<Paragraph>| {
            let tag = group.child(Role::Paragraph);
            entry
                .lines
                .iter()
                .map(|line| PageItem::text(line, area.left, ascent).tagged(&tag))
                .collect()
        };
        let row = |(at, entries): (usize, &[Arc<Paragraph>])| Slice {
            baseline: Some(ascent),
            share: Some(Share {
                opens: at == 0,
                pitch,
                entries: entries.iter().map(entry).collect(),
            }),
            ..Slice::new(height, Vec::new())
        };
        let rows = Flow(set.chunks(columns).enumerate().map(row).collect());
        rows.without_strays().together_within(area.height * 0.2)
    }

    pub(super) fn choices(&mut self, choices: &[TickBox], area: Area, parent: &Tag) -> Flow {
        let letter = |choice: &TickBox| Text::words(format!("({})", choice.letter));
        let (mut letters, mut widest) = (0.0_f32, 0.0_f32);
        for choice in choices {
            let figure =
                choice.figure.iter().map(|figure| super::figures::least_width(figure, area));
            let words = self.text.unwrapped(&choice.text, area.regular()).width;
            widest = widest.max(figure.fold(words, f32::max));
            letters = letters.max(self.text.unwrapped(&letter(choice), area.bold()).width);
        }
        let letter_left = area.em * (TICK_BOX + 0.45);
        let indent = letter_left + letters + area.em * 0.45;
        let gap = area.space(1.4);
        let fit = (area.width + gap) / (indent + widest.max(area.em) + gap);
        let across = evenly(choices.len(), fit);
        // Two or three short options would drift apart if they shared the whole width.
        let pitch = (area.width + gap) / across.max((fit as usize).min(4)) as f32;

        let drawn = choices.iter().any(|choice| choice.figure.is_some());
        let list = parent.child(Role::List(Some(Counter::Letters)));
        let mut flow = Flow::default();
        for row in choices.chunks(across) {
            let cells = row.iter().enumerate().map(|(at, choice)| {
                let cell = Area { left: area.left + pitch * at as f32, width: pitch - gap, ..area };
                let item = list.child(Role::ListItem);
                let (beside_box, tag) = (cell.inset(letter_left, 0.0), item.child(Role::ListLabel));
                let mut label =
                    self.label(&letter(choice), area.bold(), Align::Left, beside_box, &tag).fused();
                label.items.push(tick_box(cell));
                let inside = cell.inset(indent, 0.0);
                hang(label, self.choice(choice, inside, &item.child(Role::ListBody)))
            });
            let row = Flow::beside(cells.collect(), area.tallest_slice());
            flow.append(area.gap(if drawn { 1.1 } else { 0.5 }), Tie::None, row);
        }
        flow.together_within(area.height * 0.5)
    }

    fn choice(&mut self, choice: &TickBox, area: Area, tag: &Tag) -> Flow {
        let mut flow = self.label(&choice.text, area.regular(), Align::Left, area, tag);
        if let Some(figure) = &choice.figure {
            let (width, _) = super::figures::fitted_size(figure, area);
            flow.append(0.0, Tie::Line, self.figure(figure, Area { width, ..area }, tag));
        }
        flow
    }
}

fn tick_box(area: Area) -> PageItem {
    let side = area.em * TICK_BOX;
    let frame = Content::Box { radius: side * 0.12, ink: BoxInk::Frame(area.space(0.075)) };
    PageItem::new(area.left, (area.em * (ASCENT + DESCENT) - side) / 2.0, side, side, frame)
}

/// Puts a label beside the first slice of a body, on the same baseline if that has one.
pub(super) fn hang(mut label: Slice, mut body: Flow) -> Flow {
    let Some(first) = body.0.first_mut() else { return label.into() };
    match label.baseline.zip(first.baseline).map(|(label, body)| label - body) {
        Some(lower) if lower > 0.0 => first.pad_top(lower),
        Some(higher) => label.pad_top(-higher),
        None => first.baseline = label.baseline,
    }
    first.height = first.height.max(label.height);
    first.items.splice(0..0, label.items);
    body
}
