//! Why a point is forbidden, or why it only looks so.

use super::{Foul, Trial};
use crate::games::omok::{Direction, Game, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub ruling: Ruling,
    /// The stones of the rows that the verdict is about.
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
    /// One of the threes is hemmed in by the opponent or the edge.
    CrampedThree,
    /// One of the threes could only become a four with an overline at one end.
    ThreeIntoOverline,
    /// One of the threes needs a stone on this point, which is itself forbidden.
    ThreeNeedsFoul(Point, Foul),
    /// One of the threes needs a stone on this point, which makes five instead.
    ThreeNeedsFive(Point),
}

/// What there is to say about the side to move playing `point`; none for an ordinary move.
pub fn explain(game: &Game, point: Point) -> Option<Explanation> {
    let (board, rule, stone) = (game.board(), game.rule(), game.to_move());
    let applies = game.outcome().is_none() && rule.has_fouls(stone) && board.is_free(point);
    applies.then(|| Trial::new(board, rule, stone).explain(point))?
}

impl Trial {
    fn explain(&mut self, point: Point) -> Option<Explanation> {
        let (foul, wins) = (self.foul(point), self.makes_five(point));
        self.with_stone(point, |trial| {
            let (ruling, lines) = trial.ruling(point, foul, wins)?;
            let rows = lines.into_iter().flat_map(|line| trial.row(point, line));
            let stones = rows.collect();
            Some(Explanation { ruling, stones })
        })
    }

    /// Of the stone on `point`, with the lines that it is about.
    fn ruling(
        &mut self,
        point: Point,
        foul: Option<Foul>,
        wins: bool,
    ) -> Option<(Ruling, Vec<Direction>)> {
        let mut lines = |foul, holds: fn(&mut Self, Point, Direction) -> bool| -> Vec<_> {
            let lines = Direction::ALL.into_iter();
            lines
                .filter(|&line| self.forbids(foul) && holds(self, point, line))
                .collect()
        };
        let overlines = lines(Foul::Overline, |it, point, line| it.length(point, line) > 5);
        let real_fours = lines(Foul::DoubleFour, |it, point, line| {
            it.fours(point, line) > 0
        });
        let seeming_fours = lines(Foul::DoubleFour, |it, point, line| {
            it.seeming_four(point, line)
        });
        let real_threes = lines(Foul::DoubleThree, Self::is_three);
        let seeming_threes = lines(Foul::DoubleThree, Self::seeming_three);

        Some(match foul {
            Some(foul @ Foul::Overline) => (Ruling::Forbidden(foul), overlines),
            Some(foul @ Foul::DoubleFour) => (Ruling::Forbidden(foul), real_fours),
            Some(foul @ Foul::DoubleThree) => (Ruling::Forbidden(foul), real_threes),
            None if wins => {
                let looks_foul =
                    !overlines.is_empty() || seeming_fours.len() > 1 || seeming_threes.len() > 1;
                let fives = Direction::ALL
                    .into_iter()
                    .filter(|&line| self.length(point, line) == 5);
                looks_foul.then(|| (Ruling::Allowed(Exemption::Five), fives.collect()))?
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
                (Ruling::Allowed(self.why_no_three(point, line)), vec![line])
            }
            None => return None,
        })
    }

    /// One more stone makes five or more.
    fn seeming_four(&self, point: Point, line: Direction) -> bool {
        self.length(point, line) < 5
            && self
                .free_ends(point, line)
                .any(|end| self.length(end, line) >= 5)
    }

    /// Three stones with at most one gap among them, and a free point on either side.
    fn seeming_three(&mut self, point: Point, line: Direction) -> bool {
        let is_open_row = |trial: &Self, stones| {
            trial.length(point, line) == stones && trial.free_ends(point, line).count() == 2
        };
        is_open_row(self, 3) && !self.seeming_four(point, line)
            || self
                .free_ends(point, line)
                .any(|end| self.with_stone(end, |trial| is_open_row(trial, 4)))
    }

    fn why_no_three(&mut self, point: Point, line: Direction) -> Exemption {
        let mut exemption = Exemption::CrampedThree;
        for end in self.free_ends(point, line) {
            let (straight, open) = self.with_stone(end, |trial| {
                (
                    trial.is_straight_four(point, line),
                    trial.free_ends(point, line).count() == 2,
                )
            });
            if straight {
                return self
                    .foul(end)
                    .map_or(Exemption::ThreeNeedsFive(end), |foul| {
                        Exemption::ThreeNeedsFoul(end, foul)
                    });
            }
            if open {
                exemption = Exemption::ThreeIntoOverline;
            }
        }
        exemption
    }

    /// The other stones that `point` joins along a line, across a gap of one where need be.
    fn row(&self, point: Point, line: Direction) -> Vec<Point> {
        let whole = self.length(point, line) >= 5;
        let from = std::iter::once(point).chain(self.free_ends(point, line).filter(|_| !whole));
        let mut stones: Vec<_> = from
            .flat_map(|from| {
                let run = self.board.run(from, line, self.stone);
                run.map(move |steps| from.along(line, steps))
            })
            .filter(|&other| other != point && self.board.stone(other).is_some())
            .collect();
        stones.sort();
        stones.dedup();
        stones
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::board;
    use super::Exemption::*;
    use super::Ruling::*;
    use super::*;
    use crate::games::omok::{Rule, Size, Stone};

    fn at_centre(black: &str, white: &str, rule: Rule, to_move: Stone) -> Option<Explanation> {
        explain(
            &Game::set_up(rule, board(black, white), to_move),
            Size::FULL.centre(),
        )
    }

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
            let explanation = at_centre(black, white, Rule::Renju, Stone::Black).unwrap();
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
    fn the_casual_rule_explains_whites_threes_and_has_no_word_on_fours() {
        let ruling = |white| at_centre("", white, Rule::Casual, Stone::White).map(|it| it.ruling);
        assert_eq!(ruling("h10 i10 j8 j9"), Some(Forbidden(Foul::DoubleThree)));
        assert_eq!(ruling("e10 f10 h10 i10 j7 j8 j9"), None);
    }

    #[test]
    fn ordinary_moves_need_no_explanation() {
        for black in ["", "h10 i10", "g10 h10 i10 j8 j9", "f10 g10 h10 i10"] {
            assert_eq!(
                at_centre(black, "", Rule::Renju, Stone::Black),
                None,
                "{black}"
            );
        }
    }
}
