use std::collections::BTreeSet;

use super::language::ROOT;
use super::templates::Templates;
use super::translation::{self, Translation, listed};
use super::{Facts, Language, Phrasebook, parts, sentences};
use crate::host::File;

/// Each English sentence, with the name of its part.
fn english() -> Vec<(String, String)> {
    let mut all = Vec::new();
    for path in Templates::built_in_paths().filter(|path| path.ends_with(".md")) {
        let Some(file) = path.strip_prefix(&format!("{ROOT}/")) else { continue };
        let text = &Templates::default().built_in(path).unwrap().text;
        for (name, body) in parts::bodies(text) {
            let found = sentences::of(&text[body.clone()]).into_iter();
            all.extend(found.map(|at| (format!("{file}#{name}"), listed(&text[body.clone()][at]))));
        }
    }
    all
}

fn tags(sentence: &str) -> impl Iterator<Item = &str> {
    let tokens = sentences::tokens(sentence).map(|(_, token)| token);
    tokens.filter(|token| token.starts_with("{{") || token.starts_with("{%"))
}

/// The variables, components and parts that a sentence uses.
fn values(sentence: &str) -> BTreeSet<String> {
    let in_tag = |tag: &str| {
        if tag.starts_with("{%") {
            return vec![tag.replace([' ', '-'], "")];
        }
        let code = Vec::from_iter(tag.split('"').step_by(2)).join(" ").replace("| ", "|");
        let names = code.split(|c: char| !c.is_ascii_alphanumeric() && !"_.|=".contains(c));
        let names = names.filter(|name| name.starts_with(char::is_alphabetic));
        names
            .filter(|name| !name.starts_with("form=") && *name != "of=")
            .map(str::to_owned)
            .collect()
    };
    tags(sentence).flat_map(in_tag).filter(|name| name != "last=").collect()
}

/// The words of `language.yaml` that a sentence asks for.
fn words(sentence: &str) -> Vec<String> {
    let quoted = |tag: &str, key| Some(tag.split_once(key)?.1.split('"').next()?.to_owned());
    let in_tag = |tag: &str| {
        let units = ["second", "minute", "hour", "day", "week", "year"].map(str::to_owned);
        let form = quoted(tag, "form=\"").map(|form| format!(" {form}")).unwrap_or_default();
        let words = quoted(tag, "(of=\"").map_or(units.to_vec(), |word| vec![word]);
        Vec::from_iter(words.into_iter().map(|word| word + &form))
    };
    tags(sentence).filter(|tag| tag.contains("(of=")).flat_map(in_tag).collect()
}

/// What is wrong with a translation's file, as entries that can be pasted into it.
fn faults(file: &str, language: &Language) -> BTreeSet<String> {
    let (english, translation) = (english(), Translation::new(file));
    let missing = english.iter().filter(|(part, it)| translation.find(part, it).is_none());
    let mut faults =
        BTreeSet::from_iter(missing.map(|(part, it)| format!("=== {part}\n< {it}\n>")));
    let english =
        BTreeSet::from_iter(english.iter().map(|(part, it)| (part.as_str(), it.as_str())));
    for pair in translation::pairs(file) {
        let is_unknown = |word: &String| language.words.word(word, "1").is_none();
        let fault = if !english.contains(&(pair.part, pair.english)) {
            "is not in that part of the English"
        } else if tags(pair.text).any(sentences::is_logic) {
            "is given logic"
        } else if values(pair.english) != values(pair.text) {
            "is given other values"
        } else if words(pair.text).iter().any(is_unknown) {
            "is given a word that language.yaml lacks"
        } else {
            continue;
        };
        faults.insert(format!("{}: “{}” {fault}", pair.part, pair.english));
    }
    faults
}

fn phrasebook(tag: &str, files: &[(&str, &str)]) -> Phrasebook {
    let files = Vec::from_iter(files.iter().map(|&(path, text)| File::new(path, text)));
    Phrasebook::new(&Templates::new("mine", &files).unwrap(), Some(tag)).unwrap()
}

/// What a template gives in a language, whose settings may be added to.
fn worded(tag: &str, settings: &str, template: &str) -> String {
    let (own, part) = (format!("{tag}/language.yaml"), format!("{tag}/test.md"));
    let phrasebook = phrasebook(tag, &[(&own, settings), (&part, &format!("=== it\n{template}"))]);
    let text = phrasebook.with(Facts::default()).plain("test.md#it").unwrap();
    text.replace('\u{202F}', " ").replace(['\u{2066}', '\u{2069}'], "")
}

