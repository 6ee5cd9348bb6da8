//! A slow referee that follows the rulebook word for word, to check the real one against.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};

use super::{Foul, foul};
use crate::games::Dice;
use crate::games::omok::{Board, Direction, Point, Rule, Size, Stone};

type Row = Vec<Point>;

fn with(board: &Board, point: Point, stone: Stone) -> Board {
    let mut board = board.clone();
    board.set(point, Some(stone));
    board
}

/// Every stretch of `length` points along the line that has `point` in it, with the two beyond its ends.
fn stretches(point: Point, line: Direction, length: i8) -> impl Iterator<Item = (Row, [Point; 2])> {
    (1 - length..=0).map(move |first| {
        let row = (first..first + length).map(|steps| point.along(line, steps));
        let ends = [first - 1, first + length].map(|steps| point.along(line, steps));
        (row.collect(), ends)
    })
}

/// The row of exactly `length` stones through `point`, with its ends.
fn exactly(board: &Board, point: Point, line: Direction, length: i8) -> Option<(Row, [Point; 2])> {
    let is_own = |other: &Point| board.stone(*other) == board.stone(point);
    stretches(point, line, length)
        .find(|(row, ends)| row.iter().all(is_own) && !ends.iter().any(is_own))
}

fn makes_five(board: &Board, point: Point, stone: Stone) -> bool {
    let board = with(board, point, stone);
    Direction::ALL
        .into_iter()
        .any(|line| exactly(&board, point, line, 5).is_some())
}

fn free_near(board: &Board, point: Point, line: Direction) -> impl Iterator<Item = Point> {
    let near = (-4..=4).map(move |steps| point.along(line, steps));
    near.filter(|&other| board.is_free(other))
}

/// Each set of four stones, `point` among them, that one more makes exactly five.
fn fours(board: &Board, point: Point, line: Direction, stone: Stone) -> BTreeSet<Row> {
    let four = |more| {
        let (mut row, _) = exactly(&with(board, more, stone), point, line, 5)?;
        row.retain(|&other| other != more);
        Some(row).filter(|row| row.len() == 4)
    };
    free_near(board, point, line).filter_map(four).collect()
}

fn is_three(board: &Board, point: Point, line: Direction, rule: Rule, stone: Stone) -> bool {
    free_near(board, point, line).any(|more| {
        let after = with(board, more, stone);
        let wins = |&end: &Point| {
            after.is_free(end) && exactly(&with(&after, end, stone), point, line, 5).is_some()
        };
        exactly(&after, point, line, 4)
            .is_some_and(|(row, ends)| row.contains(&more) && ends.iter().all(wins))
            && !makes_five(board, more, stone)
            && literal_foul(board, more, rule, stone).is_none()
    })
}

fn literal_foul(board: &Board, point: Point, rule: Rule, stone: Stone) -> Option<Foul> {
    let is_renju_black = (rule, stone) == (Rule::Renju, Stone::Black);
    if !is_renju_black && rule != Rule::Casual || makes_five(board, point, stone) {
        return None;
    }
    let (after, lines) = (with(board, point, stone), || Direction::ALL.into_iter());
    let is_own = |other: &Point| after.stone(*other) == Some(stone);
    let mut sixes = lines().flat_map(|line| stretches(point, line, 6));
    if is_renju_black && sixes.any(|(row, _)| row.iter().all(is_own)) {
        Some(Foul::Overline)
    } else if is_renju_black
        && lines()
            .flat_map(|line| fours(&after, point, line, stone))
            .count()
            > 1
    {
        Some(Foul::DoubleFour)
    } else {
        let threes = lines().filter(|&line| is_three(&after, point, line, rule, stone));
        (threes.count() > 1).then_some(Foul::DoubleThree)
    }
}

#[test]
fn the_referee_agrees_with_the_rulebook_on_generated_positions() {
    const PATCH: u8 = 9;
    let mut dice = Dice::seed_from_u64(1);
    let mut fouls = [0; 4];
    for number in 0..400 {
        let (rule, stone) = [
            (Rule::Casual, Stone::Black),
            (Rule::Casual, Stone::White),
            (Rule::Renju, Stone::Black),
            (Rule::Renju, Stone::White),
        ][number % 4];
        // A patch in a corner, against an edge or in the open.
        let [top, left] = [(); 2].map(|()| 3 * dice.random_range(0..3));
        let patch = Size::SMALL
            .points()
            .filter(|at| at.row < PATCH && at.column < PATCH);
        let patch = Vec::from_iter(patch.map(|at| Point::new(top + at.row, left + at.column)));
        let (mut board, density) = (Board::new(Size::SMALL), dice.random_range(0.15..0.45));
        for &point in &patch {
            let colour = if dice.random_bool(0.85) {
                stone
            } else {
                stone.other()
            };
            board.set(point, dice.random_bool(density).then_some(colour));
        }
        for &point in patch.iter().filter(|&&point| board.is_free(point)) {
            let expected = literal_foul(&board, point, rule, stone);
            assert_eq!(
                foul(&board, point, rule, stone),
                expected,
                "position {number}, {point:?}"
            );
            fouls[number % 4] += usize::from(expected.is_some());
        }
    }
    assert!(fouls[..3].iter().all(|&count| count > 100), "{fouls:?}");
}
