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

use super::outlet::Outlet;
use super::shell::Shell;
use crate::diagnostic::Result;
use crate::document::{Block, Document, Draft, PageLabel, Paper, Sheet, TextSize};
use crate::host::Host;
use crate::locale::templates::Templates;
pub(crate) use dialect::{Dialect, Purpose, Styling};
pub(crate) use inline::{escape, push_escaped};
use page::WebPage;

/// The left and right margins that `style.css` gives a printed page, together, in points.
const MARGINS: f32 = 102.0;
/// Just under the title.
const TOP_RANK: u8 = 2;

struct HtmlWriter<'a> {
    dialect: &'a mut dyn Dialect,
    /// The length of a printed line, in ems.
    measure: f32,
    /// Of a question's or a panel's heading: 2 for `<h2>`, and 3 once there are sections.
    rank: u8,
}

impl<'a> HtmlWriter<'a> {
    fn new(dialect: &'a mut dyn Dialect, paper: Paper, text_size: TextSize) -> Self {
        Self { dialect, measure: (paper.size().0 - MARGINS) / text_size.points(), rank: TOP_RANK }
    }
}

pub(crate) fn write(
    draft: &Draft,
    templates: &Templates,
    host: &dyn Host,
    mut out: Outlet,
) -> Result<()> {
    let document = &draft.frame;
    let fill = |bodies: &[&str]| page(document, bodies, templates);
    let mut shell = Shell::new(document.sheets.len(), &fill);
    let (mut page, mut ranks) = (WebPage::default(), vec![TOP_RANK; document.sheets.len()]);
    draft.read(host, |sheet, blocks| {
        let writer = HtmlWriter::new(&mut page, document.paper, document.sheets[sheet].text_size);
        let mut writer = HtmlWriter { rank: ranks[sheet], ..writer };
        let html = writer.blocks(blocks);
        ranks[sheet] = writer.rank;
        shell.add(sheet, &html, &mut out)
    })?;
    shell.finish(&mut out)?;
    out.close(None)
}

#[cfg(test)]
fn render(document: &Document, templates: &Templates) -> Result<String> {
    let mut files = super::outlet::caught(|out| write(&Draft::of(document), templates, &(), out))?;
    Ok(String::from_utf8(files.remove(0).bytes).unwrap())
}

fn page(document: &Document, bodies: &[&str], templates: &Templates) -> Result<String> {
    let mut page = WebPage::default();
    let sheets = document.sheets.iter().zip(bodies).map(|(sheet, body)| {
        let mut writer = HtmlWriter::new(&mut page, document.paper, sheet.text_size);
        Value::from(Map::from_iter([
            ("name".into(), Value::from(sheet.name.as_str())),
            ("text_size".into(), Value::from(sheet.text_size.points().to_string())),
            ("body".into(), Value::safe_string(body)),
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
