//! All that the editor's forms are built from: the key tables, and the lessons.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;

use super::tree::{Tree, parse_value};
use super::value::{BUILT_IN, Entered, control};
use crate::diagnostic::Source;
use crate::generate::spec::{DISCS, FORMAT_KEY, KEYS, PUZZLES, START, Sort, Spec, is_translatable};
use crate::hanoi::{Rules, Variant};
use crate::input::read::{AnyKey, Control};
use crate::workbook::Lesson;

pub(super) static SORTS: LazyLock<Vec<Sort>> = LazyLock::new(Sort::all);

/// It has no title, since the built-in one is in every language.
pub(super) const BLANK: &str = "puzzles: []\n";

#[derive(Serialize)]
pub(super) struct Catalogue {
    pub(super) keys: Vec<FormKey>,
    pub(super) sorts: Vec<FormSort>,
    pub(super) lessons: Vec<LessonCard>,
    blank: &'static str,
    ways: BTreeMap<&'static str, BTreeMap<usize, Vec<String>>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FormKey {
    pub(super) name: &'static str,
    label: String,
    help: Option<&'static str>,
    pub(super) control: Control,
    is_translatable: bool,
    common: bool,
    pub(super) required: bool,
    pub(super) replaces: Vec<&'static str>,
    pub(super) usual: Option<Entered>,
    pub(super) example: Option<Entered>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FormSort {
    pub(super) id: String,
    is_question: bool,
    label: &'static str,
    about: &'static str,
    pub(super) keys: Vec<FormKey>,
    /// The names of those that it has as a part, or none if it cannot be one.
    part_keys: Vec<&'static str>,
    pub(super) sample: String,
}

#[derive(Serialize)]
pub(super) struct LessonCard {
    name: String,
    title: String,
    about: String,
    youngest: u8,
    oldest: Option<u8>,
    minutes: u32,
    yaml: String,
}

pub(super) fn id(sort: &Sort) -> String {
    sort.word
        .map_or_else(|| sort.head.name().to_owned(), |word| format!("{}:{word}", sort.head.name()))
}

fn read(control: &Control, written: &str) -> Option<Entered> {
    Entered::read(control, &parse_value(written)?)
}

fn form_key(key: &dyn AnyKey) -> FormKey {
    let (name, form, control) = (key.name(), key.form(), control(key));
    let from_name = || name[..1].to_uppercase() + &name[1..].replace('_', " ");
    FormKey {
        name,
        label: form.label.map_or_else(from_name, str::to_owned),
        help: form.help,
        is_translatable: is_translatable(key),
        common: form.common,
        required: false,
        replaces: Vec::new(),
        usual: form.usual.and_then(|usual| read(&control, usual)),
        example: read(&control, key.example()),
        control,
    }
}

/// What is left of a control where nothing may be drawn at random.
fn without_chance(control: Control) -> Control {
    match control {
        Control::OrRandom { given } => *given,
        Control::Number { least, most, .. } => Control::Number { least, most, range: false },
        Control::List { item, most } => Control::List { item: without_chance(*item).into(), most },
        other => other,
    }
}

fn towers_only(control: Control) -> Control {
    match control {
        Control::Position { .. } => Control::Position { scattered: false },
        Control::OrRandom { given } => Control::OrRandom { given: towers_only(*given).into() },
        other => other,
    }
}

/// Whether the spec's own reader objects when the key is taken out of a new entry.
fn is_required(sample: &str, key: &str) -> bool {
    let Some(Tree::Map(mut pairs)) = parse_value(&format!("{{{sample}}}")).as_ref().map(Tree::of)
    else {
        return false;
    };
    let spec = |pairs| {
        let yaml = format!("puzzles: [{}]", Tree::Map(pairs).flow());
        Spec::read(&Source::new("sample", yaml), &BUILT_IN)
    };
    pairs.extract_if(.., |(name, _)| name == key).count() > 0
        && !spec(pairs).is_ok_and(|spec| spec.problems.is_empty())
}

fn form_sort(sort: &Sort) -> FormSort {
    let is_fixed = |key: &dyn AnyKey| sort.word.is_some() && key.name() == sort.head.name();
    let is_offered = |key: &dyn AnyKey| !is_fixed(key) && !sort.useless.contains(&key.name());
    let form_key = |key: &dyn AnyKey| {
        let mut shown = form_key(key);
        shown.common &= !sort.seldom.contains(&key.name());
        if let Some(discs) = sort.usual_discs.filter(|_| key.name() == DISCS.name) {
            shown.usual = read(&shown.control, &discs.to_string());
        }
        if sort.whole_towers {
            shown.control = towers_only(shown.control);
        }
        // A random start is a scattered one.
        if !sort.is_question() || (sort.whole_towers && key.name() == START.name) {
            shown.control = without_chance(shown.control);
        }
        let excludes =
            |one: &dyn AnyKey, other: &dyn AnyKey| one.form().replaces.contains(&other.name());
        let rivals =
            sort.keys.iter().filter(|other| excludes(key, **other) || excludes(**other, key));
        FormKey {
            required: is_required(&sort.sample, key.name()),
            replaces: rivals.map(|other| other.name()).collect(),
            ..shown
        }
    };
    let mut keys =
        Vec::from_iter(sort.keys.iter().filter(|key| is_offered(**key)).map(|key| form_key(*key)));
    // Where the game is optional, the teacher's own words lead.
    keys.sort_by_key(|key| !(key.required && matches!(key.control, Control::Prose)));
    FormSort {
        id: id(sort),
        is_question: sort.is_question(),
        label: sort.label,
        about: sort.about,
        keys,
        part_keys: sort.part_keys.iter().map(|key| key.name()).collect(),
        sample: format!("puzzles: [{{{}}}]\n", sort.sample),
    }
}

/// A lesson's second line is a comment such as `# Ages 7 to 10; about 30 minutes.`
fn card(Lesson { name, about, yaml }: Lesson) -> Option<LessonCard> {
    let (ages, length) = yaml.lines().nth(1)?.strip_prefix("# Ages ")?.split_once("; about ")?;
    let minutes = length.strip_suffix(" minutes.")?.parse().ok()?;
    let (youngest, oldest) = match ages.split_once(" to ") {
        Some((youngest, oldest)) => (youngest.parse().ok()?, Some(oldest.parse().ok()?)),
        None => (ages.strip_suffix(" and up")?.parse().ok()?, None),
    };
    // The first says what it is called and then what it is, as in `# First steps: large type.`
    let (title, about) = about.split_once(": ")?;
    let about = about[..1].to_uppercase() + &about[1..];
    Some(LessonCard { name, title: title.to_owned(), about, youngest, oldest, minutes, yaml })
}

pub(super) fn catalogue() -> Catalogue {
    let in_form = |key: &&&dyn AnyKey| ![FORMAT_KEY.name, PUZZLES.name].contains(&key.name());
    let ways = |rules: Rules| {
        let on = |pegs| (pegs, Variant { pegs, rules }.ways().map(|way| way.to_string()).collect());
        (rules.name(), Variant::PEG_COUNTS.map(on).collect())
    };
    let mut lessons = Vec::from_iter(Lesson::all().into_iter().filter_map(card));
    lessons.sort_by_key(|card| card.youngest);
    Catalogue {
        keys: KEYS.iter().filter(in_form).map(|key| form_key(*key)).collect(),
        sorts: SORTS.iter().map(form_sort).collect(),
        lessons,
        blank: BLANK,
        ways: Rules::ALL.map(ways).into(),
    }
}
