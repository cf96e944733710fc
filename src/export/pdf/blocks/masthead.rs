//! The top of a sheet.

use super::blanks::{BLANK_DROP, BLANK_GAP, BLANK_RULE, line_pitch};
use super::{Area, Setter, figures, prose};
use crate::document::{Align, Field, Masthead, Text};
use crate::export::pdf::flow::{Flow, Slice, Tie};
use crate::export::pdf::item::{BoxInk, Content, PageItem, Rank, Role, Tag};
use crate::export::pdf::text::{ASCENT, DESCENT, Style};
use crate::export::spacing::{SHORT_FIELD, rows_of_fields};

const TITLE_SIZE: f32 = 2.0;
const SUBTITLE_SIZE: f32 = 1.1;
const LOGO_HEIGHT: f32 = 4.2;
const RULE_THICKNESS: f32 = 2.0;

impl Setter<'_, '_> {
    pub(super) fn masthead(&mut self, masthead: &Masthead, area: Area, parent: &Tag) -> Flow {
        // A crest that is taken for a letterhead must not fill the page.
        let mut flow =
            self.blocks(&masthead.header, Area { height: area.height * 0.4, ..area }, parent);
        flow.append(area.gap(0.9), Tie::Heading, self.banner(masthead, area, parent));
        let rule = Content::Box { radius: 0.0, ink: BoxInk::Solid };
        let rule = PageItem::new(area.left, 0.0, area.width, RULE_THICKNESS, rule);
        flow.append(area.gap(0.55), Tie::Heading, Slice::new(RULE_THICKNESS, vec![rule]).into());
        flow.append(area.gap(0.5), Tie::Heading, self.fields(&masthead.fields, area, parent));
        flow.tied(Tie::Heading)
    }

    /// The logo, the titles and the badge, level with one another.
    fn banner(&mut self, masthead: &Masthead, area: Area, parent: &Tag) -> Flow {
        let gap = area.space(1.2);
        let mut middle = area;
        let mut logo = Flow::default();
        if let Some(picture) = &masthead.logo {
            let corner = Area { width: area.width * 0.25, ..area };
            let slice = figures::picture(picture, corner, area.space(LOGO_HEIGHT), parent);
            middle = middle.inset(slice.items[0].width + gap, 0.0);
            logo = slice.into();
        }
        let padding = area.space(0.75);
        let words = self.text.fitted(&masthead.badge, area.bold(), area.width - 2.0 * padding);
        let badge_width = words.width + 2.0 * padding;
        let (mut beside, mut beneath) = (Flow::default(), Flow::default());
        if badge_width > middle.width * 0.33 || words.lines.len() > 1 {
            beneath =
                self.badge(&masthead.badge, Area { width: badge_width, ..area }, padding, parent);
        } else if !words.lines.is_empty() {
            let corner = area.inset(area.width - badge_width, 0.0);
            beside = self.badge(&masthead.badge, corner, padding, parent);
            middle = middle.inset(0.0, badge_width + gap);
        }

        let tag = parent.child(Role::Heading(Rank::Title, masthead.title.plain()));
        let mut titles =
            self.words(&masthead.title, Style::bold(area.enlarged(TITLE_SIZE)), middle, &tag);
        let style = Style::regular(area.enlarged(SUBTITLE_SIZE));
        titles.append(0.0, Tie::Heading, self.paragraph(&masthead.subtitle, style, middle, parent));

        let parts = [logo, titles, beside];
        let height = parts.iter().map(Flow::height).fold(0.0, f32::max);
        let centred = parts.map(|part| {
            if part.is_empty() || height > area.tallest_slice() {
                return part;
            }
            let spare = height - part.height();
            Flow::from(part.fused()).padded(spare / 2.0, 0.0)
        });
        let mut flow = Flow::beside(centred.into(), area.tallest_slice());
        flow.append(area.space(0.4), Tie::Heading, beneath);
        flow
    }

    fn badge(&mut self, text: &Text, area: Area, padding: f32, parent: &Tag) -> Flow {
        self.centred(text, area.bold(), area.inset(padding, padding), parent)
            .padded(padding * 0.35, padding * 0.35)
            .bordered(prose::frame(area, area.width, 1.3))
    }

    fn fields(&mut self, fields: &[Field], area: Area, parent: &Tag) -> Flow {
        let gap = area.space(1.5);
        let rows = rows_of_fields(fields, [area.width, gap, area.space(SHORT_FIELD)], |field| {
            let label = self.text.unwrapped(&field.label, area.bold()).width + area.em * BLANK_GAP;
            (label, self.text.unwrapped(&field.value, value_style(area)).width + area.em)
        });
        let mut flow = Flow::default();
        for row in rows {
            let mut left = area.left;
            let cell = |(field, width): (&Field, f32)| {
                let cell = Area { left, width, ..area };
                left = cell.right() + gap;
                self.field(field, cell, parent)
            };
            let cells = row.into_iter().map(cell).collect();
            flow.append(0.0, Tie::Heading, Flow::level(cells, area.tallest_slice()));
        }
        flow
    }

    fn field(&mut self, field: &Field, area: Area, parent: &Tag) -> Flow {
        let tag = parent.child(Role::Paragraph);
        let words = self.text.unwrapped(&field.label, area.bold());
        let label = self.label(&field.label, area.bold(), Align::Left, area, &tag);
        let inline = words.lines.len() == 1 && words.width < area.width / 2.0;
        let blank = if inline { area.inset(words.width + area.em * BLANK_GAP, 0.0) } else { area };

        let inside = blank.inset(area.em * 0.3, 0.0);
        let mut value = self.label(&field.value, value_style(area), Align::Left, inside, &tag);
        if value.is_empty() {
            let line = Slice::new(area.em * (ASCENT + DESCENT), Vec::new());
            value = Slice { baseline: Some(area.em * ASCENT), ..line }.into();
        }
        let baseline = value.0[0].baseline.unwrap_or_default();
        let mut value = value.padded((line_pitch(area) - baseline).max(0.0), 0.0);
        for line in &mut value.0 {
            let top = line.baseline.unwrap_or_default() + area.em * BLANK_DROP;
            line.items.push(PageItem::across(blank.left, top, blank.width, BLANK_RULE));
        }
        if inline {
            return super::lists::hang(label.fused(), value);
        }
        label.followed_by(0.0, Tie::Heading, value)
    }
}

fn value_style(area: Area) -> Style {
    Style::regular(area.enlarged(SUBTITLE_SIZE))
}
