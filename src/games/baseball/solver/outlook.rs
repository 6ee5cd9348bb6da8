//! What a guess promises, judged by the sizes of its groups alone.
//!
//! A *total* is the number of guesses summed over all the secrets in question.

use super::Split;
use crate::games::baseball::{Code, Mode, Score};

/// Estimates are whole numbers of this part of a guess, so that ties are exact.
pub const ESTIMATE_UNIT: u32 = 64;

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// No play reaches a lower total.
    pub floor: u32,
    /// About the total that good play reaches, in `ESTIMATE_UNIT`s.
    pub estimate: u32,
}

pub struct Outlooks {
    misses: Vec<Score>,
    by_size: Vec<Outlook>,
}

impl Outlooks {
    /// For groups of up to `largest` secrets.
    pub fn new(mode: Mode, largest: usize) -> Self {
        let misses: Vec<_> = Score::all(mode).filter(|s| !s.wins(mode)).collect();
        // The guesses that each e-fold of secrets adds, fitted to the books' averages.
        let slope = match mode {
            Mode::Classic | Mode::Normal => 0.59,
            Mode::Hard => 0.49,
            Mode::VeryHard => 0.46,
        };
        let outlook = |size: u32| {
            let floor = floor(size, misses.len() as u32);
            let fitted = f64::from(size) * (1.0 + slope * f64::from(size.max(1)).ln());
            let estimate = (fitted.max(floor.into()) * f64::from(ESTIMATE_UNIT)) as u32;
            Outlook { floor, estimate }
        };
        let by_size = (0..=largest as u32).map(outlook).collect();
        Self { misses, by_size }
    }

    pub fn floor(&self, size: usize) -> u32 {
        self.by_size[size].floor
    }

    pub fn of_guess(&self, guess: Code, secrets: &[Code]) -> Outlook {
        let split = Split::new(guess, secrets);
        let mut outlook = Outlook {
            floor: secrets.len() as u32,
            estimate: secrets.len() as u32 * ESTIMATE_UNIT,
        };
        for &score in &self.misses {
            let group = self.by_size[split.size(score)];
            outlook.floor += group.floor;
            outlook.estimate += group.estimate;
        }
        outlook
    }
}

/// At best one secret falls to the first guess, `branches` to the second, and so on.
fn floor(size: u32, branches: u32) -> u32 {
    let (mut total, mut left, mut found) = (0, size, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found *= branches;
    }
    total
}
