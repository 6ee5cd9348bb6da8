//! Fits a network to stored games, from random weights or from a network.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rand::SeedableRng;

use super::learner::{BATCH, Learner};
use super::library::Library;
use super::model::{Model, Weights};
use super::record::Record;
use super::weights;
use crate::games::Dice;

/// One game in this many is kept out of the study, to measure the losses on.
const HELD_OUT: usize = 50;
const MOST_TESTED: usize = 200_000;
const REPORTS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `selfplay` has written
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long, default_value = "assets/engine/network.bin")]
    out: PathBuf,
    /// How often each position is studied, on average
    #[arg(long, default_value_t = 8.0)]
    passes: f32,
    /// Weights to start from, in place of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The learning rate at first, which falls evenly to nothing
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
}

impl Args {
    pub fn run(self, dice: &mut Dice) -> Result<()> {
        let [mut studied, mut held_out] = [Vec::new(), Vec::new()];
        for path in &self.games {
            for (index, record) in Record::read_all(path)?.into_iter().enumerate() {
                [&mut studied, &mut held_out][usize::from(index % HELD_OUT == 0)].push(record);
            }
        }
        let [studied, held_out] = [studied, held_out].map(Library::new);
        let (positions, tested) = (
            studied.positions(),
            MOST_TESTED.min(4 * held_out.positions()),
        );
        ensure!(positions > 0 && tested > 0, "too few games");
        let batches = (positions as f32 * self.passes / BATCH as f32).ceil() as usize;
        let mut learner = match &self.from {
            Some(path) => Learner::new(Weights::of(&weights::read(path)?), Model::zero()),
            None => Learner::new(Weights::zero(), Model::random(dice)),
        };
        for left in (0..batches).rev() {
            learner.study(
                &studied,
                self.rate * (left + 1) as f32 / batches as f32,
                dice,
            );
            if left.is_multiple_of(batches.div_ceil(REPORTS)) {
                let [value, policy, swings] =
                    learner.test(&held_out, tested, &mut Dice::seed_from_u64(0));
                println!(
                    "{left} batches to go: losses {value:.4} (value) {policy:.4} (policy) {swings:.4} (swings)"
                );
            }
        }
        println!("learned from {positions} positions");
        Ok(fs::write(&self.out, learner.weights.to_bytes())?)
    }
}
