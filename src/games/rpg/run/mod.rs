//! A whole run: what is being asked, and what each answer leads to.

mod fighting;
mod restore;
mod travel;

use super::{
    Battle, Charm, Chronicle, Deal, Event, Foe, Gain, Hero, Journey, Options, Road, Species, Stop,
    Tactic, Tally, Trail, Way,
};
use crate::games::Dice;

/// What the player is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Battle(Battle),
    Offer([&'static Charm; 3]),
    LevelUp,
    Road,
    Fork,
    Stop(&'static Stop),
    Over(Ending),
}

/// An answer to a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Fight(Tactic),
    Take(&'static Charm),
    Train(Gain),
    Travel(Way),
    Follow(Trail),
    Accept(&'static Deal),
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
    /// It takes this much.
    ShortOfKi(u32),
    /// There is no chance to make sure, and no blow to strengthen.
    NoUseForKi,
    NoCharmToGive,
    AlreadySure(Gain),
    /// This guardian or boss must be beaten first.
    Barred(&'static Species),
    NoWayBack,
    Over,
}

/// All that a player can see of a run. The dice are kept apart, out of a bot's sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    hero: Hero,
    /// In the order that they were taken.
    charms: Vec<&'static Charm>,
    journey: Journey,
    scene: Scene,
    chronicle: Chronicle,
    /// Without one, the dice decide what lies ahead.
    road: Option<Road>,
}

impl Run {
    /// A run at its first battle, and how that battle opened.
    pub fn start(options: Options, dice: &mut Dice) -> (Self, Vec<Event>) {
        Self::start_on(None, options, dice)
    }

    pub fn start_on(
        road: Option<Road>,
        Options { class, tier }: Options,
        dice: &mut Dice,
    ) -> (Self, Vec<Event>) {
        let mut run = Self {
            hero: Hero::new(class, tier),
            charms: Vec::new(),
            journey: Journey::new(class, tier),
            scene: Scene::Road,
            chronicle: Chronicle::default(),
            road,
        };
        let mut events = Vec::new();
        run.set_out(dice, &mut events);
        run.chronicle.count(&events);
        (run, events)
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    pub fn charms(&self) -> &[&'static Charm] {
        &self.charms
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    pub fn tally(&self) -> &Tally {
        &self.chronicle.tally
    }

    pub fn options(&self) -> Options {
        Options {
            class: self.hero.class,
            tier: self.journey.tier,
        }
    }

    pub fn battle(&self) -> Option<&Battle> {
        match &self.scene {
            Scene::Battle(battle) => Some(battle),
            _ => None,
        }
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

    /// What to offer next: after a win the tier above, and otherwise the same again.
    pub fn next_options(&self) -> Options {
        let Options { class, tier } = self.options();
        let tier = tier.next().filter(|_| self.is_won()).unwrap_or(tier);
        Options { class, tier }
    }

    /// What the scene offers, in the order of the keys. Some may be refused.
    pub fn choices(&self) -> Vec<Choice> {
        match self.scene {
            Scene::Battle(_) => {
                Vec::from_iter(Tactic::of(&self.hero).iter().map(|&it| Choice::Fight(it)))
            }
            Scene::Offer(charms) => charms.map(Choice::Take).into(),
            Scene::LevelUp => Gain::ALL.map(Choice::Train).into(),
            Scene::Road => Way::ALL.map(Choice::Travel).into(),
            Scene::Fork => self.journey.trails().trails().map(Choice::Follow).collect(),
            Scene::Stop(stop) => stop.deals.iter().map(Choice::Accept).collect(),
            Scene::Over(_) => Vec::new(),
        }
    }

    pub fn choose(&mut self, choice: Choice, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::with_capacity(8);
        match (self.scene, choice) {
            (Scene::Over(_), _) => return Err(Refusal::Over),
            (Scene::Battle(battle), Choice::Fight(tactic)) => {
                self.fight(battle, tactic, dice, &mut events)?;
            }
            _ if !self.choices().contains(&choice) => return Err(Refusal::NotOffered),
            (_, Choice::Take(charm)) => self.take(charm, dice, &mut events),
            (_, Choice::Train(gain)) => self.train(gain, dice, &mut events)?,
            (_, Choice::Travel(way)) => self.travel(way, dice, &mut events)?,
            (_, Choice::Follow(trail)) => self.follow(trail, dice, &mut events),
            (Scene::Stop(stop), Choice::Accept(deal)) => {
                self.accept(stop, deal, dice, &mut events)?;
            }
            (_, Choice::Fight(_) | Choice::Accept(_)) => return Err(Refusal::NotOffered),
        }
        self.chronicle.count(&events);
        Ok(events)
    }

    /// Levels come one at a time, each with its choice; then the monster that waits, or the road.
    fn proceed(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        if self.level_up(events) {
            self.scene = Scene::LevelUp;
        } else if let Some(foe) = self.journey.waiting.take() {
            self.begin_battle(foe, dice, events);
        } else {
            self.scene = Scene::Road;
        }
    }

    /// Three charms to choose from, and then on.
    fn offer(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        let charms = match self.road {
            Some(road) => road.offer(&self.journey, &self.charms),
            None => Charm::offer(&self.charms, dice),
        };
        match charms {
            Some(charms) => self.scene = Scene::Offer(charms),
            None => self.proceed(dice, events),
        }
    }

    fn take(&mut self, charm: &'static Charm, dice: &mut Dice, events: &mut Vec<Event>) {
        self.charms.push(charm);
        self.refit();
        events.push(Event::Took(charm));
        self.proceed(dice, events);
    }

    fn refit(&mut self) {
        self.hero.refit(self.journey.tier, &self.charms);
    }
}
