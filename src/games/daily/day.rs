//! A date on the player's own calendar.

use std::fmt;

use chrono::NaiveDate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(NaiveDate);

impl Day {
    /// The year in four digits, the month and the day, with anything or nothing between.
    pub fn read(text: &str) -> Option<Self> {
        let parts = text.split(|c: char| !c.is_ascii_digit());
        let [year, month, day] = match Vec::from_iter(parts.filter(|it| !it.is_empty()))[..] {
            [all] if all.len() == 8 => [&all[..4], &all[4..6], &all[6..]],
            [year, month, day] if year.len() == 4 => [year, month, day],
            _ => return None,
        };
        NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            .map(Self)
    }
}

/// As `2026-03-09`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
