//! For each mode, a ranking of solo wins and a count of the other games.

use super::{Ending, Game, Mode};

#[derive(Default)]
pub struct Standings {
    modes: [ModeStandings; Mode::ALL.len()],
    latest: Option<(Mode, i64)>,
}

#[derive(Default)]
pub struct ModeStandings {
    /// Ranked solo wins as guesses and time: the fewest first, and among equals the earliest.
    pub ranking: Vec<(usize, i64)>,
    /// Ranked duels won, tied and lost against each skill.
    pub duels: [[usize; 3]; 3],
    pub reverse: usize,
    pub given_up: usize,
    pub unranked: usize,
}

impl Standings {
    pub fn of(&self, mode: Mode) -> &ModeStandings {
        &self.modes[mode as usize]
    }

    pub fn last_played(&self) -> Option<Mode> {
        self.latest.map(|(mode, _)| mode)
    }

    pub fn count(&mut self, finished: &Game, at: i64, is_ranked: bool) {
        let mode = finished.clues().mode();
        if self.latest.is_none_or(|(_, latest)| latest < at) {
            self.latest = Some((mode, at));
        }
        let standings = &mut self.modes[mode as usize];
        match (finished.ending(), finished.duel()) {
            (Some(Ending::Found), _) => standings.reverse += 1,
            _ if !is_ranked => standings.unranked += 1,
            (Some(Ending::Won), None) => {
                let win = (finished.clues().list().len(), at);
                let place = standings.ranking.partition_point(|&better| better < win);
                standings.ranking.insert(place, win);
            }
            (_, None) => standings.given_up += 1,
            (ending, Some(duel)) => {
                let [won, tied, lost] = &mut standings.duels[duel.skill() as usize];
                match ending {
                    Some(Ending::Won) => *won += 1,
                    Some(Ending::Tied) => *tied += 1,
                    _ => *lost += 1,
                }
            }
        }
    }
}

impl ModeStandings {
    /// From 1. Wins in as many guesses share a rank.
    pub fn rank(&self, guesses: usize) -> usize {
        1 + self.ranking.partition_point(|&(fewer, _)| fewer < guesses)
    }

    /// How many wins took 1 guess, 2 guesses and so on. The last count includes all longer ones.
    pub fn histogram<const BARS: usize>(&self) -> [usize; BARS] {
        let mut bars = [0; BARS];
        for &(guesses, _) in &self.ranking {
            bars[guesses.clamp(1, BARS) - 1] += 1;
        }
        bars
    }

    pub fn mean_guesses(&self) -> Option<f64> {
        let total: usize = self.ranking.iter().map(|&(guesses, _)| guesses).sum();
        (total > 0).then(|| total as f64 / self.ranking.len() as f64)
    }
}
