//! A blocking client for one seat. It believes nothing that the rules cannot replay.

use std::time::Duration;

use serde::Serialize;
use ureq::http::{Response, StatusCode};
use ureq::{Agent, Body};

use super::wire::{Act, ActBody, ErrorBody, GameBody, LONGEST_WAIT, MoveBody};
use super::{Invitation, Presence, Token};
use crate::games::errors::NetError;
use crate::games::omok::matches::{Action, Offer};
use crate::games::omok::{Game, Match, Outcome, Player, Point, Size, Stone};
use crate::text::inert;

/// The longest honest answer is under 5 KiB.
const MOST_ANSWER_BYTES: u64 = 64 << 10;
const MOST_ERROR_CHARS: usize = 100;
const ANSWER_TIME: Duration = Duration::from_secs(5);

/// A match as one seat sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub state: Match,
    pub friend: Presence,
    pub turn: u32,
    pub tag: u64,
}

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    url: String,
    authorization: String,
}

impl Client {
    pub fn new(invitation: &Invitation, token: Token) -> Self {
        // The token goes to the address in the invitation, and nowhere else.
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(ANSWER_TIME));
        Self {
            agent: config.build().into(),
            url: invitation.url(),
            authorization: format!("Bearer {token}"),
        }
    }

    /// The match as it would be from the free seat, without taking that seat.
    pub fn look(&self) -> Result<Match, NetError> {
        let body = body_of(self.agent.get(&self.url).call())?;
        let game = replay(&body).ok_or(NetError::Nonsense)?;
        if game.outcome().is_some() {
            return Err(NetError::Over);
        }
        let is_free = |&stone: &Stone| body.seats[stone as usize] == Presence::Open;
        let side = Stone::BOTH.into_iter().find(is_free);
        let state = Match::against(Player::Remote, side.ok_or(NetError::NoSeat)?, game);
        Ok(state.in_round(body.round, None))
    }

    /// Takes a free seat, unless the token holds one already.
    pub fn sit(&self) -> Result<Report, NetError> {
        let request = self.agent.post(format!("{}/seats", self.url));
        let request = request.header("Authorization", &self.authorization);
        match body_of(request.send_empty()) {
            Err(NetError::Overtaken) => Err(NetError::NoSeat),
            body => report(&body?),
        }
    }

    /// Waits until the game's tag is not `seen`, which also shows this seat as present.
    /// No game has the tag 0.
    pub fn watch(&self, seen: u64) -> Result<Report, NetError> {
        let request = self.agent.get(format!("{}?seen={seen}", self.url));
        let request = request.header("Authorization", &self.authorization);
        let patient = request
            .config()
            .timeout_global(Some(LONGEST_WAIT + ANSWER_TIME));
        report(&body_of(patient.build().call())?)
    }

    /// Safe to repeat, since it names its turn.
    pub fn send(&self, action: Action, turn: u32) -> Result<(), NetError> {
        let turn = Some(turn);
        let act = |action| self.post("actions", &ActBody { action, turn });
        match action {
            Action::Place(point) => {
                let (x, y) = (point.row.into(), point.column.into());
                self.post("moves", &MoveBody { x, y, turn })
            }
            Action::Resign => act(Act::Resign),
            Action::Offer(Offer::Undo) => act(Act::Undo),
            Action::Offer(Offer::Rematch) => act(Act::Rematch),
            Action::Accept => act(Act::Accept),
            Action::Decline => act(Act::Decline),
        }
    }

    pub fn leave(&self) -> Result<(), NetError> {
        let (action, turn) = (Act::Leave, None);
        self.post("actions", &ActBody { action, turn })
    }

    fn post(&self, route: &str, body: &impl Serialize) -> Result<(), NetError> {
        let request = self.agent.post(format!("{}/{route}", self.url));
        let request = request.header("Authorization", &self.authorization);
        body_of(request.send_json(body)).map(drop)
    }
}

fn body_of(response: Result<Response<Body>, ureq::Error>) -> Result<GameBody, NetError> {
    let failure = |error| match error {
        ureq::Error::Protocol(_)
        | ureq::Error::BodyExceedsLimit(_)
        | ureq::Error::LargeResponseHeader(..) => NetError::Nonsense,
        _ => NetError::Unreachable,
    };
    let (head, body) = response.map_err(failure)?.into_parts();
    let body = body.into_with_config().limit(MOST_ANSWER_BYTES);
    let bytes = body.read_to_vec().map_err(failure)?;
    if head.status == StatusCode::OK {
        return serde_json::from_slice(&bytes).map_err(|_| NetError::Nonsense);
    }
    Err(match (head.status, serde_json::from_slice(&bytes)) {
        (StatusCode::SERVICE_UNAVAILABLE | StatusCode::REQUEST_TIMEOUT, _) => NetError::Unreachable,
        (_, Err(_)) => NetError::Nonsense,
        (StatusCode::NOT_FOUND, _) => NetError::NoGame,
        (StatusCode::CONFLICT, _) => NetError::Overtaken,
        (_, Ok(ErrorBody { error })) => {
            NetError::Refused(inert(&error).chars().take(MOST_ERROR_CHARS).collect())
        }
    })
}

fn report(body: &GameBody) -> Result<Report, NetError> {
    let game = replay(body).ok_or(NetError::Nonsense)?;
    let mine = body.you.0.ok_or(NetError::NoSeat)?;
    let offer = body.offer.and_then(|offer| Some((offer.kind, offer.by.0?)));
    if offer.is_some_and(|(kind, _)| (kind == Offer::Rematch) != body.finished) {
        return Err(NetError::Nonsense);
    }
    Ok(Report {
        state: Match::against(Player::Remote, mine, game).in_round(body.round, offer),
        friend: body.seats[mine.other() as usize],
        turn: body.turn,
        tag: body.tag,
    })
}

/// The game that the moves make, if everything else that the server says agrees with it.
fn replay(body: &GameBody) -> Option<Game> {
    let size = Size::new(body.board.len().try_into().ok()?)?;
    let moves: Vec<_> = body.moves.iter().map(|&(x, y)| Point::new(x, y)).collect();
    let mut game = Game::replay(size, body.rule, &moves).ok()?;
    if let (None, Some(winner)) = (game.outcome(), body.winner.0) {
        game.resign(winner.other()).ok()?;
    }
    let board = body.board.iter().flatten().map(|player| player.0);
    let agrees = board.eq(size.points().map(|point| game.board().stone(point)))
        && body.move_count == moves.len()
        && body.current_player.0 == Some(game.to_move())
        && body.finished == game.outcome().is_some()
        && body.winner.0 == game.outcome().and_then(Outcome::winner);
    agrees.then_some(game)
}

#[cfg(test)]
mod tests;
