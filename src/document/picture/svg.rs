//! Drawing an SVG file. Whatever the renderer would leave out without a word is refused.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use encoding_rs::{UTF_8, WINDOWS_1252};
use image::RgbaImage;
use resvg::usvg::roxmltree::{self, Document, ParsingOptions};
use resvg::usvg::{self, Group, ImageHrefResolver, ImageKind, Node, Options, Paint, Tree, fontdb};
use tiny_skia::{Pixmap, Transform};

use super::pixels::{Pixels, fitted};
use super::{Fault, PRINT_SIDE, Picture, PictureFormat, raster};
use crate::document::fonts;

/// Of elements within elements. The renderer recurses, and may keep a layer of pixels at each.
const DEEPEST_NESTING: u32 = 64;
/// Of SVG files within SVG files.
const DEEPEST_EMBEDDING: usize = 2;
/// The renderer draws the whole of a pattern's tile, however little of it shows.
const MOST_TILE_PIXELS: f32 = 50e6;
/// In all the layers that the renderer holds at once, at four bytes each.
const MOST_LAYER_PIXELS: f32 = 150e6;
/// The renderer cuts a layer off at five times the canvas.
const LONGEST_LAYER: f32 = 5.0 * PRINT_SIDE as f32;
/// In characters.
const LONGEST_QUOTE: usize = 60;

pub(super) fn read(file: &[u8]) -> Result<Picture, Fault> {
    let tree = parse(file, 0)?;
    let size = (tree.size().width(), tree.size().height());
    let (width, height) = fitted(size, PRINT_SIDE);
    let scale = Transform::from_scale(width as f32 / size.0, height as f32 / size.1);
    check_drawing(tree.root(), scale, 0.0)?;

    let mut canvas = Pixmap::new(width, height).expect("no side is less than a pixel");
    resvg::render(&tree, scale, &mut canvas.as_mut());
    if canvas.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(Fault::Blank);
    }
    let image = RgbaImage::from_raw(width, height, canvas.take_demultiplied());
    let pixels = Pixels::new(image.expect("a pixel has four bytes").into(), false);
    Ok(pixels.into_picture(fitted(size, size.0.max(size.1).round() as u32)))
}

/// `depth` counts the SVG files around this one.
fn parse(file: &[u8], depth: usize) -> Result<Tree, Fault> {
    let text = decoded(file);
    let xml = xml(&text)?;
    xml.descendants().try_for_each(check_element)?;

    let first_fault = OnceLock::new();
    let noting = |image: Result<ImageKind, Fault>| image.map_err(|f| first_fault.set(f)).ok();
    let options = Options {
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, file, _| noting(embedded(&file, depth + 1))),
            resolve_string: Box::new(|address, _| noting(Err(Fault::OutsideFile(quote(address))))),
        },
        fontdb: Arc::new(built_in_fonts()),
        // A browser's default.
        font_size: 16.0,
        max_depth: DEEPEST_NESTING,
        ..Options::default()
    };
    let tree = Tree::from_xmltree(&xml, &options).map_err(|error| match error {
        usvg::Error::ElementsLimitReached
        | usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached) => Fault::TooIntricate,
        other => Fault::Malformed(other.to_string()),
    })?;
    first_fault.get().cloned().map_or(Ok(tree), Err)
}

pub(super) fn xml(text: &str) -> Result<Document<'_>, Fault> {
    if !text.trim_start().starts_with('<') || !text.contains("svg") {
        return Err(Fault::UnknownFormat);
    }
    let with_entities = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let xml = Document::parse_with_options(text.trim_start(), with_entities)
        .map_err(|error| Fault::Malformed(error.to_string()))?;
    if xml.root_element().tag_name().name() != "svg" {
        return Err(Fault::UnknownFormat);
    }
    Ok(xml)
}

/// Drawing programs write UTF-8, UTF-16 with its mark, or Latin-1.
pub(super) fn decoded(file: &[u8]) -> Cow<'_, str> {
    match UTF_8.decode(file) {
        (text, _, false) => text,
        _ => WINDOWS_1252.decode(file).0,
    }
}