#[test]
fn every_language_has_every_sentence_with_the_same_values_and_no_logic() {
    let built_in = Vec::from_iter(translation::built_in());
    for (tag, file) in &built_in {
        let faults = Vec::from_iter(faults(file, &phrasebook(tag, &[]).language));
        assert!(faults.is_empty(), "translations/{tag}.txt:\n{}", faults.join("\n"));
    }
    assert_eq!(Language::built_in().count(), built_in.len() + ["en-GB", "en-US"].len());
}

#[test]
fn that_check_finds_each_kind_of_fault() {
    let file = "=== sheet.md#name\n< Name\n> {% if a %}Nom{% endif %}\n< Gone\n> Parti\n\
                === sheet.md#page\n< Page {{ page }} of {{ pages }}\n> Page {{ page }}\n\
                === sheet.md#question\n< Question {{ number }}\n> {{ number | count(of=\"tâche\") }}";
    let faults = Vec::from_iter(faults(file, &phrasebook(ROOT, &[]).language)).join("\n");
    for fault in ["< Date\n>", "given logic", "“Gone” is not in", "other values", "given a word"]
    {
        assert!(faults.contains(fault), "{fault}");
    }
}

#[test]
fn every_part_of_every_language_compiles_and_none_is_left_in_english() {
    for tag in Language::built_in() {
        let phrasebook = phrasebook(tag, &[]);
        assert_eq!(phrasebook.compiled.check(), Ok(()), "{tag}");
        assert_eq!(phrasebook.untranslated(), [""; 0], "{tag}");
    }
}

#[test]
fn numbers_and_lists_are_written_as_the_language_writes_them() {
    let template =
        "{{ 1023 | number }} / {{ '65535.5' | number }} / {{ [1, 2, 8] | list(last='or') }}";
    for (tag, expected) in [
        ("en-GB", "1,023 / 65,535.5 / 1, 2 or 8"),
        ("en-US", "1,023 / 65,535.5 / 1, 2, or 8"),
        ("es", "1023 / 65.535,5 / 1, 2 u 8"),
        ("de", "1.023 / 65.535,5 / 1, 2 oder 8"),
        ("fr", "1 023 / 65 535,5 / 1, 2 ou 8"),
        ("pl", "1023 / 65 535,5 / 1, 2 lub 8"),
        ("cs", "1 023 / 65 535,5 / 1, 2 nebo 8"),
        ("ar-EG", "1,023 / 65,535.5 / 1 أو 2 أو 8"),
        ("pirate", "1,023 / 65,535.5 / 1, 2 or 8"),
    ] {
        assert_eq!(worded(tag, "", template), expected, "{tag}");
    }
}

#[test]
fn a_teachers_own_settings_win() {
    let template =
        "{{ 1023 | number }} {{ [1, 2, 3] | list(last='and') }} {{ 22 | count(of='move') }}";
    let settings = "thousands: _\nwords: {and: [más], move: [uno, otros]}";
    assert_eq!(worded("es", settings, template), "1_023 1, 2 más 3 22 otros");
    let copied = |settings| worded("ar", settings, template);
    assert_eq!(copied(include_str!("../../templates/ar/language.yaml")), copied(""));
    let settings = "plurals: [{is: [1]}, {ends_in: [2]}]\nwords: {move: [a, b, c]}";
    assert_eq!(worded("pl", settings, template), "1023 1, 2 i 3 22 b");
    let own_english = ("en-GB/language.yaml", "thousands: _");
    let grouped =
        |tag| phrasebook(tag, &[own_english, ("de/language.yaml", "")]).language.number("1023");
    assert_eq!([grouped("en-US"), grouped("de")], ["1_023", "1.023"]);
}

#[test]
fn a_form_may_be_a_whole_phrase_and_a_word_may_have_cases() {
    let settings = "words:\n  move: {one: alone, two: a pair, few: '{n} few', other: 'all {n}'}\n  \
                    move oblique: {two: of a pair, other: 'of {n}'}";
    let template = "{% for n in [1, 2, 5, 11] %}{{ n | count(of='move') }}; {% endfor %}\
                    {{ 2 | count(of='move', form='oblique') }}; {{ 5 | word(of='move') }}";
    assert_eq!(worded("ar", settings, template), "alone; a pair; 5 few; all 11; of a pair; few");
}

#[test]
fn a_language_is_found_by_its_tag_its_region_or_its_name() {
    let find = |typed, usual| Language::find(&Templates::default(), typed, usual);
    for (typed, usual, tag) in [
        ("en", None, "en-GB"),
        ("EN_us", None, "en-US"),
        ("en-AU", None, "en-GB"),
        ("english", Some("en-US"), "en-US"),
        ("Ingles", None, "en-GB"),
    ] {
        assert_eq!(find(typed, usual).as_deref(), Ok(tag), "{typed}");
    }
    assert!(find("UK", None).unwrap_err().message.contains("Ukrainian or British"));
    assert!(find("Somali", None).unwrap_err().message.contains("no wording"));
}
