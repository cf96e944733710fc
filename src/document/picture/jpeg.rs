//! The segments of a JPEG file.

pub(super) const END_OF_IMAGE: u8 = 0xD9;

/// Each marker's kind, and the bytes from it to the next. They stop at the picture's end, after
/// which a phone may have put a second picture or a video.
pub(super) fn segments(jpeg: &[u8]) -> Vec<(u8, &[u8])> {
    let mut segments = Vec::new();
    let mut rest = jpeg.get(next_marker(jpeg, 2)..).unwrap_or_default();
    while let [0xFF, kind, ..] = *rest {
        // A header is stepped over, because a thumbnail in it has markers of its own.
        let end = match *rest {
            _ if kind == END_OF_IMAGE => {
                segments.push((kind, &rest[..2]));
                break;
            }
            [_, _, high, low, ..] => {
                next_marker(rest, 2 + usize::from(u16::from_be_bytes([high, low])))
            }
            _ => rest.len(),
        };
        segments.push((kind, &rest[..end]));
        rest = &rest[end..];
    }
    segments
}

/// Passes over padding, and over the escapes and restarts among a scan's pixels.
fn next_marker(bytes: &[u8], from: usize) -> usize {
    let is_marker = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0 | 0xD0..=0xD7 | 0xFF);
    let found = bytes.get(from..).and_then(|rest| rest.windows(2).position(is_marker));
    found.map_or(bytes.len(), |at| from + at)
}

/// The decoder would fill the missing pixels with grey.
pub(super) fn is_cut_short(jpeg: &[u8]) -> bool {
    segments(jpeg).last().is_none_or(|&(kind, _)| kind != END_OF_IMAGE)
}