fn check_element(element: roxmltree::Node) -> Result<(), Fault> {
    let styles = element.text().filter(|_| element.has_tag_name("style"));
    let values = element.attributes().map(|attribute| attribute.value());
    if values.chain(styles).any(|value| value.contains("var(")) {
        return Err(Fault::Variables);
    }
    match element.tag_name().name() {
        "foreignObject" | "flowRoot" | "textArea" => {
            let texts = element.descendants().filter(roxmltree::Node::is_text);
            let words = texts.filter_map(|node| node.text()).flat_map(str::split_whitespace);
            match Vec::from_iter(words).join(" ").as_str() {
                "" => Ok(()),
                words => Err(Fault::FlowedText(quote(words))),
            }
        }
        "use" | "tref" | "textPath" => {
            let address = element.attributes().find(|attribute| attribute.name() == "href");
            match address.map(|address| address.value().trim()) {
                Some(address) if !address.is_empty() && !address.starts_with('#') => {
                    Err(Fault::OutsideFile(quote(address)))
                }
                _ => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

/// A picture inside the SVG has the checks and limits of any other.
fn embedded(file: &[u8], depth: usize) -> Result<ImageKind, Fault> {
    let bitmap = match image::guess_format(file) {
        Ok(format) => raster::read(file, format)?.print,
        Err(_) if depth > DEEPEST_EMBEDDING => return Err(Fault::TooIntricate),
        Err(_) => return parse(file, depth).map(ImageKind::SVG),
    };
    let bytes = Arc::clone(&bitmap.bytes);
    Ok(match bitmap.format {
        PictureFormat::Png => ImageKind::PNG(bytes),
        PictureFormat::Jpeg => ImageKind::JPEG(bytes),
        PictureFormat::Gif => ImageKind::GIF(bytes),
    })
}

/// The computer's own fonts are left out, so that a picture is the same wherever it is drawn.
fn built_in_fonts() -> fontdb::Database {
    let mut database = fontdb::Database::new();
    for font in [
        fonts::REGULAR_FONT,
        fonts::BOLD_FONT,
        fonts::ITALIC_FONT,
        fonts::BOLD_ITALIC_FONT,
        fonts::SYMBOL_FONT,
        fonts::CODE_FONT,
        fonts::ARABIC_FONT,
        fonts::BOLD_ARABIC_FONT,
    ] {
        database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    // Any family that is not there falls back to the serif one.
    database.set_serif_family("Noto Sans");
    database.set_monospace_family("Noto Sans Mono");
    database
}

/// `outer` takes the group's parent to pixels. `held` counts the pixels of the layers around it.
fn check_drawing(group: &Group, outer: Transform, held: f32) -> Result<(), Fault> {
    let transform = outer.pre_concat(group.transform());
    let bounds = group.layer_bounding_box().filter(|_| group.should_isolate());
    let layer = bounds.and_then(|bounds| bounds.transform(transform)).map_or(0.0, |bounds| {
        bounds.width().min(LONGEST_LAYER) * bounds.height().min(LONGEST_LAYER)
    });
    // A clip or a mask takes a second layer, and each step of a filter another.
    let steps: usize = group.filters().iter().map(|filter| filter.primitives().len()).sum();
    if held + layer * (2 + steps) as f32 > MOST_LAYER_PIXELS {
        return Err(Fault::TooIntricate);
    }
    let held = held + layer;
    for node in group.children() {
        match node {
            Node::Group(inner) => check_drawing(inner, transform, held)?,
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                let mut missing = glyphs.filter(|glyph| glyph.id.0 == 0);
                if let Some(character) = missing.find_map(|glyph| glyph.text.chars().next()) {
                    return Err(Fault::MissingCharacter(character));
                }
            }
            Node::Path(path) => {
                let (fill, stroke) = (path.fill(), path.stroke());
                let paints = [fill.map(usvg::Fill::paint), stroke.map(usvg::Stroke::paint)];
                paints.into_iter().flatten().try_for_each(|paint| check_tile(paint, transform))?;
            }
            Node::Image(_) => {}
        }
        // Masks, clipping paths, patterns and embedded drawings.
        let mut outcome = Ok(());
        node.subroots(|root| {
            outcome = outcome.clone().and_then(|()| check_drawing(root, transform, held))
        });
        outcome?;
    }
    Ok(())
}

fn check_tile(paint: &Paint, transform: Transform) -> Result<(), Fault> {
    let Paint::Pattern(pattern) = paint else { return Ok(()) };
    let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
    let pixels = pattern.rect().width() * across * pattern.rect().height() * down;
    if pixels > MOST_TILE_PIXELS { Err(Fault::TooIntricate) } else { Ok(()) }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
