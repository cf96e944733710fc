//! The fonts inside the page: the teacher's own, and the built-in Arabic.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::document::fonts::{ARABIC_FONT, BOLD_ARABIC_FONT, BOLD_FONT, REGULAR_FONT, is_arabic};
use crate::document::typeface::{Face, Typeface};
use crate::document::{Document, Sheet};
use crate::export::ruler::Ruler;

const FAMILIES: &str = r#"WorksheetText, WorksheetArabic, "Noto Sans", system-ui, sans-serif"#;

pub(super) fn ruler(typeface: Option<&Typeface>) -> Ruler {
    match typeface {
        Some(own) => Ruler::new(&own.faces[0].bytes, None),
        None => Ruler::new(REGULAR_FONT, Some(BOLD_FONT)),
    }
}

pub(super) fn css(document: &Document) -> String {
    let has_arabic = |sheet: &Sheet| {
        sheet.page_label.0.contains(is_arabic) || sheet.footer.plain().contains(is_arabic)
    };
    let arabic = document.sheets.iter().any(has_arabic).then(arabic);
    arabic.into_iter().chain(document.typeface.as_ref().map(own)).collect()
}

fn face(family: &str, properties: &str, bytes: &[u8]) -> String {
    let font = BASE64_STANDARD.encode(bytes);
    format!(
        "@font-face {{ font-family: {family}; {properties}; src: url(data:font/sfnt;base64,{font}) }}\n"
    )
}

/// `style.css` names it first, so it is kept to its own script.
fn arabic() -> String {
    let faces = [(400, ARABIC_FONT), (700, BOLD_ARABIC_FONT)].map(|(weight, bytes)| {
        face("WorksheetArabic", &format!("font-weight: {weight}; unicode-range: U+6??"), bytes)
    });
    faces.concat()
        + "figure text { font-family: WorksheetArabic, 'Noto Sans', Arial, sans-serif }\n"
}

/// Rules that put it before the fonts that `style.css` names.
fn own(typeface: &Typeface) -> String {
    let rule = |Face { bytes, is_italic, weights: [lightest, boldest] }: &Face| {
        let style = if *is_italic { "italic" } else { "normal" };
        face(
            "WorksheetText",
            &format!("font-style: {style}; font-weight: {lightest} {boldest}"),
            bytes,
        )
    };
    let font = format!("font-family: {FAMILIES}");
    format!(
        "{}:root {{ --text-font: {FAMILIES}; {font} }}\nfigure text {{ {font} }}\n\
         @page {{ @bottom-left {{ {font} }} @bottom-right {{ {font} }} }}\n",
        String::from_iter(typeface.faces.iter().map(rule))
    )
}
