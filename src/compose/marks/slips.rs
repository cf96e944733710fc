//! A slip for each pupil: their score, and a word about each answer that lost marks.

use super::{Names, banner, spaced, stacked, strong};
use crate::compose::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Draft, Fit, Passage, Question, QuestionLabel, Sheet, Text, TextSize};
use crate::locale::Facts;
use crate::marking::{Mark, MarkedClass, MarkedScript, Standing};
use crate::question::Verdict;

/// So many pupils' slips run on from page to page. Such runs are laid out side by side.
const SLIPS_IN_A_RUN: usize = 120;

/// The advice that a slip has had for each question so far.
type Advised = Vec<(QuestionLabel, Text)>;

impl<'a> Composer<'a> {
    pub(crate) fn slips(self, class: &'a MarkedClass<'a>, names: &'a Names) -> Outcome<Draft<'a>> {
        let usual = self.text_size(TextSize::KEY);
        let size = |script: &MarkedScript| {
            script.own.and_then(|own| own.recipient.text_size).unwrap_or(usual)
        };
        let reader = |script: &MarkedScript| Self {
            size: size(script),
            ..self.addressing(script.own.unwrap_or(script.sheet))
        };
        // Large print and each other language go on pages of their own, after the rest.
        let kind = |script: &MarkedScript| {
            let (size, language) = (size(script), reader(script).language());
            (size != usual, size.points().to_bits(), language != self.language(), language)
        };
        let mut scripts = Vec::from_iter(&class.scripts);
        scripts.sort_by_cached_key(|script| kind(script));
        let (runs, mut sheets) =
            (scripts.chunk_by(|one, next| kind(one) == kind(next)), Vec::new());
        for run in runs.flat_map(|run| run.chunks(SLIPS_IN_A_RUN)) {
            let composer = reader(run[0]);
            let sheet = Sheet {
                name: self.name_of(run[0], names)?,
                is_cut_up: true,
                fit: Fit::STEPS[2],
                own_footer: Vec::new(),
                ..composer.sheet(&composer.sheet_scope(None)?, "slips.md", composer.size)?
            };
            let slip = |&script| Passage::new(move || composer.slip(script, names));
            sheets.push((sheet, run.iter().map(slip).collect()));
        }
        Ok(self.draft(self.sheet_scope(None)?.plain("slips.md#title")?, sheets))
    }

    fn slip(self, script: &MarkedScript, names: &Names) -> Outcome<Vec<Block>> {
        let labels = |standing: Standing| {
            let marks = script.marks.iter().filter(|mark| mark.standing() == standing);
            marks.map(|mark| self.label(mark.drawn.label)).collect::<Outcome<Vec<_>>>()
        };
        let (right, waiting) = (labels(Standing::Right)?, labels(Standing::Waiting)?);
        let facts = Facts::one("title", self.title()?)
            .and("code", &script.sheet.code)
            .and("score", script.score().to_string())
            .and("out_of", script.out_of())
            .and("perfect", right.len() == script.marks.len())
            .and("right", right)
            .and("waiting", waiting);
        let scope = self.scope(facts);
        let name = Text::words(self.name_of(script, names)?);
        let banner = banner(name, scope.text("slips.md#sheet")?, scope.text("slips.md#score")?);
        let mut blocks =
            vec![Block::Masthead(banner), Block::Paragraph(scope.text("slips.md#opening")?)];
        let mut advised = Advised::new();
        for mark in &script.marks {
            if !matches!(mark.standing(), Standing::Right | Standing::Waiting) {
                blocks.push(self.slip_up(mark, names, &mut advised)?);
            }
        }
        blocks.push(Block::Rule);
        Ok(blocks)
    }

    fn slip_up(self, mark: &Mark, names: &Names, advised: &mut Advised) -> Outcome<Block> {
        let (drawn, words) = (mark.drawn, self.phrasebook);
        let typed = Some(names.answer(&mark.typed)).filter(|_| mark.standing() != Standing::Blank);
        // The teacher has taken marks off it.
        let answer_is_right = mark.judgement.verdict == Verdict::Right;
        let scope = (self.label_scope(drawn.label))
            .and("answer_is_right", answer_is_right)
            .and("typed", typed.unwrap_or_default())
            .and("standing", mark.standing())
            .and("score", mark.score().unwrap_or_default().to_string())
            .and("marks", mark.judgement.out_of);
        let mut opening =
            vec![strong(self.subject(drawn)?.followed_by("", scope.text("slips.md#after-topic")?))];
        opening.push(scope.text("slips.md#typed")?);
        // As on a screen, the answer has no word for the marker, such as “accept either”.
        let answer = match drawn.solved.has_answer() {
            true => Some(Self { on_screen: true, ..self }.full_answer(drawn)?),
            false => self.short_own_answer(drawn)?,
        };
        if let Some(answer) = answer.filter(|_| !answer_is_right) {
            opening.extend([scope.text("slips.md#answer")?, strong(answer)]);
        }
        let fault = mark.judgement.fault.as_ref().map(|fault| fault.describe(words)).transpose()?;
        let full = match mark.error() {
            Some(error) => error.advice(words, fault.is_some())?,
            None => scope.text("slips.md#advice")?,
        };
        let earlier = Vec::from_iter(advised.iter().filter(|(_, said)| *said == full));
        let advice = match earlier.first() {
            Some(&&(first, _)) => {
                let facts = Facts::one("first", self.label(first)?)
                    .and("times", earlier.len())
                    .and("known_error", mark.error().is_some())
                    .and("standing", mark.standing());
                self.scope(facts).text("slips.md#advice-again")?
            }
            None => full.clone(),
        };
        advised.push((drawn.label, full));
        let text = stacked([spaced(opening), spaced(fault.into_iter().chain([advice]))]);
        Ok(Block::Question(Question {
            origin: self.set.spec.entries[drawn.entry].listed_at,
            number: self.short_label(drawn.label)?,
            name: scope.plain(if drawn.label.part.is_some() {
                "parts.md#name"
            } else {
                "sheet.md#question"
            })?,
            marks: scope.text("slips.md#marks")?,
            continued: scope.text("sheet.md#continued")?,
            prompt: vec![Block::Paragraph(text)],
            figures: Vec::new(),
            body: Vec::new(),
        }))
    }
}
