//! Reads a list's rows as pupils.

use std::collections::HashMap;

use super::headings::{self, Role};
use super::layout::mostly;
use super::plan::{name_in, no_pupils};
use super::{Plan, Pupil, Roster, SheetLanguage, identity, names, plain_name};
use crate::diagnostic::english::{counted, listed};
use crate::diagnostic::{Error, Outcome, Problem, Remedy, Result};
use crate::document::TextSize;
use crate::input::table::{List, MOST_PUPILS, Purpose, Row, compact};

pub(super) const MOST_NAME_LETTERS: usize = 200;
pub(super) const STRAY: &str = "is above the headings";
/// How many names the summary gives.
const NAMES_SHOWN: usize = 3;
/// What exports write in a cell that has nothing to say.
const BLANKS: &str = "- – — n/a #n/a null none nan";
const FORMULA_ERRORS: &str = "#n/a #ref! #name? #value! #div/0! #null! #num! #spill!";

pub(crate) struct Reading<'a> {
    pub(super) list: &'a List,
    pub(super) plan: &'a Plan,
    pub(crate) found: Vec<(&'a Row, Pupil)>,
    /// Each with what it looks like.
    pub(super) left_out: Vec<(&'a Row, &'static str)>,
    pub(crate) errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The rows that each ID, or each name without one, has appeared in.
    seen: HashMap<String, Vec<&'a Row>>,
}

impl<'a> Reading<'a> {
    pub(crate) fn of(list: &'a List, plan: &'a Plan) -> Self {
        let (found, left_out, errors, warnings, seen) = Default::default();
        let mut reading = Self { list, plan, found, left_out, errors, warnings, seen };
        reading.check_titles();
        let at = plan.name[0];
        let is_marked = mostly(&list.body, |row| names::after_list_mark(row.cell(at)).is_some());
        let are_figures = list.cells(at).all(names::is_figures);
        for row in &list.body {
            let typed = name_in(row, &plan.name);
            let typed = names::after_list_mark(&typed).filter(|_| is_marked).unwrap_or(&typed);
            let typed = if names::is_figures(typed) && !are_figures { "" } else { typed };
            if let Err(problem) = reading.add(row, typed) {
                reading.errors.push(problem);
            }
        }
        reading
    }

    pub(crate) fn roster(self) -> Result<Roster> {
        Error::check(self.errors.clone())?;
        let (summary, doubts) = match self.found.len() {
            0 => return Err(no_pupils(self.list).into()),
            1..=MOST_PUPILS => (self.summary(), self.doubts()),
            _ => return Err(Purpose::Roster.too_many_pupils(&self.list.table.name).into()),
        };
        let warnings = [self.list.table.warnings.clone(), doubts, self.warnings].concat();
        let pupils = self.found.into_iter().map(|(_, pupil)| pupil).collect();
        Ok(Roster { pupils, summary, warnings, picked: None })
    }

    /// Notes the rows above the list that might be pupils.
    fn check_titles(&mut self) {
        let Self { list, plan, .. } = *self;
        let Some(header) = &list.header else {
            return self.left_out.extend(list.titles.iter().map(|row| (row, "looks like a title")));
        };
        let strays = list.titles.iter().filter(|row| {
            row.filled().count() * 2 > list.body.first().map_or(0, |first| first.filled().count())
                && names::is_personal(row.cell(plan.name[0]))
                && !row
                    .filled()
                    .any(|(_, cell)| names::is_title(cell) || headings::is_heading(cell))
        });
        self.left_out.extend(strays.map(|row| (row, STRAY)));
        if self.left_out.len() > 2 {
            let message = "these headings have pupils above them".to_owned();
            self.errors.push(list.problem(header, "", message, "move the headings to the top"));
        }
    }

    /// As “Test Student” does, under “Student”.
    pub(super) fn echoes_heading(&self, name: &str) -> bool {
        names::is_namelike(name)
            && names::has_word(name, &compact(self.list.heading(self.plan.name[0])))
    }

    fn add(&mut self, row: &'a Row, typed: &str) -> Outcome<()> {
        let Self { list, plan, .. } = *self;
        let is_header = list.header.as_ref().is_some_and(|header| header.filled().eq(row.filled()));
        if is_header || plan.name.iter().all(|column| row.continued.contains(column)) {
            return Ok(());
        }
        let is_blank = |cell: &str| cell.is_empty() || names::is_among(&plain_name(cell), BLANKS);
        let filled = |column: Option<usize>| column.filter(|&at| !is_blank(row.cell(at)));
        let id = filled(plan.id).map(|at| identity::as_issued(row.cell(at)));
        let id = id.as_deref().filter(|id| !id.is_empty());
        let lacks_id =
            |at| headings::role(list.heading(at)) == Some(Role::Id) && is_blank(row.cell(at));
        let is_label = names::is_label(if typed.is_empty() { id.unwrap_or("") } else { typed });
        let is_heading = (id.is_none_or(headings::is_heading) && headings::is_name_heading(typed))
            || (self.echoes_heading(typed) && (0..list.width()).any(lacks_id));
        if !list.rows_are_chosen && (is_label || is_heading) {
            let why = if is_label {
                "looks like a total or a title"
            } else {
                "looks like a heading or a sample"
            };
            self.left_out.push((row, why));
        } else if typed.is_empty() && !id.is_some_and(|id| id.contains(char::is_numeric)) {
            let message = "this row has no name, so it was left out".to_owned();
            self.warnings.push(list.problem(
                row,
                "",
                message,
                "if it is a pupil, type the name in",
            ));
        } else {
            self.check_commas(row)?;
            let name = self.name(row, typed)?;
            let text_size = filled(plan.text_size).map(|at| self.text_size(row, row.cell(at)));
            let group = filled(plan.group).map(|at| row.listed(at));
            let (text_size, identity) = (text_size.transpose()?, self.identity(row, &name, id)?);
            let id = id.map(str::to_owned);
            let language =
                filled(plan.language).map(|at| SheetLanguage::new(list, row, row.cell(at)));
            self.found.push((row, Pupil { name, id, group, text_size, language, identity }));
        }
        Ok(())
    }

