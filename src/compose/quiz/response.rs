//! How a question is answered on screen. It follows from the answer's type, never from the kind.

use std::collections::HashSet;

use super::typing::{self, Amount};
use crate::compose::Composer;
use crate::diagnostic::Outcome;
use crate::document::quiz::{AnswerForm, Gap, QuizOption, System};
use crate::document::{Align, AnswerLine, Block, Table, TableStyle, Text};
use crate::generate::draw::DrawnQuestion;
use crate::hanoi::{Count, Disc, Move, Peg, Position, Variant};
use crate::input::yaml::is_invisible;
use crate::locale::Facts;
use crate::question::figure::Diagram;
use crate::question::judge::Marker;
use crate::question::time::Decimal;
use crate::question::{Accept, Answer, Response};

/// How many more decimal places than the key's a time may have, where it is matched as text.
const FINER_PLACES: u32 = 2;
/// The same, where the box stands in for one that takes any number of places.
const CALCULATOR_PLACES: u32 = 8;

/// A gap, with the words before and after it.
pub(super) struct GapLine(pub(super) Text, pub(super) Gap, pub(super) Text);

pub(super) fn typed(mut accepted: Vec<String>, wide: bool) -> Gap {
    let mut seen = HashSet::new();
    // Nobody types the marks that keep a name in order among right-to-left words.
    accepted.iter_mut().for_each(|answer| answer.retain(|it| !is_invisible(it)));
    accepted.retain(|answer| seen.insert(answer.clone()));
    Gap::Typed { accepted, wide }
}

/// One of a question's blanks.
#[derive(Clone, Copy)]
struct Blank<'a> {
    marker: Marker<'a>,
    index: usize,
}

impl Blank<'_> {
    /// A box that takes the first spelling, which is the key's, and any other that the judge does.
    fn gap(self, mut spellings: Vec<String>, wide: bool) -> Gap {
        let others = spellings.split_off(1).into_iter();
        spellings.extend(others.filter(|spelling| self.marker.accepts(spelling, self.index)));
        typed(spellings, wide)
    }
}

fn with_gap(before: Text, unit: Text) -> Block {
    Block::Paragraph(before.followed_by(" ", Text::gap()).followed_by(" ", unit))
}

pub(super) fn form(lines: Vec<GapLine>) -> AnswerForm {
    let split = |GapLine(before, gap, unit)| (with_gap(before, unit), gap);
    let (form, gaps) = lines.into_iter().map(split).unzip();
    AnswerForm::Gaps { form, gaps }
}

