//! Plans a fight by expectimax: two turns of the real rules with the rolls
//! supposed, and a forecast of the rest.

use super::forecast;
use crate::games::rpg::battle::Outcome;
use crate::games::rpg::luck::{Chance, Luck, Span, percent};
use crate::games::rpg::{Action, Battle, Hero, Move, Role};

/// For each turn ahead, how far up their spans the rolls are supposed to fall.
const ROLLS: &[&[u32]] = &[&[15, 85], &[40]];
/// Makes a kill now worth more than the same kill next turn.
const HASTE: f32 = 0.99;

/// A turn in which the chances' fates are given and every roll falls `at` percent up its span.
struct Supposing {
    /// Whether the action succeeds, then whether a stopped blow staggers.
    fates: [bool; 2],
    at: u32,
}

impl Luck for Supposing {
    fn roll(&mut self, span: Span) -> u32 {
        span.min + percent(span.max - span.min, self.at)
    }

    fn passes(&mut self, _: Chance) -> bool {
        self.fates.rotate_left(1);
        self.fates[1]
    }
}

pub fn best_action(battle: &Battle, hero: &Hero, banned: Option<Action>) -> Action {
    let kept_without_kill = match battle.monster.foe.kind.role {
        Role::Wanderer => 0.8 - battle.pursuit as f32 / 50.0,
        Role::Guardian | Role::Boss => 0.55 - battle.pursuit as f32 / 100.0,
    };
    let search = Search {
        banned,
        kept_without_kill: kept_without_kill.max(0.05),
    };
    search.best(battle, hero, ROLLS).0
}

/// Worth is a rough chance of winning the run, so death is worth 0.
struct Search {
    banned: Option<Action>,
    /// The share of its worth that a run keeps when this battle ends with no kill.
    kept_without_kill: f32,
}

impl Search {
    fn best(&self, battle: &Battle, hero: &Hero, rolls: &[&[u32]]) -> (Action, f32) {
        let Some((now, later)) = rolls.split_first() else {
            return (Action::Attack, self.estimate(battle, hero));
        };
        let worth = |action| {
            let worths = now
                .iter()
                .map(|&at| self.worth(action, battle, hero, at, later));
            worths.sum::<f32>() / now.len() as f32
        };
        Action::ALL
            .into_iter()
            .filter(|&action| self.is_worth_trying(action, battle, later.is_empty()))
            .map(|action| (action, worth(action)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or((Action::Attack, 0.0))
    }

    fn is_worth_trying(&self, action: Action, battle: &Battle, is_last_turn: bool) -> bool {
        Some(action) != self.banned
            && match action {
                Action::Attack | Action::Double => true,
                Action::Defend => battle.intent.force().is_some(),
                Action::Flee => !is_last_turn || battle.intent == Move::WindUp,
            }
    }

    fn worth(
        &self,
        action: Action,
        battle: &Battle,
        hero: &Hero,
        at: u32,
        later: &[&[u32]],
    ) -> f32 {
        let after = |fates| {
            let (mut battle, mut hero) = (*battle, *hero);
            let outcome = battle.turn(action, &mut hero, &mut Supposing { fates, at }, &mut drop);
            match outcome {
                None => HASTE * self.best(&battle, &hero, later).1,
                Some(Outcome::Won) => prospects(hero.hp as f32, &hero),
                Some(Outcome::Fled | Outcome::Bolted) => {
                    prospects(hero.hp as f32, &hero) * self.kept_without_kill
                }
                Some(Outcome::Died) => 0.0,
            }
        };
        let stagger = match action {
            Action::Defend => battle.stagger_chance(hero),
            _ => Chance::SURE,
        };
        weigh(battle.chance(action, hero), |succeeds| match succeeds {
            true => weigh(stagger, |staggers| after([true, staggers])),
            false => after([false, false]),
        })
    }

    fn estimate(&self, battle: &Battle, hero: &Hero) -> f32 {
        let (hp, cost) = (hero.hp as f32, forecast::hp_cost(battle, hero, self.banned));
        // Even when the HP in hand equals the cost, and nearly sure at three times it.
        let survival = 1.0 / (1.0 + (cost / hp).powi(3));
        HASTE * survival * prospects(hp - cost, hero)
    }
}

/// What it is worth to come out of a battle alive with this much HP.
fn prospects(hp: f32, hero: &Hero) -> f32 {
    0.7 + 0.3 * hp.max(0.0) / hero.max_hp as f32
}

/// The mean of the two outcomes of a chance, skipping one that cannot happen.
fn weigh(chance: Chance, worth: impl Fn(bool) -> f32) -> f32 {
    match chance.points() {
        0 => worth(false),
        100 => worth(true),
        points => (points as f32 * worth(true) + (100 - points) as f32 * worth(false)) / 100.0,
    }
}
