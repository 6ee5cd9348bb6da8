use proptest::prelude::*;

use super::*;
use crate::games::omok::engine::tests::{CORNER, NEVER, TRAP, after, crowded_games};
use crate::games::omok::{Outcome, Rule};
use crate::testing::seeded;

const fn budget(reach: Reach, plies: u8) -> Budget {
    Budget {
        reach,
        plies,
        nodes: 200_000,
    }
}

fn length(solution: &Solution) -> Option<usize> {
    match solution {
        Solution::Win(line) => Some(line.len()),
        Solution::NoWin => None,
        Solution::Unknown => panic!("out of nodes"),
    }
}

#[test]
fn each_reach_finds_its_own_wins() {
    let cross = "h10 a1 i10 f1 j8 k1 j9 s19";
    let cases = [
        (
            "an open three",
            Rule::Renju,
            "j10 a1 k10 c1 l10 e1",
            [Some(3); 3],
        ),
        (
            "a four-three",
            Rule::Renju,
            "g10 f10 h10 a1 i10 c1 j8 e1 j9 s19",
            [Some(5); 3],
        ),
        ("a forbidden block", Rule::Renju, TRAP, [Some(3); 3]),
        ("the same block, allowed", Rule::Standard, TRAP, [None; 3]),
        (
            "two threes",
            Rule::Freestyle,
            cross,
            [None, Some(5), Some(5)],
        ),
        ("two threes, forbidden", Rule::Renju, cross, [None; 3]),
        (
            "two threes, too slow",
            Rule::Freestyle,
            "h10 c3 i10 d3 j8 e3 j9 s19",
            [None; 3],
        ),
    ];
    let mut solver = Solver::default();
    for (case, rule, moves, expected) in cases {
        let game = Game::from_names(rule, moves);
        let reaches = [Reach::Fours, Reach::Threes, Reach::Threats];
        let found = reaches.map(|reach| length(&solver.attack(&game, budget(reach, 5), &NEVER)));
        assert_eq!(found, expected, "{case}");
    }
}

#[test]
fn a_four_in_reply_lengthens_the_defence() {
    let game = Game::from_names(Rule::Freestyle, "h10 a1 i10 b1 j8 c1 j9 s19 j10");
    let solution = Solver::default().defend(&game, budget(Reach::Threes, 20), &NEVER);
    assert_eq!(length(&solution), Some(6));
}

#[test]
fn running_out_is_not_taken_for_no_win() {
    let game = Game::from_names(Rule::Freestyle, "h10 a1 i10 f1 j8 k1 j9 s19");
    let ample = budget(Reach::Threes, 9);
    let scant = Budget { nodes: 3, ..ample };
    assert_eq!(
        Solver::default().attack(&game, scant, &NEVER),
        Solution::Unknown
    );
    assert_eq!(
        Solver::default().attack(&game, ample, &AtomicBool::new(true)),
        Solution::Unknown
    );
}

/// The legal points that can matter to a game in the corner.
fn nearby(game: &Game) -> Vec<Point> {
    let points = game
        .size()
        .points()
        .filter(|point| point.row.max(point.column) < CORNER + 2);
    points.filter(|&point| game.check(point).is_ok()).collect()
}

/// Whether the side to move makes five within `plies`, by the referee and brute force.
fn wins_within(game: &mut Game, plies: u8) -> bool {
    fn trying(game: &mut Game, point: Point, ask: impl FnOnce(&mut Game) -> bool) -> bool {
        game.play(point).unwrap();
        let answer = ask(game);
        game.undo();
        answer
    }
    let loses = |game: &mut Game| game.outcome().is_none() && wins_within(game, plies - 2);
    let cannot_hold = |game: &mut Game| {
        nearby(game)
            .into_iter()
            .all(|reply| trying(game, reply, loses))
    };
    let is_won = |game: &mut Game| game.outcome().is_some() || plies > 1 && cannot_hold(game);
    nearby(game)
        .into_iter()
        .any(|point| trying(game, point, is_won))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn short_wins_are_exactly_those_of_brute_force(mut game in crowded_games(60)) {
        let found = length(&Solver::default().attack(&game, budget(Reach::Fours, 3), &NEVER));
        let shortest = [1, 3].into_iter().find(|&plies| wins_within(&mut game, plies));
        prop_assert_eq!(found, shortest.map(usize::from));
    }

    #[test]
    fn no_reply_escapes_a_win(game in crowded_games(45)) {
        let mut solver = Solver::default();
        let Solution::Win(line) = solver.attack(&game, budget(Reach::Threats, 7), &NEVER) else {
            return Ok(());
        };
        prop_assert_eq!(after(&game, &line).outcome(), Some(Outcome::Five { winner: game.to_move() }));
        for played in (1..line.len()).step_by(2) {
            let pressed = after(&game, &line[..played]);
            let budget = budget(Reach::Threats, (line.len() - played - 1) as u8);
            for reply in pressed.legal_points() {
                let solution = solver.attack(&after(&pressed, &[reply]), budget, &NEVER);
                prop_assert!(length(&solution).is_some(), "{reply:?} holds after {played} plies");
            }
        }
    }
}
