//! A game of any kind, with what the arcade keeps about it.

use std::fmt;

use super::daily::Round;
use super::omok::{Match, Ticket};
use super::rpg::Run;
use super::{Dice, baseball};

/// Names one game from its first move to its line in the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

impl GameId {
    pub fn read(hexadecimal: &str) -> Option<Self> {
        u64::from_str_radix(hexadecimal, 16).ok().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The help that a game was played with. Any keeps it out of the rankings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hints: bool,
    pub undo: bool,
    /// What the dice would hide was chosen: by `--seed`, or as a friend's baseball secret.
    pub seeded: bool,
}

impl Aids {
    pub fn is_ranked(self) -> bool {
        self == Self::default()
    }
}

/// What a page holds in order to save its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub id: GameId,
    pub aids: Aids,
    /// A day's challenge is played without help, and only once.
    pub daily: Option<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Omok,
    Baseball,
    Rpg,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SavedGame {
    /// With a ticket if the opponent is remote.
    Omok(Box<Match>, Option<Ticket>),
    Baseball(Box<baseball::Game>),
    Rpg(Box<Run>, Dice),
}

impl SavedGame {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Omok(..) => GameKind::Omok,
            Self::Baseball(_) => GameKind::Baseball,
            Self::Rpg(..) => GameKind::Rpg,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub slot: Slot,
    /// The time of the last move, in seconds since 1970.
    pub played_at: i64,
    pub game: SavedGame,
}

/// A game has ended. Rankings, statistics and unlocks are all made from this one event.
#[derive(Clone, Copy)]
pub struct Finished<'a>(&'a Saved);

impl Saved {
    pub fn finished(&self) -> Option<Finished<'_>> {
        let is_over = match &self.game {
            SavedGame::Omok(state, _) => state.is_over(),
            SavedGame::Baseball(game) => game.ending().is_some(),
            SavedGame::Rpg(run, _) => run.ending().is_some(),
        };
        is_over.then_some(Finished(self))
    }
}

impl<'a> Finished<'a> {
    pub fn game(self) -> &'a SavedGame {
        &self.0.game
    }

    pub fn at(self) -> i64 {
        self.0.played_at
    }

    pub fn aids(self) -> Aids {
        self.0.slot.aids
    }

    pub fn is_ranked(self) -> bool {
        self.0.slot.aids.is_ranked()
    }
}
