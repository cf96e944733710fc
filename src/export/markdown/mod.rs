//! A document as Markdown that reads well both raw and on GitHub.

mod blocks;
mod files;
mod inline;
mod table;
#[cfg(test)]
mod tests;

use tera::{Context, Map, Value};

use crate::diagnostic::Result;
use crate::document::Document;
use crate::locale::templates::Templates;
use blocks::MarkdownWriter;
use files::FigureFiles;

pub(crate) struct Markdown {
    pub(crate) text: String,
    /// The figures and pictures that it links to, with paths relative to it.
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

/// `folder` is to hold the figures, beside the Markdown file.
pub(crate) fn render(document: &Document, folder: &str, templates: &Templates) -> Result<Markdown> {
    let mut files = FigureFiles::new(folder);
    let sheets = document.sheets.iter().map(|sheet| {
        Value::from(Map::from_iter([
            ("name".into(), Value::from(sheet.name.as_str())),
            ("body".into(), Value::safe_string(&MarkdownWriter::write(sheet, &mut files))),
            ("footer".into(), Value::safe_string(&inline::paragraph(&sheet.footer))),
        ]))
    });
    let mut context = Context::new();
    context.insert("title", &document.title);
    context.insert("language", &document.language);
    context.insert_value("sheets", Value::from(sheets.collect::<Vec<_>>()));
    Ok(Markdown { text: templates.shell("page.md", &context)?, files: files.finish() })
}
