//! What a stone would make along one line, worked out once for every line there can be.
//!
//! A colour sees up to four cells each way from an empty point, as far as the
//! first enemy stone or edge, and whether the fifth cell is its own, which would
//! turn a five into an overline.

use std::sync::LazyLock;

use crate::games::omok::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// There is no room for a five.
    Dead,
    One,
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    /// One more stone makes a straight four.
    OpenThree,
    Four,
    StraightFour,
    /// Two fours on the one line, as in `X.XXX.X`.
    DoubleFour,
    /// Six or more, where that does not win.
    Overline,
    Five,
}

impl Shape {
    pub const ALL: [Self; 11] = [
        Self::Dead,
        Self::One,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::Four,
        Self::StraightFour,
        Self::DoubleFour,
        Self::Overline,
        Self::Five,
    ];

    /// The shape that is one stone short of this one.
    const fn before(self) -> Self {
        match self {
            Self::StraightFour => Self::OpenThree,
            Self::Four | Self::DoubleFour => Self::ClosedThree,
            Self::OpenThree => Self::OpenTwo,
            Self::ClosedThree => Self::ClosedTwo,
            Self::OpenTwo | Self::ClosedTwo => Self::One,
            _ => Self::Dead,
        }
    }
}

/// One way from a point: a bit for each own stone, nearest first, under a
/// leading 1 that marks where the room ends. From 32 up, the room is four cells
/// and the fifth is an own stone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Half(u8);

impl Half {
    const COUNT: u8 = 48;

    /// The five cells before the middle of `window`, and the five after it.
    #[inline(always)]
    pub const fn arrangements(window: u64) -> [usize; 2] {
        [window as usize % 1024, (window >> 12) as usize % 1024]
    }

    /// The two bits of each cell in the first or the second of those, nearest first.
    pub fn cells(way: usize, bits: usize) -> [usize; 5] {
        [[4, 3, 2, 1, 0], [0, 1, 2, 3, 4]][way].map(|cell| bits >> (2 * cell) & 3)
    }

    pub fn read(way: usize, bits: usize, stone: Stone) -> Self {
        let (cells, own) = (Self::cells(way, bits), stone as usize + 1);
        let is_open = |cell: &&usize| [0, own].contains(cell);
        let room = cells[..4].iter().take_while(is_open).count();
        let stones: u8 = (0..room).map(|i| u8::from(cells[i] == own) << i).sum();
        let end = room + usize::from(room == 4 && cells[4] == own);
        Self(1 << end | stones)
    }

    #[cfg(feature = "lab")]
    pub const fn number(self) -> usize {
        self.0 as usize - 1
    }

    fn room(self) -> u32 {
        self.0.ilog2().min(4)
    }

    fn stones(self) -> u8 {
        self.0 & ((1 << self.room()) - 1)
    }

    /// How many own stones touch the point without a gap.
    fn run(self) -> u32 {
        (self.stones() | (self.0 >> 5) << 4).trailing_ones()
    }

    pub fn without_fifth(self) -> Self {
        Self(1 << self.room() | self.stones())
    }

    /// Each free cell's distance, and this half with a stone there.
    fn extensions(self) -> impl Iterator<Item = (u32, Self)> {
        (0..self.room())
            .filter(move |i| self.0 >> i & 1 == 0)
            .map(move |i| (i + 1, Self(self.0 | 1 << i)))
    }
}

const PAIRS: usize = 64 * 64;

fn pair(before: Half, after: Half) -> usize {
    (usize::from(before.0) * 64 + usize::from(after.0)) % PAIRS
}

/// The tables for one colour under one rule.
pub struct Shapes {
    before: [Half; 1024],
    after: [Half; 1024],
    shapes: [Shape; PAIRS],
    completions: [u16; PAIRS],
}

