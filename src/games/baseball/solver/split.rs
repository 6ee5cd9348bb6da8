//! How a guess sorts secrets into groups, one for each score.

use crate::games::baseball::{Code, Mode, Score};

/// Room for every score, as a power of two so that a mask stands in for a bounds check.
const SLOTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    sizes: [u16; SLOTS],
}

#[inline]
fn slot(score: Score) -> usize {
    usize::from(score.strikes * 6 + score.balls) % SLOTS
}

impl Split {
    pub fn new(guess: Code, secrets: &[Code]) -> Self {
        let mut sizes = [0; SLOTS];
        for &secret in secrets {
            sizes[slot(guess.score(secret))] += 1;
        }
        Self { sizes }
    }

    pub fn size(&self, score: Score) -> usize {
        self.sizes[slot(score)].into()
    }

    /// The scores that can happen, each with the number of secrets that give it.
    pub fn groups(&self, mode: Mode) -> impl Iterator<Item = (Score, usize)> {
        Score::all(mode)
            .map(|score| (score, self.size(score)))
            .filter(|&(_, size)| size > 0)
    }

    /// The secrets left after the least helpful score.
    pub fn largest(&self) -> usize {
        self.sizes.into_iter().max().unwrap_or(0).into()
    }
}

/// The groups that are still to be solved after `guess`.
pub fn unsolved_groups(mode: Mode, guess: Code, secrets: &[Code]) -> Vec<(Score, Vec<Code>)> {
    let mut groups: [Vec<Code>; SLOTS] = Default::default();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        groups[slot(guess.score(secret))].push(secret);
    }
    Score::all(mode)
        .map(|score| (score, std::mem::take(&mut groups[slot(score)])))
        .filter(|(_, group)| !group.is_empty())
        .collect()
}
