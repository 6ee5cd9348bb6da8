//! The network in floating point, with the gradient of its loss.

use rand::RngExt;

use super::record::Sample;
use crate::games::Dice;
use crate::games::omok::Stone;
use crate::games::omok::engine::internals::simd::{add_scaled, dot};
use crate::games::omok::engine::internals::{
    CHANNELS, Cell, HEADS, HIDDEN, Head, MOST_ACTIVE, POOLING, Position, ROWS, Shape, Shapes, UNIT,
    View, distance, rows_of,
};

/// The weight of the policy's loss beside the value's.
const POLICY_SHARE: f32 = 0.25;
const CEILING: f32 = MOST_ACTIVE as f32 / UNIT;

type Vector = [f32; CHANNELS];

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub Vector);

const ZERO: Aligned = Aligned([0.0; CHANNELS]);

/// A row of the network is its own vector here plus one that all patterns of its
/// colour and shape share, so that rare patterns learn from common ones.
#[derive(Clone)]
pub struct Model {
    pub rows: Vec<Aligned>,
    pub shapes: Vec<Aligned>,
    pub heads: Vec<Head>,
}

impl Model {
    pub fn zero() -> Self {
        Self {
            rows: vec![ZERO; ROWS],
            shapes: vec![ZERO; 2 * Shape::ALL.len()],
            heads: vec![Head::ZERO; HEADS],
        }
    }

    pub fn random(dice: &mut Dice) -> Self {
        let mut model = Self::zero();
        let mut fill = |weights: &mut [f32], size: f32| {
            weights.fill_with(|| dice.random_range(-size..size));
        };
        for (shape, vector) in Shape::ALL.iter().cycle().zip(&mut model.shapes) {
            fill(&mut vector.0, if *shape <= Shape::One { 0.03 } else { 0.3 });
        }
        for head in &mut model.heads {
            fill(head.hidden.as_flattened_mut(), 0.15);
            fill(&mut head.value, 0.15);
            fill(&mut head.query_bias, 0.1);
        }
        model
    }

    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let vectors = self.rows.iter_mut().chain(&mut self.shapes);
        let heads = self.heads.iter_mut().flat_map(Head::parts);
        vectors.map(|vector| vector.0.as_mut_slice()).chain(heads)
    }

    /// The rows as the engine will have them: summed and rounded.
    #[inline(always)]
    pub fn fold(&self, shape_of: &[usize], folded: &mut [Aligned]) {
        for ((folded, row), &shape) in folded.iter_mut().zip(&self.rows).zip(shape_of) {
            for i in 0..CHANNELS {
                let sum = row.0[i] + self.shapes[shape].0[i];
                folded.0[i] = (sum * UNIT).round_ties_even() / UNIT;
            }
        }
    }

    /// The file that `Network::from_bytes` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut copy = self.clone();
        self.fold(&shape_of_rows(), &mut copy.rows);
        let rows = copy.rows.iter().flat_map(|row| row.0);
        let rows = rows.flat_map(|weight| ((weight * UNIT) as i16).to_le_bytes());
        let heads = copy.heads.iter_mut().flat_map(Head::parts).flatten();
        rows.chain(heads.flat_map(|weight| weight.to_le_bytes()))
            .collect()
    }
}

/// For each row, its index in [`Model::shapes`].
pub fn shape_of_rows() -> Vec<usize> {
    let mut shapes = [0; View::PATTERNS];
    for view in Shapes::of(Stone::Black, true).views() {
        shapes[view.pattern()] = view.shape() as usize;
    }
    (0..ROWS)
        .map(|row| row / (ROWS / 2) * Shape::ALL.len() + shapes[row % View::PATTERNS])
        .collect()
}

/// An empty point with a stone in sight.
struct Site {
    cell: Cell,
    rows: [usize; 8],
    activation: Aligned,
    /// Its logit, and later the loss's slope against that.
    logit: f32,
}

/// One position's way through the network and back.
#[derive(Default)]
pub struct Pass {
    sites: Vec<Site>,
}

impl Pass {
    /// Adds to `gradient`, and returns the losses of value and policy.
    #[inline(always)]
    pub fn run(
        &mut self,
        (model, rows): (&Model, &[Aligned]),
        position: &mut Position,
        sample: Sample,
        gradient: &mut Model,
    ) -> [f32; 2] {
        let index = Head::index(position);
        let (head, slopes) = (&model.heads[index], &mut gradient.heads[index]);
        let pooled = self.activate(rows, position);
        let hidden = head.hidden_layer(&pooled);
        let query = head.query(&hidden);
        let chance = (1.0 / (1.0 + (-head.value(&hidden)).exp())).clamp(1e-6, 1.0 - 1e-6);
        let value_loss = -sample.chance * chance.ln() - (1.0 - sample.chance) * (1.0 - chance).ln();
        let policy_loss = self.judge_moves(head, &query, position, sample.best);
        let query_slope = self.query_slope(position, slopes);
        let layers = (&pooled, &hidden);
        let pooled_slope =
            back_through_head(head, layers, chance - sample.chance, &query_slope, slopes);
        self.back_through_sites(&pooled_slope, &query, &mut gradient.rows);
        [value_loss, policy_loss]
    }

