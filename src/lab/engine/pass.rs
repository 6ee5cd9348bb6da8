//! One position's way through the network and back.

use super::model::{Aligned, Vector, Weights};
use super::sample::Sample;
use crate::games::omok::engine::internals::head::Layer;
use crate::games::omok::engine::internals::simd::{add_scaled, dot, whole};
use crate::games::omok::engine::internals::{
    CHANNELS, Cell, Head, POOLING, Position, UNIT, distance, offset, rows_of,
};

/// The weights of the other losses beside the value's.
const POLICY_SHARE: f32 = 0.15;
const SWING_SHARE: f32 = 0.02;
/// A search that finds a five would otherwise swing the value without limit.
const WIDEST_SWING: f32 = 3.0;
const CEILING: f32 = i8::MAX as f32 / UNIT;

/// An empty point with a stone in sight.
struct Site {
    cell: Cell,
    rows: [usize; 4],
    /// From the last move and from the one before.
    distances: [usize; 2],
    /// Its odds, and later the loss's slope against its logit.
    slope: f32,
}

pub struct Pass {
    sites: Vec<Site>,
    /// In the order of the sites.
    activations: Vec<Aligned>,
}

impl Default for Pass {
    fn default() -> Self {
        Self {
            sites: Vec::new(),
            activations: vec![Aligned::ZERO; 1 << Cell::BITS],
        }
    }
}

impl Pass {
    /// Adds to `gradient`, and returns the losses of value, policy and swings.
    #[inline(always)]
    pub fn run(
        &mut self,
        weights: &Weights,
        position: &mut Position,
        sample: Sample,
        gradient: &mut Weights,
    ) -> [f32; 3] {
        let index = Head::index(position);
        let (head, slopes) = (&weights.heads[index], &mut gradient.heads[index]);
        let pooled = whole(self.activate(&weights.rows, position));
        let hidden = head.hidden.rectified(&pooled);
        let (deep, query) = (head.deep.rectified(&hidden), head.query.apply(&hidden));
        let value = head.value(&hidden, &deep);
        let chance = (1.0 / (1.0 + (-value).exp())).clamp(1e-6, 1.0 - 1e-6);
        let value_loss = -sample.chance * chance.ln() - (1.0 - sample.chance) * (1.0 - chance).ln();
        let policy_loss = self.judge_moves(head, &query, position, sample.best);

        let error = chance - sample.chance;
        add_scaled(&mut slopes.hidden_value, error, &hidden);
        add_scaled(&mut slopes.deep_value, error, &deep);
        let mut deep_slope = head.deep_value.map(|it| it * error);
        let (rise, mut swing_loss) = (sample.searched - value, 0.0);
        for (way, swing) in [rise, -rise].into_iter().enumerate() {
            let error = dot(&head.swings[way], &deep) - swing.clamp(0.0, WIDEST_SWING);
            add_scaled(&mut slopes.swings[way], SWING_SHARE * error, &deep);
            add_scaled(&mut deep_slope, SWING_SHARE * error, &head.swings[way]);
            swing_loss += error * error / 2.0;
        }
        let deep_slope = where_active(deep_slope, &deep);
        let query_slope = self.query_slope(slopes);
        let mut slope = back(&head.deep, &hidden, &deep_slope, &mut slopes.deep);
        add_scaled(&mut slope, error, &head.hidden_value);
        add_scaled(
            &mut slope,
            1.0,
            &back(&head.query, &hidden, &query_slope, &mut slopes.query),
        );
        let slope = back(
            &head.hidden,
            &pooled,
            &where_active(slope, &hidden),
            &mut slopes.hidden,
        );
        self.back_through_sites(
            &whole(slope.map(|it| it * POOLING)),
            &query,
            &mut gradient.rows,
        );
        [value_loss, policy_loss, swing_loss]
    }

    #[inline(always)]
    fn activate(&mut self, weights: &[Aligned], position: &Position) -> Vector {
        self.sites.clear();
        let (mut pooled, recent) = ([0.0; CHANNELS], position.recent_moves());
        for (cell, activation) in position.sites().into_iter().zip(&mut self.activations) {
            let rows = rows_of(position, cell);
            let [across, down] = [&weights[rows[0]].0, &weights[rows[1]].0];
            let [falling, rising] = [&weights[rows[2]].0, &weights[rows[3]].0];
            let mut sum = [0.0; CHANNELS];
            for i in 0..CHANNELS {
                let straight = clipped(across[i] + down[i], -CEILING);
                sum[i] = clipped(straight + clipped(falling[i] + rising[i], -CEILING), 0.0);
            }
            activation.0 = sum;
            add_scaled(&mut pooled, POOLING, &sum);
            self.sites.push(Site {
                cell,
                rows,
                distances: [
                    distance(offset(cell, recent[0])),
                    distance(offset(cell, recent[1])),
                ],
                slope: 0.0,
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
        let mut total = 0.0;
        for (site, activation) in self.sites.iter_mut().zip(&self.activations) {
            if allowed.contains(site.cell) {
                let near =
                    head.nearness[0][site.distances[0]] + head.nearness[1][site.distances[1]];
                site.slope = (dot(query, &activation.0) + near).clamp(-60.0, 60.0).exp();
                total += site.slope;
            }
        }
        let loss = (total / self.sites[best].slope).ln();
        for site in &mut self.sites {
            // Slopes too small to matter would turn into slow subnormal numbers.
            let share = site.slope / total;
            site.slope = if share > 1e-7 {
                POLICY_SHARE * share
            } else {
                0.0
            };
        }
        self.sites[best].slope -= POLICY_SHARE;
        loss
    }

    #[inline(always)]
    fn query_slope(&self, slopes: &mut Head) -> Vector {
        let mut slope = [0.0; CHANNELS];
        for (site, activation) in self.sites.iter().zip(&self.activations) {
            add_scaled(&mut slope, site.slope, &activation.0);
            for (nearness, distance) in slopes.nearness.iter_mut().zip(site.distances) {
                nearness[distance] += site.slope;
            }
        }
        whole(slope)
    }

    #[inline(always)]
    fn back_through_sites(&self, pooled_slope: &Vector, query: &Vector, slopes: &mut [Aligned]) {
        for (site, activation) in self.sites.iter().zip(&self.activations) {
            let mut slope = *pooled_slope;
            add_scaled(&mut slope, site.slope, query);
            for (slope, &active) in slope.iter_mut().zip(&activation.0) {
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

/// Unlike `clamp`, which minds numbers that are none, this is two instructions.
#[inline(always)]
fn clipped(number: f32, floor: f32) -> f32 {
    let number = if number > floor { number } else { floor };
    if number < CEILING { number } else { CEILING }
}

#[inline(always)]
fn where_active<const N: usize>(mut slopes: [f32; N], units: &[f32; N]) -> [f32; N] {
    for (slope, &unit) in slopes.iter_mut().zip(units) {
        *slope = if unit > 0.0 { *slope } else { 0.0 };
    }
    whole(slopes)
}

/// Adds to a layer's `slopes`, and returns those of its input.
#[inline(always)]
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    input: &[f32; IN],
    output_slope: &[f32; OUT],
    slopes: &mut Layer<IN, OUT>,
) -> [f32; IN] {
    add_scaled(&mut slopes.bias, 1.0, output_slope);
    let mut input_slope = [0.0; IN];
    for i in 0..IN {
        add_scaled(&mut slopes.weights[i], input[i], output_slope);
        input_slope[i] = dot(&layer.weights[i], output_slope);
    }
    input_slope
}
