//! Fits the model to recorded games, by Adam.

use super::library::Library;
use super::model::{Model, Terms, Weights};
use super::pass::Pass;
use crate::games::Dice;
use crate::games::omok::engine::internals::simd::{add_scaled, vectorised};

pub const BATCH: usize = 1024;
const WEIGHT_DECAY: f32 = 0.03;
/// Weights whose slopes are smaller than this take smaller steps.
const FAINT: f32 = 0.1;

pub struct Learner {
    /// What the model is added to, so that weight decay leads back here and forgets nothing.
    base: Weights,
    model: Model,
    terms: Terms,
    pub weights: Weights,
    slopes: Weights,
    gradient: Model,
    /// Running means of the gradient and of its square.
    moments: [Model; 2],
    steps: i32,
}

impl Learner {
    pub fn new(base: Weights, model: Model) -> Self {
        let (terms, mut weights) = (Terms::new(), Weights::zero());
        model.fold(&terms, &base, &mut weights);
        Self {
            base,
            model,
            terms,
            weights,
            slopes: Weights::zero(),
            gradient: Model::zero(),
            moments: [Model::zero(), Model::zero()],
            steps: 0,
        }
    }

    /// Learns from one batch.
    pub fn study(&mut self, library: &Library, rate: f32, dice: &mut Dice) {
        losses(&self.weights, library, BATCH, dice, &mut self.slopes);
        vectorised(
            #[inline(always)]
            || {
                self.gradient.gather(&self.terms, &mut self.slopes);
                self.step(rate);
                self.model.fold(&self.terms, &self.base, &mut self.weights);
            },
        );
    }

    /// The mean losses of value, policy and swings over `count` positions.
    pub fn test(&self, library: &Library, count: usize, dice: &mut Dice) -> [f32; 3] {
        losses(&self.weights, library, count, dice, &mut Weights::zero())
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        const KEPT: [f32; 2] = [0.9, 0.998];
        // Keeps the moments of unused weights from fading into slow subnormal numbers.
        const FLOOR: f32 = 1e-12;
        self.steps += 1;
        let warm = (1.0 - KEPT[1].powi(self.steps)).sqrt();
        let [means, squares] = &mut self.moments;
        let moments = means.parts().zip(squares.parts());
        let parts = self.model.parts().zip(self.gradient.parts()).zip(moments);
        for ((weights, slopes), (means, squares)) in parts {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                let slope = std::mem::take(slope) + FLOOR;
                *mean += (1.0 - KEPT[0]) * (slope - *mean);
                *square += (1.0 - KEPT[1]) * (slope * slope - *square);
                *weight -= rate * (warm * *mean / (square.sqrt() + FAINT) + WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// Also adds their slopes to `slopes`.
fn losses(
    weights: &Weights,
    library: &Library,
    count: usize,
    dice: &mut Dice,
    slopes: &mut Weights,
) -> [f32; 3] {
    let (mut pass, mut losses) = (Pass::default(), [0.0; 3]);
    library.draw(count, dice, |position, sample| {
        let loss = vectorised(
            #[inline(always)]
            || pass.run(weights, position, sample, slopes),
        );
        add_scaled(&mut losses, 1.0 / count as f32, &loss);
    });
    losses
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::sample::Sample;
    use super::super::selfplay::Pairing;
    use super::*;
    use crate::games::omok::engine::internals::{Evaluator, Network, Tuning};

    #[test]
    fn study_lowers_every_loss_and_the_engine_reads_what_was_learned() {
        let dice = &mut Dice::seed_from_u64(1);
        let pairing = Pairing::new(Network::built_in(), 50, dice).unwrap();
        let library = Library::new(pairing.games([Tuning::BEST; 2], dice));
        let mut learner = Learner::new(Weights::zero(), Model::random(dice));
        let test = |learner: &Learner| learner.test(&library, 100, &mut Dice::seed_from_u64(2));
        let before = test(&learner);
        (0..8).for_each(|_| learner.study(&library, 0.003, dice));
        let after = test(&learner);
        assert!(
            (0..3).all(|loss| after[loss] < before[loss]),
            "{before:?} became {after:?}"
        );

        let network = Network::from_bytes(learner.weights.to_bytes().as_array().unwrap());
        library.draw(10, dice, |position, sample| {
            let value = Evaluator::new(&network).value(position);
            let (won, mut slopes) = (
                Sample {
                    chance: 1.0,
                    ..sample
                },
                Weights::zero(),
            );
            let [loss, ..] = Pass::default().run(&learner.weights, position, won, &mut slopes);
            assert!(
                (loss - (-value).exp().ln_1p()).abs() < 1e-3,
                "{loss} for {value}"
            );
        });
    }
}
