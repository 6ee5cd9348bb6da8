//! Figures on a landscape: in colour where half-blocks can be shown, and in line art elsewhere.

mod landscape;
mod lines;
mod pixels;
mod sprite;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;
use serde::Deserialize;

use crate::games::rpg::{Class, Ending, Foe, Rank, Run, Scene, Stop};
use crate::tui::Canvas;
pub use landscape::Place;

/// The room that a figure needs at a scale of 1. A cell is one pixel wide and two high.
pub const ROWS: u16 = 10;
pub const HERO_COLUMNS: u16 = 21;
pub const MONSTER_COLUMNS: u16 = 28;

/// A monster has the first three, and a hero has all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pose {
    Rest,
    WindUp,
    Hit,
    Strike,
    Guard,
    Meditate,
    Triumph,
    Fallen,
}

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Hero(&'static Class, Rank, Pose),
    /// With its form, from 0.
    Monster(Foe, usize, Pose),
    Stop(&'static Stop),
    Prop(&'static str),
}

impl Subject {
    /// A run's hero, when nothing is happening.
    pub fn hero_of(run: &Run) -> Self {
        let pose = match run.scene() {
            Scene::LevelUp => Pose::Meditate,
            Scene::Over(Ending::Victory) => Pose::Triumph,
            Scene::Over(Ending::Defeat(_)) => Pose::Fallen,
            _ => Pose::Rest,
        };
        Self::Hero(run.hero().class, run.hero().rank(), pose)
    }

    /// What that hero faces.
    pub fn opposite_in(run: &Run) -> Self {
        match *run.scene() {
            Scene::Battle(battle) => Self::Monster(battle.monster.foe, battle.phase, Pose::Rest),
            Scene::Over(Ending::Defeat(foe)) => Self::Monster(foe, 0, Pose::Rest),
            Scene::Over(Ending::Victory) => Self::Prop("sunrise"),
            Scene::Stop(stop) => Self::Stop(stop),
            Scene::Offer(_) => Self::Prop("chest"),
            Scene::LevelUp => Self::Prop("manual"),
            Scene::Road | Scene::Fork => Self::Prop("signpost"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// The instant that a blow lands.
    Flash,
    /// With this share of it blown away.
    Dissolve(f32),
    /// A hero who is locked.
    Faded,
    /// A monster not met yet.
    Silhouette,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub subject: Subject,
    /// It stands in the middle of these columns.
    pub slot: Rect,
    /// How far it has stepped to the right of there.
    pub step: i16,
    pub effect: Option<Effect>,
}

impl Figure {
    pub fn new(subject: Subject, slot: Rect) -> Self {
        Self {
            subject,
            slot,
            step: 0,
            effect: None,
        }
    }
}

/// The most that figures this wide in all can be enlarged in so many columns and rows.
pub fn scale<A>(canvas: &Canvas<A>, width: u16, columns: u16, rows: u16) -> u16 {
    match is_in_colour(canvas) {
        true => (columns / width).min(rows / ROWS).max(1),
        false => 1,
    }
}

pub fn is_in_colour<A>(canvas: &Canvas<A>) -> bool {
    !canvas.theme.is_mono() && !canvas.settings.ascii
}

/// Fills `area`. A figure too tall for it shows from the head down.
pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, place: Place, scale: u16, figures: &[Figure]) {
    if is_in_colour(canvas) {
        pixels::draw(canvas, area, place, scale, figures);
    } else {
        lines::draw(canvas, area, figures);
    }
}

/// Whether a mark is left when this share has been blown away.
fn survives(index: usize, share: f32) -> bool {
    (index * 37 % 101) as f32 >= share * 101.0
}
