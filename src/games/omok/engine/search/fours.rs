//! A quick look for a win by continuous fours. What it finds is real, but it skips unlikely fours.

use super::worker::Worker;
use crate::games::omok::engine::cell::{Cell, CellSet};
use crate::games::omok::engine::combination::Combination;
use crate::games::omok::engine::shape::Shape;
use crate::games::omok::engine::tactics::Forced;

impl Worker<'_> {
    /// The first move and the length in plies of a win, where no four is on the board.
    pub(super) fn win_by_fours(&mut self) -> Option<(Cell, usize)> {
        let fours = self.position.fours(self.position.to_move());
        self.try_fours(
            fours,
            self.tuning.horizon_fours.min(self.handicap.most_fours),
        )
    }

    fn try_fours(&mut self, fours: CellSet, left: i32) -> Option<(Cell, usize)> {
        if left <= 0 || fours == CellSet::EMPTY {
            return None;
        }
        let hash = self.position.hash();
        let slot = hash as usize % self.vcf_failures.len();
        if self.vcf_failures[slot] == hash {
            return None;
        }
        let strong = fours
            & self
                .position
                .cells(self.position.to_move(), Combination::FourThree);
        for group in [strong, fours ^ strong] {
            for four in group {
                if let Some(plies) = self.try_four(four, left) {
                    return Some((four, plies));
                }
            }
        }
        self.vcf_failures[slot] = hash;
        None
    }

    fn try_four(&mut self, four: Cell, left: i32) -> Option<usize> {
        let me = self.position.to_move();
        let block = self.position.completions(four, me).next()?;
        if !self.is_promising(four, block) || self.position.is_foul(four, me) || self.spend_node() {
            return None;
        }
        self.position.play(four);
        let plies = if self.position.is_foul(block, me.other()) {
            Some(1)
        } else {
            self.position.play(block);
            let plies = self.follow_up(four, left - 1);
            self.position.undo();
            plies
        };
        self.position.undo();
        Some(plies? + 2)
    }

    /// Whether the four builds on a second line, or its block may be a foul.
    fn is_promising(&self, four: Cell, block: Cell) -> bool {
        let me = self.position.to_move();
        let answer = self.position.combination(block, me.other());
        if self.position.rule().has_fouls(me.other()) {
            if !matches!(
                answer,
                Combination::None | Combination::Three | Combination::Four
            ) {
                return true;
            }
        } else if answer == Combination::OpenFour {
            return false;
        }
        let shapes = self.position.shapes(four, me).into_iter();
        shapes.filter(|&shape| shape >= Shape::OpenTwo).count() > 1
    }

    fn follow_up(&mut self, last: Cell, left: i32) -> Option<usize> {
        let me = self.position.to_move();
        let fours = match self.position.forced() {
            Forced::Win(_, plies) => return Some(plies.into()),
            Forced::Loss(_) => return None,
            Forced::Block(cell) if self.position.combination(cell, me) == Combination::OpenFour => {
                return Some(3);
            }
            Forced::Block(cell) => self.position.fours(me) & CellSet::from_iter([cell]),
            Forced::Nothing => {
                self.position.cells(me, Combination::Four) & last.star()
                    | self.position.cells(me, Combination::FourThree)
            }
        };
        Some(self.try_fours(fours, left)?.1)
    }
}
