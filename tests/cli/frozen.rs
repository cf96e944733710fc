//! The two promises: what worked with a release, and what was stored with it, works for ever.

use std::fs;

use serde_json::Value as Json;

use crate::desk::*;

fn frozen() -> Desk {
    let desk = Desk::new();
    desk.copy_in("tests/frozen", ".");
    desk
}

/// Later releases may add fields, and may improve `text`, `routes`, `checked`, `error` and
/// `fault`.
#[track_caller]
fn assert_keeps(now: &Json, then: &Json) {
    match then {
        Json::Object(fields) => {
            for (name, then) in fields {
                let now = now.get(name).unwrap_or_else(|| panic!("`{name}` is gone"));
                if !["text", "routes", "checked", "error", "fault"].contains(&name.as_str()) {
                    assert_keeps(now, then);
                }
            }
        }
        Json::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()));
            items.iter().enumerate().for_each(|(index, then)| assert_keeps(&now[index], then));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn a_seed_draws_what_it_always_has() {
    let desk = frozen();
    desk.run("check draws.yaml").ok();
    for (flags, saved) in
        [("", "draws.answers.json"), ("--roster class.csv --spares 1", "class.json")]
    {
        let then = serde_json::from_slice(&fs::read(desk.path(saved)).unwrap()).unwrap();
        assert_keeps(&desk.run(&format!("solve draws.yaml --json {flags}")).json(), &then);
    }
}

#[test]
fn the_first_releases_templates_are_all_still_used_and_still_work() {
    let desk = frozen();
    let mut archive =
        zip::ZipArchive::new(fs::File::open(desk.path("templates-1.zip")).unwrap()).unwrap();
    archive.extract(desk.path("then")).unwrap();
    desk.run("templates now").ok();
    for (name, bytes) in files_in(&desk.path("then")) {
        let now = fs::read_to_string(desk.path(&format!("now/{name}"))).unwrap();
        let then = String::from_utf8(bytes).unwrap();
        for heading in then.lines().filter(|line| line.starts_with("===")) {
            assert!(now.lines().any(|line| line == heading), "{name} has lost {heading}");
        }
    }
    desk.copy_in("puzzles", ".");
    let specs = Vec::from_iter(texts_in("puzzles", ".yaml").into_keys()).join(" ");
    desk.run(&format!(
        "build draws.yaml topic.yaml {specs} --templates then --format md,html,moodle"
    ))
    .ok();
    desk.run("build quiz.yaml --roster class.csv --spares 1 --templates then --format md,board")
        .ok();
}

#[test]
fn every_released_flag_is_still_there() {
    let shared = "--seed --versions --group --search-limit --templates --language";
    let class = "--roster --name-column --id-column --student --spares";
    let commands = [
        (
            "build",
            format!(
                "{shared} {class} --out --format --only --paper --text-size --font --split \
                 --duplex --handout --check"
            ),
        ),
        (
            "preview",
            format!("{shared} {class} --paper --text-size --font --handout --port --no-open"),
        ),
        ("solve", format!("{shared} {class} --json")),
        ("mark", format!("{shared} {class} --answers-tab --out --json --paper --text-size --font")),
        ("check", format!("{shared} --update --strict")),
        ("explore", "--discs --pegs --rules --search-limit --json".to_owned()),
        ("new", "--from --list".to_owned()),
    ];
    for (command, flags) in commands {
        assert_has(
            &Desk::new().run(&format!("{command} --help")).ok().out,
            &Vec::from_iter(flags.split(' ')),
        );
    }
}

#[test]
fn a_seed_draws_the_same_numbers_beyond_32_and_64_bits() {
    let desk = frozen();
    let then = serde_json::from_str(&desk.text("wide-numbers.answers.json")).unwrap();
    assert_keeps(&desk.run("solve wide-numbers.yaml --json").json(), &then);
}

