//! Forbidden moves, by the definitions of the Renju International Federation.

mod explain;
#[cfg(test)]
mod rulebook;

pub use explain::{Exemption, Ruling, explain};

use super::{Board, Direction, Point, Rule, Stone};

/// A move that is several fouls at once is named by the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// Why `stone` may not play the empty `point`, if there is a reason.
pub fn foul(board: &Board, point: Point, rule: Rule, stone: Stone) -> Option<Foul> {
    if !rule.has_fouls(stone) || !is_crowded(board, point, stone) {
        return None;
    }
    Trial::new(board, rule, stone).foul(point)
}

/// Every foul needs four more stones within four steps along the point's lines.
fn is_crowded(board: &Board, point: Point, stone: Stone) -> bool {
    let near = Direction::ALL
        .into_iter()
        .flat_map(|direction| (-4..=4).map(move |steps| point.along(direction, steps)));
    near.filter(|&other| board.stone(other) == Some(stone))
        .count()
        >= 4
}

/// A copy of the board on which one side tries stones.
struct Trial {
    board: Board,
    rule: Rule,
    stone: Stone,
}

impl Trial {
    fn new(board: &Board, rule: Rule, stone: Stone) -> Self {
        let board = board.clone();
        Self { board, rule, stone }
    }

    fn forbids(&self, foul: Foul) -> bool {
        self.rule.forbids(self.stone, foul)
    }

    fn foul(&mut self, point: Point) -> Option<Foul> {
        if self.makes_five(point) {
            return None;
        }
        let lines = || Direction::ALL.into_iter();
        if self.forbids(Foul::Overline) && lines().any(|line| self.length(point, line) > 5) {
            return Some(Foul::Overline);
        }
        self.with_stone(point, |trial| {
            let fours: usize = lines().map(|line| trial.fours(point, line)).sum();
            if trial.forbids(Foul::DoubleFour) && fours > 1 {
                return Some(Foul::DoubleFour);
            }
            let threes = lines().filter(|&line| trial.is_three(point, line)).count();
            (threes > 1).then_some(Foul::DoubleThree)
        })
    }

    fn with_stone<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.set(point, Some(self.stone));
        let seen = look(self);
        self.board.set(point, None);
        seen
    }

    fn length(&self, point: Point, line: Direction) -> usize {
        self.board.run(point, line, self.stone).len()
    }

    fn makes_five(&self, point: Point) -> bool {
        Direction::ALL
            .into_iter()
            .any(|line| self.length(point, line) == 5)
    }

    /// The points just past each end of the row through `point`, where they are free.
    fn free_ends(&self, point: Point, line: Direction) -> impl Iterator<Item = Point> + use<> {
        let run = self.board.run(point, line, self.stone);
        [run.start() - 1, run.end() + 1]
            .map(|steps| Some(point.along(line, steps)).filter(|&end| self.board.is_free(end)))
            .into_iter()
            .flatten()
    }

    /// How many ends turn the row through the stone on `point` into exactly five.
    fn completions(&self, point: Point, line: Direction) -> usize {
        self.free_ends(point, line)
            .filter(|&end| self.length(end, line) == 5)
            .count()
    }

    fn is_straight_four(&self, point: Point, line: Direction) -> bool {
        self.length(point, line) == 4 && self.completions(point, line) == 2
    }

    /// A straight four counts once, but `X.XXX.X` is two fours on one line.
    fn fours(&self, point: Point, line: Direction) -> usize {
        if self.is_straight_four(point, line) {
            1
        } else {
            self.completions(point, line)
        }
    }

    /// A three needs a legal move, and no five, that makes it a straight four: hence the recursion.
    fn is_three(&mut self, point: Point, line: Direction) -> bool {
        self.free_ends(point, line).any(|end| {
            self.with_stone(end, |trial| trial.is_straight_four(point, line))
                && !self.makes_five(end)
                && self.foul(end).is_none()
        })
    }
}

#[cfg(test)]
mod tests {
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
                foul(
                    &board(black, white),
                    Size::FULL.centre(),
                    Rule::Renju,
                    Stone::Black
                ),
                expected,
                "{case}"
            );
        }
    }

    #[test]
    fn the_casual_rule_forbids_only_two_threes_and_to_both() {
        let cases = [
            ("two open threes", "h10 i10 j8 j9", Some(DoubleThree)),
            ("two fours", "g10 i10 k10 m10", None),
            ("six in a row", "g10 h10 i10 k10 l10", None),
            (
                "two fours and two threes",
                "g10 i10 k10 m10 j8 j9 k11 l12",
                Some(DoubleThree),
            ),
            (
                "a three completed by a 4-4",
                "h10 k10 j8 j9 i12 i13 i14",
                Some(DoubleThree),
            ),
            ("five and two threes", "f10 g10 h10 i10 j8 j9 k11 l12", None),
        ];
        for (case, own, expected) in cases {
            for (board, stone) in [board(own, ""), board("", own)].iter().zip(Stone::BOTH) {
                let verdict = foul(board, Size::FULL.centre(), Rule::Casual, stone);
                assert_eq!(verdict, expected, "{case}, {stone:?}");
            }
        }
    }
}
