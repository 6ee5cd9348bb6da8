//! Two players and the games between them: whose turn it is, undo, resignation and
//! rematch. The play page, plain mode and the server all go through [`Match::act`].

#[cfg(test)]
mod tests;

use super::engine::Level;
use super::{Game, IllegalMove, Outcome, Point, Stone};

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
    Remote,
}

/// What an arcade needs in order to take its seat at a server again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub invitation: String,
    pub token: String,
    /// Whether this arcade runs the server.
    pub is_host: bool,
}

/// What a remote opponent must agree to. Any other opponent agrees at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To go back to before the last stone of the seat that asks.
    Undo,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    Resign,
    Offer(Offer),
    Accept,
    /// Turns the other's offer down, or withdraws one's own.
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Point),
    Finished(Outcome),
    Offered(Offer),
    Declined(Offer),
    /// The stones from this one on were taken back.
    Undone(Point),
    RematchBegun,
    /// The server gave this seat the other colour.
    ColoursSwapped,
}

/// Why an action was not taken. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    NotYourTurn,
    NothingToUndo,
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
    game: Game,
    /// By seat.
    players: [Player; 2],
    black: Seat,
    round: u32,
    offer: Option<(Offer, Seat)>,
    /// Whether each seat has asked to undo in this position. Once is enough.
    has_asked: [bool; 2],
}

impl Match {
    /// A person, who has `side` in `game`, against `opponent`.
    pub fn against(opponent: Player, side: Stone, game: Game) -> Self {
        let black = if side == Stone::Black {
            Seat::First
        } else {
            Seat::Second
        };
        Self {
            game,
            players: [Player::Person, opponent],
            black,
            round: 1,
            offer: None,
            has_asked: [false; 2],
        }
    }

