//! Wins and losses by opponent and colour, and the ranks held.

use std::collections::BTreeMap;

use super::engine::Level;
use super::rank::Rank;
use super::{Match, Outcome, Player, Stone};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
}

/// Each pair of tallies is as Black, then as White.
#[derive(Default)]
pub struct Standings {
    pub levels: BTreeMap<Level, [Tally; 2]>,
    pub remote: [Tally; 2],
    /// From Black's side.
    pub two_players: Tally,
    pub ranked: Tally,
    /// By the number of ranked games played.
    pub ranks: BTreeMap<u32, Rank>,
}

impl Standings {
    pub fn count(&mut self, finished: &Match) {
        let side = finished.side().unwrap_or(Stone::Black);
        let tally = match finished.opponent() {
            Player::Person => &mut self.two_players,
            Player::Engine(level) => &mut self.levels.entry(level).or_default()[side as usize],
            Player::Ranked(_) => &mut self.ranked,
            Player::Remote => &mut self.remote[side as usize],
        };
        if let Some((before, Some(after))) = finished.standings() {
            self.ranks
                .extend([before, after].map(|it| (it.games, it.rank)));
        }
        match finished.game().outcome().and_then(Outcome::winner) {
            None => tally.draws += 1,
            Some(winner) if winner == side => tally.wins += 1,
            Some(_) => tally.losses += 1,
        }
    }
}
