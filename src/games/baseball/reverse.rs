//! The computer guesses a secret that the player keeps in their head.

use super::{Clue, Clues, Code, Mode, OutOfTurn, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reverse {
    clues: Clues,
    state: ReverseState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReverseState {
    /// The computer owes a guess.
    Thinking,
    /// The player owes this guess its score.
    Asking(Code),
    /// The clues at these indices cannot all be true, and no fewer show it.
    Conflict(Vec<usize>),
    Solved(Code),
}

impl Reverse {
    pub fn new(mode: Mode) -> Self {
        Self {
            clues: Clues::new(mode, []),
            state: ReverseState::Thinking,
        }
    }

    /// A game in which these scores have been given. Nothing counts after all strikes.
    pub fn with_clues(mode: Mode, list: &[Clue]) -> Self {
        let end = list.iter().position(|clue| clue.score.wins(mode));
        let counted = end.map_or(list.len(), |index| index + 1);
        let clues = Clues::new(mode, list.iter().copied().take(counted));
        let state = match *clues.secrets() {
            [] => ReverseState::Conflict(clues.conflict()),
            [secret] if clues.solved() => ReverseState::Solved(secret),
            _ => ReverseState::Thinking,
        };
        Self { clues, state }
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn state(&self) -> &ReverseState {
        &self.state
    }

    pub fn ask(&mut self, guess: Code) -> Result<(), OutOfTurn> {
        if self.state != ReverseState::Thinking {
            return Err(OutOfTurn);
        }
        self.state = ReverseState::Asking(guess);
        Ok(())
    }

    pub fn answer(&mut self, score: Score) -> Result<(), OutOfTurn> {
        let ReverseState::Asking(guess) = self.state else {
            return Err(OutOfTurn);
        };
        let list = [self.clues.list(), &[Clue { guess, score }]].concat();
        *self = Self::with_clues(self.clues.mode(), &list);
        Ok(())
    }

    /// Changes one score. The later ones stand, since they are still true of the secret.
    pub fn correct(&mut self, index: usize, score: Score) -> Result<(), OutOfTurn> {
        let mut list = self.clues.list().to_vec();
        match (list.get_mut(index), &self.state) {
            (None, _) | (_, ReverseState::Solved(_)) => return Err(OutOfTurn),
            (Some(clue), _) => clue.score = score,
        }
        *self = Self::with_clues(self.clues.mode(), &list);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(text: &str) -> Score {
        Score::from_notation(Mode::Classic, text).unwrap()
    }

    fn after(turns: &[(&str, &str)]) -> Reverse {
        let mut game = Reverse::new(Mode::Classic);
        for (guess, answer) in turns {
            game.ask(Code::of(guess)).unwrap();
            game.answer(score(answer)).unwrap();
        }
        game
    }

    #[test]
    fn a_conflict_names_only_the_scores_in_it_and_a_correction_ends_it() {
        let mut game = after(&[("123", "0B0S"), ("456", "1B0S"), ("127", "2B0S")]);
        assert_eq!(*game.state(), ReverseState::Conflict(vec![0, 2]));
        assert_eq!(game.ask(Code::of("789")), Err(OutOfTurn));
        assert_eq!(game.correct(3, score("1B0S")), Err(OutOfTurn));
        game.correct(0, score("1B0S")).unwrap();
        assert_eq!(*game.state(), ReverseState::Thinking);
        assert_eq!(game.clues().list().len(), 3);
    }

    #[test]
    fn all_strikes_ends_the_game_only_if_the_other_scores_agree() {
        let mut game = after(&[("123", "0B0S"), ("145", "0B3S")]);
        assert_eq!(*game.state(), ReverseState::Conflict(vec![0, 1]));
        game.correct(0, score("0B1S")).unwrap();
        assert_eq!(*game.state(), ReverseState::Solved(Code::of("145")));
        assert_eq!(game.correct(0, score("0B0S")), Err(OutOfTurn));
    }

    #[test]
    fn a_score_corrected_to_all_strikes_ends_the_game_there() {
        let mut game = after(&[("123", "3B0S"), ("456", "1B0S")]);
        game.correct(0, score("0B3S")).unwrap();
        assert_eq!(*game.state(), ReverseState::Solved(Code::of("123")));
        assert_eq!(game.clues().list().len(), 1);
    }
}
