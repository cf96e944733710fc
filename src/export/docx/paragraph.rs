//! A paragraph, which says only where it differs from its style.

use super::numbering::Level;
use super::style::{Setting, Style};
use super::tags::twips;
use crate::document::Align;
use crate::export::xml::Tags;

/// Where a paragraph stands. Lengths are in points.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Format {
    pub(super) before: f32,
    pub(super) after: f32,
    pub(super) left: f32,
    pub(super) right: f32,
    /// How much further left its first line starts.
    pub(super) hanging: f32,
    pub(super) align: Align,
    pub(super) keeps_with_next: bool,
}

fn side(align: Align) -> &'static str {
    match align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    }
}

impl Format {
    /// Unless they are as inherited.
    pub(super) fn write_indents(&self, tags: &mut Tags, inherited: Option<&Self>) {
        let indents = |format: &Self| [format.left, format.right, format.hanging].map(twips);
        let [left, right, hanging] = indents(self);
        if inherited.is_none_or(|inherited| indents(inherited) != indents(self)) {
            tags.empty("w:ind", &[("w:left", &left), ("w:right", &right), ("w:hanging", &hanging)]);
        }
    }

    pub(super) fn write_align(&self, tags: &mut Tags, inherited: &Self) {
        if self.align != inherited.align {
            tags.value("w:jc", side(self.align));
        }
    }
}

/// Measured from the left of the page's column, or of the table's cell.
#[derive(Clone, Copy)]
pub(super) struct TabStop {
    pub(super) at: f32,
    pub(super) align: Align,
}

pub(super) struct Paragraph {
    pub(super) style: Style,
    pub(super) format: Format,
    pub(super) number: Option<Level>,
    pub(super) stops: Vec<TabStop>,
    pub(super) starts_page: bool,
    pub(super) is_right_to_left: bool,
    pub(super) runs: Tags,
    /// The section that ends with it.
    pub(super) section: Option<Tags>,
    /// About how tall its lines are, and how far across the last one reaches, in points.
    pub(super) height: f32,
    pub(super) reach: f32,
    setting: Setting,
}

impl Paragraph {
    /// Empty, and just as its style has it.
    pub(super) fn new(style: Style, setting: Setting) -> Self {
        let look = style.look(setting);
        Self {
            style,
            format: look.format,
            number: None,
            stops: Vec::new(),
            starts_page: false,
            is_right_to_left: setting.direction.is_mirrored() && style != Style::Code,
            runs: Tags::default(),
            section: None,
            height: look.line_height(),
            reach: 0.0,
            setting,
        }
    }

    /// Whether it starts from the other side than its sheet does.
    pub(super) fn is_against(&self) -> bool {
        self.is_right_to_left != self.setting.direction.is_mirrored()
    }

    pub(super) fn write(self, tags: &mut Tags) {
        let (look, is_mirrored) =
            (self.style.look(self.setting), self.setting.direction.is_mirrored());
        let (format, inherited) = (self.format, look.format);
        tags.open("w:p", &[]);
        tags.within("w:pPr", &[], |tags| {
            tags.value("w:pStyle", self.setting.id(self.style.name()));
            tags.flag("w:keepNext", format.keeps_with_next && !inherited.keeps_with_next);
            tags.flag("w:keepLines", format.keeps_with_next && self.style != Style::Gap);
            tags.flag("w:pageBreakBefore", self.starts_page);
            self.number.into_iter().for_each(|level| level.write(tags));
            // Borders, unlike indents, keep to their side of the paper.
            if let Some(bar) =
                look.borders.left.filter(|_| is_mirrored && self.style == Style::Quote)
            {
                tags.within("w:pBdr", &[], |tags| {
                    tags.value("w:left", "nil");
                    tags.rule("w:right", bar);
                });
            }
            if !self.stops.is_empty() {
                tags.within("w:tabs", &[], |tags| {
                    for TabStop { at, align } in self.stops {
                        tags.empty("w:tab", &[("w:val", side(align)), ("w:pos", &twips(at))]);
                    }
                });
            }
            tags.flag("w:bidi", self.is_right_to_left);
            if is_mirrored && !self.is_right_to_left {
                tags.value("w:bidi", 0);
            }
            let [before, after] = [format.before, format.after].map(twips);
            let spacing = [("w:before", &*before), ("w:after", &after)];
            let changed = [before != twips(inherited.before), format.after > 0.0];
            let spacing = Vec::from_iter(
                spacing
                    .into_iter()
                    .zip(changed)
                    .filter_map(|(it, is_changed)| is_changed.then_some(it)),
            );
            if !spacing.is_empty() {
                tags.empty("w:spacing", &spacing);
            }
            // A list's indents would win over the style's, and they agree only for the usual questions.
            let is_usual =
                self.setting.is_usual && self.number.is_some_and(|level| level.is_question);
            format.write_indents(
                tags,
                Some(&inherited).filter(|_| is_usual || self.number.is_none()),
            );
            format.write_align(tags, &inherited);
            // Its number, and what is typed into it, go the way of its mark.
            if is_mirrored && self.is_right_to_left {
                tags.within("w:rPr", &[], |tags| tags.flag("w:rtl", true));
            }
            self.section.into_iter().for_each(|section| tags.append(section));
        });
        tags.append(self.runs);
        tags.close("w:p");
    }
}
