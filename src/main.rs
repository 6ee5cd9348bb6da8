//! A terminal arcade. `docs/architecture.md` is the map.

mod cli;
mod games;
mod gomocup;
#[cfg(feature = "lab")]
mod lab;
mod lines;
mod net;
mod plain;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
