//! Reads a spreadsheet's rows as pupils, and says what it left out.

use std::collections::HashMap;

use super::columns::{ColumnPlan, NameColumns};
use super::spreadsheet::{Row, Spreadsheet, mostly};
use super::{MOST_NAME_LETTERS, MOST_PUPILS, Pupil, Roster, fold, headings, identity, names};
use crate::diagnostic::{Error, Problem, Remedy, Result};
use crate::document::TextSize;

/// What exports write in a cell that has nothing to say.
const BLANKS: &str = "- – — n/a #n/a null none nan";
const FORMULA_ERRORS: &str = "#n/a #ref! #name? #value! #div/0! #null! #num! #spill!";

/// `note` hears of each pupil as they are read, with their row, even if a later row is unsound.
pub(super) fn read(
    spreadsheet: &Spreadsheet,
    plan: &ColumnPlan,
    mut note: impl FnMut(&Row, &Pupil),
) -> Result<Roster> {
    let (NameColumns::Whole(column) | NameColumns::Parts { given: column, .. }) = plan.name;
    let mut reader = PupilReader {
        spreadsheet,
        plan,
        column,
        is_marked_list: mostly(plan.body, |row| names::after_list_mark(row.cell(column)).is_some()),
        names_are_figures: plan.body.iter().all(|row| names::is_figures(row.cell(column))),
        seen: HashMap::new(),
        first_turned: None,
        warnings: spreadsheet.warnings.clone(),
    };
    if !plan.rows_are_chosen {
        reader.check_top()?;
    }
    let (mut pupils, mut problems) = (Vec::new(), Vec::new());
    for row in plan.body {
        match reader.pupil(row) {
            Ok(pupil) => pupils.extend(pupil.inspect(|pupil| note(row, pupil))),
            Err(problem) => problems.push(problem),
        }
    }
    Error::check(problems)?;
    match pupils.len() {
        0 => Err(spreadsheet.no_pupils().into()),
        count if count > MOST_PUPILS => Err(spreadsheet.too_many_pupils().into()),
        _ => Ok(Roster {
            summary: reader.summary(&pupils),
            pupils,
            warnings: reader.warnings,
            is_one_pupil: false,
        }),
    }
}

fn no_ids() -> Remedy {
    Remedy::IdColumn(Some("none".to_owned()))
}

struct PupilReader<'a> {
    spreadsheet: &'a Spreadsheet,
    plan: &'a ColumnPlan<'a>,
    /// The column of the name, or of its first part.
    column: usize,
    is_marked_list: bool,
    names_are_figures: bool,
    /// The rows that each ID, or each name without one, has appeared in.
    seen: HashMap<String, Vec<usize>>,
    first_turned: Option<(String, String)>,
    warnings: Vec<Problem>,
}