impl Composer<'_> {
    /// The line that says how to answer, and the response.
    pub(super) fn on_screen_response(
        self,
        drawn: &DrawnQuestion,
        system: System,
    ) -> Outcome<(Text, AnswerForm)> {
        let (solved, solution) = (&drawn.solved, &drawn.solved.solution);
        let first = Blank { marker: self.set.marker(solved), index: 0 };
        let (part, response) = match (&solution.values[..], solution.accept, &solved.ask.response) {
            _ if !drawn.choices.is_empty() => ("quiz.md#choose", self.options(drawn)?),
            ([], ..) => ("quiz.md#write", AnswerForm::Essay),
            (_, Accept::AnyShortestRoute, _) => match &self.set.workings.of(drawn)?.routes[..] {
                [] => ("quiz.md#write-route", AnswerForm::Essay),
                [route] if system == System::Canvas && self.outgrows_canvas_box(route) => {
                    ("quiz.md#type-moves", self.box_for_each_move(route)?)
                }
                routes => {
                    let spellings =
                        typing::routes(routes, self.phrasebook, |way| self.in_words(way))?;
                    ("quiz.md#type-route", self.lone("quiz.md#route", first.gap(spellings, true))?)
                }
            },
            (right @ [Answer::Move(_), ..], Accept::AnyOne, _) => {
                let gap = first.gap(self.spellings(right)?, false);
                ("quiz.md#type-move", self.lone("quiz.md#move", gap)?)
            }
            ([Answer::Time(seconds, unit)], ..) => {
                return self.time(first, &typing::amounts(seconds, *unit), system);
            }
            ([Answer::Position(position)], ..) => {
                ("quiz.md#choose-pegs", self.peg_menus(solved.journey.variant, position)?)
            }
            (counts, _, Response::Table { shown, .. }) => {
                ("quiz.md#type-numbers", self.table_of_gaps(first, counts, shown.len())?)
            }
            (counts, _, Response::Diagram(Diagram::Graph(_))) => {
                ("quiz.md#type-numbers", self.table_of_gaps(first, counts, 0)?)
            }
            ([Answer::Calls(calls)], _, Response::Diagram(Diagram::Tree(tree))) => {
                ("quiz.md#choose-calls", self.tree_menus(tree, calls)?)
            }
            ([Answer::Calls(open)], ..) => ("quiz.md#choose-stack", self.stack_menus(open)?),
            ([Answer::Formula(formula)], ..) => {
                let gap = first.gap(typing::formula(formula), true);
                ("quiz.md#type-formula", self.lone(&solved.part("before"), gap)?)
            }
            (values, accept, Response::Blanks { .. }) => {
                let verdicts = values.iter().all(|value| matches!(value, Answer::Verdict(_)));
                let each = if accept == Accept::All { 1 } else { values.len() };
                let blanks = values.chunks(each).zip(self.blanks(drawn)?).enumerate();
                let whole = (values.len() == 1).then(|| self.answer(drawn)).transpose()?;
                let whole = whole.map(|answer| answer.plain());
                let lines = blanks.map(|(index, (right, line))| {
                    self.line(Blank { index, ..first }, right, whole.as_deref(), line)
                });
                let response = form(lines.collect::<Outcome<_>>()?);
                (
                    if verdicts { "quiz.md#choose-verdicts" } else { "quiz.md#type-numbers" },
                    response,
                )
            }
            (_, _, Response::Writing | Response::Drawing | Response::Diagram(_)) => {
                ("quiz.md#write", AnswerForm::Essay)
            }
        };
        let way = Move { from: Peg::B, to: Peg::A };
        let example = typing::example_move(way, &self.set.phrasebook.peg_names);
        Ok((self.scope(Facts::of(&way).and("example", example)).text(part)?, response))
    }

    fn options(self, drawn: &DrawnQuestion) -> Outcome<AnswerForm> {
        let mut options = Vec::new();
        for (choice, shown) in drawn.choices.iter().zip(self.choices(drawn)?) {
            let body = match shown.figure {
                Some(figure) => Block::Figures(vec![figure]),
                None => Block::Paragraph(shown.text),
            };
            let explain = |error| {
                let text = self
                    .phrase("quiz.md#wrong-option")?
                    .followed_by(" ", self.error(drawn, error)?);
                Outcome::Ok(vec![Block::Paragraph(text)])
            };
            options.push(QuizOption {
                body: vec![body],
                error: choice.error.map(explain).transpose()?,
            });
        }
        Ok(AnswerForm::Choice(options))
    }

    fn printed(self, value: &Answer) -> Outcome<String> {
        Ok(value.as_option(&self.set.phrasebook)?.plain())
    }

    fn in_words(self, way: Move) -> Outcome<String> {
        self.scope(Facts::of(&way)).plain("quiz.md#move-in-words")
    }

    pub(super) fn spellings(self, values: &[Answer]) -> Outcome<Vec<String>> {
        let (phrasebook, mut spellings) = (&self.set.phrasebook, Vec::new());
        for value in values {
            match value {
                Answer::Number(count) => {
                    spellings.extend(typing::count(count, &phrasebook.language))
                }
                Answer::Move(way) => {
                    spellings.extend(typing::one_move(*way, self.in_words(*way)?, phrasebook));
                }
                other => spellings.push(self.printed(other)?),
            }
        }
        Ok(spellings)
    }

    /// `whole` is the key's answer, if it is for this blank alone.
    fn line(
        self,
        blank: Blank,
        right: &[Answer],
        whole: Option<&str>,
        line: AnswerLine,
    ) -> Outcome<GapLine> {
        let gap = match right {
            [Answer::Verdict(allowed)] => {
                let options = [true, false].map(|verdict| self.printed(&Answer::Verdict(verdict)));
                let options = options.into_iter().collect::<Outcome<_>>()?;
                Gap::Menu { options, right: usize::from(!allowed) }
            }
            _ => {
                // A pupil may repeat the word on either side of the box.
                let (before, unit) = (line.before.plain(), line.after.plain());
                let before = before.rsplit(' ').next().filter(|_| unit.is_empty());
                let mut spellings = self.spellings(right)?;
                let in_digits = spellings
                    .iter()
                    .filter(|it| !it.contains(|c: char| c == '^' || c.is_alphabetic()));
                let printed = self.printed(&right[0])?;
                let worded = in_digits.flat_map(|number| {
                    let beside = match before {
                        Some(word) => format!("{word} {number}"),
                        None => format!("{number} {unit}"),
                    };
                    // The key's word agrees with the number, where that by the box cannot.
                    [beside].into_iter().chain(whole.map(|it| it.replace(&printed, number)))
                });
                spellings.extend(Vec::from_iter(worded));
                blank.gap(spellings, line.wide)
            }
        };
        Ok(GapLine(line.before, gap, line.after))
    }

    fn lone(self, label: &str, gap: Gap) -> Outcome<AnswerForm> {
        Ok(form(vec![GapLine(self.phrase(label)?, gap, Text::default())]))
    }

    fn time(self, blank: Blank, amounts: &[Amount], system: System) -> Outcome<(Text, AnswerForm)> {
        let scope = |amount: &Amount| self.scope(Facts::of(amount));
        let last = &amounts[amounts.len() - 1];
        let instruction = scope(last).and("units", amounts.len()).text("quiz.md#type-time")?;
        let language = &self.phrasebook.language;
        let finer = match last.targets().filter(|_| amounts.len() == 1) {
            Some(_) if !typing::suits_a_number_box(language) => CALCULATOR_PLACES,
            // Moodle's box for a number objects to the separator in 1,092.3, as the key prints it.
            Some(_) if system == System::Moodle && last.has_thousands() => CALCULATOR_PLACES,
            Some(targets) => {
                let form = vec![with_gap(Text::default(), scope(last).text("quiz.md#unit")?)];
                return Ok((instruction, AnswerForm::Rounded { form, targets }));
            }
            None => FINER_PLACES,
        };
        let larger = &amounts[..amounts.len() - 1];
        let larger = String::from_iter(
            larger.iter().flat_map(|it| Some(it.written(&it.roundings(0).next()?))),
        );
        let english = Marker { lexicon: blank.marker.lexicon.english(), ..blank.marker };
        let line = |amount: &Amount| {
            let is_right = |number: &Decimal| {
                !std::ptr::eq(amount, last)
                    || english.accepts(&(larger.clone() + &last.written(number)), 0)
            };
            let numbers =
                amount.roundings(0).take(1).chain(amount.roundings(finer).filter(is_right));
            let spellings = numbers.flat_map(|number| typing::number(&number, language));
            let gap = typed(spellings.collect(), amounts.len() == 1);
            Ok(GapLine(Text::default(), gap, scope(amount).text("quiz.md#unit")?))
        };
        Ok((instruction, form(amounts.iter().map(line).collect::<Outcome<_>>()?)))
    }

    fn peg_menus(self, variant: Variant, position: &Position) -> Outcome<AnswerForm> {
        let line = |disc: Disc| {
            let options =
                variant.all_pegs().map(|peg| self.set.phrasebook.peg_names.of(peg)).collect();
            let gap = Gap::Menu { options, right: position.peg_of(disc).index() };
            let label = self.scope(Facts::one("disc", disc)).text("quiz.md#disc")?;
            Ok(GapLine(label, gap, Text::default()))
        };
        Disc::up_to(position.discs()).map(line).collect::<Outcome<_>>().map(form)
    }

    /// It runs down the page, so that it fits a phone.
    fn table_of_gaps(self, first: Blank, counts: &[Answer], shown: usize) -> Outcome<AnswerForm> {
        let cell = |value: &Answer| value.as_option(&self.set.phrasebook);
        let (mut rows, mut gaps) = (Vec::new(), Vec::new());
        for (row, count) in counts.iter().enumerate() {
            let discs = cell(&Answer::Number(Count::from(row + 1)))?;
            if row < shown {
                rows.push(vec![discs, cell(count)?]);
            } else {
                rows.push(vec![discs, Text::gap()]);
                let blank = Blank { index: row - shown, ..first };
                gaps.push(blank.gap(self.spellings(std::slice::from_ref(count))?, false));
            }
        }
        let head =
            vec![self.phrase("sheet.md#discs-heading")?, self.phrase("sheet.md#moves-heading")?];
        let table = Table { style: TableStyle::Plain, align: vec![Align::Centre; 2], head, rows };
        Ok(AnswerForm::Gaps { form: vec![Block::Table(table)], gaps })
    }
}
