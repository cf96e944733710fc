//! Bytes to text, however an editor or a spreadsheet saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use infer::MatcherType;

use crate::diagnostic::Problem;

/// Makes the detector favour Windows-1252. A short class list gives it little to go on, and a name
/// that is read differently draws different puzzles.
const WESTERN_DOMAIN: &[u8] = b"uk";

const SAVE_AS_TEXT: &str = "open it and use Save As or Export to make a plain text file; Notepad \
                            writes plain text, and so does TextEdit after Format > Make Plain Text";
const SAVE_AS_CSV: &str = "open it and use Save As or Export to make a “CSV UTF-8” file";
const SAVE_AS_UTF_8: &str = "open it in a text editor and save it again as UTF-8";

pub(crate) struct Decoded {
    /// With every line ending in `\n`.
    pub(crate) text: String,
    /// What it was taken for, if it is not Unicode.
    pub(crate) guess: Option<&'static Encoding>,
    /// Says that the encoding was guessed, unless the guess is Windows-1252.
    pub(crate) warning: Option<Problem>,
}

pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Decoded, Problem> {
    // These two can be written in printable characters alone. Other signatures, such as `BM`, may
    // be the start of a name, so they count only in a file that is not text.
    let start = &bytes[..bytes.len().min(5)];
    if infer::archive::is_rtf(start) || infer::archive::is_pdf(start) {
        return Err(not_text(name, bytes));
    }
    let (text, guess) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => {
            let damaged =
                || Problem::new(format!("{name} has damaged characters in it")).hint(SAVE_AS_UTF_8);
            (exactly(encoding, &bytes[mark..]).ok_or_else(damaged)?, None)
        }
        None => unmarked_utf_16(bytes).map_or_else(|| utf_8_or_legacy(bytes), |text| (text, None)),
    };
    // Some editors add a second byte-order mark, and old exports end with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if text.contains(is_binary) {
        return Err(not_text(name, bytes));
    }
    let warning = guess.filter(|&guess| guess != WINDOWS_1252).map(|guess| {
        Problem::new(format!("{name} is not in UTF-8, and was read as {}", guess.name()))
            .hint("check its letters on the sheets; if any are wrong, save it again as UTF-8")
    });
    Ok(Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), guess, warning })
}

/// Whether a line is the fence that comes with text copied from a chat or a web page.
pub(crate) fn is_code_fence(line: &str) -> bool {
    let language = line.trim_end().strip_prefix("```");
    language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

fn is_binary(letter: char) -> bool {
    letter < ' ' && !letter.is_whitespace()
}

fn exactly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// No library detects UTF-16 without a mark. The byte order that gives more ASCII is the right one,
/// as even a list of Chinese names has line ends.
fn unmarked_utf_16(bytes: &[u8]) -> Option<String> {
    if !bytes.contains(&0) {
        return None;
    }
    let ascii = |text: &String| text.bytes().filter(u8::is_ascii).count();
    [UTF_16BE, UTF_16LE]
        .into_iter()
        .filter_map(|encoding| exactly(encoding, bytes))
        .max_by_key(ascii)
        .filter(|text| ascii(text) * 10 >= text.chars().count())
}

/// The text, and the encoding that was guessed for whatever is not UTF-8. Where UTF-8 lines are in
/// the majority they are kept, so that one line pasted from an old file does not garble the rest.
fn utf_8_or_legacy(bytes: &[u8]) -> (String, Option<&'static Encoding>) {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let (utf_8, legacy): (Vec<_>, Vec<_>) =
        lines().filter(|line| !line.is_ascii()).partition(|line| str::from_utf8(line).is_ok());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&legacy.concat(), true);
    let guess = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny);
    let guessed = |bytes| guess.decode_without_bom_handling(bytes).0.into_owned();
    let text = if utf_8.len() < legacy.len() {
        guessed(bytes)
    } else {
        lines().map(|line| exactly(UTF_8, line).unwrap_or_else(|| guessed(line))).collect()
    };
    (text, (!legacy.is_empty()).then_some(guess))
}

