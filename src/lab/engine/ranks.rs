//! How each rank scores against the one below, in games as ranked play starts them.

use anyhow::{Context, Result};
use rand::SeedableRng;

use super::duel::play;
use super::entrant::Mover;
use super::tally::Tally;
use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::engine::{Memory, Strength};
use crate::games::omok::rank::Rank;
use crate::games::omok::{History, Opening, Stone};
use crate::lab::NEVER;
use crate::lab::cores::Cores;

#[derive(clap::Args)]
pub struct Args {
    /// The ranks to measure, from 1 (17 kyu) to 26 (9 dan) [default: all]
    #[arg(value_name = "RANK")]
    ranks: Vec<u8>,
    /// Starts for each rank, played with both colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Start freely at every rank
    #[arg(long)]
    free: bool,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    cores: Cores,
}

impl Args {
    pub fn run(mut self) -> Result<()> {
        if self.ranks.is_empty() {
            self.ranks.extend(1..=Rank::HIGHEST.get());
        }
        for &index in &self.ranks {
            let ranks = Rank::new(index).zip(index.checked_sub(1).and_then(Rank::new));
            let ranks = ranks.context("the ranks are 1 to 26")?.into();
            let pair = |number| Ok(Some(self.pair(ranks, number)));
            let (mut tally, mut black) = (Tally::default(), 0);
            for points in self.cores.map(self.pairs.into(), pair)? {
                tally.add(points);
                black += points[0] + 2 - points[1];
            }
            let black = 25.0 * black as f64 / f64::from(self.pairs);
            println!("{index}: {tally}; Black {black:.1}%");
        }
        Ok(())
    }

    /// The first rank's half points as Black and as White.
    fn pair(&self, ranks: [Rank; 2], number: u64) -> [usize; 2] {
        let mut dice = Dice::seed_from_u64(number);
        let opening = if ranks[0].is_dealt() && !self.free {
            Opening::Dealt
        } else {
            Opening::Free
        };
        let start = History::begin(self.variant.size(), self.variant.rule, opening, &mut dice);
        [Stone::Black, Stone::White].map(|stone| {
            let movers = ranks.map(|rank| mover(rank, Dice::from_rng(&mut dice)));
            play(movers, stone, start.game().clone())
        })
    }
}

fn mover(rank: Rank, mut dice: Dice) -> Mover<'static> {
    let memory = Memory::default();
    Box::new(move |game| {
        memory
            .choose_move(game, Strength::Rank(rank), None, &mut dice, &NEVER)
            .context("has no move")
    })
}
