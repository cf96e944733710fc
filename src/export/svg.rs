//! Drawings as SVG.

use crate::document::drawing::{Drawing, Grey, Label, Outline, Point, Segment, Shape};

/// White around a drawing that is a file of its own, in points.
const MARGIN: f32 = 6.0;

/// An element to put in a page, at the size that it was drawn.
pub(crate) fn svg(drawing: &Drawing, alt: &str) -> String {
    let (width, height) = (number(drawing.width), number(drawing.height));
    let alt = super::html::escape(alt);
    let attributes = format!(
        r#"role="img" aria-label="{alt}" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}""#
    );
    element(&attributes, "", drawing)
}

/// A file of its own, on white so that it shows on a dark page. Whatever links to it describes it.
pub(crate) fn file(drawing: &Drawing, scale: f32) -> String {
    let (width, height) = (drawing.width + 2.0 * MARGIN, drawing.height + 2.0 * MARGIN);
    let [shown_width, shown_height, width, height] =
        [width * scale, height * scale, width, height].map(number);
    let attributes = format!(
        r#"width="{shown_width}pt" height="{shown_height}pt" viewBox="-{MARGIN} -{MARGIN} {width} {height}""#
    );
    let background = format!(
        r##"<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" rx="3" fill="#fff"/>"##
    );
    element(&attributes, &background, drawing) + "\n"
}

fn element(attributes: &str, background: &str, drawing: &Drawing) -> String {
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {attributes} stroke-linecap=\"round\" \
         stroke-linejoin=\"round\" text-anchor=\"middle\" font-family=\"'Noto \
         Sans',Arial,sans-serif\">{background}"
    );
    svg.extend(drawing.shapes.iter().map(|shape| match shape {
        Shape::Outline(shape) => outline(shape),
        Shape::Label(shape) => label(shape),
    }));
    svg + "</svg>"
}

pub(super) fn outline(outline: &Outline) -> String {
    let pair = |point: &Point| format!("{} {}", number(point.x), number(point.y));
    let mut path = String::from(r#"<path d=""#);
    path.extend(outline.path.iter().map(|segment| match segment {
        Segment::Start(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Curve(a, b, to) => format!("C{} {} {}", pair(a), pair(b), pair(to)),
        Segment::Close => "Z".to_owned(),
    }));
    path.push('"');
    path += &fill(outline.fill);
    if let Some(stroke) = outline.stroke {
        path +=
            &format!(r#" stroke="{}" stroke-width="{}""#, colour(stroke.ink), number(stroke.width));
        path.extend(stroke.dash.map(|dash| format!(r#" stroke-dasharray="{}""#, number(dash))));
    }
    path + "/>"
}

fn label(label: &Label) -> String {
    let [x, y, size] = [label.at.x, label.at.y, label.size].map(number);
    let weight = if label.bold { r#" font-weight="700""# } else { "" };
    let (fill, text) = (fill(Some(label.ink)), super::html::escape(&label.text));
    format!(r#"<text x="{x}" y="{y}" font-size="{size}"{weight}{fill}>{text}</text>"#)
}

pub(super) fn fill(grey: Option<Grey>) -> String {
    match grey {
        // SVG's default.
        Some(Grey::BLACK) => String::new(),
        Some(grey) => format!(r#" fill="{}""#, colour(grey)),
        None => r#" fill="none""#.to_owned(),
    }
}

fn colour(Grey(level): Grey) -> String {
    format!("#{level:02x}{level:02x}{level:02x}")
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
