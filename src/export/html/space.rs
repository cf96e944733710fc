//! Room to work in, as HTML.

use super::{HtmlWriter, Purpose};
use crate::document::{Boxes, Ruling, Space};
use crate::export::svg::number;

impl HtmlWriter<'_> {
    pub(super) fn working_space(&mut self, space: &Space) -> String {
        let lines = space.lines_at(self.fit);
        match &space.ruling {
            _ if lines == 0 => String::new(),
            Ruling::Lines => {
                self.element("div", Purpose::Sheet("lines"), &"<div></div>".repeat(lines))
            }
            Ruling::Blank => {
                let height = number(lines as f32 * Space::LINE_PITCH);
                format!("<div{} style=\"height:{height}em\"></div>\n", self.class("box"))
            }
            Ruling::Squares => self.squares(lines),
            Ruling::Axes { across, up } => {
                let inside = self.words("p", Purpose::Plain, up)
                    + &self.squares(lines)
                    + &self.words("p", Purpose::Plain, across);
                self.element("div", Purpose::Sheet("axes"), &inside)
            }
        }
    }

    /// Drawn as lines, since a browser leaves backgrounds out when it prints. The frame cuts it to
    /// a whole number of squares.
    fn squares(&self, lines: usize) -> String {
        let side = Space::square(self.text_size.is_large());
        let height = lines as f32 * Space::LINE_PITCH * self.text_size.points();
        let (across, down) = (
            (self.measure * self.text_size.points() / side) as usize + 12,
            ((height / side).round() as usize).max(2),
        );
        let uprights = (1..across).map(|at| format!("M{at} 0V{down}"));
        let path =
            String::from_iter(uprights.chain((1..down).map(|at| format!("M0 {at}H{across}"))));
        let [side, width, height] = [1, across, down].map(|squares| number(side * squares as f32));
        format!(
            "<div{} style=\"--square:{side}pt\"><svg aria-hidden=\"true\" width=\"{width}pt\" \
             height=\"{height}pt\" viewBox=\"0 0 {across} {down}\"><path d=\"{path}\" stroke=\"#888\" \
             stroke-width=\".03\"/></svg></div>\n",
            self.class("squares")
        )
    }

    /// A list, so that a style sheet which does not know it still shows the numbers.
    pub(super) fn boxes(&self, boxes: Boxes) -> String {
        let class = if boxes.wide { "boxes wide" } else { "boxes" };
        let items = format!("<li>{}</li>", Boxes::ARROW).repeat(boxes.count.next_multiple_of(10));
        self.element("ol", Purpose::Sheet(class), &items)
    }
}
