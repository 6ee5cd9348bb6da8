//! A run from its saved parts.

use super::{Ending, Run, Scene};
use crate::games::rpg::{Charm, Chronicle, Hero, Journey, Road};

impl Run {
    /// None if no play could continue from them. The hero's perks are worked out afresh.
    pub fn restore(
        hero: Hero,
        charms: Vec<&'static Charm>,
        journey: Journey,
        scene: Scene,
        chronicle: Chronicle,
    ) -> Option<Self> {
        let mut run = Self {
            hero,
            charms,
            journey,
            scene,
            chronicle,
            road: None,
        };
        if let Scene::Battle(battle) = &mut run.scene {
            battle.fit_to_pattern();
        }
        for turn in &mut run.chronicle.turns {
            turn.battle.fit_to_pattern();
        }
        run.is_sound().then(|| {
            run.refit();
            run
        })
    }

    /// Back on the road that it was started on.
    pub fn on(self, road: Option<Road>) -> Self {
        Self { road, ..self }
    }

    fn is_sound(&self) -> bool {
        let (hero, journey) = (&self.hero, &self.journey);
        let is_dead = matches!(self.scene, Scene::Over(Ending::Defeat(_)));
        let offered = match &self.scene {
            Scene::Offer(charms) => &charms[..],
            _ => &[],
        };
        let charms = [&self.charms, offered].concat();
        let mut turns = self.chronicle.turns.iter();
        hero.is_sound()
            && journey.is_sound()
            && self.scene_is_sound()
            && is_dead == (hero.hp == 0)
            && (0..charms.len()).all(|at| !charms[..at].contains(&charms[at]))
            && (hero.class.campaign.forks || charms.is_empty() && journey.fork.is_none())
            && turns.all(|turn| turn.battle.is_sound() && turn.hp > 0 && turn.hero(hero).is_sound())
    }

    fn scene_is_sound(&self) -> bool {
        let is_awaited = self.journey.waiting.is_some();
        match &self.scene {
            Scene::Battle(battle) => battle.is_sound() && !is_awaited,
            Scene::LevelUp => self.hero.level > 1,
            Scene::Road => !is_awaited,
            Scene::Fork => !self.journey.trails().is_empty() && !is_awaited,
            Scene::Stop(_) => is_awaited,
            Scene::Over(Ending::Victory) => self.journey.stage == Journey::LAST_STAGE,
            Scene::Offer(_) | Scene::Over(Ending::Defeat(_)) => true,
        }
    }
}
