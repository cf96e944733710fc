//! What must hold of every page, whatever is on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use skrifa::raw::TableProvider;

use super::random::{Maker, TRACER};
use super::samples::*;
use crate::document::fonts::REGULAR_FONT;
use crate::document::{Block, Columns, Document, Inline, ItemLabel, Space, TableStyle, Text};
use crate::export::pdf::item::{Content, Element, PageItem, Rank, Role, Tag};
use crate::export::pdf::pages::{self, Page};
use crate::export::pdf::text::Typesetter;
use crate::export::pdf::{Fonts, render};

const SEEDS: std::ops::Range<u64> = 0..300;
/// In points.
const ROUNDING: f32 = 0.05;

pub(super) fn lay_out(document: &Document) -> Vec<Page> {
    let fonts = Fonts::without_system(&[]).unwrap();
    let sheet = &document.sheets[0];
    pages::lay_out(document, sheet, &mut Typesetter::new(&fonts, &sheet.language, sheet.direction))
}

pub(super) fn set(points: f32, blocks: Vec<Block>) -> Vec<Page> {
    lay_out(&document(vec![sheet(points, blocks)]))
}

fn text_of(item: &PageItem) -> Option<String> {
    let Content::Text(line, _) = &item.content else { return None };
    Some(line.runs.iter().map(|run| run.text.as_str()).collect())
}

pub(super) fn lines(page: &Page) -> Vec<String> {
    page.body.iter().filter_map(text_of).collect()
}

pub(super) fn page_with(pages: &[Page], start: &str) -> usize {
    pages.iter().position(|page| lines(page).iter().any(|line| line.starts_with(start))).unwrap()
}

/// The nearest element around an item that has this role.
fn within(item: &PageItem, role: fn(&Role) -> bool) -> Option<*const Element> {
    let mut tags = std::iter::successors(item.tag.as_ref(), |tag| tag.0.parent.as_ref());
    tags.find(|tag| role(&tag.0.role)).map(|Tag(element)| Arc::as_ptr(element))
}

fn overlap(a: &PageItem, b: &PageItem) -> bool {
    a.right().min(b.right()) - a.left.max(b.left) > ROUNDING
        && (a.top + a.height).min(b.top + b.height) - a.top.max(b.top) > ROUNDING
}

pub(super) fn check_page(page: &Page, document: &Document, case: &str) {
    let area = document.type_area();
    let foot = page.footer.iter().map(|item| item.top).fold(f32::MAX, f32::min);
    let body = page.body.iter().map(|item| (item, foot));
    for (item, bottom) in body.chain(page.footer.iter().map(|item| (item, area.bottom()))) {
        let inside = item.left >= area.left - ROUNDING
            && item.right() <= area.left + area.width + ROUNDING
            && item.top >= area.top - ROUNDING
            && item.top + item.height <= bottom + ROUNDING
            && item.width.min(item.height) >= 0.0;
        assert!(inside, "{case}: {} is outside the margins", described(item));
    }
    let is_solid = |item: &&PageItem| {
        matches!(item.content, Content::Text(..) | Content::Drawing(..) | Content::Picture(..))
    };
    let solid: Vec<&PageItem> = page.body.iter().chain(&page.footer).filter(is_solid).collect();
    for (at, a) in solid.iter().enumerate() {
        for b in &solid[..at] {
            assert!(!overlap(a, b), "{case}: {} overlaps {}", described(a), described(b));
        }
        // A blank is ruled among the descenders of its words.
        let descent = if let Content::Text(line, _) = &a.content { line.descent } else { 0.0 };
        for rule in page.body.iter().filter(|item| matches!(item.content, Content::Rule(_))) {
            let crosses = rule.left < a.right() - ROUNDING
                && rule.right() > a.left + ROUNDING
                && rule.top < a.top + a.height - descent - ROUNDING
                && rule.top + rule.height > a.top + ROUNDING;
            assert!(!crosses, "{case}: a rule crosses {}", described(a));
        }
    }
}

fn described(item: &PageItem) -> String {
    format!("{:?} at {:?}", text_of(item), (item.left, item.top, item.width, item.height))
}

#[test]
fn random_documents_keep_to_the_page_and_lose_nothing() {
    for seed in SEEDS {
        let mut maker = Maker::new(seed);
        let document = maker.document();
        let pages = lay_out(&document);
        for (at, page) in pages.iter().enumerate() {
            let case = format!("seed {seed}, page {at}");
            check_page(page, &document, &case);
            assert_eq!(page.body.is_empty(), page.footer.is_empty(), "{case} is empty");
        }
        let found = pages.iter().flat_map(lines).map(|line| line.matches(TRACER).count());
        assert_eq!(found.sum::<usize>(), maker.tracers, "seed {seed}");
    }
}

