//! The games in which the player guesses.

use super::{Code, Duel, DuelState, OutOfTurn, Score, Solo, SoloState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Solo(Solo),
    Duel(Duel),
}

impl Contest {
    /// The player's guesses at the computer's secret.
    pub fn player(&self) -> &Solo {
        match self {
            Self::Solo(game) => game,
            Self::Duel(duel) => duel.player(),
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Solo(_) => None,
            Self::Duel(duel) => Some(duel),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Solo(game) => game.state() != SoloState::Guessing,
            Self::Duel(duel) => matches!(duel.state(), DuelState::Over(_)),
        }
    }

    /// A guess by the side whose turn it is.
    pub fn guess(&mut self, guess: Code) -> Result<Score, OutOfTurn> {
        match self {
            Self::Solo(game) => game.guess(guess),
            Self::Duel(duel) => duel.guess(guess),
        }
    }

    pub fn give_up(&mut self) {
        match self {
            Self::Solo(game) => game.give_up(),
            Self::Duel(duel) => duel.give_up(),
        }
    }
}
