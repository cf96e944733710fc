//! Reading PNG, JPEG, GIF and WebP files.

use std::io::Cursor;
use std::sync::Arc;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::pixels::Pixels;
use super::{Bitmap, Fault, PRINT_SIDE, Picture, PictureFormat, jpeg};

/// Decoding takes up to 11 bytes a pixel, and must fit in 1 GB.
pub(super) const MOST_MEGAPIXELS: u64 = 65;

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            ImageError::Unsupported(_) => Self::UnknownFormat,
            _ => Self::Damaged,
        }
    }
}

pub(super) fn read(file: &[u8], format: ImageFormat) -> Result<Picture, Fault> {
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    // A pixel of 16-bit colour counts twice.
    let weight = u64::from(decoder.color_type().bytes_per_pixel().div_ceil(4));
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 / weight {
        return Err(Fault::TooLarge);
    }
    let is_jpeg = format == ImageFormat::Jpeg;
    if width == 0 || height == 0 || (is_jpeg && jpeg::is_cut_short(file)) {
        return Err(Fault::Damaged);
    }
    let orientation = orientation(file, &mut decoder).unwrap_or(Orientation::NoTransforms);
    let pixels = Pixels::new(DynamicImage::from_decoder(decoder)?, is_jpeg);

    let is_on_its_side = matches!(orientation.to_exif(), 5..=8);
    let size = if is_on_its_side { (height, width) } else { (width, height) };
    let mut picture = pixels.within(PRINT_SIDE).turned(orientation).into_picture(size);
    // A GIF stays one unless it was scaled, as it may be animated.
    if let Some(frames) = (format == ImageFormat::Gif).then(|| frames_alone(file)).flatten() {
        let gif = Bitmap::new(PictureFormat::Gif, frames, size);
        for copy in [&mut picture.print, &mut picture.small] {
            if copy.pixels == size {
                *copy = Arc::clone(&gif);
            }
        }
    }
    Ok(picture)
}

/// The decoder's own answer misses two things that common programs write: EXIF after a PNG's pixels,
/// and a JPEG's prefix on a WebP's EXIF.
pub(super) fn orientation(file: &[u8], decoder: &mut impl ImageDecoder) -> Option<Orientation> {
    let mut reader = exif::Reader::new();
    reader.continue_on_error(true);
    let exif = match decoder.exif_metadata().ok().flatten() {
        Some(raw) => reader.read_raw(raw.strip_prefix(b"Exif\0\0").unwrap_or(&raw).to_vec()),
        None => reader.read_from_container(&mut Cursor::new(file)),
    };
    let exif = exif.or_else(|error| error.distill_partial_result(drop)).ok()?;
    let code = exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)?;
    Orientation::from_exif(code.try_into().ok()?)
}

/// A GIF without its comments and other extensions.
pub(super) fn frames_alone(file: &[u8]) -> Option<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(file).ok()?;
    let palette = decoder.global_palette().unwrap_or_default();
    let mut encoder =
        gif::Encoder::new(Vec::new(), decoder.width(), decoder.height(), palette).ok()?;
    encoder.set_repeat(decoder.repeat()).ok()?;
    while let Some(frame) = decoder.read_next_frame().ok()? {
        encoder.write_lzw_pre_encoded_frame(frame).ok()?;
    }
    encoder.into_inner().ok()
}
