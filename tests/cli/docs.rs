//! The manual's examples work, and it leaves nothing out.

use std::collections::BTreeMap;

use crate::commands::entries_in_schema;
use crate::desk::*;

fn pages() -> BTreeMap<String, String> {
    let mut pages = BTreeMap::from_iter(
        texts_in("docs", ".md").into_iter().map(|(name, text)| (format!("docs/{name}"), text)),
    );
    pages.insert("README.md".to_owned(), std::fs::read_to_string(project("README.md")).unwrap());
    pages
}

/// A page's code blocks in one language. `yaml` marks a spec and `sh` commands to run; other YAML
/// is `yml`, and commands that install, wait or take long are `console`.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("\n```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

#[test]
fn every_spec_in_the_manual_builds() {
    let pages = pages();
    let specs = Vec::from_iter(pages.values().flat_map(|page| blocks(page, "yaml")));
    assert!(specs.len() > 15);
    for spec in specs {
        Desk::with(if spec.starts_with("- ") {
            format!("puzzles:\n{spec}")
        } else {
            spec.to_owned()
        })
        .run("build s.yaml")
        .ok();
    }
}

#[test]
fn every_command_in_the_manual_runs() {
    let (pages, mut ran) = (pages(), 0);
    for page in pages.values() {
        let desk = Desk::new();
        desk.copy_in("puzzles", "puzzles");
        desk.write("class.csv", blocks(&pages["docs/class-sets.md"], "csv")[0]);
        for line in blocks(page, "sh").iter().flat_map(|block| block.lines()) {
            let arguments = ["worksheet ", "cargo run --release -- "]
                .iter()
                .find_map(|command| line.strip_prefix(command));
            desk.run(arguments.unwrap_or_else(|| panic!("`{line}` is not a worksheet command")))
                .ok();
            ran += 1;
        }
    }
    assert!(ran > 15);
}

#[test]
fn the_example_templates_and_the_example_error_are_real() {
    let (pages, desk) = (pages(), Desk::with_entries(&["kind: minimum-moves, discs: 10"]));
    desk.write(
        "mine/en-GB/kinds/minimum-moves.md",
        blocks(&pages["docs/templates.md"], "jinja")[0],
    );
    desk.write("mine/cs/language.yaml", blocks(&pages["docs/languages.md"], "yml")[0]);
    desk.edit("s.yaml", "puzzles:", "language: cs\npuzzles:");
    assert_has(
        &desk.markdown("--templates mine").1,
        &["How quickly can you shift 10 discs", "1 023 tahů"],
    );

    desk.write("lesson.yaml", "puzzles:\n  - kind: disc-on-move\n    discs: 4\n    move: 20\n");
    assert_eq!(
        desk.run("build lesson.yaml").err.trim_end(),
        blocks(&pages["docs/first-worksheet.md"], "text")[0]
    );
}

#[test]
fn every_kind_has_an_example_a_section_and_a_picture() {
    let (lessons, manual) =
        (String::from_iter(texts_in("puzzles", ".yaml").into_values()), &pages()["docs/kinds.md"]);
    let kinds = Vec::from_iter(
        entries_in_schema()
            .into_iter()
            .filter_map(|(head, _)| Some(head.strip_prefix("kind: ")?.to_owned())),
    );
    assert!(kinds.len() >= 15);
    for kind in kinds {
        assert!(lessons.contains(&format!("- kind: {kind}\n")), "no lesson has {kind}");
        assert_has(
            manual,
            &[
                &format!("## `{kind}`"),
                &format!("- kind: {kind}\n"),
                &format!("(pictures/{kind}.png)"),
            ],
        );
    }
}

#[test]
fn every_key_panel_lesson_and_flag_is_in_the_manual() {
    let (desk, manual) = (Desk::new(), String::from_iter(pages().into_values()));
    let top_level = desk.run("schema").json()["properties"].as_object().unwrap().clone();
    let (heads, keys): (Vec<_>, Vec<_>) = entries_in_schema().into_iter().unzip();
    let keys = keys.into_iter().chain([top_level]).flatten().map(|(key, _)| key);
    let lessons = texts_in("puzzles", ".yaml").into_keys().map(|name| name.replace(".yaml", ""));
    let help = String::from_iter(
        ["build", "check", "mark", "new", "preview"]
            .map(|command| desk.run(&format!("{command} --help")).out),
    );
    let flags = help
        .split_whitespace()
        .filter(|word| word.starts_with("--") && *word != "--help")
        .map(str::to_owned);
    for name in keys
        .chain(lessons)
        .chain(flags)
        .chain(heads.into_iter().filter(|head| head.starts_with("show")))
    {
        assert!(
            ["`", ":", " "].iter().any(|end| manual.contains(&format!("`{name}{end}"))),
            "`{name}` is not in the manual"
        );
    }
}

#[test]
fn every_link_leads_somewhere() {
    for (name, page) in pages() {
        let links = pulldown_cmark::Parser::new(&page).filter_map(|event| match event {
            pulldown_cmark::Event::Start(
                pulldown_cmark::Tag::Link { dest_url, .. }
                | pulldown_cmark::Tag::Image { dest_url, .. },
            ) => Some(dest_url),
            _ => None,
        });
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target =
                if file.is_empty() { project(&name) } else { project(&name).with_file_name(file) };
            let text = String::from_utf8_lossy(
                &std::fs::read(target).unwrap_or_else(|_| panic!("{name}: {link}")),
            )
            .to_lowercase();
            assert!(
                anchor.is_empty()
                    || text.replace(' ', "-").replace('\'', "").contains(&format!("#-{anchor}\n")),
                "{name}: {link}"
            );
        }
    }
}
