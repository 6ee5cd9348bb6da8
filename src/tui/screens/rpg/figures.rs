//! How the hero and the monster stand at each moment of a run.

use ratatui::layout::Rect;

use super::animation::{Moment, Side};
use super::art::{Effect, Figure, Pose, Subject};
use super::play::Play;
use crate::games::rpg::{Action, Choice, Ending, Event, Move, Scene};

pub fn hero(play: &Play, moment: Option<Moment>, slot: Rect) -> Figure {
    let just = |is_it: fn(&Event) -> bool| {
        moment.is_some_and(|moment| moment.progress < 0.6 && moment.saw(is_it))
    };
    let has_opening = (play.run.battle()).is_some_and(|it| it.intent == Move::Staggered);
    let aims_ki = matches!(pointed(play), Some(Choice::Fight(it))
        if it.with_ki && matches!(it.action, Action::Attack | Action::Double));
    let (pose, step) = match () {
        _ if moment.is_some_and(|it| it.reels(Side::Hero)) => (Pose::Hit, 0),
        _ if just(|it| matches!(it, Event::Hit(_) | Event::Failed(Action::Double))) => {
            (Pose::Strike, 1)
        }
        _ if just(|it| matches!(it, Event::Stopped(_) | Event::Failed(Action::Defend))) => {
            (Pose::Guard, 0)
        }
        _ if just(|it| *it == Event::Waited) => (Pose::Meditate, 0),
        _ if has_opening || aims_ki => (Pose::WindUp, 0),
        _ => return Figure::new(Subject::hero_of(&play.run), slot),
    };
    let hero = play.run.hero();
    Figure {
        subject: Subject::Hero(hero.class, hero.rank(), pose),
        slot,
        step,
        effect: flash(moment, Side::Hero),
    }
}

/// The monster, or a prop when there is none.
pub fn opposite(play: &Play, moment: Option<Moment>, slot: Rect) -> Figure {
    let still = |subject| Figure::new(subject, slot);
    let ended = moment.and_then(|moment| Some((moment.battle()?, moment.progress)));
    match (play.run.scene(), ended) {
        (Scene::Battle(battle), _) => {
            let (pose, step) = match (moment, battle.intent) {
                (Some(moment), _) if moment.reels(Side::Monster) => (Pose::Hit, 0),
                (Some(moment), _) if moment.lunges() => (Pose::WindUp, -2),
                (_, Move::Staggered) => (Pose::Hit, 0),
                (_, Move::WindUp | Move::Heavy | Move::Doom) => (Pose::WindUp, 0),
                _ => (Pose::Rest, 0),
            };
            Figure {
                step,
                effect: flash(moment, Side::Monster),
                ..still(Subject::Monster(battle.monster.foe, battle.phase, pose))
            }
        }
        (&Scene::Over(Ending::Defeat(foe)), _) => {
            still(Subject::Monster(foe, play.phase, Pose::Rest))
        }
        (_, Some((battle, progress))) => {
            let is_slain = moment.is_some_and(|it| it.saw(|it| matches!(it, Event::Slew(..))));
            let pose = if is_slain { Pose::Hit } else { Pose::Rest };
            Figure {
                effect: Some(Effect::Dissolve(progress)),
                ..still(Subject::Monster(battle.monster.foe, battle.phase, pose))
            }
        }
        (Scene::Fork, None) if let Some(Choice::Follow(trail)) = pointed(play) => {
            still(Subject::Monster(trail.foe, 0, Pose::Rest))
        }
        (_, None) => still(Subject::opposite_in(&play.run)),
    }
}

fn pointed(play: &Play) -> Option<Choice> {
    play.run.choices().get(play.cursor).copied()
}

fn flash(moment: Option<Moment>, side: Side) -> Option<Effect> {
    moment?.flashes(side).then_some(Effect::Flash)
}
