//! Branch and bound over guesses, for the lowest total.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::outlook::{Outlook, Outlooks};
use super::split::unsolved_groups;
use super::symmetry::{Untried, distinct_guesses};
use crate::games::baseball::{Code, Mode};

/// A width that leaves out no guess, which makes the search exact.
pub const EVERY_GUESS: usize = usize::MAX;
pub const NO_CEILING: u32 = u32::MAX / 2;
/// Work is counted in pairs of codes scored. Weighing a guess costs about this many more.
const WORK_PER_GUESS: usize = 24;
/// Among more secrets than this, guesses with equal estimates are nearly always mirror images.
const MIRROR_SIZE: usize = 40;

/// Ties are many, and are not weighed against a choice whose games are all this short.
const SHORT_ENOUGH: u32 = 3;

/// The search was stopped, or its work is spent.
#[derive(Debug)]
pub struct Halt;

#[derive(Clone, Copy)]
pub struct Choice {
    pub guess: Code,
    pub total: u32,
    /// The guesses in the longest game, which settles ties.
    longest: u32,
}

#[derive(Clone, Copy)]
enum Known {
    Best(Choice),
    AtLeast(u32),
}

pub struct Search<'a> {
    mode: Mode,
    outlooks: Outlooks,
    /// How many of the most promising guesses are tried in each position.
    width: usize,
    work_done: usize,
    work_limit: usize,
    stop: &'a AtomicBool,
    known: HashMap<Vec<Code>, Known>,
}

impl<'a> Search<'a> {
    /// For positions of up to `largest` secrets.
    pub fn new(mode: Mode, largest: usize, work_limit: usize, stop: &'a AtomicBool) -> Self {
        Self {
            mode,
            outlooks: Outlooks::new(mode, largest),
            width: 1,
            work_done: 0,
            work_limit,
            stop,
            known: HashMap::new(),
        }
    }

    pub fn set_width(&mut self, width: usize) {
        self.width = width;
        self.known.clear();
    }

    pub fn outlook(&self, guess: Code, secrets: &[Code]) -> Outlook {
        self.outlooks.of_guess(guess, secrets)
    }

    /// The best guess, if its total is below `ceiling`.
    pub fn best(
        &mut self,
        secrets: &[Code],
        untried: Untried,
        ceiling: u32,
    ) -> Result<Option<Choice>, Halt> {
        let best = match self.known.get(secrets) {
            Some(&Known::Best(choice)) => Some(choice),
            Some(&Known::AtLeast(floor)) if floor >= ceiling => None,
            _ => match self.obvious(secrets) {
                Some(choice) => Some(choice),
                None => self.explore(secrets, untried, ceiling)?,
            },
        };
        Ok(best.filter(|choice| choice.total < ceiling))
    }

    /// A secret that tells the others apart, but for one pair at most. Nothing beats it, since
    /// a guess that cannot hit needs two turns for every secret.
    pub fn obvious(&self, secrets: &[Code]) -> Option<Choice> {
        let two_each = 2 * secrets.len() as u32;
        if self.outlooks.floor(secrets.len()) > two_each {
            return None;
        }
        let floors = secrets.iter().map(|&g| (g, self.outlook(g, secrets).floor));
        let (guess, total) = floors.min_by_key(|&(_, floor)| floor)?;
        (total <= two_each).then(|| Choice {
            guess,
            total,
            longest: (secrets.len() as u32).min(2) + u32::from(total == two_each),
        })
    }

    fn explore(
        &mut self,
        secrets: &[Code],
        untried: Untried,
        ceiling: u32,
    ) -> Result<Option<Choice>, Halt> {
        let ranked = self.rank(secrets, untried, ceiling)?;
        let best = self.best_of(&ranked, secrets, untried, ceiling)?;
        let known = best.map_or(Known::AtLeast(ceiling), Known::Best);
        self.known.insert(secrets.to_vec(), known);
        Ok(best)
    }

    /// The guesses that tell something and might stay below `ceiling`, the most promising first.
    pub fn rank(
        &mut self,
        secrets: &[Code],
        untried: Untried,
        ceiling: u32,
    ) -> Result<Vec<(Code, Outlook)>, Halt> {
        let tells_nothing = secrets.len() as u32 + self.outlooks.floor(secrets.len());
        let mut ranked = Vec::new();
        let guesses: Vec<_> = distinct_guesses(self.mode, secrets, untried).collect();
        let work_each = secrets.len() + WORK_PER_GUESS;
        // Among thousands of secrets an even sample of the guesses holds a near-best one.
        let stride = (guesses.len() * work_each).div_ceil(self.work_limit / 2);
        for guess in guesses.into_iter().step_by(stride.max(1)) {
            self.spend(work_each)?;
            let outlook = self.outlook(guess, secrets);
            if outlook.floor < ceiling.min(tells_nothing) {
                ranked.push((guess, outlook));
            }
        }
        ranked.sort_by_key(|(_, outlook)| outlook.estimate);
        Ok(ranked)
    }

