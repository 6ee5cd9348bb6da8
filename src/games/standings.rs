//! The rankings and statistics of all three games.

use super::{Finished, SavedGame, baseball, omok, rpg};

#[derive(Default)]
pub struct Standings {
    pub omok: omok::Standings,
    pub baseball: baseball::Standings,
    pub rpg: rpg::Standings,
}

impl Standings {
    pub fn count(&mut self, finished: Finished) {
        let (at, is_ranked) = (finished.at(), finished.is_ranked());
        match finished.game() {
            SavedGame::Baseball(game) => self.baseball.count(game, at, finished.aids()),
            SavedGame::Omok(state, _) if is_ranked => self.omok.count(state),
            SavedGame::Rpg(run, _) if is_ranked => self.rpg.count(run, at),
            SavedGame::Omok(..) | SavedGame::Rpg(..) => {}
        }
    }
}
