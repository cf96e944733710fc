//! A zip archive of XML parts, as .xlsx and .ods files are.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::MOST_UNPACKED_BYTES;
use super::workbook::Fault;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Counted by unpacking, as the sizes that an archive declares may be false.
    allowance: usize,
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        Ok(Self { archive: ZipArchive::new(Cursor::new(bytes))?, allowance: MOST_UNPACKED_BYTES })
    }

    /// Empty if there is no such part. Letter case and the slant of a slash do not count.
    pub(super) fn part(&mut self, path: &str) -> Result<Vec<u8>, Fault> {
        let is_it = |name: &[u8]| {
            let name = String::from_utf8_lossy(name).replace('\\', "/");
            let name = percent_encoding::percent_decode_str(&name).decode_utf8_lossy();
            name.eq_ignore_ascii_case(path)
        };
        let mut bytes = Vec::new();
        let index = self.archive.file_names_raw().position(is_it);
        if let Some(index) = index {
            let room = self.allowance as u64 + 1;
            self.archive.by_index(index)?.take(room).read_to_end(&mut bytes)?;
        }
        self.allowance = self.allowance.checked_sub(bytes.len()).ok_or(Fault::TooLarge)?;
        Ok(bytes)
    }
}

/// The events of a part, in which `<a/>` comes as a start and an end.
pub(super) fn events(xml: &[u8]) -> impl Iterator<Item = Result<Event<'_>, Fault>> {
    let mut reader = Reader::from_reader(xml);
    (reader.config_mut().expand_empty_elements, reader.config_mut().check_end_names) =
        (true, false);
    std::iter::from_fn(move || match reader.read_event() {
        Ok(Event::Eof) => None,
        event => Some(event.map_err(Fault::from)),
    })
}

/// Each element of this name, whatever its prefix.
pub(super) fn elements<'a>(
    xml: &'a [u8],
    name: &'a str,
) -> impl Iterator<Item = Result<BytesStart<'a>, Fault>> {
    events(xml).filter_map(move |event| match event {
        Ok(Event::Start(element)) if element.local_name().as_ref() == name => Some(Ok(element)),
        Ok(_) => None,
        Err(fault) => Some(Err(fault)),
    })
}

/// An attribute's value, whatever its prefix.
pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes().flatten();
    let found = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub(super) fn number(element: &BytesStart, name: &str) -> Option<usize> {
    attribute(element, name)?.parse().ok()
}
