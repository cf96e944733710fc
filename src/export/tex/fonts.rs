//! The fonts that a file names, and the lines of its preamble that load them.

use std::cmp::Ordering;

use skrifa::{FontRef, MetadataProvider};
use unicode_script::{Script, UnicodeScript};

use super::files::Files;
use super::letters::Engine;
use super::writer::Shared;
use crate::document::fonts::{REGULAR_FONT, SYMBOL_FONT};
use crate::document::typeface::{Face, Typeface};

const OTHER_SCRIPT: &str = include_str!("scripts.tex");
const HEROS: &str = "\\setsansfont{texgyreheros}[Extension=.otf,UprightFont=*-regular,\
    BoldFont=*-bold,\n  ItalicFont=*-italic,BoldItalicFont=*-bolditalic]";
/// Without this, lualatex gives a tick that is copied as an X.
const COPYABLE_SIGNS: &str = "\\protected\\def\\pdfglyphtounicode{\\pdfextension glyphtounicode}\n\
    \\input{glyphtounicode}\\pdfvariable gentounicode=1 % Signs can be searched for and copied.";

/// One for characters that the main font lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Script(Script),
    /// The teacher's, shaped for this script.
    Own(Script),
    Symbols,
    RareSymbols,
    Mathematics,
    Emoji,
}

impl Ord for Font {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name().cmp(&other.name())
    }
}

impl PartialOrd for Font {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Font {
    /// A sign that several scripts share stays in the font that is `open`.
    pub(super) fn of(character: char, is_own: bool, open: Option<Self>) -> Self {
        let has = |font| FontRef::new(font).is_ok_and(|it| it.charmap().map(character).is_some());
        let scripts = character.script_extension();
        let script = match (character, character.script()) {
            (_, script)
                if !matches!(script, Script::Common | Script::Inherited | Script::Unknown) =>
            {
                script
            }
            ('\u{3000}'..='\u{33FF}' | '\u{FF00}'..='\u{FFEF}', _) => {
                open.and_then(Self::script).filter(|&it| is_east_asian(it)).unwrap_or(Script::Han)
            }
            _ if !scripts.is_common() && !scripts.is_inherited() && !scripts.is_empty() => {
                let shared = open.and_then(Self::script).filter(|&it| scripts.contains_script(it));
                let latin = has(REGULAR_FONT).then_some(Script::Latin);
                shared.or(latin).or(scripts.iter().next()).unwrap_or(Script::Latin)
            }
            _ if is_own || has(REGULAR_FONT) => Script::Latin,
            _ if has(SYMBOL_FONT) => return Self::Symbols,
            ('\u{1F000}'.., _) => return Self::Emoji,
            ('\u{2200}'..='\u{22FF}' | '\u{2900}'..='\u{2AFF}' | '\u{1D400}'.., _) => {
                return Self::Mathematics;
            }
            _ => return Self::RareSymbols,
        };
        if is_own { Self::Own(script) } else { Self::Script(script) }
    }

    fn script(self) -> Option<Script> {
        if let Self::Script(script) | Self::Own(script) = self { Some(script) } else { None }
    }

    /// What follows `\text` in its command.
    pub(super) fn name(self) -> String {
        match self {
            Self::Script(script) => script.full_name().replace('_', ""),
            Self::Own(script) => format!("Own{}", Self::Script(script).name()),
            Self::Symbols => "Symbols".to_owned(),
            Self::RareSymbols => "RareSymbols".to_owned(),
            Self::Mathematics => "Mathematics".to_owned(),
            Self::Emoji => "Emoji".to_owned(),
        }
    }

