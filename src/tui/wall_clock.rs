//! The player's local date, and when it ends.

use std::time::Instant;

use chrono::{Local, NaiveDateTime, NaiveTime};

use crate::games::daily::Day;

#[derive(Clone, Copy)]
pub enum WallClock {
    System,
    /// It read this at that moment.
    #[cfg(test)]
    Set(NaiveDateTime, Instant),
}

impl WallClock {
    #[cfg_attr(not(test), expect(unused_variables))]
    fn read(self, now: Instant) -> NaiveDateTime {
        match self {
            Self::System => Local::now().naive_local(),
            #[cfg(test)]
            Self::Set(time, at) => time + now.saturating_duration_since(at),
        }
    }

    pub fn today(self, now: Instant) -> Day {
        self.read(now).date().into()
    }

    pub fn midnight(self, now: Instant) -> Option<Instant> {
        let time = self.read(now);
        let midnight = time.date().succ_opt()?.and_time(NaiveTime::MIN);
        // A change to or from summer time may lie between. One that skips midnight falls on it.
        let left = match (self, midnight.and_local_timezone(Local).earliest()) {
            (Self::System, Some(midnight)) if midnight > Local::now() => midnight - Local::now(),
            _ => midnight - time,
        };
        Some(now + left.to_std().unwrap_or_default())
    }
}
