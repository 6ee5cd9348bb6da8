//! How the computer guesses in a duel.

use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Clues, Code, solver};
use crate::games::Dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    /// Forgets older clues.
    Rookie,
    /// Guesses any secret that fits every clue.
    #[default]
    Regular,
    /// Plays as the solver does.
    Ace,
}

/// How often a rookie recalls a clue other than the last.
const ROOKIE_RECALL: f64 = 0.5;

impl Skill {
    pub const ALL: [Self; 3] = [Self::Rookie, Self::Regular, Self::Ace];

    /// None if stopped, or if no secret fits the clues.
    pub fn guess(self, clues: &Clues, dice: &mut Dice, stop: &AtomicBool) -> Option<Code> {
        match self {
            Self::Rookie => forgetful_guess(clues, dice),
            Self::Regular => clues.secrets().choose(dice).copied(),
            // A fixed opening would let the player pick a secret that it is slow to find.
            Self::Ace if clues.list().is_empty() => solver::any_best_opening(clues.mode(), dice),
            Self::Ace => solver::best_guess(clues, stop),
        }
    }
}

fn forgetful_guess(clues: &Clues, dice: &mut Dice) -> Option<Code> {
    let recalled = (clues.list().iter().rev().enumerate())
        .filter(|&(age, _)| age == 0 || dice.random_bool(ROOKIE_RECALL))
        .map(|(_, &clue)| clue);
    let mut options = Clues::new(clues.mode(), recalled).secrets().to_vec();
    options.retain(|&code| clues.list().iter().all(|clue| clue.guess != code));
    options.choose(dice).copied()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::games::baseball::{Mode, Solo};

    fn mean_guesses(skill: Skill) -> f64 {
        let (mut dice, stop) = (Dice::seed_from_u64(5), AtomicBool::new(false));
        let mut total = 0;
        for &secret in Mode::Classic.codes() {
            let mut game = Solo::new(Mode::Classic, secret);
            while !game.clues().solved() {
                let guess = skill.guess(game.clues(), &mut dice, &stop).unwrap();
                assert!(game.clues().list().iter().all(|clue| clue.guess != guess));
                game.guess(guess).unwrap();
                total += 1;
            }
        }
        f64::from(total) / 504.0
    }

    #[test]
    fn each_skill_needs_fewer_guesses_than_the_one_below() {
        let [rookie, regular, ace] = Skill::ALL.map(mean_guesses);
        assert!(rookie > regular + 1.0, "{rookie} {regular}");
        assert!(regular > ace + 0.15, "{regular} {ace}");
    }
}
