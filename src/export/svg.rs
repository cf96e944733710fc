//! Drawings as SVG.

use super::xml::{Attributes, Tags};
use crate::document::drawing::{Colour, Drawing, Grey, Label, Outline, Point, Segment, Shape};
use crate::document::is_mostly_right_to_left;

/// White around a drawing that is a file of its own, in points.
const MARGIN: f32 = 6.0;
const TEXT: Attributes =
    &[("text-anchor", "middle"), ("font-family", "'Noto Sans',Arial,sans-serif")];

/// An element to put in a page, at the size that it was drawn.
pub(crate) fn svg(drawing: &Drawing, alt: &str) -> String {
    let view = [0.0, 0.0, drawing.width, drawing.height];
    shapes(begin(&[("role", "img"), ("aria-label", alt)], view, 1.0, TEXT), drawing)
}

/// A file of its own, on white so that it shows on a dark page. Whatever links to it describes it.
pub(crate) fn file(drawing: &Drawing, scale: f32) -> String {
    let view = [-MARGIN, -MARGIN, drawing.width + 2.0 * MARGIN, drawing.height + 2.0 * MARGIN];
    let mut tags = begin(&[], view, scale, TEXT);
    placed(&mut tags, "rect", view, &[("rx", "3"), ("fill", "#fff")]);
    shapes(tags, drawing)
        + "
"
}

/// A file of its own with no background, and a margin in points.
pub(super) fn bare(drawing: &Drawing, margin: f32) -> String {
    let view = [-margin, -margin, drawing.width + 2.0 * margin, drawing.height + 2.0 * margin];
    shapes(begin(&[], view, 1.0, TEXT), drawing)
}

/// A rectangle's left, top, width and height, in points.
pub(super) type Frame = [f32; 4];

/// Opens the `svg` element, with more attributes before and after its own.
pub(super) fn begin(before: Attributes, view: Frame, scale: f32, after: Attributes) -> Tags {
    let [width, height] = [view[2], view[3]].map(|length| number(length * scale) + "pt");
    let view = view.map(number).join(" ");
    let own: Attributes = &[
        ("width", &width),
        ("height", &height),
        ("viewBox", &view),
        ("stroke-linecap", "round"),
        ("stroke-linejoin", "round"),
    ];
    let mut tags = Tags::default();
    tags.open("svg", &[&[("xmlns", "http://www.w3.org/2000/svg")], before, own, after].concat());
    tags
}

/// An empty element that fills a rectangle.
pub(super) fn placed(tags: &mut Tags, name: &str, frame: Frame, more: Attributes) {
    let [x, y, width, height] = frame.map(number);
    let place: Attributes = &[("x", &x), ("y", &y), ("width", &width), ("height", &height)];
    tags.empty(name, &[place, more].concat());
}

fn shapes(mut tags: Tags, drawing: &Drawing) -> String {
    for shape in &drawing.shapes {
        match shape {
            Shape::Outline(shape) => outline(&mut tags, shape),
            Shape::Label(shape) => label(&mut tags, shape),
        }
    }
    tags.close("svg");
    tags.finish()
}

pub(super) fn outline(tags: &mut Tags, outline: &Outline) {
    let pair = |point: &Point| format!("{} {}", number(point.x), number(point.y));
    let path = String::from_iter(outline.path.iter().map(|segment| match segment {
        Segment::Start(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Curve(a, b, to) => format!("C{} {} {}", pair(a), pair(b), pair(to)),
        Segment::Close => "Z".to_owned(),
    }));
    let attributes = [
        ("d", Some(path)),
        ("fill", fill(outline.fill)),
        ("stroke", outline.stroke.map(|stroke| colour(stroke.ink.into()))),
        ("stroke-width", outline.stroke.map(|stroke| number(stroke.width))),
        ("stroke-dasharray", outline.stroke.and_then(|stroke| stroke.dash).map(number)),
    ];
    tags.empty("path", &given(&attributes));
}

fn label(tags: &mut Tags, label: &Label) {
    let attributes = [
        ("x", Some(number(label.at.x))),
        ("y", Some(number(label.at.y))),
        ("font-size", Some(number(label.size))),
        ("font-weight", label.bold.then(|| "700".to_owned())),
        ("fill", fill(Some(label.ink))),
        ("direction", is_mostly_right_to_left(&label.text).then(|| "rtl".to_owned())),
    ];
    tags.open("text", &given(&attributes));
    tags.text(&label.text);
    tags.close("text");
}

/// The attributes that have a value.
pub(super) fn given<'a>(attributes: &'a [(&'a str, Option<String>)]) -> Vec<(&'a str, &'a str)> {
    attributes.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?))).collect()
}

pub(super) fn fill(ink: Option<impl Into<Colour>>) -> Option<String> {
    match ink.map(Into::into) {
        // SVG's default.
        Some(ink) if ink == Grey::BLACK.into() => None,
        Some(ink) => Some(colour(ink)),
        None => Some("none".to_owned()),
    }
}

fn colour(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// To two places, with no trailing zeros.
pub(super) fn number(value: f32) -> String {
    let hundredths = (value * 100.0).round() as i64;
    let sign = if hundredths < 0 { "-" } else { "" };
    match (hundredths.abs() / 100, hundredths.abs() % 100) {
        (whole, 0) => format!("{sign}{whole}"),
        (whole, part) if part % 10 == 0 => format!("{sign}{whole}.{}", part / 10),
        (whole, part) => format!("{sign}{whole}.{part:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::drawing::Stroke;

    #[test]
    fn numbers_are_short() {
        let numbers = [12.0, 0.5, -1.054, -0.001, 9.999].map(number);
        assert_eq!(numbers, ["12", "0.5", "-1.05", "0", "10"]);
    }

    #[test]
    fn a_page_gets_the_description_and_a_file_gets_a_background() {
        let line = Outline::through(&[Point { x: 0.0, y: 1.5 }, Point { x: 8.0, y: 1.5 }])
            .stroked(Stroke { dash: Some(4.0), ..Stroke::black(0.9) });
        let drawing = Drawing { width: 8.0, height: 3.0, shapes: vec![Shape::Outline(line)] };
        let path = r##"<path d="M0 1.5L8 1.5" fill="none" stroke="#000000" stroke-width="0.9" stroke-dasharray="4"/>"##;
        let (inline, file) = (svg(&drawing, "\"<a>"), file(&drawing, 2.0));
        assert!(inline.contains(path) && file.contains(path));
        assert!(inline.contains(r#"aria-label="&quot;&lt;a&gt;""#));
        assert!(file.contains(r#"width="40pt""#) && file.contains(r##"fill="#fff""##));
    }
}
