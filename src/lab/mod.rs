//! The makers of `assets/`, built only with the `lab` feature.

mod baseball;
mod cores;
mod engine;
mod puzzles;
mod rpg;

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Subcommand;

/// The stop signal of a search that runs to its limits.
static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Baseball(baseball::Command),
    #[command(flatten)]
    Puzzles(puzzles::Command),
    #[command(flatten)]
    Rpg(rpg::Command),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Engine(command) => command.run(),
            Self::Baseball(command) => command.run(),
            Self::Puzzles(command) => command.run(),
            Self::Rpg(command) => command.run(),
        }
    }
}