    /// A server's match, in which the first seat starts with Black.
    pub fn served(game: Game) -> Self {
        Self {
            players: [Player::Remote; 2],
            ..Self::against(Player::Remote, Stone::Black, game)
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

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn is_over(&self) -> bool {
        self.game.outcome().is_some()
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

    pub fn colour(&self, seat: Seat) -> Stone {
        if seat == self.black {
            Stone::Black
        } else {
            Stone::White
        }
    }

    pub const fn seat(&self, colour: Stone) -> Seat {
        match colour {
            Stone::Black => self.black,
            Stone::White => self.black.other(),
        }
    }

    /// The colour of the person at this keyboard, unless there are two.
    pub fn side(&self) -> Option<Stone> {
        (self.opponent() != Player::Person).then(|| self.colour(Seat::First))
    }

    /// None once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seat(self.game.to_move()))
    }

    /// Whom a key speaks for. Of two people it is the one to move, or for an undo the other.
    pub fn seat_at_keyboard(&self, action: Action) -> Seat {
        let to_move = self.seat(self.game.to_move());
        match (self.opponent(), action) {
            (Player::Person, Action::Offer(Offer::Undo)) => to_move.other(),
            (Player::Person, _) => to_move,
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
        let mut events = Vec::new();
        match action {
            Action::Place(point) => {
                if self.to_move() == Some(seat.other()) {
                    return Err(Refusal::NotYourTurn);
                }
                self.game.play(point)?;
                events.push(Event::Placed(point));
            }
            Action::Resign => self.game.resign(self.colour(seat))?,
            Action::Offer(offer) => return self.make_offer(offer, seat).map(Vec::from_iter),
            Action::Accept => {
                let theirs = self.offer.filter(|&(_, by)| by != seat);
                let (offer, by) = theirs.ok_or(Refusal::NoOffer)?;
                return self.agree(offer, by).map(|event| vec![event]);
            }
            Action::Decline => {
                let declined = self.offer.take().map(|(offer, _)| Event::Declined(offer));
                return Ok(Vec::from_iter(declined));
            }
        }
        self.forget_offers();
        events.extend(self.game.outcome().map(Event::Finished));
        Ok(events)
    }

    /// Takes a server's word for how the match stands, and says what that changed.
    pub fn follow(&mut self, served: Self) -> Vec<Event> {
        let (before, after) = (self.game.moves(), served.game.moves());
        let shared = before.iter().zip(after).take_while(|(a, b)| a == b).count();
        let mut events = Vec::from_iter(after[shared..].iter().map(|&point| Event::Placed(point)));
        let is_rematch = served.round > self.round;
        if is_rematch || served.game != self.game {
            events.extend(served.game.outcome().map(Event::Finished));
        }
        events.extend(match before.get(shared) {
            _ if is_rematch => Some(Event::RematchBegun),
            Some(&first_lifted) => Some(Event::Undone(first_lifted)),
            None => (served.black != self.black).then_some(Event::ColoursSwapped),
        });
        if !events.is_empty() {
            self.forget_offers();
        }
        match (self.offer, served.offer) {
            (Some((offer, _)), None) => events.push(Event::Declined(offer)),
            (former, Some((offer, by))) if former != served.offer => {
                self.has_asked[by as usize] |= offer == Offer::Undo;
                events.push(Event::Offered(offer));
            }
            _ => {}
        }
        *self = Self {
            round: served.round.max(self.round),
            has_asked: self.has_asked,
            ..served
        };
        events
    }

    fn needs_consent(&self) -> bool {
        self.opponent() == Player::Remote
    }

    fn forget_offers(&mut self) {
        (self.offer, self.has_asked) = (None, [false; 2]);
    }

    fn make_offer(&mut self, offer: Offer, seat: Seat) -> Result<Option<Event>, Refusal> {
        match (offer, self.offer) {
            (_, Some(standing)) if standing == (offer, seat) => return Ok(None),
            (Offer::Rematch, _) if !self.is_over() => return Err(Refusal::NotOver),
            (Offer::Rematch, Some(_)) => return self.agree(offer, seat).map(Some),
            (Offer::Rematch, None) => {}
            (Offer::Undo, _) => self.may_undo(seat)?,
        }
        if !self.needs_consent() {
            return self.agree(offer, seat).map(Some);
        }
        self.has_asked[seat as usize] |= offer == Offer::Undo;
        self.offer = Some((offer, seat));
        Ok(Some(Event::Offered(offer)))
    }

    /// A resignation is final. So is any result that a remote player has in their records.
    fn may_undo(&self, seat: Seat) -> Result<(), Refusal> {
        let has_resigned = matches!(self.game.outcome(), Some(Outcome::Resignation { .. }));
        if has_resigned || self.is_over() && self.needs_consent() {
            return Err(IllegalMove::Finished.into());
        }
        self.last_move_of(seat)?;
        if self.offer.is_some() {
            Err(Refusal::OfferPending)
        } else if self.has_asked[seat as usize] {
            Err(Refusal::AlreadyAsked)
        } else {
            Ok(())
        }
    }

    /// As an index into the moves.
    fn last_move_of(&self, seat: Seat) -> Result<usize, Refusal> {
        (0..self.game.moves().len())
            .rfind(|&index| Stone::after(index) == self.colour(seat))
            .ok_or(Refusal::NothingToUndo)
    }

    fn agree(&mut self, offer: Offer, by: Seat) -> Result<Event, Refusal> {
        let event = match offer {
            Offer::Undo => {
                let index = self.last_move_of(by)?;
                let first_lifted = self.game.moves()[index];
                self.game = self.game.rewound(index);
                Event::Undone(first_lifted)
            }
            Offer::Rematch => {
                self.game = Game::new(self.game.size(), self.game.rule());
                self.round += 1;
                // At one keyboard the colours are the player's own choice, and stay.
                if self.needs_consent() {
                    self.black = self.black.other();
                }
                Event::RematchBegun
            }
        };
        self.forget_offers();
        Ok(event)
    }
}
