//! A program: its lines numbered and indented as typed, with a mark where one is wrapped.

use std::sync::Arc;

use super::{Area, Setter};
use crate::document::drawing::Grey;
use crate::document::{Align, Inline, Text, with_tabs_expanded};
use crate::export::pdf::flow::{Flow, Slice, Tie};
use crate::export::pdf::item::{Content, PageItem, Role, Tag};
use crate::export::pdf::text::{ASCENT, DESCENT, Style};

const WRAP_MARK: &str = "↪";
const MARGIN_INK: Grey = Grey(80);

fn as_code(text: &str) -> Text {
    Text(vec![Inline::Code(text.to_owned())])
}

impl Setter<'_, '_> {
    pub(super) fn code(&mut self, code: &str, area: Area, parent: &Tag) -> Flow {
        let tag = parent.child(Role::Paragraph).child(Role::Code);
        let lines = Vec::from_iter(code.lines().map(with_tabs_expanded));
        let flow = self.framed(area, |setter, inside| {
            let character = setter.text.unwrapped(&as_code("0"), area.regular()).width;
            // A lone line needs no number.
            let digits = if lines.len() > 1 { lines.len().ilog10() + 1 } else { 0 };
            let margin = if digits > 0 { (digits as f32 + 1.3) * character } else { 0.0 };
            let margin = if inside.can_spare(margin) { margin } else { 0.0 };
            let mut flow = Flow::default();
            for (number, line) in (1..).zip(&lines) {
                let mut set = setter.code_line(line, character, inside.inset(margin, 0.0), &tag);
                if margin > 0.0 {
                    let right = inside.left + margin - 1.3 * character;
                    setter.in_margin(&as_code(&number.to_string()), right, &mut set.0[0], area);
                }
                flow.append(0.0, Tie::None, set);
            }
            // This undoes the page's mirroring.
            if setter.text.is_mirrored() {
                let middle = inside.left + inside.width / 2.0;
                flow.0.iter_mut().flat_map(Slice::contents).for_each(|item| item.mirror(middle));
            }
            flow.without_strays()
        });
        flow.together_within(area.height * 0.4)
    }

    /// What is wrapped goes under the line's own start, a little further in.
    fn code_line(&mut self, line: &str, character: f32, area: Area, tag: &Tag) -> Flow {
        let (words, style) = (line.trim_start_matches(' '), area.regular());
        let indent = ((line.len() - words.len()) as f32 * character).min(area.width * 0.45);
        // A hyphen in a program is no place to wrap it.
        let text = as_code(&self.text.left_to_right(&words.replace('-', "-\u{2060}")));
        let mut inside = area.inset(indent, 0.0);
        let is_wrapped = self.text.unwrapped(&text, style).width > inside.width;
        let hang = if is_wrapped && inside.width > 6.0 * character { 2.0 * character } else { 0.0 };
        inside.width -= hang;
        let mut flow = self.label(&text, style, Align::Left, inside, tag);
        for slice in flow.0.iter_mut().skip(1).filter(|_| hang > 0.0) {
            slice.items.iter_mut().for_each(|item| item.left += hang);
            self.in_margin(&Text::words(WRAP_MARK), inside.left + hang * 0.8, slice, area);
        }
        if flow.is_empty() {
            let empty = Slice::new(area.em * (ASCENT + DESCENT), Vec::new());
            return Slice { baseline: Some(area.em * ASCENT), ..empty }.into();
        }
        flow
    }

    /// Small, grey, and no part of the code for a screen reader.
    fn in_margin(&mut self, text: &Text, right: f32, slice: &mut Slice, area: Area) {
        for line in &self.text.unwrapped(text, Style::regular(area.em * 0.82)).lines {
            let item =
                PageItem::text(line, right - line.width, slice.baseline.unwrap_or(line.ascent));
            slice.items.insert(
                0,
                PageItem { content: Content::Text(Arc::clone(line), MARGIN_INK), ..item },
            );
        }
    }
}
