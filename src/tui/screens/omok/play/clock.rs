//! The clocks. At one keyboard the page runs them; on the network it only counts down what it heard.

use std::time::{Duration, Instant};

use super::{Activity, Play};
use crate::tui::Context;

const SECOND: Duration = Duration::from_secs(1);
/// A running clock wakes the page every second, so a longer gap means that the process was stopped.
const LONGEST_GAP: Duration = Duration::from_millis(1500);

impl Play {
    pub(super) fn run_clock(&mut self, time: Duration, ctx: &mut Context) {
        if self.online.is_none() && self.state.spend(time.min(LONGEST_GAP)).is_some() {
            (self.remark, self.activity) = (None, Activity::Idle);
            self.save(ctx);
        }
    }

    /// So that the time spent on this move is still spent when the game is continued.
    pub(super) fn save_clock(&mut self, ctx: &mut Context) {
        if self.online.is_none() && self.state.time_left().is_some() {
            self.save(ctx);
        }
    }

    /// How long until the running clock reads otherwise.
    pub(super) fn next_tick(&self, now: Instant) -> Option<Duration> {
        let unheard = match &self.online {
            Some(online) => online.unheard_for(now)?,
            None => Duration::ZERO,
        };
        let left = self.state.time_left()?.saturating_sub(unheard);
        (!left.is_zero()).then(|| match left.subsec_nanos() {
            0 => SECOND,
            nanos => Duration::from_nanos(nanos.into()),
        })
    }
}
