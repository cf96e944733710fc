//! `worksheet preview`.

mod server;
mod site;
mod watch;

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::inputs::{Inputs, spec_name};
use super::options::{ClassList, Draws, PageFlags};
use super::terminal;
use crate::diagnostic::Result;
use crate::hanoi::solve::Solver;
use crate::workbook::output::{Format, Part, Selection};
use server::Server;
use site::{Attempt, Site};
use watch::Watch;

const EXAMPLES: &str = "\
Examples:
  worksheet preview lesson.yaml
  worksheet preview lesson.yaml --templates mine --port 8000 --no-open";

/// Watch a spec's worksheet and key in the browser as you edit it
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Preview {
    /// The spec to watch
    spec: PathBuf,
    /// The port to use on this computer [default: any that is free]
    #[arg(long)]
    port: Option<u16>,
    /// Print the address, without opening the browser
    #[arg(long)]
    no_open: bool,
    /// Show one document, with the answers at the end
    #[arg(long)]
    handout: bool,
    #[command(flatten)]
    look: PageFlags,
    #[command(flatten)]
    draws: Draws,
    #[command(flatten)]
    class: ClassList,
}

impl Preview {
    /// Runs until it is interrupted.
    pub(super) fn run(&self) -> Result<()> {
        let server = Server::bind(self.port)?;
        let solver = self.draws.solver();
        let mut site = Site::new(self.spec.display().to_string());
        let mut watch = Watch::new(&self.spec, self.draws.templates.as_deref());
        let mut refresh = |watch: &mut Watch| {
            let attempt = watch.during(|inputs| self.attempt(&solver, inputs));
            terminal::warn(&attempt.warnings);
            let (pages, mistakes) = site.update(attempt)?;
            server.publish(pages);
            Result::<_>::Ok(mistakes.inspect(|mistakes| terminal::say(mistakes)).is_none())
        };

        refresh(&mut watch)?;
        self.announce(&server.start())?;
        loop {
            watch.wait_for_change();
            if refresh(&mut watch)? {
                terminal::say(format_args!("Refreshed {}", self.spec.display()));
            }
        }
    }

    fn announce(&self, address: &str) -> Result<()> {
        let spec = self.spec.display();
        terminal::print(format!("Previewing {spec} at {address}\nPress Ctrl+C to stop.\n"))?;
        if !self.no_open && open::that_detached(address).is_err() {
            terminal::say("The browser could not be opened: copy the address into it.");
        }
        Ok(())
    }

    fn attempt(&self, solver: &Arc<Solver>, inputs: &Inputs) -> Attempt {
        let mut attempt = Attempt::default();
        attempt.mistakes = self.build(solver, inputs, &mut attempt).err();
        attempt
    }

    /// Fills in `attempt` as far as it gets.
    fn build(&self, solver: &Arc<Solver>, inputs: &Inputs, attempt: &mut Attempt) -> Result<()> {
        let setup = self.draws.setup(solver, inputs)?;
        attempt.templates = setup.templates.clone();
        let set = inputs.set(&self.spec, &self.class.apply_to(setup, inputs)?)?;
        attempt.language = Some(set.phrasebook.language.tag.clone());
        attempt.warnings = set.warnings.clone();

        let parts: &[Part] =
            if self.handout { &[Part::Handout] } else { &[Part::Worksheet, Part::Key] };
        let selection = Selection {
            name: &spec_name(&self.spec),
            formats: &[Format::Html, Format::Pdf],
            parts,
            layout: self.look.layout(false),
            split: false,
            fonts: &inputs.fonts(&self.look.font)?,
        };
        attempt.built = Some((parts, selection.files(&set)?));
        Ok(())
    }
}
