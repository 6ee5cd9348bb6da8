//! The referee: a match, the tokens of its seats, and the turns that requests name.
//!
//! Each request that changes the match gives one journal entry, and one that has
//! been carried out before gives none. A referee is the sum of its entries.

use super::error::ApiError;
use crate::games::omok::matches::{Action, Event, Offer, Refusal};
use crate::games::omok::{Game, IllegalMove, Match, Point, Size, Stone};
use crate::net::Token;
use crate::store::hosted::Entry;

/// Some two hundred rematches of ordinary length.
const MOST_ENTRIES: u32 = 10_000;

/// What to add to the journal.
pub type Decision = Result<Option<Entry>, ApiError>;

#[derive(Clone, Debug)]
pub struct Referee {
    pub state: Match,
    pub turn: u32,
    pub entries: u32,
    /// By seat.
    tokens: [Option<Token>; 2],
    /// The turn on which each stone of the game was played.
    played_on: Vec<u32>,
    round_began_on: u32,
}

impl Referee {
    pub fn replay(entries: &[Entry]) -> Option<Self> {
        let [Entry::Open { size, rule }, rest @ ..] = entries else {
            return None;
        };
        let mut referee = Self {
            state: Match::served(Game::new(Size::new(*size)?, *rule)),
            turn: 0,
            entries: 1,
            tokens: [None; 2],
            played_on: Vec::new(),
            round_began_on: 0,
        };
        for entry in rest {
            let to_move = referee.state.game().to_move();
            let (stone, action) = match *entry {
                Entry::Open { .. } => return None,
                Entry::Sit(stone, ref token) => {
                    referee.seat(stone, Token::read(token)?).ok()?;
                    continue;
                }
                Entry::Move(row, column) => (to_move, Action::Place(Point::new(row, column))),
                Entry::Resign(stone) => (stone, Action::Resign),
                Entry::Undo(stone) => (stone, Action::Offer(Offer::Undo)),
                Entry::Rematch(stone) => (stone, Action::Offer(Offer::Rematch)),
                Entry::Accept(stone) => (stone, Action::Accept),
                Entry::Decline(stone) => (stone, Action::Decline),
            };
            referee.carry_out(stone, action).ok()?;
        }
        Some(referee)
    }

    pub fn holder(&self, stone: Stone) -> Option<Token> {
        self.tokens[self.state.seat(stone) as usize]
    }

    pub fn colour_of(&self, token: Option<Token>) -> Option<Stone> {
        token.and_then(|_| self.first_colour_with(token))
    }

    fn first_colour_with(&self, holder: Option<Token>) -> Option<Stone> {
        Stone::BOTH
            .into_iter()
            .find(|&stone| self.holder(stone) == holder)
    }

    pub fn sit(&mut self, token: Token) -> Decision {
        if self.colour_of(Some(token)).is_some() {
            return Ok(None);
        }
        let free = self.first_colour_with(None).ok_or(ApiError::SeatsTaken)?;
        self.seat(free, token)
    }

    /// A seat that nobody has taken is played by whoever shows no token.
    pub fn play(
        &mut self,
        token: Option<Token>,
        (x, y): (i64, i64),
        turn: Option<u32>,
    ) -> Decision {
        let game = self.state.game();
        let point = Point::on(game.size(), x, y).map_err(|_| IllegalMove::OffBoard);
        if let Some(turn) = turn.filter(|&turn| turn != self.turn) {
            let mut played = self.played_on.iter().zip(game.moves());
            let is_repeat = played.any(|(&on, &at)| (on, Ok(at)) == (turn, point));
            return is_repeat.then_some(None).ok_or(ApiError::Stale);
        }
        if self.state.is_over() {
            return Err(IllegalMove::Finished.into());
        }
        let is_to_move = self.holder(game.to_move()) == token;
        let stone = is_to_move.then(|| game.to_move());
        self.carry_out(stone.ok_or(Refusal::NotYourTurn)?, Action::Place(point?))
    }

    /// Without an action, it only checks that the token holds a seat.
    pub fn act(
        &mut self,
        token: Option<Token>,
        action: Option<Action>,
        turn: Option<u32>,
    ) -> Decision {
        let stone = self.colour_of(token).ok_or(ApiError::NotSeated)?;
        let Some(action) = action else {
            return Ok(None);
        };
        let is_stale = |turn| match action {
            // A resignation stands even if the opponent has moved meanwhile.
            Action::Resign => turn < self.round_began_on,
            _ => turn != self.turn,
        };
        if turn.is_some_and(is_stale) {
            return Err(ApiError::Stale);
        }
        self.carry_out(stone, action)
    }

    fn seat(&mut self, stone: Stone, token: Token) -> Decision {
        self.tokens[self.state.seat(stone) as usize] = Some(token);
        self.count(Entry::Sit(stone, token.to_string()))
    }

    fn carry_out(&mut self, stone: Stone, action: Action) -> Decision {
        let events = self.state.act(self.state.seat(stone), action)?;
        let entry = match events.first() {
            None => return Ok(None),
            Some(Event::Offered(Offer::Undo)) => return self.count(Entry::Undo(stone)),
            Some(Event::Offered(Offer::Rematch)) => return self.count(Entry::Rematch(stone)),
            Some(Event::Declined(_)) => return self.count(Entry::Decline(stone)),
            Some(Event::Placed(point)) => Entry::Move(point.row, point.column),
            Some(Event::Finished(_)) => Entry::Resign(stone),
            Some(Event::Undone(_) | Event::ColoursSwapped) => Entry::Accept(stone),
            Some(Event::RematchBegun) => {
                self.round_began_on = self.turn + 1;
                Entry::Accept(stone)
            }
        };
        let stones = self.state.game().moves().len();
        self.played_on.resize(stones, self.turn);
        self.turn += 1;
        self.count(entry)
    }

    fn count(&mut self, entry: Entry) -> Decision {
        if self.entries >= MOST_ENTRIES {
            return Err(ApiError::GameTooLong);
        }
        self.entries += 1;
        Ok(Some(entry))
    }
}
