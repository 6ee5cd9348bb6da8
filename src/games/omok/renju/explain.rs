//! Why a point is forbidden to Black, or why it only looks so.

use super::{
    Foul, foul, foul_on, fours, free_ends, is_straight_four, is_three, length, makes_five,
    with_black,
};
use crate::games::omok::{Board, Direction, Point, Stone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub ruling: Ruling,
    /// The black stones of the rows that the verdict is about.
    pub stones: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Forbidden(Foul),
    Allowed(Exemption),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exemption {
    /// Exactly five wins, whatever else the move makes.
    Five,
    /// One of the fours could only become an overline.
    FalseFour,
    /// One of the threes is hemmed in by White or the edge.
    CrampedThree,
    /// One of the threes could only become a four with an overline at one end.
    ThreeIntoOverline,
    /// One of the threes needs a stone on this point, which is itself forbidden.
    ThreeNeedsFoul(Point, Foul),
    /// One of the threes needs a stone on this point, which makes five instead.
    ThreeNeedsFive(Point),
}

/// What there is to say about Black playing the empty `point`; none for an ordinary move.
pub fn explain(board: &Board, point: Point) -> Option<Explanation> {
    let ruling = foul(board, point);
    let wins = makes_five(board, point);
    with_black(&mut board.clone(), point, |board| {
        let mut lines = |holds: fn(&mut Board, Point, Direction) -> bool| -> Vec<_> {
            Direction::ALL
                .into_iter()
                .filter(|&line| holds(board, point, line))
                .collect()
        };
        let overlines = lines(|board, point, line| length(board, point, line) > 5);
        let real_fours = lines(|board, point, line| fours(board, point, line) > 0);
        let seeming_fours = lines(|board, point, line| seeming_four(board, point, line));
        let real_threes = lines(is_three);
        let seeming_threes = lines(seeming_three);

        let (ruling, lines) = match ruling {
            Some(foul @ Foul::Overline) => (Ruling::Forbidden(foul), overlines),
            Some(foul @ Foul::DoubleFour) => (Ruling::Forbidden(foul), real_fours),
            Some(foul @ Foul::DoubleThree) => (Ruling::Forbidden(foul), real_threes),
            None if wins => {
                let looks_foul =
                    !overlines.is_empty() || seeming_fours.len() > 1 || seeming_threes.len() > 1;
                let fives = lines(|board, point, line| length(board, point, line) == 5);
                looks_foul.then_some((Ruling::Allowed(Exemption::Five), fives))?
            }
            None if seeming_fours.len() > 1 => {
                let line = *seeming_fours
                    .iter()
                    .find(|line| !real_fours.contains(line))?;
                (Ruling::Allowed(Exemption::FalseFour), vec![line])
            }
            None if seeming_threes.len() > 1 => {
                let line = *seeming_threes
                    .iter()
                    .find(|line| !real_threes.contains(line))?;
                (
                    Ruling::Allowed(why_no_three(board, point, line)),
                    vec![line],
                )
            }
            None => return None,
        };
        let stones = lines
            .into_iter()
            .flat_map(|line| row(board, point, line))
            .collect();
        Some(Explanation { ruling, stones })
    })
}

/// One more stone makes five or more.
fn seeming_four(board: &Board, point: Point, line: Direction) -> bool {
    length(board, point, line) < 5
        && free_ends(board, point, line).any(|end| length(board, end, line) >= 5)
}

/// Three stones with at most one gap among them, and a free point on either side.
fn seeming_three(board: &mut Board, point: Point, line: Direction) -> bool {
    let is_open_row = |board: &Board, stones| {
        length(board, point, line) == stones && free_ends(board, point, line).count() == 2
    };
    is_open_row(board, 3) && !seeming_four(board, point, line)
        || free_ends(board, point, line)
            .any(|end| with_black(board, end, |board| is_open_row(board, 4)))
}

fn why_no_three(board: &mut Board, point: Point, line: Direction) -> Exemption {
    let mut exemption = Exemption::CrampedThree;
    for end in free_ends(board, point, line) {
        let (straight, open) = with_black(board, end, |board| {
            (
                is_straight_four(board, point, line),
                free_ends(board, point, line).count() == 2,
            )
        });
        if straight {
            return foul_on(board, end).map_or(Exemption::ThreeNeedsFive(end), |foul| {
                Exemption::ThreeNeedsFoul(end, foul)
            });
        }
        if open {
            exemption = Exemption::ThreeIntoOverline;
        }
    }
    exemption
}

/// The other black stones that `point` joins along a line, across a gap of one where need be.
fn row(board: &Board, point: Point, line: Direction) -> Vec<Point> {
    let whole = length(board, point, line) >= 5;
    let from = std::iter::once(point).chain(free_ends(board, point, line).filter(|_| !whole));
    let mut stones: Vec<_> = from
        .flat_map(|from| {
            board
                .run(from, line, Stone::Black)
                .map(move |steps| from.along(line, steps))
        })
        .filter(|&other| other != point && board.stone(other).is_some())
        .collect();
    stones.sort();
    stones.dedup();
    stones
}

#[cfg(test)]
mod tests {
    use super::super::tests::board;
    use super::Exemption::*;
    use super::Ruling::*;
    use super::*;
    use crate::games::omok::Size;

    #[test]
    fn the_centre_is_explained_with_its_rows() {
        let i10 = Point::from_name("i10", Size::FULL).unwrap();
        let cases = [
            (
                "h10 i10 j8 j9 k11",
                "",
                Forbidden(Foul::DoubleThree),
                "H10 I10 J9 J8",
            ),
            (
                "g10 i10 k10 m10",
                "",
                Forbidden(Foul::DoubleFour),
                "G10 I10 K10 M10",
            ),
            (
                "g10 h10 i10 k10 l10 j9",
                "",
                Forbidden(Foul::Overline),
                "G10 H10 I10 K10 L10",
            ),
            (
                "h10 i10 k10 l10 j7 j8 j9 j11 j12",
                "",
                Allowed(Five),
                "H10 I10 K10 L10",
            ),
            (
                "e10 f10 h10 i10 j7 j8 j9",
                "",
                Allowed(FalseFour),
                "E10 F10 H10 I10",
            ),
            ("h10 i10 j8 j9", "f10 l10", Allowed(CrampedThree), "H10 I10"),
            (
                "h10 i10 m10 j11 j12",
                "f10",
                Allowed(ThreeIntoOverline),
                "H10 I10",
            ),
            (
                "h10 k10 j8 j9 i12 i13 i14",
                "",
                Allowed(ThreeNeedsFoul(i10, Foul::DoubleFour)),
                "H10 K10",
            ),
            (
                "h10 k10 j8 j9 i11 i12 i13 i14",
                "",
                Allowed(ThreeNeedsFive(i10)),
                "H10 K10",
            ),
        ];
        for (black, white, ruling, stones) in cases {
            let explanation = explain(&board(black, white), Size::FULL.centre()).unwrap();
            let names: Vec<_> = explanation
                .stones
                .iter()
                .map(|stone| stone.name(Size::FULL))
                .collect();
            assert_eq!(
                (explanation.ruling, names.join(" ").as_str()),
                (ruling, stones),
                "{black}"
            );
        }
    }

    #[test]
    fn ordinary_moves_need_no_explanation() {
        for black in ["", "h10 i10", "g10 h10 i10 j8 j9", "f10 g10 h10 i10"] {
            assert_eq!(
                explain(&board(black, ""), Size::FULL.centre()),
                None,
                "{black}"
            );
        }
    }
}
