//! One secret, and the guesses at it.

use super::{Challenge, Clue, Clues, Code, Count, Mode, Notepad, OutOfTurn, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    secret: Code,
    clues: Clues,
    given_up: bool,
    pub notes: Notepad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoloState {
    Guessing,
    Solved,
    GivenUp,
}

impl Solo {
    pub fn new(mode: Mode, secret: Code) -> Self {
        Self {
            secret,
            clues: Clues::new(mode, []),
            given_up: false,
            notes: Notepad::default(),
        }
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub(super) fn as_challenge(&self, count: Option<Count>) -> Challenge {
        Challenge {
            mode: self.clues.mode(),
            secret: self.secret,
            count,
        }
    }

    pub fn state(&self) -> SoloState {
        if self.clues.solved() {
            SoloState::Solved
        } else if self.given_up {
            SoloState::GivenUp
        } else {
            SoloState::Guessing
        }
    }

    pub fn guess(&mut self, guess: Code) -> Result<Score, OutOfTurn> {
        if self.state() != SoloState::Guessing {
            return Err(OutOfTurn);
        }
        let score = guess.score(self.secret);
        self.clues.push(Clue { guess, score });
        Ok(score)
    }

    /// Does nothing to a game that is solved.
    pub fn give_up(&mut self) {
        self.given_up = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_ends_on_all_strikes_or_on_giving_up() {
        let mut game = Solo::new(Mode::Classic, Code::of("425"));
        game.guess(Code::of("452")).unwrap();
        assert_eq!(game.state(), SoloState::Guessing);

        let mut abandoned = game.clone();
        abandoned.give_up();
        assert_eq!(abandoned.state(), SoloState::GivenUp);
        assert_eq!(abandoned.guess(Code::of("425")), Err(OutOfTurn));

        game.guess(Code::of("425")).unwrap();
        game.give_up();
        assert_eq!(game.state(), SoloState::Solved);
        assert_eq!(game.guess(Code::of("123")), Err(OutOfTurn));
        assert_eq!(game.clues().list().len(), 2);
    }
}
