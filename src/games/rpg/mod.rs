//! The RPG: one hero, ten stages, one life. `docs/rpg.md` has the rules as played.

mod battle;
pub mod bots;
mod event;
mod hero;
mod journey;
mod luck;
mod monster;
mod moves;
mod progress;
mod roster;
mod run;
mod standings;
#[cfg(test)]
mod tests;

pub use battle::{Action, Battle, Blow};
pub use event::Event;
pub use hero::{Gain, Hero, Rank};
pub use journey::{Journey, Tier, Way};
pub use luck::{Chance, Span};
pub use monster::{Foe, Monster};
pub use moves::Move;
pub use progress::{Options, Progress};
pub use roster::{Role, Species};
pub use run::{Choice, Ending, Refusal, Run, Scene, Tally};
pub use standings::Standings;
