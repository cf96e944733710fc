//! Word files, read as Word would read them. `.ci/word` validates and converts them.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use crate::desk::*;
use crate::xml::Node;

pub(crate) struct Word(BTreeMap<String, Vec<u8>>);

impl Word {
    pub(crate) fn open(desk: &Desk, name: &str) -> Self {
        let bytes = std::fs::read(desk.path(&format!("out/{name}.docx"))).unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let part = |at, zip: &mut zip::ZipArchive<_>| {
            let (mut file, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
            file.read_to_end(&mut bytes).unwrap();
            (file.name().unwrap().into_owned(), bytes)
        };
        Self((0..zip.len()).map(|at| part(at, &mut zip)).collect())
    }

    /// The worksheet of `s.yaml`.
    fn built(desk: &Desk, flags: &str) -> Self {
        desk.run(&format!("build s.yaml --format docx {flags}")).ok();
        Self::open(desk, "s-worksheet")
    }

    pub(crate) fn part(&self, name: &str) -> Node {
        Node::parse(std::str::from_utf8(&self.0[&format!("word/{name}")]).unwrap())
    }

    pub(crate) fn body(&self) -> Node {
        self.part("document.xml")
    }

    fn target(&self, id: &str) -> String {
        let all = self.part("_rels/document.xml.rels").children;
        all.iter().find(|it| it.attribute("Id") == id).unwrap().attribute("Target").to_owned()
    }

    /// The label that Word gives each paragraph of these styles.
    fn labels(&self, body: &Node, styles: &[&str]) -> Vec<String> {
        let (numbering, mut counts, mut seen) = (self.part("numbering.xml"), [0, 0], Vec::new());
        let label = |paragraph: &Node| {
            let (id, level) = (value(paragraph, "w:numId"), value(paragraph, "w:ilvl"));
            let level: usize = level.parse().unwrap();
            let list = numbering.all("w:num").into_iter().find(|it| it.attribute("w:numId") == id);
            counts[level] += 1;
            if !seen.contains(&id.to_owned()) {
                seen.push(id.to_owned());
                let start = list.unwrap().all("w:startOverride").pop();
                counts[0] = start.map_or(1, |start| start.attribute("w:val").parse().unwrap());
            }
            if level == 0 {
                counts[1] = 0;
                return counts[0].to_string();
            }
            format!("({})", char::from(b'a' + counts[1] - 1))
        };
        styled(body, styles).into_iter().map(label).collect()
    }
}

pub(crate) fn value<'a>(node: &'a Node, name: &str) -> &'a str {
    node.first(name).attribute("w:val")
}

pub(crate) fn words(node: &Node) -> String {
    node.all("w:t").iter().map(|it| it.text.replace('\u{A0}', " ")).collect()
}

pub(crate) fn styled<'a>(body: &'a Node, styles: &[&str]) -> Vec<&'a Node> {
    body.all("w:p").into_iter().filter(|it| styles.contains(&value(it, "w:pStyle"))).collect()
}

fn awkward() -> Desk {
    let desk = Desk::new();
    desk.copy_in("tests/fixtures/awkward", ".");
    std::fs::rename(desk.path("awkward.yaml"), desk.path("s.yaml")).unwrap();
    desk
}

const QUESTIONS: &[&str] = &["Question", "QuestionPart"];
const PARTS: &str = "puzzles:
  - {kind: minimum-moves, discs: 3..9}
  - discs: 4
    parts: [{kind: minimum-moves}, {kind: disc-on-move, move: 8}]
  - {kind: minimum-moves, discs: 10}";

#[test]
fn word_numbers_the_questions_so_deleting_one_renumbers_the_rest() {
    let word = Word::built(&Desk::with(PARTS), "--versions 2");
    let mut body = word.body();
    assert_eq!(word.labels(&body, QUESTIONS), ["1", "2", "(a)", "(b)", "3"].repeat(2));
    assert!(styled(&body, QUESTIONS).iter().all(|it| !words(it).starts_with(['1', '2', '3', '('])));

    let blocks = &mut body.children[0].children;
    blocks.remove(blocks.iter().position(|it| !styled(it, QUESTIONS).is_empty()).unwrap());
    assert_eq!(word.labels(&body, QUESTIONS)[..5], ["1", "(a)", "(b)", "2", "1"]);
}

