//! A game of any variant: what is chosen before it, and how it ends.

use super::{
    Clues, Contest, Duel, DuelResult, DuelState, Mode, Notepad, Reverse, ReverseState, Skill,
    SoloState,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Solo,
    Duel,
    Reverse,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Solo, Self::Duel, Self::Reverse];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub variant: Variant,
    pub mode: Mode,
    pub skill: Skill,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Contest {
        contest: Box<Contest>,
        notes: Notepad,
        assist: bool,
    },
    Reverse(Reverse),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Tied,
    Lost,
    GivenUp,
    /// By the computer, in reverse.
    Found,
}

impl Game {
    /// The player's guesses, or in reverse the computer's.
    pub fn clues(&self) -> &Clues {
        match self {
            Self::Contest { contest, .. } => contest.player().clues(),
            Self::Reverse(game) => game.clues(),
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Contest { contest, .. } => contest.duel(),
            Self::Reverse(_) => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let solo = match self {
            Self::Contest { contest, .. } => contest.player().state(),
            Self::Reverse(game) => {
                return matches!(game.state(), ReverseState::Solved(_)).then_some(Ending::Found);
            }
        };
        match (solo, self.duel().map(Duel::state)) {
            (SoloState::GivenUp, _) => Some(Ending::GivenUp),
            (SoloState::Solved, None) | (_, Some(DuelState::Over(DuelResult::Won))) => {
                Some(Ending::Won)
            }
            (_, Some(DuelState::Over(DuelResult::Tied))) => Some(Ending::Tied),
            (_, Some(DuelState::Over(DuelResult::Lost))) => Some(Ending::Lost),
            _ => None,
        }
    }
}
