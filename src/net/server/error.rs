//! Every refusal, with its status and its words. Programs read these, so they are in English alone.

use std::io::{self, ErrorKind};

use axum::Json;
use axum::http::StatusCode;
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
            Self::Malformed(_) | Self::Rules(Refusal::Illegal(_)) => StatusCode::BAD_REQUEST,
            Self::Rules(Refusal::NotYourTurn) | Self::NotSeated | Self::OtherSite => {
                StatusCode::FORBIDDEN
            }
            Self::NoRoute | Self::NoGame => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::BodyTooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::SeatsTaken | Self::Stale | Self::Rules(_) => StatusCode::CONFLICT,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::GameTooLong => StatusCode::TOO_MANY_REQUESTS,
            Self::Damaged => StatusCode::INTERNAL_SERVER_ERROR,
            Self::TooManyGames
            | Self::TooManyWaiting
            | Self::TooManyConnections
            | Self::Storage => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::NoRoute => "there is no such route",
            Self::WrongMethod => "this route does not take that method",
            Self::NoGame => "there is no such game",
            Self::Malformed(words) => words,
            Self::BodyTooLarge => "the body is longer than 4096 bytes",
            Self::BodyTooSlow => "the body did not arrive in time",
            Self::Rules(refusal) => refusal_words(refusal),
            Self::NotSeated => "this needs the token of one of the game's seats",
            Self::OtherSite => "another site's page may not change anything here",
            Self::SeatsTaken => "both seats are taken",
            Self::Stale => "the game has moved on since that turn",
            Self::GameTooLong => {
                "this game and its rematches have reached their limit; make a new one"
            }
            Self::TooManyGames => "the server holds as many games as it may",
            Self::TooManyWaiting => "too many requests are waiting",
            Self::TooManyConnections => "too many connections are open",
            Self::Damaged => "the game's file is damaged, or from a newer release",
            Self::Storage => "the server cannot store the game",
        }
    }
}

fn refusal_words(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Illegal(IllegalMove::Finished) => "the game is over",
        Refusal::Illegal(IllegalMove::OffBoard) => "that point is off the board",
        Refusal::Illegal(IllegalMove::Occupied) => "that point is occupied",
        Refusal::Illegal(IllegalMove::Forbidden(foul)) => match foul {
            Foul::Overline => "forbidden for Black: overline",
            Foul::DoubleFour => "forbidden for Black: 4-4",
            Foul::DoubleThree => "forbidden for Black: 3-3",
        },
        Refusal::NotYourTurn => "the side to move is not yours",
        Refusal::NothingToUndo => "you have no move to take back",
        Refusal::AlreadyAsked => "you have already asked on this turn",
        Refusal::OfferPending => "another offer is waiting for an answer",
        Refusal::NoOffer => "there is no offer to accept",
        Refusal::NotOver => "the game is not over",
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let error = self.words().to_owned();
        (self.status(), Json(ErrorBody { error })).into_response()
    }
}
