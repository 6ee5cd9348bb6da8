//! A player's place in a game: finding it again, and keeping it saved.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::games::omok::{Game, Stone};
use crate::net::{Client, Invitation, NetError, Report, Token};
use crate::store::Store;
use crate::store::formats::omok::{OmokFile, Players};
use crate::store::formats::online::SeatFile;
use crate::store::formats::{Aids, Saved, SavedGame, Slot};
use crate::tui::Context;

/// A seat, and its game as last heard of.
#[derive(Clone)]
pub struct Place {
    pub invitation: Invitation,
    pub token: Token,
    pub is_host: bool,
    pub round: u32,
    pub mine: Stone,
    pub game: Game,
    /// None once this round is in the records, which it must enter only once.
    slot: Option<Slot>,
}

fn new_slot() -> Option<Slot> {
    Some(Slot::new(Aids::default()))
}

impl Place {
    pub fn new(invitation: Invitation, token: Token, mine: Stone, game: Game) -> Self {
        Self {
            invitation,
            token,
            is_host: false,
            round: 1,
            mine,
            game,
            slot: new_slot(),
        }
    }

    pub fn restore(slot: Slot, file: &OmokFile) -> Option<Self> {
        let Players::Online { side, seat } = &file.players else {
            return None;
        };
        Some(Self {
            invitation: Invitation::read(&seat.invitation).ok()?,
            token: Token::read(&seat.token)?,
            is_host: seat.host,
            round: seat.round,
            mine: *side,
            game: file.restore()?,
            slot: (!file.is_finished()).then_some(slot),
        })
    }

    pub fn file(&self) -> OmokFile {
        let seat = SeatFile {
            invitation: self.invitation.to_string(),
            token: self.token.to_string(),
            host: self.is_host,
            round: self.round,
        };
        let side = self.mine;
        OmokFile::new(&self.game, Players::Online { side, seat })
    }

    pub fn save(&mut self, ctx: &mut Context) {
        if let Some(slot) = self.slot {
            ctx.save(slot, self.file().into());
        }
        self.slot.take_if(|_| self.game.outcome().is_some());
    }

    pub fn discard(&mut self, ctx: &mut Context) {
        if let Some(slot) = self.slot.take() {
            ctx.discard(slot);
        }
    }

    /// Takes the referee's word for the game, and says what that changed.
    pub fn follow(&mut self, report: &Report) -> Option<Change> {
        let change = if report.round > self.round {
            self.round = report.round;
            self.slot = self.slot.or_else(new_slot);
            Change::Rematch
        } else if !report.game.moves().starts_with(self.game.moves()) {
            self.slot.iter_mut().for_each(|slot| slot.marks.undo = true);
            Change::Undo
        } else if (&report.game, report.mine) != (&self.game, self.mine) {
            Change::Play
        } else {
            return None;
        };
        (self.game, self.mine) = (report.game.clone(), report.mine);
        Some(change)
    }

    /// The seat that this player has in the invitation's game, or else a free one.
    /// It blocks, on the disk and on the network.
    pub fn find(
        invitation: Invitation,
        token: Token,
        current: Option<Self>,
        home: &Path,
        stop: &AtomicBool,
    ) -> Result<Self, NetError> {
        let client = Client::new(&invitation, token);
        match Self::remembered(&invitation, current, home) {
            Some(place) if place.is_host || place.invitation == invitation => Ok(place),
            // The host has come back at another address.
            Some(place) => client.look().map(|_| Self {
                invitation,
                ..place
            }),
            None if client.look()?.outcome().is_some() => Err(NetError::Over),
            // A player who has given up waiting must not be left holding the seat.
            None if stop.load(Ordering::Relaxed) => Err(NetError::Unreachable),
            None => client.sit().map(|report| Self {
                round: report.round,
                ..Self::new(invitation, token, report.mine, report.game)
            }),
        }
    }

    /// A game open in another arcade is not among these, so two players can share a folder.
    fn remembered(invitation: &Invitation, current: Option<Self>, home: &Path) -> Option<Self> {
        let mut store = Store::at(home.to_owned());
        let restore = |saved: Saved| match &saved.game {
            SavedGame::Omok(file) => Self::restore(saved.slot(), file),
            _ => None,
        };
        let is_it = |place: &Self| place.invitation.code == invitation.code;
        let unfinished = store.unfinished().into_iter().filter_map(restore);
        let unfinished = current.into_iter().chain(unfinished).filter(is_it);
        unfinished.min_by_key(|place| place.is_host).or_else(|| {
            // Between a game and its rematch, the seat is only in the records.
            let mut finished = store.records().into_iter().filter_map(restore);
            finished.find(|place| is_it(place) && !place.is_host)
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Play,
    Undo,
    Rematch,
}
