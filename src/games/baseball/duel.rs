//! The player and the computer guess each other's secret, an inning at a time.

use super::{Code, Mode, OutOfTurn, Score, Skill, Solo, SoloState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    skill: Skill,
    player: Solo,
    computer: Solo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelState {
    PlayerGuesses,
    ComputerGuesses,
    Over(DuelResult),
}

/// How a duel ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelResult {
    Won,
    Tied,
    Lost,
}

impl Duel {
    pub fn new(mode: Mode, skill: Skill, players_secret: Code, computers_secret: Code) -> Self {
        Self {
            skill,
            player: Solo::new(mode, computers_secret),
            computer: Solo::new(mode, players_secret),
        }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// The player's guesses at the computer's secret.
    pub fn player(&self) -> &Solo {
        &self.player
    }

    /// The computer's guesses at the player's secret.
    pub fn computer(&self) -> &Solo {
        &self.computer
    }

    /// The player opens each inning, and the computer always gets to answer.
    pub fn state(&self) -> DuelState {
        let innings = |side: &Solo| side.clues().list().len();
        match (self.player.state(), self.computer.clues().solved()) {
            (SoloState::GivenUp, _) => DuelState::Over(DuelResult::Lost),
            _ if innings(&self.computer) < innings(&self.player) => DuelState::ComputerGuesses,
            (SoloState::Solved, true) => DuelState::Over(DuelResult::Tied),
            (SoloState::Solved, false) => DuelState::Over(DuelResult::Won),
            (SoloState::Guessing, true) => DuelState::Over(DuelResult::Lost),
            (SoloState::Guessing, false) => DuelState::PlayerGuesses,
        }
    }

    /// A guess by the side whose turn it is.
    pub fn guess(&mut self, guess: Code) -> Result<Score, OutOfTurn> {
        match self.state() {
            DuelState::PlayerGuesses => self.player.guess(guess),
            DuelState::ComputerGuesses => self.computer.guess(guess),
            DuelState::Over(_) => Err(OutOfTurn),
        }
    }

    pub fn give_up(&mut self) {
        self.player.give_up();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(guesses: &str) -> Duel {
        let (players, computers) = (Code::of("789"), Code::of("425"));
        let mut duel = Duel::new(Mode::Classic, Skill::Rookie, players, computers);
        for guess in guesses.split_whitespace() {
            duel.guess(Code::of(guess)).unwrap();
        }
        duel
    }

    #[test]
    fn both_sides_get_the_same_number_of_innings() {
        for (guesses, state) in [
            ("", DuelState::PlayerGuesses),
            ("123", DuelState::ComputerGuesses),
            ("789 425", DuelState::PlayerGuesses),
            ("123 123 425", DuelState::ComputerGuesses),
            ("123 123 425 456", DuelState::Over(DuelResult::Won)),
            ("123 123 425 789", DuelState::Over(DuelResult::Tied)),
            ("123 789", DuelState::Over(DuelResult::Lost)),
        ] {
            assert_eq!(after(guesses).state(), state, "{guesses}");
        }
    }

    #[test]
    fn giving_up_loses_and_ends_the_duel() {
        let mut duel = after("123");
        duel.give_up();
        assert_eq!(duel.state(), DuelState::Over(DuelResult::Lost));
        assert_eq!(duel.guess(Code::of("789")), Err(OutOfTurn));
    }
}
