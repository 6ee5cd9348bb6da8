//! How fair each opening is between equal players.

use anyhow::{Context, Result, anyhow};
use rand::SeedableRng;

use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::engine::{Level, Memory, Strength};
use crate::games::omok::{History, Opening, Stone, computer};
use crate::lab::NEVER;
use crate::lab::cores::Cores;

#[derive(clap::Args)]
pub struct Args {
    /// Both players' level
    #[arg(long, default_value_t = 6)]
    level: u8,
    /// Only this one [default: each in turn]
    #[arg(long)]
    opening: Option<String>,
    /// For each opening
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    cores: Cores,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let level = Level::new(self.level).context("the levels are 1 to 8")?;
        let is_wanted = |it: &Opening| self.opening.as_ref().is_none_or(|word| word == it.word());
        for opening in Opening::PROCEDURES.into_iter().filter(is_wanted) {
            let play = |seed| self.play(opening, Strength::Level(level), seed).map(Some);
            let winners = self.cores.map(self.games, play)?;
            let [starter, black] = [0, 1].map(|column| {
                let points = winners
                    .iter()
                    .map(|it| it.map_or(0.5, |it| f64::from(it[column] == Stone::Black)));
                100.0 * points.sum::<f64>() / winners.len() as f64
            });
            let margin = 1.96 * (starter * (100.0 - starter) / winners.len() as f64).sqrt();
            println!(
                "{}: the starter scores {starter:.1}% (±{margin:.1}), and Black {black:.1}%",
                opening.word()
            );
        }
        Ok(())
    }

    /// The colour that the winner began with, and the one that it won with.
    fn play(&self, opening: Opening, strength: Strength, seed: u64) -> Result<Option<[Stone; 2]>> {
        let mut dice = Dice::seed_from_u64(seed);
        let mut history =
            History::begin(self.variant.size(), self.variant.rule, opening, &mut dice);
        let memory = Memory::default();
        loop {
            if let Some(outcome) = history.game().outcome() {
                return Ok(outcome.winner().map(|it| [history.first_colour(it), it]));
            }
            for turn in computer::turns(&history, strength, None, &memory, &mut dice, &NEVER) {
                history
                    .take(turn)
                    .map_err(|refusal| anyhow!("{turn:?}: {refusal:?}"))?;
            }
        }
    }
}
