//! Mines `assets/omok/puzzles.txt` from games between the computer's levels.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};

use crate::games::Dice;
use crate::games::omok::engine::{
    Budget, Level, Reach, Solution, Solver, Strength, Threat, choose_move, threats,
};
use crate::games::omok::puzzle::{Grade, Puzzle, ends_in_trap};
use crate::games::omok::{Game, Point, Rule, Size};

const PER_GRADE: usize = 30;
/// Past this many stones a position is more clutter than puzzle.
const MOST_STONES: usize = 70;
/// With more ways to begin than this, a win is too hard to miss.
const MOST_FIRST_MOVES: usize = 2;
/// Keeps every proof quick enough for the tests to repeat.
const PROOF_NODES: u64 = 20_000;
const LONGEST: u8 = 35;

static RUN: AtomicBool = AtomicBool::new(false);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Mine and prove the omok puzzles
    Puzzles {
        #[arg(long, default_value = "assets/omok/puzzles.txt")]
        out: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Puzzles { out } = self;
        let mut puzzles = mine();
        puzzles.sort_by_key(|puzzle| {
            (
                puzzle.grade as usize,
                puzzle.length,
                puzzle.game.moves().len(),
            )
        });
        let line =
            |Puzzle {
                 grade,
                 length,
                 game,
             }: &Puzzle| format!("{} {length} {}\n", grade.word(), game.move_names());
        std::fs::write(&out, puzzles.iter().map(line).collect::<String>())
            .with_context(|| format!("cannot write {}", out.display()))
    }
}

/// At most one puzzle a game, so that no two are alike.
fn mine() -> Vec<Puzzle> {
    let (mut dice, mut solver) = (Dice::seed_from_u64(1), Solver::default());
    let mut puzzles: Vec<Puzzle> = Vec::new();
    while puzzles.len() < PER_GRADE * Grade::ALL.len() {
        let found = |grade| {
            puzzles
                .iter()
                .filter(|puzzle| puzzle.grade == grade)
                .count()
        };
        let wanted: Vec<_> = Grade::ALL
            .into_iter()
            .filter(|&grade| found(grade) < PER_GRADE)
            .collect();
        let game = scrappy_game(&mut dice);
        let positions = (10..game.moves().len()).map(|moves| game.rewound(moves));
        let candidates = positions.filter_map(|position| puzzle_in(position, &wanted, &mut solver));
        if let Some(puzzle) = candidates.min_by_key(|puzzle| found(puzzle.grade)) {
            eprintln!(
                "{}: {} in {}",
                puzzles.len() + 1,
                puzzle.grade.word(),
                puzzle.length
            );
            puzzles.push(puzzle);
        }
    }
    puzzles
}

/// Low levels leave wins lying about, which is where puzzles come from.
fn scrappy_game(dice: &mut Dice) -> Game {
    let mut game = Game::new(Size::FULL, Rule::Renju);
    while game.moves().len() < 5 {
        // A point that is refused is simply drawn again.
        let _ = game.play(Point::new(
            dice.random_range(6..13),
            dice.random_range(6..13),
        ));
    }
    let level = Level::ALL[dice.random_range(0..3)];
    while game.moves().len() < MOST_STONES
        && choose_move(&game, Strength::Level(level), None, dice, &RUN)
            .is_some_and(|point| game.play(point).is_ok())
    {}
    game
}

fn puzzle_in(game: Game, wanted: &[Grade], solver: &mut Solver) -> Option<Puzzle> {
    // With a threat against them, solvers cannot win at leisure; with a four, they have no choice.
    let (_, threat) = *threats(&game, game.to_move().other()).first()?;
    if threat == Threat::Five {
        return None;
    }
    let mut win = |reach, plies| {
        solver.attack(
            &game,
            Budget {
                reach,
                plies,
                nodes: PROOF_NODES,
            },
            &RUN,
        )
    };
    let (line, reach) = match win(Reach::Fours, LONGEST) {
        Solution::NoWin if wanted.contains(&Grade::Threes) => {
            (proven(win(Reach::Threes, 13))?, Reach::Threes)
        }
        solution => (proven(solution)?, Reach::Fours),
    };
    let length = line.len().div_ceil(2);
    let grade = match (reach, length, ends_in_trap(&game, &line)) {
        (Reach::Fours, _, true) => Grade::Trap,
        (Reach::Fours, 2, _) => Grade::Two,
        (Reach::Fours, 3, _) => Grade::Three,
        (Reach::Fours, 4..=6, _) => Grade::Short,
        (Reach::Fours, 7.., _) => Grade::Long,
        (Reach::Threes, _, false) => Grade::Threes,
        _ => return None,
    };
    let plies = line.len() as u8;
    let is_sound = wanted.contains(&grade)
        && proven(win(Reach::Threats, plies - 2)).is_none()
        && first_moves(&game, reach, plies, solver) <= MOST_FIRST_MOVES;
    is_sound.then_some(Puzzle {
        grade,
        length,
        game,
    })
}

fn proven(solution: Solution) -> Option<Vec<Point>> {
    match solution {
        Solution::Win(line) => Some(line),
        Solution::NoWin | Solution::Unknown => None,
    }
}

/// How many moves begin a win as short as `plies`, counted up to one too many.
fn first_moves(game: &Game, reach: Reach, plies: u8, solver: &mut Solver) -> usize {
    let budget = Budget {
        reach,
        plies: plies - 1,
        nodes: PROOF_NODES / 10,
    };
    let wins = |point: &Point| {
        let mut after = game.clone();
        after.play(*point).is_ok() && proven(solver.defend(&after, budget, &RUN)).is_some()
    };
    game.legal_points()
        .filter(wins)
        .take(MOST_FIRST_MOVES + 1)
        .count()
}
