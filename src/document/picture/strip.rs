//! The teacher's file without its metadata, for handing on with the spec. No pixel changes.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{ImageFormat, ImageReader};
use resvg::usvg::roxmltree::Node;

use super::{jpeg, raster, svg};

const PNG_SIGNATURE: usize = 8;
/// Pixels, colour and animation.
const KEPT_IN_PNG: [&[u8]; 13] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"pHYs",
    b"acTL", b"fcTL", b"fdAT",
];
const RIFF_HEADER: usize = 12;
const KEPT_IN_WEBP: [&[u8]; 7] = [b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"];

/// Of its EXIF data, only the orientation stays. What is no picture comes back as it is.
pub(crate) fn without_metadata(file: &[u8]) -> Vec<u8> {
    bitmap(file).or_else(|| drawing(file)).unwrap_or_else(|| file.to_vec())
}

fn bitmap(file: &[u8]) -> Option<Vec<u8>> {
    let format = image::guess_format(file).ok()?;
    let decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder();
    let orientation = decoder.ok().and_then(|mut decoder| raster::orientation(file, &mut decoder));
    let exif = orientation.map(|turn| turn.to_exif()).filter(|&code| code != 1).map(|code| {
        let entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, code, 0, 0];
        [&b"MM\0*\0\0\0\x08\0\x01"[..], &entry, &[0; 4]].concat()
    });
    match format {
        ImageFormat::Jpeg => Some(jpeg(file, exif)),
        ImageFormat::Png => Some(png(file, exif)),
        ImageFormat::WebP => Some(webp(file, exif)),
        ImageFormat::Gif => raster::frames_alone(file),
        _ => None,
    }
}

fn jpeg(file: &[u8], exif: Option<Vec<u8>>) -> Vec<u8> {
    let mut copy = vec![0xFF, 0xD8];
    if let Some(exif) = exif {
        copy.extend([&[0xFF, 0xE1, 0, exif.len() as u8 + 8][..], b"Exif\0\0", &exif].concat());
    }
    for (kind, segment) in jpeg::segments(file) {
        let is_named = |name: &[u8]| segment.get(4..).is_some_and(|data| data.starts_with(name));
        let is_about_colour = is_named(b"JFIF\0") || is_named(b"ICC_PROFILE") || is_named(b"Adobe");
        // The segments of applications, and comments.
        if !matches!(kind, 0xE0..=0xEF | 0xFE) || (kind != 0xFE && is_about_colour) {
            copy.extend(segment);
        }
    }
    copy
}

fn png(file: &[u8], mut exif: Option<Vec<u8>>) -> Vec<u8> {
    let (signature, mut rest) = file.split_at(PNG_SIGNATURE);
    let mut copy = signature.to_vec();
    while let Some((length, kind)) = rest.first_chunk().zip(rest.get(4..8)) {
        let length = (u32::from_be_bytes(*length) as usize).saturating_add(12);
        let (chunk, later) = rest.split_at(length.min(rest.len()));
        if let Some(exif) = exif.take_if(|_| kind == b"IDAT") {
            let named = [&b"eXIf"[..], &exif].concat();
            let sum = crc32fast::hash(&named).to_be_bytes();
            copy.extend([&(exif.len() as u32).to_be_bytes()[..], &named, &sum].concat());
        }
        if KEPT_IN_PNG.contains(&kind) {
            copy.extend(chunk);
        }
        rest = if kind == b"IEND" { &[] } else { later };
    }
    copy
}

fn webp(file: &[u8], exif: Option<Vec<u8>>) -> Vec<u8> {
    const HAS_EXIF: u8 = 0b1000;
    const HAS_XMP: u8 = 0b100;
    let (mut rest, mut chunks) = (file.get(RIFF_HEADER..).unwrap_or_default(), Vec::new());
    while let Some(&[_, _, _, _, a, b, c, d]) = rest.first_chunk() {
        // A chunk is padded to an even length.
        let length = (u32::from_le_bytes([a, b, c, d]) as usize).saturating_add(9) & !1;
        let (chunk, later) = rest.split_at(length.min(rest.len()));
        if KEPT_IN_WEBP.contains(&&chunk[..4]) {
            chunks.extend(chunk);
        }
        rest = later;
    }
    if let [b'V', b'P', b'8', b'X', _, _, _, _, flags, ..] = &mut chunks[..] {
        *flags = (*flags & !(HAS_EXIF | HAS_XMP)) | if exif.is_some() { HAS_EXIF } else { 0 };
    }
    if let Some(exif) = exif {
        chunks.extend([&b"EXIF"[..], &(exif.len() as u32).to_le_bytes(), &exif].concat());
    }
    [&b"RIFF"[..], &(chunks.len() as u32 + 4).to_le_bytes(), b"WEBP", &chunks].concat()
}

/// An SVG without its comments, metadata and scripts, or the metadata of the pictures in it.
fn drawing(file: &[u8]) -> Option<Vec<u8>> {
    let text = svg::decoded(file);
    let xml = svg::xml(&text).ok()?;
    let text = xml.input_text();
    let is_unwanted =
        |node: Node| node.is_comment() || matches!(node.tag_name().name(), "metadata" | "script");
    // The copy is in UTF-8, whatever the declaration said.
    let declaration = text.starts_with("<?xml ").then(|| text.find("?>")).flatten();
    let mut edits = Vec::from_iter(declaration.map(|end| (0..end + 2, String::new())));
    for node in xml.descendants() {
        edits.extend(is_unwanted(node).then(|| (node.range(), String::new())));
        for attribute in node.attributes() {
            if let Some(address) = embedded(attribute.value()) {
                edits.push((attribute.range_value(), address));
            } else if attribute.name().starts_with("on") {
                edits.push((attribute.range(), String::new()));
            }
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    let (mut copy, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            copy.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    Some((copy + &text[done..]).trim_start().into())
}

fn embedded(address: &str) -> Option<String> {
    let (_, data) = address.strip_prefix("data:")?.split_once(";base64,")?;
    let file = STANDARD.decode(String::from_iter(data.split_ascii_whitespace())).ok()?;
    let kind = image::guess_format(&file).ok()?.to_mime_type();
    Some(format!("data:{kind};base64,{}", STANDARD.encode(bitmap(&file)?)))
}
