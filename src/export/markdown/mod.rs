//! A document as Markdown that reads well both raw and on GitHub.

mod blocks;
mod files;
mod inline;
mod space;
mod table;
#[cfg(test)]
mod tests;

use tera::{Context, Map, Value};

use super::outlet::Outlet;
use super::shell::Shell;
use crate::diagnostic::Result;
use crate::document::{Block, Document, Draft, Sheet};
use crate::host::Host;
use crate::locale::templates::Templates;
use blocks::{MarkdownWriter, SoFar};
use files::FigureFiles;

/// Figures are sent once this many are waiting.
const MOST_FIGURES_HELD: usize = 4096;

/// `folder` is to hold the figures, beside the Markdown file.
pub(crate) fn write(
    draft: &Draft,
    folder: &str,
    templates: &Templates,
    host: &dyn Host,
    mut out: Outlet,
) -> Result<()> {
    let document = &draft.frame;
    let mut files = FigureFiles::new(folder);
    let footer = |sheet: &Sheet| {
        let blocks = [&sheet.own_footer[..], &[Block::Paragraph(sheet.footer.clone())]].concat();
        MarkdownWriter::write(&blocks, &mut SoFar::nothing(sheet), &mut files)
    };
    let footers = Vec::from_iter(document.sheets.iter().map(footer));
    let fill = |bodies: &[&str]| page(document, bodies, &footers, templates);
    let mut shell = Shell::new(document.sheets.len(), &fill);
    let mut so_far = Vec::from_iter(document.sheets.iter().map(SoFar::nothing));
    draft.read(host, |sheet, blocks| {
        let markdown = MarkdownWriter::write(blocks, &mut so_far[sheet], &mut files);
        shell.add(sheet, &markdown, &mut out)?;
        if files.waiting() > MOST_FIGURES_HELD { out.beside(files.take()) } else { Ok(()) }
    })?;
    shell.finish(&mut out)?;
    out.beside(files.take())
}

fn page(
    document: &Document,
    bodies: &[&str],
    footers: &[String],
    templates: &Templates,
) -> Result<String> {
    let sheets = document.sheets.iter().zip(bodies).zip(footers).map(|((sheet, body), footer)| {
        Value::from(Map::from_iter([
            ("name".into(), Value::from(sheet.name.as_str())),
            ("language".into(), Value::from(sheet.language.as_str())),
            ("direction".into(), Value::from(sheet.direction.name())),
            ("body".into(), Value::safe_string(body)),
            ("footer".into(), Value::safe_string(footer)),
        ]))
    });
    let mut context = Context::new();
    context.insert("title", &document.title);
    context.insert("language", &document.language);
    context.insert_value("sheets", Value::from(sheets.collect::<Vec<_>>()));
    templates.shell("page.md", &context)
}
