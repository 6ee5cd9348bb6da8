//! Black's forbidden moves, by the definitions of the Renju International Federation.

mod explain;

pub use explain::{Exemption, Explanation, Ruling, explain};

use super::{Board, Direction, Point, Stone};

/// A move that is several fouls at once is named by the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// Why Black may not play the empty `point`, if there is a reason.
pub fn foul(board: &Board, point: Point) -> Option<Foul> {
    if !is_crowded(board, point) {
        return None;
    }
    foul_on(&mut board.clone(), point)
}

/// Every foul needs four more black stones within four steps along the point's lines.
fn is_crowded(board: &Board, point: Point) -> bool {
    let near = Direction::ALL
        .into_iter()
        .flat_map(|direction| (-4..=4).map(move |steps| point.along(direction, steps)));
    near.filter(|&other| board.stone(other) == Some(Stone::Black))
        .count()
        >= 4
}

fn foul_on(board: &mut Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    if Direction::ALL
        .into_iter()
        .any(|line| length(board, point, line) > 5)
    {
        return Some(Foul::Overline);
    }
    with_black(board, point, |board| {
        let lines = Direction::ALL.into_iter();
        if lines
            .clone()
            .map(|line| fours(board, point, line))
            .sum::<usize>()
            > 1
        {
            return Some(Foul::DoubleFour);
        }
        let threes = lines.filter(|&line| is_three(board, point, line)).count();
        (threes > 1).then_some(Foul::DoubleThree)
    })
}

fn with_black<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Stone::Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

fn length(board: &Board, point: Point, line: Direction) -> usize {
    board.run(point, line, Stone::Black).len()
}

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL
        .into_iter()
        .any(|line| length(board, point, line) == 5)
}

/// The points just past each end of the row through `point`, where they are free.
fn free_ends(board: &Board, point: Point, line: Direction) -> impl Iterator<Item = Point> + use<> {
    let run = board.run(point, line, Stone::Black);
    [run.start() - 1, run.end() + 1]
        .map(|steps| Some(point.along(line, steps)).filter(|&end| board.is_free(end)))
        .into_iter()
        .flatten()
}

/// How many ends turn the row through the stone on `point` into exactly five.
fn completions(board: &Board, point: Point, line: Direction) -> usize {
    free_ends(board, point, line)
        .filter(|&end| length(board, end, line) == 5)
        .count()
}

fn is_straight_four(board: &Board, point: Point, line: Direction) -> bool {
    length(board, point, line) == 4 && completions(board, point, line) == 2
}

/// A straight four counts once, but `X.XXX.X` is two fours on one line.
fn fours(board: &Board, point: Point, line: Direction) -> usize {
    if is_straight_four(board, point, line) {
        1
    } else {
        completions(board, point, line)
    }
}

/// A three needs a legal move, and no five, that makes it a straight four: hence the recursion.
fn is_three(board: &mut Board, point: Point, line: Direction) -> bool {
    free_ends(board, point, line).any(|end| {
        with_black(board, end, |board| is_straight_four(board, point, line))
            && !makes_five(board, end)
            && foul_on(board, end).is_none()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Foul::*;
    use super::*;
    use crate::games::omok::Size;

    pub(super) fn board(black: &str, white: &str) -> Board {
        let mut board = Board::new(Size::FULL);
        for (names, stone) in [(black, Stone::Black), (white, Stone::White)] {
            for name in names.split_whitespace() {
                board.set(Point::from_name(name, Size::FULL).unwrap(), Some(stone));
            }
        }
        board
    }

    #[test]
    fn the_centre_is_judged_by_the_definitions() {
        let cases = [
            ("two open threes", "h10 i10 j8 j9", "", Some(DoubleThree)),
            ("two split threes", "g10 h10 j12 j13", "", Some(DoubleThree)),
            ("one three is blocked", "h10 i10 j8 j9", "g10", None),
            ("a three with no room", "h10 i10 j8 j9", "f10 l10", None),
            ("a four and a three", "g10 h10 i10 j8 j9", "", None),
            (
                "two fours",
                "g10 h10 i10 j7 j8 j9",
                "f10 j6",
                Some(DoubleFour),
            ),
            ("X.XXX.X", "g10 i10 k10 m10", "", Some(DoubleFour)),
            ("XX.XX.XX", "g10 h10 k10 m10 n10", "", Some(DoubleFour)),
            ("XXX.X.XXX", "f10 g10 h10 l10 m10 n10", "", Some(DoubleFour)),
            ("six in a row", "g10 h10 i10 k10 l10", "", Some(Overline)),
            (
                "overline before 4-4",
                "g10 h10 i10 k10 l10 j7 j8 j9 k11 l12 m13",
                "",
                Some(Overline),
            ),
            (
                "4-4 before 3-3",
                "g10 i10 k10 m10 j8 j9 k11 l12",
                "",
                Some(DoubleFour),
            ),
            (
                "five beats an overline",
                "h10 i10 k10 l10 j7 j8 j9 j11 j12",
                "",
                None,
            ),
            (
                "a four that only overlines",
                "e10 f10 h10 i10 j7 j8 j9",
                "",
                None,
            ),
            (
                "a three that only overlines",
                "h10 i10 m10 j11 j12",
                "f10",
                None,
            ),
            (
                "a three completed by a 4-4",
                "h10 k10 j8 j9 i12 i13 i14",
                "",
                None,
            ),
            (
                "a three completed by a five",
                "h10 k10 j8 j9 i11 i12 i13 i14",
                "",
                None,
            ),
        ];
        for (case, black, white, expected) in cases {
            assert_eq!(
                foul(&board(black, white), Size::FULL.centre()),
                expected,
                "{case}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn the_shortcut_and_a_mirror_change_no_verdict(
            stones in prop::collection::vec((0..9u8, 0..9u8, prop::bool::weighted(0.8)), 0..40),
        ) {
            let (mut board, mut mirror) = (Board::new(Size::SMALL), Board::new(Size::SMALL));
            for (row, column, black) in stones {
                let stone = Some(if black { Stone::Black } else { Stone::White });
                board.set(Point::new(row, column), stone);
                mirror.set(Point::new(14 - column, row), stone);
            }
            for point in Size::SMALL.points().filter(|&point| board.is_free(point)) {
                let mirrored = Point::new(14 - point.column, point.row);
                prop_assert_eq!(foul(&board, point), foul_on(&mut mirror, mirrored));
            }
        }
    }
}
