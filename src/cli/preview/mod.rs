//! `worksheet preview`.

mod server;
mod site;
mod watch;

use std::path::PathBuf;

use clap::Args;
use worksheet::{Format, Options, Part};

use super::inputs::Inputs;
use super::options::{ClassList, Draws, PageFlags};
use super::{Result, terminal};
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
        // One set of options keeps its searches from each build to the next.
        let options = self.draws.limit.options();
        let mut site = Site::new(self.spec.display().to_string());
        let mut watch = Watch::new(&self.spec, self.draws.templates.as_deref());
        let mut refresh = |watch: &mut Watch| {
            server.publish(site.while_building());
            let attempt = watch.during(|inputs| self.attempt(&options, inputs, &mut site));
            terminal::warn(&attempt.warnings);
            let (served, mistakes) = site.update(attempt)?;
            server.publish(served);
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

    fn attempt(&self, options: &Options, inputs: &Inputs, site: &mut Site) -> Attempt {
        let mut attempt = Attempt::default();
        attempt.mistakes = self.build(options, inputs, site, &mut attempt).err();
        attempt
    }

    /// Fills in `attempt` as far as it gets.
    fn build(
        &self,
        options: &Options,
        inputs: &Inputs,
        site: &mut Site,
        attempt: &mut Attempt,
    ) -> Result<()> {
        let options = self.draws.apply_to(options.clone(), inputs)?;
        attempt.templates = options.templates.clone();
        let workbook = inputs.workbook(&self.spec, &self.class.apply_to(options, inputs)?)?;
        attempt.language = Some(workbook.language().to_owned());
        attempt.warnings = workbook.problems().to_vec();

        let mut output = self.look.output(inputs)?;
        output.formats = vec![Format::Html, Format::Pdf];
        if self.handout {
            output.parts = vec![Part::Handout];
        }
        site.show(&workbook, &output)
    }
}