impl PupilReader<'_> {
    fn warn(&mut self, row: &Row, cell: &str, message: String, hint: &str) {
        self.warnings.push(self.spreadsheet.problem(row, cell, message).hint(hint));
    }

    /// Warns where a pupil may have been taken for a title, or a heading for a pupil.
    fn check_top(&mut self) -> Result<(), Problem> {
        let ColumnPlan { titles, header, body, .. } = *self.plan;
        let column = self.column;
        let Some(header) = header else {
            titles.iter().for_each(|row| self.leave_out(row, "looks like a title"));
            let is_one_word = |row: &Row| !row.cell(column).contains(' ');
            if body.len() > 3 && is_one_word(&body[0]) && !body[1..].iter().any(is_one_word) {
                let name = body[0].cell(column);
                let message = format!("“{name}” was read as a pupil, but may be a heading");
                let problem = self.spreadsheet.problem(&body[0], name, message);
                let remedy = Remedy::NameColumn(Some(name.to_owned()));
                self.warnings.push(
                    problem.hint("if so, pick it as the heading of the names").remedy(remedy),
                );
            }
            return Ok(());
        };
        let is_like_a_pupil = |row: &&Row| {
            let name = row.cell(column);
            row.filled().count() >= body[0].filled().count().min(2)
                && names::is_namelike(name)
                && !names::is_title(&row.cells.join(" "))
                && !row
                    .filled()
                    .any(|(_, cell)| names::is_title(cell) || headings::is_heading(cell))
        };
        let strays: Vec<&Row> = titles.iter().filter(is_like_a_pupil).collect();
        if strays.len() > 2 {
            let message = "these headings have pupils above them".to_owned();
            return Err(self
                .spreadsheet
                .problem(header, "", message)
                .hint("move the headings to the top"));
        }
        strays.into_iter().for_each(|row| self.leave_out(row, "is above the headings"));
        if let Some(id) = self.plan.id.filter(|_| self.plan.id_is_doubtful) {
            let message = format!("the IDs in {} only count 1, 2, 3", self.plan.label(id));
            let hint = "renumbering would change the pupils' sheets; pick this column to keep it, or \
                        go by their names";
            let problem = self.spreadsheet.problem(header, header.cell(id), message);
            self.warnings.push(problem.hint(hint).remedy(no_ids()));
        }
        Ok(())
    }

    fn leave_out(&mut self, row: &Row, why: &str) {
        let cell = row.filled().next().map_or("", |(_, cell)| cell);
        let message = format!("the row beginning “{cell}” {why}, so it was left out");
        self.warn(
            row,
            cell,
            message,
            "if it is a pupil, put their name alone under a heading “Name”",
        );
    }

    fn pupil(&mut self, row: &Row) -> Result<Option<Pupil>, Problem> {
        if self.plan.header.is_some_and(|header| header.filled().eq(row.filled())) {
            return Ok(None);
        }
        let typed = match self.plan.name {
            NameColumns::Whole(column) => row.cell(column).to_owned(),
            NameColumns::Parts { given, family } => {
                names::joined(row.cell(given), row.cell(family))
            }
        };
        let typed =
            names::after_list_mark(&typed).filter(|_| self.is_marked_list).unwrap_or(&typed);
        let cell = |column: Option<usize>| {
            let cell = row.cell(column?);
            Some(cell).filter(|cell| !cell.is_empty() && !names::is_among(&fold(cell), BLANKS))
        };
        let id = cell(self.plan.id).map(identity::as_issued).filter(|id| !id.is_empty());
        let is_nameless = typed.is_empty() || (names::is_figures(typed) && !self.names_are_figures);
        let guessing = !self.plan.rows_are_chosen;
        if guessing
            && (names::is_label(typed)
                || (is_nameless && id.as_deref().is_some_and(names::is_label)))
        {
            self.leave_out(row, "looks like a total or a title");
            return Ok(None);
        }
        if guessing && id.is_none() && headings::is_name_heading(typed) {
            self.leave_out(row, "looks like a heading");
            return Ok(None);
        }
        if is_nameless && !id.as_deref().is_some_and(|id| id.contains(char::is_numeric)) {
            self.leave_out(row, "has no name");
            return Ok(None);
        }
        self.check_commas(row)?;
        let name = self.name(row, if is_nameless { "" } else { typed })?;
        let text_size = cell(self.plan.text_size).map(|size| self.text_size(row, size));
        let identity = match &id {
            Some(id) => self.identity_by_id(row, id)?,
            None => self.identity_by_name(row, &name),
        };
        let group = cell(self.plan.group).map(str::to_owned);
        Ok(Some(Pupil { name, id, group, text_size: text_size.transpose()?, identity }))
    }

    /// An unquoted "Lee, Sam" pushes every later cell one column along.
    fn check_commas(&self, row: &Row) -> Result<(), Problem> {
        let Some(header) = self.plan.header.filter(|_| self.spreadsheet.is_comma_separated) else {
            return Ok(());
        };
        let next = self.column + 1;
        let is_split_name = matches!(self.plan.name, NameColumns::Whole(_))
            && !row.cell(self.column).contains(' ')
            && row.spaced == [next]
            && header.spaced.is_empty()
            && row.cell(next).starts_with(char::is_uppercase)
            && names::is_namelike(row.cell(next));
        if is_split_name || row.filled().any(|(column, _)| column >= header.cells.len()) {
            let message = "this row has a comma that does not match the headings".to_owned();
            let hint = "put quotes round text with a comma in it, as in \"Lee, Sam\", and give \
                        every column a heading";
            return Err(self.spreadsheet.problem(row, "", message).hint(hint));
        }
        Ok(())
    }

    fn name(&mut self, row: &Row, typed: &str) -> Result<String, Problem> {
        let fault = if typed.is_empty() {
            Some("this row has an ID but no name".to_owned())
        } else if typed.split(' ').any(|word| names::is_among(&fold(word), FORMULA_ERRORS)) {
            Some(format!("“{typed}” is a spreadsheet's error, not a name"))
        } else if typed.chars().count() > MOST_NAME_LETTERS {
            Some(format!("this name is more than {MOST_NAME_LETTERS} letters long"))
        } else {
            None
        };
        if let Some(message) = fault {
            let hint = "type the name in or remove the row, or pick another column";
            let problem = self.spreadsheet.problem(row, typed, message);
            return Err(problem.hint(hint).remedy(Remedy::NameColumn(None)));
        }
        if names::is_garbled(typed) {
            let message =
                format!("“{typed}” seems to have lost some letters when the file was saved");
            self.warn(row, typed, message, "save the original as “CSV UTF-8” or as .xlsx");
        }
        let is_whole = matches!(self.plan.name, NameColumns::Whole(_));
        let Some(turned) = names::turned(typed).filter(|_| is_whole) else {
            if typed.matches(',').count() > 1 {
                let message = format!("“{typed}” has several commas, and is printed as it stands");
                self.warn(row, typed, message, "give each pupil a line of their own");
            }
            return Ok(typed.to_owned());
        };
        self.first_turned.get_or_insert_with(|| (typed.to_owned(), turned.clone()));
        Ok(turned)
    }

    fn text_size(&self, row: &Row, cell: &str) -> Result<TextSize, Problem> {
        let folded = fold(cell).replace(',', ".");
        let units = ["points", "point", "pt"];
        let number = units.iter().find_map(|unit| folded.strip_suffix(unit)).unwrap_or(&folded);
        number.trim().parse().ok().and_then(TextSize::from_points).ok_or_else(|| {
            let (least, most) = TextSize::POINTS.into_inner();
            let hint = format!("give points from {least} to {most}, such as 18, or leave it empty");
            self.spreadsheet.problem(row, cell, format!("“{cell}” is not a text size")).hint(hint)
        })
    }

    fn identity_by_id(&mut self, row: &Row, id: &str) -> Result<String, Problem> {
        let identity = identity::of_id(id);
        let rows = self.seen.entry(identity.clone()).or_default();
        rows.push(row.number);
        let (message, mend) = if identity::is_rounded(id) {
            let message = format!("a spreadsheet has rounded this ID to {id}");
            (message, "export the list again without opening it")
        } else if rows.len() > 1 {
            (format!("the ID {id} is also on row {}", rows[0]), "give each pupil one row and ID")
        } else {
            return Ok(identity);
        };
        let hint = format!("{mend}, or go by names");
        Err(self.spreadsheet.problem(row, id, message).hint(hint).remedy(no_ids()))
    }

    fn identity_by_name(&mut self, row: &Row, name: &str) -> String {
        let rows = self.seen.entry(identity::of_name(name, 1)).or_default();
        rows.push(row.number);
        let (first, rank) = (rows[0], rows.len());
        if rank > 1 {
            let message =
                format!("“{name}” is also on row {first}; only their order tells them apart");
            self.warn(
                row,
                name,
                message,
                "give them IDs or initials, so that sorting cannot swap them",
            );
        } else if self.plan.id.is_some() {
            let message = format!("“{name}” has no ID, so their sheet goes by their name");
            self.warn(row, name, message, "adding the ID later will give them a different sheet");
        }
        identity::of_name(name, rank)
    }

    fn summary(&self, pupils: &[Pupil]) -> String {
        let Self { spreadsheet, plan, .. } = self;
        let count = match pupils.len() {
            1 => "1 pupil".to_owned(),
            count => format!("{count} pupils"),
        };
        let columns = match plan.name {
            NameColumns::Whole(column) => format!("column {}", plan.label(column)),
            NameColumns::Parts { given, family } => {
                format!("columns {} and {}", plan.label(given), plan.label(family))
            }
        };
        let mut summary = format!("Read {count} from {columns} of {}", spreadsheet.name);
        if let Some(id) = plan.id {
            let word = if plan.header.is_some() { "" } else { "column " };
            summary += &format!(", with IDs from {word}{}", plan.label(id));
        }
        if plan.header.is_none() {
            summary += &format!(", starting with “{}”", pupils[0].name);
        }
        if let Some((typed, turned)) = &self.first_turned {
            summary += &format!(". Names like “{typed}” are printed as “{turned}”");
        }
        summary + "."
    }
}
