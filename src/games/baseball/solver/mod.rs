//! The guess that finds the secret soonest on average: from the book, or else searched live.
//!
//! A live search is bounded by work and not by time, so the same clues always get the same
//! answer.

#[cfg(feature = "lab")]
mod author;
mod book;
mod outlook;
mod search;
mod split;
mod symmetry;

use std::sync::atomic::{AtomicBool, Ordering};

use rand::seq::IndexedRandom;

use super::{Clues, Code, Mode};
use crate::games::Dice;
#[cfg(feature = "lab")]
pub use author::write_book;
use outlook::ESTIMATE_UNIT;
use search::{EVERY_GUESS, Halt, NO_CEILING, Search};
pub use split::Split;
use symmetry::{Renaming, Untried};

/// A live search goes through these widths until its work is spent.
const WIDTHS: [usize; 5] = [1, 2, 4, 12, EVERY_GUESS];
/// About a tenth of a second, which leaves a slow or busy machine room to stay under a half.
const LIVE_WORK: usize = 30_000_000;

/// None if stopped, or if no secret fits the clues.
pub fn best_guess(clues: &Clues, stop: &AtomicBool) -> Option<Code> {
    match clues.secrets() {
        [] => None,
        &([secret] | [secret, _]) => Some(secret),
        _ => book::look_up(clues).or_else(|| search_live(clues, stop)),
    }
}

/// One of the first guesses that are as good as the book's.
pub fn any_best_opening(mode: Mode, dice: &mut Dice) -> Option<Code> {
    let best = book::openings(mode).first()?.plan.guess;
    let mut equals = mode.codes().to_vec();
    equals.retain(|&code| Renaming::between(best, code).is_some());
    equals.choose(dice).copied()
}

/// The guesses that the solver needs on average.
pub fn par(mode: Mode) -> f64 {
    let total = book::openings(mode).first().map_or(0, |best| best.total);
    f64::from(total) / mode.codes().len() as f64
}

/// How many more guesses `played` needs than `best` on average, from 0 to 1. None if stopped.
pub fn loss(clues: &Clues, played: Code, best: Code, stop: &AtomicBool) -> Option<f64> {
    let secrets = clues.secrets();
    let totals = match (clues.list(), played == best) {
        (_, true) => return Some(0.0),
        ([], _) => [played, best].map(|guess| book::opening_total(clues.mode(), guess)),
        _ => compare_live(clues, [played, best], stop)?,
    };
    Some(((totals[0] - totals[1]) / secrets.len() as f64).clamp(0.0, 1.0))
}

fn untried(clues: &Clues) -> Untried {
    let guesses = clues.list().iter().map(|clue| clue.guess);
    guesses.fold(Untried::ALL, Untried::after)
}

fn search_live(clues: &Clues, stop: &AtomicBool) -> Option<Code> {
    let (secrets, untried) = (clues.secrets(), untried(clues));
    let mut search = Search::new(clues.mode(), secrets.len(), LIVE_WORK, stop);
    if let Some(choice) = search.obvious(secrets) {
        return Some(choice.guess);
    }
    let ranked = search.rank(secrets, untried, NO_CEILING).ok()?;
    let (mut best, mut ceiling) = (ranked.first()?.0, NO_CEILING);
    for width in WIDTHS {
        search.set_width(width);
        match search.best_of(&ranked, secrets, untried, ceiling) {
            Ok(Some(choice)) => (best, ceiling) = (choice.guess, choice.total),
            Ok(None) => {}
            Err(Halt) => break,
        }
    }
    (!stop.load(Ordering::Relaxed)).then_some(best)
}

/// The totals of two guesses by one yardstick: the widest search that both finish, or else
/// their estimates.
fn compare_live(clues: &Clues, guesses: [Code; 2], stop: &AtomicBool) -> Option<[f64; 2]> {
    let (secrets, untried) = (clues.secrets(), untried(clues));
    let mut search = Search::new(clues.mode(), secrets.len(), LIVE_WORK, stop);
    let estimates = guesses.map(|guess| search.outlook(guess, secrets).estimate);
    let mut totals = estimates.map(|estimate| f64::from(estimate) / f64::from(ESTIMATE_UNIT));
    for width in WIDTHS {
        search.set_width(width);
        match guesses.map(|guess| search.weigh(guess, secrets, untried, NO_CEILING)) {
            [Ok(Some(one)), Ok(Some(other))] => totals = [one.total.into(), other.total.into()],
            _ => break,
        }
    }
    (!stop.load(Ordering::Relaxed)).then_some(totals)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::Clue;

    static RUN_ON: AtomicBool = AtomicBool::new(false);

    /// Plays every secret that fits `clues`: the guesses in all, and the most in one game.
    fn play_all(clues: &Clues) -> (usize, usize) {
        let guess = best_guess(clues, &RUN_ON).unwrap();
        let (mut total, mut most) = (clues.secrets().len(), 1);
        for (score, _) in split::unsolved_groups(clues.mode(), guess, clues.secrets()) {
            let mut next = clues.clone();
            next.push(Clue { guess, score });
            let (group_total, group_most) = play_all(&next);
            total += group_total;
            most = most.max(group_most + 1);
        }
        (total, most)
    }

    #[test]
    fn every_secret_of_every_mode_falls_in_the_documented_total() {
        let played = Mode::ALL.map(|mode| play_all(&Clues::new(mode, [])));
        assert_eq!(played, [(2337, 6), (3151, 6), (23314, 7), (153_238, 8)]);
        for (mode, (total, _)) in Mode::ALL.into_iter().zip(played) {
            assert_eq!(par(mode), total as f64 / mode.codes().len() as f64);
        }
    }

    #[test]
    fn any_opening_is_played_on_from_the_book() {
        for (mode, opening, like) in [
            (Mode::Classic, "974", "123"),
            (Mode::Normal, "580", "102"),
            (Mode::Normal, "586", "123"),
        ] {
            let guess = Code::of(opening);
            let groups = split::unsolved_groups(mode, guess, mode.codes());
            let after = |(score, _)| play_all(&Clues::new(mode, [Clue { guess, score }])).0;
            let total = mode.codes().len() + groups.into_iter().map(after).sum::<usize>();
            assert_eq!(total as f64, book::opening_total(mode, Code::of(like)));
        }
    }

    #[test]
    fn off_the_book_a_guess_that_cannot_hit_is_chosen_when_it_tells_more() {
        let clues = Clues::against(Mode::Classic, "129", "123 124");
        assert_eq!((clues.secrets().len(), book::look_up(&clues)), (5, None));
        assert!(
            !clues
                .secrets()
                .contains(&best_guess(&clues, &RUN_ON).unwrap())
        );
    }

    #[test]
    fn a_stopped_search_has_no_answer() {
        let clues = Clues::against(Mode::VeryHard, "52817", "12345 67890");
        assert_eq!(best_guess(&clues, &AtomicBool::new(true)), None);
    }
}
