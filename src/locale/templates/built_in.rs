//! The templates that are compiled in, with those that the translations make of them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::source;
use crate::diagnostic::Source;
use crate::locale::language::ROOT;
use crate::locale::translation::{self, Translation};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// A job needs few of them, so each is made when it is first wanted.
struct Template {
    text: &'static str,
    /// The language whose translation is to be applied.
    language: Option<&'static str>,
    source: OnceLock<Arc<Source>>,
}

static TEMPLATES: LazyLock<BTreeMap<String, Template>> = LazyLock::new(|| {
    let (mut templates, mut folders) = (BTreeMap::new(), vec![&FOLDER]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            let text = file.contents_utf8().expect("the templates are UTF-8");
            let template = |language| Template { text, language, source: OnceLock::new() };
            let english = path.strip_prefix(ROOT).filter(|name| name.ends_with(".md"));
            if let Some(name) = english.filter(|_| translation::worded_parts(text).next().is_some())
            {
                let translated = |&tag| (format!("{tag}{name}"), template(Some(tag)));
                templates.extend(TRANSLATIONS.keys().map(translated));
            }
            templates.insert(path, template(None));
        }
    }
    templates
});

type Unread = (&'static str, OnceLock<Translation<'static>>);

static TRANSLATIONS: LazyLock<BTreeMap<&str, Unread>> = LazyLock::new(|| {
    translation::built_in().map(|(tag, file)| (tag, (file, OnceLock::new()))).collect()
});

pub(super) fn paths() -> impl Iterator<Item = &'static str> {
    TEMPLATES.keys().map(String::as_str)
}

pub(super) fn get(path: &str) -> Option<Arc<Source>> {
    let Template { text, language, source: made } = TEMPLATES.get(path)?;
    let make = || {
        let translated = language.map(|tag| {
            let (file, translation) = &TRANSLATIONS[tag];
            translation
                .get_or_init(|| Translation::new(file))
                .template(&path[tag.len() + 1..], text)
        });
        source("built-in templates", path, translated.as_deref().unwrap_or(text))
    };
    Some(Arc::clone(made.get_or_init(make)))
}
