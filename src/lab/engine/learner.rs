//! Fits the model to recorded games, by Adam.

use std::collections::HashMap;

use rand::RngExt;

use super::model::{Aligned, Model, Pass, shape_of_rows};
use super::record::{Record, Sample};
use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::engine::internals::simd::{add_scaled, vectorised};
use crate::games::omok::engine::internals::{Cell, Position};

const BATCH: usize = 256;
const WEIGHT_DECAY: f32 = 0.015;

#[derive(Default)]
pub struct Library {
    games: Vec<Record>,
    samples: Vec<Sample>,
    boards: HashMap<Variant, Position>,
}

impl Library {
    pub fn add(&mut self, record: Record) {
        let variant = record.variant;
        self.boards
            .entry(variant)
            .or_insert_with(|| variant.position(&[]));
        self.samples.extend(record.samples(self.games.len()));
        self.games.push(record);
    }

    pub fn samples(&self) -> usize {
        self.samples.len()
    }

    /// Later games were played better, so a sample's chance grows with its place.
    fn draw(&self, dice: &mut Dice) -> (Position, Sample) {
        let [one, other] = [(); 2].map(|()| dice.random_range(0..self.samples.len()));
        let sample = self.samples[one.max(other)];
        let game = &self.games[sample.game];
        let mut position = self.boards[&game.variant].clone();
        for turn in &game.turns[..sample.ply] {
            position.play(Cell::from_index(turn.0));
        }
        (position, sample)
    }
}

pub struct Learner {
    pub model: Model,
    folded: Vec<Aligned>,
    shape_of: Vec<usize>,
    gradient: Model,
    /// Running means of the gradient and of its square.
    moments: [Model; 2],
    steps: i32,
}

impl Learner {
    pub fn new(model: Model) -> Self {
        Self {
            folded: model.rows.clone(),
            model,
            shape_of: shape_of_rows(),
            gradient: Model::zero(),
            moments: [Model::zero(), Model::zero()],
            steps: 0,
        }
    }

    /// Studies `samples` at a rate that falls from `rate` to nothing. Returns the
    /// mean losses of value and policy over the last tenth.
    pub fn study(
        &mut self,
        library: &Library,
        samples: usize,
        rate: f32,
        dice: &mut Dice,
    ) -> [f32; 2] {
        let batches = samples.div_ceil(BATCH);
        let counted = batches.div_ceil(10);
        let mut losses = [0.0; 2];
        for left in (1..=batches).rev() {
            let batch = vectorised(
                #[inline(always)]
                || {
                    let losses = self.find_gradient(library, dice);
                    self.step(rate * left as f32 / batches as f32);
                    losses
                },
            );
            if left <= counted {
                add_scaled(&mut losses, 1.0 / counted as f32, &batch);
            }
        }
        losses
    }

    #[inline(always)]
    fn find_gradient(&mut self, library: &Library, dice: &mut Dice) -> [f32; 2] {
        self.model.fold(&self.shape_of, &mut self.folded);
        let (mut pass, mut losses) = (Pass::default(), [0.0; 2]);
        for _ in 0..BATCH {
            let (mut position, sample) = library.draw(dice);
            let weights = (&self.model, self.folded.as_slice());
            let loss = pass.run(weights, &mut position, sample, &mut self.gradient);
            add_scaled(&mut losses, 1.0 / BATCH as f32, &loss);
        }
        for (row, &shape) in self.gradient.rows.iter().zip(&self.shape_of) {
            add_scaled(&mut self.gradient.shapes[shape].0, 1.0, &row.0);
        }
        losses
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
                *weight -= rate * (warm * *mean / (square.sqrt() + 1e-2) + WEIGHT_DECAY * *weight);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::play::{Player, play_pair};
    use super::*;
    use crate::games::omok::Rule;
    use crate::games::omok::engine::internals::{Evaluator, Network};

    #[test]
    fn study_lowers_both_losses_and_the_engine_reads_what_was_learned() {
        let mut dice = Dice::seed_from_u64(1);
        let mut library = Library::default();
        let (lines, rule) = (19, Rule::Renju);
        let games = play_pair(
            [30, 60].map(Player::champion),
            Variant { lines, rule },
            &mut dice,
        );
        games.into_iter().for_each(|game| library.add(game));
        let mut learner = Learner::new(Model::random(&mut dice));
        let before = learner.study(&library, BATCH, 0.0, &mut dice);
        let after = learner.study(&library, 30 * BATCH, 0.004, &mut dice);
        assert!(
            after[0] < before[0] && after[1] < before[1],
            "{before:?} became {after:?}"
        );

        let (mut position, sample) = library.draw(&mut dice);
        let network = Network::from_bytes(&learner.model.to_bytes());
        let loss_if_won = Evaluator::new(&network)
            .value(&position)
            .exp()
            .recip()
            .ln_1p();
        learner.model.fold(&learner.shape_of, &mut learner.folded);
        let weights = (&learner.model, learner.folded.as_slice());
        let won = Sample {
            chance: 1.0,
            ..sample
        };
        let [loss, _] = Pass::default().run(weights, &mut position, won, &mut Model::zero());
        assert!(
            (loss - loss_if_won).abs() < 1e-3,
            "{loss} and {loss_if_won}"
        );
    }
}
