//! Drawings and pictures, each stored once however often it is shown.

use std::collections::HashMap;
use std::sync::Arc;

use super::package::Package;
use super::relationships::Relationships;
use crate::diagnostic::{Outcome, Problem};
use crate::document::drawing::Drawing;
use crate::document::{Bitmap, is_right_to_left};
use crate::export::xml::Tags;
use crate::export::{png, svg};
use crate::host::threads;

/// Round a drawing, so that no line is clipped, in points.
pub(super) const MARGIN: f32 = 1.0;
/// Of a drawing's PNG, which Google Docs and older programs show and print: 200 an inch.
const PIXELS_PER_POINT: f32 = 200.0 / 72.0;
const SVG_EXTENSION: &str = "{96DAC541-7B7A-43D3-8B79-37D633B846F1}";

/// What to show.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Drawing(&'a Arc<Drawing>),
    Bitmap(&'a Arc<Bitmap>),
}

#[derive(Default)]
pub(super) struct Media {
    drawings: Vec<Arc<Drawing>>,
    by_svg: HashMap<String, usize>,
    bitmaps: Vec<Arc<Bitmap>>,
    /// How many have been shown. Each needs a number of its own.
    shown: usize,
    undrawable: Option<char>,
}

fn drawing_path(at: usize, extension: &str) -> String {
    format!("media/figure{}.{extension}", at + 1)
}

fn bitmap_path(at: usize, bitmap: &Bitmap) -> String {
    format!("media/picture{}.{}", at + 1, bitmap.format.extension())
}

/// Word cannot be relied on to join and order the letters of an SVG.
fn has_svg(drawing: &Drawing) -> bool {
    !drawing.labels().any(|label| label.text.contains(is_right_to_left))
}

impl Media {
    /// The paths of its pixels, and of its SVG if it has one.
    fn store(&mut self, source: Source) -> (String, Option<String>) {
        match source {
            Source::Drawing(drawing) => {
                let at = *self.by_svg.entry(svg::bare(drawing, MARGIN)).or_insert_with(|| {
                    let undrawable = || drawing.labels().find_map(|it| png::undrawable(&it.text));
                    self.undrawable = self.undrawable.or_else(undrawable);
                    self.drawings.push(Arc::clone(drawing));
                    self.drawings.len() - 1
                });
                (drawing_path(at, "png"), has_svg(drawing).then(|| drawing_path(at, "svg")))
            }
            Source::Bitmap(bitmap) => {
                let is_same = |known: &Arc<Bitmap>| Arc::ptr_eq(known, bitmap) || known == bitmap;
                let at = self.bitmaps.iter().position(is_same).unwrap_or_else(|| {
                    self.bitmaps.push(Arc::clone(bitmap));
                    self.bitmaps.len() - 1
                });
                (bitmap_path(at, bitmap), None)
            }
        }
    }

    /// A PNG is drawn with the built-in fonts alone.
    pub(super) fn check_labels(&self) -> Outcome<()> {
        let Some(character) = self.undrawable else { return Ok(()) };
        Err(Problem::new(format!("a Word file's pictures cannot show “{character}”")).hint(
            "in the labels of figures, use digits, or Latin, Greek, Cyrillic or Arabic letters",
        ))
    }

    /// A run that shows it in line with the text, at a size in points.
    pub(super) fn show(
        &mut self,
        source: Source,
        size: (f32, f32),
        alt: &str,
        relationships: &mut Relationships,
    ) -> Tags {
        self.shown += 1;
        let (pixels, outlines) = self.store(source);
        let (pixels, outlines) = (
            relationships.file("image", pixels),
            outlines.map(|it| relationships.file("image", it)),
        );
        let (id, name) = (self.shown.to_string(), format!("Picture {}", self.shown));
        let about = [("id", &*id), ("name", &name), ("descr", alt)];
        let [cx, cy] = [size.0, size.1].map(|it| ((it * 12_700.0) as u64).max(1).to_string());
        let extent = [("cx", &*cx), ("cy", &cy)];
        let picture = |tags: &mut Tags| {
            tags.within("pic:nvPicPr", &[], |tags| {
                tags.empty("pic:cNvPr", &about);
                tags.empty("pic:cNvPicPr", &[]);
            });
            tags.within("pic:blipFill", &[], |tags| {
                tags.within("a:blip", &[("r:embed", &pixels)], |tags| {
                    outlines.iter().for_each(|id| svg_extension(tags, id));
                });
                tags.within("a:stretch", &[], |tags| tags.empty("a:fillRect", &[]));
            });
            tags.within("pic:spPr", &[], |tags| {
                tags.within("a:xfrm", &[], |tags| {
                    tags.empty("a:off", &[("x", "0"), ("y", "0")]);
                    tags.empty("a:ext", &extent);
                });
                tags.within("a:prstGeom", &[("prst", "rect")], |tags| tags.empty("a:avLst", &[]));
            });
        };
        let mut tags = Tags::default();
        ["w:r", "w:drawing"].into_iter().for_each(|name| tags.open(name, &[]));
        let flush = ["distT", "distB", "distL", "distR"].map(|side| (side, "0"));
        tags.within("wp:inline", &flush, |tags| {
            tags.empty("wp:extent", &extent);
            tags.empty("wp:docPr", &about);
            tags.within("wp:cNvGraphicFramePr", &[], |tags| {
                tags.empty("a:graphicFrameLocks", &[("noChangeAspect", "1")]);
            });
            let kind = [("uri", "http://schemas.openxmlformats.org/drawingml/2006/picture")];
            tags.within("a:graphic", &[], |tags| {
                tags.within("a:graphicData", &kind, |tags| tags.within("pic:pic", &[], picture));
            });
        });
        ["w:drawing", "w:r"].into_iter().for_each(|name| tags.close(name));
        tags
    }

    pub(super) fn write(self, package: &mut Package) {
        let mut outlines = Vec::from_iter(self.by_svg);
        outlines.sort_by_key(|&(_, at)| at);
        let pixels = threads::map(&self.drawings, |it| png::quick(it, MARGIN, PIXELS_PER_POINT));
        for ((outlines, at), pixels) in outlines.into_iter().zip(pixels) {
            if has_svg(&self.drawings[at]) {
                package.file(&drawing_path(at, "svg"), outlines.as_bytes());
            }
            package.file(&drawing_path(at, "png"), &pixels);
        }
        for (at, bitmap) in self.bitmaps.iter().enumerate() {
            package.file(&bitmap_path(at, bitmap), &bitmap.bytes);
        }
    }
}

fn svg_extension(tags: &mut Tags, id: &str) {
    let namespace = "http://schemas.microsoft.com/office/drawing/2016/SVG/main";
    tags.within("a:extLst", &[], |tags| {
        tags.within("a:ext", &[("uri", SVG_EXTENSION)], |tags| {
            tags.empty("asvg:svgBlip", &[("xmlns:asvg", namespace), ("r:embed", id)]);
        });
    });
}
