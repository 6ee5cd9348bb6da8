//! The hero, and how levels make one stronger.

use super::luck::{CEILING, Chance, Luck, Span, percent};

const FIRST_THRESHOLD: u32 = 10;
const LEVELS_A_RANK: u32 = 3;
const HIGHEST_LEVEL: u32 = 99;

/// One of the six choices that a level brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Attack,
    Health,
    Double,
    Armour,
    Defence,
    Flee,
}

impl Gain {
    pub const ALL: [Self; 6] = [
        Self::Attack,
        Self::Health,
        Self::Double,
        Self::Armour,
        Self::Defence,
        Self::Flee,
    ];

    pub fn is_chance(self) -> bool {
        matches!(self, Self::Double | Self::Defence | Self::Flee)
    }
}

/// A martial rank, from 0 (third-rate) to 7 (beyond life and death).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(usize);

impl Rank {
    pub const COUNT: usize = 8;
    /// What a new rank adds to both ends of the attack.
    pub const ATTACK: u32 = 9;
    /// What a new rank adds to HP, for each level.
    const HP_A_LEVEL: u32 = 20;

    pub fn at(level: u32) -> Self {
        Self(((level.saturating_sub(1) / LEVELS_A_RANK) as usize).min(Self::COUNT - 1))
    }

    /// The next rank, and the level that brings it.
    pub fn next(self) -> Option<(Self, u32)> {
        let index = self.0 + 1;
        (index < Self::COUNT).then_some((Self(index), index as u32 * LEVELS_A_RANK + 1))
    }

    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub level: u32,
    /// Towards the next level. It passes the threshold while more levels wait their turn.
    pub experience: u32,
    pub threshold: u32,
    pub hp: u32,
    pub max_hp: u32,
    pub attack: Span,
    pub armour: u32,
    pub double: Chance,
    pub defence: Chance,
    pub flee: Chance,
    /// How often each of `Gain::ALL` was chosen.
    pub build: [u32; 6],
}

impl Hero {
    pub const NOVICE: Self = Self {
        level: 1,
        experience: 0,
        threshold: FIRST_THRESHOLD,
        hp: 150,
        max_hp: 150,
        attack: Span::new(14, 20),
        armour: 5,
        double: Chance::new(40),
        defence: Chance::new(80),
        flee: Chance::new(15),
        build: [0; 6],
    };

    pub fn rank(&self) -> Rank {
        Rank::at(self.level)
    }

    /// The figure that a gain raises. Only the attack is a true span.
    pub fn figure(&self, gain: Gain) -> Span {
        match gain {
            Gain::Attack => self.attack,
            Gain::Health => Span::exactly(self.max_hp),
            Gain::Double => Span::exactly(self.double.points()),
            Gain::Armour => Span::exactly(self.armour),
            Gain::Defence => Span::exactly(self.defence.points()),
            Gain::Flee => Span::exactly(self.flee.points()),
        }
    }

    /// False for a chance that is already at 100%.
    pub fn can_take(&self, gain: Gain) -> bool {
        !gain.is_chance() || self.figure(gain).min < Chance::SURE.points()
    }

    /// The hero after this gain, with the worst roll and with the best.
    pub fn prospects(&self, gain: Gain) -> [Self; 2] {
        let Span { min, max } = self.roll_for(gain);
        [min, max].map(|roll| self.with(gain, roll))
    }

    pub(super) fn take(&mut self, gain: Gain, luck: &mut impl Luck) {
        *self = self.with(gain, luck.roll(self.roll_for(gain)));
    }

    fn roll_for(&self, gain: Gain) -> Span {
        match gain {
            Gain::Health => Span::exactly(25 * self.level),
            Gain::Defence => Span::exactly(10),
            Gain::Attack | Gain::Double | Gain::Armour | Gain::Flee => Span::new(5, 10),
        }
    }

    fn with(mut self, gain: Gain, roll: u32) -> Self {
        match gain {
            Gain::Attack => self.attack = Span::new(self.attack.min + 5, self.attack.max + roll),
            Gain::Health => self.grow(roll),
            Gain::Double => self.double = self.double.plus(roll),
            Gain::Armour => self.armour += roll,
            Gain::Defence => self.defence = self.defence.plus(roll),
            Gain::Flee => self.flee = self.flee.plus(roll),
        }
        self.build[gain as usize] += 1;
        self
    }

    fn grow(&mut self, hp: u32) {
        self.max_hp += hp;
        self.hp += hp;
    }

    /// Gains one level, if the experience reaches to it.
    pub(super) fn level_up(&mut self) -> bool {
        let due = self.experience >= self.threshold && self.level < HIGHEST_LEVEL;
        if due {
            self.experience -= self.threshold;
            self.threshold = percent(self.threshold, 150);
            self.level += 1;
        }
        due
    }

    /// The levels that the experience in hand will still bring.
    pub fn levels_waiting(mut self) -> usize {
        std::iter::from_fn(|| self.level_up().then_some(())).count()
    }

    /// Takes what a new rank brings, and returns the HP among it.
    pub(super) fn break_through(&mut self) -> u32 {
        let hp = Rank::HP_A_LEVEL * self.level;
        self.attack = self.attack.map(|end| end + Rank::ATTACK);
        self.grow(hp);
        hp
    }

    /// The HP that healing by `share` percent of the maximum would restore.
    pub(super) fn healing(&self, share: u32) -> u32 {
        percent(self.max_hp, share).min(self.max_hp - self.hp)
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=HIGHEST_LEVEL).contains(&self.level)
            && (FIRST_THRESHOLD..=CEILING).contains(&self.threshold)
            && (1..=CEILING).contains(&self.max_hp)
            && self.hp <= self.max_hp
            && self.attack.is_sound()
            && self.experience.max(self.armour) <= CEILING
            && self.build.iter().all(|&picks| picks < self.level)
    }
}
