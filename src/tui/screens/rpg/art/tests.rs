//! That the art in `assets/rpg/art/` is whole.

use std::collections::HashSet;

use super::sprite::{Grid, HEROES, MONSTERS, PALETTE, PROPS, Sprite};
use super::*;
use crate::games::ThemeName;
use crate::games::rpg::{Journey, Role, Species};
use crate::tui::Theme;

const POSES: [Pose; 8] = [
    Pose::Rest,
    Pose::WindUp,
    Pose::Hit,
    Pose::Strike,
    Pose::Guard,
    Pose::Meditate,
    Pose::Triumph,
    Pose::Fallen,
];

/// The grid of a sprite that is a rectangle within its room, and has a colour for each letter.
fn checked(subject: Subject, columns: u16) -> Grid {
    let grid = Sprite::of(subject).grid;
    let is_even = grid.0.iter().all(|row| row.len() as i32 == grid.width());
    let fits = grid.width() <= columns.into() && grid.height() <= (2 * ROWS).into();
    assert!(is_even && fits, "{subject:?}");
    let colours = grid.pixels().map(|(.., it)| PALETTE.colour(it, subject));
    assert!(colours.collect::<HashSet<_>>().len() >= 4, "{subject:?}");
    grid
}

#[test]
fn every_hero_has_every_pose_and_no_two_are_alike() {
    assert_eq!(HEROES.len(), Class::all().len());
    let mut seen = HashSet::new();
    for class in Class::all() {
        for pose in POSES {
            let grid = checked(Subject::Hero(class, Rank::at(99), pose), HERO_COLUMNS);
            assert!(seen.insert(grid), "{} {pose:?}", class.id);
        }
    }
}

#[test]
fn every_form_of_every_monster_has_three_poses_and_no_two_are_alike() {
    assert_eq!(MONSTERS.len(), Species::all().len());
    let mut seen = HashSet::new();
    for kind in Species::all() {
        assert_eq!(MONSTERS[&kind.id].len(), kind.patterns.len(), "{}", kind.id);
        for form in 0..kind.patterns.len() {
            for &pose in &POSES[..3] {
                let subject = Subject::Monster(Foe { kind, elite: false }, form, pose);
                let grid = checked(subject, MONSTER_COLUMNS);
                assert!(seen.insert(grid), "{} {form} {pose:?}", kind.id);
            }
        }
    }
}

#[test]
fn every_stop_has_a_sprite_and_every_prop_is_used() {
    let scenes = ["chest", "manual", "signpost", "sunrise"].map(Subject::Prop);
    let subjects = Stop::all().iter().map(Subject::Stop).chain(scenes);
    let used = Vec::from_iter(subjects.map(|it| checked(it, MONSTER_COLUMNS)));
    for (name, grid) in PROPS.iter() {
        assert!(used.contains(grid), "{name}");
    }
}

#[test]
fn every_place_has_a_landscape_of_its_own_in_each_theme() {
    let roads = (1..Journey::LAST_STAGE).filter(|&it| it != Journey::GUARDIAN_STAGE);
    let keepers = Species::all().iter().filter(|it| it.role != Role::Wanderer);
    let mut seen = HashSet::new();
    for place in roads.map(Place::Stage).chain(keepers.map(Place::Lair)) {
        for theme in [ThemeName::Dark, ThemeName::Light] {
            let image = landscape::paint(place, Theme::named(theme), 80, 20, 20);
            assert!(seen.insert(image), "{place:?}");
        }
    }
    for kind in Species::all() {
        let dark = Theme::named(ThemeName::Dark);
        let haunt = landscape::paint(Place::haunt_of(kind), dark, 80, 20, 20);
        assert!(seen.contains(&haunt), "{}", kind.id);
    }
}
