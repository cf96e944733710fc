//! The teacher's own font, inside the page.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::document::fonts::{BOLD_FONT, REGULAR_FONT};
use crate::document::typeface::{Face, Typeface};
use crate::export::ruler::Ruler;

const FAMILIES: &str = r#"WorksheetText, "Noto Sans", system-ui, sans-serif"#;

pub(super) fn ruler(typeface: Option<&Typeface>) -> Ruler {
    match typeface {
        Some(own) => Ruler::new(&own.faces[0].bytes, None),
        None => Ruler::new(REGULAR_FONT, Some(BOLD_FONT)),
    }
}

/// Rules that put it before the fonts that `style.css` names.
pub(super) fn css(typeface: &Typeface) -> String {
    let rule = |Face { bytes, is_italic, weights: [lightest, boldest] }: &Face| {
        let style = if *is_italic { "italic" } else { "normal" };
        format!(
            "@font-face {{ font-family: WorksheetText; font-style: {style}; font-weight: {lightest} \
             {boldest}; src: url(data:font/sfnt;base64,{}) }}\n",
            BASE64_STANDARD.encode(&**bytes)
        )
    };
    let font = format!("font-family: {FAMILIES}");
    format!(
        "{}:root {{ --text-font: {FAMILIES}; {font} }}\nfigure text {{ {font} }}\n\
         @page {{ @bottom-left {{ {font} }} @bottom-right {{ {font} }} }}\n",
        String::from_iter(typeface.faces.iter().map(rule))
    )
}
