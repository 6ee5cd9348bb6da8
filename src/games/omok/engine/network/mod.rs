//! The learned judge of positions and moves.
//!
//! Each empty point adds up eight rows of weights, one for each colour's view
//! along each line, and clips the sum: that is its activation. A head reads the
//! total of all activations, and gives the position's value and a query. A move's
//! logit is its point's activation times the query.

mod evaluator;
pub mod simd;

use std::sync::LazyLock;

use super::cell::{Cell, SIDE};
use super::position::Position;
use super::shape::View;
use crate::games::omok::Stone;
pub use evaluator::{Evaluator, NAT};
use simd::{add_scaled, dot};

pub static BUILT_IN: &[u8] = include_bytes!("../../../../../assets/engine/network.bin");

pub const CHANNELS: usize = 64;
pub const HIDDEN: usize = 32;
/// For each colour, a row for every pattern on a straight line and on a diagonal.
pub const ROWS: usize = 4 * View::PATTERNS;
/// For each side to move, with and without fouls.
pub const HEADS: usize = 4;
/// What stands for 1.0 in rows and activations.
pub const UNIT: f32 = 64.0;
pub const MOST_ACTIVE: i16 = 255;
/// Brings the total of the activations to about the size of one.
pub const POOLING: f32 = 1.0 / 16.0;
const DISTANCES: usize = 64;

/// Aligned so that no load straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [i16; CHANNELS]);

impl Row {
    pub const ZERO: Self = Self([0; CHANNELS]);
}

pub struct Network {
    pub rows: Box<[Row; ROWS]>,
    pub heads: Vec<Head>,
}

impl Network {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(BUILT_IN));
        &NETWORK
    }

    /// The rows as `i16`, then the heads as `f32`, all little-endian.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (row_bytes, head_bytes) = bytes.split_at(bytes.len().min(ROWS * size_of::<Row>()));
        let mut network = Self {
            rows: Box::new([Row::ZERO; ROWS]),
            heads: vec![Head::ZERO; HEADS],
        };
        let weights = network.rows.iter_mut().flat_map(|row| &mut row.0);
        for (weight, bytes) in weights.zip(row_bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(*bytes);
        }
        let weights = network.heads.iter_mut().flat_map(Head::parts).flatten();
        for (weight, bytes) in weights.zip(head_bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        network
    }
}

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; CHANNELS],
    pub hidden_bias: [f32; HIDDEN],
    pub query: [[f32; CHANNELS]; HIDDEN],
    pub query_bias: [f32; CHANNELS],
    /// A move's added logit by its distance from the last move, and from the one before.
    pub nearness: [[f32; DISTANCES]; 2],
    pub value: [f32; HIDDEN],
    pub value_bias: f32,
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; CHANNELS],
        hidden_bias: [0.0; HIDDEN],
        query: [[0.0; CHANNELS]; HIDDEN],
        query_bias: [0.0; CHANNELS],
        nearness: [[0.0; DISTANCES]; 2],
        value: [0.0; HIDDEN],
        value_bias: 0.0,
    };

    /// Which head judges `position`.
    pub fn index(position: &Position) -> usize {
        usize::from(position.rule().has_fouls(Stone::Black)) * 2 + position.to_move() as usize
    }

    /// Every weight, in the order of the file.
    pub fn parts(&mut self) -> [&mut [f32]; 7] {
        [
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            self.query.as_flattened_mut(),
            &mut self.query_bias,
            self.nearness.as_flattened_mut(),
            &mut self.value,
            std::slice::from_mut(&mut self.value_bias),
        ]
    }

    #[inline(always)]
    pub fn hidden_layer(&self, pooled: &[f32; CHANNELS]) -> [f32; HIDDEN] {
        let mut hidden = layer(&self.hidden, &self.hidden_bias, pooled);
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        hidden
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        dot(&self.value, hidden) + self.value_bias
    }

    #[inline(always)]
    pub fn query(&self, hidden: &[f32; HIDDEN]) -> [f32; CHANNELS] {
        layer(&self.query, &self.query_bias, hidden)
    }
}

/// Keeps two sums, so that each addition need not wait for the one before.
#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    bias: &[f32; OUT],
    input: &[f32; IN],
) -> [f32; OUT] {
    let (mut even, mut odd) = (*bias, [0.0; OUT]);
    for i in 0..IN / 2 {
        add_scaled(&mut even, input[2 * i], &weights[2 * i]);
        add_scaled(&mut odd, input[2 * i + 1], &weights[2 * i + 1]);
    }
    add_scaled(&mut even, 1.0, &odd);
    even
}

/// The rows that an empty cell adds up. With no stone in sight it has none, and is never played.
#[inline(always)]
pub fn rows_of(position: &Position, cell: Cell) -> Option<[usize; 8]> {
    let views = position.views(cell).as_flattened();
    let (mut rows, mut sees_stone) = ([0; 8], false);
    for i in 0..8 {
        rows[i] = (i % 2 * 2 + i / 4) * View::PATTERNS + views[i].pattern();
        sees_stone |= views[i].sees_stone();
    }
    sees_stone.then_some(rows)
}

/// An index into [`Head::nearness`], the same for all turns and mirror images of the board.
#[inline(always)]
pub fn distance(cell: Cell, from: Option<Cell>) -> usize {
    const SPAN: usize = 2 * SIDE;
    static BY_OFFSET: [u8; 2048] = {
        let mut table = [0; 2048];
        let mut i = 0;
        while i < table.len() {
            let (rows, columns) = ((i / SPAN).abs_diff(SIDE), (i % SPAN).abs_diff(SIDE));
            let (near, far) = if rows < columns {
                (rows, columns)
            } else {
                (columns, rows)
            };
            table[i] = if far < 8 { (far * 8 + near) as u8 } else { 0 };
            i += 1;
        }
        table
    };
    let spread = |cell: Cell| cell.index() + cell.row() * SIDE;
    let offset = spread(cell) + SIDE * SPAN + SIDE - spread(from.unwrap_or(cell));
    usize::from(BY_OFFSET[offset % BY_OFFSET.len()]) % DISTANCES
}
