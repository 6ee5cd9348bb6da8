//! What a stone on a point would make, over all four lines.

use super::pattern::Pattern;
use super::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Combination {
    None,
    /// An overline or two fours, for the side that they are forbidden.
    Foul,
    Three,
    DoubleThree,
    Four,
    FourThree,
    /// A straight four or two fours: one stone cannot stop it.
    OpenFour,
    Five,
}

impl Combination {
    pub const COUNT: usize = Self::Five as usize + 1;

    /// Black's and White's. Threes are taken at face value: whether they make a foul takes
    /// a look at the board. A rule that forbids two fours forbids an overline too.
    #[inline(always)]
    pub fn of(patterns: &[Pattern; 4], forbids_fours: [bool; 2]) -> [Self; 2] {
        let tallies: usize = patterns
            .iter()
            .map(|it| BOTH[usize::from(it.shapes())] as usize)
            .sum();
        let of =
            |side: usize, tally: usize| BY_TALLY[usize::from(forbids_fours[side])][tally.min(FIVE)];
        [of(0, tallies % (1 << 16)), of(1, tallies >> 16)]
    }

    const fn of_tally(tally: usize, forbids_fours: bool) -> Self {
        let (threes, fours) = (tally % FOUR, tally % STRAIGHT / FOUR);
        let (straight, overlines) = (tally % OVERLINE / STRAIGHT, tally % FIVE / OVERLINE);
        match (fours + 2 * straight, threes) {
            _ if tally >= FIVE => Self::Five,
            _ if forbids_fours && (fours + straight > 1 || overlines > 0) => Self::Foul,
            (0, 0) => Self::None,
            (0, 1) => Self::Three,
            (0, _) => Self::DoubleThree,
            (1, 0) => Self::Four,
            (1, _) => Self::FourThree,
            _ => Self::OpenFour,
        }
    }
}

// A tally counts each kind of shape in a digit of its own, wide enough for four lines.
const THREE: usize = 1;
const FOUR: usize = 5 * THREE;
const STRAIGHT: usize = 9 * FOUR;
const OVERLINE: usize = 5 * STRAIGHT;
const FIVE: usize = 5 * OVERLINE;

const TALLIES: [usize; 16] = {
    let mut tallies = [0; 16];
    tallies[Shape::OpenThree as usize] = THREE;
    tallies[Shape::Four as usize] = FOUR;
    tallies[Shape::DoubleFour as usize] = 2 * FOUR;
    tallies[Shape::StraightFour as usize] = STRAIGHT;
    tallies[Shape::Overline as usize] = OVERLINE;
    tallies[Shape::Five as usize] = FIVE;
    tallies
};

/// Black's tally in the low half and White's in the high, by [`Pattern::shapes`].
static BOTH: [u32; 256] = {
    let mut both = [0; 256];
    let mut shapes = 0;
    while shapes < both.len() {
        both[shapes] = (TALLIES[shapes % 16] | TALLIES[shapes / 16] << 16) as u32;
        shapes += 1;
    }
    both
};

static BY_TALLY: [[Combination; FIVE + 1]; 2] = {
    let mut combinations = [[Combination::None; FIVE + 1]; 2];
    let mut tally = 0;
    while tally <= FIVE {
        combinations[0][tally] = Combination::of_tally(tally, false);
        combinations[1][tally] = Combination::of_tally(tally, true);
        tally += 1;
    }
    combinations
};
