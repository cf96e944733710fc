//! A document as one web page that needs no other file.

mod blocks;
mod css;
mod dialect;
mod font;
mod inline;
mod page;
#[cfg(test)]
pub(super) mod sample;
mod space;
mod table;
#[cfg(test)]
mod tests;

use tera::{Context, Map, Value};

use super::outlet::Outlet;
use super::ruler::Ruler;
use super::shell::Shell;
use crate::diagnostic::Result;
use crate::document::{
    Block, Direction, Document, Draft, Fit, Margins, Paper, Sheet, TextSize, TypeArea,
};
use crate::host::Host;
use crate::locale::templates::Templates;
pub(crate) use css::css_width;
pub(crate) use dialect::{Dialect, Purpose, Styling};
pub(crate) use inline::{escape, push_escaped};
use page::WebPage;

/// Just under the title.
const TOP_RANK: u8 = 2;

struct HtmlWriter<'a> {
    dialect: &'a mut dyn Dialect,
    /// For a page that may be printed. Elsewhere a wide table can scroll.
    ruler: Option<&'a Ruler>,
    /// The length of a printed line within the present indents, in ems.
    measure: f32,
    text_size: TextSize,
    fit: Fit,
    direction: Direction,
    /// Of a question's or a panel's heading: 2 for `<h2>`, and 3 once there are sections.
    rank: u8,
}

impl<'a> HtmlWriter<'a> {
    fn new(dialect: &'a mut dyn Dialect, width: f32, text_size: TextSize) -> Self {
        let measure = width / text_size.points();
        let (fit, direction) = (Fit::EASY, Direction::LeftToRight);
        Self { dialect, ruler: None, measure, text_size, fit, direction, rank: TOP_RANK }
    }

    fn of_sheet(
        dialect: &'a mut dyn Dialect,
        ruler: &'a Ruler,
        document: &Document,
        sheet: &Sheet,
    ) -> Self {
        let width = document.type_area().column_width(sheet.columns);
        let (ruler, fit, direction) = (Some(ruler), sheet.fit, sheet.direction);
        Self { ruler, fit, direction, ..Self::new(dialect, width, sheet.text_size) }
    }
}

pub(crate) fn write(
    draft: &Draft,
    templates: &Templates,
    host: &dyn Host,
    mut out: Outlet,
) -> Result<()> {
    let document = &draft.frame;
    let ruler = font::ruler(document.typeface.as_ref());
    let fill = |bodies: &[&str]| page(document, bodies, &ruler, templates);
    let mut shell = Shell::new(document.sheets.len(), &fill);
    let (mut page, mut ranks) = (WebPage::default(), vec![TOP_RANK; document.sheets.len()]);
    draft.read(host, |sheet, blocks| {
        let writer = HtmlWriter::of_sheet(&mut page, &ruler, document, &document.sheets[sheet]);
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

fn page(
    document: &Document,
    bodies: &[&str],
    ruler: &Ruler,
    templates: &Templates,
) -> Result<String> {
    let mut page = WebPage::in_footers();
    let sheets = document.sheets.iter().zip(bodies).map(|(sheet, body)| {
        let mut writer = HtmlWriter::of_sheet(&mut page, ruler, document, sheet);
        let footer = writer.blocks(&sheet.own_footer) + &writer.text(&sheet.footer);
        Value::from(Map::from_iter([
            ("name".into(), Value::from(sheet.name.as_str())),
            ("language".into(), Value::from(sheet.language.as_str())),
            ("direction".into(), Value::from(sheet.direction.name())),
            ("text_size".into(), Value::from(sheet.text_size.points().to_string())),
            ("body".into(), Value::safe_string(body)),
            ("footer".into(), Value::safe_string(&footer)),
        ]))
    });
    let mut context = Context::new();
    context.insert("title", &document.title);
    context.insert("language", &document.language);
    context.insert("direction", document.direction.name());
    context.insert("paper", document.paper.name());
    context.insert("duplex", &document.duplex);
    context.insert_value("sheets", Value::from(sheets.collect::<Vec<_>>()));
    // The font goes with the footers so that a school's own `page.html` has it too.
    let font = font::css(document);
    context.insert_value("footer_css", Value::safe_string(&(font + &css::of_document(document))));
    templates.shell("page.html", &context)
}

/// Blocks alone, for a page that something else makes.
pub(crate) fn fragment(
    blocks: &[Block],
    direction: Direction,
    dialect: &mut dyn Dialect,
) -> String {
    let width = TypeArea::new(Paper::A4, Margins::Normal).width;
    HtmlWriter { direction, ..HtmlWriter::new(dialect, width, TextSize::DEFAULT) }.blocks(blocks)
}
