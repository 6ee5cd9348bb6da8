//! One game in memory: its referee, who is there, and those waiting for a change.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use tokio::{task, time};

use super::error::ApiError;
use super::referee::{Decision, Referee};
use crate::games::omok::{Outcome, Point, Stone};
use crate::net::wire::{Colour, GameBody, LONGEST_WAIT, OfferBody};
use crate::net::{Code, Presence, Token};
use crate::store::hosted::Journal;

/// A player is still here for this long between one wait and the next.
const GRACE: Duration = Duration::from_secs(2);

pub struct Room {
    code: Code,
    /// Requests queue here, so that a game takes at most one thread from the others.
    journal: Arc<Mutex<Journal>>,
    state: watch::Sender<State>,
}

struct State {
    referee: Referee,
    /// Who is here, each with the number of their latest visit.
    present: HashMap<Token, u64>,
    visits: u64,
}

impl Room {
    pub async fn load(code: Code, mut journal: Journal) -> Result<Self, ApiError> {
        off_thread(move || {
            let referee = journal.lock()?.news(Referee::replay)?;
            let state = watch::Sender::new(State {
                referee: referee.ok_or(ApiError::Damaged)?,
                present: HashMap::new(),
                visits: 0,
            });
            let journal = Arc::new(Mutex::new(journal));
            Ok(Self {
                code,
                journal,
                state,
            })
        })
        .await
    }

    /// Lets `judge` change a copy of the referee, and describes the result to `viewer`.
    /// Nobody sees a change before it is in the journal, and once begun it is
    /// finished even if the client hangs up.
    pub async fn decide(
        self: &Arc<Self>,
        viewer: Option<Token>,
        judge: impl FnOnce(&mut Referee) -> Decision + Send + 'static,
    ) -> Result<GameBody, ApiError> {
        let mut journal = Arc::clone(&self.journal).lock_owned().await;
        let room = Arc::clone(self);
        off_thread(move || {
            let mut journal = journal.lock()?;
            if let Some(referee) = journal.news(Referee::replay)? {
                room.state.send_modify(|state| state.referee = referee);
            }
            let mut referee = room.state.borrow().referee.clone();
            if let Some(entry) = judge(&mut referee)? {
                journal.append(&entry)?;
                room.state.send_modify(|state| state.referee = referee);
            }
            Ok(room.describe(viewer))
        })
        .await
    }

    /// The game as its journal has it, which another server may have added to.
    pub async fn read(self: &Arc<Self>, viewer: Option<Token>) -> Result<GameBody, ApiError> {
        self.decide(viewer, |_| Ok(None)).await
    }

    /// The game once its tag is no longer `seen`, or when the wait is up.
    pub async fn change(
        self: &Arc<Self>,
        viewer: Option<Token>,
        seen: u64,
    ) -> Result<GameBody, ApiError> {
        // The usual wait starts from this room's last answer, and needs no look at the disk.
        if self.state.borrow().tag() != seen {
            self.read(viewer).await?;
        }
        let _visit = viewer.and_then(|token| Visit::begin(self, token));
        let mut state = self.state.subscribe();
        let changed = state.wait_for(|state| state.tag() != seen);
        if time::timeout(LONGEST_WAIT, changed).await.is_ok() {
            Ok(self.describe(viewer))
        } else {
            self.read(viewer).await
        }
    }

    pub fn leave(&self, token: Token) {
        self.state
            .send_if_modified(|state| state.present.remove(&token).is_some());
    }

    fn describe(&self, viewer: Option<Token>) -> GameBody {
        let state = self.state.borrow();
        let (referee, game) = (&state.referee, state.referee.state.game());
        let lines = 0..game.size().get();
        let stone_at = |row, column| Colour(game.board().stone(Point::new(row, column)));
        let row = |row| lines.clone().map(|column| stone_at(row, column)).collect();
        GameBody {
            game_id: self.code.to_string(),
            current_player: Colour(Some(game.to_move())),
            finished: game.outcome().is_some(),
            winner: Colour(game.outcome().and_then(Outcome::winner)),
            move_count: game.moves().len(),
            board: lines.clone().map(row).collect(),
            rule: game.rule(),
            moves: game.moves().iter().map(|at| (at.row, at.column)).collect(),
            round: referee.state.round(),
            turn: referee.turn,
            tag: state.tag(),
            seats: state.seats(),
            you: Colour(referee.colour_of(viewer)),
            offer: referee.state.offer().map(|(kind, by)| OfferBody {
                kind,
                by: Colour(Some(referee.state.colour(by))),
            }),
            token: None,
        }
    }
}

impl State {
    fn seats(&self) -> [Presence; 2] {
        Stone::BOTH.map(|stone| match self.referee.holder(stone) {
            None => Presence::Open,
            Some(token) if self.present.contains_key(&token) => Presence::Here,
            Some(_) => Presence::Away,
        })
    }

    /// Made from the state and not counted, so it means the same after a restart.
    fn tag(&self) -> u64 {
        let [black, white] = self.seats().map(|seat| u64::from(seat == Presence::Here));
        u64::from(self.referee.entries) << 2 | black << 1 | white
    }
}

/// A seated player's wait. A connection that drops ends it too.
struct Visit {
    room: Arc<Room>,
    token: Token,
    number: u64,
}

impl Visit {
    fn begin(room: &Arc<Room>, token: Token) -> Option<Self> {
        room.state.borrow().referee.colour_of(Some(token))?;
        let mut number = 0;
        room.state.send_if_modified(|state| {
            state.visits += 1;
            number = state.visits;
            state.present.insert(token, number).is_none()
        });
        let room = Arc::clone(room);
        Some(Self {
            room,
            token,
            number,
        })
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let (room, token, number) = (Arc::clone(&self.room), self.token, self.number);
        task::spawn(async move {
            time::sleep(GRACE).await;
            if room.state.borrow().present.get(&token) == Some(&number) {
                room.leave(token);
            }
        });
    }
}

/// Runs file work where a slow disk stops no other request.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    let done = task::spawn_blocking(work).await;
    done.unwrap_or(Err(ApiError::Storage))
}
