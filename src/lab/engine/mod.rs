//! Trains the omok engine's network by self-play, and measures changes to the engine.

mod dealt;
mod duel;
mod entrant;
mod fairness;
mod learner;
mod library;
mod model;
mod opening;
mod pass;
mod program;
mod ranks;
mod record;
mod sample;
mod selfplay;
mod setting;
mod spsa;
mod steadiness;
mod tally;
mod train;
mod variant;
mod weights;

use anyhow::Result;
use rand::SeedableRng;

use crate::games::Dice;
use crate::games::omok::engine::internals::Network;
use variant::Variant;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Store games of the omok engine against itself
    Selfplay(selfplay::Args),
    /// Train an omok network on stored games
    Train(train::Args),
    /// Play two omok engines against each other, and give the difference in Elo
    Duel(duel::Args),
    /// Play a level against itself under each opening, and give the starter's score
    Fairness(fairness::Args),
    /// Play each omok rank against the one below
    Ranks(ranks::Args),
    /// Measure how steady the review's winning chance is in the opening
    Steadiness(steadiness::Args),
    /// Find the omok openings that are dealt
    Dealt(dealt::Args),
    /// Print level omok openings, one a line
    Openings {
        #[arg(default_value_t = 500)]
        count: usize,
        #[command(flatten)]
        variant: Variant,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut dice = Dice::seed_from_u64(19);
        match self {
            Self::Selfplay(args) => args.run(),
            Self::Train(args) => args.run(&mut dice),
            Self::Duel(args) => args.run(),
            Self::Fairness(args) => args.run(),
            Self::Ranks(args) => args.run(),
            Self::Steadiness(args) => args.run(),
            Self::Dealt(args) => args.run(),
            Self::Openings { count, variant } => {
                for _ in 0..count {
                    let moves = opening::level(Network::built_in(), 20_000, variant, &mut dice);
                    let names: Vec<_> = moves.iter().map(|it| it.name(variant.size())).collect();
                    println!("{}", names.join(" ").to_lowercase());
                }
                Ok(())
            }
        }
    }
}
