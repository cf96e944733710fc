//! A document as one web page that needs no other file.

mod blocks;
mod dialect;
mod inline;
mod page;
#[cfg(test)]
pub(super) mod sample;
mod table;
#[cfg(test)]
mod tests;

use tera::{Context, Map, Value};

use crate::diagnostic::Result;
use crate::document::{Block, Document, PageLabel, Paper, Sheet, TextSize};
use crate::locale::templates::Templates;
pub(crate) use dialect::{Dialect, Purpose, Styling};
pub(crate) use inline::{escape, push_escaped};
use page::WebPage;

/// The left and right margins that `style.css` gives a printed page, together, in points.
const MARGINS: f32 = 102.0;

struct HtmlWriter<'a> {
    dialect: &'a mut dyn Dialect,
    /// The length of a printed line, in ems.
    measure: f32,
    /// Of a question's or a panel's heading: 2 for `<h2>`, and 3 once there are sections.
    rank: u8,
}

impl<'a> HtmlWriter<'a> {
    fn new(dialect: &'a mut dyn Dialect, paper: Paper, text_size: TextSize) -> Self {
        Self { dialect, measure: (paper.size().0 - MARGINS) / text_size.points(), rank: 2 }
    }
}

pub(crate) fn render(document: &Document, templates: &Templates) -> Result<String> {
    let mut page = WebPage::default();
    let sheets = document.sheets.iter().map(|sheet| {
        let mut writer = HtmlWriter::new(&mut page, document.paper, sheet.text_size);
        Value::from(Map::from_iter([
            ("name".into(), Value::from(sheet.name.as_str())),
            ("text_size".into(), Value::from(sheet.text_size.points().to_string())),
            ("body".into(), Value::safe_string(&writer.blocks(&sheet.blocks))),
            ("footer".into(), Value::safe_string(&writer.text(&sheet.footer))),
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
pub(crate) fn fragment(blocks: &[Block], dialect: &mut dyn Dialect) -> String {
    HtmlWriter::new(dialect, Paper::A4, TextSize::DEFAULT).blocks(blocks)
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
