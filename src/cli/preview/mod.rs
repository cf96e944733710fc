//! `worksheet preview`.

use crate::error::{Problem, Result};

/// Watch a spec's worksheet and key in the browser as you edit it
#[derive(clap::Args)]
pub(super) struct Preview {}

impl Preview {
    pub(super) fn run(&self) -> Result<()> {
        Err(Problem::new("the preview is not available yet").into())
    }
}
