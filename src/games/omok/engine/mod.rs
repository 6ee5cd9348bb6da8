//! The computer's omok: a search guided by a small network, and a solver for forced wins.

mod analysis;
mod appraisal;
mod bench;
mod cell;
mod change;
mod combination;
mod level;
mod network;
mod pattern;
mod player;
mod position;
mod search;
mod setup;
mod shape;
mod solver;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;

pub use analysis::{Analyser, Analysis, Outlook};
pub use appraisal::Appraiser;
pub use bench::bench;
pub use level::{Level, Strength};
pub use player::{MOST_THREADS, Memory, MoveLimits, Player};
pub use search::{Report, Variation, Watcher};
pub use setup::Setup;
pub use solver::{Budget, Reach, Solution, Solver};
pub use threat::{Threat, threats, worst_threats};

/// The internals that the trainer shares.
#[cfg(feature = "lab")]
pub mod internals {
    pub use super::cell::Cell;
    pub use super::network::*;
    pub use super::pattern::{Pattern, views};
    pub use super::position::Position;
    pub use super::search::{Limits, Searcher, Tuning, score};
    pub use super::shape::Shape;
    pub use super::tactics::Forced;
}
