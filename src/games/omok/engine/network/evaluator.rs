//! Runs the network, working again only on the points near stones that have changed.

use super::simd::vectorised;
use super::{CHANNELS, HIDDEN, Head, MOST_ACTIVE, Network, POOLING, Row, UNIT, distance, rows_of};
use crate::games::omok::engine::cell::{Cell, CellSet, Grid};
use crate::games::omok::engine::position::Position;

/// The logit that makes a move e times as likely.
pub const NAT: i32 = 64;
/// What stands for 1.0 in a query.
const QUERY_UNIT: f32 = 512.0;

pub struct Evaluator<'a> {
    network: &'a Network,
    /// The stones that the activations were worked out for.
    stones: [CellSet; 2],
    activations: Box<Grid<Row>>,
    total: Row,
    live: CellSet,
    hidden: [f32; HIDDEN],
    hidden_for: Option<u64>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator serves one size of board.
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            stones: [CellSet::EMPTY; 2],
            activations: Box::new(Grid::filled(Row::ZERO)),
            total: Row::ZERO,
            live: CellSet::EMPTY,
            hidden: [0.0; HIDDEN],
            hidden_for: None,
        }
    }

    /// The log-odds that the side to move wins.
    pub fn value(&mut self, position: &Position) -> f32 {
        self.catch_up(position);
        self.head(position).value(&self.hidden)
    }

    /// The empty cells with a stone in sight.
    pub fn candidates(&mut self, position: &Position) -> CellSet {
        self.catch_up(position);
        self.live
    }

    /// Gives the logit of each cell `among` those named, or of all candidates.
    #[inline(always)]
    pub fn logits(
        &mut self,
        position: &Position,
        among: Option<CellSet>,
        mut take: impl FnMut(Cell, i32),
    ) {
        self.catch_up(position);
        let head = self.head(position);
        let [last, previous] = position.recent_moves();
        vectorised(
            #[inline(always)]
            || {
                let query = quantised(&head.query(&self.hidden));
                for cell in among.unwrap_or(self.live) {
                    let matched = product(&query, &self.activations[cell]);
                    let near = head.nearness[0][distance(cell, last)]
                        + head.nearness[1][distance(cell, previous)];
                    let logit = matched / ((UNIT * QUERY_UNIT) as i32 / NAT);
                    take(cell, logit + i32::from(rounded(near * NAT as f32)));
                }
            },
        );
    }

    fn head(&self, position: &Position) -> &'a Head {
        &self.network.heads[Head::index(position)]
    }

    fn catch_up(&mut self, position: &Position) {
        if self.hidden_for.replace(position.hash()) == Some(position.hash()) {
            return;
        }
        vectorised(
            #[inline(always)]
            || {
                self.renew_activations(position);
                let mut pooled = [0.0; CHANNELS];
                for (pooled, &total) in pooled.iter_mut().zip(&self.total.0) {
                    *pooled = f32::from(total.cast_unsigned()) * (POOLING / UNIT);
                }
                self.hidden = self.head(position).hidden_layer(&pooled);
            },
        );
    }

    #[inline(always)]
    fn renew_activations(&mut self, position: &Position) {
        let [black, white] = std::mem::replace(&mut self.stones, *position.stones());
        let mut stale = CellSet::EMPTY;
        for cell in (black ^ self.stones[0]) | (white ^ self.stones[1]) {
            stale = stale | cell.star();
        }
        let mut total = self.total;
        for cell in stale & (*position.empty() | self.live) {
            let rows = rows_of(position, cell).filter(|_| position.empty().contains(cell));
            self.live.set(cell, rows.is_some());
            let new = match rows {
                Some(rows) => self.activation(rows),
                None => Row::ZERO,
            };
            let old = std::mem::replace(&mut self.activations[cell], new);
            for i in 0..CHANNELS {
                total.0[i] = total.0[i].wrapping_add(new.0[i].wrapping_sub(old.0[i]));
            }
        }
        self.total = total;
    }

    #[inline(always)]
    fn activation(&self, rows: [usize; 8]) -> Row {
        let mut sum = Row::ZERO;
        for row in rows {
            for (sum, &weight) in sum.0.iter_mut().zip(&self.network.rows[row].0) {
                *sum = sum.wrapping_add(weight);
            }
        }
        for sum in &mut sum.0 {
            *sum = (*sum).clamp(0, MOST_ACTIVE);
        }
        sum
    }
}

#[inline(always)]
fn quantised(query: &[f32; CHANNELS]) -> Row {
    let mut row = Row::ZERO;
    for (whole, &weight) in row.0.iter_mut().zip(query) {
        *whole = rounded((weight * QUERY_UNIT).clamp(-32_000.0, 32_000.0));
    }
    row
}

/// Adding 1.5 × 2²³ leaves the nearest whole number in the low bits. Unlike `as`, it vectorises.
#[inline(always)]
fn rounded(number: f32) -> i16 {
    (number + 12_582_912.0).to_bits() as i16
}

#[inline(always)]
fn product(one: &Row, other: &Row) -> i32 {
    let mut sum = 0i32;
    for (&one, &other) in one.0.iter().zip(&other.0) {
        sum = sum.wrapping_add(i32::from(one).wrapping_mul(i32::from(other)));
    }
    sum
}
