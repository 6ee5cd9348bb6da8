//! The brief animation of the last choice. It only decorates: the run has already moved on.

use std::time::{Duration, Instant};

use crate::games::rpg::{Battle, Event, Reward, Run};

const LENGTH: Duration = Duration::from_millis(520);
const FRAME: Duration = Duration::from_millis(35);
/// As shares of the whole: when the monster replies, and how long a blow's flash lasts.
const REPLY: f32 = 0.4;
const FLASH: f32 = 0.13;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Hero,
    Monster,
}

impl Side {
    /// Whom an event befalls.
    pub fn of(event: Event) -> Self {
        match event {
            Event::Struck(..)
            | Event::Chipped(_)
            | Event::PoisonBurned(_)
            | Event::Stopped(_)
            | Event::Sidestepped(_)
            | Event::Rested(_)
            | Event::Rewarded(Reward::Heal, _) => Self::Hero,
            _ => Self::Monster,
        }
    }
}

pub struct Animation {
    pub start: Instant,
    pub before: Run,
    pub events: Vec<Event>,
}

/// One frame of a clash.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub before: &'a Run,
    pub events: &'a [Event],
    /// From 0 to 1.
    pub progress: f32,
}

impl Animation {
    pub fn at(&self, now: Instant) -> Option<Moment<'_>> {
        let progress = now.duration_since(self.start).div_duration_f32(LENGTH);
        (progress < 1.0).then_some(Moment {
            before: &self.before,
            events: &self.events,
            progress,
        })
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.at(now).map(|_| now + FRAME)
    }
}

impl<'a> Moment<'a> {
    /// The battle as it stood before the choice.
    pub fn battle(&self) -> Option<&'a Battle> {
        self.before.battle()
    }

    pub fn saw(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_it)
    }

    /// How long ago a blow landed on this side. The hero's lands first, and the monster's just after.
    fn since_blow(&self, side: Side) -> Option<f32> {
        let (start, hurts): (_, fn(&Event) -> bool) = match side {
            Side::Monster => (0.0, |event| event.dealt() > 0),
            Side::Hero => (REPLY, |event| matches!(event, Event::Struck(_, 1..))),
        };
        (self.progress >= start && self.saw(hurts)).then_some(self.progress - start)
    }

    pub fn flashes(&self, side: Side) -> bool {
        self.since_blow(side).is_some_and(|since| since < FLASH)
    }

    pub fn reels(&self, side: Side) -> bool {
        self.since_blow(side).is_some_and(|since| since < REPLY)
    }

    /// Whether the monster is dealing a blow, which may be stopped.
    pub fn lunges(&self) -> bool {
        let is_blow = |it: &Event| {
            matches!(
                it,
                Event::Struck(..) | Event::Stopped(_) | Event::Sidestepped(_)
            )
        };
        (REPLY..2.0 * REPLY).contains(&self.progress) && self.saw(is_blow)
    }

    /// A bar's level on its way from one figure to another.
    pub fn drain(&self, from: u32, to: u32) -> u32 {
        let eased = self.progress * self.progress;
        (from as f32 + (to as f32 - from as f32) * eased) as u32
    }
}
