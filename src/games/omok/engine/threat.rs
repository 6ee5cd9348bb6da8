//! The points where a side is about to do something decisive.

use super::Setup;
use super::combination::Combination;
use super::position::Position;
use crate::games::omok::{Game, Point, Stone};

/// What a stone would make, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    DoubleThree,
    FourThree,
    /// A straight four, two fours, or a four that the opponent is forbidden to block.
    UnstoppableFour,
    Five,
}

/// The legal points where `stone` would make something decisive, were it to move; the worst first.
pub fn threats(game: &Game, stone: Stone) -> Vec<(Point, Threat)> {
    let mut position = Position::new(&Setup::from(game));
    let mut found = Vec::new();
    for cell in *position.empty() {
        let threat = match position.combination(cell, stone) {
            _ if position.is_foul(cell, stone) => continue,
            Combination::Five => Threat::Five,
            Combination::OpenFour => Threat::UnstoppableFour,
            _ if position.is_trap(cell, stone) => Threat::UnstoppableFour,
            Combination::FourThree if position.has_real_three(cell, stone) => Threat::FourThree,
            Combination::DoubleThree if !game.rule().has_fouls(stone) => Threat::DoubleThree,
            _ => continue,
        };
        found.push((cell.point(), threat));
    }
    found.sort_by_key(|&(_, threat)| std::cmp::Reverse(threat));
    found
}

#[cfg(test)]
mod tests {
    use super::Threat::*;
    use super::*;
    use crate::games::omok::Rule::{Casual, Freestyle, Renju};
    use crate::games::omok::Stone::{Black, White};

    #[test]
    fn threats_are_legal_and_the_worst_comes_first() {
        let cross = "h10 a1 i10 c1 j8 e1 j9";
        let trap = "h10 k11 i10 l12 j8 m13 j9 a1 n14";
        let cases: [(_, _, _, &[_]); 8] = [
            (
                Renju,
                "j10 a1 k10 c1 l10",
                Black,
                &[("I10", UnstoppableFour), ("M10", UnstoppableFour)],
            ),
            (Renju, "j10 i10 k10 c1 l10 e1 m10", Black, &[("N10", Five)]),
            (Renju, cross, Black, &[]),
            (Freestyle, cross, Black, &[("J10", DoubleThree)]),
            (Casual, "a19 h10 a1 i10 c1 j8 e1 j9", White, &[]),
            (
                Casual,
                "k11 h10 l12 i10 m13 j8 a1 j9 s1 n14",
                Black,
                &[("I9", UnstoppableFour)],
            ),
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
                .map(|&(name, threat)| (point(name), threat))
                .collect();
            assert_eq!(threats(&game, stone), expected, "{moves}");
        }
    }
}
