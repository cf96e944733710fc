//! Drawing one page's items as SVG.

use std::collections::HashSet;

use skrifa::instance::Size;
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::SvgPen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::Region;
use crate::document::drawing::{Grey, Shape};
use crate::export::pdf::item::{Content, PageItem};
use crate::export::pdf::text::{Face, Run};
use crate::export::svg::{begin, fill, given, number, outline, placed};
use crate::export::xml::Tags;

pub(super) fn svg<'a>(items: impl Iterator<Item = &'a PageItem>, view: Region) -> String {
    let mut painter = SvgPainter::default();
    items.for_each(|item| painter.item(item));
    let SvgPainter { glyphs, body, .. } = painter;
    let view = [view.left, view.top, view.width, view.height];
    let mut tags = begin(&[], view, 1.0, &[]);
    tags.open("defs", &[]);
    tags.append(glyphs);
    tags.close("defs");
    placed(&mut tags, "rect", view, &[("fill", "#fff")]);
    tags.append(body);
    tags.close("svg");
    tags.finish()
}

#[derive(Default)]
struct SvgPainter<'a> {
    faces: Vec<&'a Face>,
    /// The glyphs whose outlines are in `glyphs`, by face and number.
    defined: HashSet<(usize, u32)>,
    glyphs: Tags,
    body: Tags,
}

impl<'a> SvgPainter<'a> {
    fn item(&mut self, item: &'a PageItem) {
        match &item.content {
            Content::Text(line, ink) => {
                for run in &line.runs {
                    let baseline = item.top + line.ascent - run.look.rise;
                    self.run(run, item.left + run.left, baseline, *ink);
                    for rule in item.rules_through(run, baseline) {
                        outline(&mut self.body, &rule);
                    }
                }
            }
            Content::Rule(stroke) => outline(&mut self.body, &item.rule(*stroke)),
            Content::Box { radius, ink } => outline(&mut self.body, &ink.outline(item, *radius)),
            Content::Drawing(drawing, labels) => {
                let (scale, mut labels) = (item.width / drawing.width, labels.iter());
                let [left, top] = [item.left, item.top].map(number);
                let transform = format!("translate({left} {top}) scale({scale})");
                self.body.open("g", &[("transform", &transform)]);
                for shape in &drawing.shapes {
                    match shape {
                        Shape::Outline(shape) => outline(&mut self.body, shape),
                        Shape::Label(label) => {
                            let Some(Some(line)) = labels.next() else { continue };
                            for run in &line.runs {
                                let left = label.at.x - line.width / 2.0 + run.left;
                                self.run(run, left, label.at.y, label.ink);
                            }
                        }
                    }
                }
                self.body.close("g");
            }
            Content::Picture(picture) => {
                let frame = [item.left, item.top, item.width, item.height];
                let address = picture.print.data_address();
                let more = [("preserveAspectRatio", "none"), ("href", &*address)];
                placed(&mut self.body, "image", frame, &more);
            }
            Content::Nothing => {}
        }
    }

    /// Glyphs are placed in their font's own units, in which y runs up the page.
    fn run(&mut self, run: &'a Run, left: f32, baseline: f32, ink: Grey) {
        let Face { font, axes } = &run.face;
        let Ok(font) = FontRef::from_index(font.data.data(), font.index) else { return };
        let Ok(em) = font.head().map(|head| f32::from(head.units_per_em())) else { return };
        let face = self.faces.iter().position(|known| **known == run.face).unwrap_or_else(|| {
            self.faces.push(&run.face);
            self.faces.len() - 1
        });
        let (scale, [left, baseline]) = (run.look.size / em, [left, baseline].map(number));
        let transform = format!("matrix({scale} 0 0 -{scale} {left} {baseline})");
        self.body.open("g", &given(&[("transform", Some(transform)), ("fill", fill(Some(ink)))]));
        let mut along = 0.0;
        for glyph in &run.glyphs {
            let (id, link) = (glyph.id, format!("#g{face}-{}", glyph.id));
            if self.defined.insert((face, id)) {
                let path = glyph_path(&font, axes, id).unwrap_or_default();
                self.glyphs.empty("path", &[("id", &link[1..]), ("d", &path)]);
            }
            let [x, y] = [along + glyph.right, glyph.up].map(|ems| number((ems * em).round()));
            self.body.empty("use", &[("href", &link), ("x", &x), ("y", &y)]);
            along += glyph.advance;
        }
        self.body.close("g");
    }
}

fn glyph_path(font: &FontRef, axes: &[([u8; 4], f32)], id: u32) -> Option<String> {
    let location = font.axes().location(axes.iter().map(|(tag, at)| (Tag::new(tag), *at)));
    let (glyph, mut pen) = (font.outline_glyphs().get(GlyphId::new(id))?, SvgPen::new());
    glyph.draw(DrawSettings::unhinted(Size::unscaled(), &location), &mut pen).ok()?;
    Some(pen.to_string())
}
