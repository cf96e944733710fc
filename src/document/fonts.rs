//! The font files that are built into the program.

pub(crate) static REGULAR_FONT: &[u8] = include_bytes!("../../fonts/NotoSans-Regular.ttf");
pub(crate) static BOLD_FONT: &[u8] = include_bytes!("../../fonts/NotoSans-Bold.ttf");
pub(crate) static ITALIC_FONT: &[u8] = include_bytes!("../../fonts/NotoSans-Italic.ttf");
pub(crate) static BOLD_ITALIC_FONT: &[u8] = include_bytes!("../../fonts/NotoSans-BoldItalic.ttf");
pub(crate) static SYMBOL_FONT: &[u8] = include_bytes!("../../fonts/DejaVuSans.ttf");
pub(crate) static CODE_FONT: &[u8] = include_bytes!("../../fonts/NotoSansMono-Regular.ttf");
pub(crate) static MATHS_FONT: &[u8] = include_bytes!("../../fonts/NotoSansMath.ttf");
pub(crate) static ARABIC_FONT: &[u8] = include_bytes!("../../fonts/WorksheetArabic-Regular.ttf");
pub(crate) static BOLD_ARABIC_FONT: &[u8] = include_bytes!("../../fonts/WorksheetArabic-Bold.ttf");

/// Whether it is a letter or a sign of the script that the Arabic fonts are for.
pub(crate) fn is_arabic(character: char) -> bool {
    matches!(character, '\u{600}'..='\u{6FF}')
}
