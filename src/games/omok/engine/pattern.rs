//! What both colours see along one line from an empty point, in one table lookup.

use std::sync::OnceLock;

use super::shape::{Half, Shape, Shapes};
use crate::games::omok::{Rule, Stone};

const COLOURS: [Stone; 2] = [Stone::Black, Stone::White];

/// Both colours' shapes on a line, and the number by which the network knows the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(u32);

impl Pattern {
    pub const NONE: Self = Self(0);
    /// The patterns of four cells each way, mirror images counted once, rounded up.
    pub const COUNT: usize = 2048;
    /// Four bits a colour, here and in the threats: the shapes from an open three up.
    const SHAPES: u32 = 16;
    const THREATS: u32 = 24;

    fn new(number: usize, shapes: [Shape; 2]) -> Self {
        let pack = |[black, white]: [Shape; 2]| black as u32 | (white as u32) << 4;
        let threats = shapes.map(|shape| shape.max(Shape::ClosedThree));
        Self(number as u32 | pack(shapes) << Self::SHAPES | pack(threats) << Self::THREATS)
    }

    pub const fn number(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    pub fn shape(self, stone: Stone) -> Shape {
        let index = (self.shapes() >> (4 * stone as u8)) % 16;
        Shape::ALL[usize::from(index).min(Shape::Five as usize)]
    }

    /// Black's shape in the low four bits, and White's in the high.
    pub const fn shapes(self) -> u8 {
        (self.0 >> Self::SHAPES) as u8
    }

    pub const fn threatens_like(self, other: Self) -> bool {
        (self.0 ^ other.0) >> Self::THREATS == 0
    }
}

/// How the two colours see one way from a point.
type Sight = [Half; 2];

/// The arrangements of five cells, at two bits each.
const ARRANGEMENTS: usize = 1024;
/// The square of the 89 sights, rounded up.
const PAIRS: usize = 8192;

/// The tables for one rule.
pub struct Patterns {
    /// For each way, its part of an index into `patterns`.
    halves: [[u16; ARRANGEMENTS]; 2],
    patterns: [Pattern; PAIRS],
    /// For each colour and way, the cells whose pattern a stone changes.
    watchers: [[[u16; ARRANGEMENTS]; 2]; 2],
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Patterns>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    /// The pattern at the middle of the eleven cells in the low bits of `window`.
    #[inline(always)]
    pub fn at(&self, window: u64) -> Pattern {
        let [before, after] = Half::arrangements(window);
        self.patterns[usize::from(self.halves[0][before] + self.halves[1][after]) % PAIRS]
    }

    /// A bit for each empty cell of `window` whose pattern changes when `stone` takes the middle.
    #[inline(always)]
    pub fn watchers(&self, window: u64, stone: Stone) -> u16 {
        let ([before, after], ways) = (Half::arrangements(window), &self.watchers[stone as usize]);
        ways[0][before] | ways[1][after]
    }

    fn new(rule: Rule) -> Box<Self> {
        let (sights, plain) = (sights(|half| half), sights(Half::without_fifth));
        let half = |way: usize, bits: usize| {
            let place = place(&sights, sight(way, bits));
            (place * [sights.len(), 1][way]) as u16
        };
        let watchers = |stone| [0, 1].map(|way| table(|bits| watchers(way, bits, stone, rule)));
        let mut tables = Box::new(Self {
            halves: [0, 1].map(|way| table(|bits| half(way, bits))),
            patterns: [Pattern::NONE; PAIRS],
            watchers: COLOURS.map(watchers),
        });
        let shapes = COLOURS.map(|stone| Shapes::of(stone, rule.overline_wins(stone)));
        let places = sights
            .iter()
            .map(|it| place(&plain, it.map(Half::without_fifth)));
        let ways = Vec::from_iter(sights.iter().zip(places));
        let pairs = ways
            .iter()
            .flat_map(|one| ways.iter().map(move |other| (one, other)));
        for (pattern, (before, after)) in tables.patterns.iter_mut().zip(pairs) {
            let shapes = [0, 1].map(|side| shapes[side].between(before.0[side], after.0[side]));
            *pattern = Pattern::new(unordered(before.1, after.1), shapes);
        }
        tables
    }
}

fn table(entry: impl Fn(usize) -> u16) -> [u16; ARRANGEMENTS] {
    std::array::from_fn(entry)
}

fn sight(way: usize, bits: usize) -> Sight {
    COLOURS.map(|stone| Half::read(way, bits, stone))
}

/// Every sight there is, in order, once `simplify` has dropped what it will.
fn sights(simplify: fn(Half) -> Half) -> Vec<Sight> {
    let mut all = Vec::from_iter((0..ARRANGEMENTS).map(|bits| sight(1, bits).map(simplify)));
    all.sort_unstable();
    all.dedup();
    all
}

fn place(sights: &[Sight], sight: Sight) -> usize {
    sights.partition_point(|&other| other < sight)
}

/// Numbers pairs without gaps, the same either way round.
fn unordered(one: usize, other: usize) -> usize {
    one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
}

/// A cell sees past one colour and not past both. Five away, only an overline concerns it.
fn watchers(way: usize, bits: usize, stone: Stone, rule: Rule) -> u16 {
    let (mut watchers, mut between) = (0, 0);
    for (steps, code) in (1..).zip(Half::cells(way, bits)) {
        let is_own_row = between & !(stone as usize + 1) == 0;
        let sees = match steps {
            5 => is_own_row && !rule.overline_wins(stone),
            _ => between != 0b11,
        };
        watchers |= u16::from(code == 0 && sees) << [5 - steps, 5 + steps][way];
        between |= code;
    }
    watchers
}

/// For each pattern's number, what Black and White each see of it: a number below 512, and the shape.
#[cfg(feature = "lab")]
pub fn views() -> Vec<[(usize, Shape); 2]> {
    let (plain, shapes) = (sights(Half::without_fifth), Shapes::of(Stone::Black, true));
    let pairs = (0..plain.len()).flat_map(|one| (0..=one).map(move |other| (one, other)));
    let view = |one: Half, other: Half| {
        let number = unordered(one.number(), other.number());
        (number, shapes.between(one, other))
    };
    pairs
        .map(|(one, other)| [0, 1].map(|side| view(plain[one][side], plain[other][side])))
        .collect()
}
