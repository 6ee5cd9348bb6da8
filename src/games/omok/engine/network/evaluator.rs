//! Runs the network, working again only on the points whose lines a stone has changed.

use std::hint::black_box;

use super::head::{DEEP, HIDDEN};
use super::simd::{dot, vectorised, whole};
use super::{CHANNELS, Head, Network, OFFSETS, POOLING, Row, UNIT, offset, rows_of};
use crate::games::omok::engine::cell::{Cell, CellSet, Grid};
use crate::games::omok::engine::change::Change;
use crate::games::omok::engine::position::Position;

/// The logit that makes a move e times as likely.
pub const NAT: i32 = 64;
/// What stands for one unit of logit in a bonus.
pub const BONUS_UNIT: i32 = 16;
/// What stands for 1.0 in a query.
const QUERY_UNIT: f32 = 32.0;

const LOGIT_SHIFT: u32 = ((UNIT * QUERY_UNIT) as i32 / NAT).ilog2();

/// A move and its logit in one number, which sorts by the logit.
#[derive(Clone, Copy, PartialEq)]
pub struct Key(i32);

impl Key {
    pub const LEAST: Self = Self(i32::MIN);

    #[inline(always)]
    pub fn higher(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    pub const fn new(cell: Cell, logit: i32) -> Self {
        Self(logit << Cell::BITS | cell.index() as i32)
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    #[inline(always)]
    pub const fn logit(self) -> i32 {
        self.0 >> Cell::BITS
    }
}

/// The activations of a position that was judged.
#[derive(Clone)]
struct Frame {
    total: [i16; CHANNELS],
    /// Where each cell's activation is kept. The first place holds zeroes.
    slots: Grid<u16>,
    stones: usize,
    stones_hash: u64,
    /// The activations from here on belong to later frames.
    end: usize,
}

impl Frame {
    const EMPTY_BOARD: Self = Self {
        total: [0; CHANNELS],
        slots: Grid::filled(0),
        stones: 0,
        stones_hash: 0,
        end: 1,
    };
}

/// New stones add a frame and overwrite nothing, so lifting them costs nothing.
pub struct Evaluator<'a> {
    network: &'a Network,
    frames: Vec<Frame>,
    /// The latest frame in use. Those past it are kept only to be reused.
    top: usize,
    activations: Vec<Row>,
    hidden: [f32; HIDDEN],
    deep: [f32; DEEP],
    value: f32,
    hidden_for: Option<u64>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            frames: vec![Frame::EMPTY_BOARD],
            top: 0,
            activations: vec![Row::ZERO],
            hidden: [0.0; HIDDEN],
            deep: [0.0; DEEP],
            value: 0.0,
            hidden_for: None,
        }
    }

    /// The log-odds that the side to move wins.
    pub fn value(&mut self, position: &Position) -> f32 {
        self.catch_up(position);
        self.value
    }

    /// How far a search is expected to raise the value, and to lower it.
    pub fn swings(&mut self, position: &Position) -> [f32; 2] {
        self.catch_up(position);
        let [rise, fall] = &self.head(position).swings;
        [dot(rise, &self.deep), dot(fall, &self.deep)]
    }

    /// Fills `keys` with each of `cells` and its logit, plus its `bonus`.
    pub fn logits(
        &mut self,
        position: &Position,
        cells: CellSet,
        bonus: &Grid<i16>,
        keys: &mut Vec<Key>,
    ) {
        self.catch_up(position);
        let (head, slots) = (self.head(position), &self.frames[self.top].slots);
        let (activations, hidden) = (self.activations.as_slice(), &self.hidden);
        let nearness = &self.network.nearness[Head::index(position)];
        let recent = position.recent_moves();
        vectorised(
            #[inline(always)]
            move || {
                let from = |back: usize| {
                    &nearness[back][offset(Cell::CORNER, recent[back])..][..OFFSETS / 2]
                };
                let (last, previous) = (from(0), from(1));
                let query = quantised(&head.query.apply(hidden));
                keys.resize(cells.len(), Key::LEAST);
                for (key, cell) in keys.iter_mut().zip(cells) {
                    // Without the barrier, the compiler widens the query and narrows it for every cell.
                    let matched =
                        product(black_box(&query), &activations[usize::from(slots[cell])]);
                    let added = last[cell.index()]
                        + previous[cell.index()]
                        + (bonus[cell] >> BONUS_UNIT.ilog2());
                    *key = Key::new(cell, (matched >> LOGIT_SHIFT) + i32::from(added));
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
        let is_passed = |frame: &Frame| position.passed(frame.stones, frame.stones_hash);
        while self.top > 0 && !is_passed(&self.frames[self.top]) {
            self.top -= 1;
        }
        let changes = &position.changes()[self.frames[self.top].stones..];
        vectorised(
            #[inline(always)]
            || {
                if !changes.is_empty() {
                    self.add_frame(position, changes);
                }
                let mut pooled = [0.0; CHANNELS];
                for (pooled, &total) in pooled.iter_mut().zip(&self.frames[self.top].total) {
                    *pooled = f32::from(total.cast_unsigned()) * (POOLING / UNIT);
                }
                let head = self.head(position);
                self.hidden = head.hidden.rectified(&whole(pooled));
                self.deep = head.deep.rectified(&self.hidden);
                self.value = head.value(&self.hidden, &self.deep);
            },
        );
    }

    #[inline(always)]
    fn add_frame(&mut self, position: &Position, changes: &[Change]) {
        self.top += 1;
        if self.top == self.frames.len() {
            self.frames.push(Frame::EMPTY_BOARD);
        }
        let (earlier, later) = self.frames.split_at_mut(self.top);
        let (old, new) = (&earlier[self.top - 1], &mut later[0]);
        let (mut total, mut end) = (old.total, old.end);
        let room = end + changes.len() * Change::MOST_SEEING;
        if self.activations.len() < room {
            self.activations.resize(room, Row::ZERO);
        }
        let (network, activations) = (self.network, self.activations.as_mut_slice());
        new.slots.clone_from(&old.slots);
        for change in changes {
            let covered = std::mem::take(&mut new.slots[change.cell]);
            replace(&mut total, &activations[usize::from(covered)], &Row::ZERO);
            for cell in change.seeing() {
                let activation = activation(network, rows_of(position, cell));
                let replaced = std::mem::replace(&mut new.slots[cell], end as u16);
                replace(&mut total, &activations[usize::from(replaced)], &activation);
                activations[end] = activation;
                end += 1;
            }
        }
        (new.total, new.end) = (total, end);
        (new.stones, new.stones_hash) = (position.changes().len(), position.stones_hash());
    }
}

/// Straight lines and diagonals saturate in pairs, so that turning the board changes nothing.
#[inline(always)]
fn activation(network: &Network, rows: [usize; 4]) -> Row {
    let [across, down] = [&network.rows[rows[0]].0, &network.rows[rows[1]].0];
    let [falling, rising] = [&network.rows[rows[2]].0, &network.rows[rows[3]].0];
    let mut sum = Row::ZERO;
    for i in 0..CHANNELS {
        let straight = across[i].saturating_add(down[i]);
        sum.0[i] = straight
            .saturating_add(falling[i].saturating_add(rising[i]))
            .max(0);
    }
    sum
}

#[inline(always)]
fn replace(total: &mut [i16; CHANNELS], old: &Row, new: &Row) {
    for (i, total) in total.iter_mut().enumerate() {
        *total = total.wrapping_add(new.0[i].wrapping_sub(old.0[i]).into());
    }
}

#[inline(always)]
fn quantised(query: &[f32; CHANNELS]) -> [i16; CHANNELS] {
    let mut row = [0; CHANNELS];
    for (whole, &weight) in row.iter_mut().zip(query) {
        *whole = rounded((weight * QUERY_UNIT).clamp(-32_000.0, 32_000.0));
    }
    row
}

/// Adding 1.5 × 2²³ leaves the nearest whole number in the low bits. Unlike `as`, it vectorises.
#[inline(always)]
fn rounded(number: f32) -> i16 {
    (number + 12_582_912.0).to_bits() as i16
}

/// Sixteen bits would be quicker, but a crowded board overflows them.
#[inline(always)]
fn product(query: &[i16; CHANNELS], activation: &Row) -> i32 {
    let mut sum = 0i32;
    for (&weight, &active) in query.iter().zip(&activation.0) {
        sum = sum.wrapping_add(i32::from(weight).wrapping_mul(active.into()));
    }
    sum
}
