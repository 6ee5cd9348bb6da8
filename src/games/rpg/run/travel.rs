//! A run between its battles: the three ways, the forks and the stops.

use super::{Refusal, Run, Scene};
use crate::games::Dice;
use crate::games::rpg::luck::{Chance, Luck};
use crate::games::rpg::{Change, Deal, Event, Fork, Journey, Stake, Step, Stop, Trail, Visit, Way};

impl Run {
    pub(super) fn set_out(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        let forks = self.hero.class.campaign.forks;
        if forks {
            self.journey.draw_keepers(self.hero.class, dice);
        }
        let foe = self.journey.meet(&self.hero, dice);
        let first = Trail { stop: None, foe };
        if forks {
            self.follow(first, dice, events);
        } else {
            self.begin_battle(foe, dice, events);
        }
    }

    /// Where a way leads, or why it is closed.
    pub fn destination(&self, way: Way) -> Result<Journey, Refusal> {
        self.journey.after(way).ok_or(match self.journey.keeper() {
            Some(keeper) if way == Way::Onward => Refusal::Barred(keeper),
            _ => Refusal::NoWayBack,
        })
    }

    pub(super) fn travel(
        &mut self,
        way: Way,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.journey = self.destination(way)?;
        let rest = self.hero.rest(way);
        self.hero.hp += rest;
        events.extend((rest > 0).then_some(Event::Rested(rest)));
        events.extend(way.takes_a_day().then_some(Event::Dawned(self.journey.day)));
        if self.journey.trails().is_empty() {
            let foe = match self.road {
                Some(road) => road.meet(&self.journey, &self.hero),
                None => self.journey.meet(&self.hero, dice),
            };
            self.begin_battle(foe, dice, events);
        } else {
            self.scene = Scene::Fork;
        }
        Ok(())
    }

    /// Taking a trail brings the next stage's trails into sight.
    pub(super) fn follow(&mut self, trail: Trail, dice: &mut Dice, events: &mut Vec<Event>) {
        let next = Journey {
            stage: self.journey.stage + 1,
            last_met: Some(trail.foe.kind),
            ..self.journey
        };
        let visited = Vec::from_iter(self.chronicle.stops().chain(trail.stop));
        self.journey.fork = (next.stage <= Journey::LAST_STAGE).then(|| match self.road {
            Some(road) => (next.stage, road.fork(&next)),
            None => (next.stage, Fork::roll(&next, &visited, dice)),
        });
        match trail.stop {
            Some(stop) => {
                self.journey.waiting = Some(trail.foe);
                self.scene = Scene::Stop(stop);
                events.push(Event::Reached(stop));
            }
            None => self.begin_battle(trail.foe, dice, events),
        }
    }

    /// Refuses a deal that asks for ki or a charm that the hero lacks.
    pub fn afford(&self, deal: &Deal) -> Result<(), Refusal> {
        match deal.price(Stake::Ki) {
            ki if ki > self.hero.ki => Err(Refusal::ShortOfKi(ki)),
            _ if deal.price(Stake::Charm) as usize > self.charms.len() => {
                Err(Refusal::NoCharmToGive)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn accept(
        &mut self,
        stop: &'static Stop,
        deal: &'static Deal,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.afford(deal)?;
        let stage = self.journey.stage;
        self.chronicle
            .path
            .push(Step::Visit(Visit { stage, stop, deal }));
        let mut changes = deal.changes.clone();
        let mut is_lucky = true;
        if let Some(gamble) = &deal.gamble {
            is_lucky = dice.passes(Chance::new(gamble.chance));
            changes.extend(if is_lucky { &gamble.win } else { &gamble.lose });
        }
        events.push(Event::Accepted(deal, is_lucky));
        // Every figure is taken from the hero as the deal was shown.
        let shown = self.hero;
        for change in &changes {
            events.extend(self.change(change.in_points(&shown)));
        }
        if changes.contains(&Change(Stake::Charm, 1)) {
            self.offer(dice, events);
        } else {
            self.proceed(dice, events);
        }
        Ok(())
    }

    fn change(&mut self, change: Change) -> Option<Event> {
        match change {
            Change(_, 0) | Change(Stake::Charm, 1..) => return None,
            Change(Stake::Charm, _) => {
                let charm = self.charms.pop()?;
                self.refit();
                return Some(Event::Gave(charm));
            }
            Change(Stake::Day, days) => {
                self.journey = self.journey.later(days.unsigned_abs());
                return Some(Event::Dawned(self.journey.day));
            }
            Change(Stake::Elder, _) => self.journey.waiting.as_mut()?.elite = true,
            _ => self.hero.change(change),
        }
        Some(Event::Changed(change))
    }
}
