//! A date on the player's own calendar.

use std::fmt;

use chrono::{Datelike, Months, NaiveDate, TimeDelta};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(NaiveDate);

impl From<NaiveDate> for Day {
    fn from(date: NaiveDate) -> Self {
        Self(date)
    }
}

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

    pub fn date(self) -> NaiveDate {
        self.0
    }

    /// The date's digits as one number: 20260309.
    pub(super) fn digits(self) -> u64 {
        u64::from(self.0.year().unsigned_abs() * 10_000 + self.0.month() * 100 + self.0.day())
    }

    /// Days since the first of January of the year 1, which was a Monday.
    pub(super) fn number(self) -> isize {
        self.0.num_days_from_ce() as isize - 1
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.number().rem_euclid(7) as usize
    }

    pub fn monday(self) -> Self {
        self.plus(-(self.weekday() as isize))
    }

    pub fn first_of_month(self) -> Self {
        self.plus(-(self.0.day0() as isize))
    }

    pub fn plus(self, days: isize) -> Self {
        self.or(self.0.checked_add_signed(TimeDelta::days(days as i64)))
    }

    /// On the same day of the month, or its last.
    pub fn plus_months(self, months: isize) -> Self {
        let span = Months::new(months.unsigned_abs() as u32);
        self.or(match months {
            ..0 => self.0.checked_sub_months(span),
            0.. => self.0.checked_add_months(span),
        })
    }

    /// A step stops short of a date that could not be read back.
    fn or(self, moved: Option<NaiveDate>) -> Self {
        let readable = moved.filter(|date| (0..=9999).contains(&date.year()));
        readable.map_or(self, Self)
    }
}

/// As `2026-03-09`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
impl Day {
    pub fn of(text: &str) -> Self {
        Self::read(text).unwrap()
    }
}
