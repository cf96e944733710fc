//! `explore`, `new`, `schema`, `completions` and `--help`.

use serde_json::{Value as Json, json};

use crate::desk::*;

#[test]
fn explore_counts_positions_by_distance() {
    let desk = Desk::new();
    let report =
        json!({"positions": "27", "radius": 7, "distance": 7, "layers": [1, 2, 2, 4, 2, 4, 4, 8]});
    assert_eq!(desk.run("explore --discs 3 --json").json(), report);
    assert_eq!(desk.run("explore --discs 4 --rules cyclic --json").json()["distance"], 59);
    let chart = desk.run("explore --discs 10").ok().out;
    assert_has(&chart, &["59,049 positions", "992–1,023", "█", "in 1,023 moves"]);
    assert!(chart.lines().count() < 40);
}

#[test]
fn explore_reproduces_korfs_result() {
    let desk = Desk::new();
    desk.run("explore --discs 15 --pegs 4").ends(2, &["1,073,741,824 positions", "--search-limit"]);
    let report = desk.run("explore --discs 15 --pegs 4 --search-limit 1073741824 --json").json();
    assert_eq!(
        [&report["positions"], &report["distance"], &report["radius"]],
        [&json!("1073741824"), &json!(129), &json!(130)]
    );
}

#[test]
fn a_search_too_large_for_memory_is_turned_down() {
    Desk::new()
        .run("explore --discs 30 --search-limit 1000000000000000000000")
        .ends(2, &["memory"]);
}

#[test]
fn every_listed_lesson_is_a_commented_starter_that_builds() {
    let desk = Desk::new();
    let listed = desk.run("new --list").ok().out;
    assert_eq!(listed.lines().count(), texts_in("puzzles", ".yaml").len());
    for name in listed.lines().map(|line| line.split(' ').next().unwrap()) {
        desk.run(&format!("new {name}.yaml --from {name}")).ok();
        assert_has(&desk.text(&format!("{name}.yaml")), &["# Build it with `worksheet build"]);
        assert_eq!(desk.run(&format!("build {name}.yaml --format md")).ok().err, "");
    }
    desk.run("new x.yaml --from quizz").ends(2, &["did you mean `quiz`"]);
}

#[test]
fn a_new_spec_has_a_fresh_seed() {
    let desk = Desk::new();
    let texts = ["a", "b", "c"].map(|name| {
        desk.run(&format!("new {name}")).ok();
        desk.text(&format!("{name}.yaml"))
    });
    assert!(texts[0] != texts[1] || texts[0] != texts[2]);
}

fn fits_schema() -> impl Fn(&str) -> bool {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:spec", Desk::new().run("schema").json()).unwrap();
    let index = compiler.compile("urn:spec", &mut schemas).unwrap();
    move |spec| schemas.validate(&serde_saphyr::from_str::<Json>(spec).unwrap(), index).is_ok()
}

#[test]
fn the_schema_is_saved_to_a_named_file_but_never_over_a_spec() {
    let desk = Desk::with("puzzles: []");
    desk.run("schema editor/schema.json").ok();
    desk.run("schema s.yaml").ends(2, &["a spec's name"]);
    let files = desk.files();
    assert!(files["editor/schema.json"] == desk.run("schema").ok().out.as_bytes());
    assert_eq!((files.len(), &files["s.yaml"][..]), (2, &b"puzzles: []"[..]));
}

#[test]
fn the_schema_accepts_every_lesson() {
    let fits = fits_schema();
    let specs = texts_in("puzzles", ".yaml").into_iter().chain(texts_in("tests/frozen", ".yaml"));
    for (name, spec) in specs.filter(|(name, _)| !name.ends_with("/language.yaml")) {
        assert!(fits(&spec), "{name}");
    }
}

#[test]
fn the_schema_and_the_reader_refuse_the_same_keys_and_values() {
    let fits = fits_schema();
    let entries = [
        "kind: nope",
        "kind: minimum-moves, discs: 101",
        "kind: minimum-moves, discs: 3, move: 2",
        "kind: minimum-moves, discs: 3, rules: other",
        "kind: minimum-moves, discs: 3, choices: 7",
        "kind: moves-table, up_to: 3, discs: 3",
        "kind: legal-move, discs: 3, try: up",
        "section: S, discs: 3",
        "show: map, up_to: 3",
        "discs: 3",
        "discs: 3, parts: []",
        "discs: 3, kind: next-move, parts: [{kind: next-move}]",
        "discs: 3, parts: [{kind: next-move, discs: 3}]",
        "discs: 3, parts: [{show: map}]",
        "discs: 3, parts: [{parts: [{kind: next-move}]}]",
    ];
    for spec in entries
        .map(|entry| spec_of(&[entry]))
        .into_iter()
        .chain(["title: T".to_owned(), format!("colour: red\n{}", spec_of(&["section: S"]))])
    {
        assert_eq!(
            (fits(&spec), Desk::with(&spec).run("solve s.yaml").status),
            (false, 2),
            "{spec}"
        );
    }
}

/// Each sort of entry in the schema, as the line that starts one and the keys that it may have.
pub(crate) fn entries_in_schema() -> Vec<(String, serde_json::Map<String, Json>)> {
    let schema = Desk::new().run("schema").json();
    let sort = |branch: &Json| {
        let head = branch["if"]["required"][0].as_str().unwrap();
        let value = branch["if"]["properties"][head]["const"].as_str().unwrap_or("true");
        (format!("{head}: {value}"), branch["then"]["properties"].as_object().unwrap().clone())
    };
    schema["properties"]["puzzles"]["items"]["allOf"].as_array().unwrap().iter().map(sort).collect()
}

#[test]
fn the_reader_knows_every_key_in_the_schema_and_each_is_described() {
    for (head, keys) in entries_in_schema() {
        assert!(keys.values().all(|key| key["description"].as_str().unwrap().len() > 20));
        let others = keys
            .keys()
            .filter(|key| !head.starts_with(&format!("{key}:")))
            .map(|key| format!(", {key}: 3"));
        assert_lacks(
            &Desk::with_entries(&[head.clone() + &String::from_iter(others)])
                .run("solve s.yaml")
                .err,
            &["is not a key"],
        );
    }
}

#[test]
fn every_command_has_an_example_and_completions() {
    let desk = Desk::new();
    let completions = desk.run("completions fish").ok().out;
    for command in [
        "new",
        "build",
        "preview",
        "solve",
        "check",
        "explore",
        "templates",
        "schema",
        "completions",
    ] {
        assert_has(
            &desk.run(&format!("{command} --help")).ok().out,
            &["Example", &format!("  worksheet {command}")],
        );
        assert_has(&completions, &[command]);
    }
}