#[test]
fn a_class_key_repeats_a_number_for_each_puzzle_that_had_it() {
    let desk = Desk::with(PARTS);
    desk.run("build s.yaml --format docx --versions 3").ok();
    let key = Word::open(&desk, "s-key");
    assert_eq!(key.labels(&key.body(), QUESTIONS), ["1", "1", "1", "2", "(a)", "(b)", "3"]);
}

#[test]
fn every_style_is_defined_and_all_questions_follow_one() {
    let word = Word::built(&awkward(), "--roster class.csv");
    let (body, sheet) = (word.body(), word.part("styles.xml"));
    let styles = BTreeMap::from_iter(
        sheet.all("w:style").into_iter().map(|it| (it.attribute("w:styleId"), it)),
    );
    assert_eq!(body.all("w:p").len(), body.all("w:pStyle").len());
    for used in ["w:pStyle", "w:rStyle", "w:tblStyle"].into_iter().flat_map(|name| body.all(name)) {
        assert!(styles.contains_key(used.attribute("w:val")), "{used:?}");
    }
    let questions = Vec::from_iter(styles.keys().filter(|id| id.starts_with("Question")));
    assert!(questions.iter().any(|id| id.ends_with("pt")), "large print has its own");
    for &id in questions {
        let parent = |id: &&str| Some(styles[id].all("w:basedOn").pop()?.attribute("w:val"));
        assert!(std::iter::successors(Some(id), parent).any(|id| id == "Question"), "{id}");
    }
    assert!(body.all("w:sz").is_empty(), "sizes come from styles alone");
}

#[test]
fn each_pupil_has_a_section_with_their_own_footer_and_page_numbers() {
    let desk = Desk::with(format!("paper: letter\nmargins: narrow\nlanguage: en-US\n{PARTS}"));
    desk.write("class.csv", "Name\nAda\nBo\nCy\n");
    let answers = desk.solve("--roster class.csv");
    for (flags, start) in [("", "nextPage"), ("--duplex", "oddPage")] {
        let word = Word::built(&desk, &format!("--roster class.csv {flags}"));
        let body = word.body();
        let (sections, ends) = (body.all("w:sectPr"), body.all("w:bookmarkStart"));
        assert_eq!((sections.len(), ends.len()), (3, 3));
        for ((section, end), version) in sections.iter().zip(ends).zip(versions(&answers)) {
            let footer =
                word.part(&word.target(section.first("w:footerReference").attribute("r:id")));
            let own = ["student", "code"].map(|field| version[field].as_str().unwrap());
            assert_has(&words(&footer), &own);
            let fields =
                Vec::from_iter(footer.all("w:fldSimple").iter().map(|it| it.attribute("w:instr")));
            assert_eq!(fields, ["PAGE", &format!("PAGEREF {}", end.attribute("w:name"))]);
            assert_eq!(section.first("w:pgNumType").attribute("w:start"), "1");
            assert_eq!(section.first("w:pgSz").attribute("w:w"), "12240");
            assert_eq!(section.first("w:pgMar").attribute("w:left"), "620");
        }
        assert!(sections[1..].iter().all(|section| value(section, "w:type") == start));
        assert_eq!(value(&word.part("styles.xml"), "w:lang"), "en-US");
    }
}

#[test]
fn the_title_spans_two_columns_and_a_cut_out_has_its_own_leaf() {
    let entries = ["kind: minimum-moves, discs: 3", "show: cut-outs, discs: 3", "note: The end"];
    let desk = Desk::with(format!("columns: 2\nheader: Hill School\n{}", spec_of(&entries)));
    let word = Word::built(&desk, "--duplex");
    let body = word.body();
    let sections = body.all("w:sectPr");
    let shape = |section: &&Node| {
        format!("{} {}", value(section, "w:type"), section.all("w:cols").len() + 1)
    };
    let shapes = Vec::from_iter(sections.iter().map(shape));
    assert_eq!(shapes, ["nextPage 1", "continuous 2", "oddPage 1", "oddPage 2"]);
    let header = word.target(sections[0].first("w:headerReference").attribute("r:id"));
    assert_eq!(words(&word.part(&header)), "Hill School");
    assert_eq!(body.all("w:titlePg").len(), 1);
}

