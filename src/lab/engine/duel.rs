//! A refereed match, in which each opening is played with both colours.

use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use rand::SeedableRng;

use super::entrant::{Allowance, Entrant, Mover};
use super::opening;
use super::setting::Setting;
use super::tally::Tally;
use super::variant::Variant;
use super::weights::Weights;
use crate::games::Dice;
use crate::games::omok::engine::internals::Network;
use crate::games::omok::{Game, Stone};
use crate::lab::cores::Cores;

/// A game that gets this long is drawn.
const LONGEST_GAME: usize = 150;
const OPENING_NODES: u64 = 3000;
const PAIRS_A_REPORT: u32 = 50;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    weights: Weights,
    /// A setting of the challenger: program, nodes, ms, threads or a search figure
    #[arg(long, value_name = "NAME=VALUE", num_args = 1..)]
    set: Vec<Setting>,
    /// A setting of its opponent
    #[arg(long, value_name = "NAME=VALUE", num_args = 1..)]
    against: Vec<Setting>,
    #[command(flatten)]
    allowance: Allowance,
    /// The most openings to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Stop once it is clear which of two gains in Elo is the challenger's
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Openings to play in turn, one list of moves a line [default: random level ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Pass over this many openings
    #[arg(long, default_value_t = 0)]
    skip: u32,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    cores: Cores,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let network = self.weights.load()?;
        let challenger = Entrant::new(network, self.allowance, &self.set)?;
        let opponent = Entrant::new(Network::built_in(), self.allowance, &self.against)?;
        let bounds = self.sprt.as_ref().map(|bounds| [bounds[0], bounds[1]]);
        ensure!(
            bounds.is_none_or(|[low, high]| low < high),
            "LOW must be below HIGH"
        );
        let book = self.book()?;
        let verdict = OnceLock::new();
        let tally = Mutex::new(Tally::default());
        let tally = || tally.lock().unwrap_or_else(PoisonError::into_inner);
        self.cores.map(self.pairs.into(), |pair| {
            if verdict.get().is_some() {
                return Ok(None);
            }
            let start = self.opening(&book, pair + u64::from(self.skip))?;
            let game = |stone| {
                let movers = [challenger.enter(&start)?, opponent.enter(&start)?];
                anyhow::Ok(play(movers, stone, start.clone()))
            };
            let points = [game(Stone::Black)?, game(Stone::White)?];
            let mut tally = tally();
            tally.add(points);
            if let Some(passed) = bounds.and_then(|bounds| tally.verdict(bounds)) {
                verdict.get_or_init(|| passed);
            }
            if tally.pairs().is_multiple_of(PAIRS_A_REPORT) {
                eprintln!("so far {tally}");
            }
            Ok(Some(()))
        })?;
        let verdict = match verdict.get() {
            Some(true) => ", SPRT passed",
            Some(false) => ", SPRT failed",
            None => bounds.map_or("", |_| ", SPRT undecided"),
        };
        println!("{}{verdict}", tally());
        Ok(())
    }

    fn book(&self) -> Result<Vec<Game>> {
        let Some(path) = &self.openings else {
            return Ok(Vec::new());
        };
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let games = lines.map(|line| {
            let moves = self.variant.size().read_names(line);
            let game = moves.and_then(|moves| self.variant.game(&moves));
            game.with_context(|| format!("{line:?} is no legal opening"))
        });
        let games = games.collect::<Result<Vec<_>>>()?;
        ensure!(!games.is_empty(), "{} holds no opening", path.display());
        Ok(games)
    }

    fn opening(&self, book: &[Game], number: u64) -> Result<Game> {
        if let Some(index) = number.checked_rem(book.len() as u64) {
            return Ok(book[index as usize].clone());
        }
        let dice = &mut Dice::seed_from_u64(number);
        let moves = opening::level(Network::built_in(), OPENING_NODES, self.variant, dice);
        self.variant.game(&moves).context("an illegal opening")
    }
}

/// The half points of the first mover, which plays `stone`. Whoever fails to give a legal move loses.
pub fn play(mut movers: [Mover; 2], stone: Stone, mut game: Game) -> usize {
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let side = usize::from(game.to_move() != stone);
        let played = movers[side](&game).and_then(|point| {
            let played = game.play(point);
            played.map_err(|why| anyhow!("played {}: {why:?}", point.name(game.size())))
        });
        if let Err(fault) = played {
            eprintln!("the {} forfeits: {fault}", ["challenger", "opponent"][side]);
            return 2 * side;
        }
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    winner.map_or(1, |winner| 2 * usize::from(winner == stone))
}
