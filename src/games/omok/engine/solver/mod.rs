//! Proofs of wins by force. Only the attacker's choice is narrowed: every defence is tried.

mod memo;
mod moves;
mod proof;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::position::Position;
use super::{Setup, cell::Cell};
use crate::games::omok::{Game, Point, Stone};
use memo::Memo;
use proof::Proof;

/// Narrows the attacker's moves to those worth trying. That can lose a win, but never invent one.
pub(super) type Guide<'a> = &'a mut dyn FnMut(&Position, &mut Vec<Cell>);

/// The moves that the attacker may use. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Continuous fours (VCF).
    Fours,
    /// Open threes too (VCT).
    Threes,
    /// Also moves that threaten a four-three, or a four that may not be blocked.
    Threats,
    /// Also moves that threaten nothing yet. There are too many to try without a guide.
    Quiet,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub reach: Reach,
    /// The longest line, counting both sides' moves and the five.
    pub plies: u8,
    pub nodes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The shortest win against the longest defence, from the next move to the five.
    Win(Vec<Point>),
    /// There is no win of this reach and length.
    NoWin,
    /// The nodes ran out, or the search was stopped.
    Unknown,
}

/// Remembers what it has proved, so that related questions are answered faster.
#[derive(Default)]
pub struct Solver {
    memo: Memo,
}

impl Solver {
    /// Whether the side to move wins by force.
    pub fn attack(&mut self, game: &Game, budget: Budget, stop: &AtomicBool) -> Solution {
        self.solve(game, game.to_move(), budget, None, stop)
    }

    /// Whether the side that has just moved wins by force, whatever is played now.
    pub fn defend(&mut self, game: &Game, budget: Budget, stop: &AtomicBool) -> Solution {
        self.solve(game, game.to_move().other(), budget, None, stop)
    }

    pub(super) fn solve(
        &mut self,
        game: &Game,
        attacker: Stone,
        budget: Budget,
        guide: Option<Guide>,
        stop: &AtomicBool,
    ) -> Solution {
        if game.outcome().is_some() {
            return Solution::NoWin;
        }
        let position = Position::new(&Setup::from(game));
        let mut proof = Proof::new(position, attacker, budget, &mut self.memo, stop);
        proof.guide = guide.map(|guide| guide as Guide);
        match proof.shortest_win() {
            Ok(Some(line)) => Solution::Win(line.into_iter().map(Cell::point).collect()),
            Ok(None) => Solution::NoWin,
            Err(proof::OutOfNodes) => Solution::Unknown,
        }
    }
}
