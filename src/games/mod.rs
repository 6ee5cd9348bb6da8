//! The rules of the three games. Nothing here touches a terminal, a file or a
//! socket, or holds words for people, and no game imports another.

pub mod baseball;
pub mod omok;
pub mod rpg;

/// The generator behind every game: portable, so a seed means the same on any machine.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;
