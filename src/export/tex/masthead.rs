//! The top and the foot of a sheet.

use super::source::{paragraphs, wrapped};
use super::writer::TexWriter;
use crate::document::{Field, Fit, Masthead, PageLabel, Sheet};
use crate::export::spacing::{SHORT_FIELD, rows_of_fields};
use crate::export::svg::number;

const TITLE_SIZE: f32 = 2.0;
const SUBTITLE_SIZE: f32 = 1.12;
const FIELD_GAP: f32 = 1.5;

impl TexWriter<'_> {
    pub(super) fn masthead(self, masthead: &Masthead) -> String {
        // A crest that is taken for a letterhead must not fill the page.
        let header = Self { height: self.height * 0.4, ..self }.blocks(&masthead.header);
        let gap = if masthead.fields.is_empty() { "" } else { r"\addvspace{.8\gap}" };
        paragraphs([header, self.banner(masthead), self.fields(&masthead.fields), gap.to_owned()])
    }

    /// The logo, the titles and the badge: level with one another, if they fit so.
    fn banner(self, masthead: &Masthead) -> String {
        let logo = masthead.logo.as_ref().map(|logo| self.logo(logo));
        let badge = self.bold().text(&masthead.badge);
        let badge_width =
            if badge.is_empty() { 0.0 } else { self.bold().text_width(&masthead.badge) + 2.6 };
        let middle = self.inset(logo.as_ref().map_or(0.0, |logo| logo.1 + 1.0) + badge_width);
        let looks = |room: Self| [room.enlarged(TITLE_SIZE).bold(), room.enlarged(SUBTITLE_SIZE)];
        let texts = [&masthead.title, &masthead.subtitle];
        let heights =
            looks(middle).into_iter().zip(texts).map(|(it, text)| it.text_height(text) / it.height);
        let is_level = badge_width <= self.width / 3.0 && heights.sum::<f32>() < 0.4;
        let [title, subtitle] = looks(if is_level { middle } else { self });
        let (title, subtitle) = (title.paragraph(texts[0]), subtitle.paragraph(texts[1]));
        let logo = logo.map(|logo| logo.0).unwrap_or_default();
        if is_level {
            let logo = if logo.is_empty() { logo } else { format!("[{{{logo}}}]\n  ") };
            return format!(r"\masthead{logo}{{{title}}}{{{subtitle}}}{{{badge}}}");
        }
        let badge = match badge {
            _ if badge.is_empty() => badge,
            _ if badge_width > self.width => format!(r"\textbf{{{badge}}}"),
            _ => format!(r"\badge{{{badge}}}"),
        };
        let titles = format!("{{\\huge\\bfseries {title}\\par}}\n{{\\large {subtitle}\\par}}");
        paragraphs([logo, titles, badge, r"\titlerule".to_owned()])
    }

    fn fields(self, fields: &[Field]) -> String {
        let rows =
            rows_of_fields(fields, [self.width, FIELD_GAP, self.space(SHORT_FIELD)], |field| {
                let value = self.text_width(&field.value) * SUBTITLE_SIZE + 1.0;
                (self.bold().text_width(&field.label) + 0.5, value)
            });
        paragraphs(rows.iter().map(|row| {
            let cells = row.iter().map(|&(field, width)| self.field(field, width));
            Vec::from_iter(cells).join("\\hfill\n")
        }))
    }

    /// A label that would take half of the width goes above its line.
    fn field(self, field: &Field, width: f32) -> String {
        let (label, label_width) =
            (self.bold().text(&field.label), self.bold().text_width(&field.label) + 0.5);
        let share = number((width / self.width * 100.0 + 0.01).floor() / 100.0);
        let value =
            |taken: f32| self.within(width - taken).enlarged(SUBTITLE_SIZE).text(&field.value);
        if label_width > self.width / 2.0 && width > self.width - 0.1 {
            let field = wrapped(&format!(r"\field{{{share}}}{{}}{{{}}}", value(0.5)));
            return format!("{}\n\n{field}", wrapped(&format!(r"\textbf{{{label}}}")));
        }
        wrapped(&format!(r"\field{{{share}}}{{{label}}}{{{}}}", value(label_width)))
    }

    pub(super) fn footer(self, sheet: &Sheet) -> String {
        let size = (self.em * 0.75).min(self.width * self.em * 0.03).max(8.0);
        let small = self.sized(size).boxed();
        let inside = Self {
            height: small.height * 0.15,
            fit: Fit::STEPS[2],
            is_framed: true,
            depth: 1,
            ..small
        };
        let [turn, turned] = if self.direction.is_mirrored() {
            [r"\mirrored ", r"\mirroredfooter"]
        } else {
            [""; 2]
        };
        let own = match inside.blocks(&sheet.own_footer) {
            own if own.is_empty() => own,
            own => format!("[{{{turn}{own}}}]\n  "),
        };
        let number = |part: &str| {
            Vec::from_iter(part.split(PageLabel::PAGES).map(|it| small.words(it, false)))
                .join(r"\sheetpages{}")
        };
        let label = Vec::from_iter(sheet.page_label.0.split(PageLabel::PAGE).map(number))
            .join(r"\thepage{}");
        let name = small.inset(small.words_width(&sheet.page_label.filled(88, 88), false) + 1.0);
        format!(r"\sheetfooter{own}{{{}}}{{{label}}}{turned}", wrapped(&name.text(&sheet.footer)))
    }
}
