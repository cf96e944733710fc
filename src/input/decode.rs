//! Bytes to text, however an editor or a spreadsheet saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::Problem;

/// How .docx, .xlsx, .odt and Apple's documents begin.
pub(crate) const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

const SAVE_AS_TEXT: &str = "open it and use Save As or Export to make a plain text file; Notepad \
                            writes plain text, and so does TextEdit after Format > Make Plain Text";
const SAVE_AS_CSV: &str = "open it and use Save As or Export to make a “CSV UTF-8” file";
const SAVE_AS_UTF_8: &str = "open it in a text editor and save it again as UTF-8";

/// The text of a file, with every line ending in `\n`.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    if let Some((kind, mend)) = other_kind_of_file(bytes) {
        return Err(Problem::new(format!("{name} is {kind}, not plain text")).hint(mend));
    }
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => exactly(encoding, &bytes[mark..]).ok_or_else(|| {
            Problem::new(format!("{name} has damaged characters in it")).hint(SAVE_AS_UTF_8)
        })?,
        None => unmarked_utf_16(bytes).unwrap_or_else(|| utf_8_or_windows(bytes)),
    };
    // Some editors add a second byte-order mark, and old exports end with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if text.contains(is_binary) {
        return Err(Problem::new(format!("{name} is not a plain text file"))
            .hint(format!("check that it is the file you meant; if so, {SAVE_AS_UTF_8}")));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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

/// Even a list of Chinese names has line ends, and they give away the byte order.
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

/// One line pasted in from an old file must not garble the accents of all the others.
fn utf_8_or_windows(bytes: &[u8]) -> String {
    let windows = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let (sound, unsound): (Vec<_>, Vec<_>) =
        lines().filter(|line| !line.is_ascii()).partition(|line| str::from_utf8(line).is_ok());
    if sound.len() < unsound.len() {
        return windows(bytes);
    }
    lines().map(|line| exactly(UTF_8, line).unwrap_or_else(|| windows(line))).collect()
}

/// What the file is, if it is a well-known kind other than text, and what to do about it.
fn other_kind_of_file(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    let begins = |starts: &[&[u8]]| starts.iter().any(|start| bytes.starts_with(start));
    Some(if begins(&[ZIP_SIGNATURE]) {
        if holds(b"word/document") {
            ("a Word document", SAVE_AS_TEXT)
        } else if holds(b"xl/workbook") {
            ("an Excel workbook", SAVE_AS_CSV)
        } else if holds(b"opendocument.text") {
            ("a LibreOffice document", SAVE_AS_TEXT)
        } else if holds(b"opendocument.spreadsheet") {
            ("a LibreOffice spreadsheet", SAVE_AS_CSV)
        } else if holds(b"Index/Document.iwa") {
            ("a Pages or Numbers document", "open it and use File > Export To > Plain Text, or CSV")
        } else {
            ("a zip archive", "unpack it, and use the file inside")
        }
    } else if begins(&[b"\xD0\xCF\x11\xE0"]) {
        if holds(b"W\0o\0r\0d\0D\0o\0c") {
            ("a Word document", SAVE_AS_TEXT)
        } else {
            ("an old or password-protected Office file", SAVE_AS_CSV)
        }
    } else if begins(&[b"{\\rtf"]) {
        ("a rich text (RTF) document", SAVE_AS_TEXT)
    } else if begins(&[b"%PDF-"]) {
        ("a PDF", "use the file that it was made from, or copy its words into a plain text file")
    } else if begins(&[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a"]) {
        ("a picture", "type its words into a plain text file")
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
                    assert_eq!(decode("a", bytes).unwrap(), text);
                }
            }
        }
    }

    #[test]
    fn windows_text_and_line_ends() {
        assert_eq!(decode("a", b"\x93Zo\xEB\x94\r\nb\rc\x1A").unwrap(), "“Zoë”\nb\nc");
        assert_eq!(decode("a", b"Zo\xC3\xAB\nJos\xE9\n").unwrap(), "Zoë\nJosé\n");
        assert_eq!(decode("a", b"").unwrap(), "");
    }

    #[test]
    fn other_files_are_named() {
        let cases: [(&[u8], &str); 9] = [
            (b"PK\x03\x04..word/document.xml", "a Word document"),
            (b"PK\x03\x04..application/vnd.oasis.opendocument.text", "a LibreOffice document"),
            (b"PK\x03\x04..Index/Document.iwa", "a Pages"),
            (b"\xD0\xCF\x11\xE0W\0o\0r\0d\0D\0o\0c\0", "a Word document"),
            (b"{\\rtf1 title: x}", "rich text"),
            (b"%PDF-1.7", "a PDF"),
            (b"\x7FELF\x02\x01\0\0\0\0", "not a plain text file"),
            (b"title: a long enough line\0 of text\n\n", "not a plain text file"),
            (b"\xFF\xFEa\0b", "damaged"),
        ];
        for (bytes, words) in cases {
            let problem = decode("set.yaml", bytes).unwrap_err();
            assert!(problem.message.contains(words) && problem.hint.is_some(), "{problem:?}");
        }
    }
}
