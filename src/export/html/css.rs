//! The styles that depend on the document: its margins, its columns and each sheet's footer.

use crate::document::{Block, Columns, Document, Fit, Margins, PageLabel, Paper, Sheet, Width};
use crate::export::svg::number;

/// In points: a line of the footer, and the room above it.
const FOOTER_LINE: f32 = 12.0;
const FOOTER_GAP: f32 = 16.0;

pub(super) fn of_document(document: &Document) -> String {
    let sheets = document.sheets.iter().zip(1..);
    let sheets = sheets.map(|(sheet, number)| of_sheet(document, sheet, number));
    margins(document).into_iter().chain(sheets).collect()
}

/// The usual ones are left to `style.css`, which a teacher may have changed.
fn margins(document: &Document) -> Option<String> {
    let (area, (width, height)) = (document.type_area(), document.paper.size());
    let own_lines = document.sheets.first().map_or(0, |sheet| {
        let lines = own_footer(&sheet.own_footer).into_iter();
        lines.map(|line| line.chars().count().div_ceil(area.width as usize / 7)).sum()
    });
    if document.margins == Margins::Normal && document.paper != Paper::A5 && own_lines == 0 {
        return None;
    }
    let bottom = height - area.bottom() + FOOTER_GAP + FOOTER_LINE * (own_lines + 1) as f32;
    let [top, side, bottom, width] = [area.top, area.left, bottom, width].map(number);
    Some(format!(
        "@page {{ margin: {top}pt {side}pt {bottom}pt }}\n@media screen and (min-width: 701px) {{ \
         .sheet {{ max-width: {width}pt; padding: {top}pt {side}pt }} }}\n"
    ))
}

/// A page's margin can hold only plain text.
fn own_footer(blocks: &[Block]) -> Vec<String> {
    let lines = blocks.iter().flat_map(|block| match block {
        Block::Paragraph(text) | Block::Formula(text) | Block::Heading { text, .. } => {
            vec![text.plain()]
        }
        Block::Quote(blocks) | Block::SmallPrint(blocks) => own_footer(blocks),
        Block::List { items, .. } => own_footer(&items.concat()),
        _ => Vec::new(),
    });
    lines.collect()
}

fn of_sheet(document: &Document, sheet: &Sheet, number: usize) -> String {
    let mut lines = own_footer(&sheet.own_footer);
    lines.push(sheet.footer.plain());
    let (mut footer, is_mirrored) = (css_string(&lines.join("\n")), sheet.direction.is_mirrored());
    if lines.len() > 1 || is_mirrored {
        footer += "; white-space: pre-line";
    }
    // A browser counts the pages of the whole file, which is right only for a single sheet.
    let mut label = css_string(if document.sheets.len() == 1 { &sheet.page_label.0 } else { "" })
        .replace(PageLabel::PAGE, "\" counter(page) \"")
        .replace(PageLabel::PAGES, "\" counter(pages) \"");
    let mut own = String::new();
    if sheet.columns == Columns::Two {
        own += "; columns: 2 14em";
    }
    if sheet.fit != Fit::EASY {
        own += &format!("; --gaps: {}", sheet.fit.gaps);
    }
    // A school's own `page.html` may not say this.
    if is_mirrored || document.direction.is_mirrored() {
        let direction = format!("; direction: {}", sheet.direction.name());
        [&mut own, &mut footer, &mut label].into_iter().for_each(|rules| *rules += &direction);
    }
    let (left, right) = if is_mirrored { (label, footer) } else { (footer, label) };
    format!(
        "#sheet-{number} {{ page: sheet-{number}{own} }}\n@page sheet-{number} {{ @bottom-left {{ \
         content: {left} }} @bottom-right {{ content: {right} }} }}\n"
    )
}

pub(crate) fn css_width(width: Width) -> String {
    match width {
        Width::Points(points) => format!("width:{}pt", number(points)),
        Width::Share(share) => format!("width:{}%", number(share * 100.0)),
    }
}

/// Quoted so that it can end neither the string nor the `<style>` element.
fn css_string(text: &str) -> String {
    let mut string = String::from('"');
    for character in text.chars() {
        if character.is_control() || "\"\\<>&".contains(character) {
            string += &format!("\\{:x} ", u32::from(character));
        } else {
            string.push(character);
        }
    }
    string + "\""
}
