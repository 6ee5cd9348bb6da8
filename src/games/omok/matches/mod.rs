//! Two players and the games between them: whose turn it is, the clock, undo, resignation,
//! draws and rematch. The play page, plain mode and the server all go through [`Match::act`].

mod offers;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::engine::{Level, Strength};
use super::opening::Choice;
use super::rank::Standing;
use super::{Clock, Game, History, IllegalMove, Outcome, Point, Stone, Turn};
use crate::games::Name;

/// A player's place for the whole match, whichever colour it has in this game.
/// In an arcade, the first seat is the person whose arcade it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// At this keyboard.
    Person,
    Engine(Level),
    /// The computer, at the rank of a person who stands so.
    Ranked(Standing),
    Remote,
}

impl Player {
    /// None unless it is the computer.
    pub const fn strength(self) -> Option<Strength> {
        match self {
            Self::Engine(level) => Some(Strength::Level(level)),
            Self::Ranked(standing) => Some(Strength::Rank(standing.rank)),
            Self::Person | Self::Remote => None,
        }
    }
}

/// What an arcade needs in order to take its seat at a server again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub invitation: String,
    pub token: String,
    /// Whether this arcade runs the server.
    pub is_host: bool,
}

/// A remote opponent must agree to each of these, and any other only to a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To go back to before the last turn of the seat that asks.
    Undo,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Take(Turn),
    Resign,
    Offer(Offer),
    Accept,
    /// Turns the other's offer down, or withdraws one's own.
    Decline,
}

impl Action {
    pub const fn place(point: Point) -> Self {
        Self::Take(Turn::Point(point))
    }

    pub const fn choose(choice: Choice) -> Self {
        Self::Take(Turn::Choice(choice))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Taken(Turn),
    Finished(Outcome),
    Offered(Offer),
    Declined(Offer),
    /// The turns from this one on were taken back.
    Undone(Turn),
    RematchBegun,
    /// The server gave this seat the other colour, or another start.
    Reseated,
}

/// Why an action was not taken. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    NotYourTurn,
    /// The stone must be within this many lines of the centre.
    OutsideBox(u8),
    MustChoose,
    NoSuchChoice,
    AlreadyOffered,
    /// To a fifth move that is already on offer.
    Symmetric,
    NotOffered,
    NothingToUndo,
    NoHelp,
    AlreadyAsked,
    OfferPending,
    NoOffer,
    NotOver,
}

impl From<IllegalMove> for Refusal {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal(why)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    history: History,
    /// By seat, as are the names and the clock.
    players: [Player; 2],
    names: [Name; 2],
    clock: Option<Clock>,
    /// The seat that began this game with Black.
    starter: Seat,
    round: u32,
    offer: Option<(Offer, Seat)>,
    /// The offers made in this position. Once is enough.
    asked: Vec<(Offer, Seat)>,
}

impl Match {
    /// A person, who now has `side`, against `opponent`.
    pub fn against(opponent: Player, side: Stone, history: impl Into<History>) -> Self {
        let history = history.into();
        Self {
            starter: [Seat::First, Seat::Second][history.first_colour(side) as usize],
            history,
            players: [Player::Person, opponent],
            names: Default::default(),
            clock: None,
            round: 1,
            offer: None,
            asked: Vec::new(),
        }
    }

    /// A server's match, in which the first seat starts with Black.
    pub fn served(history: impl Into<History>) -> Self {
        Self {
            players: [Player::Remote; 2],
            ..Self::against(Player::Remote, Stone::Black, history)
        }
    }

    /// The same match in a later game of its series, with an offer by that colour standing.
    pub fn in_round(self, round: u32, offer: Option<(Offer, Stone)>) -> Self {
        let offer = offer.map(|(offer, by)| (offer, self.seat(by)));
        Self {
            round,
            offer,
            ..self
        }
    }

    /// `clock` has Black's time first.
    pub fn timed(mut self, clock: Option<Clock>) -> Self {
        self.clock = clock.map(|it| it.reversed_if(self.seat(Stone::Black) == Seat::Second));
        self
    }

    /// With Black's time first.
    pub fn clock(&self) -> Option<Clock> {
        Some(
            self.clock?
                .reversed_if(self.seat(Stone::Black) == Seat::Second),
        )
    }

    /// As it would read once `time` had passed, without that ending the game.
    pub fn clock_after(&self, time: Duration) -> Option<Clock> {
        let mut clock = self.clock()?;
        if let Some(left) = self.time_left() {
            clock.left[self.history.to_act() as usize] = left.saturating_sub(time);
        }
        Some(clock)
    }

    pub const fn name(&self, seat: Seat) -> &Name {
        &self.names[seat as usize]
    }

