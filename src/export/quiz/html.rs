//! Blocks as HTML that needs no style sheet, with its images as files.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{emoticons, fingerprint};
use crate::document::maths::Formula;
use crate::document::quiz::{QuizLanguage, System};
use crate::document::{Align, Bitmap, Block, Figure, Picture, TableStyle, bidi};
use crate::export::html::{self, Dialect, Purpose, Styling};
use crate::export::maths::tex;
use crate::export::png::png;

/// Images by file name. A name comes from the contents, so it tells the pupil nothing.
pub(super) type ImageFiles = BTreeMap<String, Arc<Vec<u8>>>;

/// Where a Canvas package keeps its images.
pub(super) const CANVAS_IMAGES: &str = "images";

/// How much of a field's length goes on its looks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finish {
    Full,
    /// Nothing that there may be many of, such as a table's cell, has a style of its own.
    Lean,
}

/// Writes the HTML of one field or many, and gathers the images that it shows.
pub(super) struct QuizHtml {
    system: System,
    language: QuizLanguage,
    pub(super) finish: Finish,
    /// Whether the HTML is only to be measured, so that its images need not be made.
    is_trial: bool,
    pub(super) images: ImageFiles,
    /// What fills the gaps still to be written.
    gaps: std::vec::IntoIter<String>,
}

impl QuizHtml {
    pub(super) fn new(system: System, language: &QuizLanguage) -> Self {
        let (images, gaps) = Default::default();
        Self {
            system,
            language: language.clone(),
            finish: Finish::Full,
            is_trial: false,
            images,
            gaps,
        }
    }

    pub(super) fn trial(&self, finish: Finish) -> Self {
        Self { finish, is_trial: true, ..Self::new(self.system, &self.language) }
    }

    fn is_mirrored(&self) -> bool {
        self.language.direction.is_mirrored()
    }

