//! The Moodle and Canvas quizzes, read back and answered as a pupil would answer them.

mod languages;
mod limits;
mod parts;
mod systems;
mod xml;

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use serde_json::Value as Json;
use systems::{Input, Package, Pool, Question, visible};
use worksheet::{Format, Workbook};

const EVERY_KIND: &str = include_str!("every-kind.yaml");
const AWKWARD_TEXT: &str = include_str!("awkward-text.yaml");

fn export(spec: &str, format: Format) -> Vec<u8> {
    Workbook::from_yaml("set", spec).unwrap().render(format).unwrap()[0].bytes().to_vec()
}

/// As Moodle has it, and as Canvas has it.
fn both(spec: &str) -> [Vec<Pool>; 2] {
    let package = Package::open(&export(spec, Format::Qti));
    [systems::moodle(&export(spec, Format::Moodle)), package.pools()]
}

fn questions(spec: &str) -> [Vec<Question>; 2] {
    both(spec).map(|pools| pools.into_iter().flat_map(|pool| pool.questions).collect())
}

/// A question's number in `every-kind.yaml`, some right responses and some wrong ones.
const RESPONSES: &[(usize, &[&str], &[&str])] = &[
    (
        1,
        &["1023", "1,023", "1 023", " 1023 moves", "2^10 - 1"],
        &["1022", "1024", "10230", "2^10", ""],
    ),
    (
        2,
        &["18446744073709551615", "18,446,744,073,709,551,615"],
        &["18446744073709551614", "18446744073709551616"],
    ),
    (3, &["4|3", "disc 4|three"], &["3|4", "4|2", "|"]),
    (4, &["8|4|2|1"], &["1|2|4|8", "8|4|2|2"]),
    (5, &["5"], &["4", "6"]),
    (6, &["17|3"], &["17|4", "17|5", "3|17"]),
    (7, &["17.05", "17.050"], &["17", "17.1", "17.07", "1023"]),
    (8, &["584.5", "584.54", "584.542046"], &["584.4", "584.6", "585"]),
    (
        9,
        &["307445734561825860.25", "307,445,734,561,825,860.25"],
        &["307445734561825860.3", "307445734561825861.3"],
    ),
    (
        10,
        &["AB AC BC", "a>b, a>c, b>c", "A→B A→C B→C", "A to B; A to C; B to C"],
        &["AC AB CB", "AB AC", "AB AC BC CA"],
    ),
    (11, &["AB AC AD CD BD", "a > c, a > b, a > d, b > d, c > d"], &["AB AC AD BD CD"]),
    (12, &["A|B|C"], &["C|B|A", "A|B|B"]),
    (13, &["2"], &["1", "3", "never"]),
    (14, &["never", "Never"], &["0", "3"]),
    (15, &["AB", "ac", "A → B", "A to C", "A->C"], &["AD", "BA", "A"]),
    (16, &["yes|no"], &["no|no", "yes|yes"]),
    (17, &["1|1"], &["2|1", "1|2"]),
    (18, &["7|15|31|63|127"], &["7|15|31|63|128", "1|3|7|15|31"]),
    (19, &["127"], &["126", "128"]),
    (20, &["6", "6 discs"], &["5", "7"]),
    (22, &["31"], &["30", "32"]),
    (24, &["0.07", ".07"], &["0.1", "0.06", "0.08"]),
    (26, &["0.0000324", "0.00003242"], &["0.0", "0.000032", "0.0000325"]),
    (27, &["36.4", "36.43", "36.428571"], &["36", "36.3", "36.6"]),
    (28, &["1|13", "1|13.0"], &["1|13.1", "0|73"]),
    (29, &["63", "63 calls"], &["31", "62"]),
    (
        30,
        &["hanoi(3, A, C, B)|hanoi(2, B, C, A)|none"],
        &["hanoi(3, A, C, B)|none|none", "hanoi(3, A, C, B)|hanoi(2, B, C, A)|hanoi(1, A, C, B)"],
    ),
    (31, &["hanoi(1, A, B, C)|hanoi(1, B, C, A)"], &["hanoi(1, B, C, A)|hanoi(1, A, B, C)"]),
    (32, &["1|3|5"], &["1|3|7"]),
    (
        33,
        &["2^n-1", "2^N - 1", "2**n-1", "2^(n)-1", "2ⁿ-1", "-1+2^n"],
        &["2^(n-1)", "2n-1", "2+n-1"],
    ),
    (34, &["2*3^(n-1)", "2 x 3^(n - 1)", "2*3^n/3"], &["2*3^n-1", "2+3^(n-1)", "23^(n-1)"]),
    (35, &["2187", "2,187 positions"], &["2186", "343"]),
    (36, &["22"], &["1", "9"]),
    (37, &["4", "5", "5 discs"], &["3", "6", "33"]),
];

