//! What a stone on a point would make, over all four lines.

use super::shape::{Shape, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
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

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    /// Threes are taken at face value: whether they make a foul takes a look at the board.
    pub fn of(views: &[View; 4], has_fouls: bool) -> Self {
        // A count for each shape, four bits apiece.
        let tally: u64 = views
            .iter()
            .map(|view| 1 << (4 * view.shape() as u32))
            .sum();
        let count = |shape: Shape| tally >> (4 * shape as u32) & 15;
        let straight = count(Shape::StraightFour);
        let fours = count(Shape::Four) + straight + 2 * count(Shape::DoubleFour);
        if count(Shape::Five) > 0 {
            return Self::Five;
        }
        if has_fouls && (fours > 1 || count(Shape::Overline) > 0) {
            return Self::Foul;
        }
        match (fours + straight, count(Shape::OpenThree)) {
            (0, 0) => Self::None,
            (0, 1) => Self::Three,
            (0, _) => Self::DoubleThree,
            (1, 0) => Self::Four,
            (1, _) => Self::FourThree,
            _ => Self::OpenFour,
        }
    }
}