    /// An unquoted "Lee, Sam" pushes every later cell one column along.
    fn check_commas(&self, row: &Row) -> Outcome<()> {
        let header = self.list.header.as_ref().filter(|_| self.list.table.separator == Some(b','));
        let Some(header) = header else { return Ok(()) };
        let is_split_name = matches!(self.plan.name[..], [at] if !row.cell(at).contains(' ')
            && row.spaced == [at + 1]
            && header.spaced.is_empty()
            && row.cell(at + 1).starts_with(char::is_uppercase)
            && names::is_namelike(row.cell(at + 1)));
        if !is_split_name && row.filled().all(|(column, _)| column < header.cells.len()) {
            return Ok(());
        }
        let message = "this row has a comma that does not match the headings".to_owned();
        let hint = "put quotes round text with a comma, as in \"Lee, Sam\", and head every column";
        Err(self.list.problem(row, "", message, hint))
    }

    fn name(&self, row: &Row, typed: &str) -> Outcome<String> {
        let message = if typed.is_empty() {
            "this row has an ID but no name".to_owned()
        } else if typed.split(' ').any(|word| names::is_among(&plain_name(word), FORMULA_ERRORS)) {
            format!("“{typed}” is a spreadsheet's error, not a name")
        } else if typed.chars().count() > MOST_NAME_LETTERS {
            format!("this name is more than {MOST_NAME_LETTERS} letters long")
        } else {
            let turned = names::turned(typed).filter(|_| self.plan.name.len() == 1);
            return Ok(turned.unwrap_or_else(|| typed.to_owned()));
        };
        Err(self.list.problem(row, typed, message, "type the name in, or remove the row"))
    }

    fn text_size(&self, row: &Row, cell: &str) -> Outcome<TextSize> {
        let folded = plain_name(cell).replace(',', ".");
        let units = ["points", "point", "pt"];
        let number = units.iter().find_map(|unit| folded.strip_suffix(unit)).unwrap_or(&folded);
        number.trim().parse().ok().and_then(TextSize::from_points).ok_or_else(|| {
            let (least, most) = TextSize::POINTS.into_inner();
            let hint = format!("give points from {least} to {most}, such as 18, or leave it empty");
            self.list.problem(row, cell, format!("“{cell}” is not a text size"), &hint)
        })
    }

    fn identity(&mut self, row: &'a Row, name: &str, id: Option<&str>) -> Outcome<String> {
        let identity = id.map_or_else(|| identity::of_name(name, 1), identity::of_id);
        let rows = self.seen.entry(identity.clone()).or_default();
        rows.push(row);
        let (first, rank, list) = (rows[0].number, rows.len(), self.list);
        let problem = |message, hint| list.problem(row, id.unwrap_or(name), message, hint);
        let Some(id) = id else {
            if rank > 1 {
                let message =
                    format!("“{name}” is also on row {first}; only their order tells them apart");
                self.warnings
                    .push(problem(message, "give them IDs, so that sorting cannot swap them"));
            } else if self.plan.id.is_some() {
                let message = format!("“{name}” has no ID, so their sheet goes by their name");
                self.warnings.push(problem(message, "adding the ID later will change their sheet"));
            }
            return Ok(identity::of_name(name, rank));
        };
        let repeated = format!("the ID {id} is also on row {first}");
        let problem = if identity::is_rounded(id) {
            let message = format!("a spreadsheet has rounded this ID to {id}");
            problem(message, "export the list again without opening it, or go by names")
        } else if rank == 1 {
            return Ok(identity);
        } else if name_in(rows[0], &self.plan.name) == name_in(row, &self.plan.name) {
            return Err(problem(repeated, "give each pupil one row"));
        } else {
            problem(repeated, "give each pupil an ID of their own, or go by names")
        };
        Err(problem.remedy(Remedy::IdColumn("none".to_owned())))
    }

    fn summary(&self) -> String {
        let Self { list, plan, found, .. } = self;
        let noun = if plan.name.len() == 1 { "column" } else { "columns" };
        let columns = listed(plan.name.iter().map(|&column| list.label(column)), "and");
        let (count, file) = (counted(found.len(), "pupil"), &list.table.name);
        let word = if list.header.is_some() { "" } else { "column " };
        let ids = plan.id.map(|id| format!(", with IDs from {word}{}", list.label(id)));
        let names = found.iter().take(NAMES_SHOWN).map(|(_, pupil)| format!("“{}”", pupil.name));
        let more =
            (found.len() > NAMES_SHOWN).then(|| format!("{} more", found.len() - NAMES_SHOWN));
        let (ids, names) = (ids.unwrap_or_default(), listed(names.chain(more), "and"));
        let turned = found.iter().find_map(|(row, pupil)| {
            let typed = row.cell(plan.name[0]);
            (names::turned(typed)? == pupil.name)
                .then(|| format!(" Names like “{typed}” are printed as “{}”.", pupil.name))
        });
        let turned = turned.unwrap_or_default();
        format!("Read {count} from {noun} {columns} of {file}{ids}: {names}.{turned}")
    }
}