impl Shapes {
    pub fn of(stone: Stone, overline_wins: bool) -> &'static Self {
        static TABLES: [LazyLock<Box<Shapes>>; 4] = [
            LazyLock::new(|| Shapes::new(Stone::Black, false)),
            LazyLock::new(|| Shapes::new(Stone::Black, true)),
            LazyLock::new(|| Shapes::new(Stone::White, false)),
            LazyLock::new(|| Shapes::new(Stone::White, true)),
        ];
        &TABLES[stone as usize * 2 + usize::from(overline_wins)]
    }

    pub fn between(&self, before: Half, after: Half) -> Shape {
        self.shapes[pair(before, after)]
    }

    /// Where a five could follow a stone in the middle of `window`: bit 4 is the middle.
    pub fn completions(&self, window: u64) -> u16 {
        self.completions[self.locate(window)]
    }

    #[inline(always)]
    fn locate(&self, window: u64) -> usize {
        let [before, after] = Half::arrangements(window);
        pair(self.before[before], self.after[after])
    }

    fn new(stone: Stone, overline_wins: bool) -> Box<Self> {
        let mut tables = Box::new(Self {
            before: std::array::from_fn(|bits| Half::read(0, bits, stone)),
            after: std::array::from_fn(|bits| Half::read(1, bits, stone)),
            shapes: [Shape::Dead; PAIRS],
            completions: [0; PAIRS],
        });
        // A stone more is a higher number, so every extension is known before it is needed.
        for before in (1..Half::COUNT).rev() {
            for after in (1..Half::COUNT).rev() {
                tables.fill(Half(before), Half(after), overline_wins);
            }
        }
        tables
    }

    fn fill(&mut self, before: Half, after: Half, overline_wins: bool) {
        let backwards = before.extensions().map(|(i, half)| (4 - i, half, after));
        let forwards = after.extensions().map(|(i, half)| (4 + i, before, half));
        let (mut completions, mut lesser) = (0u16, Shape::Dead);
        for (offset, before, after) in backwards.chain(forwards) {
            let next = self.between(before, after);
            completions |= u16::from(next == Shape::Five) << offset;
            lesser = lesser.max(next.before());
        }
        let shape = match (before.run() + 1 + after.run(), completions.count_ones()) {
            (6.., _) if !overline_wins => Shape::Overline,
            (5.., _) => Shape::Five,
            (4, 2..) => Shape::StraightFour,
            (_, 2..) => Shape::DoubleFour,
            (_, 1) => Shape::Four,
            _ => lesser,
        };
        self.shapes[pair(before, after)] = shape;
        self.completions[pair(before, after)] = completions;
    }
}

#[cfg(test)]
mod tests {
    use super::Shape::*;
    use super::*;

    #[test]
    fn lines_have_their_shapes_with_and_without_overlines() {
        let cases = [
            (".....*.....", One, One),
            ("..O..*.O...", Dead, Dead),
            ("....X*.....", OpenTwo, OpenTwo),
            ("...OX*.....", ClosedTwo, ClosedTwo),
            ("...XX*.....", OpenThree, OpenThree),
            ("..X.X*.....", OpenThree, OpenThree),
            (".O.XX*.O...", ClosedThree, ClosedThree),
            (".O.XX*..X..", ClosedThree, OpenThree),
            (".OXXX*.....", Four, Four),
            ("..XXX*.....", StraightFour, StraightFour),
            ("X.XXX*.....", Four, StraightFour),
            ("..X.X*X.X..", DoubleFour, DoubleFour),
            (".XXXX*.....", Five, Five),
            ("XXXXX*.....", Overline, Five),
        ];
        for (line, exact, loose) in cases {
            let code = |cell| ".XO".find(cell).unwrap_or(0) as u64;
            let window = line.chars().fold(0, |bits, cell| bits << 2 | code(cell));
            let shape = |overline_wins| {
                let shapes = Shapes::of(Stone::Black, overline_wins);
                shapes.shapes[shapes.locate(window)]
            };
            assert_eq!((shape(false), shape(true)), (exact, loose), "{line}");
        }
    }
}