/// Says what the file is, if it is a well-known kind, and what to do about it.
fn not_text(name: &str, bytes: &[u8]) -> Problem {
    let (kind, hint) = match infer::get(bytes).map(|kind| (kind.extension(), kind.matcher_type())) {
        Some(("docx", _)) => ("a Word document", SAVE_AS_TEXT),
        Some(("xlsx", _)) => ("an Excel workbook", SAVE_AS_CSV),
        Some(("odt", _)) => ("a LibreOffice document", SAVE_AS_TEXT),
        Some(("ods", _)) => ("a LibreOffice spreadsheet", SAVE_AS_CSV),
        // `infer` gives this for every file in Office's old container, whatever made it.
        Some(("doc", _)) => (
            "an old or password-protected Office file",
            "open it and use Save As to make a plain text file in Word, or a “CSV UTF-8” file in \
             Excel",
        ),
        // Apple's documents are here, and Office files whose parts are in an unusual order.
        Some(("zip", _)) => (
            "a zip archive or a document",
            "if it opens in Pages, Numbers, Word or Excel, use Export or Save As to make a plain \
             text or “CSV UTF-8” file; otherwise unpack it, and use the file inside",
        ),
        Some(("rtf", _)) => ("a rich text (RTF) document", SAVE_AS_TEXT),
        Some(("pdf", _)) => (
            "a PDF",
            "use the file that it was made from, or copy its words into a plain text file",
        ),
        Some((_, MatcherType::Image)) => ("a picture", "type its words into a plain text file"),
        _ => {
            return Problem::new(format!("{name} is not a plain text file"))
                .hint(format!("check that it is the file you meant; if so, {SAVE_AS_UTF_8}"));
        }
    };
    Problem::new(format!("{name} is {kind}, not plain text")).hint(hint)
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1256};
    use proptest::prelude::*;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn unicode_reads_the_same_in_every_encoding() {
        for text in ["title: Zoë’s “towers”\n", "王一\n李上明\n", "ليلى حداد\n"]
        {
            for mark in ["", "\u{FEFF}"] {
                let marked = format!("{mark}{text}");
                let units = || marked.encode_utf16();
                let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
                for bytes in [marked.as_bytes(), &little, &big] {
                    assert_eq!(decode("a", bytes).unwrap().text, text);
                }
            }
        }
    }

    #[test]
    fn windows_text_and_line_ends() {
        assert_eq!(decode("a", b"\x93Zo\xEB\x94\r\nb\rc\x1A").unwrap().text, "“Zoë”\nb\nc");
        assert_eq!(decode("a", b"Zo\xC3\xAB\nJos\xE9\n").unwrap().text, "Zoë\nJosé\n");
        assert_eq!(decode("a", b"").unwrap().text, "");
    }

    #[test]
    fn other_alphabets_are_guessed_with_a_warning() {
        for (encoding, text) in [
            (WINDOWS_1251, "Иван Петров\nМария Соколова\nОльга Кузнецова\n"),
            (WINDOWS_1256, "ليلى حداد\nمحمد الأمين\nفاطمة السيد\n"),
            (GBK, "王小明\n李建国\n张秀英\n刘志强\n陈丽华\n"),
        ] {
            let decoded = decode("a", &encoding.encode(text).0).unwrap();
            assert_eq!(decoded.text, text);
            assert!(decoded.warning.unwrap().message.contains(encoding.name()));
        }
    }

    const WESTERN: &str = "Zoë Park|José Núñez|Seán Ó Súilleabháin|Liam O’Neil|D’Arcy Bell|\
        Søren Kjær|Åsa Öberg|Jürgen Weiß|Conceição Araújo|François Lœuillet|Þórður Guðnason|\
        Päivi Määttä|MÜLLER|Niccolò Fabbri|Sam\u{A0}Lee|Ann Hill|title: “Towers” – don’t rush…|\
        note: £5 or €6|text: ¿2 × 3?";

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn short_western_text_stays_windows_1252(
            lines in prop::collection::vec(prop::sample::select(Vec::from_iter(WESTERN.split('|'))), 1..8)
        ) {
            let text = lines.join("\n");
            let decoded = decode("a", &WINDOWS_1252.encode(&text).0).unwrap();
            prop_assert_eq!((decoded.text, decoded.warning), (text, None));
        }
    }

    #[test]
    fn text_that_starts_like_another_kind_of_file_is_text() {
        for text in [
            "BM Patel\n",
            "MZ Khan\n",
            "ID3,Name\n",
            "GIFTY OSEI\n",
            "<html lang=en>\n",
            "#!/usr/bin/env worksheet\n",
            "title: 100%PDF-free\n",
        ] {
            assert!(infer::get(text.as_bytes()).is_some(), "{text}");
            assert_eq!(decode("a", text.as_bytes()).unwrap().text, text);
        }
    }

    fn zipped(parts: &[&str], contents: &str) -> Vec<u8> {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for part in parts {
            zip.start_file(*part, stored).unwrap();
            zip.write_all(contents.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    #[test]
    fn other_files_are_named() {
        let office = |parts: [&str; 2]| {
            zipped(&["[Content_Types].xml", "_rels/.rels", parts[0], parts[1]], &"x".repeat(40))
        };
        let open =
            |kind| zipped(&["mimetype"], &format!("application/vnd.oasis.opendocument.{kind}"));
        let cases: [(&[u8], &str); 12] = [
            (&office(["word/document.xml", "word/styles.xml"]), "a Word document"),
            (&office(["xl/workbook.xml", "xl/styles.xml"]), "an Excel workbook"),
            (&open("text"), "a LibreOffice document"),
            (&open("spreadsheet"), "a LibreOffice spreadsheet"),
            (&zipped(&["Index/Document.iwa"], "x"), "Pages"),
            (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0\0\0", "Office file"),
            (b"{\\rtf1 title: x}", "rich text"),
            (b"%PDF-1.7", "a PDF"),
            (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "a picture"),
            (b"\x7FELF\x02\x01\0\0\0\0", "not a plain text file"),
            (b"title: a long enough line\0 of text\n\n", "not a plain text file"),
            (b"\xFF\xFEa\0b", "damaged"),
        ];
        for (bytes, words) in cases {
            let problem = decode("set.yaml", bytes).err().unwrap();
            assert!(problem.to_string().contains(words) && problem.hint.is_some(), "{problem:?}");
        }
    }
}
