//! A document as one web page that needs no other file.

mod blocks;
mod images;
mod inline;
#[cfg(test)]
pub(super) mod sample;
mod table;
#[cfg(test)]
mod tests;

use tera::{Context, Map, Value};

use crate::diagnostic::Result;
use crate::document::{Block, Document, PageLabel, Paper, Sheet, TextSize};
use crate::locale::templates::Templates;
use blocks::HtmlWriter;
use images::Embedded;
pub(crate) use images::Images;
pub(crate) use inline::escape;

/// The left and right margins that `style.css` gives a printed page, together, in points.
const MARGINS: f32 = 102.0;

pub(crate) fn render(document: &Document, templates: &Templates) -> Result<String> {
    let mut images = Embedded::default();
    let sheets = document.sheets.iter().map(|sheet| {
        let body =
            HtmlWriter::write(&sheet.blocks, &mut images, measure(document.paper, sheet.text_size));
        Value::from(Map::from_iter([
            ("name".into(), Value::from(sheet.name.as_str())),
            ("text_size".into(), Value::from(sheet.text_size.points().to_string())),
            ("body".into(), Value::safe_string(&body)),
            ("footer".into(), Value::safe_string(&inline::html(&sheet.footer))),
        ]))
    });
    let mut context = Context::new();
    context.insert("title", &document.title);
    context.insert("language", &document.language);
    context.insert("paper", document.paper.name());
    context.insert("duplex", &document.duplex);
    context.insert_value("sheets", Value::from(sheets.collect::<Vec<_>>()));
    context.insert_value("footer_css", Value::safe_string(&footer_css(&document.sheets)));
    templates.shell("page.html", &context)
}

/// Blocks alone, for a page that something else makes.
pub(crate) fn fragment(blocks: &[Block], images: &mut dyn Images) -> String {
    HtmlWriter::write(blocks, images, measure(Paper::A4, TextSize::DEFAULT))
}

/// The length of a printed line, in ems.
fn measure(paper: Paper, text_size: TextSize) -> f32 {
    (paper.size().0 - MARGINS) / text_size.points()
}

/// Puts each sheet's footer in the margin of each of its printed pages.
fn footer_css(sheets: &[Sheet]) -> String {
    let rule = |(sheet, number): (&Sheet, usize)| {
        let footer = css_string(&sheet.footer.plain());
        // A browser counts the pages of the whole file, which is right only for a single sheet.
        let label = css_string(if sheets.len() == 1 { &sheet.page_label.0 } else { "" })
            .replace(PageLabel::PAGE, "\" counter(page) \"")
            .replace(PageLabel::PAGES, "\" counter(pages) \"");
        format!(
            "#sheet-{number} {{ page: sheet-{number} }}\n@page sheet-{number} {{ @bottom-left {{ \
             content: {footer} }} @bottom-right {{ content: {label} }} }}\n"
        )
    };
    sheets.iter().zip(1..).map(rule).collect()
}

/// Quoted so that it can end neither the string nor the `<style>` element.
fn css_string(text: &str) -> String {
    let mut string = String::from('"');
    for character in text.chars() {
        if character.is_control() || "\"\\<>&".contains(character) {
            string += &format!("\\{:x} ", u32::from(character));
        } else {
            string.push(character);
        }
    }
    string + "\""
}
