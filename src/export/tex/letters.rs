//! Words in any script, and the engine and fonts that they call for.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use skrifa::charmap::Charmap;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::characters::{accented, is_invisible, is_native, reserved, sign, would_join};
use super::fonts::Font;
use crate::document::bidi::{self, LEFT_TO_RIGHT_MARK};
use crate::document::is_right_to_left;
use crate::document::typeface::Typeface;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Engine {
    Pdf,
    Lua,
}

impl Engine {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Pdf => "pdflatex",
            Self::Lua => "lualatex",
        }
    }
}

pub(super) struct Letters<'a> {
    engine: Engine,
    pub(super) typeface: Option<&'a Typeface>,
    /// The characters of the teacher's font.
    own: Option<Charmap<'a>>,
    /// Whether that font can be the main one, having all that LaTeX itself prints.
    pub(super) is_own_main: bool,
    is_beyond_pdflatex: Cell<bool>,
    fonts: RefCell<BTreeSet<Font>>,
}

/// Each character with the marks that follow it.
pub(super) fn clusters(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |it: char| is_combining_mark(it) || matches!(it, '\u{200C}' | '\u{200D}');
    let mut rest = text;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?.len_utf8();
        let end = rest[first..].find(|it| !is_mark(it)).map_or(rest.len(), |at| first + at);
        let cluster;
        (cluster, rest) = rest.split_at(end);
        Some(cluster)
    })
}

impl<'a> Letters<'a> {
    pub(super) fn new(engine: Engine, typeface: Option<&'a Typeface>) -> Self {
        let font = typeface.and_then(|typeface| FontRef::new(&typeface.faces[0].bytes).ok());
        let own = font.map(|font| font.charmap());
        let has_all = |own: &Charmap| (' '..='~').chain(['–', '•']).all(|it| own.map(it).is_some());
        Self {
            engine,
            typeface,
            is_own_main: own.as_ref().is_some_and(has_all),
            is_beyond_pdflatex: Cell::new(own.is_some()),
            own,
            fonts: RefCell::default(),
        }
    }

    pub(super) fn require_lualatex(&self) {
        self.is_beyond_pdflatex.set(true);
    }

    /// Changes to pdflatex if it can print all that has been spelt.
    pub(super) fn settle(&mut self) {
        if !self.is_beyond_pdflatex.get() {
            self.engine = Engine::Pdf;
            self.fonts.get_mut().clear();
        }
    }

    pub(super) fn engine(&self) -> Engine {
        self.engine
    }

    /// Those that have been used, other than the main one.
    pub(super) fn fonts(&self) -> BTreeSet<Font> {
        self.fonts.borrow().clone()
    }

    /// LaTeX that prints these words and does nothing else.
    pub(super) fn spell(&self, words: &str, is_code: bool) -> String {
        let composed;
        let words = if words.is_ascii() {
            words
        } else {
            composed = String::from_iter(words.nfc());
            &composed
        };
        let mut tex = String::with_capacity(words.len() + 8);
        // The font that is open, and whether a space waits to go inside it or after it.
        let (mut open, mut is_spaced, mut last) = (None::<Font>, false, ' ');
        let mut clusters = clusters(words).peekable();
        while let Some(cluster) = clusters.next() {
            let first = cluster.chars().next().unwrap_or(' ');
            // A name must not change places with its neighbours.
            if first == bidi::END && open.is_some() && is_right_to_left(last) {
                tex.push(LEFT_TO_RIGHT_MARK);
            }
            if is_invisible(first) && !first.is_whitespace() {
                continue;
            }
            if open.is_some() && cluster == " " && !is_code {
                is_spaced = true;
                continue;
            }
            let next = clusters.peek().and_then(|next| next.chars().next()).unwrap_or(' ');
            let is_greek = |it: char| !it.is_ascii() && it.script() == Script::Greek;
            let in_greek_word = is_greek(first) && (is_greek(last) || is_greek(next));
            let (font, sign) = self.choose(cluster, first, in_greek_word, is_code, open);
            tex.extend((open.is_some() && font != open).then_some('}'));
            if std::mem::take(&mut is_spaced) {
                tex.push(' ');
            } else if would_join(last, first) {
                tex += r"\/";
            }
            if let Some(font) = font.filter(|_| font != open) {
                self.fonts.borrow_mut().insert(font);
                tex += &format!("\\text{}{{", font.name());
            }
            match sign {
                Some(sign) => tex += &sign,
                None if is_code && first == ' ' && last == ' ' => tex.push('~'),
                None => {
                    let shown = cluster.chars().filter(|&it| font.is_some() || !is_invisible(it));
                    for character in shown {
                        match reserved(character).filter(|_| !is_code || character != '"') {
                            Some(command) => tex += command,
                            None => tex.push(character),
                        }
                    }
                }
            }
            (open, last) = (font, first);
        }
        tex.extend(open.map(|_| '}').into_iter().chain(is_spaced.then_some(' ')));
        tex
    }

    /// The font for a cluster if it is not the main one, and what to write if not the cluster.
    fn choose(
        &self,
        cluster: &str,
        first: char,
        in_greek_word: bool,
        is_code: bool,
        open: Option<Font>,
    ) -> (Option<Font>, Option<String>) {
        if cluster.len() == 1 && !first.is_control() {
            return (None, None);
        }
        let shown = || cluster.chars().filter(|&it| !is_invisible(it));
        let is_single = shown().count() <= 1;
        let is_own = !is_code
            && self.own.as_ref().is_some_and(|own| shown().all(|it| own.map(it).is_some()));
        let is_main_own = self.is_own_main && !is_code;
        if first.is_whitespace() {
            return (None, sign(first));
        }
        let is_simple = || {
            matches!(first.script(), Script::Latin | Script::Greek | Script::Cyrillic)
                || first.script_extension().is_common()
        };
        if if is_main_own { is_own && is_simple() } else { is_single && is_native(first) } {
            return (None, None);
        }
        if let Some(sign) = sign(first).filter(|_| is_single && !in_greek_word) {
            return (None, Some(sign));
        }
        let accented = accented(cluster);
        if self.engine == Engine::Pdf {
            return (None, accented);
        }
        self.is_beyond_pdflatex.set(self.is_beyond_pdflatex.get() || accented.is_none());
        let is_vietnamese = matches!(first, 'Ơ' | 'ơ' | 'Ư' | 'ư' | 'Ạ'..='ỹ');
        let is_in_main = is_single && is_vietnamese && !is_main_own;
        ((!is_in_main).then(|| Font::of(first, is_own, open)), None)
    }
}
