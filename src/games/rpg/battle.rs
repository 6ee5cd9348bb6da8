//! One battle, turn by turn. Nothing in it is hidden from the player.

use super::luck::{CEILING, Chance, Luck, Span, percent};
use super::{Event, Hero, Monster, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Attack,
    Double,
    Defend,
    Flee,
}

impl Action {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Double, Self::Defend, Self::Flee];
}

/// One or more hits, each for this much after armour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub hits: u32,
    pub each: Span,
}

impl Blow {
    pub fn total(self) -> Span {
        self.each.map(|damage| damage * self.hits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Won,
    Fled,
    /// The monster ran away.
    Bolted,
    Died,
}

/// What the hero's action leaves for the monster to face.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stance {
    /// Landed a hit, and is in reach of a counter.
    Engaged,
    /// Landed a double attack that cancels the monster's move.
    Breaking,
    Defending,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Battle {
    pub monster: Monster,
    /// What the monster will do this turn.
    pub intent: Move,
    /// The pattern in use, which never goes back to an earlier one.
    pub phase: usize,
    /// Where in that pattern the next intent comes from.
    pub step: usize,
    /// Percent added to the monster's attack.
    pub fury: u32,
    /// Points off the defence chance.
    pub strain: u32,
    /// Points off the flee chance.
    pub pursuit: u32,
    /// Percent of the hero's maximum HP lost each turn.
    pub poison: u32,
    /// Armour that the hero has lost.
    pub rust: u32,
}

impl Battle {
    pub const FURY_A_TURN: u32 = 5;
    pub const FURY_A_SWELL: u32 = 35;
    pub const STRAIN_A_STOP: u32 = 5;
    pub const STRAIN_A_HEX: u32 = 30;
    pub const POISON_A_BITE: u32 = 2;
    pub const RUST_SHARE: u32 = 50;
    pub const DRAIN_SHARE: u32 = 50;
    const REBOUND_SHARE: u32 = 150;
    const MEND_SHARE: u32 = 25;

    /// The monster has no intent until the hero closes in.
    pub(super) fn new(monster: Monster, step: usize, pursuit: u32) -> Self {
        Self {
            monster,
            intent: Move::Idle,
            phase: 0,
            step,
            fury: 0,
            strain: 0,
            pursuit,
            poison: 0,
            rust: 0,
        }
    }

    pub fn pattern(&self) -> &'static [Move] {
        &self.monster.foe.kind.patterns[self.phase]
    }

    /// The moves that follow the intent, unless a stagger or a new phase comes between.
    pub fn upcoming(&self) -> impl Iterator<Item = Move> + use<> {
        self.pattern().iter().copied().cycle().skip(self.step)
    }

    pub fn chance(&self, action: Action, hero: &Hero) -> Chance {
        match (action, self.intent) {
            (Action::Attack, _)
            | (Action::Double, Move::Staggered)
            | (Action::Flee, Move::WindUp) => Chance::SURE,
            (Action::Double, _) => hero.double,
            (Action::Defend, _) => hero.defence.minus(self.strain),
            (Action::Flee, _) => self.footwork(hero),
        }
    }

    /// The flee chance in this battle, which is also the chance of finding an opening.
    pub fn footwork(&self, hero: &Hero) -> Chance {
        hero.flee.minus(self.pursuit)
    }

    /// That stopping this turn's blow staggers the monster.
    pub fn stagger_chance(&self, hero: &Hero) -> Chance {
        if self.intent.is_heavy() {
            Chance::SURE
        } else {
            self.footwork(hero)
        }
    }

    pub fn hero_armour(&self, hero: &Hero) -> u32 {
        hero.armour.saturating_sub(self.rust)
    }

    pub fn monster_armour(&self) -> u32 {
        match self.intent {
            Move::Guard => self.monster.guarded_armour(),
            _ => self.monster.armour,
        }
    }

    pub fn monster_attack(&self) -> Span {
        self.monster.attack.map(|end| percent(end, 100 + self.fury))
    }

    /// What one hit of the hero's does this turn, after armour.
    pub fn hit(&self, hero: &Hero) -> Span {
        let armour = self.monster_armour();
        hero.attack.map(|end| end.saturating_sub(armour))
    }

    /// What a stopped blow does to the monster, whatever its armour.
    pub fn rebound(&self, hero: &Hero) -> u32 {
        percent(self.hero_armour(hero), Self::REBOUND_SHARE)
    }

    /// What a move would do to the hero at the present fury, if it is a blow.
    pub fn blow(&self, of: Move, hero: &Hero) -> Option<Blow> {
        let Blow { hits, each } = self.raw_blow(of)?;
        let armour = self.hero_armour(hero);
        let each = each.map(|end| end.saturating_sub(armour));
        Some(Blow { hits, each })
    }

    /// During a wind-up, what next turn's blow will do: the figure to flee or stand by.
    pub fn looming(&self, hero: &Hero) -> Option<Blow> {
        let next = self
            .upcoming()
            .next()
            .filter(|_| self.intent == Move::WindUp)?;
        let fury = self.fury + Self::FURY_A_TURN;
        Self { fury, ..*self }.blow(next, hero)
    }

    /// What the poison takes at the end of this turn.
    pub fn poison_damage(&self, hero: &Hero) -> u32 {
        percent(hero.max_hp, self.poison)
    }

    /// Whether the worst of this turn would be the hero's end.
    pub fn can_kill(&self, hero: &Hero) -> bool {
        self.worst_damage(hero) >= hero.hp
    }

    pub fn worst_damage(&self, hero: &Hero) -> u32 {
        let blow = self.blow(self.intent, hero);
        blow.map_or(0, |blow| blow.total().max) + self.poison_damage(hero)
    }

    /// What `Move::Mend` restores at most.
    pub fn mending(&self) -> u32 {
        let phases = self.monster.foe.kind.patterns.len() as u32;
        percent(self.monster.max_hp / phases, Self::MEND_SHARE)
    }

    fn raw_blow(&self, of: Move) -> Option<Blow> {
        let (hits, share) = of.force()?;
        let each = self.monster_attack().map(|end| percent(end, share));
        Some(Blow { hits, each })
    }

    /// Plays the hero's action and then the monster's, and says how the battle ended if it did.
    pub(super) fn turn(
        &mut self,
        action: Action,
        hero: &mut Hero,
        luck: &mut impl Luck,
        tell: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        let succeeds = luck.passes(self.chance(action, hero));
        if action == Action::Flee && succeeds {
            tell(Event::Fled);
            return Some(Outcome::Fled);
        }
        let stance = self.hero_acts(action, succeeds, hero, luck, tell);
        if self.monster.hp == 0 {
            return Some(Outcome::Won);
        }
        // A bite's poison starts next turn, so that the intent told the whole of this one.
        let poison = self.poison_damage(hero);
        let staggered = self.monster_acts(stance, hero, luck, tell);
        if self.monster.hp == 0 {
            return Some(Outcome::Won);
        }
        if self.intent == Move::Bolt && !staggered {
            return Some(Outcome::Bolted);
        }
        if poison > 0 && hero.hp > 0 {
            hero.hp = hero.hp.saturating_sub(poison);
            tell(Event::PoisonBurned(poison));
        }
        if hero.hp == 0 {
            return Some(Outcome::Died);
        }
        self.next_turn(staggered, tell);
        None
    }

    fn hero_acts(
        &mut self,
        action: Action,
        succeeds: bool,
        hero: &Hero,
        luck: &mut impl Luck,
        tell: &mut impl FnMut(Event),
    ) -> Stance {
        let (hits, stance, remark) = match (action, succeeds) {
            (Action::Attack, _) => (1, Stance::Engaged, None),
            (Action::Double, true) if self.intent.is_breakable() => (2, Stance::Breaking, None),
            (Action::Double, true) => (2, Stance::Engaged, None),
            (Action::Double, false) => (0, Stance::Open, Some(Event::DoubleMissed)),
            (Action::Defend, _) if !self.intent.can_be_stopped() => {
                (0, Stance::Open, Some(Event::Waited))
            }
            (Action::Defend, true) => (0, Stance::Defending, None),
            (Action::Defend, false) => (0, Stance::Open, Some(Event::DefenceFailed)),
            (Action::Flee, _) => (0, Stance::Open, Some(Event::FleeFailed)),
        };
        for _ in 0..hits {
            let damage = luck.roll(hero.attack).saturating_sub(self.monster_armour());
            self.monster.hp = self.monster.hp.saturating_sub(damage);
            tell(Event::Hit(damage));
        }
        if let Some(event) = remark {
            tell(event);
        }
        stance
    }

    /// Returns whether the monster ends up staggered.
    fn monster_acts(
        &mut self,
        stance: Stance,
        hero: &mut Hero,
        luck: &mut impl Luck,
        tell: &mut impl FnMut(Event),
    ) -> bool {
        let intent = self.intent;
        let provoked = intent != Move::Counter || stance == Stance::Engaged;
        match (stance, self.raw_blow(intent)) {
            (Stance::Breaking, _) => {
                tell(Event::Broke(intent));
                return true;
            }
            (Stance::Defending, _) => {
                self.strain = (self.strain + Self::STRAIN_A_STOP).min(100);
                tell(Event::Stopped(intent));
                let rebound = self.rebound(hero);
                if rebound > 0 {
                    self.monster.hp = self.monster.hp.saturating_sub(rebound);
                    tell(Event::Rebounded(rebound));
                }
                return luck.passes(self.stagger_chance(hero));
            }
            (_, Some(blow)) if provoked => self.land(blow, hero, luck, tell),
            _ => self.perform(tell),
        }
        false
    }

    fn land(
        &mut self,
        blow: Blow,
        hero: &mut Hero,
        luck: &mut impl Luck,
        tell: &mut impl FnMut(Event),
    ) {
        let armour = self.hero_armour(hero);
        let damage = (0..blow.hits)
            .map(|_| luck.roll(blow.each).saturating_sub(armour))
            .sum();
        hero.hp = hero.hp.saturating_sub(damage);
        tell(Event::Struck(self.intent, damage));
        match self.intent {
            _ if hero.hp == 0 => {}
            Move::Drain if damage > 0 => {
                let drunk = percent(damage, Self::DRAIN_SHARE);
                tell(Event::Mended(self.monster.heal(drunk)));
            }
            Move::Venom => {
                self.poison = (self.poison + Self::POISON_A_BITE).min(100);
                tell(Event::Poisoned);
            }
            Move::Rust => {
                let eaten = percent(armour, Self::RUST_SHARE);
                self.rust += eaten;
                tell(Event::Rusted(eaten));
            }
            _ => {}
        }
    }

    /// A move that lands no blow.
    fn perform(&mut self, tell: &mut impl FnMut(Event)) {
        tell(Event::Used(self.intent));
        match self.intent {
            Move::Mend => tell(Event::Mended(self.monster.heal(self.mending()))),
            Move::Swell => self.fury += Self::FURY_A_SWELL,
            Move::Hex => self.strain = (self.strain + Self::STRAIN_A_HEX).min(100),
            _ => {}
        }
    }

    fn next_turn(&mut self, staggered: bool, tell: &mut impl FnMut(Event)) {
        self.fury = (self.fury + Self::FURY_A_TURN).min(CEILING);
        if self.monster.phase() > self.phase {
            (self.phase, self.step) = (self.monster.phase(), 0);
            tell(Event::Transformed(self.phase));
        }
        if staggered {
            self.intent = Move::Staggered;
            tell(Event::Staggered);
        } else {
            self.draw_intent();
        }
    }

    /// Light feet may catch the monster off guard.
    pub(super) fn close_in(
        &mut self,
        hero: &Hero,
        luck: &mut impl Luck,
        tell: &mut impl FnMut(Event),
    ) {
        if luck.passes(self.footwork(hero)) {
            self.intent = Move::Staggered;
            tell(Event::Ambushed);
        } else {
            self.draw_intent();
        }
    }

    fn draw_intent(&mut self) {
        let pattern = self.pattern();
        self.intent = pattern[self.step];
        self.step = (self.step + 1) % pattern.len();
    }

    /// A saved battle may come from a release whose patterns were longer or more.
    pub(super) fn fit_to_pattern(&mut self) {
        self.phase = self.phase.min(self.monster.foe.kind.patterns.len() - 1);
        self.step %= self.pattern().len();
    }

    pub(super) fn is_sound(&self) -> bool {
        self.monster.is_sound()
            && self.fury.max(self.rust) <= CEILING
            && self.strain.max(self.pursuit).max(self.poison) <= 100
    }
}
