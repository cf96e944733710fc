//! A teacher's own pictures.

use std::sync::Arc;

use imagesize::ImageType;
use percent_encoding::percent_decode_str;

use super::Mistake;
use crate::diagnostic::Remedy;
use crate::document::{Picture, PictureFormat};
use crate::host::Host;

pub(crate) fn picture(path: &str, alt: &str, host: &dyn Host) -> Result<Picture, Mistake> {
    let mistake = |message: &str, hint: &str| {
        Mistake::new(format!("the picture `{path}` {message}"), hint, path)
    };
    let beside = "save it in the same folder as the spec, and give its file name alone";
    // Editors write a space in a path as `%20`.
    let decoded = percent_decode_str(path.trim()).decode_utf8();
    let file = decoded.as_deref().unwrap_or(path.trim()).replace('\\', "/");
    if file.is_empty() {
        return Err(Mistake::new("this picture has no file name", beside, path));
    }
    if file.contains("://") || file.starts_with("data:") {
        return Err(mistake("is a web address, and nothing is ever downloaded", beside));
    }
    // A colon starts a drive on Windows, where dots followed by spaces also lead upwards.
    let leads_up = |part: &str| part.starts_with("..") && part.trim_matches(['.', ' ']).is_empty();
    if file.starts_with('/') || file.contains(':') || file.split('/').any(leads_up) {
        return Err(mistake("is outside the spec's folder", beside));
    }
    let bytes = host.file(&file).map_err(|why| Mistake {
        remedy: Some(Remedy::Picture(file.clone())),
        ..mistake(&format!("cannot be read: {why}"), beside)
    })?;

    let save_as_png = "open it in a picture editor and save it as PNG";
    let format = match imagesize::image_type(&bytes) {
        Ok(ImageType::Png) => PictureFormat::Png,
        Ok(ImageType::Jpeg) => PictureFormat::Jpeg,
        Ok(ImageType::Gif) => PictureFormat::Gif,
        Ok(ImageType::Webp) => PictureFormat::Webp,
        _ => return Err(mistake("is not a PNG, JPEG, GIF or WebP file", save_as_png)),
    };
    let side = |pixels: usize| u32::try_from(pixels).ok().filter(|&pixels| pixels > 0);
    let size = imagesize::blob_size(&bytes).ok();
    let pixels = size.and_then(|size| side(size.width).zip(side(size.height)));
    let pixels = pixels.ok_or_else(|| mistake("is damaged", save_as_png))?;

    let name = file.rsplit('/').next().unwrap_or_default();
    let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
    let alt = if alt.trim().is_empty() { stem.unwrap_or(name) } else { alt.trim() };
    Ok(Picture {
        file: path.to_owned(),
        alt: alt.to_owned(),
        bytes: Arc::new(bytes),
        format,
        pixels,
    })
}
