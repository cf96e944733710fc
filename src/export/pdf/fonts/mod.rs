//! The fonts to draw from: those built in, the teacher's, the built-in Arabic, and the system's.

mod system;

use std::fmt;
use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions, FontInfoOverride};
use parley::FontData;
use skrifa::{FontRef, MetadataProvider};

use crate::diagnostic::{Error, Problem, Result};
use crate::document::fonts::{
    ARABIC_FONT, BOLD_ARABIC_FONT, BOLD_FONT, BOLD_ITALIC_FONT, CODE_FONT, ITALIC_FONT, MATHS_FONT,
    REGULAR_FONT, SYMBOL_FONT,
};
use crate::document::typeface::{self, Typeface};
use crate::host::File;
use system::SystemFonts;

/// Fonts that are styles of one another.
#[derive(Clone, Debug)]
pub(super) struct Family {
    /// What the shaper knows it by.
    pub(super) name: String,
    pub(super) faces: Vec<FontData>,
}

impl Family {
    fn built_in(name: &str, files: &[&'static [u8]]) -> Self {
        let faces = files.iter().map(|&bytes| FontData::new(Blob::new(Arc::new(bytes)), 0));
        Self { name: name.to_owned(), faces: faces.collect() }
    }

    pub(super) fn of(typeface: &Typeface) -> Self {
        let faces =
            typeface.faces.iter().map(|face| FontData::new(Blob::new(face.bytes.clone()), 0));
        Self { name: "body".to_owned(), faces: faces.collect() }
    }

    /// A character's glyph in the first of the fonts.
    pub(super) fn glyph(&self, character: char) -> Option<u32> {
        let glyph = read(self.faces.first()?)?.charmap().map(character)?;
        Some(glyph.to_u32()).filter(|&glyph| glyph != 0)
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.glyph(character).is_some()
    }

    pub(super) fn add_to(&self, collection: &mut Collection) {
        if collection.family_id(&self.name).is_some() {
            return;
        }
        for face in &self.faces {
            let name = FontInfoOverride { family_name: Some(&self.name), ..Default::default() };
            collection.register_fonts(face.data.clone(), (!shares_file(face)).then_some(name));
        }
    }
}

/// Every font that a PDF may use: those built in, then any that are given, and then, with the
/// `system-fonts` feature, the computer's.
#[derive(Clone)]
pub struct Fonts {
    pub(super) code: Family,
    /// For the signs in a formula that the text's own font lacks.
    pub(super) maths: Family,
    /// In order of preference.
    pub(super) text: Vec<Family>,
    /// After those that are given, which may have an Arabic that the teacher prefers.
    arabic: Arc<Family>,
    system: Option<Arc<SystemFonts>>,
}

impl Default for Fonts {
    fn default() -> Self {
        Self { system: cfg!(feature = "system-fonts").then(Arc::default), ..Self::built_in() }
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.text.iter().map(|family| &family.name)).finish()
    }
}

impl Fonts {
    pub(super) fn built_in() -> Self {
        Self {
            code: Family::built_in("code", &[CODE_FONT]),
            maths: Family::built_in("maths", &[MATHS_FONT]),
            text: vec![
                Family::built_in("text", &[REGULAR_FONT, BOLD_FONT, ITALIC_FONT, BOLD_ITALIC_FONT]),
                Family::built_in("symbols", &[SYMBOL_FONT]),
            ],
            arabic: Family::built_in("arabic", &[ARABIC_FONT, BOLD_ARABIC_FONT]).into(),
            system: None,
        }
    }

    /// With these TrueType or OpenType files, for characters that the built-in fonts lack.
    ///
    /// # Errors
    ///
    /// Each file that is not a font, or whose licence forbids putting it in a PDF.
    pub fn new(files: &[File]) -> Result<Self> {
        let (mut fonts, mut problems) = (Self::default(), Vec::new());
        for File { name: file, bytes, .. } in files {
            let face = FontData::new(Blob::from(bytes.clone()), 0);
            match checked_name(file, &face) {
                Ok(name) => match fonts.text.iter_mut().find(|family| family.name == name) {
                    Some(family) => family.faces.push(face),
                    None => fonts.text.push(Family { name, faces: vec![face] }),
                },
                Err(problem) => problems.push(problem),
            }
        }
        Error::check(problems).map(|()| fonts)
    }

    #[cfg(test)]
    pub(super) fn without_system(files: &[File]) -> Result<Self> {
        Ok(Self { system: None, ..Self::new(files)? })
    }

    /// For a character that the fonts for text lack.
    pub(super) fn fallback(&self, character: char) -> Option<Arc<Family>> {
        if self.arabic.has(character) {
            return Some(Arc::clone(&self.arabic));
        }
        self.system.as_ref()?.family_with(character)
    }
}

pub(super) fn empty_collection() -> Collection {
    Collection::new(CollectionOptions { shared: false, system_fonts: false })
}

fn read(face: &FontData) -> Option<FontRef<'_>> {
    FontRef::from_index(face.data.data(), face.index).ok()
}

/// The family name of a teacher's font, if the font can be used.
fn checked_name(file: &str, face: &FontData) -> Result<String, Problem> {
    typeface::checked(file, face.data.data(), face.index)?;
    family_name("given", face).ok_or_else(|| typeface::unreadable(file))
}

/// Whether the font is one of several in its file.
fn shares_file(face: &FontData) -> bool {
    face.data.data().starts_with(b"ttcf")
}

/// The font's name plus its origin, so that another font of the same name is never used for it.
/// Fonts that share a file keep their names, which alone tell them apart.
fn family_name(origin: &str, face: &FontData) -> Option<String> {
    let name = typeface::family_name(&read(face)?)?;
    Some(if shares_file(face) { name } else { format!("{origin} {name}") })
}
