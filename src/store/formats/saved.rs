//! What every stored game has, whichever game it is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Document;
use super::baseball::BaseballFile;
use super::omok::OmokFile;
use super::rpg::RpgFile;

/// Names one game from its first move to its line in the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}

/// The help a game was played with. Any mark keeps it out of the rankings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub hints: bool,
    pub undo: bool,
    pub seeded: bool,
}

impl Aids {
    pub fn is_ranked(self) -> bool {
        self == Self::default()
    }
}

/// What a screen holds in order to save its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub id: GameId,
    pub marks: Aids,
}

impl Slot {
    pub fn new(marks: Aids) -> Self {
        Self {
            id: GameId(rand::random()),
            marks,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Omok,
    Baseball,
    Rpg,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedGame {
    Omok(Box<OmokFile>),
    Baseball(Box<BaseballFile>),
    Rpg(Box<RpgFile>),
}

impl SavedGame {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Omok(_) => GameKind::Omok,
            Self::Baseball(_) => GameKind::Baseball,
            Self::Rpg(_) => GameKind::Rpg,
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Omok(file) => file.is_finished(),
            Self::Baseball(file) => file.is_finished(),
            Self::Rpg(file) => file.is_finished(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub id: GameId,
    /// The time of the last move, in seconds since 1970.
    pub played_at: i64,
    pub marks: Aids,
    pub game: SavedGame,
}

impl Saved {
    pub fn slot(&self) -> Slot {
        Slot {
            id: self.id,
            marks: self.marks,
        }
    }
}

impl Document for Saved {
    fn is_valid(&self) -> bool {
        match &self.game {
            SavedGame::Omok(file) => file.is_valid(),
            SavedGame::Baseball(file) => file.is_valid(),
            SavedGame::Rpg(file) => file.is_valid(),
        }
    }
}
