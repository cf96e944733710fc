//! Drawings as PNG, for systems that strip SVG.

use png::Compression;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform,
};

use super::pdf;
use crate::document::drawing::{Colour, Drawing, Label, Outline, Segment, Shape};
use crate::document::fonts::{BOLD_ARABIC_FONT, BOLD_FONT, REGULAR_FONT};
use crate::document::is_right_to_left;

/// White around the drawing, in points.
const MARGIN: f32 = 4.0;
/// A quarter larger than on paper, as a screen's text is.
const SHOWN_PIXELS_PER_POINT: f32 = 5.0 / 3.0;
/// Twice the pixels that are shown keep it sharp on a fine screen.
const DENSITY: u32 = 2;
/// Glyphs are gathered at the size in which the built-in fonts are drawn, so that no point is rounded.
const EM: f32 = 1000.0;
const SOUND: &str = "the built-in fonts are sound";
const IN_MEMORY: &str = "the pixels are written to memory";

pub(crate) struct Png {
    pub(crate) bytes: Vec<u8>,
    /// In a web page's pixels.
    pub(crate) shown_width: u32,
}

/// On white, so that it shows on a dark page.
pub(crate) fn png(drawing: &Drawing) -> Png {
    let pixels = |points: f32| ((points + 2.0 * MARGIN) * SHOWN_PIXELS_PER_POINT).ceil() as u32;
    let shown = (pixels(drawing.width), pixels(drawing.height));
    let (size, scale) =
        ((shown.0 * DENSITY, shown.1 * DENSITY), SHOWN_PIXELS_PER_POINT * DENSITY as f32);
    let pixmap =
        draw(drawing, size, Transform::from_scale(scale, scale).pre_translate(MARGIN, MARGIN));
    Png { bytes: encode(&pixmap, Compression::Balanced).expect(IN_MEMORY), shown_width: shown.0 }
}

/// On white, with a margin in points, and compressed for speed.
pub(super) fn quick(drawing: &Drawing, margin: f32, pixels_per_point: f32) -> Vec<u8> {
    let points = [drawing.width, drawing.height].map(|length| length + 2.0 * margin);
    let [across, down] = points.map(|length| (length * pixels_per_point).ceil());
    let transform = Transform::from_scale(across / points[0], down / points[1]);
    let pixmap =
        draw(drawing, (across as u32, down as u32), transform.pre_translate(margin, margin));
    encode(&pixmap, Compression::Fast).expect(IN_MEMORY)
}

fn draw(drawing: &Drawing, (across, down): (u32, u32), transform: Transform) -> Pixmap {
    let mut pixmap = Pixmap::new(across, down).expect("the margin gives it a size");
    pixmap.fill(Color::WHITE);
    for shape in &drawing.shapes {
        match shape {
            Shape::Outline(shape) => outline(&mut pixmap, shape, transform),
            Shape::Label(shape) => label(&mut pixmap, shape, transform),
        }
    }
    pixmap
}

/// A label's first character that [`png()`] would leave out.
pub(crate) fn undrawable(label: &str) -> Option<char> {
    let fonts = [BOLD_FONT, BOLD_ARABIC_FONT].map(|font| FontRef::new(font).expect(SOUND));
    label.chars().find(|&character| fonts.iter().all(|it| it.charmap().map(character).is_none()))
}

