//! Every refusal, with its status and its words. Programs read these, so they are in English alone.

use std::io::{self, ErrorKind};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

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
    Rules(IllegalMove),
    NotYourTurn,
    NotSeated,
    SeatsTaken,
    Stale,
    OutOfPlace(&'static str),
    GameTooLong,
    TooManyGames,
    TooManyWaiting,
    TooManyConnections,
    Damaged,
    Storage,
}

impl From<IllegalMove> for ApiError {
    fn from(refusal: IllegalMove) -> Self {
        Self::Rules(refusal)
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
            Self::Malformed(_) | Self::Rules(_) => StatusCode::BAD_REQUEST,
            Self::NotYourTurn | Self::NotSeated => StatusCode::FORBIDDEN,
            Self::NoRoute | Self::NoGame => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::BodyTooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::SeatsTaken | Self::Stale | Self::OutOfPlace(_) => StatusCode::CONFLICT,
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
            Self::Malformed(words) | Self::OutOfPlace(words) => words,
            Self::BodyTooLarge => "the body is longer than 4096 bytes",
            Self::BodyTooSlow => "the body did not arrive in time",
            Self::Rules(IllegalMove::Finished) => "the game is over",
            Self::Rules(IllegalMove::OffBoard) => "that point is off the board",
            Self::Rules(IllegalMove::Occupied) => "that point is occupied",
            Self::Rules(IllegalMove::Forbidden(Foul::Overline)) => "forbidden for Black: overline",
            Self::Rules(IllegalMove::Forbidden(Foul::DoubleFour)) => "forbidden for Black: 4-4",
            Self::Rules(IllegalMove::Forbidden(Foul::DoubleThree)) => "forbidden for Black: 3-3",
            Self::NotYourTurn => "the side to move is not yours",
            Self::NotSeated => "this needs the token of one of the game's seats",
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

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let error = self.words().to_owned();
        (self.status(), Json(ErrorBody { error })).into_response()
    }
}
