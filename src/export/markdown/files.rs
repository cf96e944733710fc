//! The figures and pictures beside a Markdown file. They are numbered as they appear, so that a
//! name gives nothing away.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use sha2::{Digest, Sha256};

use crate::document::drawing::Drawing;
use crate::document::{Bitmap, Picture};
use crate::export::svg;

const UNSAFE_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'/');

pub(super) struct FigureFiles<'a> {
    folder: &'a str,
    /// Each figure's number, by a digest of its contents.
    figures: HashMap<[u8; 32], usize>,
    /// Each picture's number, by its contents.
    pictures: BTreeMap<Arc<Vec<u8>>, usize>,
    /// Those that have not been taken yet, with their paths.
    waiting: Vec<(String, Vec<u8>)>,
}

impl<'a> FigureFiles<'a> {
    pub(super) fn new(folder: &'a str) -> Self {
        Self { folder, figures: HashMap::new(), pictures: BTreeMap::new(), waiting: Vec::new() }
    }

    /// The address to link to.
    pub(super) fn figure(&mut self, drawing: &Drawing, scale: f32) -> String {
        let (contents, next) = (svg::file(drawing, scale), self.figures.len() + 1);
        let number = *self.figures.entry(Sha256::digest(&contents).into()).or_insert(next);
        self.link(&format!("figure-{number}.svg"), (number == next).then(|| contents.into()))
    }

    pub(super) fn picture(&mut self, picture: &Picture) -> String {
        let Bitmap { bytes, format, .. } = &*picture.print;
        let next = self.pictures.len() + 1;
        let number = *self.pictures.entry(Arc::clone(bytes)).or_insert(next);
        let name = format!("picture-{number}.{}", format.extension());
        self.link(&name, (number == next).then(|| bytes.to_vec()))
    }

    fn link(&mut self, name: &str, new: Option<Vec<u8>>) -> String {
        let path = format!("{}/{name}", self.folder);
        self.waiting.extend(new.map(|contents| (path.clone(), contents)));
        percent_encoded(&path, UNSAFE_IN_PATH)
    }

    pub(super) fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The files that are new since the last were taken.
    pub(super) fn take(&mut self) -> Vec<(String, Vec<u8>)> {
        self.waiting.sort();
        std::mem::take(&mut self.waiting)
    }
}

/// Letters and digits of any alphabet stay as they are, so that the Markdown can be read raw.
pub(super) fn percent_encoded(text: &str, unsafe_signs: &'static AsciiSet) -> String {
    let encoded = |character: char| match character.to_string() {
        letter if character.is_alphanumeric() => letter,
        sign => utf8_percent_encode(&sign, unsafe_signs).to_string(),
    };
    text.chars().map(encoded).collect()
}
