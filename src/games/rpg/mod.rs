//! The RPG: one hero, ten stages, one life. `docs/rpg.md` has the rules as played.

mod battle;
pub mod bots;
mod campaign;
mod charm;
mod chronicle;
mod class;
mod effect;
mod event;
mod fork;
mod hero;
mod journey;
mod luck;
mod monster;
mod moves;
mod progress;
mod review;
mod road;
mod roster;
mod run;
mod standings;
mod stop;
#[cfg(test)]
mod tests;

pub use battle::{Action, Battle, Blow, Outcome, Prospect, Tactic};
pub use campaign::Tier;
pub use charm::{Charm, School};
pub use chronicle::{Chronicle, Fight, Step, Tally, Turn, Visit};
pub use class::{Class, Deed, Technique};
pub use effect::{Effect, Modifier, Perks, Reward, Trigger};
pub use event::Event;
pub use fork::{Fork, Trail};
pub use hero::{Gain, Hero, Rank};
pub use journey::{Journey, Way};
pub use luck::{Chance, Span};
pub use monster::{Foe, Monster};
pub use moves::Move;
pub use progress::{Flags, Options, Progress};
pub use review::{Cause, TurningPoint};
pub use road::Road;
pub use roster::{Role, Species};
pub use run::{Choice, Ending, Refusal, Run, Scene};
pub use standings::Standings;
pub use stop::{Change, Deal, Stake, Stop, StopKind};
