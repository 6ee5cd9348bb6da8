//! A whole run: battles, levels and the road between them.

use rand::seq::IndexedRandom;

use super::battle::Outcome;
use super::luck::CEILING;
use super::{Action, Battle, Event, Foe, Gain, Hero, Journey, Monster, Role, Tier, Way};
use crate::games::Dice;

/// What the player is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Battle(Battle),
    LevelUp,
    Road,
    Over(Ending),
}

/// An answer to a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Fight(Action),
    Train(Gain),
    Travel(Way),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Victory,
    Defeat(Foe),
}

/// Why a choice was not taken. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It answers another scene.
    NotOffered,
    AlreadySure(Gain),
    /// This guardian or boss must be beaten first.
    Barred(Role),
    NoWayBack,
    Over,
}

/// The figures of the summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub turns: u32,
    pub battles: u32,
    pub kills: u32,
    pub escapes: u32,
    pub staggers: u32,
    pub damage_dealt: u32,
    pub damage_taken: u32,
}

impl Tally {
    fn count(&mut self, event: Event) {
        let (figure, amount) = match event {
            Event::Met(_) => (&mut self.battles, 1),
            Event::Slew(..) => (&mut self.kills, 1),
            Event::Fled => (&mut self.escapes, 1),
            Event::Staggered | Event::Ambushed => (&mut self.staggers, 1),
            Event::Hit(damage) | Event::Rebounded(damage) => (&mut self.damage_dealt, damage),
            Event::Struck(_, damage) | Event::PoisonBurned(damage) => {
                (&mut self.damage_taken, damage)
            }
            _ => return,
        };
        *figure = figure.saturating_add(amount);
    }
}

/// All that a player can see of a run. The dice are kept apart, out of a bot's sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    hero: Hero,
    journey: Journey,
    scene: Scene,
    tally: Tally,
}

impl Run {
    /// A run at its first battle, and how that battle opened.
    pub fn start(tier: Tier, dice: &mut Dice) -> (Self, Vec<Event>) {
        let mut run = Self {
            hero: Hero::NOVICE,
            journey: Journey::new(tier),
            scene: Scene::Road,
            tally: Tally::default(),
        };
        let mut events = Vec::new();
        run.begin_battle(dice, &mut events);
        events.iter().for_each(|&event| run.tally.count(event));
        (run, events)
    }

