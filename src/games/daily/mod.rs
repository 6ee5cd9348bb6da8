//! The daily challenge: a puzzle, a secret and a run for each date. `docs/daily.md` has the rules.

mod day;

pub use day::Day;

/// Which day a try is for. It stays so, whenever the try ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    pub day: Day,
    /// Practice enters neither the calendar nor the records.
    pub is_practice: bool,
}
