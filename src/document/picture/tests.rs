use std::sync::atomic::{AtomicUsize, Ordering};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::*;
use crate::host::Host;

const SECRET: &[u8] = b"51.5007N 0.1246W";

/// Gives an orientation, and ends as a JPEG thumbnail does.
fn exif(orientation: u8) -> Vec<u8> {
    let entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
    [b"MM\0*\0\0\0\x08\0\x01", &entry[..], SECRET, b"\xFF\xD9"].concat()
}

/// White, with the top left quarter black.
fn flag(width: u32, height: u32) -> RgbImage {
    let is_black = |x, y| x < width / 2 && y < height / 2;
    RgbImage::from_fn(width, height, |x, y| Rgb([if is_black(x, y) { 0 } else { 255 }; 3]))
}

fn saved(image: &RgbImage, format: ImageFormat, exif: Vec<u8>) -> Vec<u8> {
    fn write(mut encoder: impl ImageEncoder, image: &RgbImage, exif: Vec<u8>) {
        encoder.set_exif_metadata(exif).unwrap();
        image.write_with_encoder(encoder).unwrap();
    }
    let mut file = Vec::new();
    match format {
        ImageFormat::Jpeg => write(JpegEncoder::new(&mut file), image, exif),
        ImageFormat::Png => write(PngEncoder::new(&mut file), image, exif),
        _ => write(WebPEncoder::new_lossless(&mut file), image, exif),
    }
    file
}

fn decoded(bitmap: &Bitmap) -> RgbaImage {
    let image = image::load_from_memory(&bitmap.bytes).unwrap().into_rgba8();
    assert_eq!(image.dimensions(), bitmap.pixels);
    image
}

fn has_secret(file: &[u8]) -> bool {
    file.windows(SECRET.len()).any(|bytes| bytes == SECRET)
}

fn svg(inside: &str) -> Result<Picture, Fault> {
    let start = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 20">"#;
    Picture::read(format!("{start}{inside}</svg>").as_bytes())
}

const BOX: &str = r#"<rect width="100" height="20"/>"#;

#[test]
fn every_format_is_turned_upright_and_loses_its_metadata() {
    // For each orientation, the corner that the stored top left one belongs in.
    let corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0), (1, 0), (1, 1), (0, 1)];
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        for (orientation, (right, down)) in (1..).zip(corners) {
            let file = [&saved(&flag(32, 16), format, exif(orientation))[..], SECRET].concat();
            let picture = Picture::read(&file).unwrap();
            let (width, height) = if orientation < 5 { (32, 16) } else { (16, 32) };
            assert_eq!((picture.size, picture.print.pixels), ((width, height), (width, height)));
            let corner = decoded(&picture.print)[(right * (width - 1), down * (height - 1))];
            assert!(corner[0] < 30, "{format:?} {orientation}");
            assert!(!has_secret(&picture.print.bytes) && !has_secret(&picture.small.bytes));
        }
    }
}

#[test]
fn an_orientation_is_found_where_other_programs_put_it() {
    let prefixed = saved(&flag(32, 16), ImageFormat::WebP, [b"Exif\0\0", &exif(6)[..]].concat());
    let mut trailing = Vec::new();
    let mut writer = png::Encoder::new(&mut trailing, 32, 16).write_header().unwrap();
    writer.write_image_data(&[0; 32 * 16]).unwrap();
    writer.write_chunk(png::chunk::eXIf, &exif(6)).unwrap();
    writer.finish().unwrap();
    for file in [prefixed, trailing] {
        assert_eq!(Picture::read(&file).unwrap().size, (16, 32));
    }
}

#[test]
fn a_large_picture_is_scaled_down_but_keeps_its_size_on_the_page() {
    let picture = Picture::read(&saved(&flag(4200, 210), ImageFormat::Jpeg, exif(6))).unwrap();
    assert_eq!(picture.size, (210, 4200));
    assert_eq!(decoded(&picture.print).dimensions(), (105, 2100));
    assert_eq!(decoded(&picture.small).dimensions(), (40, 800));
    assert_eq!(picture.into_logo().print.pixels, (40, 800));
}

#[test]
fn a_drawing_keeps_its_pixels_and_a_photograph_becomes_a_jpeg() {
    let read = |image| Picture::read(&saved(image, ImageFormat::Png, exif(1))).unwrap().print;
    let drawing = flag(300, 300);
    assert!(decoded(&read(&drawing)) == image::DynamicImage::from(drawing.clone()).into_rgba8());
    let mut state = 1_u32;
    let grain = RgbImage::from_fn(300, 300, |_, _| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Rgb([24, 16, 8].map(|shift| (state >> shift) as u8))
    });
    assert_eq!(read(&grain).format, PictureFormat::Jpeg);
}

