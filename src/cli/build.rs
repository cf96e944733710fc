//! `worksheet build`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::inputs::{Inputs, spec_name};
use super::options::{ClassList, Draws, PageFlags, word};
use super::{staging, stale, summary, terminal};
use crate::compose::Composer;
use crate::diagnostic::{Error, Problem, Result, gather};
use crate::export::File;
use crate::export::pdf::Fonts;
use crate::generate::spec::Audience;
use crate::generate::{ClassSet, Setup};
use crate::hanoi::solve::Solver;
use crate::input::roster::fold;
use crate::workbook::output::{Format, Part, Selection, safe_name};

const EXAMPLES: &str = "\
Examples:
  worksheet build set1.yaml
  worksheet build set1.yaml --format pdf --paper letter --text-size 16
  worksheet build quiz.yaml --versions 4
  worksheet build quiz.yaml --roster class.csv --spares 2 --duplex";

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let named = |name: String| {
        Format::ALL
            .into_iter()
            .find(|format| format.name().eq_ignore_ascii_case(&name))
            .ok_or("unknown format")
    };
    PossibleValuesParser::new(Format::ALL.map(Format::name)).try_map(named)
}

/// Make the worksheet and the answer key
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Build {
    /// The specs to build
    #[arg(required = true, value_name = "SPEC")]
    specs: Vec<PathBuf>,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// The formats to make, with commas between
    #[arg(long, value_delimiter = ',', default_value = "md,html,pdf")]
    #[arg(ignore_case = true, value_parser = format_parser())]
    format: Vec<Format>,
    /// Make only the worksheet, or only the key
    #[arg(long, value_name = "worksheet|key", value_parser = word::<Audience>)]
    only: Option<Audience>,
    /// Make one document, with the answers at the end
    #[arg(long, conflicts_with = "only")]
    handout: bool,
    #[command(flatten)]
    look: PageFlags,
    /// Write a file for each pupil or version
    #[arg(long)]
    split: bool,
    /// Start each pupil on a new sheet of paper, for printing on both sides
    #[arg(long)]
    duplex: bool,
    /// Write nothing, and fail if the files on disk are not what would be written
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    pub(super) draws: Draws,
    #[command(flatten)]
    class: ClassList,
}

/// One spec's files, and what to say of them.
struct Built {
    files: Vec<File>,
    summary: String,
    /// Figures that its Markdown no longer uses.
    unused: Vec<PathBuf>,
    stale: Vec<Problem>,
}

impl Build {
    pub(super) fn run(&self, solver: &Arc<Solver>) -> Result<()> {
        self.check_names()?;
        let inputs = Inputs::default();
        let setup = self.class.apply_to(self.draws.setup(solver, &inputs)?, &inputs)?;
        let fonts = inputs.fonts(&self.look.font)?;
        let built =
            gather(self.specs.iter().map(|spec| self.build(spec, &setup, &fonts, &inputs)))?;

        let files = Vec::from_iter(
            built
                .iter()
                .flat_map(|built| &built.files)
                .map(|file| (self.out.join(file.name()), file.bytes())),
        );
        let unused = Vec::from_iter(built.iter().flat_map(|built| built.unused.clone()));
        if self.check {
            check_on_disk(&files, &unused)?;
            return terminal::print(format!(
                "Up to date: {} in {}\n",
                crate::diagnostic::english::counted(files.len(), "file"),
                self.out.display()
            ));
        }
        staging::write_all(&files, &unused, &inputs.paths())?;
        terminal::warn(built.iter().flat_map(|built| &built.stale));
        terminal::print(Vec::from_iter(built.into_iter().map(|built| built.summary)).join("\n"))
    }

    fn check_names(&self) -> Result<(), Problem> {
        for (index, spec) in self.specs.iter().enumerate() {
            if let Some(twin) = self.specs[..index]
                .iter()
                .find(|other| fold(&spec_name(other)) == fold(&spec_name(spec)))
            {
                let message = format!(
                    "{} and {} have one name, so their files would overwrite each other",
                    twin.display(),
                    spec.display()
                );
                return Err(Problem::new(message)
                    .hint("rename one, or build them into different folders with --out"));
            }
        }
        Ok(())
    }

    fn name(&self, spec: &Path, set: &ClassSet) -> String {
        match &self.class.student {
            Some(_) => {
                format!("{}-{}", spec_name(spec), safe_name(&set.sheets[0].recipient.full_name()))
            }
            None => spec_name(spec),
        }
    }

    fn build(&self, spec: &Path, setup: &Setup, fonts: &Fonts, inputs: &Inputs) -> Result<Built> {
        let set = inputs.set(spec, setup)?;
        terminal::warn(&set.warnings);
        let mut formats = self.format.clone();
        formats.sort();
        formats.dedup();
        let parts: &[Part] = match (self.handout, self.only) {
            (true, _) => &[Part::Handout],
            (_, Some(Audience::Worksheet)) => &[Part::Worksheet],
            (_, Some(Audience::Key)) => &[Part::Key],
            (_, None) => &[Part::Worksheet, Part::Key],
        };
        let layout = self.look.layout(self.duplex);
        let selection = Selection {
            name: &self.name(spec, &set),
            formats: &formats,
            parts,
            layout,
            split: self.split,
            fonts,
        };
        let files = selection.files(&set)?;
        Ok(Built {
            summary: summary::of_build(
                &set,
                &files,
                &self.out,
                Composer::new(&set, layout).paper(),
            ),
            unused: stale::unused_figures(&self.out, &files),
            stale: if self.check {
                Vec::new()
            } else {
                Vec::from_iter(stale::left_behind(&self.out, selection, &set, &files))
            },
            files,
        })
    }
}

fn check_on_disk(files: &[(PathBuf, &[u8])], unused: &[PathBuf]) -> Result<()> {
    let out_of_date = |path: &Path, how: &str| {
        Problem::disagreement(format!("{} {how}", path.display()))
            .hint("run the same command without --check to bring it up to date")
    };
    let differing = files.iter().filter_map(|(path, bytes)| match fs::read(path) {
        Ok(on_disk) => {
            (on_disk != *bytes).then(|| out_of_date(path, "is not what the spec gives now"))
        }
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            Some(out_of_date(path, "is missing"))
        }
        Err(error) => Some(staging::io_problem("read", path, &error)),
    });
    Error::check(
        differing
            .chain(
                unused.iter().map(|path| out_of_date(path, "is left over from an earlier build")),
            )
            .collect(),
    )
}
