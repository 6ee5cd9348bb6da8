//! What each date brings.

use rand::SeedableRng;

use super::Day;
use crate::games::Dice;
use crate::games::baseball::{Code, Mode};
use crate::games::omok::puzzle::Puzzle;
use crate::games::rpg::{Class, Event, Options, Road, Run, Tier};

pub const MODE: Mode = Mode::Hard;

/// The same in every release: nothing that this rests on may change.
pub fn secret(day: Day) -> Code {
    let codes = MODE.codes();
    codes[(scramble(day.digits()) % codes.len() as u64) as usize]
}

/// One step of SplitMix64, written out so that no dependency can change it.
pub(super) fn scramble(number: u64) -> u64 {
    let word = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// Each weekday has a seventh of the puzzles, Monday the easiest, and goes round them week by week.
pub fn puzzle(day: Day) -> &'static Puzzle {
    let mut all = Vec::from_iter(Puzzle::collection());
    all.sort_by_key(|puzzle| puzzle.rating());
    let weeks = all.len() / 7;
    let band = &mut all[day.weekday() * weeks..][..weeks];
    // An id is a hash, so this is a shuffle.
    band.sort_by_cached_key(|puzzle| puzzle.id());
    band[day.number().div_euclid(7).rem_euclid(weeks as isize) as usize]
}

/// The heroes with ki take turns.
pub fn hero(day: Day) -> &'static Class {
    let heroes = Vec::from_iter(Class::all().iter().filter(|class| !class.is_classic()));
    heroes[day.number().rem_euclid(heroes.len() as isize) as usize]
}

pub fn road(day: Day) -> Road {
    Road::new(scramble(day.digits()))
}

/// At its first battle, with how that opened, and the dice for its fights.
pub fn run(day: Day) -> (Run, Vec<Event>, Dice) {
    let options = Options {
        class: hero(day),
        tier: Tier::FIRST,
    };
    let mut dice = Dice::seed_from_u64(day.digits());
    let (run, events) = Run::start_on(Some(road(day)), options, &mut dice);
    (run, events, dice)
}