#[test]
fn scaling_gives_a_transparent_edge_no_fringe() {
    let half = |x, _| Rgba(if x < 501 { [255; 4] } else { [0; 4] });
    let mut file = Vec::new();
    RgbaImage::from_fn(1001, 4, half).write_with_encoder(PngEncoder::new(&mut file)).unwrap();
    let small = decoded(&Picture::read(&file).unwrap().small);
    assert!(small.pixels().any(|pixel| (1..255).contains(&pixel[3])));
    assert!(small.pixels().all(|pixel| pixel[3] == 0 || pixel[0] == 255));
}

#[test]
fn a_gif_keeps_its_frames_and_loses_its_comment() {
    let mut encoder = gif::Encoder::new(Vec::new(), 2, 1, &[0, 0, 0, 255, 255, 255]).unwrap();
    encoder.write_raw_extension(gif::Extension::Comment.into(), &[SECRET]).unwrap();
    for pixels in [[0, 1], [1, 0]] {
        encoder.write_frame(&gif::Frame::from_indexed_pixels(2, 1, pixels, None)).unwrap();
    }
    let copy = Picture::read(&encoder.into_inner().unwrap()).unwrap().small;
    assert!(!has_secret(&copy.bytes));
    let frames = gif::Decoder::new(&copy.bytes[..]).unwrap().into_iter();
    assert_eq!(
        Vec::from_iter(frames.map(|frame| frame.unwrap().buffer.to_vec())),
        [[0, 1], [1, 0]]
    );
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    let stripes = RgbImage::from_fn(64, 64, |x, y| Rgb([(x * y) as u8, (x ^ y) as u8, y as u8]));
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let file = saved(&stripes, format, exif(1));
        for length in 0..200 {
            assert!(Picture::read(&without_metadata(&file[..length])).is_err());
        }
        for length in [20, file.len() / 2, file.len() * 3 / 4] {
            assert_eq!(Picture::read(&file[..length]), Err(Fault::Damaged), "{format:?} {length}");
        }
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 9000, 9000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
    drop(writer);
    assert_eq!(Picture::read(&file), Err(Fault::TooLarge));
}

