//! The points where a side is about to do something decisive.

use super::Setup;
use super::position::Position;
use super::threat::Threat;
use crate::games::omok::{Game, Point, Stone};

/// What a stone would make, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Menace {
    DoubleThree,
    FourThree,
    /// A straight four, two fours, or a four that Black is forbidden to block.
    UnstoppableFour,
    Five,
}

/// The legal points where `stone` would make something decisive, were it to move; the worst first.
pub fn menaces(game: &Game, stone: Stone) -> Vec<(Point, Menace)> {
    let mut position = Position::new(&Setup::from(game));
    let mut found = Vec::new();
    for cell in *position.empty() {
        let menace = match position.threat(cell, stone) {
            _ if position.is_foul(cell, stone) => continue,
            Threat::Five => Menace::Five,
            Threat::OpenFour => Menace::UnstoppableFour,
            _ if position.is_trap(cell, stone) => Menace::UnstoppableFour,
            Threat::FourThree if position.has_real_three(cell, stone) => Menace::FourThree,
            Threat::DoubleThree if !game.rule().has_fouls(stone) => Menace::DoubleThree,
            _ => continue,
        };
        found.push((cell.point(), menace));
    }
    found.sort_by_key(|&(_, menace)| std::cmp::Reverse(menace));
    found
}

#[cfg(test)]
mod tests {
    use super::Menace::*;
    use super::*;
    use crate::games::omok::Rule::{Freestyle, Renju};
    use crate::games::omok::Stone::{Black, White};

    #[test]
    fn menaces_are_legal_and_the_worst_comes_first() {
        let cross = "h10 a1 i10 c1 j8 e1 j9";
        let trap = "h10 k11 i10 l12 j8 m13 j9 a1 n14";
        let cases: [(_, _, _, &[_]); 6] = [
            (
                Renju,
                "j10 a1 k10 c1 l10",
                Black,
                &[("I10", UnstoppableFour), ("M10", UnstoppableFour)],
            ),
            (Renju, "j10 i10 k10 c1 l10 e1 m10", Black, &[("N10", Five)]),
            (Renju, cross, Black, &[]),
            (Freestyle, cross, Black, &[("J10", DoubleThree)]),
            (Renju, trap, White, &[("I9", UnstoppableFour)]),
            (
                Renju,
                "g10 f10 h10 a1 i10 c1 j8 e1 j9",
                Black,
                &[("J10", FourThree)],
            ),
        ];
        for (rule, moves, stone, expected) in cases {
            let game = Game::from_names(rule, moves);
            let point = |name| Point::from_name(name, game.size()).unwrap();
            let expected: Vec<_> = expected
                .iter()
                .map(|&(name, menace)| (point(name), menace))
                .collect();
            assert_eq!(menaces(&game, stone), expected, "{moves}");
        }
    }
}
