//! How figures and pictures get into a page.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::escape;
use crate::document::{Figure, Picture};
use crate::export::svg::svg;

/// Gives the element, with its alt text, that shows each image.
pub(crate) trait Images {
    fn figure(&mut self, figure: &Figure) -> String;
    fn picture(&mut self, picture: &Picture) -> String;
}

/// Keeps every image inside the page.
#[derive(Default)]
pub(super) struct Embedded {
    /// Each picture so far, and how often it has appeared.
    seen: Vec<(Arc<Vec<u8>>, usize)>,
}

impl Images for Embedded {
    fn figure(&mut self, figure: &Figure) -> String {
        svg(&figure.drawing, &figure.alt)
    }

    /// An `<img>` cannot borrow another's data, but an SVG element can. So a logo on 300 sheets is
    /// stored twice: as an ordinary image, and as the one that all the rest refer to.
    fn picture(&mut self, picture: &Picture) -> String {
        let known = self.seen.iter().position(|(bytes, _)| *bytes == picture.bytes);
        let index = known.unwrap_or_else(|| {
            self.seen.push((Arc::clone(&picture.bytes), 0));
            self.seen.len() - 1
        });
        self.seen[index].1 += 1;

        let (alt, (width, height)) = (escape(&picture.alt), picture.pixels);
        let data = || {
            format!(
                "data:image/{};base64,{}",
                picture.format.extension(),
                STANDARD.encode(&*picture.bytes)
            )
        };
        let size = format!(r#"width="{width}" height="{height}""#);
        let image = match self.seen[index].1 {
            1 => return format!(r#"<img alt="{alt}" {size} src="{}">"#, data()),
            2 => format!(r#"<image id="picture-{index}" {size} href="{}"/>"#, data()),
            _ => format!(r##"<use href="#picture-{index}"/>"##),
        };
        format!(
            r#"<svg role="img" aria-label="{alt}" {size} viewBox="0 0 {width} {height}">{image}</svg>"#
        )
    }
}
