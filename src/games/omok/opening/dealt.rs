//! Positions that the engine judges level, from `assets/omok/dealt.txt`.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;

use super::symmetry::Symmetry;
use crate::games::Dice;
use crate::games::omok::{Point, Rule, Size};

pub const STONES: RangeInclusive<usize> = 3..=6;
const BOOK: &str = include_str!("../../../../assets/omok/dealt.txt");

/// Each line is a rule, a size, and the stones in the order of play.
fn book(size: Size, rule: Rule) -> Vec<Vec<Point>> {
    let heading = format!("{} {} ", rule.word(), size.get());
    let lines = BOOK.lines().filter_map(|line| line.strip_prefix(&heading));
    lines.filter_map(|names| size.read_names(names)).collect()
}

/// Empty for a board that the book lacks.
pub fn deal(size: Size, rule: Rule, dice: &mut Dice) -> Vec<Point> {
    let book = book(size, rule);
    let drawn = book.choose(dice).zip(Symmetry::ALL.choose(dice));
    drawn.map_or_else(Vec::new, |(stones, symmetry)| {
        stones
            .iter()
            .map(|&point| symmetry.apply(point, size))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::omok::Game;

    #[test]
    fn every_line_of_the_book_is_a_legal_start_and_every_board_has_some() {
        let mut lines = 0;
        for (size, rule) in Size::PLAYED
            .into_iter()
            .flat_map(|size| Rule::ALL.map(|rule| (size, rule)))
        {
            let book = book(size, rule);
            assert!(!book.is_empty(), "{size:?} {rule:?}");
            for stones in &book {
                assert!(STONES.contains(&stones.len()) && Game::replay(size, rule, stones).is_ok());
            }
            lines += book.len();
        }
        assert_eq!(lines, BOOK.lines().count());
    }
}
