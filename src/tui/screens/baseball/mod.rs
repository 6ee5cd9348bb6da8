use ratatui::layout::Rect;

use crate::store::formats::baseball::BaseballFile;
use crate::store::formats::{Saved, Slot};
use crate::text::Lang;
use crate::tui::{Canvas, Context, screen};

screen! {
    pub enum BaseballScreen {
        Unbuilt(super::menu::Preferences),
    }
}

/// The subcommand's flags.
pub struct Launch {}

/// The subcommand: `current` if the flags agree with it, else a new game, with no dialog.
pub fn launch(
    _flags: Launch,
    _current: Option<(Slot, &BaseballFile)>,
    ctx: &mut Context,
) -> BaseballScreen {
    start(ctx)
}

/// "New game" on the menu.
pub fn start(_ctx: &mut Context) -> BaseballScreen {
    super::menu::Preferences::default().into()
}

/// Continues an unfinished game, or looks back on a finished one. None if the file is invalid.
pub fn reopen(_slot: Slot, _file: &BaseballFile, _ctx: &mut Context) -> Option<BaseballScreen> {
    None
}

/// One line of at most 44 columns for the menu and the records. The file may be unvalidated.
pub fn describe(_file: &BaseballFile, _lang: Lang) -> String {
    String::new()
}

/// The menu's picture, in 40 columns by 8 rows.
pub fn preview<A>(_canvas: &mut Canvas<A>, _area: Rect) {}

/// This game's tab of the records.
pub struct Standings {}

impl Standings {
    /// `records` are all finished games of every kind, the latest first, unvalidated.
    pub fn new(_records: &[Saved]) -> Self {
        Self {}
    }

    /// Up is -1 and down is 1.
    pub fn step(&mut self, _by: isize) {}

    /// `area` is at least 76 by 18, and has no frame.
    pub fn render<A>(&self, _canvas: &mut Canvas<A>, _area: Rect) {}
}
