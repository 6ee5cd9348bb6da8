//! A game's guesses, judged on what the guesser knew at the time.

use std::sync::atomic::AtomicBool;

use super::solver::{self, Split};
use super::{Clue, Clues, Code, Score};

/// So many secrets can be taken in at a glance.
const FEW: usize = 10;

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
    /// Those secrets, where they are few.
    pub few_before: Option<Vec<Code>>,
    pub few_after: Option<Vec<Code>>,
    /// The first clue that had ruled the guess out, with its index.
    pub contradicts: Option<(usize, Clue)>,
    /// What each score would have left.
    pub split: Split,
    /// The guess played, if none was better.
    pub best: Code,
    /// 1 less the guesses that this choice loses on average: 1 is the best, 0 a wasted turn.
    pub skill: f64,
    /// The share of secrets that would have left more, with ties as half: 0.5 is even.
    pub luck: f64,
    pub fortune: Fortune,
}

/// What a score did for the guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    /// No other score was possible.
    Certain,
    Hit,
    /// It left a single secret.
    Pinned,
    Kind,
    Ordinary,
    /// Another score, short of a hit, would have left fewer.
    Unkind,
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
        let (luck, secrets) = (luck(known, &split, clue), known.secrets());
        let after = secrets
            .iter()
            .copied()
            .filter(|&secret| clue.allows(secret));
        Some(Self {
            clue,
            few_before: (secrets.len() <= FEW).then(|| secrets.to_vec()),
            few_after: (split.size(clue.score) <= FEW).then(|| after.collect()),
            contradicts: known.ruling_out(clue.guess),
            before: known.secrets().len(),
            after: split.size(clue.score),
            best: if loss > 0.0 { best } else { clue.guess },
            skill: 1.0 - loss,
            luck,
            fortune: fortune(known, &split, clue.score, luck),
            split,
        })
    }
}

fn fortune(known: &Clues, split: &Split, score: Score, luck: f64) -> Fortune {
    let (mode, left) = (known.mode(), split.size(score));
    let is_kinder = |(other, size): (Score, usize)| !other.wins(mode) && size < left;
    match luck {
        _ if left == known.secrets().len() => Fortune::Certain,
        _ if score.wins(mode) => Fortune::Hit,
        _ if left == 1 => Fortune::Pinned,
        0.6.. => Fortune::Kind,
        ..0.4 if split.groups(mode).any(is_kinder) => Fortune::Unkind,
        _ => Fortune::Ordinary,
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
    fn a_score_that_pins_the_answer_down_is_not_unkind_and_a_contradiction_is_named() {
        let clues = Clues::against(Mode::Hard, "8650", "1234 5678 5690 5607 5796 8650");
        let turns = Review::of(&clues, &AtomicBool::new(false)).unwrap().turns;
        use Fortune::*;
        let fortunes = Vec::from_iter(turns.iter().map(|turn| turn.fortune));
        assert_eq!(fortunes, [Kind, Ordinary, Kind, Unkind, Pinned, Certain]);
        assert_eq!(turns[3].contradicts, Some((1, clues.list()[1])));
        assert_eq!(turns[5].contradicts, None);
        assert_eq!(turns[4].few_after, Some(vec![Code::of("8650")]));
        assert_eq!(
            (
                &turns[2].few_before,
                turns[3].few_before.as_ref().map(Vec::len)
            ),
            (&None, Some(8))
        );
    }

    #[test]
    fn the_only_score_short_of_a_hit_is_not_unkind() {
        let turn = review("129", "123 124 125 126 127").turns.remove(4);
        assert_eq!((turn.before, turn.after), (3, 2));
        assert!(turn.luck < 0.4);
        assert_eq!(turn.fortune, Fortune::Ordinary);
    }

    #[test]
    fn skill_and_the_best_guess_do_not_depend_on_the_secret() {
        let [one, other] = ["425", "167"].map(|secret| review(secret, "123 124").turns.remove(1));
        assert_ne!(one.clue.score, other.clue.score);
        assert!(one.skill < 1.0);
        assert_eq!((one.best, one.skill), (other.best, other.skill));
    }
}
