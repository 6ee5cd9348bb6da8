//! The learned judge of positions and moves.
//!
//! Each empty point near a stone adds up four rows of weights, one for the pattern on
//! each of its lines, and clips the sum: that is its activation. A head reads the total
//! of all activations, and gives the position's value and a query. A move's logit is
//! its point's activation times the query.

mod evaluator;
pub mod head;
pub mod simd;

use std::sync::LazyLock;

use super::cell::{Cell, SIDE};
use super::pattern::Pattern;
use super::position::Position;
pub use evaluator::{BONUS_UNIT, Evaluator, Key, NAT};
#[cfg(feature = "lab")]
pub use head::SITUATIONS;
pub use head::{HEADS, Head};

static BUILT_IN: &[u8; FILE_BYTES] = include_bytes!("../../../../../assets/engine/network.bin");

pub const CHANNELS: usize = 64;
/// A row for every pattern on a straight line and on a diagonal.
pub const ROWS: usize = 2 * Pattern::COUNT;
/// What stands for 1.0 in rows and activations.
pub const UNIT: f32 = 32.0;
/// Brings the total of the activations to about the size of one.
pub const POOLING: f32 = 1.0 / 16.0;
pub const FILE_BYTES: usize = ROWS * size_of::<Row>() + HEADS * size_of::<Head>();
const DISTANCES: usize = 64;
const OFFSETS: usize = 2 << Cell::BITS;

/// Aligned so that no load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i8; CHANNELS]);

impl Row {
    const ZERO: Self = Self([0; CHANNELS]);
}

pub struct Network {
    rows: Box<[Row; ROWS]>,
    heads: Vec<Head>,
    /// Each head's nearness as logits, by [`offset`].
    nearness: Vec<[[i16; OFFSETS]; 2]>,
}

impl Network {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(BUILT_IN));
        &NETWORK
    }

    /// The rows as `i8`, then the heads as little-endian `f32`.
    pub fn from_bytes(bytes: &[u8; FILE_BYTES]) -> Self {
        let (row_bytes, head_bytes) = bytes.split_at(ROWS * size_of::<Row>());
        let (mut rows, mut heads) = (Box::new([Row::ZERO; ROWS]), vec![Head::ZERO; HEADS]);
        for (weight, byte) in rows.iter_mut().flat_map(|row| &mut row.0).zip(row_bytes) {
            *weight = byte.cast_signed();
        }
        let weights = heads.iter_mut().flat_map(Head::parts).flatten();
        for (weight, bytes) in weights.zip(head_bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        let by_offset = |logits: [f32; DISTANCES]| {
            std::array::from_fn(|offset| (logits[distance(offset)] * NAT as f32).round() as i16)
        };
        Self {
            nearness: Vec::from_iter(heads.iter().map(|head| head.nearness.map(by_offset))),
            rows,
            heads,
        }
    }

    #[cfg(feature = "lab")]
    pub fn weights(&self) -> (impl Iterator<Item = [i8; CHANNELS]>, &[Head]) {
        (self.rows.iter().map(|row| row.0), &self.heads)
    }
}

/// The rows that an empty cell adds up.
#[inline(always)]
pub fn rows_of(position: &Position, cell: Cell) -> [usize; 4] {
    let [across, down, falling, rising] = position.patterns(cell);
    let [falling, rising] = [falling.number(), rising.number()];
    [
        across.number(),
        down.number(),
        Pattern::COUNT + falling,
        Pattern::COUNT + rising,
    ]
}

/// A number for the way from one cell to another.
#[inline(always)]
pub const fn offset(cell: Cell, from: Cell) -> usize {
    cell.index() + OFFSETS / 2 - from.index()
}

/// An index into [`Head::nearness`], the same for all turns and mirror images of an [`offset`].
/// Cells more than half a board apart are taken the short way round, which misleads little.
pub const fn distance(offset: usize) -> usize {
    let shifted = (offset + SIDE / 2) as isize - (OFFSETS / 2) as isize;
    let rows = shifted.div_euclid(SIDE as isize).unsigned_abs();
    let columns = (shifted.rem_euclid(SIDE as isize) as usize).abs_diff(SIDE / 2);
    let (near, far) = if rows < columns {
        (rows, columns)
    } else {
        (columns, rows)
    };
    if far < 8 { far * 8 + near } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::omok::Point;

    #[test]
    fn a_distance_is_the_same_every_way_round() {
        let from = Cell::at(Point::new(9, 9));
        let to = |(row, column)| distance(offset(Cell::at(Point::new(row, column)), from));
        let knights = [(7, 8), (7, 10), (8, 7), (8, 11), (10, 7), (11, 10)];
        assert_eq!(knights.map(to), [2 * 8 + 1; 6]);
        assert_eq!([(9, 16), (2, 9), (9, 17), (0, 0)].map(to), [56, 56, 0, 0]);
    }
}
