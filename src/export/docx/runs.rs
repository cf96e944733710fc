//! Running text, as runs that each have one look.

use super::Resources;
use super::relationships::Relationships;
use super::style::{Lettering, Setting};
use crate::document::bidi::{self, LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK};
use crate::document::fonts::is_arabic;
use crate::document::{Inline, Text, is_right_to_left};
use crate::export::maths::omml;
use crate::export::xml::Tags;

/// These go round words that run from the right within some that run from the left.
const EMBEDDING: [char; 2] = ['\u{202B}', '\u{202C}'];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RunLook {
    pub(super) lettering: Option<Lettering>,
    pub(super) is_bold: bool,
    is_italic: bool,
    is_struck: bool,
    /// Word's name for it.
    script: Option<&'static str>,
    is_right_to_left: bool,
}

impl RunLook {
    pub(super) fn of(lettering: Lettering) -> Self {
        Self { lettering: Some(lettering), ..Self::default() }
    }

    pub(super) fn bold() -> Self {
        Self { is_bold: true, ..Self::default() }
    }
}

/// Writes a paragraph's runs.
pub(super) struct Runs<'a> {
    pub(super) tags: &'a mut Tags,
    pub(super) resources: &'a mut Resources,
    pub(super) relationships: &'a mut Relationships,
    pub(super) setting: Setting,
    /// Whether the paragraph's style is bold, which an equation does not inherit.
    pub(super) is_bold: bool,
    /// Whether the paragraph is.
    pub(super) is_right_to_left: bool,
    /// Whether each isolated stretch that is open is, outermost first.
    pub(super) isolates: Vec<bool>,
}

