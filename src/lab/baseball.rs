//! Number baseball's books, and the figures in its manual.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::SeedableRng;

use crate::games::Dice;
use crate::games::baseball::{Mode, Skill, Solo, solver};
use crate::lab::NEVER;

const NAMES: [&str; 4] = ["classic", "normal", "hard", "very-hard"];
const RIVAL_GAMES: u32 = 5000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve number baseball's four modes and write their books
    BaseballBooks {
        #[arg(long, default_value = "assets/baseball")]
        folder: PathBuf,
    },
    /// Measure the duel's skill levels, and the slowest hint in games of random guesses
    BaseballFigures {
        /// Games for each mode in which hints are timed
        #[arg(long, default_value_t = 40)]
        games: u32,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        for (mode, name) in Mode::ALL.into_iter().zip(NAMES) {
            match &self {
                Self::BaseballBooks { folder } => write_book(mode, name, folder)?,
                Self::BaseballFigures { games } => print_figures(mode, name, *games)?,
            }
        }
        Ok(())
    }
}

fn write_book(mode: Mode, name: &str, folder: &Path) -> Result<()> {
    let start = Instant::now();
    let book = solver::write_book(mode).context("the search found no strategy")?;
    let path = folder.join(name).with_extension("txt");
    fs::write(&path, &book).with_context(|| format!("cannot write {}", path.display()))?;
    let openings: Vec<_> = book.lines().filter(|line| !line.starts_with(' ')).collect();
    println!("{name}: {} in {:.1?}", openings.join(", "), start.elapsed());
    Ok(())
}

fn print_figures(mode: Mode, name: &str, games: u32) -> Result<()> {
    let mut dice = Dice::seed_from_u64(1);
    let rookie = mean_guesses(mode, Skill::Rookie, &mut dice)?;
    let regular = mean_guesses(mode, Skill::Regular, &mut dice)?;
    let slowest = slowest_hint(mode, games, &mut dice)?;
    let ace = solver::par(mode);
    println!(
        "{name}: rookie {rookie:.2}, regular {regular:.2}, ace {ace:.3}; slowest hint {slowest:.0?}"
    );
    Ok(())
}

fn mean_guesses(mode: Mode, skill: Skill, dice: &mut Dice) -> Result<f64> {
    let mut guesses = 0;
    for _ in 0..RIVAL_GAMES {
        let mut game = Solo::new(mode, mode.draw(dice));
        while !game.clues().solved() {
            let guess = skill.guess(game.clues(), dice, &NEVER);
            game.guess(guess.context("the computer has no guess")?)?;
            guesses += 1;
        }
    }
    Ok(f64::from(guesses) / f64::from(RIVAL_GAMES))
}

/// Random guesses leave the book at once and keep many secrets, which is the hard case.
fn slowest_hint(mode: Mode, games: u32, dice: &mut Dice) -> Result<Duration> {
    let mut slowest = Duration::ZERO;
    for _ in 0..games {
        let mut game = Solo::new(mode, mode.draw(dice));
        while game.clues().secrets().len() > 1 {
            let start = Instant::now();
            solver::best_guess(game.clues(), &NEVER).context("no hint")?;
            slowest = slowest.max(start.elapsed());
            game.guess(mode.draw(dice))?;
        }
    }
    Ok(slowest)
}
