//! A quick estimate of what the rest of a battle will cost, for where the search stops.

use crate::games::rpg::{Action, Battle, Hero, Move};

/// A battle that would take longer than this is as good as lost.
const LONGEST: usize = 24;

/// Walks the monster's pattern with the obvious answer to each move and average luck.
pub fn hp_cost(battle: &Battle, hero: &Hero, banned: Option<Action>) -> f32 {
    let mut walk = Walk::new(battle, hero, banned);
    let mut left = battle.monster.hp as f32;
    let mut cost = 0.0;
    let moves = std::iter::once(battle.intent).chain(battle.upcoming());
    for step in moves.take(LONGEST) {
        let (dealt, taken) = walk.answer(step);
        left -= dealt;
        // Rolls vary, so the last blow is met more or less often and not all at once.
        cost += taken * (0.5 + left / walk.hit).clamp(0.0, 1.0);
        if left < -0.5 * walk.hit {
            break;
        }
    }
    cost
}

/// The battle in averages.
struct Walk {
    hit: f32,
    guarded_hit: f32,
    /// The hits of an ordinary turn, and of one against a staggered monster.
    hits: f32,
    sure_hits: f32,
    double: f32,
    defence: f32,
    attack: f32,
    fury: f32,
    armour: f32,
    rebound: f32,
    footwork: f32,
    poison: f32,
    bite: f32,
    mending: f32,
}

fn share(points: u32) -> f32 {
    points as f32 / 100.0
}

impl Walk {
    fn new(battle: &Battle, hero: &Hero, banned: Option<Action>) -> Self {
        let allowed = |action| f32::from(banned != Some(action));
        let hit_past = |armour| hero.attack.mean().saturating_sub(armour).max(1) as f32;
        let double = share(hero.double.points()) * allowed(Action::Double);
        let defence = battle.chance(Action::Defend, hero).points();
        Self {
            hit: hit_past(battle.monster.armour),
            guarded_hit: hit_past(battle.monster.guarded_armour()),
            hits: allowed(Action::Attack).max(2.0 * double),
            sure_hits: 1.0 + allowed(Action::Double),
            double,
            defence: share(defence) * allowed(Action::Defend),
            attack: battle.monster.attack.mean() as f32,
            fury: share(battle.fury),
            armour: battle.hero_armour(hero) as f32,
            rebound: battle.rebound(hero) as f32,
            footwork: share(hero.flee.points()),
            poison: battle.poison_damage(hero) as f32,
            bite: hero.max_hp as f32 * share(Battle::POISON_A_BITE),
            mending: battle.mending() as f32,
        }
    }

    /// The damage dealt and taken over one move, with the staggered turn that may follow.
    fn answer(&mut self, step: Move) -> (f32, f32) {
        let blow = step.force().map_or(0.0, |(hits, force)| {
            let each = self.attack * (1.0 + self.fury) * share(force) - self.armour;
            hits as f32 * each.max(0.0)
        });
        let stop = |staggers| {
            (
                self.rebound * self.defence,
                1.0 - self.defence,
                self.defence * staggers,
            )
        };
        let (dealt, lands, staggers) = match step {
            Move::Staggered => (self.sure_hits * self.hit, 0.0, 0.0),
            Move::Counter if self.defence > 0.0 => (0.0, 0.0, 0.0),
            Move::Guard => {
                let hits = (2.0 * self.double).max(self.hits * f32::from(self.double == 0.0));
                (hits * self.guarded_hit, 1.0, self.double)
            }
            _ if step.is_heavy() && self.defence > 0.3 => stop(1.0),
            _ if blow > 0.0 && self.stopping_pays() => stop(self.footwork),
            _ if step.is_breakable() && self.double > 0.0 => {
                (2.0 * self.double * self.hit, 1.0 - self.double, self.double)
            }
            _ => (self.hits * self.hit, 1.0, 0.0),
        };
        let turns = 1.0 + staggers;
        let taken = blow * lands + self.poison * turns;
        let mended = self.suffer(step, lands, blow);
        self.fury += share(Battle::FURY_A_TURN) * turns;
        (dealt + staggers * self.sure_hits * self.hit - mended, taken)
    }

    /// Whether stopping an ordinary blow gives nearly as much damage as attacking into it.
    fn stopping_pays(&self) -> bool {
        self.defence * (self.rebound + self.footwork * self.hit) > 0.5 * self.hits * self.hit
    }

    /// Applies the lasting effects of a move that `lands` this often; returns the HP it restores.
    fn suffer(&mut self, step: Move, lands: f32, blow: f32) -> f32 {
        match step {
            Move::Mend => return self.mending * lands,
            Move::Drain => return blow * share(Battle::DRAIN_SHARE),
            Move::Swell => self.fury += share(Battle::FURY_A_SWELL) * lands,
            Move::Hex => self.defence -= share(Battle::STRAIN_A_HEX) * lands,
            Move::Heavy | Move::Doom => self.defence -= share(Battle::STRAIN_A_STOP),
            Move::Venom => self.poison += self.bite,
            Move::Rust => self.armour *= 1.0 - share(Battle::RUST_SHARE),
            _ => {}
        }
        0.0
    }
}
