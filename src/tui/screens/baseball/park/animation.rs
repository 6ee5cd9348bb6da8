//! The lights after a guess: its lamps come on one by one, and a win gets fireworks.

use std::time::{Duration, Instant};

use crate::tui::Look;

const FRAME: Duration = Duration::from_millis(70);
const LAMP_FRAMES: u16 = 6;
const FIREWORK_FRAMES: u16 = 30;

#[derive(Clone, Copy, Default)]
pub struct Animation {
    started: Option<Instant>,
    frames: u16,
}

impl Animation {
    pub fn start(look: Look, won: bool) -> Self {
        Self {
            started: look.settings.animation.then_some(look.now),
            frames: if won { FIREWORK_FRAMES } else { LAMP_FRAMES },
        }
    }

    /// None once it is over.
    pub fn frame(self, now: Instant) -> Option<u16> {
        let elapsed = now.saturating_duration_since(self.started?);
        let frame = u16::try_from(elapsed.as_millis() / FRAME.as_millis()).ok();
        frame.filter(|&frame| frame < self.frames)
    }

    /// How many of the newest score's lamps have come on.
    pub fn lamps_on(self, now: Instant) -> u16 {
        self.frame(now).unwrap_or(u16::MAX)
    }

    pub fn next_wake(self, now: Instant) -> Option<Instant> {
        Some(self.started? + FRAME * u32::from(self.frame(now)? + 1))
    }
}
