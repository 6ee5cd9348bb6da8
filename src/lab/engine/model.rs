//! The network as the trainer keeps it: in floating point, and in shared parts.

use rand::RngExt;

use crate::games::Dice;
use crate::games::omok::engine::internals::simd::add_scaled;
use crate::games::omok::engine::internals::{
    CHANNELS, HEADS, Head, Network, Pattern, ROWS, SITUATIONS, Shape, UNIT, views,
};

pub type Vector = [f32; CHANNELS];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub Vector);

impl Aligned {
    pub const ZERO: Self = Self([0.0; CHANNELS]);
}

/// The numbers that one colour's view of a line can have.
const VIEWS: usize = 512;
/// Where the vectors of each kind start, after the rows' own.
const FIRST_VIEW: usize = ROWS;
const FIRST_SHAPE: usize = FIRST_VIEW + 2 * VIEWS;
const VECTORS: usize = FIRST_SHAPE + 4 * Shape::ALL.len();

/// The weights as the engine uses them, or the loss's slopes against those.
#[derive(Clone)]
pub struct Weights {
    pub rows: Vec<Aligned>,
    pub heads: Vec<Head>,
}

impl Weights {
    pub fn zero() -> Self {
        Self {
            rows: vec![Aligned::ZERO; ROWS],
            heads: vec![Head::ZERO; HEADS],
        }
    }

    pub fn of(network: &Network) -> Self {
        let (rows, heads) = network.weights();
        Self {
            rows: Vec::from_iter(rows.map(|row| Aligned(row.map(|it| f32::from(it) / UNIT)))),
            heads: heads.to_vec(),
        }
    }

    /// The file that `Network::from_bytes` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows.iter().flat_map(|row| row.0);
        let rows = rows.map(|weight| ((weight * UNIT) as i8).cast_unsigned());
        let mut heads = self.heads.clone();
        let heads = heads.iter_mut().flat_map(Head::parts).flatten();
        rows.chain(heads.flat_map(|weight| weight.to_le_bytes()))
            .collect()
    }
}

/// So that the rare learn from the common, a row is the sum of its own vector and those of
/// each colour's view and shape, and a head is its own weights plus those of its side to move.
#[derive(Clone)]
pub struct Model {
    vectors: Vec<Aligned>,
    heads: Vec<Head>,
}

/// For each row in use, the vectors that it is the sum of. Its own is the first.
pub struct Terms(Vec<[usize; 5]>);

impl Terms {
    pub fn new() -> Self {
        let terms = |diagonal: usize, number: usize, both: [(usize, Shape); 2]| {
            let view = |side: usize| FIRST_VIEW + side * VIEWS + both[side].0;
            let shape = |side: usize| {
                FIRST_SHAPE + (2 * diagonal + side) * Shape::ALL.len() + both[side].1 as usize
            };
            let own = diagonal * Pattern::COUNT + number;
            [own, view(0), view(1), shape(0), shape(1)]
        };
        let patterns = views().into_iter().enumerate();
        Self(Vec::from_iter(patterns.flat_map(|(number, both)| {
            [0, 1].map(|diagonal| terms(diagonal, number, both))
        })))
    }
}

impl Model {
    pub fn zero() -> Self {
        Self {
            vectors: vec![Aligned::ZERO; VECTORS],
            heads: vec![Head::ZERO; HEADS + SITUATIONS],
        }
    }

    pub fn random(dice: &mut Dice) -> Self {
        let mut model = Self::zero();
        let mut fill = |weights: &mut [f32], size: f32| {
            weights.fill_with(|| dice.random_range(-size..size));
        };
        let (straight, diagonal) = model.vectors[FIRST_SHAPE..].split_at_mut(2 * Shape::ALL.len());
        for (shape, vector) in Shape::ALL.iter().cycle().zip(&mut *straight) {
            fill(&mut vector.0, if *shape <= Shape::One { 0.03 } else { 0.3 });
        }
        diagonal.copy_from_slice(straight);
        for head in &mut model.heads[HEADS..] {
            fill(head.hidden.weights.as_flattened_mut(), 0.15);
            fill(head.deep.weights.as_flattened_mut(), 0.2);
            fill(&mut head.hidden_value, 0.15);
            fill(&mut head.deep_value, 0.15);
            fill(&mut head.query.bias, 0.1);
        }
        model
    }

    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let vectors = self.vectors.iter_mut().map(|it| it.0.as_mut_slice());
        vectors.chain(self.heads.iter_mut().flat_map(Head::parts))
    }

    /// Adds the parts to `base`, and rounds the rows as the engine will have them.
    #[inline(always)]
    pub fn fold(&self, terms: &Terms, base: &Weights, weights: &mut Weights) {
        for terms in &terms.0 {
            let mut sum = base.rows[terms[0]].0.map(|it| it * UNIT);
            for &term in terms {
                add_scaled(&mut sum, UNIT, &self.vectors[term].0);
            }
            for (weight, sum) in weights.rows[terms[0]].0.iter_mut().zip(sum) {
                *weight = sum.clamp(-127.0, 127.0).round_ties_even() / UNIT;
            }
        }
        for (index, head) in weights.heads.iter_mut().enumerate() {
            head.clone_from(&base.heads[index]);
            add_head(head, &mut self.heads[index].clone());
            add_head(head, &mut self.heads[HEADS + index % SITUATIONS].clone());
        }
    }

    /// The way back: moves `slopes` onto every part that they came from.
    #[inline(always)]
    pub fn gather(&mut self, terms: &Terms, slopes: &mut Weights) {
        for terms in &terms.0 {
            let slope = std::mem::replace(&mut slopes.rows[terms[0]], Aligned::ZERO);
            for &term in terms {
                add_scaled(&mut self.vectors[term].0, 1.0, &slope.0);
            }
        }
        for (index, slopes) in slopes.heads.iter_mut().enumerate() {
            add_head(&mut self.heads[index], slopes);
            add_head(&mut self.heads[HEADS + index % SITUATIONS], slopes);
            *slopes = Head::ZERO;
        }
    }
}

#[inline(always)]
fn add_head(sum: &mut Head, other: &mut Head) {
    for (sums, others) in sum.parts().into_iter().zip(other.parts()) {
        for (sum, other) in sums.iter_mut().zip(others) {
            *sum += *other;
        }
    }
}
