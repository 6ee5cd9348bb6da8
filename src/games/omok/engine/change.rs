//! What a stone changed: enough to lift it again, and for the network to follow.

use super::cell::{Cell, CellSet};
use super::pattern::Pattern;
use crate::games::omok::Direction;

#[derive(Clone)]
pub struct Change {
    pub cell: Cell,
    /// The stones' hash before this one.
    pub before: u64,
    /// Of this stone and all before it.
    pub stars: CellSet,
    pub small_stars: CellSet,
    pub replaced: [Replaced; 64],
    /// How many of those are in use, and how many of the first are within four steps.
    pub count: usize,
    pub seeing: usize,
    pub first_combination: usize,
}

#[derive(Clone, Copy)]
pub struct Replaced {
    pub cell: Cell,
    pub line: u16,
    pub pattern: Pattern,
}

impl Change {
    pub const MOST_SEEING: usize = WITHIN_FOUR.count_ones() as usize;
    pub const NONE: Self = Self {
        cell: Cell::CORNER,
        before: 0,
        stars: CellSet::EMPTY,
        small_stars: CellSet::EMPTY,
        replaced: [Replaced {
            cell: Cell::CORNER,
            line: 0,
            pattern: Pattern::NONE,
        }; _],
        count: 0,
        seeing: 0,
        first_combination: 0,
    };

    /// The empty cells that got a pattern with another number.
    #[inline(always)]
    pub fn seeing(&self) -> impl Iterator<Item = Cell> {
        self.replaced[..self.seeing].iter().map(|it| it.cell)
    }
}

/// With sixteen bits a line, of which the first eleven stand for the cells of a window:
/// those within four steps of the middle, and how far each is from it in cells.
pub const WITHIN_FOUR: u64 = 0x03de_03de_03de_03de;
static OFFSETS: [u16; 64] = {
    let (mut offsets, mut bit) = ([0; 64], 0);
    while bit < offsets.len() {
        let steps = (bit % 16) as i16 - 5;
        offsets[bit] = Cell::CORNER.along(Direction::ALL[bit / 16], steps).index() as u16;
        bit += 1;
    }
    offsets
};

/// The cell that one of those bits stands for, in the windows of `cell`.
#[inline(always)]
pub fn along(cell: Cell, bit: usize) -> Cell {
    Cell::from_index(cell.index() + usize::from(OFFSETS[bit % OFFSETS.len()]))
}
