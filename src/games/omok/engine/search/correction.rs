//! Correction history: learns, during a search, where the network misjudges this game.

use super::Tuning;
use super::score::Score;
use super::worker::PLY;
use crate::games::omok::engine::cell::Grid;
use crate::games::omok::engine::combination::Combination;
use crate::games::omok::engine::position::{Position, scramble};

/// What stands for one point of score.
const UNIT: i32 = 256;
const KEY_BITS: u32 = 10;
/// A larger error is a tactic that the network missed, and teaches no more.
const MOST_ERROR: Score = 240;

pub struct Corrections {
    /// The stones on the board at the root, which every position shares.
    shared: usize,
    /// For each side, what a stone on each cell is worth beyond the network's view.
    stones: [Grid<i32>; 2],
    /// For each side to move and each of its [`keys`].
    tables: [[[i32; 1 << KEY_BITS]; 3]; 2],
}

impl Corrections {
    pub fn new(root: &Position) -> Self {
        Self {
            shared: root.changes().len(),
            stones: [const { Grid::filled(0) }; 2],
            tables: [[[0; _]; _]; _],
        }
    }

    /// What to add to the network's value.
    pub fn get(&self, position: &Position) -> Score {
        let (me, mut sum) = (position.to_move() as usize, 0);
        for (back, change) in (1..).zip(position.changes()[self.shared..].iter().rev()) {
            let worth = self.stones[(me + back) % 2][change.cell];
            sum += if back % 2 == 0 { worth } else { -worth };
        }
        for (table, key) in self.tables[me].iter().zip(keys(position)) {
            sum += table[key];
        }
        sum / UNIT
    }

    /// A search of `depth` found the corrected value short by `error`.
    pub fn learn(&mut self, position: &Position, error: Score, depth: i32, tuning: &Tuning) {
        let me = position.to_move() as usize;
        let step = error.clamp(-MOST_ERROR, MOST_ERROR) * depth.clamp(PLY / 2, 6 * PLY) / PLY;
        for (back, change) in (1..).zip(position.changes()[self.shared..].iter().rev()) {
            let step = if back % 2 == 0 { step } else { -step };
            let worth = &mut self.stones[(me + back) % 2][change.cell];
            nudge(worth, step * tuning.stone_rate / 64, tuning.stone_limit);
        }
        let rates = [tuning.last_rate, tuning.previous_rate, tuning.threats_rate];
        for ((table, key), rate) in self.tables[me].iter_mut().zip(keys(position)).zip(rates) {
            nudge(&mut table[key], step * rate / 16, tuning.table_limit);
        }
    }
}

/// What a position has in common with others: its last two moves, and where the side to move can threaten.
fn keys(position: &Position) -> [usize; 3] {
    let [last, previous] = position.recent_moves();
    let threats = [
        Combination::Three,
        Combination::Four,
        Combination::FourThree,
    ]
    .into_iter()
    .fold(0, |hash: u64, threat| {
        hash.rotate_left(7) ^ position.cells(position.to_move(), threat).hash()
    });
    [
        last.index(),
        previous.index(),
        (scramble(threats) >> (64 - KEY_BITS)) as usize,
    ]
}

/// Takes smaller steps the nearer `correction` is to `most` points.
fn nudge(correction: &mut i32, step: i32, most: Score) {
    let most = most.max(1) * UNIT;
    let step = step.clamp(-most / 2, most / 2);
    *correction += step - (i64::from(*correction) * i64::from(step.abs()) / i64::from(most)) as i32;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::omok::engine::Setup;
    use crate::games::omok::engine::cell::Cell;
    use crate::games::omok::{Game, Point, Rule};

    #[test]
    fn an_error_is_learned_up_to_a_limit_and_carries_over_to_a_like_position() {
        let root = Position::new(&Setup::from(&Game::from_names(Rule::Renju, "j10 k11")));
        let after = |columns: &[u8]| {
            let mut position = root.clone();
            for &column in columns {
                position.play(Cell::at(Point::new(3, column)));
            }
            position
        };
        let (mut corrections, tuning) = (Corrections::new(&root), Tuning::BEST);
        for _ in 0..2000 {
            corrections.learn(&after(&[3]), 10_000, 4 * PLY, &tuning);
        }
        let [same, like, unlike] =
            [&[3][..], &[9, 15, 3], &[9, 15]].map(|it| corrections.get(&after(it)));
        let most = tuning.stone_limit + 3 * tuning.table_limit;
        assert!(most * 9 / 10 < same && same <= most + 1, "{same} of {most}");
        assert!(0 < like && like < same, "{like} beside {same}");
        assert_eq!(unlike, 0);
    }
}
