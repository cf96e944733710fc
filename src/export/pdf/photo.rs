//! A photograph's orientation and whether it is cut short, which PDF readers do not check.

use std::io::Cursor;

use crate::document::{Picture, PictureFormat};

/// How a camera says that its stored pixels must be turned to stand upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    /// Rows become columns. The mirroring comes after this.
    pub(super) transposed: bool,
    pub(super) mirrored_across: bool,
    pub(super) mirrored_down: bool,
}

impl Turn {
    pub(super) fn of(picture: &Picture) -> Self {
        let orientation = || {
            let exif = exif::Reader::new()
                .continue_on_error(true)
                .read_from_container(&mut Cursor::new(picture.bytes.as_slice()))
                .or_else(|error| error.distill_partial_result(drop));
            exif.ok()?.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
        };
        match (picture.format == PictureFormat::Jpeg).then(orientation).flatten() {
            Some(code) => Self {
                transposed: matches!(code, 5..=8),
                mirrored_across: matches!(code, 2 | 3 | 6 | 7),
                mirrored_down: matches!(code, 3 | 4 | 7 | 8),
            },
            None => Self::default(),
        }
    }
}

/// Whether a JPEG stops before its end. It goes into a PDF undecoded, so nothing else would tell.
pub(super) fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    // The headers are stepped over because a thumbnail in them has an end of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xFF, kind, high, low, ..] = *rest
        && !matches!(kind, START_OF_SCAN | 0xFF)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A header that gives the orientation and ends as a thumbnail does, and then a scan.
    fn jpeg(orientation: u8) -> Vec<u8> {
        let mut bytes = b"\xFF\xD8\xFF\xE1\0\x24Exif\0\0MM\0*\0\0\0\x08\0\x01".to_vec();
        bytes.extend([0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0, 0xFF, 0xD9]);
        bytes.extend(b"\xFF\xDA\0\x02pixels\xFF\xD9");
        bytes
    }

    #[test]
    fn a_phone_held_upright_asks_for_a_quarter_turn() {
        let turn = |orientation| {
            Turn::of(&Picture {
                file: "photo.jpg".into(),
                alt: String::new(),
                bytes: jpeg(orientation).into(),
                format: PictureFormat::Jpeg,
                pixels: (4, 3),
            })
        };
        assert_eq!(turn(1), Turn::default());
        assert_eq!(turn(6), Turn { transposed: true, mirrored_across: true, mirrored_down: false });
    }

    #[test]
    fn a_jpeg_cut_anywhere_in_its_pixels_is_noticed() {
        let whole = jpeg(1);
        assert!(!is_cut_short(&whole));
        assert!((1..=8).all(|lost| is_cut_short(&whole[..whole.len() - lost])));
    }
}
