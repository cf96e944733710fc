//! A list of moves in Canvas, which has no box that is wide enough for a long one.

use super::response::{GapLine, form, typed};
use super::typing;
use crate::compose::Composer;
use crate::diagnostic::Outcome;
use crate::document::Text;
use crate::document::quiz::AnswerForm;
use crate::hanoi::Move;
use crate::locale::Facts;
use crate::question::Answer;

/// About how many characters Canvas's widest box shows.
const WIDEST_BOX: usize = 24;
/// Canvas gives nothing for an empty box, so one that is left over takes a dash.
const DASHES: [&str; 4] = ["-", "–", "—", "−"];

impl Composer<'_> {
    pub(super) fn outgrows_canvas_box(self, route: &[Move]) -> bool {
        let names = &self.set.phrasebook.peg_names;
        let moves = Vec::from_iter(route.iter().map(|&way| typing::example_move(way, names)));
        moves.join(" ").chars().count() > WIDEST_BOX
    }

    /// Boxes are marked one by one, so this suits only a puzzle with one shortest route. There are
    /// 3, 7 or 15 of them, so that they do not tell its length.
    pub(super) fn box_for_each_move(self, route: &[Move]) -> Outcome<AnswerForm> {
        let line = |number: usize| {
            let accepted = match route.get(number - 1) {
                Some(&way) => self.spellings(&[Answer::Move(way)])?,
                None => DASHES.map(str::to_owned).into(),
            };
            let label = self.scope(Facts::one("number", number)).text("quiz.md#numbered-move")?;
            Ok(GapLine(label, typed(accepted, false), Text::default()))
        };
        (1..(route.len() + 1).next_power_of_two()).map(line).collect::<Outcome<_>>().map(form)
    }
}
