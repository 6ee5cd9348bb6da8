//! What the threats on the board settle without a search. All of it is exact.

use super::cell::{Cell, CellSet};
use super::combination::Combination;
use super::position::Position;
use super::shape::Shape;
use crate::games::omok::{Direction, Stone};

/// What the side to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    /// Playing here makes five within this many plies.
    Win(Cell, u8),
    /// The opponent makes five next, here or elsewhere.
    Loss(Cell),
    /// The opponent has a four, and this stops it.
    Block(Cell),
    /// No four is on the board.
    Nothing,
}

impl Position {
    pub fn forced(&mut self) -> Forced {
        let (me, opponent) = (self.to_move(), self.to_move().other());
        if let Some(five) = self.first(me, Combination::Five) {
            return Forced::Win(five, 1);
        }
        if let Some(block) = self.first(opponent, Combination::Five) {
            return if self.count(opponent, Combination::Five) > 1 || self.is_foul(block, me) {
                Forced::Loss(block)
            } else {
                Forced::Block(block)
            };
        }
        if self.count(me, Combination::OpenFour) == 0 {
            return Forced::Nothing;
        }
        let mut fours = self.cells(me, Combination::OpenFour).into_iter();
        let four = fours.find(|&cell| !self.is_foul(cell, me));
        four.map_or(Forced::Nothing, |cell| Forced::Win(cell, 3))
    }

    /// Whether the opponent of the side to move could make `threat` with one stone.
    pub const fn faces(&self, threat: Combination) -> bool {
        self.count(self.to_move().other(), threat) > 0
    }

    /// If the opponent is about to make an open four, every move that might not lose to it.
    pub fn defences(&mut self) -> Option<CellSet> {
        let (me, opponent) = (self.to_move(), self.to_move().other());
        if !self.faces(Combination::OpenFour) {
            return None;
        }
        let mut blocks: Option<CellSet> = None;
        for four in self.cells(opponent, Combination::OpenFour) {
            // Any stone at all might decide whether a point with two threes is a foul.
            if !(self.rule().has_fouls(opponent) && self.open_threes(four, opponent).count() > 1) {
                let stops: CellSet = self.completions(four, opponent).chain([four]).collect();
                blocks = Some(blocks.map_or(stops, |blocks| blocks & stops));
            }
        }
        Some(blocks? | self.fours(me))
    }

    /// The cells where `stone` makes a four that one move can stop.
    pub fn fours(&self, stone: Stone) -> CellSet {
        self.cells(stone, Combination::Four) | self.cells(stone, Combination::FourThree)
    }

    /// The shapes that `stone` would make on the four lines through `cell`.
    pub fn shapes(&self, cell: Cell, stone: Stone) -> [Shape; 4] {
        self.patterns(cell).map(|pattern| pattern.shape(stone))
    }

    #[inline]
    pub fn is_foul(&mut self, cell: Cell, stone: Stone) -> bool {
        self.rule().has_fouls(stone)
            && match self.combination(cell, stone) {
                Combination::None | Combination::Three | Combination::Four | Combination::Five => {
                    false
                }
                Combination::Foul => true,
                Combination::DoubleThree | Combination::FourThree | Combination::OpenFour => {
                    self.open_threes(cell, stone).count() > 1 && self.real_threes(cell, stone) > 1
                }
            }
    }

    /// Whether one of the open threes that `stone` seems to make on `cell` can become a straight four.
    pub fn has_real_three(&mut self, cell: Cell, stone: Stone) -> bool {
        !self.rule().has_fouls(stone) || self.real_threes(cell, stone) > 0
    }

    /// Whether `stone` makes a four on `cell` that the opponent is forbidden to block.
    pub fn is_trap(&mut self, cell: Cell, stone: Stone) -> bool {
        let block = self.completions(cell, stone).next();
        block.is_some_and(|block| {
            self.rule().has_fouls(stone.other())
                && self.combination(block, stone.other()) != Combination::None
                && self.with_stone(cell, stone, |after| after.is_foul(block, stone.other()))
        })
    }

    fn first(&self, stone: Stone, combination: Combination) -> Option<Cell> {
        (self.count(stone, combination) > 0).then(|| self.cells(stone, combination).first())?
    }

    /// The lines on which `stone` seems to make a three.
    fn open_threes(&self, cell: Cell, stone: Stone) -> impl Iterator<Item = Direction> + use<> {
        let shapes = self.shapes(cell, stone);
        let lines = Direction::ALL.into_iter();
        lines.filter(move |&line| shapes[line as usize] == Shape::OpenThree)
    }

    fn real_threes(&mut self, cell: Cell, stone: Stone) -> usize {
        let lines = self.open_threes(cell, stone);
        self.with_stone(cell, stone, |position| {
            lines
                .filter(|&line| position.is_real_three(cell, stone, line))
                .count()
        })
    }

    /// Whether a legal move that is no five turns the row through `cell` into a straight four.
    fn is_real_three(&mut self, cell: Cell, stone: Stone, line: Direction) -> bool {
        let window = self.window(cell, line);
        let code = |steps: i16| window >> (2 * (5 + steps)) & 0b11;
        let own = stone as u64 + 1;
        [-1, 1].into_iter().any(|sign| {
            let past_row = (1..=4).map(|i| i * sign).find(|&steps| code(steps) != own);
            past_row.is_some_and(|steps| {
                let end = cell.along(line, steps);
                code(steps) == 0
                    && self.shapes(end, stone)[line as usize] == Shape::StraightFour
                    && self.combination(end, stone) != Combination::Five
                    && !self.is_foul(end, stone)
            })
        })
    }
}
