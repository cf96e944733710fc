//! Sheets that are read from the right.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::files::built_in;
use super::layout::{check_page, lay_out};
use super::random::Maker;
use super::samples::*;
use crate::document::fonts::ARABIC_FONT;
use crate::document::{
    Block, Columns, Direction, Document, Draft, Pictures, Ruling, Sheet, Space, markup,
};
use crate::export::pdf::item::{Content, PageItem};
use crate::export::pdf::pages::Page;
use crate::export::pdf::render;
use crate::export::pdf::text::Glyph;

fn arabic(sheet: Sheet) -> Sheet {
    Sheet { language: "ar".into(), direction: Direction::RightToLeft, ..sheet }
}

/// With its text marked, as a draft marks it.
fn pages_of(sheet: Sheet) -> Vec<Page> {
    lay_out(&Draft::of(&document(vec![arabic(sheet)])).whole().unwrap())
}

fn page(markdown: &str) -> Page {
    pages_of(sheet(11.0, markup::blocks(markdown, &Pictures::of(())).unwrap())).remove(0)
}

/// Each line's characters from left to right, with a `w` for each Arabic word.
fn seen(item: &PageItem) -> Option<String> {
    let Content::Text(line, _) = &item.content else { return None };
    let mut runs = Vec::from_iter(line.runs.iter().filter(|run| run.width > 0.0));
    runs.sort_by(|a, b| a.left.total_cmp(&b.left));
    let glyphs = runs.iter().flat_map(|run| {
        run.glyphs.iter().map(|glyph| &run.text[glyph.text.start as usize..glyph.text.end as usize])
    });
    let letter = |it: char| if ('ء'..='\u{655}').contains(&it) { 'w' } else { it };
    let mut characters = Vec::from_iter(glyphs.flat_map(str::chars).map(letter));
    characters.dedup_by(|a, b| (*a, *b) == ('w', 'w'));
    Some(String::from_iter(characters).trim().to_owned())
}

fn find<'a>(items: &'a [PageItem], text: &str) -> &'a PageItem {
    let found = items.iter().find(|item| seen(item).as_deref() == Some(text));
    found.unwrap_or_else(|| panic!("no {text} in {:?}", Vec::from_iter(items.iter().map(seen))))
}

fn margins() -> (f32, f32) {
    let area = document(Vec::new()).type_area();
    (area.left, area.left + area.width)
}

#[track_caller]
fn assert_near(one: f32, other: f32) {
    assert!((one - other).abs() < 0.05, "{one} is not {other}");
}

#[test]
fn notation_is_seen_from_the_left_within_a_sentence_from_the_right() {
    for (typed, wanted) in [
        ("إذن 2 × 5 + 1 = 11 حركة.", ".w 2 × 5 + 1 = 11 w"),
        ("العمود C: 3 حركات", "w 3 :C w"),
        ("A → C، A → B هما الحركتان", "w w A → C, A → B"),
        ("هنا A: 3، 2؛ C: 1", "A: 3, 2; C: 1 w"),
        ("Is it 7?", "Is it 7?"),
    ] {
        let page = page(typed);
        assert_near(find(&page.body, wanted).right(), margins().1);
    }
}

#[test]
fn a_bullet_stands_just_to_the_right_of_its_text_and_a_table_starts_there() {
    let page = page("- انقل القرص\n\n| 1 | 2 |\n|---|--:|\n| 3 | 4444 |\n| 5 | 6 |");
    let (bullet, item) = (find(&page.body, "•"), find(&page.body, "w w"));
    assert!(
        bullet.right() > margins().1 - 4.0 && (3.0..8.0).contains(&(bullet.left - item.right()))
    );
    assert!(find(&page.body, "1").left > find(&page.body, "2").right());
    assert_near(find(&page.body, "4444").right(), find(&page.body, "6").right());
    assert_near(find(&page.footer, "Page 1 of 1").left, margins().0);
    assert!(page.footer.iter().any(|it| seen(it).is_some() && it.right() > margins().1 - 0.05));
}