    pub fn set_name(&mut self, seat: Seat, name: Name) {
        self.names[seat as usize] = name;
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    pub const fn game(&self) -> &Game {
        self.history.game()
    }

    pub const fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    /// Which game of the series this is, from 1.
    pub const fn round(&self) -> u32 {
        self.round
    }

    pub const fn offer(&self) -> Option<(Offer, Seat)> {
        self.offer
    }

    pub const fn player(&self, seat: Seat) -> Player {
        self.players[seat as usize]
    }

    pub const fn opponent(&self) -> Player {
        self.player(Seat::Second)
    }

    /// In a ranked game, where the person stood before it and, once it is over, after it.
    pub fn standings(&self) -> Option<(Standing, Option<Standing>)> {
        let Player::Ranked(before) = self.opponent() else {
            return None;
        };
        Some((
            before,
            self.game().outcome().map(|it| before.after(it.winner())),
        ))
    }

    pub fn colour(&self, seat: Seat) -> Stone {
        if seat == self.seat(Stone::Black) {
            Stone::Black
        } else {
            Stone::White
        }
    }

    pub const fn seat(&self, colour: Stone) -> Seat {
        match self.history.first_colour(colour) {
            Stone::Black => self.starter,
            Stone::White => self.starter.other(),
        }
    }

    /// The colour of the person at this keyboard, unless there are two.
    pub fn side(&self) -> Option<Stone> {
        (self.opponent() != Player::Person).then(|| self.colour(Seat::First))
    }

    /// None once the game is over.
    pub fn to_act(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seat(self.history.to_act()))
    }

    /// Whom a key speaks for. Of two people it is the one to act, or for an undo or an answer the other.
    pub fn seat_at_keyboard(&self, action: Action) -> Seat {
        let to_act = self.seat(self.history.to_act());
        match (self.opponent(), action) {
            (Player::Person, Action::Offer(Offer::Undo) | Action::Accept) => to_act.other(),
            (Player::Person, _) => to_act,
            _ => Seat::First,
        }
    }

    /// Whether the person at the keyboard may do this now.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.clone()
            .act(self.seat_at_keyboard(action), action)
            .map(drop)
    }

    /// Repeating an offer, or declining when there is none, brings no event.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::Take(turn) => self.take(seat, turn),
            Action::Resign => {
                let winner = self.colour(seat.other());
                Ok(vec![self.declare(Outcome::Resignation { winner })?])
            }
            Action::Offer(offer) => self.make_offer(offer, seat).map(Vec::from_iter),
            Action::Accept => self.accept(seat).map(|event| vec![event]),
            Action::Decline => Ok(Vec::from_iter(
                self.offer.take().map(|(offer, _)| Event::Declined(offer)),
            )),
        }
    }

    fn take(&mut self, seat: Seat, turn: Turn) -> Result<Vec<Event>, Refusal> {
        if self.to_act() == Some(seat.other()) {
            return Err(Refusal::NotYourTurn);
        }
        let was_running = self.time_left().is_some();
        self.history.take(turn)?;
        if let Some(Clock { control, left }) = self.clock.as_mut().filter(|_| was_running) {
            left[seat as usize] = control.after_move(left[seat as usize]);
        }
        self.forget_offers();
        let ending = self.game().outcome().map(Event::Finished);
        Ok([Event::Taken(turn)].into_iter().chain(ending).collect())
    }

    fn declare(&mut self, outcome: Outcome) -> Result<Event, IllegalMove> {
        self.history.declare(outcome)?;
        self.forget_offers();
        Ok(Event::Finished(outcome))
    }

    /// On the clock that is running. None runs before the first turn, or after the last.
    pub fn time_left(&self) -> Option<Duration> {
        let seat = self.to_act().filter(|_| self.history.turns().len() > 0)?;
        Some(self.clock?.left[seat as usize])
    }

    /// Takes `time` off the clock that is running, which may end the game.
    pub fn spend(&mut self, time: Duration) -> Option<Event> {
        let (left, seat) = (self.time_left()?.saturating_sub(time), self.to_act()?);
        self.clock.as_mut()?.left[seat as usize] = left;
        let winner = self.colour(seat.other());
        left.is_zero()
            .then(|| self.declare(Outcome::Time { winner }).ok())?
    }

    /// Takes a server's word for how the match stands, and says what that changed.
    pub fn follow(&mut self, served: Self) -> Vec<Event> {
        let (before, after) = (&self.history, &served.history);
        let shared = before
            .turns()
            .zip(after.turns())
            .take_while(|(a, b)| a == b)
            .count();
        let mut events = Vec::from_iter(after.turns().skip(shared).map(Event::Taken));
        let is_rematch = served.round > self.round;
        if is_rematch || after != before {
            events.extend(served.game().outcome().map(Event::Finished));
        }
        let is_reseated =
            served.starter != self.starter || after.given_stones() != before.given_stones();
        events.extend(match before.turns().nth(shared) {
            _ if is_rematch => Some(Event::RematchBegun),
            Some(first_undone) => Some(Event::Undone(first_undone)),
            None => is_reseated.then_some(Event::Reseated),
        });
        if !events.is_empty() {
            self.forget_offers();
        }
        match (self.offer, served.offer) {
            (Some((offer, _)), None) => events.push(Event::Declined(offer)),
            (former, Some((offer, by))) if former != served.offer => {
                self.note_asked(offer, by);
                events.push(Event::Offered(offer));
            }
            _ => {}
        }
        // An older server knows no names.
        let [own, _] = std::mem::take(&mut self.names);
        let [_, theirs] = served.names;
        *self = Self {
            round: served.round.max(self.round),
            asked: std::mem::take(&mut self.asked),
            names: [own, theirs],
            ..served
        };
        events
    }
}
