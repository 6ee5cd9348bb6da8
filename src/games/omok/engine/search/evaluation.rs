//! What a position is taken to be worth before its moves are tried.

use super::Handicap;
use super::score::{MOST_LIKELY, ODDS, Score};
use super::worker::Worker;
use crate::games::omok::engine::position::scramble;

/// The swings of an average position.
const USUAL_SWINGS: [Score; 2] = [100, 55];
/// A move that changes the value by more than this is smoothed no further.
const MOST_SMOOTHED: Score = 200;

#[derive(Clone, Copy)]
pub struct Evaluation {
    pub value: Score,
    /// How much further than usual a search is expected to raise the value.
    pub rise: Score,
    /// How much further than usual a search is expected to lower it.
    pub fall: Score,
}

impl Worker<'_> {
    /// The network's value, misjudged as the handicap asks.
    pub(super) fn value(&mut self) -> Score {
        let value = (self.evaluator.value(&self.position) * ODDS) as Score;
        let Handicap { noise, seed, .. } = self.handicap;
        let noise = Score::from(scramble(self.position.hash() ^ seed) as i16) * noise / (1 << 15);
        (value + noise).clamp(-MOST_LIKELY, MOST_LIKELY)
    }

    /// The network errs anew on each position, so the one before it is a second opinion.
    pub(super) fn smoothed_value(&mut self, expected: Score) -> Score {
        let value = self.value();
        let gap = (expected - value).clamp(-MOST_SMOOTHED, MOST_SMOOTHED);
        value + gap * self.tuning.smoothing.clamp(0, 16) / 16
    }

    pub(super) fn evaluate(&mut self, expected: Score) -> Evaluation {
        let swings = self.evaluator.swings(&self.position);
        let [rise, fall] =
            [0, 1].map(|way| ((swings[way] * ODDS) as Score).max(0) - USUAL_SWINGS[way]);
        let value = self.smoothed_value(expected);
        Evaluation { value, rise, fall }
    }
}
