//! The landscapes of `assets/rpg/art/landscapes.toml`: a sky, two ridges, shapes and the ground.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::pixels::Image;
use super::sprite::{Grid, read};
use crate::games::ThemeName;
use crate::games::rpg::{Journey, Role, Run, Species};
use crate::tui::Theme;

/// From the horizon to the figures' feet, in pixels.
const GROUND_DEPTH: i32 = 5;
const WATER_DEPTH: i32 = 3;

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    read(include_str!(
        "../../../../../assets/rpg/art/landscapes.toml"
    ))
});

#[derive(Clone, Copy, Debug)]
pub enum Place {
    Stage(u32),
    /// The stage of a guardian or a boss.
    Lair(&'static Species),
}

impl Place {
    pub const VILLAGE: Self = Self::Stage(1);

    /// A victory brings the hero home.
    pub fn of(run: &Run) -> Self {
        let journey = run.journey();
        match journey.stage {
            _ if run.is_won() => Self::VILLAGE,
            Journey::GUARDIAN_STAGE => Self::Lair(journey.guardian),
            Journey::LAST_STAGE => Self::Lair(journey.boss),
            stage => Self::Stage(stage),
        }
    }

    pub fn haunt_of(kind: &'static Species) -> Self {
        match (kind.role, kind.stages.min) {
            (Role::Guardian | Role::Boss, _) => Self::Lair(kind),
            (_, Journey::GUARDIAN_STAGE) => Self::Stage(kind.stages.max),
            (_, stage) => Self::Stage(stage),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Atlas {
    landscapes: HashMap<String, Landscape>,
    shapes: HashMap<String, Grid>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Landscape {
    dark: [u32; 8],
    light: [u32; 8],
    peaks: i32,
    #[serde(default)]
    water: bool,
    /// Where each shape is, in percent of the width.
    sky: BTreeMap<String, Vec<i32>>,
    ground: BTreeMap<String, Vec<i32>>,
}

/// `floor` is the row just under the figures' feet.
pub fn paint(place: Place, theme: &Theme, width: i32, height: i32, floor: i32) -> Image {
    let name = match place {
        Place::Stage(stage) => stage.to_string(),
        Place::Lair(keeper) => keeper.id.clone(),
    };
    let land = &ATLAS.landscapes[&name];
    let colours = match theme.name {
        ThemeName::Light => land.light,
        _ => land.dark,
    };
    let [zenith, sky, glow, far, near, ground, marks, _] = colours;
    let horizon = (floor - GROUND_DEPTH).max(1);
    let stamp = |image: &mut Image, shapes: &BTreeMap<_, Vec<i32>>, top: &dyn Fn(&Grid) -> i32| {
        for (name, spots) in shapes {
            let shape = &ATLAS.shapes[name];
            for spot in spots {
                let (left, top) = (width * spot / 100 - shape.width() / 2, top(shape));
                for (x, y, digit) in shape.pixels() {
                    image.set(left + x, top + y, colours[digit as usize - '0' as usize]);
                }
            }
        }
    };

    let mut image = Image::from_fn(width, height, |x, y| match y - horizon {
        ..0 => match 100 * y / horizon {
            ..20 => zenith,
            20..48 => sky,
            48.. => glow,
        },
        0..WATER_DEPTH if land.water && is_speck(x / 3, y) => glow,
        0..WATER_DEPTH if land.water => sky,
        _ if is_speck(x / 2, y) => marks,
        _ => ground,
    });
    stamp(&mut image, &land.sky, &|_| 0);
    let offset = name.bytes().map(i32::from).sum::<i32>() * 47;
    for x in 0..width {
        let ridges = [(far, horizon * land.peaks / 100, 0), (near, 2, 20)];
        for (colour, peak, shift) in ridges {
            for y in horizon - ridge(x + offset + shift, peak)..horizon {
                image.set(x, y, colour);
            }
        }
    }
    stamp(&mut image, &land.ground, &|it| horizon - it.height());
    image
}

/// The height of a ridge in one column: sharp peaks on a slow swell, up to `peak`.
fn ridge(x: i32, peak: i32) -> i32 {
    let along = x as f32;
    let share = 0.85 - 0.5 * (along / 11.0).sin().abs() + 0.15 * (along / 6.3).sin();
    (share * peak as f32).round() as i32
}

/// A scatter that is the same in every frame.
fn is_speck(x: i32, y: i32) -> bool {
    (x * x * 7 + x * 13 + y * 29 + x * y * 5) % 23 < 4
}
