//! The menu and the three games, and the way into each.

pub mod baseball;
pub mod menu;
pub mod omok;
pub mod rpg;

use ratatui::layout::Rect;

use super::{Canvas, Context, Launch, screen};
use crate::store::formats::{GameKind, Saved, SavedGame};
use crate::text::Lang;

screen! {
    /// The app's state: exactly one of these is showing.
    pub enum Screen {
        Menu(menu::MenuScreen),
        Omok(omok::OmokScreen),
        Baseball(baseball::BaseballScreen),
        Rpg(rpg::RpgScreen),
    }
}

impl Screen {
    pub fn kind(&self) -> Option<GameKind> {
        match self {
            Self::Menu(_) => None,
            Self::Omok(_) => Some(GameKind::Omok),
            Self::Baseball(_) => Some(GameKind::Baseball),
            Self::Rpg(_) => Some(GameKind::Rpg),
        }
    }
}

impl Launch {
    /// The kind of game whose game in progress this may continue.
    pub(super) fn resumes(&self) -> Option<GameKind> {
        match self {
            Self::Menu | Self::Omok(omok::Launch::Review(_)) => None,
            Self::Omok(_) => Some(GameKind::Omok),
            Self::Baseball(_) => Some(GameKind::Baseball),
            Self::Rpg(_) => Some(GameKind::Rpg),
        }
    }
}

/// The game that a subcommand opens; none for the menu.
pub(super) fn launch(launch: Launch, current: Option<&Saved>, ctx: &mut Context) -> Option<Screen> {
    let current = current.map(|saved| (saved.slot(), &saved.game));
    Some(match (launch, current) {
        (Launch::Menu, _) => return None,
        (Launch::Omok(flags), Some((slot, SavedGame::Omok(file)))) => {
            omok::launch(flags, Some((slot, file)), ctx).into()
        }
        (Launch::Baseball(flags), Some((slot, SavedGame::Baseball(file)))) => {
            baseball::launch(flags, Some((slot, file)), ctx).into()
        }
        (Launch::Rpg(flags), Some((slot, SavedGame::Rpg(file)))) => {
            rpg::launch(flags, Some((slot, file)), ctx).into()
        }
        (Launch::Omok(flags), _) => omok::launch(flags, None, ctx).into(),
        (Launch::Baseball(flags), _) => baseball::launch(flags, None, ctx).into(),
        (Launch::Rpg(flags), _) => rpg::launch(flags, None, ctx).into(),
    })
}

fn start(kind: GameKind, ctx: &mut Context) -> Screen {
    match kind {
        GameKind::Omok => omok::start(ctx).into(),
        GameKind::Baseball => baseball::start(ctx).into(),
        GameKind::Rpg => rpg::start(ctx).into(),
    }
}

pub(super) fn reopen(saved: &Saved, ctx: &mut Context) -> Option<Screen> {
    match &saved.game {
        SavedGame::Omok(file) => omok::reopen(saved.slot(), file, ctx).map(Screen::from),
        SavedGame::Baseball(file) => baseball::reopen(saved.slot(), file, ctx).map(Screen::from),
        SavedGame::Rpg(file) => rpg::reopen(saved.slot(), file, ctx).map(Screen::from),
    }
}

fn describe(game: &SavedGame, lang: Lang) -> String {
    match game {
        SavedGame::Omok(file) => omok::describe(file, lang),
        SavedGame::Baseball(file) => baseball::describe(file, lang),
        SavedGame::Rpg(file) => rpg::describe(file, lang),
    }
}

fn preview<A>(kind: GameKind, canvas: &mut Canvas<A>, area: Rect) {
    match kind {
        GameKind::Omok => omok::preview(canvas, area),
        GameKind::Baseball => baseball::preview(canvas, area),
        GameKind::Rpg => rpg::preview(canvas, area),
    }
}
