//! `worksheet check`.

use std::path::{Path, PathBuf};

use clap::Args;
use worksheet::{Error, Options, Problem};

use super::inputs::{Inputs, files_under, has_extension};
use super::options::Draws;
use super::{Result, staging, terminal};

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

impl Check {
    pub(super) fn run(&self) -> Result<()> {
        let inputs = Inputs::default();
        let options = self.draws.options(&inputs)?;
        let mut specs = Error::gather(self.paths.iter().map(|path| specs_at(path)))?.concat();
        specs.sort();
        specs.dedup();
        let answers = Error::gather(specs.iter().map(|spec| self.check(spec, &options, &inputs)))?;
        if self.update {
            let files = Vec::from_iter(
                specs.iter().zip(&answers).map(|(spec, json)| (saved_path(spec), json.as_bytes())),
            );
            staging::write_all(&files, &inputs.paths())?;
            terminal::print(String::from_iter(
                files.iter().map(|(path, _)| format!("Saved {}\n", path.display())),
            ))?;
        }
        Ok(())
    }

    /// Gives the answers to save.
    fn check(&self, spec: &Path, options: &Options, inputs: &Inputs) -> Result<String> {
        let workbook = inputs.workbook(spec, options)?;
        terminal::warn(workbook.problems());
        let (answers, saved) = (workbook.answers_json()?, saved_path(spec));
        let mut problems = if self.strict { workbook.unsearched() } else { Vec::new() };
        for hint in problems.iter_mut().filter_map(|problem| problem.hint.as_mut()) {
            hint.push_str(", leave out --strict");
        }
        let compared = match (self.update, saved.exists()) {
            (true, _) => "",
            (false, true) => {
                if let Err(error) = workbook.compare(&inputs.file(&saved, MOST_SAVED_BYTES)?) {
                    problems.extend_from_slice(error.problems());
                }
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
        terminal::print(format!("ok {}: {}{compared}\n", spec.display(), workbook.how_checked()))?;
        Ok(answers)
    }
}
