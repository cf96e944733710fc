//! Making sure that every question and panel is read under its own rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Figure};
use crate::generate::draw::DrawnSheet;
use crate::generate::spec::{Audience, Item, Panel};
use crate::hanoi::{Journey, Rules, Variant};
use crate::locale::Voice;
use crate::question::facts;
use crate::question::figure::{self, Pegs, Size};
use crate::question::panels::Show;

impl<'a> Composer<'a> {
    pub(super) fn rules(self, variant: Variant) -> Outcome<Block> {
        let scope = self.scope(facts::variant(variant));
        let mut blocks = self.blocks(&scope, "panels/rules.md#body")?;
        blocks.extend(self.rule_pictures()?);
        Ok(Block::Panel { title: scope.text("panels/rules.md#title")?, blocks })
    }

    /// What is allowed and what is not, if the pupils are young.
    pub(super) fn rule_pictures(self) -> Outcome<Option<Block>> {
        if self.phrasebook.voice != Voice::Young {
            return Ok(None);
        }
        let picture = |allowed, part: &str| {
            Outcome::Ok(Figure {
                drawing: Arc::new(figure::stacking(allowed, &self.look())),
                alt: self.phrase(&format!("panels/rules.md#{part}-picture"))?.plain(),
                caption: self.phrase(&format!("panels/rules.md#{part}"))?,
            })
        };
        Ok(Some(Block::Figures(vec![picture(true, "allowed")?, picture(false, "not-allowed")?])))
    }

    /// For a question about towers of several heights. One tower would mislead, so the pegs are
    /// empty unless the spec asks for a picture.
    pub(super) fn any_tower(self, journey: &Journey, is_asked_for: bool) -> Outcome<Figure> {
        let (variant, scope) = (journey.variant, self.scope(facts::journey(journey)));
        if is_asked_for {
            let caption = scope.text("phrases.md#example-tower")?;
            return self.position(variant, &journey.start, Size::Normal, caption);
        }
        let pegs = Pegs { variant, discs: 1, position: None, moved: None, size: Size::Normal };
        let figure = self.figure(&pegs, scope.text("phrases.md#ways")?)?;
        Ok(Figure { alt: scope.plain("phrases.md#ways-picture")?, ..figure })
    }

    /// A line for something whose rules are not the ones that the document has stated.
    pub(super) fn own_rules(self, variant: Variant) -> Outcome<Vec<Block>> {
        if self.stated_rules == Some(variant.rules) {
            return Ok(Vec::new());
        }
        self.blocks(&self.scope(facts::variant(variant)), "phrases.md#own-rules")
    }

    /// The ready-made panels in one document for these sheets, each with its variant.
    fn shown(self, sheets: &[DrawnSheet], document: Audience) -> Vec<(Show, Variant)> {
        let shown = self.set.panels.iter().filter_map(|(&index, content)| {
            let entry = &self.set.spec.entries[index];
            let Item::Panel(Panel::Shown(shown), only) = &entry.item else { return None };
            let here = only.is_none_or(|only| only == document)
                && sheets.iter().any(|sheet| entry.is_for(sheet.recipient.group.as_deref()));
            here.then_some((shown.show, content.journey.variant))
        });
        shown.filter(|(show, _)| *show != Show::CutOuts).collect()
    }

    /// The variant of the rules at the top of a worksheet, or `None` if the spec wants none there.
    pub(super) fn automatic_rules(self, sheet: &DrawnSheet) -> Option<Variant> {
        let panels = self.shown(std::slice::from_ref(sheet), Audience::Worksheet);
        let questions = sheet.questions.iter().map(|drawn| drawn.solved.journey.variant);
        let mut variants = questions.chain(panels.iter().map(|&(_, variant)| variant));
        let shared = variants.next().filter(|first| variants.all(|variant| variant == *first));
        (self.shows_rules() && panels.iter().all(|(show, _)| *show != Show::Rules))
            .then(|| shared.unwrap_or(Variant::CLASSIC))
    }

    /// For a document with the spec's own rules panels, and perhaps the automatic one.
    pub(super) fn under_rules(
        self,
        sheets: &'a [DrawnSheet],
        document: Audience,
        automatic: Option<Variant>,
    ) -> Self {
        let own = self.shown(sheets, document).into_iter().filter(|(show, _)| *show == Show::Rules);
        let mut stated = BTreeSet::from_iter(
            own.map(|(_, variant)| variant).chain(automatic).map(|variant| variant.rules),
        );
        // A rules panel that the spec places may come after some questions. Without the automatic
        // one at the top, a reader assumes the classic rules until then.
        if automatic.is_none() {
            stated.insert(Rules::Classic);
        }
        let stated_rules = stated.pop_first().filter(|_| stated.is_empty());
        Self { stated_rules, sheets, document, ..self }
    }
}
