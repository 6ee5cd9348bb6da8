//! The sprites of `assets/rpg/art/`. Each file is read when it is first needed.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Pose, Subject};
use crate::text::rpg::lore;

/// The letter of a hero's sash.
const SASH: char = 'z';

pub static PALETTE: LazyLock<Palette> =
    LazyLock::new(|| read(include_str!("../../../../../assets/rpg/art/palette.toml")));
pub static HEROES: LazyLock<HashMap<String, Sheet>> =
    LazyLock::new(|| read(include_str!("../../../../../assets/rpg/art/heroes.toml")));
/// A sheet for each form.
pub static MONSTERS: LazyLock<HashMap<String, Vec<Sheet>>> =
    LazyLock::new(|| read(include_str!("../../../../../assets/rpg/art/monsters.toml")));
pub static PROPS: LazyLock<HashMap<String, Grid>> =
    LazyLock::new(|| read(include_str!("../../../../../assets/rpg/art/props.toml")));

pub fn read<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in art is checked by a test")
}

/// Colours are `0xRRGGBB`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    sashes: [u32; 4],
    pub outline: u32,
    pub elder: u32,
    colours: HashMap<char, u32>,
}

impl Palette {
    pub fn colour(&self, letter: char, of: Subject) -> u32 {
        match (letter, of) {
            (SASH, Subject::Hero(_, rank, _)) => self.sashes[rank.index() / 2],
            _ => self.colours[&letter],
        }
    }
}

/// Rows of letters, one for each pixel.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "String")]
pub struct Grid(pub Vec<Vec<char>>);

impl From<String> for Grid {
    fn from(text: String) -> Self {
        Self(text.lines().map(|row| row.chars().collect()).collect())
    }
}

impl Grid {
    pub fn width(&self) -> i32 {
        self.0.iter().map(Vec::len).max().unwrap_or(0) as i32
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// The column, row and letter of each pixel that is not clear.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, char)> {
        let rows = (0..).zip(&self.0);
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &letter)| (x, y, letter)))
            .filter(|&(.., letter)| letter != '.')
    }
}

/// A creature in all its poses.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    rest: Grid,
    poses: HashMap<Pose, Change>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    patch: Grid,
    #[serde(default)]
    top: usize,
    #[serde(default)]
    lean: i32,
}

impl Sheet {
    fn posed(&self, pose: Pose) -> Sprite {
        let mut sprite = Sprite::upright(&self.rest);
        if let Some(Change { patch, top, lean }) = self.poses.get(&pose) {
            for (y, row) in (*top..).zip(&patch.0) {
                for (x, &letter) in row.iter().enumerate().filter(|&(_, &it)| it != ' ') {
                    sprite.grid.0[y][x] = letter;
                }
            }
            sprite.lean = *lean;
        }
        sprite
    }
}

pub struct Sprite {
    pub grid: Grid,
    lean: i32,
}

impl Sprite {
    pub fn of(subject: Subject) -> Self {
        match subject {
            Subject::Hero(class, _, pose) => HEROES[&class.id].posed(pose),
            Subject::Monster(foe, form, pose) => MONSTERS[&foe.kind.id][form].posed(pose),
            Subject::Stop(stop) if PROPS.contains_key(&stop.id) => Self::named(&stop.id),
            Subject::Stop(stop) => Self::named(&lore::stop(stop).picture),
            Subject::Prop(name) => Self::named(name),
        }
    }

    /// A prop, or else the monster with this id.
    fn named(name: &str) -> Self {
        Self::upright(PROPS.get(name).unwrap_or_else(|| &MONSTERS[name][0].rest))
    }

    fn upright(grid: &Grid) -> Self {
        let grid = grid.clone();
        Self { grid, lean: 0 }
    }

    /// The grid's pixels, each pushed aside by its share of the lean.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, char)> {
        let height = self.grid.height();
        self.grid.pixels().map(move |(x, y, letter)| {
            let push = (self.lean * (height - 1 - y)) as f32 / height as f32;
            (x + push.round() as i32, y, letter)
        })
    }
}
