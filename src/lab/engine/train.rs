//! Rounds of self-play and study, each with the network of the round before.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use rand::RngExt;

use super::learner::{Learner, Library};
use super::model::Model;
use super::play::{Player, play_pair};
use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::Rule;
use crate::games::omok::engine::internals::{Network, Tuning};

struct Stage {
    rounds: usize,
    /// Openings a round, each played twice.
    pairs: usize,
    nodes: u64,
    samples: usize,
    rate: f32,
}

/// Many shallow games first, then fewer and deeper ones.
const STAGES: [Stage; 3] = [
    Stage {
        rounds: 12,
        pairs: 150,
        nodes: 400,
        samples: 80_000,
        rate: 0.004,
    },
    Stage {
        rounds: 24,
        pairs: 800,
        nodes: 800,
        samples: 400_000,
        rate: 0.003,
    },
    Stage {
        rounds: 7,
        pairs: 600,
        nodes: 2000,
        samples: 500_000,
        rate: 0.002,
    },
];

/// How often a round may go over the same sample.
const MOST_REPEATS: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// Written anew after every round
    #[arg(default_value = "assets/engine/network.bin")]
    output: PathBuf,
    /// Stop after this many rounds
    #[arg(long)]
    rounds: Option<usize>,
}

impl Args {
    pub fn run(self, dice: &mut Dice) -> Result<()> {
        let mut learner = Learner::new(Model::random(dice));
        let mut library = Library::default();
        let rounds = STAGES
            .iter()
            .flat_map(|stage| std::iter::repeat_n(stage, stage.rounds));
        for (round, stage) in (1..).zip(rounds).take(self.rounds.unwrap_or(usize::MAX)) {
            let network = Network::from_bytes(&learner.model.to_bytes());
            for _ in 0..stage.pairs {
                let games = play_pair(rivals(&network, stage.nodes, dice), variant(dice), dice);
                games.into_iter().for_each(|game| library.add(game));
            }
            let known = library.samples();
            let samples = stage.samples.min(known * MOST_REPEATS);
            let [value, policy] = learner.study(&library, samples, stage.rate, dice);
            fs::write(&self.output, learner.model.to_bytes())?;
            println!(
                "round {round}: {known} positions, losses {value:.4} (value) {policy:.4} (policy)"
            );
        }
        Ok(())
    }
}

fn variant(dice: &mut Dice) -> Variant {
    Variant {
        lines: if dice.random_bool(0.8) { 19 } else { 15 },
        rule: if dice.random_bool(0.9) {
            Rule::Renju
        } else {
            Rule::Freestyle
        },
    }
}

/// Two players whose search figures are nudged opposite ways, so that their games differ.
fn rivals<'a>(network: &'a Network, nodes: u64, dice: &mut Dice) -> [Player<'a>; 2] {
    let [mut one, mut other] = [Tuning::BEST; 2];
    for ((_, one, step), (_, other, _)) in one.parameters().into_iter().zip(other.parameters()) {
        let nudge = if dice.random() { step } else { -step };
        (*one, *other) = (*one + nudge, *other - nudge);
    }
    [one, other].map(|tuning| Player {
        network,
        tuning,
        nodes,
        exploration: 0.05,
    })
}
