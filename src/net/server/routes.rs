//! From HTTP requests to the games, and back.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{self, Bytes};
use axum::extract::{FromRequestParts, Path, Query, Request, State};
use axum::http::HeaderValue;
use axum::http::header::{AUTHORIZATION, USER_AGENT};
use axum::http::request::Parts;
use axum::routing::{get, post};
use axum::{Json, RequestPartsExt, Router, middleware};
use rand::SeedableRng;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time;

use super::describe::describe;
use super::error::ApiError;
use super::room::{Room, Snapshot};
use super::rooms::Rooms;
use super::web;
use crate::games::omok::{Opening, Options, Player, Rule, Size, Stone, TimeControl};
use crate::games::{Dice, Name};
use crate::net::wire::{Act, ActBody, CreateBody, DRAWS, GameBody, MoveBody, SeatBody};
use crate::net::{Code, Token};

const MOST_BODY_BYTES: usize = 4096;
const BODY_TIME: Duration = Duration::from_secs(10);

const BAD_MOVE: ApiError =
    ApiError::Malformed(r#"a move is JSON with whole numbers, such as {"x":9,"y":9}"#);
const BAD_ACT: ApiError = ApiError::Malformed(
    r#"send JSON such as {"action":"resign"}: resign, undo, draw, rematch, accept, decline, leave, or choose with a choice"#,
);
const BAD_SEAT: ApiError = ApiError::Malformed(
    "name takes up to 12 characters, features a list of words, and side black, white or both",
);
const BAD_OPTIONS: ApiError =
    ApiError::Malformed("send a JSON object, in which rule, opening and clock take text");
const BAD_SIZE: ApiError = ApiError::Malformed("size takes 15 or 19");
const BAD_RULE: ApiError = ApiError::Malformed("rule takes renju, standard, freestyle or casual");
const BAD_OPENING: ApiError = ApiError::Malformed(
    "opening takes free, dealt, swap2, taraguchi, soosyrv or an opening's name",
);
const BAD_CLOCK: ApiError = ApiError::Malformed(
    "clock takes none, 1 to 180 minutes with an increment such as 5+3, or 5s to 3600s a move",
);
const BAD_SEEN: ApiError = ApiError::Malformed("seen takes the tag of an earlier answer");
const BAD_TOKEN: ApiError =
    ApiError::Malformed("Authorization takes Bearer and a token of 32 hexadecimal digits");

type Answer = Result<Json<GameBody>, ApiError>;

fn playing() -> Router<Arc<Rooms>> {
    Router::new()
        .route("/api/games/{id}", get(read))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/seats", post(sit))
        .route("/api/games/{id}/actions", post(act))
}

/// An arcade's server has only the games that its host makes.
pub fn hosted() -> Router<Arc<Rooms>> {
    playing().merge(web::hosted())
}

pub fn all() -> Router<Arc<Rooms>> {
    playing()
        .route("/api/games", post(create))
        .merge(web::all())
}

pub fn complete(routes: Router<Arc<Rooms>>, rooms: Arc<Rooms>) -> Router {
    routes
        .fallback(ApiError::NoRoute)
        .method_not_allowed_fallback(ApiError::WrongMethod)
        .layer(middleware::map_request(refuse_other_sites))
        .layer(middleware::map_request(await_body))
        .with_state(rooms)
}

/// Comes before any refusal: an answer that overtakes the body ends the connection
/// unannounced, and the client's next request with it.
async fn await_body(request: Request) -> Result<Request, ApiError> {
    let (parts, body) = request.into_parts();
    let bytes = time::timeout(BODY_TIME, body::to_bytes(body, MOST_BODY_BYTES))
        .await
        .map_err(|_| ApiError::BodyTooSlow)?
        .map_err(|_| ApiError::BodyTooLarge)?;
    Ok(Request::from_parts(parts, bytes.into()))
}

/// A browser says which site's page made a request. Other clients say nothing, and pass.
async fn refuse_other_sites(request: Request) -> Result<Request, ApiError> {
    let header = |name| request.headers().get(name).map(HeaderValue::as_bytes);
    let is_own = match (header("sec-fetch-site"), header("origin")) {
        (Some(site), _) => site == b"same-origin" || site == b"none",
        // Over plain HTTP, browsers send only this.
        (None, Some(origin)) => {
            let site = origin
                .strip_prefix(b"http://")
                .or(origin.strip_prefix(b"https://"));
            site.zip(header("host"))
                .is_some_and(|(site, host)| site.eq_ignore_ascii_case(host))
        }
        (None, None) => true,
    };
    (is_own || request.method().is_safe())
        .then_some(request)
        .ok_or(ApiError::OtherSite)
}

/// The game that a request names, and the token that it shows.
pub struct Caller {
    pub room: Arc<Room>,
    pub token: Option<Token>,
}

impl FromRequestParts<Arc<Rooms>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, rooms: &Arc<Rooms>) -> Result<Self, ApiError> {
        let id = parts.extract::<Path<String>>().await.ok();
        let code = id.and_then(|id| Code::read(&id).ok());
        let room = rooms.room(code.ok_or(ApiError::NoGame)?).await?;
        // The first release's client has no name but its HTTP library's.
        let agent = parts.headers.get(USER_AGENT).map(HeaderValue::as_bytes);
        if agent.is_some_and(|agent| agent.starts_with(b"ureq")) && room.needs_recent_client() {
            return Err(ApiError::ClientTooOld);
        }
        let header = parts.headers.get(AUTHORIZATION);
        let token = header
            .map(|header| header.to_str().ok().and_then(bearer).ok_or(BAD_TOKEN))
            .transpose()?;
        Ok(Self { room, token })
    }
}

