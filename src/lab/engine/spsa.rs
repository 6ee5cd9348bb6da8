//! Tunes the search's figures by SPSA: two players have every figure nudged opposite
//! ways, and the figures move towards the winner's.

use std::fmt;

use rand::RngExt;

use crate::games::Dice;
use crate::games::omok::engine::internals::Tuning;

/// How far a pair that is won twice moves the figures, in nudges.
const RATE: f32 = 0.01;
/// The figures wander about their best, so what is reported is a mean over about this many pairs.
const REMEMBERED: f32 = 4000.0;

pub struct Spsa {
    figures: Vec<f32>,
    means: Vec<f32>,
}

/// Which way each figure was nudged for the first player.
pub struct Nudges(Vec<f32>);

impl Spsa {
    pub fn new(mut tuning: Tuning) -> Self {
        let figures = Vec::from_iter(tuning.parameters().iter().map(|it| *it.1 as f32));
        Self {
            means: figures.clone(),
            figures,
        }
    }

    pub fn rivals(&self, dice: &mut Dice) -> ([Tuning; 2], Nudges) {
        let (mut tunings, mut nudges) = ([Tuning::BEST; 2], Vec::new());
        let [one, other] = tunings.each_mut().map(Tuning::parameters);
        for (((_, one, step), (_, other, _)), figure) in
            one.into_iter().zip(other).zip(&self.figures)
        {
            let nudge = if dice.random() { step } else { -step };
            // Rounds at random, so that a figure between two whole numbers is felt.
            let centre = (figure + dice.random::<f32>()).floor() as i32;
            (*one, *other) = (centre + nudge, centre - nudge);
            nudges.push(nudge as f32);
        }
        (tunings, Nudges(nudges))
    }

    /// `lead` is the first player's, from -1 to 1.
    pub fn learn(&mut self, nudges: &Nudges, lead: f32) {
        for ((figure, mean), nudge) in self.figures.iter_mut().zip(&mut self.means).zip(&nudges.0) {
            *figure += RATE * lead * nudge;
            *mean += (*figure - *mean) / REMEMBERED;
        }
    }
}

impl fmt::Display for Spsa {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut tuning = Tuning::BEST;
        let mut figures = tuning.parameters().into_iter().zip(&self.means);
        figures.try_for_each(|((name, ..), figure)| write!(out, " {name}={figure:.0}"))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_figure_moves_to_where_it_wins() {
        let (mut spsa, mut dice) = (Spsa::new(Tuning::BEST), Dice::seed_from_u64(1));
        let ideal = Tuning::BEST.widest + 100;
        for _ in 0..600 {
            let (tunings, nudges) = spsa.rivals(&mut dice);
            let [one, other] = tunings.map(|tuning| (tuning.widest - ideal).abs());
            spsa.learn(&nudges, (other - one).signum() as f32);
        }
        let ([one, other], _) = spsa.rivals(&mut dice);
        assert!(((one.widest + other.widest) / 2 - ideal).abs() < 3);
    }
}
