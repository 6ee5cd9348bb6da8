//! Two sides guess each other's secret, an inning at a time.

use super::{Code, Mode, OutOfTurn, Score, Skill, Solo, SoloState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    rival: Rival,
    sides: Box<[Solo; 2]>,
}

/// The half of each inning that a side guesses in. The player has the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
}

/// Who has the bottom of the inning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Computer(Skill),
    /// At the same keyboard.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelState {
    Turn(Side),
    Over(DuelResult),
}

/// How a duel or a challenge ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelResult {
    Won,
    Tied,
    Lost,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Top, Self::Bottom];

    pub fn other(self) -> Self {
        match self {
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
        }
    }
}

impl DuelResult {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won => Some(Side::Top),
            Self::Tied => None,
            Self::Lost => Some(Side::Bottom),
        }
    }
}

impl Duel {
    pub fn new(mode: Mode, rival: Rival, players_secret: Code, rivals_secret: Code) -> Self {
        let sides = [rivals_secret, players_secret].map(|secret| Solo::new(mode, secret));
        Self {
            rival,
            sides: sides.into(),
        }
    }

    pub fn rival(&self) -> Rival {
        self.rival
    }

    /// That side's guesses at the other's secret.
    pub fn side(&self, side: Side) -> &Solo {
        &self.sides[side as usize]
    }

    pub(super) fn side_mut(&mut self, side: Side) -> &mut Solo {
        &mut self.sides[side as usize]
    }

    /// The bottom of an inning is always played, so both sides get as many guesses.
    pub fn state(&self) -> DuelState {
        use SoloState::{GivenUp, Guessing, Solved};
        let [top, bottom] = &*self.sides;
        let innings = |side: &Solo| side.clues().list().len();
        match (top.state(), bottom.state()) {
            (GivenUp, _) => DuelState::Over(DuelResult::Lost),
            (_, GivenUp) => DuelState::Over(DuelResult::Won),
            _ if innings(bottom) < innings(top) => DuelState::Turn(Side::Bottom),
            (Solved, Solved) => DuelState::Over(DuelResult::Tied),
            (Solved, Guessing) => DuelState::Over(DuelResult::Won),
            (Guessing, Solved) => DuelState::Over(DuelResult::Lost),
            (Guessing, Guessing) => DuelState::Turn(Side::Top),
        }
    }

    /// A guess by the side whose turn it is.
    pub fn guess(&mut self, guess: Code) -> Result<Score, OutOfTurn> {
        match self.state() {
            DuelState::Turn(side) => self.side_mut(side).guess(guess),
            DuelState::Over(_) => Err(OutOfTurn),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::Contest;

    fn after(rival: Rival, guesses: &str) -> Duel {
        let mut duel = Duel::new(Mode::Classic, rival, Code::of("789"), Code::of("425"));
        for guess in guesses.split_whitespace() {
            duel.guess(Code::of(guess)).unwrap();
        }
        duel
    }

    #[test]
    fn both_sides_get_the_same_number_of_innings() {
        for (guesses, state) in [
            ("", DuelState::Turn(Side::Top)),
            ("123", DuelState::Turn(Side::Bottom)),
            ("789 425", DuelState::Turn(Side::Top)),
            ("123 123 425", DuelState::Turn(Side::Bottom)),
            ("123 123 425 456", DuelState::Over(DuelResult::Won)),
            ("123 123 425 789", DuelState::Over(DuelResult::Tied)),
            ("123 789", DuelState::Over(DuelResult::Lost)),
        ] {
            assert_eq!(after(Rival::Friend, guesses).state(), state, "{guesses}");
        }
    }

    #[test]
    fn whoever_has_the_keyboard_gives_up_and_loses() {
        for (rival, guesses, result) in [
            (Rival::Computer(Skill::Ace), "123", DuelResult::Lost),
            (Rival::Friend, "123", DuelResult::Won),
            (Rival::Friend, "123 456", DuelResult::Lost),
            (Rival::Friend, "425 456", DuelResult::Won),
        ] {
            let mut contest = Contest::Duel(after(rival, guesses));
            contest.give_up();
            assert_eq!(contest.result(), Some(result), "{guesses}");
            assert_eq!(contest.guess(Code::of("789")), Err(OutOfTurn));
        }
    }
}
