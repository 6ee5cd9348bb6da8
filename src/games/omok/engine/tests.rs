//! The engine against the referee, and against itself worked out afresh.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use rand::SeedableRng;

use super::cell::Cell;
use super::combination::Combination;
use super::network::{Evaluator, Network};
use super::pattern::Patterns;
use super::position::Position;
use super::*;
use crate::games::Dice;
use crate::games::omok::{Direction, Game, Outcome, Point, Rule, Size, Stone};
use crate::testing::seeded;

pub static NEVER: AtomicBool = AtomicBool::new(false);
/// White's four at I9 can only be blocked at J10, where Black would make two threes.
pub const TRAP: &str = "h10 k11 i10 l12 j8 m13 j9 a1 n14";
/// The width of the corner in which [`crowded_games`] are played.
pub const CORNER: u8 = 9;

/// Unfinished games of random moves in a corner, where threats and edges abound.
pub fn crowded_games(most_moves: usize) -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec((0..CORNER, 0..CORNER), 0..most_moves);
    let rules = prop::sample::select(vec![
        Rule::Renju,
        Rule::Renju,
        Rule::Standard,
        Rule::Freestyle,
        Rule::Casual,
    ]);
    (rules, moves).prop_map(|(rule, moves)| {
        let mut game = Game::new(Size::SMALL, rule);
        for (row, column) in moves {
            if game.play(Point::new(row, column)).is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        game
    })
}

pub fn after(game: &Game, line: &[Point]) -> Game {
    let mut game = game.clone();
    for &point in line {
        game.play(point).unwrap();
    }
    game
}

