//! The command line.

mod baseball;
mod daily;
mod engine;
mod net;
mod omok;
mod rpg;
mod shared;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::text;
use crate::tui::Launch;
use shared::Shared;

/// A terminal arcade in Korean and English: omok, number baseball and an RPG.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(flatten)]
    shared: Shared,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Five in a row, under Renju rules
    Omok(omok::Args),
    /// Guess the digits from strikes and balls
    Baseball(baseball::Args),
    /// Ten stages, one life
    Rpg(rpg::Args),
    /// The day's puzzle, secret and run, the same for everyone
    Daily(daily::Args),
    /// Referee omok games over HTTP, with a board for browsers
    Serve(net::ServeArgs),
    /// Join a friend's omok game
    Join(net::JoinArgs),
    /// Run the omok engine over the Gomocup protocol
    Engine(engine::Args),
    /// Measure the omok engine's speed
    Bench(engine::BenchArgs),
    /// Measure the RPG's balance with bots
    Simulate(rpg::SimulateArgs),
    /// Make the assets that are built into the binary
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(crate::lab::Command),
}

/// Exits 2 for a wrong call and 1 for any other error.
pub fn run() -> ExitCode {
    match dispatch(Cli::parse_from(engine::arguments())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error gone too, the exit code is all that is left to say.
            let _ = writeln!(
                io::stderr(),
                "oraksil: {}",
                text::inert(&format!("{error:#}"))
            );
            ExitCode::FAILURE
        }
    }
}

fn dispatch(Cli { shared, command }: Cli) -> Result<()> {
    match command {
        None => shared.full_screen(Launch::Menu),
        Some(Command::Omok(args)) => args.run(&shared),
        Some(Command::Serve(args)) => args.run(&shared),
        Some(Command::Join(args)) => args.run(&shared),
        Some(Command::Baseball(args)) => args.run(&shared),
        Some(Command::Rpg(args)) => args.run(&shared),
        Some(Command::Daily(args)) => args.run(&shared),
        Some(Command::Engine(args)) => args.run(&shared),
        Some(Command::Bench(args)) => args.run(&shared),
        Some(Command::Simulate(args)) => args.run(&shared),
        #[cfg(feature = "lab")]
        Some(Command::Lab(command)) => command.run(),
    }
}

/// A reader such as `head` that has seen enough is no error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