    /// The page around them is in the language of the pupil's own settings, so any other language
    /// than English says which it is.
    pub(super) fn blocks(&mut self, blocks: &[Block]) -> String {
        let direction = self.language.direction;
        let html = if self.is_mirrored() {
            let mut blocks = blocks.to_vec();
            bidi::arrange(&mut blocks);
            html::fragment(&blocks, direction, self).replace("<pre>", r#"<pre dir="ltr">"#)
        } else {
            html::fragment(blocks, direction, self)
        };
        let tag = &self.language.tag;
        if html.is_empty() || tag.starts_with("en-") {
            return html;
        }
        format!(r#"<div lang="{}" dir="{}">{html}</div>"#, escaped(tag), direction.name())
    }

    /// For what is read from the left in every language. Canvas drops `<bdi>`, but keeps `dir`.
    fn in_order(&self, html: String) -> String {
        if self.is_mirrored() { format!(r#"<span dir="ltr">{html}</span>"#) } else { html }
    }

    /// A form, with the system's own markup for each of its gaps in turn.
    pub(super) fn form(&mut self, form: &[Block], gaps: Vec<String>) -> String {
        self.gaps = gaps.into_iter();
        self.blocks(form)
    }

    fn image(&mut self, bytes: Arc<Vec<u8>>, extension: &str, alt: &str, width: u32) -> String {
        let (name, alt) = (format!("{}.{extension}", fingerprint(&bytes)), self.escape(alt));
        let source = match self.system {
            System::Moodle => format!("@@PLUGINFILE@@/{name}"),
            System::Canvas => format!("{CANVAS_IMAGES}/{name}"),
        };
        self.images.insert(name, bytes);
        format!(r#"<img src="{source}" alt="{alt}" width="{width}" style="max-width:100%">"#)
    }

    fn between_tags(&self, html: String) -> String {
        match self.system {
            System::Moodle => emoticons::unfiltered(&html),
            System::Canvas => html,
        }
    }
}

/// Text as HTML. It also hides the signs that Moodle would take for a gap, a formula or a file's address.
fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            '{' | '}' | '_' | '\\' | '$' | '@' => {
                escaped += &format!("&#{};", u32::from(character));
            }
            _ => html::push_escaped(&mut escaped, character),
        }
        // MathJax reads the page as it is shown, so only an invisible character hides these.
        let starts = [r"\(", r"\[", "$$", r"\begin", r"\ref", r"\eqref"];
        if starts.iter().any(|start| text[at..].starts_with(start)) {
            escaped += "&#8288;";
        }
    }
    escaped
}

impl Dialect for QuizHtml {
    /// The web page's look, in properties that Canvas lets through. None sets a colour of text, as
    /// the page around it may be dark.
    fn styling(&self, purpose: Purpose) -> Styling {
        let cell = |side| format!("padding:.25em .8em;border:1px solid #888;text-align:{side};");
        let [start, end] = if self.is_mirrored() { ["right", "left"] } else { ["left", "right"] };
        let is_lean = self.finish == Finish::Lean;
        let style = match purpose {
            Purpose::Cell { .. } | Purpose::Caption if is_lean => "",
            Purpose::Table(_) if is_lean => {
                "border-collapse:separate;border-spacing:1.6em .3em;text-align:center;"
            }
            Purpose::Plain
            | Purpose::CodeLine { .. }
            | Purpose::Sheet(_)
            | Purpose::Table(TableStyle::FillIn | TableStyle::Marking) => "",
            Purpose::Panel => {
                "margin:0 0 1em;padding:.6em 1em 0;border:1px solid \
                 #888;border-radius:6px;font-size:.9em;"
            }
            Purpose::Title => "margin:0 0 .3em;font-size:1em;font-weight:bold;",
            Purpose::Formula => "text-align:center;",
            Purpose::SmallPrint => "font-size:.9em;",
            Purpose::Figures => "display:flex;flex-wrap:wrap;",
            Purpose::Figure { .. } | Purpose::Picture { .. } => {
                "margin:0 1em .8em 0;max-width:100%;"
            }
            Purpose::SizedPicture(width) => {
                &format!("margin:0 1em .8em 0;max-width:100%;{};", html::css_width(width))
            }
            Purpose::Caption => "text-align:center;font-size:.9em;",
            Purpose::Columns { .. } => {
                "display:flex;flex-wrap:wrap;margin:0 0 1em;padding:0;list-style:none;"
            }
            Purpose::ColumnItem => "margin:0 2em .3em 0;",
            Purpose::TableFrame => "margin:0 0 1em;overflow-x:auto;",
            Purpose::Table(TableStyle::Plain) => "border-collapse:collapse;",
            Purpose::Cell { align: Align::Left, .. } => &cell(start),
            Purpose::Cell { align: Align::Centre, .. } => &cell("center"),
            Purpose::Cell { align: Align::Right, .. } => &cell(end),
        };
        Styling { style: style.to_owned(), ..Styling::default() }
    }

    fn escape(&self, text: &str) -> String {
        match self.system {
            System::Moodle => emoticons::as_entities(&escaped(text)),
            System::Canvas => escaped(text),
        }
    }

    fn words(&self, text: &str) -> String {
        self.between_tags(escaped(text))
    }

    /// Moodle's MathJax filter and Canvas both look for `\(`. Moodle can be set to read `$$` as the
    /// same, so a display is only a formula in a centred paragraph.
    fn formula(&mut self, formula: &Formula) -> String {
        let style = if formula.is_display { r"\displaystyle " } else { "" };
        self.in_order(self.between_tags(format!(r"\({style}{}\)", html::escape(&tex(formula)))))
    }

    fn gap(&mut self) -> String {
        let gap = self.gaps.next().expect("a form has as many gaps as answers");
        self.in_order(gap)
    }

    fn figure(&mut self, figure: &Figure) -> String {
        if self.is_trial {
            return self.image(Arc::default(), "png", &figure.alt, figure.drawing.width as u32);
        }
        let png = png(&figure.drawing);
        self.image(Arc::new(png.bytes), "png", &figure.alt, png.shown_width)
    }

    fn picture(&mut self, picture: &Picture) -> String {
        let Bitmap { bytes, format, pixels, .. } = &*picture.small;
        self.image(
            if self.is_trial { Arc::default() } else { Arc::clone(bytes) },
            format.extension(),
            &picture.alt,
            // One with a width fills its frame.
            if picture.width.is_some() {
                pixels.0.max(picture.size.0)
            } else {
                picture.size.0.min(pixels.0)
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::{Direction, Text};
    use crate::export::html::sample::document;

    fn english(system: System) -> QuizHtml {
        QuizHtml::new(
            system,
            &QuizLanguage { tag: "en-GB".into(), direction: Direction::default() },
        )
    }

    #[test]
    fn every_block_is_styled_inline_and_every_image_is_a_file() {
        let mut writer = english(System::Canvas);
        let html = writer.blocks(&document(&[]).sheets[0].blocks);
        assert!(!html.contains("class=") && !html.contains("<svg"));
        assert_eq!(html.matches(".png\" alt=").count(), 6);
        assert!(writer.images.keys().any(|name| name.ends_with(".gif")));
        assert!(writer.images.keys().all(|name| html.contains(&format!("src=\"images/{name}\""))));
        assert!(html.contains(r"\(T_{n} = 2T_{n - 1} + 1\)"));
    }

    #[test]
    fn no_text_starts_a_formula() {
        let html = english(System::Moodle).blocks(&[Block::Paragraph(Text::words(r"\(a\) $$b"))]);
        assert_eq!(html, "<p>&#92;&#8288;(a&#92;) &#36;&#8288;&#36;b</p>\n");
    }

    #[test]
    fn gaps_are_filled_in_turn_and_no_text_becomes_one() {
        let line = Text::gap().followed_by(" {_\u{FFFC}<} ", Text::gap());
        let html = english(System::Moodle)
            .form(&[Block::Paragraph(line)], vec!["{1}".into(), "__".into()]);
        assert_eq!(html, "<p>{1} &#123;&#95;\u{FFFC}&lt;&#125; __</p>\n");
    }
}