#[test]
fn a_seed_draws_the_same_parts() {
    let desk = frozen();
    desk.run("check parts.yaml").ok();
    let then = serde_json::from_str(&desk.text("parts.answers.json")).unwrap();
    assert_keeps(&desk.run("solve parts.yaml --json").json(), &then);
    let mut archive =
        zip::ZipArchive::new(fs::File::open(desk.path("templates-1.zip")).unwrap()).unwrap();
    archive.extract(desk.path("then")).unwrap();
    desk.run("build parts.yaml --templates then --format md,moodle,board").ok();
    assert_has(&desk.text("out/parts-key.md"), &["| Q1a | Q1b |"]);
}

#[test]
fn a_seed_draws_the_same_programs_graphs_formulas_and_counts() {
    let desk = frozen();
    let then = serde_json::from_str(&desk.text("topic.answers.json")).unwrap();
    assert_keeps(&desk.run("solve topic.yaml --json").json(), &then);
}

#[test]
fn a_spec_that_shapes_its_page_still_builds_and_draws_the_same() {
    let desk = frozen();
    desk.run("check page.yaml").ok();
    desk.run("build page.yaml").ok();
}

#[test]
fn a_filled_markbook_and_a_table_of_answers_are_marked_as_they_were() {
    let desk = frozen();
    let then = serde_json::from_slice(&fs::read(desk.path("marking.json")).unwrap()).unwrap();
    for table in ["marking-markbook.xlsx", "marking-answers.csv"] {
        let line = format!("mark marking.yaml {table} --roster marking-class.csv --json");
        assert_keeps(&desk.run(&line).json(), &then);
    }
}

#[test]
fn a_class_in_seven_languages_keeps_its_puzzles_and_each_pupils_language() {
    let desk = frozen();
    let then = serde_json::from_str(&desk.text("languages.json")).unwrap();
    let class = "languages.yaml --roster languages-class.csv";
    assert_keeps(&desk.run(&format!("solve {class} --json")).json(), &then);
    desk.run(&format!("build {class} --format md")).ok();
    let titles = ["Towers", "Torres", "Tours", "Türme", "Wieże", "Вежі", "أبراج"];
    assert_has(&desk.text("out/languages-worksheet.md"), &titles);
}

#[test]
fn a_teachers_own_polish_still_wins_over_the_built_in_one() {
    let desk = frozen();
    desk.write("s.yaml", "language: pl\npuzzles: [{kind: minimum-moves, discs: [1, 2, 4, 10]}]");
    let texts = each(&desk.solve("--templates own-language")["versions"][0], "text");
    assert_eq!(texts, ["1 krok", "3 kroki", "15 kroków", "1.023 kroki"]);
    assert_has(&desk.markdown("--templates own-language").0, &["Ile kroków dla 10?"]);
}

#[test]
fn options_that_were_saved_in_a_teachers_own_language_still_pass_unless_they_differ() {
    let desk = frozen();
    for (tag, printed, other) in [
        ("de", "\"4,095\"", "\"4,094\""),
        ("es", "24 seconds", "24 minutes"),
        ("pl", "\"yes\"", "\"no\""),
    ] {
        let (spec, saved) = (format!("own-{tag}.yaml"), format!("own-{tag}.answers.json"));
        let now = desk.run(&format!("solve {spec} --json --templates own-options")).json();
        let then: Json = serde_json::from_str(&desk.text(&saved)).unwrap();
        assert_ne!(each(&now["versions"][0], "choices"), each(&then["versions"][0], "choices"));
        let check = || desk.run(&format!("check {spec} --templates own-options"));
        check().ok();
        let text = fs::read_to_string(desk.path(&saved)).unwrap();
        let (before, choices) = text.split_at(text.find("\"choices\"").unwrap());
        assert_has(choices, &[printed]);
        desk.write(&saved, before.to_owned() + &choices.replacen(printed, other, 1));
        check().ends(1, &["has different options"]);
    }
}
