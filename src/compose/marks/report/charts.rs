//! The report's two charts: the pupils' scores, and the marks earned on each question.

use std::sync::Arc;

use serde::Serialize;

use super::Report;
use super::advice::WEAK_PERCENT;
use crate::compose::marks::chart::{self, Bar};
use crate::diagnostic::Outcome;
use crate::document::{Block, Figure};
use crate::locale::Facts;
use crate::marking::tally::{BAND, QuestionTally};

/// In points, between the two.
const GAP: f32 = 30.0;

/// A bar, for someone who cannot see it.
#[derive(Serialize)]
struct Described {
    label: String,
    figure: String,
}

impl Report<'_> {
    pub(super) fn charts(&self) -> Outcome<Block> {
        let spread = self.class.spread();
        let tallest = spread.bars.iter().copied().fold(1, usize::max) as f32;
        let score = |(at, &pupils): (usize, &usize)| Bar {
            label: (if spread.is_banded { at * BAND } else { at }).to_string(),
            height: pupils as f32 / tallest,
            figure: if pupils == 0 { String::new() } else { self.number(pupils).plain() },
            stands_out: false,
        };
        let scores = Vec::from_iter(spread.bars.iter().enumerate().map(score));
        let question = |tally: &QuestionTally| {
            let (label, percent) = (tally.drawn.label, tally.percent());
            Ok(Bar {
                label: self.composer.short_label(label)?,
                height: percent.unwrap_or(0) as f32 / 100.0,
                figure: self.text("bar", Facts::one("percent", percent))?.plain(),
                stands_out: percent.is_some_and(|percent| percent < WEAK_PERCENT),
            })
        };
        let questions = self.questions.iter().map(question).collect::<Outcome<Vec<_>>>()?;
        let facts = Facts::one("banded", spread.is_banded).and("out_of", spread.out_of);
        let is_any_weak = questions.iter().any(|bar| bar.stands_out);
        Ok(Block::Figures(vec![
            self.chart("scores", &scores, facts)?,
            self.chart("earned", &questions, Facts::one("weak", is_any_weak))?,
        ]))
    }

    fn chart(&self, name: &str, bars: &[Bar], facts: Facts) -> Outcome<Figure> {
        let width = (self.composer.type_area().width - GAP) / 2.0 / self.composer.size.scale();
        let described = bars.iter().filter(|bar| !bar.figure.is_empty());
        let described =
            described.map(|bar| Described { label: bar.label.clone(), figure: bar.figure.clone() });
        let alt = facts.clone().and("bars", Vec::from_iter(described));
        Ok(Figure {
            drawing: Arc::new(chart::bars(bars, width, self.detail.chart_height)),
            alt: self.text(&format!("{name}-picture"), alt)?.plain(),
            caption: self.text(&format!("{name}-caption"), facts)?,
        })
    }
}