    #[inline(always)]
    fn activate(&mut self, weights: &[Aligned], position: &Position) -> Vector {
        self.sites.clear();
        let mut pooled = [0.0; CHANNELS];
        for cell in *position.empty() {
            let Some(rows) = rows_of(position, cell) else {
                continue;
            };
            let mut activation = ZERO;
            for row in rows {
                add_scaled(&mut activation.0, 1.0, &weights[row].0);
            }
            for sum in &mut activation.0 {
                *sum = sum.clamp(0.0, CEILING);
            }
            add_scaled(&mut pooled, POOLING, &activation.0);
            let logit = 0.0;
            self.sites.push(Site {
                cell,
                rows,
                activation,
                logit,
            });
        }
        pooled
    }

    /// A softmax over the moves that the search would consider.
    #[inline(always)]
    fn judge_moves(
        &mut self,
        head: &Head,
        query: &Vector,
        position: &mut Position,
        best: Option<Cell>,
    ) -> f32 {
        let allowed = position.defences().unwrap_or(*position.empty());
        let is_best = |site: &Site| Some(site.cell) == best && allowed.contains(site.cell);
        let Some(best) = self.sites.iter().position(is_best) else {
            return 0.0;
        };
        let [last, previous] = position.recent_moves();
        let mut total = 0.0;
        for site in &mut self.sites {
            if allowed.contains(site.cell) {
                let near = head.nearness[0][distance(site.cell, last)]
                    + head.nearness[1][distance(site.cell, previous)];
                site.logit = (dot(query, &site.activation.0) + near)
                    .clamp(-60.0, 60.0)
                    .exp();
                total += site.logit;
            }
        }
        let loss = (total / self.sites[best].logit).ln();
        for site in &mut self.sites {
            // Slopes too small to matter would turn into slow subnormal numbers.
            let share = site.logit / total;
            site.logit = if share > 1e-7 {
                POLICY_SHARE * share
            } else {
                0.0
            };
        }
        self.sites[best].logit -= POLICY_SHARE;
        loss
    }

    #[inline(always)]
    fn query_slope(&self, position: &Position, slopes: &mut Head) -> Vector {
        let recent = position.recent_moves();
        let mut slope = [0.0; CHANNELS];
        for site in &self.sites {
            add_scaled(&mut slope, site.logit, &site.activation.0);
            for (nearness, from) in slopes.nearness.iter_mut().zip(recent) {
                nearness[distance(site.cell, from)] += site.logit;
            }
        }
        slope
    }

    #[inline(always)]
    fn back_through_sites(&self, pooled_slope: &Vector, query: &Vector, slopes: &mut [Aligned]) {
        for site in &self.sites {
            let mut slope = *pooled_slope;
            add_scaled(&mut slope, site.logit, query);
            for (slope, &active) in slope.iter_mut().zip(&site.activation.0) {
                *slope = if (active > 0.0) & (active < CEILING) {
                    *slope
                } else {
                    0.0
                };
            }
            for row in site.rows {
                add_scaled(&mut slopes[row].0, 1.0, &slope);
            }
        }
    }
}

/// Returns the slope against any one activation.
#[inline(always)]
fn back_through_head(
    head: &Head,
    (pooled, hidden): (&Vector, &[f32; HIDDEN]),
    value_slope: f32,
    query_slope: &Vector,
    slopes: &mut Head,
) -> Vector {
    slopes.value_bias += value_slope;
    add_scaled(&mut slopes.value, value_slope, hidden);
    add_scaled(&mut slopes.query_bias, 1.0, query_slope);
    let mut hidden_slope = [0.0; HIDDEN];
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
        add_scaled(&mut slopes.query[unit], hidden[unit], query_slope);
        hidden_slope[unit] = value_slope * head.value[unit] + dot(&head.query[unit], query_slope);
    }
    add_scaled(&mut slopes.hidden_bias, 1.0, &hidden_slope);
    let mut pooled_slope = [0.0; CHANNELS];
    for channel in 0..CHANNELS {
        add_scaled(&mut slopes.hidden[channel], pooled[channel], &hidden_slope);
        pooled_slope[channel] = POOLING * dot(&head.hidden[channel], &hidden_slope);
    }
    pooled_slope
}
