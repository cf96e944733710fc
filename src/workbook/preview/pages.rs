//! A document's own pages, as a web page of pictures.

use std::fmt;

use serde::Serialize;
use tera::Context;

use crate::diagnostic::{Error, Result};
use crate::export::pdf::{Landmark, Proof, Region};
use crate::host::File;
use crate::workbook::{Output, Part, Workbook};

/// One part, laid out as its PDF is.
pub(super) struct Pages {
    pub(super) part: Part,
    /// Whose each sheet is.
    pub(super) sheets: Vec<String>,
    proof: Proof,
    html: String,
}

/// For `preview-pages.html`, as are the two below.
#[derive(Serialize)]
struct ShownSheet<'a> {
    name: &'a str,
    pages: Vec<ShownPage>,
}

#[derive(Serialize)]
struct ShownPage {
    picture: String,
    label: String,
    text: String,
    landmarks: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    #[serde(flatten)]
    landmark: Landmark,
    /// Its place and size, as CSS.
    style: String,
}

impl Pages {
    pub(super) fn new(workbook: &Workbook, part: Part, output: &Output) -> Result<Self> {
        let (document, overrun) = workbook.document(part, &workbook.set.sheets, output)?;
        let proof = Proof::new(&document, &output.fonts, &*workbook.set.host)?;
        Error::check(proof.problems.iter().cloned().chain(overrun).collect())
            .map_err(|error| workbook.locate_characters(error))?;

        let (width, height) = document.paper.size();
        let placed = |(landmark, region): (Landmark, Region)| {
            let [left, across] = [region.left, region.width].map(|it| 100.0 * it / width);
            let [top, down] = [region.top, region.height].map(|it| 100.0 * it / height);
            let style =
                format!("left:{left:.2}%;top:{top:.2}%;width:{across:.2}%;height:{down:.2}%");
            Placed { landmark, style }
        };
        let (mut sheets, mut before) = (Vec::new(), 0);
        for (sheet, &length) in document.sheets.iter().zip(&proof.sheet_lengths) {
            let page = |(number, index): (usize, usize)| ShownPage {
                picture: format!("{}{}.svg", Self::address(part), index + 1),
                label: sheet.page_label.filled(number, length),
                text: proof.text(index),
                landmarks: proof.landmarks(index).into_iter().map(placed).collect(),
            };
            let pages = (1..).zip(before..before + length).map(page).collect();
            sheets.push(ShownSheet { name: &sheet.name, pages });
            before += length;
        }

        let mut context = Context::new();
        context.insert("title", &document.title);
        context.insert("language", &document.language);
        context.insert("direction", document.direction.name());
        context.insert("width", &format!("{width:.2}"));
        context.insert("height", &format!("{height:.2}"));
        context.insert("sheets", &sheets);
        let html = workbook.options.templates.shell("preview-pages.html", &context)?;
        let sheets = document.sheets.into_iter().map(|sheet| sheet.name).collect();
        Ok(Self { part, sheets, proof, html })
    }

    /// Of the web page. Its pictures are under it.
    pub(super) fn address(part: Part) -> String {
        format!("/{}/", part.name())
    }

    pub(super) fn count(&self) -> usize {
        self.proof.pages()
    }

    /// A picture is drawn only when it is asked for, as most of a class's are never seen.
    pub(super) fn file(&self, address: &str) -> Option<File> {
        let name = address.strip_prefix(&Self::address(self.part))?;
        if name.is_empty() {
            return Some(File::new("index.html", self.html.as_str()));
        }
        let index = name.strip_suffix(".svg")?.parse::<usize>().ok()?.checked_sub(1)?;
        (index < self.count()).then(|| File::new(name, self.proof.svg(index)))
    }
}

impl fmt::Debug for Pages {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Pages").field("part", &self.part).finish_non_exhaustive()
    }
}
