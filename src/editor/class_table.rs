//! A class list as a table in which the teacher can see, and change, how it was read.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::problems::{self, ProblemView};
use crate::diagnostic::{Outcome, Problem, Remedy, Result};
use crate::host::File;
use crate::input::roster::{self, Columns, Plan, Reading, Roster, SheetLanguage};
use crate::input::table::{List, Purpose, Row, Workbook};
use crate::locale::Language;
use crate::locale::templates::Templates;

/// A file, and what the teacher has said about it. The rest is guessed as the command would.
pub(super) struct Chosen {
    pub(super) file: File,
    pub(super) tab: Option<String>,
    pub(super) choices: Option<Choices>,
}

/// Which column is which, counted from 0, and which rows are pupils.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Choices {
    /// One column, or the first names' and then those of the surnames.
    name: Vec<usize>,
    id: Option<usize>,
    group: Option<usize>,
    text_size: Option<usize>,
    #[serde(default)]
    language: Option<usize>,
    /// By number.
    rows: Vec<usize>,
    /// By a row's number, the tag that wins over its cell. An empty one is the spec's language.
    #[serde(default)]
    languages: BTreeMap<usize, String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownRow {
    number: usize,
    cells: Vec<String>,
    is_heading: bool,
    is_hidden: bool,
    /// The pupil's name, as it will be on their sheet.
    printed: Option<String>,
    /// The tag of the pupil's own language, or what their cell says if it names none.
    language: Option<String>,
}

#[derive(Default, Serialize)]
pub(super) struct ClassTable {
    /// A workbook's tabs, and the one that was read.
    tabs: Vec<String>,
    tab: Option<String>,
    rows: Vec<ShownRow>,
    choices: Choices,
    problems: Vec<ProblemView>,
}

/// The tag of the language that each different cell names, if it names one.
fn tags_in(reading: &Reading) -> HashMap<String, Option<String>> {
    let cells = reading.found.iter().filter_map(|(_, pupil)| pupil.language.as_ref());
    let cells = HashSet::<_>::from_iter(cells.map(|cell| &cell.typed));
    let templates = Templates::default();
    let tag = |typed: &String| (typed.clone(), Language::find(&templates, typed, None).ok());
    cells.into_iter().map(tag).collect()
}

impl Chosen {
    fn open(&self) -> Outcome<(List, Outcome<Plan>)> {
        let columns = Columns { tab: self.tab.clone(), ..Columns::default() };
        let mut list = roster::open(&self.file, &columns)?;
        let Some(Choices { name, id, group, text_size, language, rows, .. }) = self.choices.clone()
        else {
            let plan = Plan::of(&list, &columns);
            return Ok((list, plan));
        };
        let rows = HashSet::<usize>::from_iter(rows);
        list.choose(|number| rows.contains(&number));
        if name.is_empty() {
            let problem = Problem::new("no column has been chosen for the pupils' names");
            return Ok((list, Err(problem.hint("pick one").remedy(Remedy::NameColumn(vec![])))));
        }
        Ok((list, Ok(Plan { name, id, group, text_size, language, ..Plan::default() })))
    }

    /// The pupils, each with the language that the teacher chose for them.
    fn read<'a>(&self, list: &'a List, plan: &'a Plan) -> Reading<'a> {
        let mut reading = Reading::of(list, plan);
        for (row, pupil) in &mut reading.found {
            if let Some(tag) = self.choices.as_ref().and_then(|it| it.languages.get(&row.number)) {
                pupil.language = (!tag.is_empty()).then(|| SheetLanguage::new(list, row, tag));
            }
        }
        // The editor has no templates that could add a language, so the table can say so at once.
        let tags = tags_in(&reading);
        let cells = reading.found.iter().filter_map(|(_, pupil)| pupil.language.as_ref());
        let unknown = cells.filter(|cell| tags[&cell.typed].is_none());
        let refusal =
            |cell: &SheetLanguage| cell.refusal.clone().hint("pick a language in its row");
        reading.errors.extend(unknown.map(refusal));
        reading
    }

    pub(super) fn roster(&self) -> Result<Roster> {
        let (list, plan) = self.open()?;
        self.read(&list, &plan?).roster()
    }

    pub(super) fn table(&self) -> ClassTable {
        let is_small = self.file.bytes.len() <= Roster::MOST_BYTES;
        let workbook =
            is_small.then(|| Workbook::open(&self.file, Purpose::Roster).ok()?).flatten();
        let tabs = workbook.map(|workbook| workbook.shown()).unwrap_or_default();
        let shown = |problems: &[Problem]| problems::shown(problems, "", "");
        let (list, plan) = match self.open() {
            Ok(opened) => opened,
            Err(problem) => {
                return ClassTable { tabs, problems: shown(&[problem]), ..ClassTable::default() };
            }
        };
        let mut rows = Vec::from_iter(list.body.iter().map(|row| row.number));
        let (mut names, mut languages) = (HashMap::new(), HashMap::new());
        let roster = plan.as_ref().map_err(|problem| problem.clone().into()).and_then(|plan| {
            let reading = self.read(&list, plan);
            let tags = tags_in(&reading);
            languages.extend(reading.found.iter().filter_map(|(row, pupil)| {
                let typed = &pupil.language.as_ref()?.typed;
                Some((row.number, tags[typed].as_ref().unwrap_or(typed).clone()))
            }));
            names.extend(reading.found.iter().map(|(row, pupil)| (row.number, pupil.name.clone())));
            let unsound: HashSet<_> = reading.errors.iter().map(|error| error.row).collect();
            rows.retain(|&row| names.contains_key(&row) || unsound.contains(&row.try_into().ok()));
            reading.roster()
        });
        let problems = match roster {
            Ok(roster) => roster.warnings.into_iter().map(Problem::into_warning).collect(),
            Err(error) => error.problems,
        };
        let Plan { name, id, group, text_size, language, .. } = plan.unwrap_or_default();
        let row = |row: &Row| ShownRow {
            number: row.number,
            cells: Vec::from_iter(row.cells.iter().enumerate().map(|(column, cell)| {
                if group == Some(column) { row.listed(column) } else { cell.clone() }
            })),
            is_heading: list.header.as_ref().is_some_and(|header| header.number == row.number),
            is_hidden: row.is_hidden,
            printed: names.get(&row.number).cloned(),
            language: languages.get(&row.number).cloned(),
        };
        ClassTable {
            tabs,
            tab: list.table.tab.clone(),
            rows: list.table.rows.iter().map(row).collect(),
            choices: self.choices.clone().unwrap_or(Choices {
                name,
                id,
                group,
                text_size,
                language,
                rows,
                languages: BTreeMap::new(),
            }),
            problems: shown(&problems),
        }
    }
}
