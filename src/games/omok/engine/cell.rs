//! Points as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitXor, Index, IndexMut};

use crate::games::omok::{Direction, Point, Size};

/// Every board is laid out on the grid of the largest.
pub const SIDE: usize = Size::LARGEST.get() as usize;
const CELLS: usize = SIDE * SIDE;
/// A power of two, so that a mask stands in for a bounds check.
const SLOTS: usize = CELLS.next_power_of_two();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const BITS: u32 = SLOTS.ilog2();
    pub const CORNER: Self = Self(0);

    pub const fn from_index(index: usize) -> Self {
        Self((index % SLOTS) as u16)
    }

    pub const fn at(point: Point) -> Self {
        Self::from_index(point.row as usize * SIDE + point.column as usize)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % SLOTS
    }

    pub const fn row(self) -> usize {
        self.index() / SIDE
    }

    pub const fn column(self) -> usize {
        self.index() % SIDE
    }

    pub const fn point(self) -> Point {
        Point::new(self.row() as u8, self.column() as u8)
    }

    /// The cell `steps` away along a line, which the caller knows to be on the board.
    pub const fn along(self, direction: Direction, steps: i16) -> Self {
        let stride = match direction {
            Direction::Across => 1,
            Direction::Down => SIDE as i16,
            Direction::Falling => SIDE as i16 + 1,
            Direction::Rising => 1 - SIDE as i16,
        };
        Self(self.0.wrapping_add_signed(stride * steps))
    }

    /// This cell and those that can share a five with it.
    pub fn star(self) -> CellSet {
        STARS[self.index()]
    }

    /// This cell and those within two steps along a line.
    pub fn small_star(self) -> CellSet {
        SMALL_STARS[self.index()]
    }
}

static STARS: [CellSet; CELLS] = stars(4);
static SMALL_STARS: [CellSet; CELLS] = stars(2);

const fn stars(reach: i8) -> [CellSet; CELLS] {
    let mut stars = [CellSet::EMPTY; CELLS];
    let mut ray = 0;
    while ray < CELLS * 4 {
        let centre = Cell::from_index(ray / 4).point();
        let mut steps = -reach;
        while steps <= reach {
            let point = centre.along(Direction::ALL[ray % 4], steps);
            if Size::LARGEST.contains(point) {
                stars[ray / 4].set(Cell::at(point), true);
            }
            steps += 1;
        }
        ray += 1;
    }
    stars
}

/// A value for every cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T>([T; SLOTS]);

impl<T: Copy> Grid<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; SLOTS])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

const WORDS: usize = SLOTS / 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub const fn set(&mut self, cell: Cell, member: bool) {
        let (word, bit) = (&mut self.0[cell.index() / 64], cell.index() % 64);
        *word = *word & !(1 << bit) | (member as u64) << bit;
    }

    pub const fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = operation(*word, other);
        }
        self
    }
}

macro_rules! set_operator {
    ($name:ident, $method:ident) => {
        impl $name for CellSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.combine(other, u64::$method)
            }
        }
    };
}
set_operator!(BitAnd, bitand);
set_operator!(BitOr, bitor);
set_operator!(BitXor, bitxor);

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Members;

    #[inline(always)]
    fn into_iter(self) -> Members {
        let words = self.0.iter().enumerate();
        Members {
            words: self.0,
            waiting: words.fold(0, |mask, (i, &word)| mask | u32::from(word != 0) << i),
            bits: 0,
            base: 0,
        }
    }
}

/// The cells of a set, in order.
pub struct Members {
    words: [u64; WORDS],
    /// A bit for each word that has members and has not been started.
    waiting: u32,
    bits: u64,
    base: usize,
}

impl Iterator for Members {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            if self.waiting == 0 {
                return None;
            }
            let word = self.waiting.trailing_zeros() as usize % WORDS;
            self.waiting &= self.waiting - 1;
            (self.bits, self.base) = (self.words[word], word * 64);
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::from_index(self.base + bit))
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
