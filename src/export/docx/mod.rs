//! A document as a Word file.
//!
//! `blocks` turns each block into a `flow` of paragraphs and tables in named `style`s, and
//! `sections` gives each sheet its pages. What those refer to is gathered in `Resources`, and
//! `package` zips it all. Word breaks the lines and the pages itself, so the `ruler` only guesses.

mod blocks;
mod flow;
mod fonts;
mod media;
mod numbering;
mod package;
mod paragraph;
mod relationships;
mod ruler;
mod runs;
mod sections;
mod style;
mod stylesheet;
mod table;
mod tags;
mod theme;

use super::outlet::Outlet;
use crate::diagnostic::{Outcome, Problem, Result, english};
use crate::document::{Document, Draft};
use crate::host::Host;
use fonts::FontTable;
use media::Media;
use numbering::Numbering;
use package::{Package, PartKind};
use ruler::Ruler;
use sections::Body;
use style::Settings;

/// The most sheets of a class in one file. Word is slow to open even these.
const MOST_SHEETS: usize = 2_000;

/// What the text, the headers and the footers share.
struct Resources {
    ruler: Ruler,
    settings: Settings,
    numbering: Numbering,
    media: Media,
    fonts: FontTable,
    /// That of the sheet that is being written, unless it is the document's.
    language: Option<String>,
}

impl Resources {
    fn new(document: &Document) -> Self {
        let fonts = FontTable::new(document.typeface.as_ref());
        Self {
            ruler: fonts.ruler(),
            settings: Settings::of(document),
            numbering: Numbering::default(),
            media: Media::default(),
            fonts,
            language: None,
        }
    }
}

pub(crate) fn check_class(sheets: usize) -> Outcome<()> {
    if sheets <= MOST_SHEETS {
        return Ok(());
    }
    let [sheets, most] = [sheets, MOST_SHEETS].map(|count| english::grouped(&count.into()));
    Err(Problem::new(format!(
        "a Word file can be made for {most} sheets, and this class has {sheets}"
    ))
    .hint("make a smaller class at a time, or use PDF"))
}

pub(crate) fn write(draft: &Draft, host: &dyn Host, mut out: Outlet) -> Result<()> {
    let document = &draft.frame;
    let (mut package, mut resources) = (Package::default(), Resources::new(document));
    let mut body = Body::new(document);
    package.begin(PartKind::Document);
    draft.read(host, |sheet, blocks| {
        package.add(&body.add(sheet, blocks, &mut resources));
        Ok(resources.media.check_labels()?)
    })?;
    let mut relationships = body.finish(&mut resources, &mut package);

    let Resources { settings, numbering, media, fonts, .. } = resources;
    for (kind, xml) in [
        (PartKind::Styles, stylesheet::write(&settings, &fonts, document)),
        (PartKind::Numbering, numbering.write(settings.0[0])),
        (PartKind::Theme, theme::write(fonts.family())),
        (PartKind::Settings, package::settings()),
        (PartKind::Fonts, fonts.write(&mut package)),
    ] {
        package.part(kind, &xml);
        relationships.part(kind);
    }
    media.write(&mut package);
    package.relationships(PartKind::Document, &relationships);
    out.write(package.finish(document))?;
    out.close(None)
}
