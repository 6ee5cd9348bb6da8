//! A game of any variant: what is chosen before it, and how it ends.

use super::{
    Challenge, Clues, Contest, Count, Duel, DuelResult, Mode, Reverse, ReverseState, Skill,
    SoloState,
};
use crate::games::Aids;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Solo,
    Duel,
    Reverse,
    /// A duel of two people at one keyboard.
    Friends,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Solo, Self::Duel, Self::Reverse, Self::Friends];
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
        /// Whether the assist is on now.
        assist: bool,
        help: Help,
    },
    Reverse(Reverse),
}

/// The tools that a game has used. The first releases saved only that there was one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hint: bool,
    pub assist: bool,
}

/// For the player, who of two friends is the one that opens each inning.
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

    pub fn contest(&self) -> Option<&Contest> {
        match self {
            Self::Contest { contest, .. } => Some(contest),
            Self::Reverse(_) => None,
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.contest()?.duel()
    }

    pub fn help(&self) -> Help {
        match *self {
            Self::Contest { assist, help, .. } => Help {
                assist: assist || help.assist,
                ..help
            },
            Self::Reverse(_) => Help::default(),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let contest = match self {
            Self::Contest { contest, .. } => contest,
            Self::Reverse(game) => {
                return matches!(game.state(), ReverseState::Solved(_)).then_some(Ending::Found);
            }
        };
        Some(match contest.result()? {
            _ if contest.player().state() == SoloState::GivenUp => Ending::GivenUp,
            DuelResult::Won => Ending::Won,
            DuelResult::Tied => Ending::Tied,
            DuelResult::Lost => Ending::Lost,
        })
    }

    /// Whether the player lost or gave up. Between two friends, neither is the one who loses.
    pub fn is_loss(&self) -> bool {
        let is_lost =
            |it: &Contest| it.friends().is_none() && it.result() == Some(DuelResult::Lost);
        self.contest().is_some_and(is_lost)
    }

    /// The secret of a finished game with one player, and their count if they found it.
    pub fn to_pass_on(&self, aids: Aids) -> Option<Challenge> {
        let contest = self
            .contest()
            .filter(|it| it.is_over() && it.friends().is_none())?;
        let count = Count::new(self.clues().list().len(), aids.hints);
        Some(
            contest
                .player()
                .as_challenge(count.filter(|_| self.clues().solved())),
        )
    }
}
