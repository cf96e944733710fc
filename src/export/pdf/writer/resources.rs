//! Fonts and pictures, each read once for the whole file.

use std::sync::Arc;

use krilla::Data;
use krilla::image::Image;
use krilla::text::{Font, Tag};

use crate::diagnostic::{Problem, Remedy};
use crate::document::{Picture, PictureFormat};
use crate::export::pdf::photo::is_cut_short;
use crate::export::pdf::text::Face;

#[derive(Default)]
pub(super) struct Resources {
    fonts: Vec<(Face, Option<Font>)>,
    pictures: Vec<(Picture, Option<Image>)>,
    pub(super) problems: Vec<Problem>,
}

impl Resources {
    pub(super) fn font(&mut self, face: &Face) -> Option<Font> {
        if let Some((_, font)) = self.fonts.iter().find(|(known, _)| known == face) {
            return font.clone();
        }
        let axes: Vec<_> = face.axes.iter().map(|(tag, at)| (Tag::new(tag), *at)).collect();
        let (bytes, _) = face.font.data.clone().into_raw_parts();
        let font = Font::new_variable(bytes.into(), face.font.index, &axes);
        if font.is_none() {
            self.problems.push(unusable_font());
        }
        self.fonts.push((face.clone(), font.clone()));
        font
    }

    pub(super) fn image(&mut self, picture: &Picture) -> Option<Image> {
        if let Some((_, image)) = self.pictures.iter().find(|known| known.0.bytes == picture.bytes)
        {
            return image.clone();
        }
        let read = match picture.format {
            PictureFormat::Png => Image::from_png,
            PictureFormat::Jpeg => Image::from_jpeg,
            PictureFormat::Gif => Image::from_gif,
            PictureFormat::Webp => Image::from_webp,
        };
        let image = read(Data::from(Arc::clone(&picture.bytes)), true).ok();
        let image = image
            .filter(|_| picture.format != PictureFormat::Jpeg || !is_cut_short(&picture.bytes));
        if image.is_none() {
            self.problems.push(unreadable_picture(&picture.file));
        }
        self.pictures.push((picture.clone(), image.clone()));
        image
    }

    pub(super) fn file_of(&self, image: &Image) -> &str {
        let known = self.pictures.iter().find(|known| known.1.as_ref() == Some(image));
        known.map_or("", |(picture, _)| &picture.file)
    }
}

pub(super) fn unreadable_picture(file: &str) -> Problem {
    Problem::new(format!("the picture {file} is damaged, and cannot be put in the PDF"))
        .hint("open it in a picture editor and save it again as PNG or JPEG")
}

pub(super) fn unusable_font() -> Problem {
    Problem::new("a font that this text needs is damaged, or of a kind that a PDF cannot hold")
        .hint("add another font")
        .remedy(Remedy::Font(None))
}
