//! A game's guesses, judged on what the guesser knew at the time.

use std::sync::atomic::AtomicBool;

use super::solver::{self, Split};
use super::{Clue, Clues, Code, Score};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub turns: Vec<Turn>,
    /// The guesses that best play needs on average.
    pub par: f64,
    pub solved: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub clue: Clue,
    /// The secrets left before and after.
    pub before: usize,
    pub after: usize,
    /// What each score would have left.
    pub split: Split,
    /// The guess played, if none was better.
    pub best: Code,
    /// 1 less the guesses that this choice loses on average: 1 is the best, 0 a wasted turn.
    pub skill: f64,
    /// The share of secrets that would have left more, with ties as half: 0.5 is even.
    pub luck: f64,
}

impl Review {
    /// None if stopped, or if the clues contradict each other.
    pub fn of(game: &Clues, stop: &AtomicBool) -> Option<Self> {
        let mut known = Clues::new(game.mode(), []);
        let mut turns = Vec::new();
        for &clue in game.list() {
            turns.push(Turn::judge(&known, clue, stop)?);
            known.push(clue);
        }
        let par = solver::par(game.mode());
        Some(Self {
            turns,
            par,
            solved: game.solved(),
        })
    }

    pub fn skill(&self) -> f64 {
        1.0 - self.lost_to_choices() / self.turns.len().max(1) as f64
    }

    /// From 0 to 1 like a turn's. A solved game goes by the guesses that luck saved, of which
    /// two fill the scale; any other by its turns.
    pub fn luck(&self) -> f64 {
        let count = self.turns.len() as f64;
        if self.solved {
            (0.5 + (self.par + self.lost_to_choices() - count) / 4.0).clamp(0.0, 1.0)
        } else {
            self.turns.iter().map(|turn| turn.luck).sum::<f64>() / count.max(1.0)
        }
    }

    /// The guesses that weaker choices cost, on average.
    pub fn lost_to_choices(&self) -> f64 {
        self.turns.iter().map(|turn| 1.0 - turn.skill).sum()
    }
}

impl Turn {
    fn judge(known: &Clues, clue: Clue, stop: &AtomicBool) -> Option<Self> {
        let best = solver::best_guess(known, stop)?;
        let loss = solver::loss(known, clue.guess, best, stop)?;
        let split = Split::new(clue.guess, known.secrets());
        Some(Self {
            clue,
            before: known.secrets().len(),
            after: split.size(clue.score),
            best: if loss > 0.0 { best } else { clue.guess },
            skill: 1.0 - loss,
            luck: luck(known, &split, clue),
            split,
        })
    }
}

fn luck(known: &Clues, split: &Split, clue: Clue) -> f64 {
    let mode = known.mode();
    let left = |score: Score| {
        if score.wins(mode) {
            0
        } else {
            split.size(score)
        }
    };
    let halves = split.groups(mode).map(|(score, size)| {
        let outcome = left(score).cmp(&left(clue.score));
        size * (usize::from(outcome.is_gt()) + usize::from(outcome.is_ge()))
    });
    halves.sum::<usize>() as f64 / (2 * known.secrets().len()) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::Mode;

    fn review(secret: &str, guesses: &str) -> Review {
        let clues = Clues::against(Mode::Classic, secret, guesses);
        Review::of(&clues, &AtomicBool::new(false)).unwrap()
    }

    #[test]
    fn a_first_guess_that_hits_is_all_luck() {
        let review = review("425", "425");
        let turn = &review.turns[0];
        assert_eq!((turn.before, turn.after, turn.skill), (504, 1, 1.0));
        assert!(turn.luck > 0.99);
        assert_eq!((review.skill(), review.luck()), (1.0, 1.0));
        assert_eq!(
            (review.par, review.lost_to_choices()),
            (2337.0 / 504.0, 0.0)
        );
    }

    #[test]
    fn a_guess_that_tells_nothing_has_no_skill_and_even_luck() {
        let turn = review("425", "789 987").turns.remove(1);
        assert_eq!((turn.before, turn.after), (120, 120));
        assert_eq!((turn.skill, turn.luck), (0.0, 0.5));
        assert_ne!(turn.best, turn.clue.guess);
    }

    #[test]
    fn with_two_secrets_left_a_hit_and_a_miss_differ_only_in_luck() {
        let hit = review("231", "123 231").turns.remove(1);
        let miss = review("312", "123 231").turns.remove(1);
        assert_eq!((hit.skill, hit.luck), (1.0, 0.75));
        assert_eq!((miss.skill, miss.luck), (1.0, 0.25));
        assert_eq!(review("312", "123 234").turns[1].skill, 0.5);
    }

    #[test]
    fn skill_and_the_best_guess_do_not_depend_on_the_secret() {
        let [one, other] = ["425", "167"].map(|secret| review(secret, "123 124").turns.remove(1));
        assert_ne!(one.clue.score, other.clue.score);
        assert!(one.skill < 1.0);
        assert_eq!((one.best, one.skill), (other.best, other.skill));
    }
}
