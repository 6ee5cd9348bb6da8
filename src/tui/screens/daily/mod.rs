//! The daily challenge: a day's page, its text to share, and the calendar.
//! The games themselves are played on their own pages.

mod calendar;
mod card;
mod dates;
mod day;
mod share;
#[cfg(test)]
mod tests;

pub use calendar::{CalendarTab, Pick};
pub use dates::Dates;
pub use day::DayPage;
pub use share::SharePage;

use crate::tui::screen;

screen! {
    pub enum DailyScreen {
        Day(DayPage),
        Share(SharePage),
    }
}