impl Runs<'_> {
    fn run(&mut self, look: RunLook, fill: impl FnOnce(&mut Tags)) {
        self.tags.open("w:r", &[]);
        if look != RunLook::default() || self.resources.language.is_some() {
            self.tags.within("w:rPr", &[], |tags| {
                look.lettering
                    .into_iter()
                    .for_each(|it| tags.value("w:rStyle", it.id(self.setting)));
                tags.bold(look.is_bold);
                if self.is_bold && look.lettering == Some(Lettering::Marks) {
                    tags.value("w:b", 0);
                    if look.is_right_to_left {
                        tags.value("w:bCs", 0);
                    }
                }
                tags.italic(look.is_italic);
                tags.flag("w:strike", look.is_struck);
                look.script.into_iter().for_each(|script| tags.value("w:vertAlign", script));
                tags.flag("w:rtl", look.is_right_to_left);
                if let Some(language) = &self.resources.language {
                    tags.language(language, self.setting.direction);
                }
            });
        }
        fill(self.tags);
        self.tags.close("w:r");
    }

    fn runs_leftward(&self) -> bool {
        self.isolates.last().copied().unwrap_or(self.is_right_to_left)
    }

    pub(super) fn words(&mut self, words: &str, look: RunLook) {
        let fonts = &mut self.resources.fonts;
        fonts.has_italics[usize::from(self.is_bold || look.is_bold)] |= look.is_italic;
        fonts.has_arabic |= words.contains(is_arabic);
        if !self.is_right_to_left {
            return self.stretch(words, look);
        }
        // Word knows nothing of isolates, so unseen letters of each direction stand for them.
        let mut waiting = String::new();
        for character in words.chars() {
            if !bidi::is_isolating(character) {
                waiting.push(character);
                continue;
            }
            let (was_leftward, ends) = (self.runs_leftward(), character == bidi::END);
            let is_leftward = match self.isolates[..] {
                _ if !ends => character == bidi::NAME,
                [.., outer, _] => outer,
                _ => true,
            };
            let [last, first] = match (was_leftward, is_leftward, ends) {
                (true, false, false) => [RIGHT_TO_LEFT_MARK, LEFT_TO_RIGHT_MARK].map(Some),
                (false, true, true) => [LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK].map(Some),
                (false, true, false) => [LEFT_TO_RIGHT_MARK, EMBEDDING[0]].map(Some),
                (true, false, true) => [EMBEDDING[1], LEFT_TO_RIGHT_MARK].map(Some),
                _ => [None; 2],
            };
            waiting.extend(last);
            self.stretch(&std::mem::replace(&mut waiting, String::from_iter(first)), look);
            if ends { _ = self.isolates.pop() } else { self.isolates.push(is_leftward) }
        }
        self.stretch(&waiting, look);
    }

    /// Word orders words from right to left only in a run that says so.
    fn stretch(&mut self, mut words: &str, look: RunLook) {
        let runs_leftward = self.runs_leftward();
        while !words.is_empty() {
            // Spaces and signs go the stretch's way, unless they are between words of the other.
            let is_letter = |it: char| it.is_alphabetic() || is_right_to_left(it);
            let is_against = |it: char| is_letter(it) && is_right_to_left(it) != runs_leftward;
            let starts_against = words.starts_with(is_against);
            let end = if starts_against {
                let others = words.find(|it| is_letter(it) && !is_against(it));
                let is_kept = |it: char| is_against(it) || (runs_leftward && it.is_ascii_digit());
                words[..others.unwrap_or(words.len())].trim_end_matches(|it| !is_kept(it)).len()
            } else {
                words.find(is_against).unwrap_or(words.len())
            };
            let is_leftward = starts_against != runs_leftward;
            self.run(RunLook { is_right_to_left: is_leftward, ..look }, |tags| {
                let stretch = words[..end].replace(['\t', '\n'], " ");
                tags.within("w:t", &[("xml:space", "preserve")], |tags| tags.text(&stretch));
            });
            words = &words[end..];
        }
    }

    pub(super) fn tab(&mut self, look: RunLook) {
        let look = RunLook { is_right_to_left: self.is_right_to_left, ..look };
        self.run(look, |tags| tags.empty("w:tab", &[]));
    }

    /// Something that Word works out, and what it shows until then.
    pub(super) fn field(&mut self, instruction: &str, shown: &str) {
        self.tags.open("w:fldSimple", &[("w:instr", instruction)]);
        self.words(shown, RunLook::default());
        self.tags.close("w:fldSimple");
    }

    pub(super) fn text(&mut self, text: &Text, look: RunLook) {
        for inline in &text.0 {
            match inline {
                Inline::Words(words) => self.words(words, look),
                Inline::Emphasis(text) => {
                    self.text(text, RunLook { is_italic: !look.is_italic, ..look });
                }
                Inline::Strong(text) => self.text(text, RunLook { is_bold: true, ..look }),
                Inline::Struck(text) => self.text(text, RunLook { is_struck: true, ..look }),
                Inline::Code(code) => {
                    self.resources.fonts.has_code = true;
                    self.words(code, RunLook { lettering: Some(Lettering::Code), ..look });
                }
                Inline::Maths(formula) => {
                    omml(formula, self.is_bold || look.is_bold, look.is_struck, self.tags)
                }
                Inline::Superscript(text) => self.script(text, "superscript", '^', look),
                Inline::Subscript(text) => self.script(text, "subscript", '_', look),
                // A scheme alone leads nowhere, and some readers refuse a file that has one.
                Inline::Link { address, text }
                    if address.trim().trim_end_matches('/').ends_with(':')
                        || address.trim().is_empty() =>
                {
                    self.text(text, look)
                }
                Inline::Link { address, text } => {
                    let id = self.relationships.address(address);
                    self.tags.open("w:hyperlink", &[("r:id", &id)]);
                    self.text(text, RunLook { lettering: Some(Lettering::Link), ..look });
                    self.tags.close("w:hyperlink");
                }
                Inline::LineBreak => self.run(look, |tags| tags.empty("w:br", &[])),
                Inline::Gap => self.words(Inline::PRINTED_GAP, look),
            }
        }
    }

    /// Word raises or lowers text only once, so a script within another keeps its sign.
    fn script(&mut self, text: &Text, script: &'static str, sign: char, look: RunLook) {
        if look.script.is_none() {
            return self.text(text, RunLook { script: Some(script), ..look });
        }
        self.words(&format!("{sign}("), look);
        self.text(text, look);
        self.words(")", look);
    }
}