#[test]
fn an_svg_is_drawn_for_print_without_its_scripts() {
    let picture = svg(BOX).unwrap();
    assert_eq!((picture.size, picture.print.pixels), ((200, 20), (2100, 210)));
    let image = decoded(&picture.print);
    assert_eq!((image[(1040, 100)], image[(1060, 100)][3]), (Rgba([0, 0, 0, 255]), 0));
    let scripted = format!(r#"<script>alert(1)</script><g onload="alert(2)">{BOX}</g>"#);
    assert_eq!(svg(&scripted), Ok(picture));
}

#[test]
fn an_svgs_text_is_drawn_whatever_font_it_names() {
    let text = |attributes: &str| svg(&format!(r#"<text y="16" {attributes}>Schule → 7</text>"#));
    let plain = text("").unwrap();
    assert!(decoded(&plain.print).pixels().filter(|pixel| pixel[3] == 255).count() > 10_000);
    for family in ["Trajan Pro", "sans-serif", "cursive"] {
        assert_eq!(text(&format!(r#"font-family="{family}""#)).unwrap(), plain);
    }
    assert_ne!(text(r#"font-weight="bold""#).unwrap(), plain);
}

#[test]
fn an_svg_is_read_as_drawing_programs_save_it() {
    let file = r#"<?xml version="1.0"?>
        <!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
        <svg xmlns="&ns;" width="200" height="20"><text y="16">École</text></svg>"#;
    let clean = svg(r#"<text y="16">École</text>"#).unwrap();
    let marked = format!("\u{FEFF}{file}");
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    let latin = Vec::from_iter(file.chars().map(|character| character as u8));
    for bytes in [marked.into_bytes(), wide, latin] {
        assert_eq!(Picture::read(&bytes).unwrap(), clean);
    }
}

#[test]
fn a_picture_inside_an_svg_is_drawn_or_refused() {
    let holding = |file: &[u8]| {
        let data = STANDARD.encode(file);
        svg(&format!(r#"<image width="40" height="20" href="data:image/png;base64,{data}"/>"#))
    };
    let file = saved(&flag(32, 16), ImageFormat::Png, exif(1));
    assert_eq!(decoded(&holding(&file).unwrap().print)[(50, 50)], Rgba([0, 0, 0, 255]));
    assert_eq!(holding(&file[..file.len() - 30]), Err(Fault::Damaged));
}

#[test]
fn what_an_svg_would_lose_is_refused() {
    let outside = |address: &str| Fault::OutsideFile(address.to_owned());
    let flowed = || Fault::FlowedText("Hill School".to_owned());
    let layer = r#"<g opacity=".9"><rect width="9e3" height="9e3"/>"#;
    let tile = r##"<pattern id="p" width="9e4" height="9e4" patternUnits="userSpaceOnUse">
        <rect width="1" height="1"/></pattern><rect width="9" height="9" fill="url(#p)"/>"##;
    for (inside, fault) in [
        (r#"<image width="9" height="9" href="lion.png"/>"#, outside("lion.png")),
        (r#"<rect width="9" height="9" style="fill:var(--c)"/>"#, Fault::Variables),
        (r#"<use href="parts.svg#lion"/>"#, outside("parts.svg#lion")),
        ("<foreignObject><p>Hill\n <b>School</b></p></foreignObject>", flowed()),
        ("<flowRoot><flowPara>Hill School</flowPara></flowRoot>", flowed()),
        (r#"<g opacity=".5"><text y="16">No. 1 学校</text></g>"#, Fault::MissingCharacter('学')),
        (tile, Fault::TooIntricate),
        (&(layer.repeat(9) + &"</g>".repeat(9)), Fault::TooIntricate),
        (&format!("{}{BOX}{}", "<g>".repeat(50_000), "</g>".repeat(50_000)), Fault::TooIntricate),
    ] {
        assert_eq!(svg(&format!("{BOX}{inside}")), Err(fault));
    }
    assert_eq!(svg("<script>draw()</script>"), Err(Fault::Blank));
    assert!(matches!(svg("<g>"), Err(Fault::Malformed(_))));
    assert_eq!(Picture::read(b"<html><svg/></html>"), Err(Fault::UnknownFormat));
}

#[test]
fn a_stripped_file_is_the_same_picture_without_its_metadata() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        for orientation in [1, 6] {
            let file = [&saved(&flag(33, 16), format, exif(orientation))[..], SECRET].concat();
            let data = STANDARD.encode(&file);
            let drawing = format!(
                r#"<?xml version="1.0" encoding="latin1"?><!-- {0} -->
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 2" onload="{0}">
                <metadata><!-- -->{0}</metadata>
                <image width="9" height="2" href="data:image/png;base64,{data}"/></svg>"#,
                String::from_utf8_lossy(SECRET)
            );
            let copy = without_metadata(&file);
            assert_eq!(image::guess_format(&copy).unwrap(), format);
            let drawing_copy = String::from_utf8(without_metadata(drawing.as_bytes())).unwrap();
            assert!(drawing_copy.contains(&format!("{}\"", STANDARD.encode(&copy))));
            for (file, copy) in [(file, copy), (drawing.into(), drawing_copy.into())] {
                assert!(has_secret(&file) && !has_secret(&copy), "{format:?}");
                assert_eq!(Picture::read(&copy).unwrap(), Picture::read(&file).unwrap());
                assert_eq!(without_metadata(&copy), copy);
            }
        }
    }
}

/// Has one picture, as wide as it is told, and counts how often it is asked for.
struct Counting(u32, AtomicUsize);

impl Host for Counting {
    fn file(&self, _path: &str) -> Result<Vec<u8>, String> {
        self.1.fetch_add(1, Ordering::Relaxed);
        Ok(saved(&flag(self.0, 2), ImageFormat::Png, exif(1)))
    }
}

#[test]
fn a_file_is_read_once_a_workbook_and_decoded_again_only_if_it_changes() {
    let cache = Arc::<PictureCache>::default();
    let [first, same, changed] = [4, 4, 6].map(|width| {
        let host = Arc::new(Counting(width, AtomicUsize::new(0)));
        let pictures = Pictures::new(host.clone(), Arc::clone(&cache));
        let [picture, _] = [(); 2].map(|()| pictures.get("a.png").unwrap());
        assert_eq!(host.1.load(Ordering::Relaxed), 1);
        picture
    });
    assert!(Arc::ptr_eq(&first.print, &same.print));
    assert_eq!(changed.size, (6, 2));
}
