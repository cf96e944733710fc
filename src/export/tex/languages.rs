//! Telling babel the language of each sheet, by which it hyphenates or mirrors it.

use std::collections::BTreeSet;

use crate::document::{Document, Sheet};

/// With nothing that TeX would act on.
pub(super) fn tag(language: &str) -> String {
    language.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}

/// A sheet's language, if it is read from the left and is not the document's.
fn other(document: &Document, sheet: &Sheet) -> Option<String> {
    document.other_language(sheet).filter(|_| !sheet.direction.is_mirrored()).map(tag)
}

/// A main language that is read from the right would mirror every sheet, so babel is not told of it.
pub(super) fn preamble(document: &Document) -> String {
    let provided = |tag: &str, options: &str, name: &str| {
        format!(
            "\\IfFileExists{{babel-{tag}.ini}}{{\\babelprovide[import={tag}{options}]{{{name}}}}}{{}}\n"
        )
    };
    let main = (!document.direction.is_mirrored())
        .then(|| provided(&tag(&document.language), ",main", "sheet"));
    let others = BTreeSet::from_iter(document.sheets.iter().filter_map(|it| other(document, it)));
    let others = others.iter().map(|tag| provided(tag, "", &format!("sheet-{tag}")));
    format!("\\usepackage{{babel}}\n{}", String::from_iter(main.into_iter().chain(others)))
}

/// What a sheet starts with, which may be nothing.
pub(super) fn opening(document: &Document, sheet: &Sheet) -> String {
    match other(document, sheet) {
        Some(tag) => format!(r"\sheetlanguage{{{tag}}}"),
        None if sheet.direction.is_mirrored() => r"\mirrored".to_owned(),
        None => String::new(),
    }
}
