//! The games in which a person guesses.

use super::{
    Challenge, Code, Count, Duel, DuelResult, DuelState, Notepad, OutOfTurn, Rival, Score, Side,
    Solo, SoloState,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Solo(Solo),
    Duel(Duel),
    /// A friend's secret, with their count if they have one.
    Challenge(Solo, Option<Count>),
}

impl From<Challenge> for Contest {
    fn from(challenge: Challenge) -> Self {
        Self::Challenge(Solo::new(challenge.mode, challenge.secret), challenge.count)
    }
}

impl Contest {
    /// The player's guesses. Of two friends, the player is the one who opens each inning.
    pub fn player(&self) -> &Solo {
        match self {
            Self::Solo(game) | Self::Challenge(game, _) => game,
            Self::Duel(duel) => duel.side(Side::Top),
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Solo(_) | Self::Challenge(..) => None,
            Self::Duel(duel) => Some(duel),
        }
    }

    /// The duel, if both its sides are people.
    pub fn friends(&self) -> Option<&Duel> {
        self.duel().filter(|duel| duel.rival() == Rival::Friend)
    }

    /// The challenge that this game answers.
    pub fn challenge(&self) -> Option<Challenge> {
        match self {
            Self::Solo(_) | Self::Duel(_) => None,
            Self::Challenge(game, count) => Some(game.as_challenge(*count)),
        }
    }

    /// Whether a person chose the secret, who may have told it or be the player.
    pub fn has_chosen_secret(&self) -> bool {
        self.friends().is_some() || self.challenge().is_some()
    }

    /// The side of the person at the keyboard; once two friends are done, the winner's.
    pub fn at_keyboard(&self) -> Side {
        match self.friends().map(Duel::state) {
            Some(DuelState::Turn(side)) => side,
            Some(DuelState::Over(result)) => result.winner().unwrap_or(Side::Top),
            None => Side::Top,
        }
    }

    /// The guesses of the person at the keyboard.
    pub fn guesser(&self) -> &Solo {
        let side = self.at_keyboard();
        self.duel().map_or(self.player(), |duel| duel.side(side))
    }

    fn side_mut(&mut self, side: Side) -> &mut Solo {
        match self {
            Self::Solo(game) | Self::Challenge(game, _) => game,
            Self::Duel(duel) => duel.side_mut(side),
        }
    }

    pub fn notes_mut(&mut self, side: Side) -> &mut Notepad {
        &mut self.side_mut(side).notes
    }

    /// None until the end. With no one to beat, finding the secret is a win.
    pub fn result(&self) -> Option<DuelResult> {
        match (self, self.player().state()) {
            (Self::Duel(duel), _) => match duel.state() {
                DuelState::Turn(_) => None,
                DuelState::Over(result) => Some(result),
            },
            (_, SoloState::Guessing) => None,
            (_, SoloState::GivenUp) => Some(DuelResult::Lost),
            (Self::Challenge(game, Some(count)), SoloState::Solved) => {
                Some(count.result(game.clues().list().len()))
            }
            (_, SoloState::Solved) => Some(DuelResult::Won),
        }
    }

    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// A guess by the side whose turn it is.
    pub fn guess(&mut self, guess: Code) -> Result<Score, OutOfTurn> {
        match self {
            Self::Solo(game) | Self::Challenge(game, _) => game.guess(guess),
            Self::Duel(duel) => duel.guess(guess),
        }
    }

    /// The person at the keyboard gives up, unless the game is over.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.side_mut(self.at_keyboard()).give_up();
        }
    }
}
