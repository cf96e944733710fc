//! The part that defines the styles.

use super::fonts::{CODE_FAMILY, FontTable};
use super::numbering::Level;
use super::style::{Leading, Lettering, Setting, Settings, Style};
use super::table::Frame;
use super::tags::{Borders, twips};
use crate::document::Document;
use crate::export::xml::Tags;

pub(super) fn write(settings: &Settings, fonts: &FontTable, document: &Document) -> Vec<u8> {
    let (mut tags, usual) = (Tags::part("w:styles"), settings.0[0]);
    tags.within("w:docDefaults", &[], |tags| {
        tags.within("w:rPrDefault", &[], |tags| {
            tags.within("w:rPr", &[], |tags| {
                tags.font(fonts.family(), fonts.family_for_arabic());
                // Without this, Word does not kern.
                tags.value("w:kern", 2);
                tags.size(Style::Normal.look(usual).size);
                tags.language(&document.language, document.direction);
            });
        });
    });
    for &setting in &settings.0 {
        Style::ALL.iter().for_each(|&style| paragraph(&mut tags, style, setting, usual));
        let has_own = |&lettering: &Lettering| setting.is_usual || lettering == Lettering::Marks;
        for lettering in Lettering::ALL.into_iter().filter(has_own) {
            character(&mut tags, lettering, setting, usual);
        }
    }
    Frame::ALL.into_iter().for_each(|frame| table(&mut tags, frame));
    tags.close("w:styles");
    tags.into_bytes()
}

fn is_words_own(name: &str) -> bool {
    let own = ["Normal", "Body Text", "Title", "Subtitle", "List Paragraph", "Quote", "Hyperlink"];
    name.starts_with(char::is_lowercase) || own.contains(&name)
}

/// Opens a style, and names it.
fn begin(tags: &mut Tags, kind: &str, usual_name: &str, setting: Setting) {
    let role = match usual_name {
        "Normal" if setting.is_usual => Some(("w:default", "1")),
        name if setting.is_usual && is_words_own(name) => None,
        _ => Some(("w:customStyle", "1")),
    };
    let id = setting.id(usual_name);
    let attributes = [("w:type", kind)].into_iter().chain(role).chain([("w:styleId", &*id)]);
    tags.open("w:style", &Vec::from_iter(attributes));
    tags.value("w:name", setting.name(usual_name));
}

fn paragraph(tags: &mut Tags, style: Style, setting: Setting, usual: Setting) {
    let (look, heading) = (style.look(setting), Style::HEADINGS.iter().position(|&it| it == style));
    let parent = if setting.is_usual { style.parent() } else { style };
    let inherited = parent.look(usual);
    begin(tags, "paragraph", style.name(), setting);
    if style != Style::Normal || !setting.is_usual {
        tags.value("w:basedOn", usual.id(parent.name()));
    }
    if heading.is_some() {
        tags.value("w:next", setting.id(Style::Body.name()));
    }
    tags.flag("w:qFormat", setting.is_usual && style != Style::Gap);
    tags.within("w:pPr", &[], |tags| {
        tags.flag("w:keepNext", look.format.keeps_with_next);
        tags.flag("w:widowControl", style == Style::Normal);
        match style {
            Style::Question if setting.is_usual => Level::FIRST_QUESTION.write(tags),
            Style::Part if setting.is_usual => Level::FIRST_PART.write(tags),
            // LibreOffice drops the indent of a style that only inherits this.
            _ if [style, style.parent()].contains(&Style::QuestionText) => Level::NONE.write(tags),
            _ => {}
        }
        tags.borders("w:pBdr", "w:between", look.borders);
        let (line, rule) = match look.leading {
            Leading::Share(share) => (twips(share * 12.0), "auto"),
            Leading::AtLeast(height) => (twips(height), "atLeast"),
            Leading::Exactly(height) => (twips(height), "exact"),
        };
        let before = twips(look.format.before);
        let spacing = [("w:before", &*before), ("w:line", &line), ("w:lineRule", rule)];
        tags.empty("w:spacing", &spacing);
        look.format.write_indents(tags, None);
        tags.flag("w:contextualSpacing", style == Style::Code);
        look.format.write_align(tags, &inherited.format);
        heading.into_iter().for_each(|level| tags.value("w:outlineLvl", level));
    });
    tags.within("w:rPr", &[], |tags| {
        if style == Style::Code {
            tags.font(CODE_FAMILY, CODE_FAMILY);
        }
        tags.bold(look.is_bold && setting.is_usual);
        tags.flag("w:noProof", style == Style::Code);
        if look.size != inherited.size {
            tags.size(look.size);
        }
    });
    tags.close("w:style");
}

fn character(tags: &mut Tags, lettering: Lettering, setting: Setting, usual: Setting) {
    begin(tags, "character", lettering.name(), setting);
    if !setting.is_usual {
        tags.value("w:basedOn", lettering.id(usual));
    }
    tags.flag("w:qFormat", setting.is_usual);
    tags.within("w:rPr", &[], |tags| match lettering {
        Lettering::Code => {
            tags.font(CODE_FAMILY, CODE_FAMILY);
            tags.flag("w:noProof", true);
        }
        Lettering::Link | Lettering::Blank => tags.value("w:u", "single"),
        Lettering::Marks => tags.size(Style::Marks.look(setting).size),
    });
    tags.close("w:style");
}

fn table(tags: &mut Tags, frame: Frame) {
    let id = frame.id();
    let attributes = [("w:type", "table"), ("w:customStyle", "1"), ("w:styleId", &id)];
    tags.within("w:style", &attributes, |tags| {
        tags.value("w:name", frame.name());
        tags.within("w:tblPr", &[], |tags| {
            tags.borders("w:tblBorders", "w:insideH", frame.borders());
        });
        let Some(rule) = frame.under_heading() else { return };
        tags.within("w:tblStylePr", &[("w:type", "firstRow")], |tags| {
            tags.within("w:rPr", &[], |tags| tags.bold(true));
            let borders = Borders { bottom: Some(rule), ..Borders::default() };
            tags.within("w:tcPr", &[], |tags| tags.borders("w:tcBorders", "w:insideH", borders));
        });
    });
}