#[test]
fn right_answers_earn_the_marks_and_near_misses_do_not() {
    for questions in questions(EVERY_KIND) {
        for (number, right, wrong) in RESPONSES {
            let question = &questions[number - 1];
            for typed in *right {
                assert!(question.takes(typed), "question {number} refused {typed:?}");
            }
            for typed in *wrong {
                assert!(!question.takes(typed), "question {number} took {typed:?}");
            }
        }
    }
}

#[test]
fn every_drawn_puzzle_is_in_its_pool_once_with_the_answer_from_the_key() {
    let spec = "versions: 6\npuzzles:
        - {kind: scattered-start, discs: 4, start: random, count: 2, marks: 5}
        - {kind: position-after, discs: 4, move: random}
        - {kind: find-mistake, discs: 3, game: random}
        - {kind: next-move, discs: 3, pegs: 4, start: random}
        - {kind: legal-move, discs: 3, start: random, try: random}
        - {kind: minimum-moves, discs: 3}";
    let key = Workbook::from_yaml("set", spec).unwrap().answers_json().unwrap();
    let key: Json = serde_json::from_str(&key).unwrap();
    let (mut answers, mut seen) = (vec![Vec::new(); 6], HashSet::new());
    for version in key["versions"].as_array().unwrap() {
        for (puzzle, pool) in
            version["puzzles"].as_array().unwrap().iter().zip([0, 0, 1, 2, 3, 4, 5])
        {
            if seen.insert(puzzle["given"].to_string()) {
                let parts = puzzle["answers"].as_array().unwrap().iter();
                answers[pool].push(Vec::from_iter(parts.map(|part| part.as_str().unwrap())));
            }
        }
    }
    assert!(answers[0].len() > 6 && answers[5].len() == 1);
    for pools in both(spec) {
        assert!(pools[0].name.ends_with("Questions 1 to 2 (pick 2, 5 marks each)"));
        assert_eq!(pools.len(), answers.len());
        for (pool, answers) in pools.iter().zip(&answers) {
            assert_eq!(pool.questions.len(), answers.len());
            for (question, answer) in pool.questions.iter().zip(answers) {
                // One input and several answers: any of them is right.
                for typed in answer.chunks(question.inputs.len()) {
                    assert!(question.takes(&typed.join("|")), "{typed:?}: {}", question.text);
                }
            }
        }
    }
    let quiz = Package::open(&export(spec, Format::Qti)).xml("quiz.xml");
    let picks = Vec::from_iter(quiz.all("selection_number").iter().map(|node| node.text.clone()));
    assert_eq!(picks, ["2", "1", "1", "1", "1", "1"]);
}

#[test]
fn marks_become_points() {
    let spec = "puzzles:
        - {kind: minimum-moves, discs: 3, marks: 7}
        - {kind: disc-on-move, discs: 4, move: [2, 4, 8], marks: 5}
        - {kind: open, text: Play., marks: 0}";
    for questions in questions(spec) {
        assert_eq!(Vec::from_iter(questions.iter().map(|question| question.marks)), [7, 5, 0]);
    }
}

#[test]
fn only_open_questions_and_long_or_many_routes_are_essays() {
    let spec =
        "puzzles: [{kind: list-moves, discs: 4, pegs: 4}, {kind: list-moves, discs: 5, pegs: 4}]";
    for questions in questions(spec) {
        assert!(questions[0].takes("AB AC BC AB AD BD CB CD BD") && questions[1].inputs.is_empty());
    }
    for questions in questions(EVERY_KIND) {
        let essays = (1..).zip(&questions).filter(|(_, question)| question.inputs.is_empty());
        assert_eq!(Vec::from_iter(essays.map(|(number, _)| number)), [21, 25]);
        assert!(questions[20].feedback.contains("one more than a double"));
    }
}

#[test]
fn a_wrong_option_names_its_error_and_the_solution_is_the_feedback() {
    for questions in questions(EVERY_KIND) {
        for (question, count) in [(&questions[21], 4), (&questions[22], 3)] {
            let [Input::Options(options)] = &question.inputs[..] else { panic!("not a choice") };
            assert_eq!(options.len(), count);
            assert_eq!(options.iter().filter(|(_, right, _)| *right).count(), 1);
            for (_, right, feedback) in options {
                assert_eq!(feedback.contains("Someone who chose this probably "), !right);
            }
            assert!(!question.text.contains("Tick"));
        }
        assert!(visible(&questions[0].feedback).starts_with("Answer: 1,023 moves"));
        assert!(!questions[0].text.contains("1,023"));
    }
}

