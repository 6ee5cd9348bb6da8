//! Where the hero is, what the days have cost, and the three ways on.

use rand::seq::IndexedRandom;

use super::luck::{Chance, Luck, percent};
use super::{Foe, Hero, Role, Species};
use crate::games::Dice;

const FIRST_ELITE_STAGE: u32 = 3;
const LAST_DAY: u32 = 9_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Onward,
    Stay,
    Back,
}

impl Way {
    pub const ALL: [Self; 3] = [Self::Onward, Self::Stay, Self::Back];

    pub fn takes_a_day(self) -> bool {
        self != Self::Onward
    }
}

/// How hard a run is, from 1 to 6. Each tier keeps the hardships of those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(u32);

impl Tier {
    pub const FIRST: Self = Self(1);
    pub const TOP: Self = Self(6);

    pub fn new(number: u32) -> Option<Self> {
        Self::all().find(|tier| tier.0 == number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// The tier that a win on this one unlocks.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    fn from(self, tier: u32, hardship: u32, otherwise: u32) -> u32 {
        if self.0 >= tier { hardship } else { otherwise }
    }

    pub fn elite_chance(self) -> Chance {
        Chance::new(self.from(2, 70, 20))
    }

    pub fn extra_hp(self) -> u32 {
        self.from(3, 15, 0)
    }

    /// The percentage of a rest that the hero gets.
    pub fn rest(self) -> u32 {
        self.from(4, 50, 100)
    }

    /// The percentage of the days' toll that monsters get.
    pub fn toll(self) -> u32 {
        self.from(5, 150, 100)
    }

    pub fn extra_attack(self) -> u32 {
        self.from(6, 30, 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub tier: Tier,
    pub stage: u32,
    /// From 1. Only staying and going back bring a new one.
    pub day: u32,
    pub guardian_beaten: bool,
    /// Battles fled since the last kill.
    pub flights: u32,
    /// The kind met last, which the next battle avoids.
    pub last_met: Option<&'static Species>,
}

impl Journey {
    pub const GUARDIAN_STAGE: u32 = 5;
    pub const LAST_STAGE: u32 = 10;
    /// What each battle fled in a row takes off the flee chance.
    pub const PURSUIT: u32 = 10;

    pub(super) fn new(tier: Tier) -> Self {
        Self {
            tier,
            stage: 1,
            day: 1,
            guardian_beaten: false,
            flights: 0,
            last_met: None,
        }
    }

    /// Monsters' HP and attack, as a percentage of the first day's. Later days cost more.
    pub fn might(&self) -> u32 {
        let days = self.day - 1;
        100 + percent(3 * days + days * days / 10, self.tier.toll())
    }

    /// Points off the flee chance.
    pub fn pursuit(&self) -> u32 {
        self.flights.saturating_mul(Self::PURSUIT).min(100)
    }

    /// What kind of monster waits at this stage.
    pub fn awaits(&self) -> Role {
        match self.stage {
            Self::LAST_STAGE => Role::Boss,
            Self::GUARDIAN_STAGE if !self.guardian_beaten => Role::Guardian,
            _ => Role::Wanderer,
        }
    }

    /// Where a way leads, unless it is closed.
    pub fn after(mut self, way: Way) -> Option<Self> {
        match way {
            Way::Onward if self.awaits() == Role::Wanderer => self.stage += 1,
            Way::Back if self.stage > 1 => self.stage -= 1,
            Way::Stay => {}
            Way::Onward | Way::Back => return None,
        }
        self.day = (self.day + u32::from(way.takes_a_day())).min(LAST_DAY);
        Some(self)
    }

    /// The HP that a way restores. Light feet arrive early, and rest even on the way on.
    pub fn rest(&self, way: Way, hero: &Hero) -> u32 {
        let lodging = match way {
            Way::Onward => 0,
            Way::Stay => 20,
            Way::Back => 45,
        };
        hero.healing(percent(lodging + hero.flee.points() / 2, self.tier.rest()))
    }

    pub(super) fn meet(&mut self, dice: &mut Dice) -> Foe {
        let role = self.awaits();
        let is_fresh = |kind: &Species| self.last_met.is_none_or(|last| last.id != kind.id);
        let kinds: Vec<_> = Species::all()
            .iter()
            .filter(|kind| kind.role == role && kind.lives_at(self.stage))
            .filter(|kind| role != Role::Wanderer || is_fresh(kind))
            .collect();
        let kind = *kinds
            .choose(dice)
            .expect("a test finds monsters for every stage");
        self.last_met = Some(kind);
        let may_be_elite = role == Role::Wanderer && self.stage >= FIRST_ELITE_STAGE;
        let elite = may_be_elite && dice.passes(self.tier.elite_chance());
        Foe { kind, elite }
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=Self::LAST_STAGE).contains(&self.stage)
            && (1..=LAST_DAY).contains(&self.day)
            && (self.guardian_beaten || self.stage <= Self::GUARDIAN_STAGE)
    }
}
