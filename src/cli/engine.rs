use std::env;
use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::Result;

use super::Shared;
use crate::games::omok::engine::{self, Level};
use crate::gomocup;

#[derive(clap::Args)]
pub struct Args {
    /// Play as this level of the game does [default: full strength]
    #[arg(long, value_name = "1..8", value_parser = level)]
    level: Option<Level>,
}

/// The program's arguments. Managers pass none, so a copy that is named for one is given `engine`.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = env::args_os().collect();
    if let [program] = arguments.as_slice()
        && is_brain(program.as_ref())
    {
        arguments.push("engine".into());
    }
    arguments
}

/// Piskvork looks for `pbrain-…`, and Yixin-Board for `engine`.
fn is_brain(program: &Path) -> bool {
    let name = program.file_stem().unwrap_or_default().to_ascii_lowercase();
    name == "engine" || name.as_encoded_bytes().starts_with(b"pbrain-")
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    let level = text.trim().parse().ok().and_then(Level::new);
    level.ok_or("the levels are 1 to 8")
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<()> {
        let input = BufReader::new(io::stdin());
        Ok(gomocup::serve(
            input,
            io::stdout(),
            self.level,
            shared.dice(),
        )?)
    }
}

#[derive(clap::Args)]
pub struct BenchArgs {
    /// How deep to search each position
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u8).range(1..=30))]
    depth: u8,
}

impl BenchArgs {
    pub fn run(self, _shared: &Shared) -> Result<()> {
        let start = Instant::now();
        let nodes = engine::bench(self.depth);
        let speed = nodes as f64 / start.elapsed().as_secs_f64();
        Ok(writeln!(
            io::stdout(),
            "{nodes} nodes\n{speed:.0} nodes per second"
        )?)
    }
}
