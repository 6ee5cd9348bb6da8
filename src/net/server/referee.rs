//! The referee: a game, its two seats and what one has offered the other.
//!
//! A request is first judged, which gives the journal entry that it amounts to,
//! or none if it has been carried out before. A table is the sum of its entries.

use super::error::ApiError;
use crate::games::omok::{Game, IllegalMove, Point, Size, Stone};
use crate::net::{Act, Proposal, Token};
use crate::store::hosted::Entry;

/// Some two hundred rematches of ordinary length.
const MOST_ENTRIES: u32 = 10_000;

pub type Decision = Result<Option<Entry>, ApiError>;

#[derive(Clone, Debug)]
pub struct Referee {
    pub game: Game,
    pub offer: Option<(Proposal, Stone)>,
    pub round: u32,
    pub turn: u32,
    pub entries: u32,
    /// Black's, then White's.
    seats: [Option<Token>; 2],
    /// The turn on which each stone of `game` was played.
    played_on: Vec<u32>,
    round_began_on: u32,
    /// The turn on which each side last asked to undo. Once a turn is enough.
    asked_on: [Option<u32>; 2],
}

impl Referee {
    pub fn replay(entries: &[Entry]) -> Option<Self> {
        let [Entry::Open { size, rule }, rest @ ..] = entries else {
            return None;
        };
        let mut referee = Self {
            game: Game::new(Size::new(*size)?, *rule),
            offer: None,
            round: 1,
            turn: 0,
            entries: 1,
            seats: [None; 2],
            played_on: Vec::new(),
            round_began_on: 0,
            asked_on: [None; 2],
        };
        let applied = rest.iter().try_for_each(|entry| referee.apply(entry));
        applied.ok().map(|()| referee)
    }

    pub fn holder(&self, stone: Stone) -> Option<Token> {
        self.seats[stone as usize]
    }

    pub fn seat_of(&self, token: Option<Token>) -> Option<Stone> {
        token.and_then(|_| self.first_seat_with(token))
    }

    fn first_seat_with(&self, holder: Option<Token>) -> Option<Stone> {
        Stone::BOTH
            .into_iter()
            .find(|&stone| self.holder(stone) == holder)
    }

    pub fn judge_sitting(&self, token: Token) -> Decision {
        if self.seat_of(Some(token)).is_some() {
            return Ok(None);
        }
        let open = self.first_seat_with(None).ok_or(ApiError::SeatsTaken)?;
        Ok(Some(Entry::Sit(open, token.to_string())))
    }

    pub fn judge_move(&self, token: Option<Token>, point: Point, turn: Option<u32>) -> Decision {
        if let Some(turn) = turn.filter(|&turn| turn != self.turn) {
            let mut played = self.played_on.iter().zip(self.game.moves());
            let is_repeat = played.any(|played| played == (&turn, &point));
            return is_repeat.then_some(None).ok_or(ApiError::Stale);
        }
        if self.game.outcome().is_some() {
            return Err(IllegalMove::Finished.into());
        }
        if self.holder(self.game.to_move()) != token {
            return Err(ApiError::NotYourTurn);
        }
        Ok(Some(Entry::Move(point.row, point.column)))
    }

    pub fn judge_act(&self, token: Option<Token>, act: Act, turn: Option<u32>) -> Decision {
        let stone = self.seat_of(token).ok_or(ApiError::NotSeated)?;
        let turn = turn.unwrap_or(self.turn);
        Ok(match (act, self.offer) {
            (Act::Leave, _) => None,
            // A resignation stands even if the opponent has moved meanwhile.
            (Act::Resign, _) if turn >= self.round_began_on => Some(Entry::Resign(stone)),
            (Act::Resign, _) => return Err(ApiError::Stale),
            _ if turn != self.turn => return Err(ApiError::Stale),
            (Act::Undo, Some((Proposal::Undo, by))) if by == stone => None,
            (Act::Rematch, Some((Proposal::Rematch, by))) if by == stone => None,
            (Act::Decline, None) => None,
            (Act::Rematch, Some((Proposal::Rematch, _))) | (Act::Accept, _) => {
                Some(Entry::Accept(stone))
            }
            (Act::Undo, _) => Some(Entry::Undo(stone)),
            (Act::Rematch, _) => Some(Entry::Rematch(stone)),
            (Act::Decline, Some(_)) => Some(Entry::Decline(stone)),
        })
    }

    /// A refused entry changes nothing.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), ApiError> {
        if self.entries >= MOST_ENTRIES {
            return Err(ApiError::GameTooLong);
        }
        match *entry {
            Entry::Open { .. } => return Err(ApiError::Damaged),
            Entry::Sit(stone, ref token) => {
                let token = Token::read(token).ok_or(ApiError::Damaged)?;
                self.seats[stone as usize] = Some(token);
            }
            Entry::Move(row, column) => {
                self.game.play(Point::new(row, column))?;
                self.played_on.push(self.turn);
                self.next_turn();
            }
            Entry::Resign(stone) => {
                self.game.resign(stone)?;
                self.next_turn();
            }
            Entry::Undo(stone) => self.ask_undo(stone)?,
            Entry::Rematch(_) if self.game.outcome().is_none() => {
                return Err(ApiError::OutOfPlace("the game is not over"));
            }
            Entry::Rematch(stone) => self.offer = Some((Proposal::Rematch, stone)),
            Entry::Accept(stone) => self.accept(stone)?,
            Entry::Decline(_) => self.offer = None,
        }
        self.entries += 1;
        Ok(())
    }

    fn next_turn(&mut self) {
        self.turn += 1;
        self.offer = None;
    }

    fn ask_undo(&mut self, stone: Stone) -> Result<(), ApiError> {
        let asked_on = &mut self.asked_on[stone as usize];
        if self.game.outcome().is_some() {
            Err(IllegalMove::Finished.into())
        } else if self.game.moves().len() <= stone as usize {
            Err(ApiError::OutOfPlace("you have no move to take back"))
        } else if self.offer.is_some() {
            Err(ApiError::OutOfPlace(
                "another offer is waiting for an answer",
            ))
        } else if *asked_on == Some(self.turn) {
            Err(ApiError::OutOfPlace("you have already asked on this turn"))
        } else {
            *asked_on = Some(self.turn);
            self.offer = Some((Proposal::Undo, stone));
            Ok(())
        }
    }

    fn accept(&mut self, stone: Stone) -> Result<(), ApiError> {
        match self.offer.filter(|&(_, by)| by != stone) {
            None => return Err(ApiError::OutOfPlace("there is no offer to accept")),
            Some((Proposal::Undo, asker)) => {
                while self.game.undo().is_some() && self.game.to_move() != asker {}
            }
            Some((Proposal::Rematch, _)) => {
                self.game = Game::new(self.game.size(), self.game.rule());
                self.seats.reverse();
                self.round += 1;
                self.round_began_on = self.turn + 1;
            }
        }
        self.played_on.truncate(self.game.moves().len());
        self.next_turn();
        Ok(())
    }
}