#[test]
fn random_documents_make_valid_files() {
    let fonts = Fonts::without_system(&[]).unwrap();
    for seed in SEEDS.step_by(20) {
        let document = Maker::new(seed).document();
        let pdf =
            render(&document, &fonts, &()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let read = pdf_extract::Document::load_mem(&pdf.bytes).unwrap();
        assert_eq!(read.get_pages().len(), lay_out(&document).len(), "seed {seed}");
    }
}

/// Whether a question that would fit on a page has parts, or starts so high that
/// moving it would leave its page looking unfinished.
fn may_be_split(document: &Document, pages: &[Page], block: &Block, id: *const Element) -> bool {
    let Block::Question(question) = block else { return false };
    let area = document.type_area();
    let has_parts = question.body.iter().any(|block| matches!(block, Block::Part(_)));
    let is_its = |item: &&PageItem| within(item, |role| matches!(role, Role::Question)) == Some(id);
    let top = pages.iter().flat_map(|page| &page.body).find(is_its).unwrap().top - area.top;
    let runs_on =
        pages.iter().filter(|page| page.body.iter().any(|item| is_its(&item))).count() > 1;
    runs_on && (has_parts || (1.0..area.height * 0.72).contains(&top))
}

#[test]
fn random_questions_stay_whole_and_headings_keep_company() {
    let is_heading = |role: &Role| matches!(role, Role::Heading(Rank::Section(_), _));
    let mut whole = 0;
    for seed in SEEDS {
        let mut document = Maker::new(seed).document();
        document.sheets[0].columns = Columns::One;
        let blocks = &mut document.sheets[0].blocks;
        blocks.retain(|block| matches!(block, Block::Question(_) | Block::Paragraph(_)));
        let questions: Vec<Block> =
            blocks.iter().filter(|block| matches!(block, Block::Question(_))).cloned().collect();

        let laid_out = lay_out(&document);
        let asked = |page: &Page| -> Vec<_> {
            let found = page
                .body
                .iter()
                .filter_map(|item| within(item, |role| matches!(role, Role::Question)));
            let mut seen = BTreeSet::new();
            found.filter(|question| seen.insert(*question)).collect()
        };
        let appearances: Vec<_> = laid_out.iter().flat_map(asked).collect();
        for (question, pages) in questions.iter().zip(appearances.chunk_by(|a, b| a == b)) {
            let mut alone = document.clone();
            // With a little to spare, as a page by itself may be squeezed.
            alone.sheets[0].blocks = vec![
                question.clone(),
                Block::Space(Space::ruled(1)),
                Block::Rule,
                Block::Space(Space::ruled(1)),
            ];
            let fits = lay_out(&alone).iter().filter(|page| !page.body.is_empty()).count() == 1;
            if fits && !may_be_split(&document, &laid_out, question, pages[0]) {
                assert_eq!(pages.len(), 1, "seed {seed}");
                whole += 1;
            }
        }

        let headed = questions.into_iter().flat_map(|question| [heading(1, "Next"), question]);
        document.sheets[0].blocks = headed.collect();
        for last in lay_out(&document).iter().filter_map(|page| page.body.last()) {
            assert_eq!(within(last, is_heading), None, "seed {seed}");
        }
    }
    assert!(whole > 100, "only {whole} questions were short enough to test");
}

/// Lays out `blocks` from every height near the foot of a page.
fn at_every_height(blocks: &[Block]) -> impl Iterator<Item = Vec<Page>> {
    (20..48).map(move |count| {
        let filler =
            Text(vec![[Inline::Words("filler".into()), Inline::LineBreak]; count].concat());
        set(11.0, [&[Block::Paragraph(filler)], blocks].concat())
    })
}

#[test]
fn titles_and_totals_are_never_left_alone() {
    let long = paragraph(&format!("Opening {}", "words ".repeat(500)));
    let panel = Block::Panel { title: words("Title"), blocks: vec![long] };
    for pages in at_every_height(&[panel]) {
        assert_eq!(page_with(&pages, "Title"), page_with(&pages, "Opening"));
    }
    for pages in at_every_height(&worksheet("", 1)[6..]) {
        assert_eq!(page_with(&pages, "A tower"), page_with(&pages, "Total"));
    }
}

#[test]
fn a_paragraph_leaves_no_line_alone() {
    for pages in at_every_height(&[paragraph(&"words ".repeat(70))]) {
        for page in &pages {
            assert_ne!(lines(page).iter().filter(|line| line.starts_with("words")).count(), 1);
        }
    }
}

#[test]
fn a_long_table_has_its_head_and_some_rows_on_every_page() {
    let rows = (0..60).map(|row| vec![format!("row {row}"), "63".into()]).collect();
    for pages in at_every_height(&[table(TableStyle::Plain, &["Head", "Moves"], rows)]) {
        for lines in pages.iter().map(lines) {
            let count = |start| lines.iter().filter(|line| line.starts_with(start)).count();
            assert!(matches!((count("Head"), count("row")), (0, 0) | (1, 2..)), "{lines:?}");
        }
    }
}

#[test]
fn a_wide_marking_table_is_set_in_parts_that_repeat_the_names() {
    let row = ["Sam"].into_iter().chain(["1,048,575"; 15]).map(String::from).collect();
    let lines = lines(&set(11.0, vec![table(TableStyle::Marking, &["Q"; 16], vec![row])])[0]);
    let count = |text| lines.iter().filter(|line| *line == text).count();
    assert_eq!((count("Sam"), count("1,048,575")), (2, 15));
}

#[test]
fn columns_are_read_down_each_page_in_turn() {
    let pages =
        set(11.0, vec![Block::Columns((0..900).map(|at| words(&at.to_string())).collect())]);
    assert_eq!(pages.len(), 2);
    let mut read = Vec::new();
    for mut page in pages {
        page.body.sort_by(|a, b| a.left.total_cmp(&b.left).then(a.top.total_cmp(&b.top)));
        read.extend(lines(&page));
    }
    assert_eq!(read, (0..900).map(|at| at.to_string()).collect::<Vec<_>>());
}

#[test]
fn only_long_numbers_break_and_only_after_commas() {
    let long = format!("515{}", ",377".repeat(15));
    let broken = lines(&set(36.0, vec![paragraph(&long)])[0]);
    assert_eq!(broken.concat(), long);
    assert!(broken.len() > 1 && broken[1..].iter().all(|line| line.starts_with("377")));
    let short = lines(&set(11.0, vec![paragraph(&"1,048,575 ".repeat(40))])[0]);
    assert!(short.len() > 1 && short.iter().all(|line| line.starts_with("1,048,575")));
}

#[test]
fn scripts_are_smaller_and_shifted_and_their_signs_unseen() {
    let text = crate::document::markup::text("T<sub>n</sub> = 2^(n^2-1)").unwrap();
    let pages = set(11.0, vec![Block::Paragraph(text)]);
    let Content::Text(line, _) = &pages[0].body[0].content else { panic!("no text") };
    let look = |text| &line.runs.iter().find(|run| run.text == text).unwrap().look;
    let (index, power) = (look("_"), look("^("));
    let inner = &line.runs.iter().rfind(|run| run.text == "2").unwrap().look;
    let font = skrifa::FontRef::new(REGULAR_FONT).unwrap();
    let (places, outlines) = (font.loca(None).unwrap(), font.glyf().unwrap());
    for sign in line.runs.iter().filter(|run| run.width == 0.0).flat_map(|run| &run.glyphs) {
        assert!(places.get_glyf(sign.id.into(), &outlines).unwrap().is_none(), "{sign:?} shows");
    }
    assert!(index.rise < 0.0 && 0.0 < power.rise && power.rise < inner.rise);
    assert!(inner.size < power.size && power.size < 11.0);
}

#[test]
fn deep_nesting_stays_on_the_page() {
    let nest = |inner, depth| match depth % 3 {
        0 => Block::Quote(vec![inner]),
        1 => Block::List { first: Some(ItemLabel::number(1)), items: vec![vec![inner]] },
        _ => Block::Panel { title: words("Within"), blocks: vec![inner] },
    };
    for points in [9.0, 36.0] {
        let inner = Block::SmallPrint([worksheet("Sam", 1), key()].concat());
        let document = document(vec![sheet(points, vec![(0..60).fold(inner, nest)])]);
        lay_out(&document).iter().for_each(|page| check_page(page, &document, "nested"));
    }
}

#[test]
fn a_cut_out_is_printed_at_its_true_size() {
    let pages = set(14.0, vec![cut_out()]);
    let drawn = |item: &&PageItem| matches!(item.content, Content::Drawing(..));
    assert_eq!((pages.len(), pages[0].body.iter().find(drawn).unwrap().width), (1, 480.0));
}
