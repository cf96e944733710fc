use super::*;

fn with(files: &[(&str, &str)]) -> Templates {
    let files = files.iter().map(|&(path, text)| File::new(path, text));
    Templates::new("mine/", &Vec::from_iter(files)).unwrap()
}

fn titled(title: &str) -> Context {
    let mut context = Context::new();
    context.insert("title", title);
    context
}

#[test]
fn an_override_replaces_one_file_and_loses_its_carriage_returns() {
    let templates = with(&[("page.md", "\u{FEFF}a\r\nb"), ("xx/extra.md", "")]);
    assert_eq!(templates.source("page.md"), Some(Source::new("mine/page.md", "a\nb")));
    assert_ne!(templates.built_in("page.md"), templates.source("page.md"));
    assert_eq!(templates.paths().len(), Templates::built_in_files().len() + 1);
    assert_eq!(Templates::default().overridden("page.md"), None);
}

#[test]
fn values_are_escaped_to_suit_the_shell_in_included_files_too() {
    let include = r#"{% include "head.txt" %}"#;
    let templates = with(&[
        ("page.html", include),
        ("page.md", include),
        ("head.txt", "{{ title }}"),
        ("notes.txt", "{{ not a template"),
    ]);
    assert_eq!(templates.shell("page.html", &titled("<b>*")).unwrap(), "&lt;b&gt;*");
    assert_eq!(templates.shell("page.md", &titled("<b>*")).unwrap(), r"\<b\>\*");
}

#[test]
fn every_kind_of_mistake_has_its_line_and_a_hint() {
    for (broken, quoted) in [
        ("é {{ title | shout }}", "shout"),
        (r#"{% include "gone.html" %}"#, "gone.html"),
        (r#"{% include "page.html" %}"#, "page.html"),
        (r#"{% extends "gone.html" %}"#, "gone.html"),
        ("{{ titel }}", "titel"),
        ("{% iff title %}", "iff"),
    ] {
        let templates = with(&[("page.html", &format!("\n\n{broken}\n"))]);
        let problem = templates.shell("page.html", &titled("")).unwrap_err().problems.remove(0);
        let place = problem.place.expect(broken);
        assert_eq!((place.source.name.as_str(), place.line()), ("mine/page.html", 3), "{broken}");
        assert!(place.text().contains(quoted), "{broken}: {}", place.text());
        assert!(problem.hint.is_some() && !problem.message.contains('\n'), "{broken}");
    }
}

#[test]
fn a_template_within_a_larger_file_is_placed_in_that_file() {
    for broken in ["a\n{{ 1 | shout }}", "a\n{{ + }}"] {
        let source = Source::new("words", format!("one\ntwo\nkey: {broken}"));
        let error = Tera::new().add_raw_template("words:key", broken).unwrap_err();
        let found = problem(&error, |name| (name == "words:key").then(|| (source.clone(), 13)));
        assert_eq!(found.place.unwrap().line(), 4);
    }
}
