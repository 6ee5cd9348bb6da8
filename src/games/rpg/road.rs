//! A road that is the same for all who take it, however their fights go.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Charm, Foe, Fork, Hero, Journey};
use crate::games::Dice;

/// Each thing on it is drawn with dice of its own, which no roll before it has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Road(u64);

enum Draw {
    Forks,
    Meeting,
    Spoils,
    Gift,
}

impl Road {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn dice(self, draw: Draw, stage: u32, day: u32) -> Dice {
        let key = (draw as u64) << 48 | u64::from(stage) << 32 | u64::from(day);
        Dice::seed_from_u64(self.0 ^ key)
    }

    /// Into the stage where `there` stands. The trails taken so far play no part, so it avoids
    /// every tale that an earlier fork offered, and may bring back the monster just met.
    pub(super) fn fork(self, there: &Journey) -> Fork {
        let mut dice = self.dice(Draw::Forks, 0, 0);
        let (mut fork, mut offered) = (Fork::default(), Vec::new());
        for stage in 2..=there.stage {
            let journey = Journey {
                stage,
                guardian_beaten: false,
                last_met: None,
                ..*there
            };
            fork = Fork::roll(&journey, &offered, &mut dice);
            offered.extend(fork.trails().filter_map(|trail| trail.stop));
        }
        fork
    }

    pub(super) fn meet(self, journey: &Journey, hero: &Hero) -> Foe {
        let mut dice = self.dice(Draw::Meeting, journey.stage, journey.day);
        journey.meet(hero, &mut dice)
    }

    /// A stage's fights have one order of the charms, and its stop another. The first three not held.
    pub(super) fn offer(self, journey: &Journey, held: &[&Charm]) -> Option<[&'static Charm; 3]> {
        let draw = journey.waiting.map_or(Draw::Spoils, |_| Draw::Gift);
        let mut charms = Vec::from_iter(Charm::all());
        charms.shuffle(&mut self.dice(draw, journey.stage, 0));
        charms.retain(|charm| !held.contains(charm));
        charms.first_chunk().copied()
    }
}
