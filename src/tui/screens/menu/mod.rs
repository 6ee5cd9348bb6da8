//! The title screen, and the settings and records behind it.

mod badges;
mod game_list;
mod home;
mod marquee;
mod preferences;
mod records;
#[cfg(test)]
mod tests;

pub use home::{Home, Item};
pub use preferences::Preferences;
pub use records::Records;

use crate::tui::screen;

screen! {
    pub enum MenuScreen {
        Home(Home),
        Preferences(Preferences),
        Records(Records),
    }
}
