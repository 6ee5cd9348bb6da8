//! The eight levels, and how each falls short of the next.

use super::search::score::Score;
use crate::games::omok::rank::Rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 8] = [
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
    ];
    pub const DEFAULT: Self = Self(3);
    pub const HIGHEST: Self = Self(8);

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub(super) const fn skill(self) -> Skill {
        const fn sampling(temperature: i32, misses_three: f64, misses_four: f64) -> Skill {
            Skill::Policy(Sampling {
                temperature,
                misses_three,
                misses_four,
            })
        }
        const fn search(nodes: u64, depth: u8, most_fours: i32, noise: Score) -> Skill {
            Skill::Search {
                nodes,
                depth,
                most_fours,
                noise,
            }
        }
        match self.0 {
            1 => sampling(250, 0.55, 0.2),
            2 => sampling(170, 0.18, 0.02),
            3 => sampling(90, 0.03, 0.0),
            4 => search(120, 2, 1, 350),
            5 => search(600, 3, 2, 200),
            6 => search(5000, 8, 6, 80),
            7 => search(60_000, 60, 20, 25),
            _ => Skill::Full,
        }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    Rank(Rank),
}

impl Strength {
    pub(super) const fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Rank(rank) => Level(1 + rank.get() / 4),
        }
    }

    pub(super) const fn skill(self) -> Skill {
        self.level().skill()
    }
}

#[derive(Clone, Copy)]
pub enum Skill {
    Policy(Sampling),
    /// Reads ahead a fixed amount, and misjudges positions by up to `noise`.
    Search {
        nodes: u64,
        depth: u8,
        most_fours: i32,
        noise: Score,
    },
    /// Reads for as long as the clock allows.
    Full,
}

/// Plays a move that looks natural, without reading ahead.
#[derive(Clone, Copy)]
pub struct Sampling {
    /// In percent: the higher, the more often a lesser move is picked.
    pub temperature: i32,
    /// The chances of not noticing the opponent's last stone, when it makes a three or a four.
    pub misses_three: f64,
    pub misses_four: f64,
}
