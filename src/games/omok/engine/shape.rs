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

/// One colour's view along one line: its shape, and the pattern that the network reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View(u16);

impl View {
    pub const NONE: Self = Self(0);
    /// The patterns of four cells each way, mirror images counted once, rounded up.
    pub const PATTERNS: usize = 512;
    const SEES_STONE: u16 = Self::PATTERNS as u16;
    const FORCING: u16 = Self::SEES_STONE << 1;
    const SHAPE_SHIFT: u32 = 12;

    pub fn shape(self) -> Shape {
        Shape::ALL[self.shape_index().min(Shape::Five as usize)]
    }

    pub const fn shape_index(self) -> usize {
        (self.0 >> Self::SHAPE_SHIFT) as usize
    }

    pub const fn pattern(self) -> usize {
        self.0 as usize % Self::PATTERNS
    }

    /// Whether a stone of the viewer's colour is in sight.
    pub const fn sees_stone(self) -> bool {
        self.0 & Self::SEES_STONE != 0
    }

    /// Whether any of `views` makes an open three or more.
    #[inline(always)]
    pub const fn any_forcing(views: [Self; 4]) -> bool {
        (views[0].0 | views[1].0 | views[2].0 | views[3].0) & Self::FORCING != 0
    }
}

/// One way from a point: a bit for each own stone, nearest first, under a
/// leading 1 that marks where the room ends. From 32 up, the room is four cells
/// and the fifth is an own stone.
#[derive(Clone, Copy)]
struct Half(u8);

impl Half {
    const COUNT: u8 = 48;

    /// Reads five cells of two bits each, nearest first.
    fn read(cells: [usize; 5], stone: Stone) -> Self {
        let own = stone as usize + 1;
        let is_open = |cell: &&usize| [0, own].contains(cell);
        let room = cells[..4].iter().take_while(is_open).count();
        let stones: u8 = (0..room).map(|i| u8::from(cells[i] == own) << i).sum();
        let end = room + usize::from(room == 4 && cells[4] == own);
        Self(1 << end | stones)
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

    fn without_fifth(self) -> u16 {
        u16::from(1 << self.room() | self.stones())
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
    views: [View; PAIRS],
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

    /// The view from the middle of the eleven cells in the low bits of `window`.
    #[inline(always)]
    pub fn view(&self, window: u64) -> View {
        self.views[self.locate(window)]
    }

    /// Where a five could follow a stone in the middle of `window`: bit 4 is the middle.
    pub fn completions(&self, window: u64) -> u16 {
        self.completions[self.locate(window)]
    }

    #[cfg(feature = "lab")]
    pub fn views(&self) -> impl Iterator<Item = View> {
        let halves = || (1..Half::COUNT).map(Half);
        halves().flat_map(move |before| halves().map(move |after| self.views[pair(before, after)]))
    }

    #[inline(always)]
    fn locate(&self, window: u64) -> usize {
        let (before, after) = (window as usize % 1024, (window >> 12) as usize % 1024);
        pair(self.before[before], self.after[after])
    }

    fn new(stone: Stone, overline_wins: bool) -> Box<Self> {
        let half = |bits: usize, order: [usize; 5]| {
            Half::read(order.map(|cell| bits >> (2 * cell) & 3), stone)
        };
        let mut tables = Box::new(Self {
            before: std::array::from_fn(|bits| half(bits, [4, 3, 2, 1, 0])),
            after: std::array::from_fn(|bits| half(bits, [0, 1, 2, 3, 4])),
            views: [View::NONE; PAIRS],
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
            let next = self.views[pair(before, after)].shape();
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
        let (one, other) = (before.without_fifth() - 1, after.without_fifth() - 1);
        let pattern = one.max(other) * (one.max(other) + 1) / 2 + one.min(other);
        let forcing = u16::from(shape >= Shape::OpenThree) * View::FORCING;
        let sees_stone = u16::from(before.stones() | after.stones() != 0) * View::SEES_STONE;
        self.views[pair(before, after)] =
            View((shape as u16) << View::SHAPE_SHIFT | forcing | sees_stone | pattern);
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
            let shape =
                |overline_wins| Shapes::of(Stone::Black, overline_wins).view(window).shape();
            assert_eq!((shape(false), shape(true)), (exact, loose), "{line}");
        }
    }
}
