//! The rules of the three games, a folder each, and beside them what spans all three.
//! Nothing here touches a terminal, a file or a socket, or holds words for people.

pub mod badges;
pub mod baseball;
pub mod daily;
mod dice;
pub mod errors;
mod name;
pub mod omok;
mod progress;
pub mod rpg;
mod saved;
mod settings;
mod standings;

pub use dice::Dice;
pub use name::Name;
pub use progress::Progress;
pub use saved::{Aids, Finished, GameId, GameKind, Saved, SavedGame, Slot};
pub use settings::{Graphics, Lang, Setting, Settings, ThemeName};
pub use standings::Standings;