fn encode(pixmap: &Pixmap, compression: Compression) -> Result<Vec<u8>, png::EncodingError> {
    let colours = pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    let greys = colours.clone().map(|colour| Some(Colour(colour).as_grey()?.0)).collect();
    let (kind, samples): (_, Vec<u8>) = match greys {
        Some(greys) => (png::ColorType::Grayscale, greys),
        None => (png::ColorType::Rgb, colours.flatten().collect()),
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(kind);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(bytes)
}

fn paint(ink: impl Into<Colour>) -> Paint<'static> {
    let (Colour([red, green, blue]), mut paint) = (ink.into(), Paint::default());
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn outline(pixmap: &mut Pixmap, outline: &Outline, transform: Transform) {
    let mut path = PathBuilder::new();
    for segment in &outline.path {
        match segment {
            Segment::Start(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => path.close(),
        }
    }
    let Some(path) = path.finish() else { return };
    if let Some(fill) = outline.fill {
        pixmap.fill_path(&path, &paint(fill), FillRule::Winding, transform, None);
    }
    if let Some(stroke) = outline.stroke {
        let style = tiny_skia::Stroke {
            width: stroke.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: stroke.dash.and_then(|dash| StrokeDash::new(vec![dash; 2], 0.0)),
            ..Default::default()
        };
        pixmap.stroke_path(&path, &paint(stroke.ink), &style, transform, None);
    }
}

/// Gathers glyphs side by side. As in a font, y runs upwards.
#[derive(Default)]
struct Pen {
    path: PathBuilder,
    advance: f32,
    rise: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.advance + x, self.rise + y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.advance + x, self.rise + y);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.path.quad_to(self.advance + ax, self.rise + ay, self.advance + x, self.rise + y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.cubic_to(
            self.advance + ax,
            self.rise + ay,
            self.advance + bx,
            self.rise + by,
            self.advance + x,
            self.rise + y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}

impl Pen {
    fn glyph(&mut self, font: &FontRef, id: GlyphId) {
        if let Some(glyph) = font.outline_glyphs().get(id) {
            glyph.draw((Size::new(EM), LocationRef::default()), self).expect(SOUND);
        }
    }

    fn spell(&mut self, label: &Label) {
        let font = FontRef::new(if label.bold { BOLD_FONT } else { REGULAR_FONT }).expect(SOUND);
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        for id in label.text.chars().filter_map(|character| font.charmap().map(character)) {
            self.glyph(&font, id);
            self.advance += metrics.advance_width(id).unwrap_or_default();
        }
    }

    /// For letters that join up and change places.
    fn shape(&mut self, label: &Label) {
        let shaped = pdf::shape(&label.text, EM, label.bold);
        for (font, id, at) in shaped.glyphs {
            (self.advance, self.rise) = (at.x, at.y);
            self.glyph(&FontRef::new(font.data.data()).expect(SOUND), GlyphId::new(id));
        }
        self.advance = shaped.width;
    }
}

fn label(pixmap: &mut Pixmap, label: &Label, transform: Transform) {
    let mut pen = Pen::default();
    if label.text.contains(is_right_to_left) {
        pen.shape(label)
    } else {
        pen.spell(label)
    }
    let Some(path) = pen.path.finish() else { return };
    let scale = label.size / EM;
    let left = label.at.x - scale * pen.advance / 2.0;
    let transform = transform.pre_translate(left, label.at.y).pre_scale(scale, -scale);
    pixmap.fill_path(&path, &paint(label.ink), FillRule::Winding, transform, None);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::drawing::{Grey, Point};

    /// The first and last columns that have any ink, and the width.
    fn inked(shape: Shape) -> (usize, usize, usize) {
        let png = png(&Drawing { width: 40.0, height: 22.0, shapes: vec![shape] });
        let mut reader = png::Decoder::new(std::io::Cursor::new(png.bytes)).read_info().unwrap();
        let mut greys = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut greys).unwrap().width as usize;
        let columns = || (0..greys.len()).filter(|&at| greys[at] < 128).map(|at| at % width);
        (columns().min().unwrap(), columns().max().unwrap(), width)
    }

    #[test]
    fn a_shape_is_drawn_where_it_stands() {
        let square = Outline::rounded_box(Point { x: 2.0, y: 2.0 }, 12.0, 12.0, 1.0);
        let (first, last, _) = inked(Shape::Outline(square.filled(Grey::BLACK)));
        assert_eq!((first, last), (20, 59));
    }

    #[test]
    fn a_label_is_centred_on_its_point() {
        let at = Point { x: 20.0, y: 16.0 };
        let label = Label { text: "88".into(), at, size: 12.0, bold: true, ink: Grey::BLACK };
        let (first, last, width) = inked(Shape::Label(label));
        assert!((38..48).contains(&(last - first)), "{first} to {last}");
        assert!((first + last).abs_diff(width) <= 3, "{first} to {last} of {width}");
    }

    #[test]
    fn arabic_letters_are_joined() {
        let width = |text: &str| {
            let label = Label::centred(text, Point { x: 20.0, y: 11.0 }, 12.0);
            let (first, last, width) = inked(Shape::Label(label));
            assert!((first + last).abs_diff(width) <= 4, "{first} to {last} of {width}");
            last - first
        };
        // Alone, this letter has a long bowl, which it loses before another.
        assert!(width("ببب") < width("ب") * 2);
        assert_eq!(undrawable("عدد ب 甲"), Some('甲'));
    }
}
