//! What became of each day's three tries, and the streak. It only grows, so two always merge.

use std::collections::BTreeMap;

use super::{Day, GAMES, Round};
use crate::games::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Begun,
    Lost,
    Won,
}

impl Status {
    pub fn is_over(self) -> bool {
        self != Self::Begun
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar(BTreeMap<Day, [Option<Status>; 3]>);

impl Calendar {
    pub fn mark(&mut self, day: Day, kind: GameKind, status: Status) {
        let known = &mut self.0.entry(day).or_default()[kind as usize];
        *known = Some(status).max(*known);
    }

    pub fn merge(&mut self, gained: Self) {
        for day in gained.days() {
            for kind in GAMES {
                if let Some(status) = gained.status(day, kind) {
                    self.mark(day, kind, status);
                }
            }
        }
    }

    /// Those on which a try was begun, the earliest first.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = Day> {
        self.0.keys().copied()
    }

    pub fn status(&self, day: Day, kind: GameKind) -> Option<Status> {
        self.0.get(&day)?[kind as usize]
    }

    pub fn is_over(&self, day: Day, kind: GameKind) -> bool {
        self.status(day, kind).is_some_and(Status::is_over)
    }

    /// Whether one of its tries has ended, won or not.
    pub fn is_played(&self, day: Day) -> bool {
        GAMES.into_iter().any(|kind| self.is_over(day, kind))
    }

    pub fn is_unfinished(&self, day: Day) -> bool {
        let is_begun = |kind| self.status(day, kind) == Some(Status::Begun);
        GAMES.into_iter().any(is_begun)
    }

    /// What opening a day's game leads to. None for a day still to come.
    pub fn round(&self, day: Day, kind: GameKind, today: Day) -> Option<Round> {
        let is_practice = match self.status(day, kind) {
            Some(Status::Begun) => false,
            None if day > today => return None,
            _ => day < today,
        };
        Some(Round { day, is_practice })
    }

    /// Today, unless a try was begun under a later date.
    pub fn last_day(&self, today: Day) -> Day {
        self.days().next_back().map_or(today, |day| day.max(today))
    }

    /// Today does not break it until today is over, and flying west does not shorten it.
    pub fn streak(&self, today: Day) -> usize {
        let ahead = (0..).take_while(|&days| self.is_played(today.plus(days)));
        self.streak_until(today.plus(-1)) + ahead.take(self.0.len()).count()
    }

    /// The days played in a row that end with this one.
    pub fn streak_until(&self, day: Day) -> usize {
        let earlier = self.0.range(..=day).rev().zip(0..);
        earlier
            .take_while(|&((&it, _), back)| it == day.plus(-back) && self.is_played(it))
            .count()
    }

    pub fn best_streak(&self) -> usize {
        let ends = self.days().filter(|day| !self.is_played(day.plus(1)));
        ends.map(|day| self.streak_until(day)).max().unwrap_or(0)
    }
}
