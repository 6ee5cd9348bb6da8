//! The menu, the three games and the daily challenge, and the way into each.

pub mod baseball;
pub mod daily;
pub mod menu;
pub mod omok;
pub mod rpg;

use ratatui::layout::Rect;

use super::route::{BaseballRoute, OmokRoute};
use super::{Canvas, Context, screen};
use crate::games::{GameKind, Saved, SavedGame};
use crate::text::{self, Lang};
use menu::Item;

screen! {
    /// The app's state: exactly one of these is showing.
    pub enum Screen {
        Menu(menu::MenuScreen),
        Omok(omok::OmokScreen),
        Baseball(baseball::BaseballScreen),
        Rpg(rpg::RpgScreen),
        Daily(daily::DailyScreen),
    }
}

impl Screen {
    /// The menu's item that leads to it.
    pub fn item(&self) -> Option<Item> {
        match self {
            Self::Menu(_) => None,
            Self::Omok(_) => Some(Item::Game(GameKind::Omok)),
            Self::Baseball(_) => Some(Item::Game(GameKind::Baseball)),
            Self::Rpg(_) => Some(Item::Game(GameKind::Rpg)),
            Self::Daily(_) => Some(Item::Daily),
        }
    }
}

pub(super) fn start(kind: GameKind, ctx: &mut Context) -> Screen {
    let last = ctx.look.settings;
    match kind {
        GameKind::Omok => omok::build(OmokRoute::Setup, ctx).into(),
        GameKind::Baseball => baseball::build(BaseballRoute::Setup(last.baseball), ctx).into(),
        GameKind::Rpg => rpg::start(ctx).into(),
    }
}

pub(super) fn reopen(Saved { slot, game, .. }: Saved, ctx: &mut Context) -> Screen {
    match game {
        SavedGame::Omok(state, ticket) => omok::reopen(slot, *state, ticket, ctx).into(),
        SavedGame::Baseball(game) => baseball::reopen(slot, *game, ctx).into(),
        SavedGame::Rpg(run, dice) => rpg::reopen(slot, *run, dice, ctx).into(),
    }
}

/// One line of at most 44 columns, for the menu and the records.
fn describe(game: &SavedGame, lang: Lang) -> String {
    match game {
        SavedGame::Omok(state, _) => text::omok::summary(state, lang),
        SavedGame::Baseball(game) => text::baseball::records::describe(lang, game),
        SavedGame::Rpg(run, _) => text::rpg::pages::describe(run, lang),
    }
}

fn preview<A>(game: &SavedGame, canvas: &mut Canvas<A>, area: Rect) {
    match game {
        SavedGame::Omok(state, _) => omok::preview(canvas, area, Some(state)),
        SavedGame::Baseball(game) => baseball::preview(canvas, area, Some(game)),
        SavedGame::Rpg(run, _) => rpg::preview(canvas, area, Some(run)),
    }
}

/// In place of a preview, where no game is in progress.
fn sample<A>(kind: GameKind, canvas: &mut Canvas<A>, area: Rect) {
    match kind {
        GameKind::Omok => omok::preview(canvas, area, None),
        GameKind::Baseball => baseball::preview(canvas, area, None),
        GameKind::Rpg => rpg::preview(canvas, area, None),
    }
}
