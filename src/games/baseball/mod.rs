//! Number baseball: guess distinct digits from strikes and balls.

mod challenge;
mod clues;
mod code;
mod contest;
mod duel;
mod game;
mod mode;
mod notepad;
mod reverse;
pub mod review;
mod rival;
mod score;
mod solo;
pub mod solver;
mod standings;

pub use challenge::{BadChallenge, Challenge, Count};
pub use clues::{Clue, Clues};
pub use code::{BadCode, Code};
pub use contest::Contest;
pub use duel::{Duel, DuelResult, DuelState, Rival, Side};
pub use game::{Ending, Game, Help, Options, Variant};
pub use mode::Mode;
pub use notepad::{Mark, Notepad};
pub use reverse::{Reverse, ReverseState};
pub use rival::Skill;
pub use score::{BadScore, Score};
pub use solo::{Solo, SoloState};
pub use standings::{ModeStandings, Standings, Trend};

/// The game is over, or waits for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTurn;

impl std::fmt::Display for OutOfTurn {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for OutOfTurn {}
