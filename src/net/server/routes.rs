//! From HTTP requests to the hall, and back.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{self, Body};
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::routing::{get, post};
use axum::{Json, RequestPartsExt, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time;

use super::denial::Denial;
use super::hall::Hall;
use super::room::Room;
use crate::games::omok::Point;
use crate::net::wire::{ActBody, GameBody, MoveBody};
use crate::net::{Act, Code, Token};

const MOST_BODY_BYTES: usize = 4096;
const BODY_TIME: Duration = Duration::from_secs(10);

const BAD_MOVE: Denial =
    Denial::Malformed(r#"a move is JSON with whole numbers, such as {"x":9,"y":9}"#);
const BAD_ACT: Denial = Denial::Malformed(
    r#"send JSON such as {"action":"resign"}: resign, undo, rematch, accept, decline or leave"#,
);
const BAD_SEEN: Denial = Denial::Malformed("seen takes the tag of an earlier answer");
const BAD_TOKEN: Denial =
    Denial::Malformed("Authorization takes Bearer and a token of 32 hexadecimal digits");

type Answer = Result<Json<GameBody>, Denial>;

/// The routes of games that exist.
pub fn playing() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/games/{id}", get(read))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/seats", post(sit))
        .route("/api/games/{id}/actions", post(act))
}

/// Those, and the one that makes games.
pub fn all() -> Router<Arc<Hall>> {
    playing().route("/api/games", post(create))
}

pub fn complete(routes: Router<Arc<Hall>>, hall: Arc<Hall>) -> Router {
    routes
        .fallback(Denial::NoRoute)
        .method_not_allowed_fallback(Denial::WrongMethod)
        .with_state(hall)
}

/// The game that a request names, and the token that it shows.
struct Caller {
    room: Arc<Room>,
    token: Option<Token>,
}

impl FromRequestParts<Arc<Hall>> for Caller {
    type Rejection = Denial;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Denial> {
        let id = parts.extract::<Path<String>>().await.ok();
        let code = id.and_then(|id| Code::read(&id).ok());
        let room = hall.room(code.ok_or(Denial::NoGame)?).await?;
        let header = parts.headers.get(AUTHORIZATION);
        let token = header
            .map(|header| header.to_str().ok().and_then(bearer).ok_or(BAD_TOKEN))
            .transpose()?;
        Ok(Self { room, token })
    }
}

fn bearer(header: &str) -> Option<Token> {
    let (scheme, token) = header.split_once(' ')?;
    Token::read(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

async fn bytes(body: Body) -> Result<body::Bytes, Denial> {
    time::timeout(BODY_TIME, body::to_bytes(body, MOST_BODY_BYTES))
        .await
        .map_err(|_| Denial::BodyTooSlow)?
        .map_err(|_| Denial::BodyTooLarge)
}

/// Whatever the content type says, since `curl -d` calls everything a form.
async fn object<T: DeserializeOwned>(body: Body, malformed: Denial) -> Result<T, Denial> {
    // Serde alone would also take an array for a struct.
    serde_json::from_slice::<serde_json::Map<_, _>>(&bytes(body).await?)
        .and_then(T::deserialize)
        .map_err(|_| malformed)
}

async fn create(State(hall): State<Arc<Hall>>, body: Body) -> Answer {
    bytes(body).await?;
    let room = hall.create().await?;
    room.read(None).await.map(Json)
}

#[derive(Deserialize)]
struct Wait {
    seen: Option<u64>,
}

async fn read(
    State(hall): State<Arc<Hall>>,
    Caller { room, token }: Caller,
    wait: Result<Query<Wait>, QueryRejection>,
) -> Answer {
    let Some(seen) = wait.map_err(|_| BAD_SEEN)?.seen else {
        return room.read(token).await.map(Json);
    };
    let permit = hall.waiting.try_acquire();
    let _permit = permit.map_err(|_| Denial::TooManyWaiting)?;
    room.change(token, seen).await.map(Json)
}

async fn play(Caller { room, token }: Caller, body: Body) -> Answer {
    let MoveBody { x, y, turn } = object(body, BAD_MOVE).await?;
    let line = |number| u8::try_from(number).unwrap_or(u8::MAX);
    let point = Point::new(line(x), line(y));
    room.decide(token, move |table| table.judge_move(token, point, turn))
        .await
        .map(Json)
}

/// A client that brings its own token can safely ask again when an answer is lost.
async fn sit(Caller { room, token }: Caller) -> Answer {
    let token = token.unwrap_or_else(Token::random);
    let game = room
        .decide(Some(token), move |table| table.judge_sitting(token))
        .await?;
    let token = Some(token.to_string());
    Ok(Json(GameBody { token, ..game }))
}

async fn act(Caller { room, token }: Caller, body: Body) -> Answer {
    let ActBody { action, turn } = object(body, BAD_ACT).await?;
    if let (Act::Leave, Some(token)) = (action, token) {
        room.leave(token);
    }
    room.decide(token, move |table| table.judge_act(token, action, turn))
        .await
        .map(Json)
}