#[test]
fn an_english_paragraph_keeps_to_the_right_margin_on_every_line() {
    let page = page(&"Move the tower, and count the moves. ".repeat(8));
    assert!(page.body.len() > 2);
    for item in &page.body {
        let Content::Text(line, _) = &item.content else { panic!("{item:?}") };
        let ink = line.runs.iter().map(|run| run.left + run.width).fold(0.0, f32::max);
        assert_near(item.left + ink, margins().1);
        assert!(!line.text().ends_with(' '));
    }
}

#[test]
fn a_program_and_a_graph_are_not_mirrored() {
    let axes = Ruling::Axes { across: words("across"), up: words("up") };
    let blocks = vec![
        Block::Code("if n:\n    f(n - 1)".into()),
        Block::Space(Space { ruling: axes, lines: 3, least: None }),
    ];
    let english = lay_out(&document(vec![sheet(11.0, blocks.clone())])).remove(0);
    let mirrored = pages_of(sheet(11.0, blocks)).remove(0);
    for text in ["1", "2", "if n:", "f(n - 1)", "up", "across"] {
        assert_near(find(&mirrored.body, text).left, find(&english.body, text).left);
    }
    let upright = |page: &Page| {
        let is_axis =
            |it: &&PageItem| matches!(it.content, Content::Rule(rule) if rule.width > 1.0);
        page.body.iter().filter(is_axis).find(|it| it.height > 0.0).unwrap().left
    };
    assert_near(upright(&mirrored), upright(&english));
}

#[test]
fn the_first_of_two_columns_is_on_the_right() {
    let blocks = vec![paragraph("1"), paragraph("2")];
    let page = pages_of(Sheet { columns: Columns::Two, ..sheet(11.0, blocks) }).remove(0);
    assert_near(find(&page.body, "1").right(), margins().1);
    assert!(find(&page.body, "2").right() < (margins().0 + margins().1) / 2.0);
}

#[test]
fn text_is_copied_in_reading_order_with_a_character_to_a_glyph() {
    let typed = "حدّد الآن على العمود A أقل من 12 حركة";
    let page = page(typed);
    let Content::Text(line, _) = &page.body[0].content else { panic!("{page:?}") };
    assert_eq!(line.text(), typed);
    let glyphs: usize = line.runs.iter().map(|run| run.glyphs.len()).sum();
    assert_eq!(glyphs, typed.chars().count());
    // The glyphs that are added to ligatures must draw nothing.
    let font = FontRef::new(ARABIC_FONT).unwrap();
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let is_blank = |id| metrics.bounds(GlyphId::new(id)).is_none_or(|it| it.x_min == it.x_max);
    let added = line.runs.iter().flat_map(|run| {
        let is_lam = |it: &&Glyph| &run.text[it.text.start as usize..it.text.end as usize] == "ل";
        run.glyphs.iter().filter(is_lam).filter(|glyph| glyph.advance == 0.0)
    });
    assert_eq!(Vec::from_iter(added.map(|glyph| is_blank(glyph.id))), [true, true]);
}

#[test]
fn random_documents_keep_to_the_page() {
    for seed in 0..30 {
        let mut document = Maker::new(seed).document();
        document.sheets = document.sheets.into_iter().map(arabic).collect();
        let document = Draft::of(&document).whole().unwrap();
        for page in lay_out(&document) {
            check_page(&page, &document, &format!("seed {seed}"));
        }
    }
}

#[test]
fn each_sheet_of_a_mixed_class_says_its_language_and_needs_no_system_font() {
    let one = |text| sheet(11.0, vec![paragraph(text), Block::Code(text.into())]);
    let ukrainian = Sheet { language: "uk".into(), ..one("Ґанок, п’ять, źdźbło") };
    let class: Document = document(vec![one("Tower"), arabic(one("برج هانوي")), ukrainian]);
    let pdf = render(&class, &built_in(), &()).unwrap();
    let pdf = pdf_extract::Document::load_mem(&pdf.bytes).unwrap();
    let parts = pdf.objects.values().filter_map(|object| {
        let keys = object.as_dict().ok()?;
        let language = keys.get(b"Lang").ok().and_then(|it| it.as_str().ok());
        (keys.get(b"S").ok()?.as_name().ok()? == b"Part").then_some((language, keys.has(b"A")))
    });
    let wanted: [(Option<&[u8]>, bool); 3] =
        [(None, false), (Some(b"ar"), true), (Some(b"uk"), false)];
    assert_eq!(Vec::from_iter(parts), wanted);
}
