//! What outlasts single games. It only grows, so two arcades' gains always merge.

use std::collections::BTreeSet;

use super::daily::Calendar;
use super::omok::puzzle::Training;
use super::omok::rank::Ladder;
use super::{Finished, SavedGame, rpg};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The ids of the omok puzzles solved without a hint.
    pub puzzles: BTreeSet<String>,
    pub training: Training,
    pub ladder: Ladder,
    pub rpg: rpg::Progress,
    pub calendar: Calendar,
}

impl Progress {
    /// What a finished game brings. The RPG's unlocks come ranked or not.
    pub fn unlocked_by(finished: Finished) -> Self {
        let mut gained = Self::default();
        match finished.game() {
            SavedGame::Rpg(run, _) => gained.rpg.count_ending(run),
            SavedGame::Omok(state, _) if finished.is_ranked() => {
                let after = state.standings().and_then(|(_, after)| after);
                gained.ladder.standing = after.unwrap_or_default();
            }
            SavedGame::Omok(..) | SavedGame::Baseball(_) => {}
        }
        gained
    }

    pub fn merge(&mut self, gained: Self) {
        self.puzzles.extend(gained.puzzles);
        self.training.merge(gained.training);
        self.ladder = self.ladder.merged(gained.ladder);
        self.rpg.merge(gained.rpg);
        self.calendar.merge(gained.calendar);
    }
}