#[test]
fn a_heading_goes_with_what_follows_a_page_break() {
    let entries = ["note: First", "section: Second", "page_break: true", "note: Third"];
    let body = Word::built(&Desk::with_entries(&entries), "").body();
    let starts = body.all("w:p").into_iter().filter(|it| !it.all("w:pageBreakBefore").is_empty());
    assert_eq!(Vec::from_iter(starts.map(words)), ["Second"]);
}

#[test]
fn a_question_holds_together_with_its_figure_beside_it_in_both_forms() {
    let entries = ["kind: minimum-moves, discs: 3, lines: 6", "kind: minimum-moves, discs: 4"];
    let word = Word::built(&Desk::with_entries(&entries), "");
    let body = word.body();
    let blocks = &body.children[0].children;
    let starts =
        Vec::from_iter((0..blocks.len()).filter(|&at| !styled(&blocks[at], QUESTIONS).is_empty()));
    let question = &blocks[starts[0]..starts[1]];
    let is_kept = Vec::from_iter(question.iter().map(|block| !block.all("w:keepNext").is_empty()));
    assert_eq!(is_kept, [vec![true; question.len() - 1], vec![false]].concat());
    assert_eq!(value(&question[question.len() - 1], "w:rStyle"), "Blank");
    assert!(!words(&body).contains('_'));

    let row = question[0].first("w:tr");
    assert_has(row.first("wp:docPr").attribute("descr"), &["peg A"]);
    let file =
        |name| &word.0[&format!("word/{}", word.target(row.first(name).attribute("r:embed")))];
    assert!(file("a:blip").starts_with(b"\x89PNG") && file("asvg:svgBlip").starts_with(b"<svg"));
}

#[test]
fn tables_repeat_their_headings_and_keep_within_the_page() {
    let desk = awkward();
    desk.run("build s.yaml --format docx --text-size 24").ok();
    let body = Word::open(&desk, "s-key").body();
    let tables = body.children[0].children.iter().filter(|it| it.name == "w:tbl");
    let mut ruled = 0;
    for table in tables {
        let twips = |name| table.first(name).attribute("w:w").parse::<i32>().unwrap();
        assert!(twips("w:tblInd") + twips("w:tblW") <= 9_870, "{}", words(table));
        if value(table, "w:tblStyle") == "RuledTable" {
            assert_eq!(table.first("w:tr").all("w:tblHeader").len(), 1);
            ruled += 1;
        }
    }
    assert!(ruled > 5);
    assert_has(&words(&body), &["1,048,576", "1,073,741,824"]);
}

#[test]
fn what_was_typed_stays_text() {
    let word = Word::built(&awkward(), "--roster class.csv");
    let body = word.body();
    let typed = ["<towers> }{ ]]>", "</w:t>", "&lt;", "<w:t>A&B</w:t> ]]> &amp;", "    if n <= 1"];
    assert_has(&words(&body), &typed);
    let link = word.target(body.first("w:hyperlink").attribute("r:id"));
    assert_eq!(link, "https://example.org/a_b?c=1&d=%20~e#f");
    let leftward = body.all("w:r").into_iter().filter(|run| !run.all("w:rtl").is_empty());
    let leftward = Vec::from_iter(leftward.map(words));
    assert!(leftward.len() == 1 && leftward[0].contains(' '), "{leftward:?}");
    for object in ["m:oMathPara", "m:nary", "m:f", "m:rad", "m:m", "m:groupChr"] {
        assert!(!body.all(object).is_empty(), "{object}");
    }
}

#[test]
fn a_worksheet_has_no_answer_author_path_or_date_and_is_the_same_each_time() {
    let spec =
        "puzzles: [{kind: minimum-moves, discs: 13}, {kind: open, text: Why?, answer: Zebra}]";
    let desks = [Desk::with(spec), Desk::with(spec)];
    let word = Word::built(&desks[0], "");
    Word::built(&desks[1], "");
    assert!(desks[0].files() == desks[1].files());
    let folder = desks[0].path("").display().to_string();
    for bytes in word.0.values() {
        let unwanted = ["8,191", ">8191<", "Zebra", &folder, "creator", "dcterms", "s.yaml"];
        assert_lacks(&String::from_utf8_lossy(bytes), &unwanted);
    }
    assert_has(&words(&Word::open(&desks[0], "s-key").body()), &["8,191", "Zebra"]);
}

