//! A terminal arcade. `docs/architecture.md` is the map.

mod cli;
mod games;
mod gomocup;
#[cfg(feature = "lab")]
mod lab;
mod plain;
#[cfg(test)]
mod testing;
mod text;

fn main() -> std::process::ExitCode {
    cli::run()
}
