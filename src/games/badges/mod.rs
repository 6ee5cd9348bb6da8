//! Badges: each is a feat that one finished game can show.

mod baseball;
mod omok;
mod rpg;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use super::{Finished, GameKind, SavedGame};
pub use table::Badge;

/// What a game must show.
#[derive(Clone, Copy)]
enum Feat {
    Omok(fn(&omok::Win) -> bool),
    Baseball(fn(&baseball::Played) -> bool),
    Rpg(fn(&super::rpg::Run) -> bool),
}

impl Badge {
    pub fn game(self) -> GameKind {
        match self.feat() {
            Feat::Omok(_) => GameKind::Omok,
            Feat::Baseball(_) => GameKind::Baseball,
            Feat::Rpg(_) => GameKind::Rpg,
        }
    }

    /// A game played with any help earns none. Once `stop` is set, the answer means nothing.
    fn is_earned_by(self, finished: Finished, stop: &AtomicBool) -> bool {
        match (self.feat(), finished.game()) {
            _ if !finished.is_ranked() => false,
            (Feat::Omok(shows), SavedGame::Omok(state, _)) => {
                omok::Win::of(state).is_some_and(|win| shows(&win))
            }
            (Feat::Baseball(shows), SavedGame::Baseball(game)) => {
                shows(&baseball::Played { game, stop })
            }
            (Feat::Rpg(shows), SavedGame::Rpg(run, _)) => shows(run),
            _ => false,
        }
    }
}

/// When each badge was earned, by id, so that those of a later release are kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Badges(pub BTreeMap<String, i64>);

impl Badges {
    /// In seconds since 1970.
    pub fn earned_at(&self, badge: Badge) -> Option<i64> {
        self.0.get(badge.id()).copied()
    }

    pub fn has(&self, badge: Badge) -> bool {
        self.0.contains_key(badge.id())
    }

    pub fn earned(&self) -> impl Iterator<Item = Badge> {
        Badge::all().filter(|&badge| self.has(badge))
    }

    /// Grants those still locked that this game earns.
    pub fn judge(&mut self, finished: Finished, stop: &AtomicBool) {
        for badge in Badge::all() {
            if !self.has(badge) && badge.is_earned_by(finished, stop) {
                self.0.insert(badge.id().to_owned(), finished.at());
            }
        }
    }

    /// A badge earned twice keeps its earlier date.
    pub fn merge(&mut self, gained: Self) {
        for (id, at) in gained.0 {
            let first = self.0.entry(id).or_insert(at);
            *first = at.min(*first);
        }
    }
}
