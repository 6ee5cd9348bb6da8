//! Every refusal, with its status and its words. Programs read these, so they are in English alone.

use std::io::{self, ErrorKind};

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::CONNECTION;
use axum::response::{IntoResponse, Response};

use crate::games::omok::matches::Refusal;
use crate::games::omok::{Foul, IllegalMove};
use crate::net::wire::ErrorBody;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiError {
    NoRoute,
    WrongMethod,
    NoGame,
    Malformed(&'static str),
    BodyTooLarge,
    BodyTooSlow,
    Rules(Refusal),
    NotSeated,
    OtherSite,
    SeatsTaken,
    Stale,
    NoDraws,
    ClientTooOld,
    GameTooLong,
    TooManyGames,
    TooManyWaiting,
    TooManyConnections,
    Damaged,
    Storage,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl From<IllegalMove> for ApiError {
    fn from(why: IllegalMove) -> Self {
        Self::Rules(why.into())
    }
}

impl From<io::Error> for ApiError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NoGame,
            ErrorKind::InvalidData => Self::Damaged,
            _ => Self::Storage,
        }
    }
}

impl ApiError {
    fn status(self) -> StatusCode {
        match self {
            Self::Malformed(_) | Self::ClientTooOld => StatusCode::BAD_REQUEST,
            Self::Rules(
                Refusal::Illegal(_)
                | Refusal::OutsideBox(_)
                | Refusal::AlreadyOffered
                | Refusal::Symmetric
                | Refusal::NotOffered,
            ) => StatusCode::BAD_REQUEST,
            Self::Rules(Refusal::NotYourTurn) | Self::NotSeated | Self::OtherSite => {
                StatusCode::FORBIDDEN
            }
            Self::NoRoute | Self::NoGame => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::BodyTooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::SeatsTaken | Self::Stale | Self::NoDraws | Self::Rules(_) => StatusCode::CONFLICT,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::GameTooLong => StatusCode::TOO_MANY_REQUESTS,
            Self::Damaged => StatusCode::INTERNAL_SERVER_ERROR,
            Self::TooManyGames
            | Self::TooManyWaiting
            | Self::TooManyConnections
            | Self::Storage => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub fn code(self) -> &'static str {
        self.words().0
    }

    /// A code that never changes, and words that may.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NoRoute => ("no_route", "there is no such route"),
            Self::WrongMethod => ("wrong_method", "this route does not take that method"),
            Self::NoGame => ("no_game", "there is no such game"),
            Self::Malformed(words) => ("malformed", words),
            Self::BodyTooLarge => ("body_too_large", "the body is longer than 4096 bytes"),
            Self::BodyTooSlow => ("body_too_slow", "the body did not arrive in time"),
            Self::Rules(refusal) => refusal_words(refusal),
            Self::NotSeated => (
                "not_seated",
                "this needs the token of one of the game's seats",
            ),
            Self::OtherSite => (
                "other_site",
                "another site's page may not change anything here",
            ),
            Self::SeatsTaken => ("seats_taken", "the seats asked for are taken"),
            Self::Stale => ("stale", "the game has moved on since that turn"),
            Self::NoDraws => ("no_draws", "both seats must have declared the feature draw"),
            Self::ClientTooOld => (
                "upgrade",
                "this game needs a newer release: upgrade oraksil",
            ),
            Self::GameTooLong => (
                "game_too_long",
                "this game and its rematches have reached their limit; make a new one",
            ),
            Self::TooManyGames => ("too_many_games", "the server holds as many games as it may"),
            Self::TooManyWaiting => ("too_many_waiting", "too many requests are waiting"),
            Self::TooManyConnections => ("too_many_connections", "too many connections are open"),
            Self::Damaged => (
                "damaged",
                "the game's file is damaged, or from a newer release",
            ),
            Self::Storage => ("storage", "the server cannot store the game"),
        }
    }
}

fn refusal_words(refusal: Refusal) -> (&'static str, &'static str) {
    match refusal {
        Refusal::Illegal(IllegalMove::Finished) => ("finished", "the game is over"),
        Refusal::Illegal(IllegalMove::OffBoard) => ("off_board", "that point is off the board"),
        Refusal::Illegal(IllegalMove::Occupied) => ("occupied", "that point is occupied"),
        Refusal::Illegal(IllegalMove::Forbidden(foul)) => match foul {
            Foul::Overline => ("overline", "forbidden for Black: overline"),
            Foul::DoubleFour => ("double_four", "forbidden for Black: 4-4"),
            Foul::DoubleThree => ("double_three", "forbidden: 3-3"),
        },
        Refusal::NotYourTurn => ("not_your_turn", "the side to move is not yours"),
        Refusal::OutsideBox(_) => ("outside_box", "this stone must be nearer the centre"),
        Refusal::MustChoose => ("must_choose", "the opening is waiting for a choice"),
        Refusal::NoSuchChoice => ("no_such_choice", "that choice is not open now"),
        Refusal::AlreadyOffered => ("already_offered", "that fifth move is on offer already"),
        Refusal::Symmetric => ("symmetric", "that fifth move is symmetric to one on offer"),
        Refusal::NotOffered => ("not_offered", "that is not one of the fifth moves on offer"),
        Refusal::NothingToUndo | Refusal::NoHelp => {
            ("nothing_to_undo", "you have no move to take back")
        }
        Refusal::AlreadyAsked => ("already_asked", "you have already asked on this turn"),
        Refusal::OfferPending => ("offer_pending", "another offer is waiting for an answer"),
        Refusal::NoOffer => ("no_offer", "there is no offer to accept"),
        Refusal::NotOver => ("not_over", "the game is not over"),
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let [code, error] = <[_; 2]>::from(self.words()).map(str::to_owned);
        // What is left of such a body is never read, so no request can follow it.
        let is_last = matches!(self, Self::BodyTooLarge | Self::BodyTooSlow);
        let closing = is_last.then_some([(CONNECTION, "close")]);
        (self.status(), closing, Json(ErrorBody { error, code })).into_response()
    }
}