/// A request for a game: at once, or with `?seen=TAG` when it has changed.
pub struct Watch {
    pub caller: Caller,
    seen: Option<u64>,
    rooms: Arc<Rooms>,
}

#[derive(Deserialize)]
struct Wait {
    seen: Option<u64>,
}

impl FromRequestParts<Arc<Rooms>> for Watch {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, rooms: &Arc<Rooms>) -> Result<Self, ApiError> {
        let caller = parts.extract_with_state(rooms).await?;
        let Query(Wait { seen }) = Query::try_from_uri(&parts.uri).map_err(|_| BAD_SEEN)?;
        let rooms = Arc::clone(rooms);
        Ok(Self {
            caller,
            seen,
            rooms,
        })
    }
}

impl Watch {
    /// Not part of the extraction: a request kept through the wait would cost its connection
    /// a second read buffer.
    pub async fn snapshot(&self) -> Result<Snapshot, ApiError> {
        let Caller { room, token } = &self.caller;
        let Some(seen) = self.seen else {
            return room.read().await;
        };
        let permit = self.rooms.waiting.try_acquire();
        let _permit = permit.map_err(|_| ApiError::TooManyWaiting)?;
        room.change(*token, seen).await
    }
}

fn bearer(header: &str) -> Option<Token> {
    let (scheme, token) = header.split_once(' ')?;
    Token::read(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

/// Whatever the content type says, since `curl -d` calls everything a form.
fn object<T: DeserializeOwned>(body: &[u8], malformed: ApiError) -> Result<T, ApiError> {
    // Serde alone would also take an array for a struct.
    serde_json::from_slice::<serde_json::Map<_, _>>(body)
        .and_then(T::deserialize)
        .map_err(|_| malformed)
}

/// For a body that is optional: anything that does not begin as a JSON object counts as none.
fn object_or_default<T: DeserializeOwned>(body: &[u8], malformed: ApiError) -> Result<T, ApiError> {
    let json = Some(body.trim_ascii()).filter(|json| json.starts_with(b"{"));
    serde_json::from_slice(json.unwrap_or(b"{}")).map_err(|_| malformed)
}

fn options(body: CreateBody) -> Result<Options, ApiError> {
    let mut options = Options::default();
    if let Some(size) = body.size {
        let lines = size.as_u64().or_else(|| size.as_str()?.trim().parse().ok());
        let mut sizes = Size::PLAYED.into_iter();
        options.size = sizes
            .find(|it| lines == Some(it.get().into()))
            .ok_or(BAD_SIZE)?;
    }
    if let Some(word) = body.rule {
        options.rule = Rule::from_word(&word).ok_or(BAD_RULE)?;
    }
    if let Some(word) = body.opening {
        options.opening = Opening::from_word(&word).ok_or(BAD_OPENING)?;
    }
    if let Some(word) = body.clock {
        options.clock = TimeControl::read(&word).map_err(|_| BAD_CLOCK)?;
    }
    Ok(options)
}

async fn create(State(rooms): State<Arc<Rooms>>, body: Bytes) -> Answer {
    let options = options(object_or_default(&body, BAD_OPTIONS)?)?;
    let mut dice = Dice::seed_from_u64(rand::random());
    let room = rooms
        .create(&options.against(Player::Remote, Stone::Black, &mut dice))
        .await?;
    Ok(Json(describe(&room.read().await?, None)))
}

async fn read(watch: Watch) -> Answer {
    Ok(Json(describe(&watch.snapshot().await?, watch.caller.token)))
}

async fn play(Caller { room, token }: Caller, body: Bytes) -> Answer {
    let MoveBody { x, y, turn } = object(&body, BAD_MOVE)?;
    let played = room.decide(move |referee| referee.play(token, (x, y), turn));
    Ok(Json(describe(&played.await?, token)))
}

/// A client that brings its own token can safely ask again when an answer is lost.
async fn sit(Caller { room, token }: Caller, body: Bytes) -> Answer {
    let SeatBody {
        name,
        features,
        side,
    } = object_or_default(&body, BAD_SEAT)?;
    let name = Name::new(&name).ok_or(BAD_SEAT)?;
    let knows_draws = features.iter().any(|feature| feature == DRAWS);
    let token = token.unwrap_or_else(Token::random);
    let seated = room.decide(move |referee| referee.sit(token, side, &name, knows_draws));
    Ok(Json(GameBody {
        token: Some(token.to_string()),
        ..describe(&seated.await?, Some(token))
    }))
}

async fn act(Caller { room, token }: Caller, body: Bytes) -> Answer {
    let body: ActBody = object(&body, BAD_ACT)?;
    let action = body.action();
    match (body.action, token) {
        (Act::Leave, Some(token)) => room.leave(token),
        (Act::Choose, _) if action.is_none() => return Err(BAD_ACT),
        _ => {}
    }
    let done = room.decide(move |referee| referee.act(token, action, body.turn));
    Ok(Json(describe(&done.await?, token)))
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::pin::Pin;
    use std::task::{Context, Poll};

    use hyper::body::Frame;

    use super::*;

    struct Stalled;

    impl body::HttpBody for Stalled {
        type Data = Bytes;
        type Error = Infallible;

        fn poll_frame(
            self: Pin<&mut Self>,
            _: &mut Context,
        ) -> Poll<Option<Result<Frame<Self::Data>, Infallible>>> {
            Poll::Pending
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_body_that_never_comes_is_timed_out() {
        let request = Request::new(body::Body::new(Stalled));
        let answer = time::timeout(2 * BODY_TIME, await_body(request)).await;
        assert_eq!(answer.unwrap().err(), Some(ApiError::BodyTooSlow));
    }
}
