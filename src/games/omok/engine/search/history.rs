//! Which moves have refuted others in this search, so that they are tried sooner.

use super::Tuning;
use super::node::Node;
use super::worker::MOST_PLIES;
use crate::games::omok::engine::cell::{Cell, Grid};
use crate::games::omok::engine::network::BONUS_UNIT;
use crate::games::omok::engine::position::Position;

/// The change that would take a move's record all the way to its limit.
const WHOLE_CHANGE: i32 = 1024;

pub struct History {
    /// The last refutation at each ply.
    killers: [Option<Cell>; MOST_PLIES + 1],
    /// For each side, the last refutation of each move.
    counters: [Grid<Option<Cell>>; 2],
    /// For each side, how each move has fared.
    records: [Grid<i16>; 2],
}

impl History {
    pub const EMPTY: Self = Self {
        killers: [None; _],
        counters: [const { Grid::filled(None) }; 2],
        records: [const { Grid::filled(0) }; _],
    };

    /// Shows `read` what is to be added to each move's logit.
    pub fn with_bonuses(
        &mut self,
        position: &Position,
        ply: usize,
        tuning: &Tuning,
        read: impl FnOnce(&Grid<i16>),
    ) {
        let side = position.to_move() as usize;
        let favoured = [
            (self.killers[ply], tuning.killer),
            (self.killers[ply + 1], tuning.reply),
            (
                self.counters[side][position.recent_moves()[0]],
                tuning.counter,
            ),
        ];
        // These bonuses go into the records for the while, which saves a test for every cell.
        let add = |records: &mut Grid<i16>, sign: i32| {
            for (cell, logit) in favoured {
                if let Some(cell) = cell {
                    records[cell] = records[cell].wrapping_add((sign * logit * BONUS_UNIT) as i16);
                }
            }
        };
        let records = &mut self.records[side];
        add(records, 1);
        read(records);
        add(records, -1);
    }

    /// Notes whether `cell` refuted the move before it.
    pub fn learn(
        &mut self,
        position: &Position,
        node: Node,
        cell: Cell,
        refuted: bool,
        tuning: &Tuning,
    ) {
        let side = position.to_move() as usize;
        let size =
            (node.depth * tuning.history_rate / 8).clamp(WHOLE_CHANGE / 32, WHOLE_CHANGE / 4);
        let change = if refuted {
            size * 2
        } else {
            -size * tuning.history_malus.clamp(0, 32) / 16
        };
        let record = &mut self.records[side][cell];
        let aim = BONUS_UNIT * tuning.history.max(0) * change.signum();
        *record += ((aim - i32::from(*record)) * change.abs() / WHOLE_CHANGE) as i16;
        if refuted {
            self.killers[node.ply] = Some(cell);
            self.counters[side][position.recent_moves()[0]] = Some(cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::omok::engine::Setup;
    use crate::games::omok::engine::search::worker::PLY;
    use crate::games::omok::{Game, Point, Rule};

    #[test]
    fn a_refutation_is_favoured_most_at_its_ply_and_against_the_same_move() {
        let position = |names| Position::new(&Setup::from(&Game::from_names(Rule::Renju, names)));
        let [refutation, failure] = [3, 4].map(|column| Cell::at(Point::new(3, column)));
        let node = Node {
            alpha: 0,
            beta: 1,
            depth: PLY,
            ply: 2,
            expected: 0,
            expects_cut: true,
        };
        let (mut history, tuning) = (History::EMPTY, Tuning::BEST);
        history.learn(&position("j10 k11"), node, failure, false, &tuning);
        history.learn(&position("j10 k11"), node, refutation, true, &tuning);
        let mut bonus = |names, ply, cell| {
            let mut bonus = 0;
            history.with_bonuses(&position(names), ply, &tuning, |all| bonus = all[cell]);
            bonus
        };
        let falling = [
            bonus("j10 k11", 2, refutation),
            bonus("j10 k11", 4, refutation),
            bonus("j10 k12", 4, refutation),
            bonus("j10 k12 k9", 5, refutation),
            bonus("j10 k11", 2, failure),
        ];
        assert!(falling.is_sorted_by(|one, next| one > next), "{falling:?}");
        assert_eq!(falling[3], 0);
    }
}
