//! The ladder of ranked play, from 18 kyu to 9 dan.

use std::cmp::Ordering;

use super::Stone;
use crate::games::GameId;

const KYU_RANKS: u8 = 18;
/// From here up, Black's lead decides too many games that start freely.
const FIRST_DEALT: Rank = Rank(18);
/// The most ranks that each of the first games can move a player. Six wins reach the top.
const PLACEMENT: [i8; 10] = [2, 3, 5, 6, 6, 4, 3, 2, 1, 1];
/// Wins less losses at one rank.
pub const PROMOTION_POINTS: i8 = 2;
pub const DEMOTION_POINTS: i8 = -3;

/// Counted from 0 at 18 kyu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// A rank as players say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Kyu(u8),
    Dan(u8),
}

impl Rank {
    pub const LOWEST: Self = Self(0);
    pub const HIGHEST: Self = Self(26);

    pub fn new(index: u8) -> Option<Self> {
        (index <= Self::HIGHEST.0).then_some(Self(index))
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub const fn title(self) -> Title {
        match self.0.checked_sub(KYU_RANKS) {
            None => Title::Kyu(KYU_RANKS - self.0),
            Some(above_first_dan) => Title::Dan(above_first_dan + 1),
        }
    }

    pub fn is_dealt(self) -> bool {
        self >= FIRST_DEALT
    }

    fn moved(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by)).min(Self::HIGHEST)
    }
}

/// Where a player stands between two ranked games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub rank: Rank,
    pub games: u32,
    /// Wins less losses at this rank, once placed.
    pub points: i8,
    /// The ranks gained or lost by the last placement game.
    pub step: i8,
}

impl Standing {
    pub const fn side(self) -> Stone {
        Stone::after(self.games as usize)
    }

    /// How many games remain in which the rank moves by leaps.
    pub fn placements_left(self) -> usize {
        PLACEMENT.len().saturating_sub(self.games as usize)
    }

    /// `winner` is none for a draw.
    pub fn after(self, winner: Option<Stone>) -> Self {
        let result = winner.map_or(0, |winner| if winner == self.side() { 1 } else { -1 });
        let mut next = Self {
            games: self.games.saturating_add(1),
            ..self
        };
        match PLACEMENT.get(self.games as usize) {
            _ if result == 0 => {}
            Some(&most) => {
                // A streak doubles the step and a reversal halves it, as in a binary search.
                let last = self.step.saturating_abs();
                let size = match (self.step.signum() * result).cmp(&0) {
                    Ordering::Greater => last.saturating_mul(2),
                    Ordering::Less => last - last / 2,
                    Ordering::Equal => most,
                };
                next.step = result * size.min(most);
                next.rank = self.rank.moved(next.step);
            }
            None => {
                next.points = self.points.saturating_add(result);
                if next.points >= PROMOTION_POINTS || next.points <= DEMOTION_POINTS {
                    next.rank = self.rank.moved(result);
                    next.points = if next.rank == self.rank {
                        self.points
                    } else {
                        0
                    };
                }
            }
        }
        next
    }
}

/// A player's standing, and the ranked game that must be finished before another begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    pub standing: Standing,
    pub playing: Option<GameId>,
}

impl Ladder {
    /// The later of the two.
    pub fn merged(self, other: Self) -> Self {
        let age = |it: Self| (it.standing.games, it.playing.is_some());
        if age(other) > age(self) { other } else { self }
    }

    /// The standing for a new game. One that was begun and is gone counts as lost.
    pub fn forfeited(self) -> Standing {
        match self.playing {
            Some(_) => self.standing.after(Some(self.standing.side().other())),
            None => self.standing,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::games::Dice;

    fn after(standing: Standing, results: &str) -> Standing {
        results.chars().fold(standing, |standing, result| {
            standing.after(match result {
                'W' => Some(standing.side()),
                'L' => Some(standing.side().other()),
                _ => None,
            })
        })
    }

    #[test]
    fn ranks_run_from_18_kyu_to_9_dan() {
        let titles = [0, 17, 18, 26].map(|index| Rank(index).title());
        assert_eq!(
            titles,
            [Title::Kyu(18), Title::Kyu(1), Title::Dan(1), Title::Dan(9)]
        );
    }

    #[test]
    fn placement_leaps_and_later_games_step() {
        let placed = |index| Standing {
            rank: Rank(index),
            games: 10,
            ..Standing::default()
        };
        for (start, results, rank) in [
            (Standing::default(), "LLL", 0),
            (Standing::default(), "W", 2),
            (Standing::default(), "WL", 1),
            (Standing::default(), "WDW", 6),
            (Standing::default(), "WWWWWW", 26),
            (placed(5), "WDL", 5),
            (placed(5), "WDW", 6),
            (placed(5), "LL", 5),
            (placed(5), "LLLW", 4),
            (placed(0), "LLLLLLWWWW", 1),
            (placed(26), "WWWWWWLLLL", 25),
        ] {
            assert_eq!(after(start, results).rank, Rank(rank), "{results}");
        }
    }

    #[test]
    fn ten_games_place_most_players_within_two_ranks() {
        const ELO_A_RANK: f64 = 90.0;
        let mut dice = Dice::seed_from_u64(1);
        for strength in 0..=Rank::HIGHEST.0 {
            let game = |standing: Standing, dice: &mut Dice| {
                let gap = ELO_A_RANK * (f64::from(standing.rank.0) - f64::from(strength));
                let wins = dice.random_bool(1.0 / (1.0 + 10_f64.powf(gap / 400.0)));
                after(standing, if wins { "W" } else { "L" })
            };
            let placed = |_| (0..10).fold(Standing::default(), |it, _| game(it, &mut dice));
            let near = (0..400)
                .map(placed)
                .filter(|it| it.rank.0.abs_diff(strength) <= 2);
            let near = near.count();
            assert!(3 * near >= 2 * 400, "{near} of 400 at {strength}");
        }
    }

    #[test]
    fn a_result_outranks_the_game_it_ends_and_counts_once() {
        let playing = Ladder {
            playing: Some(GameId(1)),
            ..Ladder::default()
        };
        let [won, lost] = ["W", "L"].map(|result| Ladder {
            standing: after(Standing::default(), result),
            playing: None,
        });
        assert_eq!(Ladder::default().merged(playing), playing);
        assert_eq!(playing.merged(won).merged(playing).merged(lost), won);
        assert_eq!(playing.forfeited(), lost.standing);
    }
}
