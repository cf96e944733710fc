//! Overriding templates, and adding a language.

use crate::desk::*;
use crate::kinds::every_kind;

#[test]
fn copied_templates_change_nothing_until_they_are_edited_and_are_never_overwritten() {
    let desk = Desk::with_lesson("set1");
    desk.run("build s.yaml").ok();
    desk.run("templates mine").ok();
    desk.run("build s.yaml --templates mine --check").ok();
    desk.edit("mine/en-GB/sheet.md", "\nName", "\nPupil");
    assert_has(&desk.run("templates mine").ok().out, &["Copied 0"]);
    desk.run("build s.yaml --templates mine").ok();
    for format in ["md", "html", "pdf"] {
        assert_has(&desk.text(&format!("out/s-worksheet.{format}")), &["Pupil"]);
    }
}

#[test]
fn parts_that_an_override_leaves_out_stay_as_built_in() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 10"]);
    desk.write(
        "mine/en-GB/kinds/minimum-moves.md",
        "=== question\r\nShift {{ discs | count(of=\"disc\") }}!\r\n",
    );
    let (sheet, key) = desk.markdown("--templates mine");
    assert_has(&sheet, &["Shift 10 discs!", "Answer"]);
    assert_has(&key, &["1,023 moves"]);
}

#[test]
fn a_broken_template_is_an_error_with_its_line() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 3"]);
    for broken in [
        "{% if discs %",
        "{{ dsics }}",
        "{{ discs | nope }}",
        "{{ discs | count(of=\"cat\") }}",
        "$\\itn x$",
    ] {
        desk.write(
            "mine/en-GB/kinds/minimum-moves.md",
            format!(
                "=== hint\nFine\n=== question\n{{% if discs %}}\nFine\n{{% endif %}}\n{broken}\n"
            ),
        );
        desk.run("build s.yaml --templates mine").ends(2, &["minimum-moves.md:7:", "hint"]);
    }
    desk.write("mine/en-GB/kinds/minimum-moves.md", "No heading");
    desk.run("build s.yaml --templates mine").ends(2, &["no parts", "=== question"]);
    assert!(!desk.path("out").exists());
}

#[test]
fn a_worksheets_templates_cannot_reach_the_answer() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 3"]);
    for variable in ["answer", "answers", "method", "routes"] {
        desk.write(
            "mine/en-GB/kinds/minimum-moves.md",
            format!("=== question\n{{{{ {variable} }}}}\n"),
        );
        desk.run("build s.yaml --only worksheet --templates mine").ends(2, &[variable]);
    }
}

#[test]
fn a_language_brings_its_own_plurals_and_number_style() {
    let desk = Desk::with(format!(
        "language: cs\n{}",
        spec_of(&["kind: minimum-moves, discs: [1, 2, 4, 10]", "kind: elapsed-time, discs: 64"])
    ));
    let settings = "thousands: \".\"\ndecimal: \",\"\nplurals:\n  - is: [1]\n  - {ends_in: [2, 3, \
                    4], except: [12, 13, 14]}\nwords:\n  move: [ruch, ruchy, ruchów]\n";
    desk.write("mine/cs/language.yaml", settings);
    let texts = each(&desk.solve("--templates mine")["versions"][0], "text");
    assert_eq!(
        texts,
        ["1 ruch", "3 ruchy", "15 ruchów", "1.023 ruchy", "about 584,5 billion years"]
    );

    desk.write("mine/cs/language.yaml", "paper: a4\nthousand: x\n");
    desk.run("solve s.yaml --templates mine").ends(2, &["language.yaml:2"]);
    desk.write("mine/cs/language.yaml", "based_on: cs\n");
    desk.run("solve s.yaml --templates mine").ends(2, &["based on itself"]);
}

#[test]
fn no_word_on_the_page_is_written_in_rust() {
    let panels = [
        "recursion",
        "odd-even",
        "mistakes",
        "table",
        "solution",
        "map",
        "legend",
        "summary",
        "cut-outs",
        "graph",
        "code",
        "call-tree",
        "binary",
    ];
    let others = [
        "kind: minimum-moves, discs: 9, choices: 4",
        "kind: open, text: '?'",
        "kind: call-stack, discs: 3, move: 2",
        "kind: call-tree, discs: 3",
        "kind: plot-moves, up_to: 3",
        "kind: find-formula",
    ]
    .map(str::to_owned);
    let desk = Desk::with_entries(
        &[
            every_kind("pegs: 3"),
            panels.map(|panel| format!("show: {panel}")).into(),
            others.into(),
        ]
        .concat(),
    );
    for (name, template) in texts_in("templates/en-GB", ".md") {
        let headings = template.lines().filter(|line| line.starts_with("==="));
        desk.write(
            &format!("mine/en-GB/{name}"),
            String::from_iter(headings.map(|heading| format!("{heading}\n§\n"))),
        );
    }
    desk.run("build s.yaml --templates mine --versions 2 --format pdf").ok();
    for part in ["worksheet", "key"] {
        // Peg letters and codes are capitals, and an option's letter stands alone.
        let text = desk.text(&format!("out/s-{part}.pdf"));
        assert!(
            text.contains('§')
                && text.split(|c: char| !c.is_lowercase()).all(|word| word.len() <= 1),
            "{text}"
        );
    }
}
