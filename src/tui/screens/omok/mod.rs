//! Omok's pages, and the ways into them.

mod board;
mod collection;
mod cursor;
mod lobby;
mod open;
mod options;
mod play;
mod puzzles;
mod rank;
mod review;
mod setup;
mod side;
mod standings;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;

pub use rank::RankTab;
pub use standings::StandingsTab;

use crate::games::omok::record::Opened;
use crate::games::omok::{Match, Point, Stone, Ticket};
use crate::games::{Setting, Slot};
use crate::net::Reservation;
use crate::text::omok as text;
use crate::tui::route::OmokRoute;
use crate::tui::{Canvas, Context, screen};
use collection::GameList;
use lobby::Lobby;
use open::OpenRecord;
use play::Play;
use puzzles::{Attempt, PuzzleList};
use review::ReviewPage;
use setup::Setup;

screen! {
    pub enum OmokScreen {
        Setup(Setup),
        Lobby(Lobby),
        Play(Play),
        Review(ReviewPage),
        OpenRecord(OpenRecord),
        GameList(GameList),
        PuzzleList(PuzzleList),
        Attempt(Attempt),
    }
}

pub fn build(route: OmokRoute, ctx: &mut Context) -> OmokScreen {
    let last = ctx.look.settings.omok;
    match route {
        OmokRoute::Setup => Setup::new(last, ctx.progress.ladder).into(),
        OmokRoute::New(options) => {
            ctx.remember(Setting::Omok(options));
            Play::new(options, ctx).into()
        }
        OmokRoute::TakeOver(state) => {
            let (mut slot, dice) = ctx.new_game();
            slot.aids.undo = true;
            Play::local(*state, slot, dice, ctx).into()
        }
        OmokRoute::Lobby => Lobby::new(last).into(),
        OmokRoute::Join(invitation) => Lobby::joining(&invitation, ctx).into(),
        OmokRoute::Online(reservation) => Play::online(*reservation, ctx).into(),
        OmokRoute::OpenRecord(None) => OpenRecord::default().into(),
        OmokRoute::OpenRecord(Some(text)) => OpenRecord::opening(&text, ctx).into(),
        OmokRoute::Review(Opened::Game(record)) => ReviewPage::new(*record, ctx).into(),
        OmokRoute::Review(Opened::Many(games)) => GameList::new(games).into(),
        OmokRoute::Puzzles(selected) => PuzzleList::new(ctx.progress, selected).into(),
        OmokRoute::Puzzle(index) => Attempt::new(index).into(),
    }
}

/// Continues an unfinished game, or reviews a finished one.
pub fn reopen(slot: Slot, state: Match, ticket: Option<Ticket>, ctx: &mut Context) -> OmokScreen {
    match ticket {
        _ if state.is_over() => ReviewPage::new(text::record_of(ctx.look.lang, &state), ctx).into(),
        None => Play::local(state, slot, ctx.dice(), ctx).into(),
        Some(ticket) => {
            let slot = Some(slot);
            Play::online(
                Reservation {
                    state,
                    ticket,
                    slot,
                },
                ctx,
            )
            .into()
        }
    }
}

/// The end of a game that Black has just won.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect) {
    let winning = (0..5).map(|step| (Point::new(5 - step, 7 + step), Stone::Black, true));
    let black = [(3, 8), (3, 10), (4, 10), (2, 8), (5, 11)].map(|at| (at, Stone::Black));
    let white = [
        (6, 6),
        (3, 7),
        (3, 11),
        (4, 9),
        (2, 9),
        (5, 10),
        (1, 8),
        (5, 8),
        (2, 11),
    ]
    .map(|at| (at, Stone::White));
    let others = black
        .into_iter()
        .chain(white)
        .map(|((row, column), stone)| (Point::new(row, column), stone, false));
    board::sample(canvas, area, &others.chain(winning).collect::<Vec<_>>());
}
