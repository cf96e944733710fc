//! Laid-out pages as a PDF/UA-1 file, which is sent on as it is made.
//!
//! Pages are painted in order, so that objects and glyphs are numbered alike with any number of
//! threads. Fonts, pictures and what speaks for the whole file come last.

mod bookmarks;
mod file;
mod fonts;
mod graphics;
mod ink;
mod paint;
mod pictures;
mod structure;
mod syntax;
mod text;

use std::borrow::Cow;

use pdf_writer::types::{Direction, TabOrder};
use pdf_writer::writers::{self, Catalog, DocumentInfo, Pages};
use pdf_writer::{Name, Rect, Ref, TextStr};
use xmp_writer::{LangId, XmpWriter};

use super::pages::Page;
use crate::diagnostic::Result;
use crate::document::{Document, Sheet};
use crate::export::outlet::Outlet;
use file::File;
pub(super) use file::Load;
use paint::Painter;
use structure::Structure;

const PROGRAM: &str = env!("CARGO_PKG_NAME");

/// What is written once, however many pages use it.
#[derive(Default)]
struct Resources {
    lettering: text::Lettering,
    graphics: graphics::Graphics,
    pictures: pictures::Pictures,
}

pub(super) struct PdfWriter<'a, 'out> {
    document: &'a Document,
    file: File<'out>,
    resources: Resources,
    structure: Structure,
    /// How many of a sheet's tags may wait to be written.
    most_tags: usize,
    page_tree: Ref,
    pages: Vec<Ref>,
    /// The name of a sheet that has no page yet.
    beginning: Option<&'a str>,
}

impl<'a, 'out> PdfWriter<'a, 'out> {
    pub(super) fn new(document: &'a Document, most_tags: usize, out: Outlet<'out>) -> Self {
        let mut file = File::new(out);
        Self {
            document,
            resources: Resources::default(),
            structure: Structure::new(&mut file),
            most_tags,
            page_tree: file.reserve(),
            pages: Vec::new(),
            beginning: None,
            file,
        }
    }

    pub(super) fn pages(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn begin_sheet(&mut self, sheet: &'a Sheet) {
        self.beginning = Some(or_else(&sheet.name, self.title()));
        self.structure.begin_sheet(self.document.other_language(sheet), sheet.direction);
    }

    pub(super) fn add_page(&mut self, page: &Page) -> Result<()> {
        let Self { file, resources, structure, .. } = self;
        let ((width, height), id, contents) =
            (self.document.paper.size(), file.reserve(), file.reserve());
        if let Some(name) = self.beginning.take() {
            structure.bookmarks.add(0, name, id, 0.0);
        }
        structure.begin_page(id);
        let (mut ink, links) = Painter::new(file, resources, structure, height).paint(page);
        let key = structure.end_page(file);
        file.stream(contents, ink.take_bytes(), |_| {});
        file.object(id, |object| {
            let mut keys: writers::Page = object.start();
            keys.parent(self.page_tree).media_box(Rect::new(0.0, 0.0, width, height));
            keys.contents(contents).tab_order(TabOrder::StructureOrder);
            keys.pairs(key.map(|key| (Name(b"StructParents"), key)));
            if !links.is_empty() {
                keys.annotations(links);
            }
            let mut resources = keys.resources();
            for (kind, ids) in [(Name(b"Font"), &ink.fonts), (Name(b"XObject"), &ink.graphics)] {
                let mut names = resources.insert(kind).dict();
                for &id in ids {
                    names.pair(Name(ink::name(id).as_bytes()), id);
                }
            }
        });
        self.pages.push(id);
        structure.close_beyond(self.most_tags, file);
        file.send_some()
    }

    pub(super) fn end_sheet(&mut self) {
        self.structure.end_sheet(&mut self.file);
    }

    pub(super) fn exchange(&mut self, load: &mut Load) -> Result<()> {
        self.file.exchange(load)
    }

    pub(super) fn unload(&mut self, load: Load) {
        self.file.unload(load);
    }

    fn title(&self) -> &'a str {
        or_else(&self.document.title, PROGRAM)
    }

    pub(super) fn finish(mut self) -> Result<()> {
        // A file with no sheets still gets a page.
        if self.pages.is_empty() {
            self.add_page(&Page::default())?;
        }
        let (title, language) = (readable(self.title()), &self.document.language);
        let Self { mut file, resources, structure, page_tree, pages, .. } = self;
        resources.lettering.fonts.write(&mut file)?;
        resources.pictures.write(&mut file)?;
        let tags = structure.write(language, &mut file);
        let bookmarks = structure.bookmarks.write(self.document.paper.size().1, &mut file);
        file.object(page_tree, |object| {
            object.start::<Pages>().count(pages.len() as i32).kids(pages.iter().copied());
        });

        let [metadata, info, catalogue] = [(); 3].map(|()| file.reserve());
        let mut xmp = XmpWriter::new();
        xmp.title([(None, &*title)]).language([LangId(language)]).creator_tool(PROGRAM);
        xmp.format("application/pdf")
            .pdf_version("1.7")
            .pdfua_part(1)
            .num_pages(pages.len() as u32);
        // Programs that know nothing of PDF look for this as plain text.
        file.verbatim(|chunk| drop(chunk.metadata(metadata, xmp.finish(None).as_bytes())));
        file.object(info, |object| {
            object.start::<DocumentInfo>().title(TextStr(&title)).creator(TextStr(PROGRAM));
        });
        file.object(catalogue, |object| {
            let mut keys: Catalog = object.start();
            keys.pages(page_tree).outlines(bookmarks).metadata(metadata).lang(TextStr(language));
            keys.pair(Name(b"StructTreeRoot"), tags);
            keys.mark_info().marked(true).suspects(false);
            let mut preferences = keys.viewer_preferences();
            preferences.display_doc_title(true);
            if self.document.direction.is_mirrored() {
                preferences.direction(Direction::R2L);
            }
        });
        file.finish(catalogue, info, pages.len())
    }
}

fn or_else<'a>(text: &'a str, other: &'a str) -> &'a str {
    if text.trim().is_empty() { other } else { text }
}

/// Without the characters that the file's metadata may not hold.
fn readable(text: &str) -> Cow<'_, str> {
    let is_barred = |other: char| other.is_control() || matches!(other, '\u{FFFE}' | '\u{FFFF}');
    if text.contains(is_barred) { text.replace(is_barred, " ").into() } else { text.into() }
}
