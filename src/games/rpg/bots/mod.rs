//! Players for measuring the balance. A bot is handed the `Run`, which is what
//! the screen shows, and never the dice that the run is played with.

mod forecast;
mod simulation;
mod tactics;
#[cfg(test)]
mod tests;

use rand::seq::IndexedRandom;

use super::{Action, Choice, Gain, Hero, Role, Run, Scene, Tier, Way};
use crate::games::Dice;
pub use simulation::Simulation;

/// The rows of the balance table, in groups that answer one question each.
pub fn trials() -> Vec<Vec<(Bot, Tier)>> {
    let plan = Plan::default();
    let planner = |plan| (Bot::Planner(plan), Tier::FIRST);
    let banning = |action| {
        planner(Plan {
            banned: Some(action),
            ..plan
        })
    };
    let building = |build| planner(Plan { build, ..plan });
    let pacing = |pace| planner(Plan { pace, ..plan });
    let paces = [
        Pace::Rushing,
        Pace::Lingering(6),
        Pace::Lingering(20),
        Pace::Grinding(20),
    ];
    vec![
        vec![
            (Bot::RandomKeys, Tier::FIRST),
            (Bot::AlwaysOne, Tier::FIRST),
        ],
        Tier::all().map(|tier| (Bot::Planner(plan), tier)).collect(),
        Action::ALL.map(banning).into(),
        Gain::ALL.map(Build::Favouring).map(building).into(),
        Gain::ALL.map(Build::Only).map(building).into(),
        paces.map(pacing).into(),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    RandomKeys,
    AlwaysOne,
    Planner(Plan),
}

impl Bot {
    /// None once the run is over.
    pub fn choose(self, run: &Run, bots_dice: &mut Dice) -> Option<Choice> {
        match self {
            Self::RandomKeys => run.choices().choose(bots_dice).copied(),
            Self::AlwaysOne => run.choices().first().copied(),
            Self::Planner(plan) => plan.choose(run),
        }
    }
}

/// How a bot that plans each fight spends its levels and its days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub banned: Option<Action>,
    pub build: Build,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Build {
    #[default]
    Balanced,
    /// This at every third level, and a balanced build with the rest.
    Favouring(Gain),
    /// This at every level. Past 100%, the rest are spread evenly.
    Only(Gain),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Spends a day only when the way on is barred.
    Rushing,
    /// Spends this many days, evenly along the road, and more when it is hurt.
    Lingering(u32),
    /// Spends this many days on the last stage before the boss, where they earn the most.
    Grinding(u32),
}

impl Default for Pace {
    fn default() -> Self {
        Self::Lingering(3)
    }
}

impl Plan {
    pub fn choose(self, run: &Run) -> Option<Choice> {
        Some(match run.scene() {
            Scene::Battle(battle) => {
                Choice::Fight(tactics::best_action(battle, run.hero(), self.banned))
            }
            Scene::LevelUp => Choice::Train(self.build.gain(run.hero())),
            Scene::Road => Choice::Travel(self.pace.way(run)),
            Scene::Over(_) => return None,
        })
    }
}

impl Build {
    fn gain(self, hero: &Hero) -> Gain {
        match self {
            Self::Only(gain) if hero.can_take(gain) => gain,
            Self::Favouring(gain) if hero.can_take(gain) && hero.level.is_multiple_of(3) => gain,
            _ => self.balanced_gain(hero),
        }
    }

    /// The choice that is furthest behind its share of the levels.
    fn balanced_gain(self, hero: &Hero) -> Gain {
        let need = |gain: Gain| {
            let extra = if self == Self::Favouring(gain) {
                hero.level / 3
            } else {
                0
            };
            let taken = hero.build[gain as usize].saturating_sub(extra);
            let share = match self {
                Self::Only(_) => 1,
                _ => share(gain, hero),
            };
            share * 100 / (taken + 1)
        };
        let open = Gain::ALL.into_iter().filter(|&gain| hero.can_take(gain));
        open.max_by_key(|&gain| need(gain)).unwrap_or(Gain::Attack)
    }
}

fn share(gain: Gain, hero: &Hero) -> u32 {
    match gain {
        Gain::Attack => 60,
        // It gives more at every level, and heals.
        Gain::Health => hero.level * 4 + 40 * (100 - health(hero.hp, hero)) / 100,
        Gain::Double => 8,
        Gain::Armour => 24,
        Gain::Defence => 24,
        Gain::Flee => 8,
    }
}

fn health(hp: u32, hero: &Hero) -> u32 {
    hp * 100 / hero.max_hp
}

impl Pace {
    fn way(self, run: &Run) -> Way {
        let (hero, journey) = (run.hero(), run.journey());
        let health_after = |way| health(hero.hp + journey.rest(way, hero), hero);
        let Some(next) = journey.after(Way::Onward) else {
            return Way::Back;
        };
        let days_owed = match self {
            Self::Lingering(days) => days * journey.stage / 9,
            Self::Grinding(days) if next.awaits() == Role::Boss => days,
            _ => 0,
        };
        let wanted = match next.awaits() {
            _ if self == Self::Rushing => 0,
            Role::Wanderer => 50,
            Role::Guardian | Role::Boss => 75,
        };
        if journey.day > days_owed && health_after(Way::Onward) >= wanted {
            Way::Onward
        } else if journey.stage > 1 && health_after(Way::Stay) < 85 {
            Way::Back
        } else {
            Way::Stay
        }
    }
}