#[test]
fn each_question_has_its_rules_and_its_pictures() {
    for questions in questions(EVERY_KIND) {
        for question in &questions {
            assert!(question.text.contains("Move one disc at a time"));
            let mut html = question.text.clone() + &question.feedback;
            if let [Input::Options(options)] = &question.inputs[..] {
                html.extend(options.iter().map(|(html, ..)| html.as_str()));
            }
            assert!(!html.contains("<svg") && !html.contains("data:"));
            assert!(!html.replace(r#"class="nolink""#, "").contains("class="));
            for image in html.split("<img src=\"").skip(1) {
                let (address, rest) = image.split_once('"').unwrap();
                assert!(question.images[address].starts_with(b"\x89PNG"));
                let subjects = ["Pegs A, B", "The call stack", "A tree of calls", "A graph of"];
                assert!(subjects.iter().any(|it| rest.starts_with(&format!(" alt=\"{it}"))));
            }
        }
        assert_eq!(questions[12].text.matches("<img").count(), 2);
        assert!(questions[15].text.contains("neighbouring</strong>"));
        assert!(questions[0].text.contains("Hint:"));
    }
}

#[test]
fn the_form_does_not_tell_whether_the_answer_is_never() {
    for questions in questions(EVERY_KIND) {
        assert_eq!(visible(&questions[12].text), visible(&questions[13].text));
    }
}

#[test]
fn the_teachers_text_stays_text() {
    let typed = "]]> <script>x</script> {1:SA:=x} {#1} 3*4 & [blank1] ______ @@PLUGINFILE@@";
    for questions in questions(AWKWARD_TEXT) {
        assert!(questions[0].takes("4|3") && questions[1].takes("7"));
        for html in [&questions[0].text, &questions[0].feedback, &questions[1].text] {
            assert!(visible(html).contains(typed), "{html}");
            assert!(!html.contains("<script") && !html.contains("{#"));
        }
    }
    let [moodle, _] = both(AWKWARD_TEXT);
    let path = "top/ //7//8 &lt;b&gt;A&B&lt;//b&gt; ]]&gt;// (set) /Question 1 (2 marks)";
    assert_eq!(moodle[0].name, path);
    // Moodle puts the box at the first run of underscores.
    let text = &moodle[1].questions[0].text;
    assert!(text[..text.find("_____").unwrap()].ends_with("Answer "));
    let quiz = Package::open(&export(AWKWARD_TEXT, Format::Qti)).xml("quiz.xml");
    assert_eq!(quiz.first("assessment").attribute("title"), "/7/8 <b>A&B</b> ]]>/");
}

#[test]
fn moodles_emoticon_filter_finds_nothing_to_replace() {
    let spec = r#"peg_names: ["(y)", "(n)", ":)"]
puzzles:
  - kind: position-after
    discs: 3
    move: 2
    text: "Find T(n), `f(y)` and $T(n)$ :-) >-) [here](https://example.org/(h))"
    solution: "So T(n) is odd."
"#;
    let [moodle, canvas] = questions(spec);
    let html = moodle[0].text.clone() + &moodle[0].feedback;
    for emoticon in ["(n)", "(y)", "(h)", ":-)", ":)", ";-)"] {
        assert!(!html.contains(emoticon), "{emoticon} in {html}");
    }
    assert!(visible(&moodle[0].text).contains(r"Find T(n), f(y) and \(T(n)\) :-) >-) here"));
    // The class outlasts an edit in Moodle, and a formula must stay in one piece.
    assert!(html.contains(r#"<span class="nolink">\(T(n&#41;\)</span>"#), "{html}");
    assert!(canvas[0].feedback.contains("<p>So T(n) is odd.</p>"));
}

#[test]
fn a_rounded_time_is_taken_as_the_key_prints_it() {
    let spec = "puzzles: [{kind: elapsed-time, discs: 16, seconds_per_move: 8/7, unit: minutes}]";
    let key = Workbook::from_yaml("set", spec).unwrap().answers_text().unwrap();
    assert!(key.contains("1,248.3 minutes"), "{key}");
    for questions in questions(spec) {
        for typed in ["1,248.3", "1248.3", "1,248.29", "1248.285714"] {
            assert!(questions[0].takes(typed), "{typed}");
        }
        for typed in ["1,248.2", "1248", "1,248.4"] {
            assert!(!questions[0].takes(typed), "{typed}");
        }
    }
}

#[test]
fn canvas_has_room_for_a_list_of_moves() {
    let spec = "puzzles:
        - {kind: list-moves, discs: 3}
        - {kind: list-moves, discs: 4}
        - {kind: list-moves, start: {A: [4, 3], C: [2, 1]}, goal: C}
        - {kind: minimum-moves, discs: 64}";
    let [moodle, canvas] = questions(spec);
    assert!(moodle.iter().all(|question| question.inputs.len() == 1));
    // A name in brackets would become a narrow box.
    assert!(!canvas[0].text.contains("[blank") && !canvas[3].text.contains("[blank"));
    assert!(canvas[0].takes("AC AB CB AC BA BC AC"));
    assert!(canvas[1].takes("AB|a>c|B to C|AB|CA|CB|AB|AC|BC|BA|CA|BC|AB|AC|BC"));
    assert!(!canvas[1].takes("AB|AC|BC|AB|CA|CB|AB|AC|BC|BA|CA|BC|AB|AC|CB"));
    // Its twelve moves get as many boxes as fifteen do.
    let twelve = "AB CA CB AB AC BC BA CA BC AB AC BC";
    assert!(moodle[2].takes(twelve) && canvas[2].takes(&(twelve.replace(' ', "|") + "|-|-|-")));
}

#[test]
fn the_packages_identifiers_agree() {
    let package = Package::open(&export(EVERY_KIND, Format::Qti));
    let (manifest, quiz) = (package.xml("imsmanifest.xml"), package.xml("quiz.xml"));
    let id = quiz.first("assessment").attribute("ident");
    assert_eq!(manifest.first("resource").attribute("identifier"), id);
    assert_eq!(package.xml(&format!("{id}/assessment_meta.xml")).attribute("identifier"), id);
    let listed = manifest.all("file").into_iter().map(|file| file.attribute("href"));
    let listed: HashSet<_> = listed.chain(["imsmanifest.xml"]).collect();
    assert_eq!(listed, package.0.keys().map(String::as_str).collect());
    let named = [quiz.all("section"), quiz.all("item")].concat();
    let names: HashSet<_> = named.iter().map(|node| node.attribute("ident")).collect();
    assert_eq!(names.len(), named.len());

    let other = Package::open(&export(AWKWARD_TEXT, Format::Qti)).xml("quiz.xml");
    assert_ne!(other.first("assessment").attribute("ident"), id);
}

#[test]
fn american_english_is_respelt() {
    for pools in both(&format!("language: en-US\n{EVERY_KIND}")) {
        assert!(pools[0].name.ends_with("(2 points)"));
        assert!(pools[11].questions[0].text.contains("Disk 1 is on peg"));
        assert!(pools[19].questions[0].takes("6 disks"));
        let mut texts = pools.iter().map(|pool| pool.questions[0].text.to_lowercase());
        assert_eq!(texts.find(|text| text.contains("disc")), None);
    }
}

#[test]
fn the_same_spec_gives_the_same_bytes() {
    let spec = include_str!("../../puzzles/quiz.yaml").to_owned() + "versions: 4\n";
    for format in [Format::Moodle, Format::Qti] {
        assert!(export(&spec, format) == export(&spec, format));
    }
}

#[test]
fn a_spec_with_no_questions_makes_no_quiz() {
    let workbook = Workbook::from_yaml("set", "puzzles: [{show: rules}]").unwrap();
    let error = workbook.render(Format::Moodle).unwrap_err().to_string();
    assert!(error.contains("no questions to make a quiz of"), "{error}");
}

#[test]
fn the_build_says_what_needs_the_teacher_and_names_no_pupil() {
    let folder = tempfile::tempdir().unwrap();
    let spec = "puzzles:
        - {kind: minimum-moves, discs: 3..9, groups: [stretch]}
        - {kind: open, text: Why?}
        - {kind: moves-table, up_to: 6}";
    fs::write(folder.path().join("set.yaml"), spec).unwrap();
    fs::write(folder.path().join("class.csv"), "Name,Group\nMadeup One,stretch\nMadeup Two,\n")
        .unwrap();
    let built = Command::new(env!("CARGO_BIN_EXE_worksheet"))
        .current_dir(&folder)
        .args(["build", "set.yaml", "--roster", "class.csv", "--format", "moodle,qti"])
        .output()
        .unwrap();
    assert!(built.status.success(), "{built:?}");
    let said = String::from_utf8_lossy(&built.stdout);
    for note in [
        "Moodle quiz: you will need to mark question 2 by hand",
        "Canvas quiz: you will need to mark question 2 by hand",
        "Canvas quiz: everyone gets question 1,",
        "a mark for each box of question 3.",
    ] {
        assert!(said.contains(note), "{said}");
    }
    let read = |name: &str| fs::read(folder.path().join("out").join(name)).unwrap();
    let files = Package::open(&read("set-qti.zip")).0.into_values().chain([read("set-moodle.xml")]);
    for bytes in files {
        assert!(!String::from_utf8_lossy(&bytes).contains("Madeup"));
    }
}
