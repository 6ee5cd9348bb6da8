//! The turns and mirror images of a board.

use crate::games::omok::{Board, Point, Size};

#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
    ];

    pub fn apply(self, Point { row, column }: Point, size: Size) -> Point {
        let flip = |line, bit: u8| {
            if self.0 & bit == 0 {
                line
            } else {
                size.get() - 1 - line
            }
        };
        let (row, column) = (flip(row, 1), flip(column, 2));
        if self.0 & 4 == 0 {
            Point::new(row, column)
        } else {
            Point::new(column, row)
        }
    }
}

/// Whether a turn or a mirror image makes the same position of a stone on either point.
pub fn are_symmetric(board: &Board, one: Point, other: Point) -> bool {
    let size = board.size();
    Symmetry::ALL.into_iter().any(|symmetry| {
        let keeps = |point| board.stone(point) == board.stone(symmetry.apply(point, size));
        symmetry.apply(one, size) == other && size.points().all(keeps)
    })
}
