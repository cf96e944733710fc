//! Tabs as an Excel workbook.

mod sheet;
mod styles;
mod texts;
mod theme;

use self::texts::Texts;
use super::archive::Archive;
use super::xml::Tags;
use crate::diagnostic::{Outcome, Problem};
use crate::document::spreadsheet::Tab;
use crate::document::{Direction, Paper};

const MOST_COLUMNS: usize = 16_384;
const LONGEST_NAME: usize = 31;

/// The file ends with this until another program saves it.
const SIGNATURE: &str = "As worksheet wrote it.";

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const SHEETS: &str = "spreadsheetml/2006/main";
const LINKS: &str = "officeDocument/2006/relationships";
const WORKBOOK: &str = "xl/workbook.xml";

/// One of the files in the package.
fn part(root: &str, schema: &str, fill: impl FnOnce(&mut Tags)) -> String {
    let mut tags = Tags::declared();
    tags.open(root, &[("xmlns", &format!("{SCHEMAS}/{schema}"))]);
    fill(&mut tags);
    tags.close(root);
    tags.finish()
}

/// Each has a kind and a target, and is called by its place.
fn links(links: &[(&str, &str)]) -> String {
    part("Relationships", "package/2006/relationships", |tags| {
        for (number, (kind, target)) in (1..).zip(links) {
            let (id, kind) = (format!("rId{number}"), format!("{SCHEMAS}/{LINKS}/{kind}"));
            tags.empty("Relationship", &[("Id", &id), ("Type", &kind), ("Target", target)]);
        }
    })
}

/// Excel refuses a workbook in which a tab's name is long, empty, repeated or has certain signs.
fn names(tabs: &[Tab]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (number, tab) in (1..).zip(tabs) {
        let allowed = tab.name.chars().filter(|letter| !"[]:*?/\\'".contains(*letter));
        let name = String::from_iter(allowed.take(LONGEST_NAME));
        let is_taken = names.iter().any(|other| other.to_lowercase() == name.to_lowercase());
        names.push(if name.is_empty() || is_taken { format!("{number}") } else { name });
    }
    names
}

pub(crate) fn write(tabs: &[Tab], paper: Paper, direction: Direction) -> Outcome<Vec<u8>> {
    if tabs.iter().any(|tab| tab.columns.len() > MOST_COLUMNS) {
        let message = format!("a spreadsheet cannot have more than {MOST_COLUMNS} columns");
        return Err(Problem::new(message).hint("use fewer questions"));
    }
    let sheets = Vec::from_iter((1..=tabs.len()).map(|at| format!("worksheets/sheet{at}.xml")));
    let inner = sheets.iter().map(|path| ("worksheet", path.as_str()));
    let shared = [
        ("styles", "styles.xml"),
        ("sharedStrings", "sharedStrings.xml"),
        ("theme", "theme/theme1.xml"),
    ];
    let inner = Vec::from_iter(inner.chain(shared));
    let types = part("Types", "package/2006/content-types", |tags| {
        let links = "application/vnd.openxmlformats-package.relationships+xml";
        tags.empty("Default", &[("Extension", "rels"), ("ContentType", links)]);
        tags.empty("Default", &[("Extension", "xml"), ("ContentType", "application/xml")]);
        for (kind, path) in [("sheet.main", "workbook.xml")].iter().chain(&inner) {
            let family = if *kind == "theme" { "" } else { "spreadsheetml." };
            let kind = format!("application/vnd.openxmlformats-officedocument.{family}{kind}+xml");
            tags.empty("Override", &[("PartName", &format!("/xl/{path}")), ("ContentType", &kind)]);
        }
    });
    let workbook = part("workbook", SHEETS, |tags| {
        tags.open("bookViews", &[]);
        tags.empty("workbookView", &[]);
        tags.close("bookViews");
        tags.open("sheets", &[("xmlns:r", &format!("{SCHEMAS}/{LINKS}"))]);
        for (number, name) in (1..).zip(names(tabs)) {
            let (id, link) = (format!("{number}"), format!("rId{number}"));
            tags.empty("sheet", &[("name", &name), ("sheetId", &id), ("r:id", &link)]);
        }
        tags.close("sheets");
    });
    let mut parts = vec![
        ("[Content_Types].xml".to_owned(), types),
        ("_rels/.rels".to_owned(), links(&[("officeDocument", WORKBOOK)])),
        (WORKBOOK.to_owned(), workbook),
        ("xl/_rels/workbook.xml.rels".to_owned(), links(&inner)),
        (
            "xl/styles.xml".to_owned(),
            part("styleSheet", SHEETS, |tags| styles::write(direction, tags)),
        ),
        ("xl/theme/theme1.xml".to_owned(), part("theme", "drawingml/2006/main", theme::write)),
    ];
    let mut texts = Texts::default();
    for (at, (tab, path)) in tabs.iter().zip(&sheets).enumerate() {
        let xml = part("worksheet", SHEETS, |tags| {
            sheet::write(tab, (paper, direction), at == 0, &mut texts, tags)
        });
        parts.push((format!("xl/{path}"), xml));
    }
    parts.push(("xl/sharedStrings.xml".to_owned(), part("sst", SHEETS, |tags| texts.write(tags))));
    let mut archive = Archive::default();
    parts.iter().for_each(|(path, xml)| archive.file(path, xml.as_bytes()));
    archive.sign(SIGNATURE);
    Ok(archive.finish())
}
