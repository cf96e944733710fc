//! Blocks as HTML that needs no style sheet, with its images as files.

use std::collections::BTreeMap;

use super::{GAP, fingerprint};
use crate::document::{Block, Figure, Picture};
use crate::export::html::{self, Images, escape};
use crate::export::png::png;

/// Images by file name. A name comes from the contents, so it tells the pupil nothing.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// The look of the web page's classes, in properties that Canvas lets through. None sets a colour
/// of text, as the page around it may be dark.
fn style(class: &str) -> &'static str {
    match class {
        "panel" => {
            "margin:0 0 1em;padding:.6em 1em 0;border:1px solid \
             #888;border-radius:6px;font-size:.9em;"
        }
        "title" => "margin:0 0 .3em;font-size:1em;font-weight:bold;",
        "figures" => "display:flex;flex-wrap:wrap;",
        "columns" => "display:flex;flex-wrap:wrap;margin:0 0 1em;padding:0;list-style:none;",
        "formula" => "text-align:center;",
        "small-print" => "font-size:.9em;",
        "table" => "margin:0 0 1em;overflow-x:auto;",
        "plain" => "border-collapse:collapse;",
        "left" => "padding:.25em .8em;border:1px solid #888;text-align:left;",
        "centre" => "padding:.25em .8em;border:1px solid #888;text-align:center;",
        "right" => "padding:.25em .8em;border:1px solid #888;text-align:right;",
        _ => "",
    }
}

/// The look of an element that has no class, and of one whose own style suits only the web page.
fn restyled(tag: &str, in_columns: bool) -> String {
    let name = tag.split(' ').next().unwrap_or_default();
    let classes = tag.split(" class=\"").nth(1).and_then(|rest| rest.split('"').next());
    let look: String = match name {
        "figure" => "margin:0 1em .8em 0;max-width:100%;".into(),
        "figcaption" => "text-align:center;font-size:.9em;".into(),
        "li" if in_columns => "margin:0 2em .3em 0;".into(),
        _ => classes.unwrap_or_default().split(' ').map(style).collect(),
    };
    if classes.is_none() && look.is_empty() {
        return format!("<{tag}>");
    }
    let kept = tag.split(' ').filter(|word| word.starts_with("scope=") || word.starts_with("dir="));
    let kept: String = kept.map(|attribute| format!(" {attribute}")).collect();
    let style = if look.is_empty() { look } else { format!(" style=\"{look}\"") };
    format!("<{name}{kept}{style}>")
}

/// Writes the HTML of one field or many, and gathers the images that it shows.
pub(super) struct Page {
    /// What stands before a file's name in its address.
    folder: &'static str,
    pub(super) files: Files,
}

impl Page {
    pub(super) fn new(folder: &'static str) -> Self {
        Self { folder, files: Files::new() }
    }

    pub(super) fn html(&mut self, blocks: &[Block]) -> String {
        let (fragment, mut html, mut in_columns) =
            (html::fragment(blocks, self), String::new(), false);
        // Text is escaped, so every angle bracket belongs to a tag.
        for (index, piece) in fragment.split(['<', '>']).enumerate() {
            if index % 2 == 0 {
                html += &inert(piece);
                continue;
            }
            if piece.starts_with("ul") || piece == "/ul" {
                in_columns = piece.contains("class=\"columns\"");
            }
            html += &match piece {
                _ if piece.starts_with("img ") => format!("<{piece}>"),
                _ if piece.starts_with("a ") => format!("<{}>", inert(piece)),
                _ => restyled(piece, in_columns),
            };
        }
        html
    }

    /// A form, with what `fill` gives for each gap's index in place of the gap.
    pub(super) fn form(&mut self, form: &[Block], fill: impl Fn(usize) -> String) -> String {
        let html = self.html(form);
        let mut pieces = html.split(GAP);
        let opening = pieces.next().unwrap_or_default().to_owned();
        pieces.enumerate().fold(opening, |filled, (index, piece)| filled + &fill(index) + piece)
    }

    fn image(&mut self, bytes: Vec<u8>, extension: &str, alt: &str, width: u32) -> String {
        let (name, alt) = (format!("{}.{extension}", fingerprint(&bytes)), inert(&escape(alt)));
        let source = format!("{}/{name}", self.folder);
        self.files.insert(name, bytes);
        format!(r#"<img src="{source}" alt="{alt}" width="{width}" style="max-width:100%">"#)
    }
}

impl Images for Page {
    fn figure(&mut self, figure: &Figure) -> String {
        let png = png(&figure.drawing);
        self.image(png.bytes, "png", &figure.alt, png.shown_width)
    }

    fn picture(&mut self, picture: &Picture) -> String {
        let extension = picture.format.extension();
        self.image(picture.bytes.to_vec(), extension, &picture.alt, picture.pixels.0)
    }
}

/// Hides the signs that Moodle would take for a gap, for a formula or for a file's address.
fn inert(html: &str) -> String {
    let mut inert = String::with_capacity(html.len());
    for character in html.chars() {
        match character {
            '{' | '}' | '_' | '\\' | '$' | '@' => inert += &format!("&#{};", u32::from(character)),
            _ => inert.push(character),
        }
    }
    inert
}
