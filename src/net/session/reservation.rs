//! A player's place in a game, before it is taken or taken again.

use crate::games::errors::NetError;
use crate::games::omok::{Match, Ticket};
use crate::games::{Saved, SavedGame, Slot};
use crate::net::client::Client;
use crate::net::{Invitation, Token};
use crate::store::{Store, StoredGame};

/// The server has not seen a guest's token yet. It is to be saved first, so that
/// a seat is never held by a token that a kill can lose.
pub struct Reservation {
    pub state: Match,
    pub ticket: Ticket,
    /// None for a game that has never been saved.
    pub slot: Option<Slot>,
}

impl Reservation {
    pub(super) fn new(state: Match, invitation: &Invitation, token: Token, is_host: bool) -> Self {
        let ticket = Ticket {
            invitation: invitation.to_string(),
            token: token.to_string(),
            is_host,
        };
        let slot = None;
        Self {
            state,
            ticket,
            slot,
        }
    }

    /// The seat that this player has had in the invitation's game. One that is open
    /// in another arcade does not count, so that two players can share a folder.
    pub(super) fn recall(invitation: &Invitation, store: &mut Store) -> Option<Self> {
        store.release();
        let in_it = |saved: Saved| match saved.game {
            SavedGame::Omok(state, Some(ticket)) => {
                let code = Invitation::read(&ticket.invitation).ok()?.code;
                (code == invitation.code).then_some(Self {
                    state: *state,
                    ticket,
                    slot: Some(saved.slot),
                })
            }
            _ => None,
        };
        let unfinished = store.unfinished().into_iter().filter_map(in_it);
        unfinished.min_by_key(|it| it.ticket.is_host).or_else(|| {
            // Between a game and its rematch, the seat is only in the records.
            let online = store.records().into_iter().filter(StoredGame::is_online);
            let mut finished = online.filter_map(|game| in_it(game.open()?));
            finished.find(|it| !it.ticket.is_host)
        })
    }

    /// The former seat, or else the free one. It waits for the network.
    pub(super) fn find(invitation: &Invitation, former: Option<Self>) -> Result<Self, NetError> {
        let (token, address) = (Token::random(), invitation.to_string());
        let client = Client::new(invitation, token);
        match former {
            None => Ok(Self::new(client.look()?, invitation, token, false)),
            Some(it) if it.ticket.is_host || it.ticket.invitation == address => Ok(it),
            // The host has come back at another address, if the game is there.
            Some(mut it) => match client.look() {
                Ok(_) | Err(NetError::Over | NetError::NoSeat) => {
                    it.ticket.invitation = address;
                    Ok(it)
                }
                Err(failure) => Err(failure),
            },
        }
    }
}
