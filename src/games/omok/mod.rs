//! Omok: five in a row, under Renju, standard or freestyle rules.

mod board;
pub mod coach;
pub mod engine;
mod game;
mod opponent;
mod point;
pub mod puzzle;
pub mod record;
pub mod renju;
pub mod review;

pub use board::{Board, Size, Stone};
pub use game::{Game, IllegalMove, Outcome, Rule};
pub use opponent::Opponent;
pub use point::{BadPoint, Direction, Point};
pub use renju::Foul;
