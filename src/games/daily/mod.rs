//! The daily challenge: a puzzle, a secret and a run for each date. `docs/daily.md` has the rules.

mod calendar;
mod challenge;
mod day;
mod figure;
#[cfg(test)]
mod tests;
mod tries;

pub use calendar::{Calendar, Status};
pub use challenge::{MODE, hero, puzzle, road, run, secret};
pub use day::Day;
pub use figure::{Count, Figure};
pub use tries::{PuzzleTry, Round, Sheet, Try};

use super::GameKind;

/// In the menu's order.
pub const GAMES: [GameKind; 3] = [GameKind::Omok, GameKind::Baseball, GameKind::Rpg];
