//! How far the winning chance moves from one of the engine's own best moves to the next.

use anyhow::{Context, Result};
use rand::SeedableRng;

use super::opening;
use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::engine::Analyser;
use crate::games::omok::engine::internals::Network;
use crate::games::omok::review;
use crate::lab::NEVER;
use crate::lab::cores::Cores;

const MOVES: usize = 6;
const OPENING_NODES: u64 = 10_000;
const STEADY: f32 = 0.1;

#[derive(clap::Args)]
pub struct Args {
    /// Half are level, and half start from the centre as people do
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    openings: u32,
    /// Pass over this many openings
    #[arg(long, default_value_t = 0)]
    skip: u32,
    /// Nodes a position
    #[arg(long, default_value_t = review::NODES)]
    nodes: u64,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    cores: Cores,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let steps = |number| self.steps(number + u64::from(self.skip)).map(Some);
        let steps = self.cores.map(self.openings.into(), steps)?.concat();
        let (all, steady) = (steps.len(), steps.iter().filter(|&&it| it < STEADY).count());
        let mean = 100.0 * steps.iter().sum::<f32>() / all as f32;
        println!("{steady} of {all} steps are under 10 points, and the mean is {mean:.1}");
        Ok(())
    }

    /// Each position is analysed afresh, so none knows what was thought of another.
    fn steps(&self, number: u64) -> Result<Vec<f32>> {
        let dice = &mut Dice::seed_from_u64(number);
        let moves = if number.is_multiple_of(2) {
            opening::level(Network::built_in(), OPENING_NODES, self.variant, dice)
        } else {
            opening::customary(self.variant, dice)
        };
        let mut game = Some(self.variant.game(&moves).context("an illegal opening")?);
        let chances = std::iter::from_fn(|| {
            let before = game.take()?;
            let analysis = Analyser::default().analyse(&before, self.nodes, &NEVER)?;
            game = before.after(analysis.best);
            Some(analysis.outlook.chance())
        });
        let chances = Vec::from_iter(chances.take(MOVES + 1));
        let step = |both: &[f32]| (both[0] + both[1] - 1.0).abs();
        Ok(chances.windows(2).map(step).collect())
    }
}
