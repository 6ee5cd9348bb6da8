use anyhow::Result;

use super::Shared;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _shared: &Shared) -> Result<()> {
        anyhow::bail!("not built yet")
    }
}
