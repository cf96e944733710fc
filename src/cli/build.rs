//! `worksheet build`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use worksheet::{Error, File, Format, Output, Part, Problem, Workbook};

use super::comparison::Comparison;
use super::inputs::Inputs;
use super::made::Made;
use super::options::{ClassList, Draws, PageFlags};
use super::{Result, markbook, staging, stale, summary, terminal};

const EXAMPLES: &str = "\
Examples:
  worksheet build set1.yaml
  worksheet build set1.yaml --format pdf --paper letter --text-size 16
  worksheet build quiz.yaml --versions 4
  worksheet build quiz.yaml --roster class.csv --spares 2 --duplex
  worksheet build quiz.yaml --roster class.csv --only grid --format pdf,markbook";

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let named = |name: String| {
        let found = Format::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(&name));
        found.copied().ok_or("unknown format")
    };
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name())).try_map(named)
}

fn one_part(typed: &str) -> Result<Part, &'static str> {
    let letters = typed.replace(|letter: char| !letter.is_alphanumeric(), "");
    let is_named = |part: &Part| part.name().eq_ignore_ascii_case(&letters);
    let parts = [Part::Worksheet, Part::Key, Part::Grid];
    parts.into_iter().find(is_named).ok_or("use `worksheet`, `key` or `grid`")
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
    /// Make only the worksheet, the key, or a marking grid with boxes for scores
    #[arg(long, value_name = "worksheet|key|grid", value_parser = one_part)]
    only: Option<Part>,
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
    draws: Draws,
    #[command(flatten)]
    class: ClassList,
}

impl Build {
    pub(super) fn run(&self) -> Result<()> {
        self.check_names()?;
        let inputs = Inputs::default();
        let options = self.class.apply_to(self.draws.options(&inputs)?, &inputs)?;
        let output = self.output(&inputs)?;
        let workbooks = Error::gather(self.specs.iter().map(|spec| {
            inputs.workbook(spec, &options).inspect(|workbook| terminal::warn(workbook.problems()))
        }))?;
        let outcome = if self.check {
            self.compare(&workbooks, &output)
        } else {
            self.write(&workbooks, &output, &inputs)
        };
        // The program is about to end, and freeing a class set piece by piece takes time.
        std::mem::forget((workbooks, options));
        outcome
    }

    fn write(&self, workbooks: &[Workbook], output: &Output, inputs: &Inputs) -> Result<()> {
        let made = staging::write_in(&self.out, |stage| {
            let made = self.make(workbooks, output, |path, piece, is_first| {
                markbook::check_unfilled(&path, piece)?;
                if is_first { stage.begin(&path, piece) } else { stage.append(&path, piece) }
            })?;
            stage.commit(&self.unused_figures(&made), &inputs.paths())?;
            Ok(made)
        })?;
        let mut summaries = Vec::new();
        for ((spec, workbook), made) in self.specs.iter().zip(workbooks).zip(&made) {
            terminal::warn(made.notes.iter().filter(|note| note.place.is_some()));
            terminal::warn(&stale::left_behind(&self.out, workbook, output, made));
            summaries.push(summary::of_build(
                spec,
                workbook,
                made,
                &self.out,
                workbook.paper(output),
            ));
        }
        terminal::print(summaries.join("\n"))
    }

    fn compare(&self, workbooks: &[Workbook], output: &Output) -> Result<()> {
        staging::wait_for_builds(&self.out);
        let mut comparison = Comparison::default();
        let made = self.make(workbooks, output, |path, piece, _| {
            comparison.add(path, piece);
            Ok(())
        })?;
        check_on_disk(comparison, &self.unused_figures(&made))?;
        let files = terminal::counted(made.iter().map(|made| made.names.len()).sum(), "file");
        terminal::print(format!("Up to date: {files} in {}\n", self.out.display()))
    }

    /// Gives `take` each piece of each file: its path, its bytes, and whether it is the first.
    fn make(
        &self,
        workbooks: &[Workbook],
        output: &Output,
        mut take: impl FnMut(PathBuf, &[u8], bool) -> Result<()>,
    ) -> Result<Vec<Made>> {
        Error::gather(workbooks.iter().map(|workbook| {
            let mut made = Made::default();
            let pass_on =
                |piece: File| take(self.out.join(piece.name()), piece.bytes(), made.add(&piece));
            workbook.stream(output, pass_on).map(|()| made)
        }))
    }

    fn unused_figures(&self, made: &[Made]) -> Vec<PathBuf> {
        made.iter().flat_map(|made| stale::unused_figures(&self.out, made)).collect()
    }

    fn check_names(&self) -> Result<(), Problem> {
        let name = |spec: &Path| staging::caseless(spec.file_stem().unwrap_or_default());
        for (index, spec) in self.specs.iter().enumerate() {
            if let Some(twin) = self.specs[..index].iter().find(|other| name(other) == name(spec)) {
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

    fn output(&self, inputs: &Inputs) -> Result<Output> {
        let mut output = self.look.output(inputs)?;
        output.formats.clone_from(&self.format);
        if let Some(part) = self.only.or(self.handout.then_some(Part::Handout)) {
            output.parts = vec![part];
        }
        (output.duplex, output.split) = (self.duplex, self.split);
        Ok(output)
    }
}

fn check_on_disk(comparison: Comparison, unused: &[PathBuf]) -> Result<()> {
    let out_of_date = |path: &Path, how: &str| {
        Problem::disagreement(format!("{} {how}", path.display()))
            .hint("run the same command without --check to bring it up to date")
    };
    let differing = comparison.verdicts().filter_map(|(path, is_same)| match is_same {
        Ok(is_same) => (!is_same).then(|| out_of_date(&path, "is not what the spec gives now")),
        Err(error) if error.kind() == ErrorKind::NotFound => Some(out_of_date(&path, "is missing")),
        Err(error) => Some(staging::io_problem("read", &path, &error)),
    });
    Error::check(
        differing
            .chain(
                unused.iter().map(|path| out_of_date(path, "is left over from an earlier build")),
            )
            .collect(),
    )
}
