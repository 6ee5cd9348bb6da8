//! Omok: five in a row, under Renju, standard, freestyle or casual rules.

mod board;
pub mod coach;
pub mod engine;
mod game;
pub mod matches;
mod options;
mod point;
pub mod puzzle;
pub mod record;
pub mod renju;
pub mod review;
mod standings;

pub use board::{Board, Size, Stone};
pub use game::{Game, IllegalMove, Outcome, Rule};
pub use matches::{Match, Player, Ticket};
pub use options::{Flags, Options};
pub use point::{BadPoint, Direction, Point};
pub use renju::Foul;
pub use standings::{Standings, Tally};
