//! The statistics of a match. The two games of an opening are not independent, so they count as one.

use std::fmt;

/// ln 19: the evidence at which either kind of wrong verdict has a chance of 5%.
const PROOF: f64 = 2.944;
/// The variance of fewer pairs is not to be trusted.
const FEWEST_PAIRS: f64 = 20.0;

#[derive(Default)]
pub struct Tally {
    /// By the challenger's half points.
    games: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    pub const fn add(&mut self, [first, second]: [usize; 2]) {
        self.games[first] += 1;
        self.games[second] += 1;
        self.pairs[first + second] += 1;
    }

    pub fn pairs(&self) -> u32 {
        self.pairs.iter().sum()
    }

    /// The sequential probability ratio test: whether the gain is `high` Elo and not `low`, once that is clear.
    pub fn verdict(&self, [low, high]: [f64; 2]) -> Option<bool> {
        let (mean, variance) = self.score();
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let ratio = (high - low) * (2.0 * mean - low - high) / (2.0 * variance.max(1e-9));
        (f64::from(self.pairs()) >= FEWEST_PAIRS && ratio.abs() >= PROOF).then_some(ratio > 0.0)
    }

    /// The challenger's share of the points, and the variance of that estimate.
    fn score(&self) -> (f64, f64) {
        let count = f64::from(self.pairs().max(1));
        let [mean, square] = [1, 2].map(|power| {
            let terms = (0..).zip(self.pairs);
            let terms = terms.map(|(i, n)| (f64::from(i) / 4.0).powi(power) * f64::from(n));
            terms.sum::<f64>() / count
        });
        (mean, (square - mean * mean).max(0.0) / count)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mean, variance) = self.score();
        let [elo, low, high] = [0.0, -1.96, 1.96].map(|deviations| {
            let share = (mean + deviations * variance.sqrt()).clamp(0.0, 1.0);
            -400.0 * (1.0 / share - 1.0).log10()
        });
        let ([lost, drawn, won], percent) = (self.games, 100.0 * mean);
        write!(
            out,
            "+{won} ={drawn} -{lost}, {percent:.1}%, Elo {elo:+.0} ({low:+.0} to {high:+.0})"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(won: usize, split: usize, lost: usize) -> Tally {
        let mut tally = Tally::default();
        for (count, pair) in [(won, [2, 2]), (split, [2, 0]), (lost, [0, 0])] {
            (0..count).for_each(|_| tally.add(pair));
        }
        tally
    }

    #[test]
    fn the_interval_is_that_of_the_pairs() {
        // A score of 0.6 with a deviation of 0.3 over 100 pairs: 54.1% to 65.9%.
        let shown = tally(30, 60, 10).to_string();
        assert_eq!(shown, "+120 =0 -80, 60.0%, Elo +70 (+29 to +114)");
    }

    #[test]
    fn the_test_waits_for_enough_evidence() {
        let verdict = |won, split, lost| tally(won, split, lost).verdict([0.0, 20.0]);
        assert_eq!(verdict(60, 120, 20), Some(true));
        assert_eq!(verdict(30, 60, 10), None);
        assert_eq!(verdict(200, 600, 200), Some(false));
        assert_eq!(verdict(3, 0, 0), None);
    }
}