#[test]
fn the_teachers_font_is_named_and_carried() {
    let desk = Desk::with(format!("body_font: own.ttf\n{PARTS}"));
    let font = std::fs::read(project("fonts/NotoSansMono-Regular.ttf")).unwrap();
    desk.write("own.ttf", &font);
    let word = Word::built(&desk, "");
    assert_eq!(word.part("styles.xml").first("w:rFonts").attribute("w:ascii"), "Noto Sans Mono");
    let table = word.part("fontTable.xml");
    let key = table.first("w:embedRegular").attribute("w:fontKey").replace(['{', '}', '-'], "");
    let key = u128::from_str_radix(&key, 16).unwrap().to_le_bytes();
    let mut carried = word.0.iter().find(|part| part.0.ends_with(".odttf")).unwrap().1.clone();
    (0..32).for_each(|at| carried[at] ^= key[at % 16]);
    assert!(carried == font);
}

#[test]
fn what_word_cannot_hold_is_refused_and_nothing_is_written() {
    let desk = Desk::with(format!("peg_names: [甲, 乙, 丙]\n{PARTS}"));
    desk.run("build s.yaml --format docx").ends(2, &["pictures cannot show “甲”", "s.yaml:1"]);
    desk.write("s.yaml", "puzzles: [{kind: next-move, discs: 9, start: random}]");
    desk.run("build s.yaml --format docx --versions 2001").ends(2, &["2,000 sheets", "2,001"]);
    assert_eq!(Vec::from_iter(desk.files().into_keys()), ["s.yaml"]);
}

#[test]
fn an_old_word_key_is_called_stale() {
    let desk = Desk::with(PARTS);
    Word::built(&desk, "");
    assert_lacks(&desk.run("build s.yaml --format pdf").ok().err, &["stale"]);
    desk.edit("s.yaml", "discs: 10", "discs: 11");
    desk.run("build s.yaml --format pdf").ends(0, &["s-key.docx", "stale"]);
}

#[test]
fn arabic_runs_from_the_right_in_questions_and_lists_with_its_brackets() {
    let entries =
        ["kind: open, text: 'كم حركة (على الأقل)؟', answer: x", "note: '- انقل (القرص) Tower B.'"];
    let body = Word::built(&Desk::with_entries(&entries), "").body();
    let paragraphs = body.all("w:p").into_iter().filter(|it| !it.all("w:bidi").is_empty());
    let runs = paragraphs.flat_map(|it| it.all("w:r")).map(|it| (words(it), it.all("w:rtl").len()));
    let wanted = [("كم حركة (على الأقل)؟", 1), ("انقل (القرص) ", 1), ("Tower B", 0), (".", 1)];
    assert_eq!(Vec::from_iter(runs), wanted.map(|(words, rtl)| (words.to_owned(), rtl)));
}

#[test]
fn a_handouts_answers_stand_beside_their_labels_and_its_footer_guesses_its_length() {
    let desk = Desk::with(PARTS);
    desk.run("build s.yaml --format docx --handout").ok();
    let word = Word::open(&desk, "s-handout");
    let body = word.body();
    let answers = &styled(&body, QUESTIONS)[5..];
    assert_has(&words(answers[2]), &["15 moves"]);
    let footer = word.part("footer1.xml");
    assert!(words(footer.all("w:fldSimple")[1]).parse::<usize>().unwrap() >= 2);
}

#[test]
fn a_links_address_is_one_that_every_reader_accepts() {
    let word = Word::built(
        &Desk::with_entries(&["note: '[a](http://) [b](https://example.org/é/100%)'"]),
        "",
    );
    let body = word.body();
    let targets =
        body.all("w:hyperlink").into_iter().map(|link| word.target(link.attribute("r:id")));
    assert_eq!(Vec::from_iter(targets), ["https://example.org/%C3%A9/100%25"]);
}
