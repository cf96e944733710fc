//! `worksheet check`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::inputs::{Inputs, files_under, has_extension};
use super::options::Draws;
use super::{compare, staging, summary, terminal};
use crate::compose::answers::Answers;
use crate::diagnostic::{Error, Problem, Result, gather};
use crate::generate::{ClassSet, Setup};
use crate::hanoi::solve::Checked;

const FOLDER_DEPTH: usize = 16;
const MOST_SAVED_BYTES: usize = 200 << 20;

/// Verify specs, and compare their answers with the saved ones
#[derive(Args)]
#[command(after_help = "Examples:\n  worksheet check --update set1.yaml\n  worksheet check \
                        --strict puzzles")]
pub(super) struct Check {
    /// Specs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Save the answers as NAME.answers.json beside each spec
    #[arg(long)]
    update: bool,
    /// Also fail if a spec has no saved answers, or an answer rests on a formula alone
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    draws: Draws,
}

/// The specs at a path. A language's settings in a folder of templates are not one.
fn specs_at(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut specs = files_under(path, FOLDER_DEPTH)?;
    specs.retain(|file| has_extension(file, &["yaml", "yml"]) && !file.ends_with("language.yaml"));
    if specs.is_empty() {
        return Err(Problem::new(format!("there are no specs in {}", path.display()))
            .hint("a spec's name ends in .yaml or .yml"));
    }
    Ok(specs)
}

fn saved_path(spec: &Path) -> PathBuf {
    spec.with_extension("answers.json")
}

fn formula_answers(set: &ClassSet) -> impl Iterator<Item = Problem> {
    let drawn = set.sheets.iter().flat_map(|sheet| &sheet.questions);
    drawn.filter(|drawn| drawn.solved.solution.checked() == Checked::Formula).map(|drawn| {
        Problem::disagreement(
            "this answer rests on a formula alone, as the puzzle is too large to search",
        )
        .hint("use fewer discs, raise --search-limit, or leave out --strict")
        .at(&set.spec.entries[drawn.entry].place)
    })
}

impl Check {
    pub(super) fn run(&self) -> Result<()> {
        let inputs = Inputs::default();
        let setup = self.draws.setup(&self.draws.solver(), &inputs)?;
        let mut specs = gather(self.paths.iter().map(|path| specs_at(path)))?.concat();
        specs.sort();
        specs.dedup();
        let answers = gather(specs.iter().map(|spec| self.check(spec, &setup, &inputs)))?;
        if self.update {
            let files = Vec::from_iter(
                specs.iter().zip(&answers).map(|(spec, json)| (saved_path(spec), json.as_bytes())),
            );
            staging::write_all(&files, &[], &inputs.paths())?;
            terminal::print(String::from_iter(
                files.iter().map(|(path, _)| format!("Saved {}\n", path.display())),
            ))?;
        }
        Ok(())
    }

    /// Gives the answers to save.
    fn check(&self, spec: &Path, setup: &Setup, inputs: &Inputs) -> Result<String> {
        let set = inputs.set(spec, setup)?;
        terminal::warn(&set.warnings);
        let (answers, saved) = (Answers::of(&set)?, saved_path(spec));
        let mut problems = Vec::from_iter(formula_answers(&set).filter(|_| self.strict));
        let compared = match (self.update, saved.exists()) {
            (true, _) => "",
            (false, true) => {
                problems.extend(compare::differences(
                    &inputs.text(&saved, MOST_SAVED_BYTES)?,
                    &answers,
                    &set,
                    setup,
                )?);
                "; the saved answers match"
            }
            (false, false) => {
                let missing =
                    Problem::disagreement(format!("{} has no saved answers", spec.display()));
                problems.extend(self.strict.then(|| {
                    missing.hint(format!("`worksheet check --update` writes {}", saved.display()))
                }));
                "; none are saved to compare with"
            }
        };
        Error::check(problems)?;
        terminal::print(format!(
            "ok {}: {}{compared}\n",
            spec.display(),
            summary::how_checked(&set)
        ))?;
        Ok(answers.to_json())
    }
}
