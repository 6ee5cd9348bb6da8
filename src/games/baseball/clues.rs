//! What the guesser knows. Whatever advises or plays is given this, and never the secret.

use super::{Code, Mode, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    pub score: Score,
}

impl Clue {
    pub fn allows(self, secret: Code) -> bool {
        self.guess.score(secret) == self.score
    }
}

/// The clues so far, and the secrets that fit them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    mode: Mode,
    list: Vec<Clue>,
    secrets: Vec<Code>,
    left_after_each: Vec<usize>,
}

impl Clues {
    pub fn new(mode: Mode, list: impl IntoIterator<Item = Clue>) -> Self {
        let mut clues = Self {
            mode,
            list: Vec::new(),
            secrets: mode.codes().to_vec(),
            left_after_each: Vec::new(),
        };
        list.into_iter().for_each(|clue| clues.push(clue));
        clues
    }

    pub fn push(&mut self, clue: Clue) {
        self.list.push(clue);
        self.secrets.retain(|&secret| clue.allows(secret));
        self.left_after_each.push(self.secrets.len());
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn list(&self) -> &[Clue] {
        &self.list
    }

    pub fn secrets(&self) -> &[Code] {
        &self.secrets
    }

    /// How many secrets each clue left.
    pub fn left_after_each(&self) -> &[usize] {
        &self.left_after_each
    }

    pub fn solved(&self) -> bool {
        let last = self.list.last();
        last.is_some_and(|clue| clue.score.wins(self.mode))
    }

    /// The first clue that shows `code` is not the secret, with its index.
    pub fn ruling_out(&self, code: Code) -> Option<(usize, Clue)> {
        let mut clues = self.list.iter().copied().enumerate();
        clues.find(|(_, clue)| !clue.allows(code))
    }

    /// The fewest clues that cannot all be true, by index. Empty while some secret fits.
    pub fn conflict(&self) -> Vec<usize> {
        if !self.secrets.is_empty() {
            return Vec::new();
        }
        (1..=self.list.len())
            .find_map(|size| exclude_all(self.mode.codes(), &self.list, size))
            .unwrap_or_default()
    }
}

/// Picks `size` of `clues` that together allow none of `secrets`, the latest first.
fn exclude_all(secrets: &[Code], clues: &[Clue], size: usize) -> Option<Vec<usize>> {
    let Some(others) = size.checked_sub(1) else {
        return secrets.is_empty().then(Vec::new);
    };
    clues.iter().enumerate().rev().find_map(|(index, clue)| {
        let mut left = secrets.to_vec();
        left.retain(|&secret| clue.allows(secret));
        let mut picked = exclude_all(&left, &clues[..index], others)?;
        picked.push(index);
        Some(picked)
    })
}

#[cfg(test)]
impl Clues {
    /// The clues that `guesses`, with spaces between, earn against `secret`.
    pub fn against(mode: Mode, secret: &str, guesses: &str) -> Self {
        let clue = |guess: Code| Clue {
            guess,
            score: guess.score(Code::of(secret)),
        };
        Self::new(mode, guesses.split_whitespace().map(Code::of).map(clue))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn clues_narrow_the_secrets_and_name_what_rules_a_code_out() {
        let clues = Clues::against(Mode::Classic, "425", "789 123");
        assert_eq!(clues.left_after_each(), [120, 18]);
        assert_eq!(clues.ruling_out(Code::of("145")), None);
        assert_eq!(
            clues.ruling_out(Code::of("456")),
            Some((1, clues.list()[1]))
        );
        assert!(clues.conflict().is_empty());
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_conflict_is_as_small_as_any(
            pairs in vec((select(Mode::Normal.codes()), select(Mode::Normal.codes())), 2..7),
        ) {
            let list: Vec<_> =
                pairs.iter().map(|&(guess, other)| Clue { guess, score: guess.score(other) }).collect();
            let clashes = |picked: &[usize]| {
                Clues::new(Mode::Normal, picked.iter().map(|&i| list[i])).secrets().is_empty()
            };
            let smallest = (0..1 << list.len())
                .map(|bits| (0..list.len()).filter(|i| bits >> i & 1 == 1).collect::<Vec<_>>())
                .filter(|picked| clashes(picked))
                .map(|picked| picked.len())
                .min();
            let conflict = Clues::new(Mode::Normal, list.clone()).conflict();
            prop_assert_eq!(clashes(&conflict).then_some(conflict.len()), smallest);
        }
    }
}
