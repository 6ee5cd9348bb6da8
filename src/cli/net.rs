use anyhow::Result;

use super::Shared;

#[derive(clap::Args)]
pub struct ServeArgs {}

impl ServeArgs {
    pub fn run(self, _shared: &Shared) -> Result<()> {
        anyhow::bail!("not built yet")
    }
}

#[derive(clap::Args)]
pub struct JoinArgs {}

impl JoinArgs {
    pub fn run(self, _shared: &Shared) -> Result<()> {
        anyhow::bail!("not built yet")
    }
}
