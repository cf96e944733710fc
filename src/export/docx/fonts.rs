//! The fonts that the file carries, so that it looks the same on a computer that lacks them.

use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use super::package::{Package, PartKind};
use super::relationships::Relationships;
use super::ruler::Ruler;
use crate::document::fonts::{
    ARABIC_FONT, BOLD_ARABIC_FONT, BOLD_FONT, BOLD_ITALIC_FONT, CODE_FONT, ITALIC_FONT,
    REGULAR_FONT,
};
use crate::document::typeface::{Face, Typeface, family_name};
use crate::export::xml::Tags;

const TEXT_FAMILY: &str = "Noto Sans";
const ARABIC_FAMILY: &str = "Worksheet Arabic";
pub(super) const CODE_FAMILY: &str = "Noto Sans Mono";
/// The format has each font's first bytes scrambled with a key. Any will do.
const KEY: u128 = 0x5D1C_7A42_9B30_4E86_A1F7_2C64_08D9_B3E5;

/// A family's faces, in the order that Word lists them.
const SLOTS: [&str; 4] = ["w:embedRegular", "w:embedBold", "w:embedItalic", "w:embedBoldItalic"];

pub(super) struct FontTable {
    /// The teacher's own font, and its name.
    own: Option<(Typeface, String)>,
    /// Whether the text has regular italics, and bold ones.
    pub(super) has_italics: [bool; 2],
    pub(super) has_code: bool,
    pub(super) has_arabic: bool,
}

/// Word takes only TrueType outlines, and locks a file whose font may be printed but not edited in.
fn may_be_carried(bytes: &[u8]) -> bool {
    const PRINT_ONLY: u16 = 4;
    FontRef::new(bytes).is_ok_and(|font| {
        font.glyf().is_ok() && font.os2().is_ok_and(|table| table.fs_type() & 0xF != PRINT_ONLY)
    })
}

impl FontTable {
    pub(super) fn new(typeface: Option<&Typeface>) -> Self {
        let named = |typeface: &Typeface| {
            Some((typeface.clone(), family_name(&FontRef::new(&typeface.faces[0].bytes).ok()?)?))
        };
        Self {
            own: typeface.and_then(named),
            has_italics: [false; 2],
            has_code: false,
            has_arabic: false,
        }
    }

    pub(super) fn family(&self) -> &str {
        self.own.as_ref().map_or(TEXT_FAMILY, |(_, name)| name)
    }

    fn needs_arabic(&self) -> bool {
        let own = self.faces()[0].and_then(|face| FontRef::new(face).ok());
        self.has_arabic && own.is_none_or(|font| font.charmap().map('ع').is_none())
    }

    pub(super) fn family_for_arabic(&self) -> &str {
        if self.needs_arabic() { ARABIC_FAMILY } else { self.family() }
    }

    /// One for each of the slots.
    fn faces(&self) -> [Option<&[u8]>; 4] {
        let Some((typeface, _)) = &self.own else {
            return [REGULAR_FONT, BOLD_FONT, ITALIC_FONT, BOLD_ITALIC_FONT].map(Some);
        };
        let (mut faces, slot) = ([None; 4], |face: &Face| {
            usize::from(face.is_italic) * 2 + usize::from(face.weights[0] >= 600)
        });
        typeface.faces[1..].iter().for_each(|face| faces[slot(face)] = Some(&face.bytes[..]));
        faces[0] = Some(&typeface.faces[0].bytes[..]);
        faces
    }

    pub(super) fn ruler(&self) -> Ruler {
        let [regular, bold, ..] = self.faces();
        Ruler::new(regular.unwrap_or(REGULAR_FONT), bold)
    }

    /// Adds the faces that are in use, and gives the part that lists them.
    pub(super) fn write(&self, package: &mut Package) -> Vec<u8> {
        let mut text = self.faces();
        text[2..]
            .iter_mut()
            .zip(self.has_italics)
            .for_each(|(face, is_used)| *face = face.filter(|_| is_used));
        let code = [self.has_code.then_some(CODE_FONT)];
        let families = [
            (self.family(), "Arial", "swiss", &text[..]),
            (CODE_FAMILY, "Courier New", "modern", &code),
        ];
        let arabic = [ARABIC_FONT, BOLD_ARABIC_FONT].map(Some);
        let arabic = self.needs_arabic().then_some((ARABIC_FAMILY, "Arial", "swiss", &arabic[..]));
        let (mut tags, mut relationships) = (Tags::part("w:fonts"), Relationships::default());
        let hex = format!("{KEY:032X}");
        let key =
            format!("{{{}}}", [0..8, 8..12, 12..16, 16..20, 20..32].map(|it| &hex[it]).join("-"));
        for (family, (name, stand_in, class, faces)) in
            (1..).zip(families.into_iter().chain(arabic))
        {
            tags.open("w:font", &[("w:name", name)]);
            tags.value("w:altName", stand_in);
            tags.value("w:family", class);
            for (number, (slot, face)) in (1..).zip(SLOTS.into_iter().zip(faces)) {
                let Some(face) = face.filter(|face| may_be_carried(face)) else { continue };
                let path = format!("fonts/font{family}{number}.odttf");
                package.file(&path, &scrambled(face));
                tags.empty(
                    slot,
                    &[("r:id", &relationships.file("font", path)), ("w:fontKey", &key)],
                );
            }
            tags.close("w:font");
        }
        tags.close("w:fonts");
        package.relationships(PartKind::Fonts, &relationships);
        tags.into_bytes()
    }
}

fn scrambled(font: &[u8]) -> Vec<u8> {
    let mut bytes = font.to_vec();
    bytes.iter_mut().zip(KEY.to_le_bytes().repeat(2)).for_each(|(byte, key)| *byte ^= key);
    bytes
}
