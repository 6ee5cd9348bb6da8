//! Trains the omok engine's network by self-play, and measures changes to the engine.

mod learner;
mod model;
mod play;
mod record;
mod train;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::SeedableRng;

use crate::games::Dice;
use crate::games::omok::engine::internals::{Network, Tuning};
use play::{Player, play_pair};
use record::Variant;

const RENJU: Variant = Variant {
    lines: 19,
    fouls: true,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train the omok network from nothing, by self-play
    Train(train::Args),
    /// Play another omok network, or other search figures, against the built-in ones
    Duel(Duel),
    /// Print level 19×19 Renju openings, one a line
    Openings {
        #[arg(default_value_t = 500)]
        count: usize,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut dice = Dice::seed_from_u64(19);
        match self {
            Self::Train(args) => args.run(&mut dice),
            Self::Duel(duel) => duel.run(&mut dice),
            Self::Openings { count } => {
                for _ in 0..count {
                    let moves = champion(20_000).opening(RENJU, &mut dice);
                    let names: Vec<_> =
                        moves.iter().map(|point| point.name(RENJU.size())).collect();
                    println!("{}", names.join(" ").to_lowercase());
                }
                Ok(())
            }
        }
    }
}

fn champion(nodes: u64) -> Player<'static> {
    Player {
        network: Network::built_in(),
        tuning: Tuning::BEST,
        nodes,
        exploration: 0.0,
    }
}

#[derive(clap::Args)]
pub struct Duel {
    /// The challenger's network
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// One of the challenger's search figures
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Nodes a move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Openings, each played with both colours
    #[arg(long, default_value_t = 200)]
    pairs: u32,
}

impl Duel {
    fn run(self, dice: &mut Dice) -> Result<()> {
        let network = self.network.map(fs::read).transpose()?;
        let network = network.as_deref().map(Network::from_bytes);
        let mut challenger = champion(self.nodes);
        challenger.network = network.as_ref().unwrap_or(challenger.network);
        for setting in &self.set {
            let (name, value) = setting.split_once('=').context("expected NAME=VALUE")?;
            let parameter = challenger
                .tuning
                .parameters()
                .into_iter()
                .find(|parameter| parameter.0 == name);
            *parameter.context("no such figure")?.1 = value.parse()?;
        }
        let players = [challenger, champion(self.nodes)];
        let points: f32 = (0..self.pairs)
            .map(|_| play_pair(players, RENJU, dice).0)
            .sum();
        let share = points / self.pairs as f32;
        println!("{:.1}%, Elo {:+.0}", share * 100.0, elo(share));
        Ok(())
    }
}

fn elo(share: f32) -> f32 {
    -400.0 * (1.0 / share - 1.0).log10()
}
