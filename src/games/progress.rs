//! What outlasts single games. It only grows, so two arcades' gains always merge.

use std::collections::BTreeSet;

use super::{Finished, SavedGame, rpg};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The ids of the omok puzzles solved.
    pub puzzles: BTreeSet<String>,
    pub rpg: rpg::Progress,
}

impl Progress {
    /// What a finished game unlocks, ranked or not.
    pub fn unlocked_by(finished: Finished) -> Self {
        let mut gained = Self::default();
        if let SavedGame::Rpg(run, _) = finished.game() {
            gained.rpg.count_ending(run);
        }
        gained
    }

    pub fn merge(&mut self, gained: Self) {
        self.puzzles.extend(gained.puzzles);
        self.rpg.merge(gained.rpg);
    }
}
