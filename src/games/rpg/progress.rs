//! What outlasts a run: the bestiary, and the tiers unlocked.

use std::collections::BTreeSet;

use super::{Event, Run, Tier};

/// What is chosen before a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub tier: Tier,
}

impl Default for Options {
    fn default() -> Self {
        Self { tier: Tier::FIRST }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Monsters' ids.
    pub met: BTreeSet<String>,
    pub beaten: BTreeSet<String>,
    /// 0 before the first win.
    pub highest_tier_won: u32,
}

impl Progress {
    /// Merging the same gain twice changes nothing.
    pub fn merge(&mut self, gained: Self) {
        self.met.extend(gained.met);
        self.beaten.extend(gained.beaten);
        self.highest_tier_won = self.highest_tier_won.max(gained.highest_tier_won);
    }

    /// Adds to the bestiary the monster that `run` met last, and those slain in `events`.
    pub fn learn(&mut self, run: &Run, events: &[Event]) {
        self.met
            .extend(run.journey().last_met.map(|species| species.id.clone()));
        self.beaten
            .extend(events.iter().filter_map(|event| match event {
                Event::Slew(foe, _) => Some(foe.kind.id.clone()),
                _ => None,
            }));
    }

    pub fn count_ending(&mut self, run: &Run) {
        if run.is_won() {
            self.highest_tier_won = self.highest_tier_won.max(run.journey().tier.number());
        }
    }

    pub fn has_won(&self, tier: Tier) -> bool {
        tier.number() <= self.highest_tier_won
    }

    pub fn has_unlocked(&self, tier: Tier) -> bool {
        tier.number() - 1 <= self.highest_tier_won
    }

    /// The tier of `options` if it is unlocked, or else the first.
    pub fn open_tier(&self, options: Options) -> Tier {
        Some(options.tier)
            .filter(|&tier| self.has_unlocked(tier))
            .unwrap_or(Tier::FIRST)
    }
}
