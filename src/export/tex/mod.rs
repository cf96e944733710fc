//! A document as one LaTeX file on the `exam` class.
//!
//! The preamble depends on what the sheets use, and goes out before them. So they are written
//! twice: once to learn that, and once for the file.

mod blocks;
mod characters;
mod code;
mod figures;
mod files;
mod fonts;
mod formula;
mod inline;
mod languages;
mod letters;
mod macros;
mod marks;
mod masthead;
mod measure;
mod question;
mod sheet;
mod source;
mod space;
mod table;
#[cfg(test)]
mod tests;
mod tikz;
mod writer;

use tera::{Context, Map, Value};

use super::outlet::Outlet;
use super::shell::Shell;
use super::svg::number;
use crate::diagnostic::Result;
use crate::document::{Document, Draft, Paper};
use crate::host::Host;
use crate::locale::templates::Templates;
use files::Files;
use letters::{Engine, Letters};
use macros::Macros;
use marks::MarkWords;
use measure::Ruler;
use sheet::Place;
use writer::{Shared, TexWriter};

/// Pictures and fonts go in a folder beside the file, which is named after `stem`.
pub(crate) fn write(
    draft: &Draft,
    stem: &str,
    templates: &Templates,
    host: &dyn Host,
    mut out: Outlet,
) -> Result<()> {
    let document = &draft.frame;
    let typeface = document.typeface.as_ref();
    let mut shared = Shared {
        letters: Letters::new(Engine::Lua, typeface),
        ruler: Ruler::new(typeface),
        files: Files::new(stem),
        mark_words: MarkWords::default(),
    };
    if has_mirrored_sheet(document) {
        shared.letters.require_lualatex();
    }
    let mut macros = Macros::new(document.sheets.len());
    footers(document, &shared).iter().for_each(|footer| macros.note(footer));
    bodies(draft, &shared, &(), |_, tex| {
        macros.note(tex);
        Ok(())
    })?;
    shared.letters.settle();

    let (context, footers) = (preamble(document, &shared, &macros), footers(document, &shared));
    let fill = |bodies: &[&str]| page(document, context.clone(), bodies, &footers, templates);
    let mut shell = Shell::new(document.sheets.len(), &fill);
    bodies(draft, &shared, host, |sheet, tex| shell.add(sheet, tex, &mut out))?;
    shell.finish(&mut out)?;
    out.beside(shared.files.finish()?)
}

fn has_mirrored_sheet(document: &Document) -> bool {
    document.sheets.iter().any(|sheet| sheet.direction.is_mirrored())
}

fn footers(document: &Document, shared: &Shared) -> Vec<String> {
    let footer = |sheet| TexWriter::new(shared, document, sheet).footer(sheet);
    document.sheets.iter().map(footer).collect()
}

/// Gives `reader` the sheets' bodies in pieces, each with the index of its sheet.
fn bodies(
    draft: &Draft,
    shared: &Shared,
    host: &dyn Host,
    mut reader: impl FnMut(usize, &str) -> Result<()>,
) -> Result<()> {
    let (document, mut open) = (&draft.frame, None);
    draft.read(host, |sheet, blocks| {
        let begin = || {
            let own = &document.sheets[sheet];
            let place = Place::new(TexWriter::new(shared, document, own), document, own);
            (place, draft.passages[sheet].len())
        };
        let (place, left) = open.get_or_insert_with(begin);
        let mut tex = place.add(blocks);
        *left -= 1;
        if let Some((place, _)) = open.take_if(|(_, left)| *left == 0) {
            tex += &place.finish();
        }
        reader(sheet, &tex)
    })
}

fn preamble(document: &Document, shared: &Shared, macros: &Macros) -> Context {
    let (area, (_, height)) = (document.type_area(), document.paper.size());
    let millimetres = |points: f32| number((points * 254.0 / 72.0).round() / 10.0);
    let [side, top, bottom] = [area.left, area.top, height - area.bottom()].map(millimetres);
    let paper = match document.paper {
        Paper::A4 => "a4paper",
        Paper::A5 => "a5paper",
        Paper::Letter => "letterpaper",
    };
    let scripts = fonts::of_scripts(shared, has_mirrored_sheet(document));
    let mut context = Context::new();
    context.insert("engine", shared.letters.engine().name());
    context.insert("title", &characters::for_properties(&document.title));
    context.insert("language", &languages::tag(&document.language));
    context.insert("paper", paper);
    context.insert("margins", &format!("hmargin={side}mm,top={top}mm,bottom={bottom}mm"));
    context.insert("duplex", &document.duplex);
    context.insert("fonts", &fonts::of_text(shared, &languages::preamble(document)));
    context.insert("question_macros", &macros.of_questions(&scripts));
    context.insert(
        "sheet_macros",
        &(macros.of_sheets() + "\n" + &shared.mark_words.line(&shared.letters)),
    );
    context
}

fn page(
    document: &Document,
    mut context: Context,
    bodies: &[&str],
    footers: &[String],
    templates: &Templates,
) -> Result<String> {
    let sheets = document.sheets.iter().zip(bodies).zip(footers).map(|((sheet, body), footer)| {
        Value::from(Map::from_iter([
            ("name".into(), Value::from(characters::for_comment(&sheet.name))),
            ("text_size".into(), Value::from(number(sheet.text_size.points()))),
            ("footer".into(), Value::safe_string(footer)),
            ("body".into(), Value::safe_string(body)),
        ]))
    });
    context.insert_value("sheets", Value::from(sheets.collect::<Vec<_>>()));
    templates.shell("page.tex", &context)
}