    /// Best first: Noto, and then what comes with TeX Live, Windows or macOS.
    fn choices(self) -> String {
        let script = match self {
            Self::Script(script) | Self::Own(script) => script,
            Self::Symbols => return "DejaVu Sans,Segoe UI Symbol,Apple Symbols".to_owned(),
            Self::RareSymbols => {
                return "Noto Sans Symbols2,Noto Sans Symbols 2,Segoe UI Symbol".to_owned();
            }
            Self::Mathematics => return "Noto Sans Math,Latin Modern Math".to_owned(),
            Self::Emoji => return "Noto Color Emoji,Segoe UI Emoji,Apple Color Emoji".to_owned(),
        };
        let others = match script {
            Script::Latin | Script::Greek | Script::Cyrillic => {
                return "Noto Sans,DejaVu Sans,Arial".to_owned();
            }
            Script::Han => {
                return "Noto Sans CJK SC,Microsoft YaHei,PingFang SC,FandolHei".to_owned();
            }
            Script::Bopomofo => {
                return "Noto Sans CJK TC,Microsoft JhengHei,PingFang TC".to_owned();
            }
            Script::Hiragana | Script::Katakana => {
                return "Noto Sans CJK JP,Harano Aji Gothic,Yu Gothic".to_owned();
            }
            Script::Hangul => {
                return "Noto Sans CJK KR,Malgun Gothic,Apple SD Gothic Neo,UnDotum".to_owned();
            }
            Script::Arabic => "Amiri,Arial",
            Script::Hebrew | Script::Armenian | Script::Georgian => "DejaVu Sans,Arial",
            Script::Thai | Script::Lao | Script::Khmer => "Leelawadee UI,FreeSerif",
            _ => "Nirmala UI,FreeSerif",
        };
        format!("Noto Sans {},{others}", script.full_name().replace('_', " "))
    }
}

fn is_east_asian(script: Script) -> bool {
    matches!(script, Script::Han | Script::Hiragana | Script::Katakana | Script::Bopomofo)
}

/// The lines without which some character of a question would not print.
pub(super) fn of_scripts(Shared { letters, files, .. }: &Shared, is_mirrored: bool) -> String {
    let mut lines = vec![match letters.engine() {
        Engine::Pdf => r"\usepackage[T1]{fontenc}".to_owned(),
        Engine::Lua => r"\PassOptionsToPackage{no-math}{fontspec}\usepackage{fontspec}".to_owned(),
    }];
    let fonts = letters.fonts();
    let scripts = || fonts.iter().filter_map(|font| font.script());
    let is_right_to_left = |script| {
        use Script::*;
        matches!(script, Arabic | Hebrew | Syriac | Thaana | Nko | Samaritan | Mandaic)
    };
    if is_mirrored || scripts().any(is_right_to_left) {
        let layout = if is_mirrored { ",layout=tabular.graphics" } else { "" };
        lines.push(format!(
            "\\usepackage[bidi=basic{layout}]{{babel}}\n\\babelprovide[import=ar]{{rtl}}"
        ));
    }
    if scripts().any(is_east_asian) {
        lines.push("\\usepackage{babel}\n\\babelprovide[import=zh]{cjk}".to_owned());
    }
    lines.extend((!fonts.is_empty()).then(|| OTHER_SCRIPT.trim_end().to_owned()));
    for font in &fonts {
        let choices = match (font, letters.typeface) {
            (Font::Own(_), Some(typeface)) => files.font(&typeface.faces[0]),
            _ => font.choices(),
        };
        let tag = font.script().map_or("dflt".to_owned(), |it| it.short_name().to_lowercase());
        // Its lines may end between any two characters, by the rules that babel has for Chinese.
        let breaks =
            if font.script().is_some_and(is_east_asian) { r"[\foreignlanguage{cjk}]" } else { "" };
        lines.push(format!("\\otherscript{breaks}{{{}}}{{{tag}}}{{{choices}}}", font.name()));
    }
    lines.join("\n")
}

/// The lines that give the whole document its fonts, with those that give its `languages`.
pub(super) fn of_text(Shared { letters, files, .. }: &Shared, languages: &str) -> String {
    let main = match (letters.engine(), letters.typeface) {
        (Engine::Pdf, _) => r"\usepackage{tgheros}".to_owned(),
        (_, Some(typeface)) if letters.is_own_main => {
            format!("{}\n{COPYABLE_SIGNS}", own(typeface, files))
        }
        _ => format!("{HEROS}\n{COPYABLE_SIGNS}"),
    };
    format!(
        "\\usepackage{{lmodern}}\n{main}\n\\renewcommand\\familydefault{{\\sfdefault}}\n\
         \\usepackage[italic,defaultmathsizes]{{mathastext}} % Formulas take the text's letters.\n\
         \\DeclareFontFamily{{OMX}}{{lmex}}{{}}\\DeclareFontShape{{OMX}}{{lmex}}{{m}}{{n}}{{<->lmex10}}{{}} \
         % Large signs grow with the text.\n\
         {languages}\\tracinglostchars=3 % A character that the font lacks is an error."
    )
}

/// A style that the teacher's file lacks is made by thickening or slanting.
fn own(typeface: &Typeface, files: &Files) -> String {
    let regular = &typeface.faces[0];
    // LaTeX would otherwise name the family after the path, and misread its slash.
    let mut options = vec!["NFSSFamily=own".to_owned()];
    for (style, is_bold, is_italic) in
        [("Bold", true, false), ("Italic", false, true), ("BoldItalic", true, true)]
    {
        let is_heavy = |face: &Face| face.weights[0] >= 600;
        let faces = typeface
            .faces
            .iter()
            .filter(|face| (is_bold || !is_heavy(face)) && (is_italic || !face.is_italic));
        let face = faces.max_by_key(|face| (face.is_italic, is_heavy(face))).unwrap_or(regular);
        let made = [
            (is_bold && !is_heavy(face)).then_some("FakeBold=2.5"),
            (is_italic && !face.is_italic).then_some("FakeSlant=0.2"),
        ];
        let made = Vec::from_iter(made.into_iter().flatten()).join(",");
        options.push(format!("{style}Font={},{style}Features={{{made}}}", files.font(face)));
    }
    format!("\\setsansfont{{{}}}[\n  {}]", files.font(regular), options.join(",\n  "))
}
