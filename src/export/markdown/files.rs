//! The figures and pictures beside a Markdown file. They are numbered as they appear, so that a
//! name gives nothing away.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::document::drawing::Drawing;
use crate::document::{Bitmap, Picture};
use crate::export::svg;

const UNSAFE_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'/');

pub(super) struct FigureFiles<'a> {
    folder: &'a str,
    figures: Names,
    pictures: Names,
}

/// Each file's contents, and its name.
type Names = BTreeMap<Vec<u8>, String>;

impl<'a> FigureFiles<'a> {
    pub(super) fn new(folder: &'a str) -> Self {
        Self { folder, figures: Names::new(), pictures: Names::new() }
    }

    /// The address to link to.
    pub(super) fn figure(&mut self, drawing: &Drawing, scale: f32) -> String {
        let contents = svg::file(drawing, scale);
        address(self.folder, name(&mut self.figures, contents.as_bytes(), "figure", "svg"))
    }

    pub(super) fn picture(&mut self, picture: &Picture) -> String {
        let Bitmap { bytes, format, .. } = &*picture.print;
        address(self.folder, name(&mut self.pictures, bytes, "picture", format.extension()))
    }

    pub(super) fn finish(self) -> Vec<(String, Vec<u8>)> {
        let files = self.figures.into_iter().chain(self.pictures);
        let mut files: Vec<_> =
            files.map(|(contents, name)| (format!("{}/{name}", self.folder), contents)).collect();
        files.sort();
        files
    }
}

fn name<'a>(names: &'a mut Names, contents: &[u8], stem: &str, extension: &str) -> &'a str {
    if !names.contains_key(contents) {
        names.insert(contents.to_vec(), format!("{stem}-{}.{extension}", names.len() + 1));
    }
    &names[contents]
}

fn address(folder: &str, name: &str) -> String {
    percent_encoded(&format!("{folder}/{name}"), UNSAFE_IN_PATH)
}

/// Letters and digits of any alphabet stay as they are, so that the Markdown can be read raw.
pub(super) fn percent_encoded(text: &str, unsafe_signs: &'static AsciiSet) -> String {
    let encoded = |character: char| match character.to_string() {
        letter if character.is_alphanumeric() => letter,
        sign => utf8_percent_encode(&sign, unsafe_signs).to_string(),
    };
    text.chars().map(encoded).collect()
}
