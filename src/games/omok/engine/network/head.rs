//! The layers that read the total of the activations.

use super::simd::{add_scaled, dot, whole};
use super::{CHANNELS, DISTANCES};
use crate::games::omok::Rule;
use crate::games::omok::engine::combination::Combination;
use crate::games::omok::engine::position::Position;

pub const HIDDEN: usize = 32;
pub const DEEP: usize = 32;
/// Either side to move, facing a three or not.
pub const SITUATIONS: usize = 4;
pub const HEADS: usize = SITUATIONS * Rule::ALL.len();

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self {
        weights: [[0.0; OUT]; IN],
        bias: [0.0; OUT],
    };

    /// Keeps two sums, so that each addition need not wait for the one before.
    #[inline(always)]
    pub fn apply(&self, input: &[f32; IN]) -> [f32; OUT] {
        let (mut even, mut odd) = (self.bias, [0.0; OUT]);
        for i in 0..IN / 2 {
            add_scaled(&mut even, input[2 * i], &self.weights[2 * i]);
            add_scaled(&mut odd, input[2 * i + 1], &self.weights[2 * i + 1]);
        }
        add_scaled(&mut even, 1.0, &odd);
        whole(even)
    }

    #[inline(always)]
    pub fn rectified(&self, input: &[f32; IN]) -> [f32; OUT] {
        let mut output = self.apply(input);
        for unit in &mut output {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        whole(output)
    }
}

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Head {
    pub hidden: Layer<CHANNELS, HIDDEN>,
    pub deep: Layer<HIDDEN, DEEP>,
    pub query: Layer<HIDDEN, CHANNELS>,
    /// A move's added logit by its distance from the last move, and from the one before.
    pub nearness: [[f32; DISTANCES]; 2],
    pub hidden_value: [f32; HIDDEN],
    pub deep_value: [f32; DEEP],
    /// How far a search is expected to raise the value, and to lower it.
    pub swings: [[f32; DEEP]; 2],
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: Layer::ZERO,
        deep: Layer::ZERO,
        query: Layer::ZERO,
        nearness: [[0.0; DISTANCES]; 2],
        hidden_value: [0.0; HIDDEN],
        deep_value: [0.0; DEEP],
        swings: [[0.0; DEEP]; 2],
    };

    /// Which head judges `position`.
    pub const fn index(position: &Position) -> usize {
        let side = position.to_move();
        let is_threatened = position.faces(Combination::OpenFour);
        position.rule() as usize * SITUATIONS + 2 * is_threatened as usize + side as usize
    }

    /// Every weight, in the order of the file.
    pub fn parts(&mut self) -> [&mut [f32]; 10] {
        [
            self.hidden.weights.as_flattened_mut(),
            &mut self.hidden.bias,
            self.deep.weights.as_flattened_mut(),
            &mut self.deep.bias,
            self.query.weights.as_flattened_mut(),
            &mut self.query.bias,
            self.nearness.as_flattened_mut(),
            &mut self.hidden_value,
            &mut self.deep_value,
            self.swings.as_flattened_mut(),
        ]
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN], deep: &[f32; DEEP]) -> f32 {
        dot(&self.hidden_value, hidden) + dot(&self.deep_value, deep)
    }
}
