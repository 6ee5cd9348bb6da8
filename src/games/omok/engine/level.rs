//! The eight levels and the 27 ranks, and how each falls short of the next.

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
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    Rank(Rank),
}

impl Strength {
    pub(super) const fn skill(self) -> Skill {
        match self {
            Self::Level(level) => LEVELS[level.0 as usize - 1],
            Self::Rank(rank) => RANKS[rank.get() as usize],
        }
    }
}

const LEVELS: [Skill; Level::ALL.len()] = [
    sampling(250, 0.55, 0.2),
    sampling(170, 0.18, 0.02),
    sampling(90, 0.03, 0.0),
    search(100, 2, 1, 410),
    search(450, 3, 2, 260),
    search(5000, 8, 6, 80),
    search(60_000, 60, 20, 25),
    Skill::Full,
];

/// Each must score 55 to 72% against the one before, as `lab ranks` measures.
const RANKS: [Skill; Rank::HIGHEST.get() as usize + 1] = [
    sampling(500, 0.95, 0.75),
    sampling(355, 0.77, 0.4),
    sampling(255, 0.54, 0.16),
    sampling(212, 0.38, 0.08),
    sampling(180, 0.225, 0.032),
    sampling(150, 0.13, 0.017),
    sampling(125, 0.08, 0.009),
    sampling(98, 0.04, 0.0),
    sampling(70, 0.015, 0.0),
    sampling(40, 0.0, 0.0),
    search(38, 1, 0, 420),
    search(64, 2, 1, 420),
    search(96, 2, 1, 380),
    search(140, 2, 1, 325),
    search(160, 3, 2, 345),
    search(250, 3, 2, 285),
    search(380, 3, 2, 230),
    search(420, 4, 2, 245),
    search(780, 4, 2, 182),
    search(1000, 5, 3, 180),
    search(1500, 6, 3, 148),
    search(2200, 7, 4, 125),
    search(3300, 8, 5, 103),
    search(5000, 10, 6, 80),
    search(8000, 12, 8, 60),
    search(13_500, 16, 10, 40),
    search(25_000, 60, 20, 20),
];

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