fn named(name: &str) -> Point {
    Point::from_name(name, Size::FULL).unwrap()
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn choice(game: &Game, level: Level, seed: u64) -> Point {
    Memory::default()
        .choose_move(
            game,
            Strength::Level(level),
            None,
            &mut Dice::seed_from_u64(seed),
            &NEVER,
        )
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn fouls_are_those_of_the_referee(
        stones in prop::collection::btree_map((11..20u8, 11..20u8), prop::bool::weighted(0.85), 10..36),
    ) {
        for (rule, to_move) in [(Rule::Renju, Stone::Black), (Rule::Casual, Stone::Black), (Rule::Casual, Stone::White)] {
            let colour = |own| if own { to_move } else { to_move.other() };
            let stones = stones.iter().map(|(&(row, column), &own)| (Point::new(row, column), colour(own)));
            let setup = Setup { size: Size::LARGEST, rule, stones: stones.collect(), to_move };
            let mut position = Position::new(&setup);
            let fouls = position.empty().into_iter().filter(|&cell| position.is_foul(cell, to_move));
            prop_assert_eq!(fouls.map(Cell::point).collect::<Vec<_>>(), setup.allowed_and_forbidden().1);
        }
    }

    #[test]
    fn fives_are_those_of_the_referee(game in crowded_games(120)) {
        let fives = Position::new(&Setup::from(&game)).cells(game.to_move(), Combination::Five);
        let wins = game.legal_points().filter(|&point| after(&game, &[point]).outcome().is_some());
        prop_assert_eq!(fives, wins.map(Cell::at).collect());
    }

    #[test]
    fn playing_and_undoing_leave_no_trace(game in crowded_games(80), kept in 0..40usize) {
        let kept = kept.min(game.moves().len());
        let mut position = Position::new(&Setup::after(game.size(), game.rule(), &[]));
        let mut evaluator = Evaluator::new(Network::built_in());
        for &point in game.moves() {
            position.play(Cell::at(point));
            evaluator.value(&position);
        }
        game.moves()[kept..].iter().for_each(|_| position.undo());
        let mut setup = Setup::after(game.size(), game.rule(), &game.moves()[..kept]);
        setup.stones.reverse();
        let fresh = Position::new(&setup);
        prop_assert_eq!(position.hash(), fresh.hash());
        prop_assert_eq!(evaluator.value(&position), Evaluator::new(Network::built_in()).value(&fresh));
        for cell in *fresh.empty() {
            let patterns = Direction::ALL.map(|line| Patterns::of(game.rule()).at(fresh.window(cell, line)));
            prop_assert_eq!([position.patterns(cell), fresh.patterns(cell)], [&patterns; 2]);
        }
        for stone in [Stone::Black, Stone::White] {
            prop_assert_eq!(position.fours(stone), fresh.fours(stone));
            for cell in *fresh.empty() {
                prop_assert_eq!(position.combination(cell, stone), fresh.combination(cell, stone));
            }
        }
    }

    #[test]
    fn turning_the_board_keeps_its_value(game in crowded_games(60)) {
        let last = game.size().get() - 1;
        let turned = Vec::from_iter(game.moves().iter().map(|it| Point::new(it.column, last - it.row)));
        let mut evaluator = Evaluator::new(Network::built_in());
        let [one, other] = [game.moves(), &turned].map(|moves| {
            evaluator.value(&Position::new(&Setup::after(game.size(), game.rule(), moves)))
        });
        prop_assert_eq!(one, other);
    }

    #[test]
    fn an_analysis_is_legal_and_its_proofs_end_in_five(game in crowded_games(50)) {
        let analysis = Analyser::default().analyse(&game, 300, &NEVER).unwrap();
        let winner = after(&game, &analysis.line).outcome().and_then(Outcome::winner);
        match analysis.outlook {
            Outlook::Wins => prop_assert_eq!(winner, Some(game.to_move())),
            Outlook::Loses => prop_assert_eq!(winner, Some(game.to_move().other())),
            Outlook::Estimate(chance) => prop_assert!(0.0 < chance && chance < 1.0),
        }
    }
}

#[test]
fn every_level_makes_its_five_and_a_finished_game_has_no_move() {
    let game = Game::from_names(Rule::Renju, "j10 i10 k10 i11 l10 i12 m10 i13");
    for level in Level::ALL {
        assert_eq!(choice(&game, level, 1), named("n10"));
    }
    let won = after(&game, &[named("n10")]);
    assert_eq!(
        Memory::default().choose_move(
            &won,
            Strength::Level(Level::DEFAULT),
            None,
            &mut Dice::seed_from_u64(1),
            &NEVER
        ),
        None
    );
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let game = Game::from_names(Rule::Renju, "h10 a1 i10 c1 j8 e1 j9 g1");
    let stopped = AtomicBool::new(true);
    for level in Level::ALL {
        let point = Memory::default()
            .choose_move(
                &game,
                Strength::Level(level),
                None,
                &mut Dice::seed_from_u64(1),
                &stopped,
            )
            .unwrap();
        assert_eq!(game.check(point), Ok(()));
    }
    assert_eq!(Analyser::default().analyse(&game, u64::MAX, &stopped), None);
}

#[test]
fn white_forces_black_onto_a_forbidden_point() {
    let game = Game::from_names(Rule::Renju, TRAP);
    for number in 4..=8 {
        assert_eq!(
            choice(&game, level(number), 1),
            named("i9"),
            "level {number}"
        );
    }
}

#[test]
fn under_the_casual_rule_black_traps_white_too() {
    let game = Game::from_names(Rule::Casual, "k11 h10 l12 i10 m13 j8 a1 j9 s1 n14");
    assert_eq!(choice(&game, level(4), 1), named("i9"));
    let analysis = Analyser::default().analyse(&game, 300, &NEVER).unwrap();
    assert_eq!(
        (analysis.best, analysis.outlook),
        (named("i9"), Outlook::Wins)
    );
}

#[test]
fn a_short_win_that_starts_quietly_is_proved_though_the_search_misses_it() {
    let point = |name| Point::from_name(name, Size::SMALL).unwrap();
    let moves = "h11 j11 j10 i10 g9 h10 f9 h9 h8 i8 g8 f7 j7"
        .split(' ')
        .map(point);
    let game = Game::replay(Size::SMALL, Rule::Renju, &moves.collect::<Vec<_>>()).unwrap();
    let analysis = Analyser::default().analyse(&game, 30_000, &NEVER).unwrap();
    assert_eq!(
        (analysis.best, analysis.outlook),
        (point("e12"), Outlook::Wins)
    );
}

#[test]
fn the_lowest_level_often_overlooks_a_three_and_the_middle_ones_never() {
    let game = Game::from_names(Rule::Renju, "j10 j12 k10 g13 l10");
    let blocks = |number| {
        let choices = (0..40).map(|seed| choice(&game, level(number), seed));
        choices
            .filter(|point| [named("i10"), named("m10")].contains(point))
            .count()
    };
    assert!((10..35).contains(&blocks(1)), "{}", blocks(1));
    assert_eq!(blocks(4), 40);
}

#[test]
fn games_are_legal_and_vary_with_the_dice_alone() {
    let play = |seed: u64| {
        let mut game = Game::new(Size::SMALL, Rule::ALL[seed as usize / 4]);
        let mut dice = Dice::seed_from_u64(seed);
        while let Some(point) = Memory::default().choose_move(
            &game,
            Strength::Level(Level::ALL[seed as usize % 4]),
            None,
            &mut dice,
            &NEVER,
        ) {
            game.play(point).unwrap();
        }
        assert!(game.outcome().is_some());
        game.moves().to_vec()
    };
    assert_eq!((0..16).map(play).collect::<HashSet<_>>().len(), 16);
    assert_eq!(play(3), play(3));
}
