//! The ballpark that every way to play is staged in.

mod animation;
mod board;
mod field;
mod lamps;
mod layout;
mod pad;
mod piles;
mod pixels;
mod slots;

pub use animation::Animation;
pub use board::Scoreboard;
pub use field::{Field, Sign};
pub use layout::ParkLayout;
pub use pad::Pad;
pub use piles::piles;
pub use slots::{Tile, slots};
