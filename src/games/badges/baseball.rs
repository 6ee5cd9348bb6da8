//! What a finished game of baseball shows.

use std::ops::RangeBounds;
use std::sync::atomic::AtomicBool;

use crate::games::baseball::review::Review;
use crate::games::baseball::{Clues, Duel, Ending, Game, Rival, Side, Skill};

pub struct Played<'a> {
    pub game: &'a Game,
    /// Ends a review early.
    pub stop: &'a AtomicBool,
}

impl Played<'_> {
    /// The player's guesses, if they found the secret.
    fn solution(&self) -> Option<&Clues> {
        let is_players = self.game.ending() != Some(Ending::Found);
        Some(self.game.clues()).filter(|clues| is_players && clues.solved())
    }

    fn duel_won(&self) -> Option<&Duel> {
        let is_won = self.game.ending() == Some(Ending::Won);
        self.game.duel().filter(|_| is_won)
    }

    pub fn places(&self) -> usize {
        self.game.clues().mode().places()
    }

    pub fn is_solved_in(&self, guesses: impl RangeBounds<usize>) -> bool {
        self.solution()
            .is_some_and(|clues| guesses.contains(&clues.list().len()))
    }

    pub fn wastes_no_guess(&self) -> bool {
        let clues = self.game.clues();
        // A guess that ruled nothing out settles it without the search that a review takes.
        let mut before_the_last = clues.left_after_each().array_windows().rev().skip(1);
        before_the_last.all(|[before, after]| after < before)
            && Review::of(clues, self.stop)
                .is_some_and(|review| review.turns.iter().all(|turn| turn.skill >= 0.75))
    }

    /// Whether each guess could have been the secret when it was made.
    pub fn heeds_every_clue(&self) -> bool {
        let clues = self.game.clues().list();
        (0..clues.len()).all(|turn| could_be_secret(self.game.clues(), turn))
    }

    /// Whether the last guess but one could not be the secret, and left one of three or more.
    pub fn ends_with_a_probe(&self) -> bool {
        self.solution().is_some_and(|clues| {
            matches!(clues.left_after_each(), &[.., before, 1, _] if before >= 3)
                && !could_be_secret(clues, clues.list().len() - 2)
        })
    }

    pub fn walks(&self) -> bool {
        self.solution()
            .is_some_and(|clues| clues.list().iter().any(|clue| clue.score.balls() >= 4))
    }

    pub fn beats(&self, skill: Skill) -> bool {
        self.duel_won()
            .is_some_and(|duel| duel.rival() == Rival::Computer(skill))
    }

    pub fn wins_by_an_inning(&self) -> bool {
        self.duel_won()
            .is_some_and(|duel| duel.side(Side::Bottom).clues().secrets().len() == 1)
    }

    pub fn stumps_the_computer(&self) -> bool {
        self.game.ending() == Some(Ending::Found) && self.game.clues().list().len() >= 6
    }
}

fn could_be_secret(clues: &Clues, turn: usize) -> bool {
    let (earlier, guess) = (&clues.list()[..turn], clues.list()[turn].guess);
    earlier.iter().all(|clue| clue.allows(guess))
}
