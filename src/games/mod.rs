//! The rules of the three games. Nothing here touches a terminal, a file or a
//! socket, or holds words for people, and no game imports another.

pub mod baseball;
mod dice;
pub mod omok;
pub mod rpg;

pub use dice::Dice;
