mod online;
mod ranked;
mod terms;

use crate::tui::testing::Arcade;

/// Types each point's name, and Enter after it.
fn place<'a>(arcade: &'a mut Arcade, names: &str) -> &'a mut Arcade {
    names
        .split(' ')
        .fold(arcade, |arcade, name| arcade.press(name).press("Enter"))
}
