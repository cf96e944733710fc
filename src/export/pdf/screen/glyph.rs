//! A glyph's outline as SVG path data that can start anywhere.

use std::fmt::Write;

use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

/// In the font's own units, from the glyph's origin.
pub(super) fn relative_path(font: &FontRef, axes: &[([u8; 4], f32)], id: u32) -> Option<String> {
    let location = font.axes().location(axes.iter().map(|(tag, at)| (Tag::new(tag), *at)));
    let (glyph, mut pen) = (font.outline_glyphs().get(GlyphId::new(id))?, RelativePen::default());
    glyph.draw(DrawSettings::unhinted(Size::unscaled(), &location), &mut pen).ok()?;
    Some(pen.path)
}

/// Points are rounded before they are subtracted, so that errors do not add up.
#[derive(Default)]
struct RelativePen {
    path: String,
    at: [i32; 2],
    contour_start: [i32; 2],
}

impl RelativePen {
    fn draw(&mut self, command: char, points: &[[f32; 2]]) {
        let ([from_x, from_y], mut joint) = (self.at, command);
        for point in points {
            self.at = point.map(|units| units.round() as i32);
            let _ = write!(self.path, "{joint}{} {}", self.at[0] - from_x, self.at[1] - from_y);
            joint = ' ';
        }
    }
}

impl OutlinePen for RelativePen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.draw('m', &[[x, y]]);
        self.contour_start = self.at;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw('l', &[[x, y]]);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.draw('q', &[[cx, cy], [x, y]]);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.draw('c', &[[ax, ay], [bx, by], [x, y]]);
    }

    fn close(&mut self) {
        self.path.push('z');
        self.at = self.contour_start;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_command_counts_from_the_end_of_the_last() {
        let mut pen = RelativePen::default();
        pen.move_to(10.0, 10.0);
        pen.quad_to(20.4, 10.0, 20.4, 30.0);
        pen.line_to(30.8, 30.0);
        pen.close();
        pen.move_to(15.0, 5.0);
        assert_eq!(pen.path, "m10 10q10 0 10 20l11 0zm5 -5");
    }
}
