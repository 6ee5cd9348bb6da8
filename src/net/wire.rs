//! The JSON that server and client exchange.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::omok::matches::{Action, Offer};
use crate::games::omok::{Rule, Stone};

/// How long the server holds a request that waits for a change.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "lowercase")]
enum RuleName {
    Renju,
    Standard,
    Freestyle,
    Casual,
}

/// A stone as the routes number it: 1 Black, 2 White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Colour(pub Option<Stone>);

impl From<Colour> for u8 {
    fn from(player: Colour) -> Self {
        match player.0 {
            None => 0,
            Some(Stone::Black) => 1,
            Some(Stone::White) => 2,
        }
    }
}

impl TryFrom<u8> for Colour {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            0 => Ok(Self(None)),
            1 => Ok(Self(Some(Stone::Black))),
            2 => Ok(Self(Some(Stone::White))),
            _ => Err("a player is 0, 1 or 2"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// Nobody has taken the seat.
    Open,
    Away,
    Here,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Offer", rename_all = "lowercase")]
enum OfferName {
    Undo,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferBody {
    #[serde(with = "OfferName")]
    pub kind: Offer,
    pub by: Colour,
}

/// The answer to every request that succeeds.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameBody {
    pub game_id: String,
    pub current_player: Colour,
    pub finished: bool,
    pub winner: Colour,
    pub move_count: usize,
    pub board: Vec<Vec<Colour>>,
    #[serde(with = "RuleName")]
    pub rule: Rule,
    pub moves: Vec<(u8, u8)>,
    /// Counts from 1, and grows with each rematch.
    pub round: u32,
    /// Grows with every move, undo and rematch, so it names one position for good.
    pub turn: u32,
    /// Differs whenever anything else here does.
    pub tag: u64,
    /// Black's, then White's.
    pub seats: [Presence; 2],
    pub you: Colour,
    pub offer: Option<OfferBody>,
    /// Only in the answer to taking a seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct MoveBody {
    pub x: i64,
    pub y: i64,
    pub turn: Option<u32>,
}

/// What the holder of a seat can do besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Resign,
    Undo,
    Rematch,
    Accept,
    /// Turns the other's offer down, or withdraws one's own.
    Decline,
    /// Shows as away at once. The seat is kept.
    Leave,
}

impl Act {
    /// None for leaving, which does not concern the match.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Resign => Some(Action::Resign),
            Self::Undo => Some(Action::Offer(Offer::Undo)),
            Self::Rematch => Some(Action::Offer(Offer::Rematch)),
            Self::Accept => Some(Action::Accept),
            Self::Decline => Some(Action::Decline),
            Self::Leave => None,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ActBody {
    pub action: Act,
    pub turn: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ErrorBody {
    pub error: String,
}