    /// A run from its saved parts, unless no play could continue from them.
    pub fn restore(hero: Hero, journey: Journey, mut scene: Scene, tally: Tally) -> Option<Self> {
        let scene_is_sound = match &mut scene {
            Scene::Battle(battle) => {
                battle.fit_to_pattern();
                battle.is_sound()
            }
            Scene::LevelUp => hero.level > 1,
            Scene::Over(Ending::Victory) => journey.stage == Journey::LAST_STAGE,
            Scene::Road | Scene::Over(Ending::Defeat(_)) => true,
        };
        let is_dead = matches!(scene, Scene::Over(Ending::Defeat(_)));
        let is_sound =
            scene_is_sound && hero.is_sound() && journey.is_sound() && is_dead == (hero.hp == 0);
        is_sound.then_some(Self {
            hero,
            journey,
            scene,
            tally,
        })
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.scene {
            Scene::Over(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Victory)
    }

    /// The tier to offer next: after a win the one above, and otherwise the same again.
    pub fn next_tier(&self) -> Tier {
        let tier = self.journey.tier;
        tier.next().filter(|_| self.is_won()).unwrap_or(tier)
    }

    /// What the scene offers, in the order of the keys. Some may be refused.
    pub fn choices(&self) -> Vec<Choice> {
        match self.scene {
            Scene::Battle(_) => Action::ALL.map(Choice::Fight).into(),
            Scene::LevelUp => Gain::ALL.map(Choice::Train).into(),
            Scene::Road => Way::ALL.map(Choice::Travel).into(),
            Scene::Over(_) => Vec::new(),
        }
    }

    pub fn choose(&mut self, choice: Choice, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::with_capacity(8);
        match (self.scene, choice) {
            (Scene::Battle(battle), Choice::Fight(action)) => {
                self.fight(battle, action, dice, &mut events);
            }
            (Scene::LevelUp, Choice::Train(gain)) => self.train(gain, dice, &mut events)?,
            (Scene::Road, Choice::Travel(way)) => self.travel(way, dice, &mut events)?,
            (Scene::Over(_), _) => return Err(Refusal::Over),
            _ => return Err(Refusal::NotOffered),
        }
        events.iter().for_each(|&event| self.tally.count(event));
        Ok(events)
    }

    fn fight(
        &mut self,
        mut battle: Battle,
        action: Action,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) {
        self.tally.turns = self.tally.turns.saturating_add(1);
        let outcome = battle.turn(action, &mut self.hero, dice, &mut |event| {
            events.push(event);
        });
        self.scene = match outcome {
            None => Scene::Battle(battle),
            Some(Outcome::Won) => self.claim(&battle.monster, events),
            Some(Outcome::Bolted) => Scene::Road,
            Some(Outcome::Fled) => {
                self.journey.flights = self.journey.flights.saturating_add(1);
                Scene::Road
            }
            Some(Outcome::Died) => {
                events.push(Event::Died);
                Scene::Over(Ending::Defeat(battle.monster.foe))
            }
        };
    }

    fn claim(&mut self, monster: &Monster, events: &mut Vec<Event>) -> Scene {
        events.push(Event::Slew(monster.foe, monster.experience));
        self.hero.experience = (self.hero.experience + monster.experience).min(CEILING);
        self.journey.flights = 0;
        match self.journey.awaits() {
            Role::Wanderer => {}
            Role::Guardian => self.journey.guardian_beaten = true,
            Role::Boss => {
                // The last levels count for the rank, with nothing left to spend them on.
                while self.next_level(events) == Scene::LevelUp {}
                return Scene::Over(Ending::Victory);
            }
        }
        self.next_level(events)
    }

    /// Levels come one at a time, each with its choice, and then the road.
    fn next_level(&mut self, events: &mut Vec<Event>) -> Scene {
        let rank = self.hero.rank();
        if !self.hero.level_up() {
            return Scene::Road;
        }
        events.push(Event::Levelled(self.hero.level));
        if self.hero.rank() != rank {
            let hp = self.hero.break_through();
            events.push(Event::BrokeThrough(self.hero.rank(), hp));
        }
        Scene::LevelUp
    }

    fn train(
        &mut self,
        gain: Gain,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if !self.hero.can_take(gain) {
            return Err(Refusal::AlreadySure(gain));
        }
        let before = self.hero.figure(gain);
        self.hero.take(gain, dice);
        events.push(Event::Gained(gain, before, self.hero.figure(gain)));
        self.scene = self.next_level(events);
        Ok(())
    }

    /// Where a way leads, or why it is closed.
    pub fn destination(&self, way: Way) -> Result<Journey, Refusal> {
        self.journey.after(way).ok_or(match way {
            Way::Back => Refusal::NoWayBack,
            Way::Onward | Way::Stay => Refusal::Barred(self.journey.awaits()),
        })
    }

    fn travel(
        &mut self,
        way: Way,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.journey = self.destination(way)?;
        let rest = self.journey.rest(way, &self.hero);
        self.hero.hp += rest;
        events.extend((rest > 0).then_some(Event::Rested(rest)));
        events.extend(way.takes_a_day().then_some(Event::Dawned(self.journey.day)));
        self.begin_battle(dice, events);
        Ok(())
    }

    fn begin_battle(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        let foe = self.journey.meet(dice);
        let monster = Monster::roll(foe, &self.journey, dice);
        let step = foe.kind.openings.choose(dice).copied().unwrap_or(0);
        let mut battle = Battle::new(monster, step, self.journey.pursuit());
        events.push(Event::Met(foe));
        battle.close_in(&self.hero, dice, &mut |event| events.push(event));
        self.scene = Scene::Battle(battle);
    }
}