    /// The best of the first `width` guesses of `ranked`, if its total is below `ceiling`.
    pub fn best_of(
        &mut self,
        ranked: &[(Code, Outlook)],
        secrets: &[Code],
        untried: Untried,
        mut ceiling: u32,
    ) -> Result<Option<Choice>, Halt> {
        let skip_mirrors = self.width != EVERY_GUESS && secrets.len() > MIRROR_SIZE;
        let kinds = ranked.chunk_by(|a, b| skip_mirrors && a.1.estimate == b.1.estimate);
        let mut best: Option<Choice> = None;
        for &(guess, outlook) in kinds.filter_map(<[_]>::first).take(self.width) {
            if outlook.floor < ceiling
                && let Some(choice) = self.weigh(guess, secrets, untried, ceiling)?
                && best.is_none_or(|b| (choice.total, choice.longest) < (b.total, b.longest))
            {
                ceiling = choice.total + u32::from(choice.longest > SHORT_ENOUGH);
                best = Some(choice);
            }
        }
        Ok(best)
    }

    /// `guess` with the best play after it, if their total is below `ceiling`.
    pub fn weigh(
        &mut self,
        guess: Code,
        secrets: &[Code],
        untried: Untried,
        ceiling: u32,
    ) -> Result<Option<Choice>, Halt> {
        self.spend(secrets.len() * WORK_PER_GUESS)?;
        let groups = unsolved_groups(self.mode, guess, secrets);
        let floors: Vec<u32> = groups.iter().map(|(_, group)| self.floor(group)).collect();
        let mut total = secrets.len() as u32 + floors.iter().sum::<u32>();
        if total >= ceiling {
            return Ok(None);
        }
        let mut longest = 1;
        // Each group's floor gives way to its real total, which may use only the room left.
        for ((_, group), floor) in groups.iter().zip(floors) {
            total -= floor;
            let Some(next) = self.best(group, untried.after(guess), ceiling - total)? else {
                return Ok(None);
            };
            total += next.total;
            longest = longest.max(next.longest + 1);
        }
        Ok(Some(Choice {
            guess,
            total,
            longest,
        }))
    }

    fn floor(&self, secrets: &[Code]) -> u32 {
        let known = match self.known.get(secrets) {
            Some(&Known::Best(choice)) => choice.total,
            Some(&Known::AtLeast(floor)) => floor,
            None => 0,
        };
        known.max(self.outlooks.floor(secrets.len()))
    }

    fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work_done = self.work_done.saturating_add(work);
        if self.work_done > self.work_limit || self.stop.load(Ordering::Relaxed) {
            return Err(Halt);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::games::baseball::{Clue, Clues};
    use crate::testing::seeded;

    /// The lowest total, with no bound, symmetry or shortcut.
    fn brute_force(secrets: &[Code], known: &mut HashMap<Vec<Code>, u32>) -> u32 {
        if let Some(&total) = known.get(secrets) {
            return total;
        }
        let totals = Mode::Normal.codes().iter().filter_map(|&guess| {
            let groups = unsolved_groups(Mode::Normal, guess, secrets);
            let tells = groups.iter().all(|(_, group)| group.len() < secrets.len());
            tells.then(|| {
                groups
                    .iter()
                    .map(|(_, g)| brute_force(g, known))
                    .sum::<u32>()
            })
        });
        let total = secrets.len() as u32 + totals.min().unwrap();
        known.insert(secrets.to_vec(), total);
        total
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn the_full_width_search_agrees_with_brute_force(
            [secret, first, second] in [(); 3].map(|()| select(Mode::Normal.codes())),
        ) {
            let list = [first, second].map(|guess| Clue { guess, score: guess.score(secret) });
            let clues = Clues::new(Mode::Normal, list);
            let (secrets, stop) = (clues.secrets(), AtomicBool::new(false));
            prop_assume!((4..=16).contains(&secrets.len()));
            let mut search = Search::new(Mode::Normal, secrets.len(), usize::MAX, &stop);
            search.set_width(EVERY_GUESS);
            let best = search.best(secrets, Untried::ALL.after(first).after(second), NO_CEILING);
            prop_assert_eq!(best.unwrap().unwrap().total, brute_force(secrets, &mut HashMap::new()));
        }
    }
}
