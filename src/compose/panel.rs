//! Sections, notes and the ready-made panels.

use std::sync::Arc;

use super::{Composer, prose};
use crate::diagnostic::Outcome;
use crate::document::drawing::Drawing;
use crate::document::{Block, Figure, Text};
use crate::generate::spec::{Audience, Panel, Shown};
use crate::hanoi::solve::Checked;
use crate::input::read::{Prose, Translated, Word};
use crate::locale::Facts;
use crate::question::figure;
use crate::question::panels::Show;
use crate::question::{Exhibit, Given};

/// In points.
const AROUND_CUT_OUTS: f32 = 85.0;
const BETWEEN_SETS: f32 = 11.0;

/// The document that a panel is kept to. A key has no use for page breaks or cut-outs unless the
/// spec says `only: key`.
pub(super) fn audience(panel: &Panel, only: Option<Audience>) -> Option<Audience> {
    let for_pupils = matches!(panel, Panel::PageBreak)
        || matches!(panel, Panel::Shown(shown) if shown.show == Show::CutOuts);
    only.or(for_pupils.then_some(Audience::Worksheet))
}

impl Composer<'_> {
    pub(super) fn note(self, note: &Translated<Prose>) -> Outcome<Vec<Block>> {
        prose::blocks(self.own(note), &Given::default(), self.phrasebook, &self.set.pictures)
    }

    /// The panel at this index among the spec's entries.
    pub(super) fn panel(self, index: usize, panel: &Panel) -> Outcome<Vec<Block>> {
        let blocks = match panel {
            Panel::Section(title) => {
                vec![Block::Heading { level: 1, text: Text::words(&self.own(title).0) }]
            }
            Panel::Note(note) => self.note(note)?,
            Panel::PageBreak => vec![Block::PageBreak],
            Panel::Shown(shown) => vec![self.ready_made(index, shown)?],
        };
        let origin = Block::Origin(self.set.spec.entries[index].listed_at);
        Ok(self.layout.traceable.then_some(origin).into_iter().chain(blocks).collect())
    }

    fn ready_made(self, index: usize, shown: &Shown) -> Outcome<Block> {
        let content = &self.set.panels[&index];
        let (journey, scope) =
            (&content.journey, self.scope(content.facts.clone()).and("checked", content.checked()));
        let scope = match &content.exhibit {
            Some(Exhibit::Diagram(diagram)) => scope.with(self.layout_facts(diagram)),
            _ => scope,
        };
        let part = |name: &str| format!("panels/{}.md#{name}", shown.show.word());
        let figure = |drawing: Drawing| {
            Outcome::Ok(Figure {
                drawing: Arc::new(drawing),
                alt: scope.plain(&part("picture"))?,
                caption: Text::default(),
            })
        };
        let title = shown.title.as_ref().map_or_else(
            || scope.text(&part("title")),
            |title| Ok(Text::words(&self.own(title).0)),
        )?;
        let mut blocks = self.blocks(&scope, &part("body"))?;
        if !matches!(shown.show, Show::Rules | Show::CutOuts) {
            blocks.splice(0..0, self.own_rules(journey.variant)?);
        }
        blocks.extend(content.program.map(|it| self.program(it)).transpose()?.unwrap_or_default());
        match (shown.show, &content.exhibit) {
            (Show::CutOuts, _) => {
                // The heading, the instructions and the footer take the rest.
                let (area, sets) = (self.type_area(), shown.sets);
                let on_a_page = if self.size.is_large() { 1 } else { sets };
                let height = (area.height - AROUND_CUT_OUTS) / on_a_page as f32 - BETWEEN_SETS;
                let (variant, discs) = (journey.variant, journey.discs());
                let set = figure(figure::mat(variant, discs, &self.look(), area.width, height))?;
                return Ok(Block::CutOut { title, blocks, sets: vec![set; sets] });
            }
            (Show::Map, Some(Exhibit::Route(steps))) => {
                let route = journey.start.trail(steps);
                for piece in figure::map(journey.variant, &route, &self.look(), self.room()) {
                    let mut figure = figure(piece.drawing)?;
                    if let Some(third) = piece.third {
                        let scope = scope.clone().with(Facts::of(&third));
                        figure.alt = scope.plain(&part("third-picture"))?;
                        figure.caption = scope.text(&part("third"))?;
                    }
                    blocks.push(Block::Figures(vec![figure]));
                }
            }
            (Show::Rules, _) => blocks.extend(self.rule_pictures()?),
            (_, Some(exhibit)) => blocks.extend(self.exhibit(journey, exhibit)?),
            (_, None) => {}
        }
        if content.checked() == Checked::Formula {
            blocks.push(Block::SmallPrint(self.blocks(&scope, "key.md#checked")?));
        }
        Ok(Block::Panel { title, blocks })
    }
}
