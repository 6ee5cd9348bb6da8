//! Omok's pages, and the ways into them.

mod board;
mod collection;
mod cursor;
mod lessons;
mod line;
mod lobby;
mod open;
mod options;
mod play;
mod position;
mod puzzles;
mod rank;
mod setup;
mod side;
mod standings;
mod studies;
mod study;
#[cfg(test)]
mod tests;

pub use board::preview;
pub use rank::RankTab;
pub use standings::StandingsTab;

use crate::games::daily::{PuzzleTry, Round};
use crate::games::omok::record::Opened;
use crate::games::omok::study::SavedStudy;
use crate::games::omok::{Match, Rule, Size, Ticket};
use crate::games::{Setting, Slot};
use crate::net::Reservation;
use crate::tui::route::OmokRoute;
use crate::tui::{Context, screen};
use collection::GameList;
use lessons::Lessons;
use lobby::Lobby;
use open::OpenRecord;
use play::Play;
use position::PositionEditor;
use puzzles::{Attempt, PuzzleList};
use setup::Setup;
use studies::StudyList;
use study::StudyPage;

screen! {
    pub enum OmokScreen {
        Setup(Setup),
        Lobby(Lobby),
        Play(Play),
        Study(StudyPage),
        StudyList(StudyList),
        PositionEditor(PositionEditor),
        Lessons(Lessons),
        OpenRecord(OpenRecord),
        GameList(GameList),
        PuzzleList(PuzzleList),
        Attempt(Attempt),
    }
}

pub fn build(route: OmokRoute, ctx: &mut Context) -> OmokScreen {
    let last = ctx.look.settings.omok;
    match route {
        OmokRoute::Setup => Setup::new(last, ctx).into(),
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
        OmokRoute::Review(Opened::Game(record)) => {
            StudyPage::new(ctx.new_id(), (*record).into(), ctx).into()
        }
        OmokRoute::Study(id, study) => StudyPage::new(id, *study, ctx).into(),
        OmokRoute::SetUp(game) => PositionEditor::new(&game).into(),
        OmokRoute::Review(Opened::Many(games)) => GameList::new(games).into(),
        OmokRoute::Puzzles(selected) => PuzzleList::new(ctx.progress, selected.as_ref()).into(),
        OmokRoute::Puzzle(Some(puzzle)) => Attempt::listed(puzzle, ctx).into(),
        OmokRoute::Puzzle(None) => match Attempt::streamed(Vec::new(), ctx) {
            Some(attempt) => attempt.into(),
            None => PuzzleList::new(ctx.progress, None).into(),
        },
        OmokRoute::Lessons => Lessons::new(ctx.progress).into(),
    }
}

pub fn daily(round: Round, so_far: PuzzleTry, ctx: &mut Context) -> OmokScreen {
    Attempt::daily(round, so_far, ctx).into()
}

pub fn studies(saved: Vec<SavedStudy>, size: Size, rule: Rule) -> OmokScreen {
    StudyList::new(saved, size, rule).into()
}

/// Continues an unfinished game.
pub fn reopen(slot: Slot, state: Match, ticket: Option<Ticket>, ctx: &mut Context) -> OmokScreen {
    match ticket {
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
