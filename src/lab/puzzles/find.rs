//! The puzzles in one game, each proved and rated.

use super::STONES;
use crate::games::omok::engine::{
    Analyser, Budget, Outlook, Reach, Solution, Solver, Threat, worst_threats,
};
use crate::games::omok::line::Line;
use crate::games::omok::puzzle::{Goal, Grade, Origin, Puzzle};
use crate::games::omok::record::Move;
use crate::games::omok::{Game, Point};
use crate::lab::NEVER;

/// Most positions hold no puzzle, and get no more than this.
const GLANCE_NODES: u64 = 1500;
/// With more ways to begin than this, a win is too hard to miss.
const MOST_FIRST_MOVES: usize = 2;
/// Keeps every proof quick enough for the tests to repeat.
const PROOF_NODES: u64 = 10_000;
const LONGEST_BY_FOURS: u8 = 35;
const LONGEST_REFUTATION: u8 = 19;
const LONGEST_BY_THREES: u8 = 13;
/// A defence holds if a search this deep finds no loss, and leaves this much of a chance.
const HOLDING_NODES: u64 = 100_000;
const MOST_LIKELY_DEFENCES: usize = 6;
const HOLDING_CHANCE: f32 = 0.2;

/// In the order of the `positions`.
pub fn puzzles_in(positions: impl Iterator<Item = Game>) -> Vec<Puzzle> {
    let (mut solver, mut analyser) = (Solver::default(), Analyser::default());
    let puzzle = |game: Game| {
        let worst = worst_threats(&game, game.to_move().other());
        // Facing a four, there is nothing to choose.
        let is_forced = worst.iter().any(|it| it.1 == Threat::Five);
        if is_forced || !STONES.contains(&game.moves().len()) {
            return None;
        }
        let (grade, goal) = match is_won(&game, GLANCE_NODES, &mut solver) {
            true => win(&game, &mut solver)?,
            false => (
                Grade::Defence,
                Goal::Hold(only_defence(&game, &mut solver, &mut analyser)?),
            ),
        };
        Some(rated(grade, goal, &game))
    };
    positions.filter_map(puzzle).collect()
}

fn is_won(game: &Game, nodes: u64, solver: &mut Solver) -> bool {
    let reaches = [
        (Reach::Fours, LONGEST_BY_FOURS),
        (Reach::Threes, LONGEST_REFUTATION),
    ];
    let mut budgets = reaches
        .into_iter()
        .map(|(reach, plies)| budget(reach, plies, nodes));
    budgets.any(|budget| proven(solver.attack(game, budget, &NEVER)).is_some())
}

fn budget(reach: Reach, plies: u8, nodes: u64) -> Budget {
    Budget {
        reach,
        plies,
        nodes,
    }
}

fn proven(solution: Solution) -> Option<Vec<Point>> {
    match solution {
        Solution::Win(line) => Some(line),
        Solution::NoWin | Solution::Unknown => None,
    }
}

fn win(game: &Game, solver: &mut Solver) -> Option<(Grade, Goal)> {
    let mut attack = |reach, plies| solver.attack(game, budget(reach, plies, PROOF_NODES), &NEVER);
    let (line, reach) = match attack(Reach::Fours, LONGEST_BY_FOURS) {
        Solution::NoWin => (
            proven(attack(Reach::Threes, LONGEST_BY_THREES))?,
            Reach::Threes,
        ),
        solution => (proven(solution)?, Reach::Fours),
    };
    let (plies, line) = (line.len() as u8, Line::new(game, &line, Outlook::Wins)?);
    let is_trap = line.ends_in_trap();
    let grade = match (reach, line.winning_moves(), is_trap) {
        (Reach::Fours, _, true) => Grade::Trap,
        (Reach::Fours, 2, _) => Grade::Two,
        (Reach::Fours, 3, _) => Grade::Three,
        (Reach::Fours, 4..=6, _) => Grade::Short,
        (Reach::Fours, 7.., _) => Grade::Long,
        (Reach::Threes, ..) => Grade::Threes,
        _ => return None,
    };
    let is_shortest = proven(attack(Reach::Threats, plies - 2)).is_none();
    let within = budget(Reach::Threes, plies - 1, GLANCE_NODES);
    let wins = |after: &Game| proven(solver.defend(after, within, &NEVER)).is_some();
    let mut first_moves = forcing_moves(game)
        .filter_map(|it| game.after(it))
        .filter(wins);
    (is_shortest && first_moves.nth(MOST_FIRST_MOVES).is_none())
        .then_some((grade, Goal::Win(line.winning_moves())))
}

fn forcing_moves(game: &Game) -> impl Iterator<Item = Point> {
    let stones = game.stones();
    let is_near = move |point: &Point| stones.iter().any(|it| it.0.distance(*point) <= 2);
    let is_forcing = |&point: &Point| Threat::at(game, point, game.to_move()).is_some();
    game.legal_points().filter(is_near).filter(is_forcing)
}

/// The one move, fours aside, that is not proven to lose, if a deep search finds that it holds.
/// No four may do more than put the loss off.
fn only_defence(game: &Game, solver: &mut Solver, analyser: &mut Analyser) -> Option<Point> {
    is_threatened(game, solver).then_some(())?;
    let is_four = |&point: &Point| {
        Threat::at(game, point, game.to_move()).is_some_and(Threat::is_four_or_more)
    };
    let (last, mut points) = (*game.moves().last()?, Vec::from_iter(game.legal_points()));
    points.sort_by_key(|it| it.distance(last));
    let quiet = points.iter().filter(|it| !is_four(it));
    let quiet = quiet.filter_map(|&it| Some((it, game.after(it)?)));
    let likely = quiet.filter(|(_, after)| !is_won(after, GLANCE_NODES / 3, solver));
    let mut likely = Vec::from_iter(likely.take(MOST_LIKELY_DEFENCES + 1));
    (likely.len() <= MOST_LIKELY_DEFENCES).then_some(())?;
    let mut holds = |after: &Game, nodes| {
        let analysis = analyser.analyse(after, nodes, &NEVER);
        analysis.is_some_and(|it| (HOLDING_CHANCE..1.0).contains(&it.outlook.reversed().chance()))
    };
    let mut holding = (0..likely.len()).filter(|&it| holds(&likely[it].1, GLANCE_NODES));
    let index = holding.next().filter(|_| holding.next().is_none())?;
    let (key, after) = likely.swap_remove(index);
    let only_delays = |four: &Point, solver: &mut Solver| {
        let blocked = game.after(*four).and_then(|after| {
            let (block, _) = *worst_threats(&after, game.to_move()).first()?;
            after.after(block)
        });
        blocked.is_some_and(|it| is_threatened(&it, solver))
    };
    let is_sound = likely
        .iter()
        .all(|it| is_won(&it.1, 2 * PROOF_NODES, solver))
        && (points.iter().filter(|it| is_four(it))).all(|it| only_delays(it, solver))
        && holds(&after, HOLDING_NODES);
    is_sound.then_some(key)
}

/// Whether the side to move would lose by force if it passed.
fn is_threatened(game: &Game, solver: &mut Solver) -> bool {
    let mut passed = game.clone();
    Move::Pass.apply(&mut passed);
    is_won(&passed, GLANCE_NODES, solver)
}

pub fn rerated(puzzle: &Puzzle) -> Puzzle {
    let grade = puzzle.grade();
    grade.map_or_else(
        || puzzle.clone(),
        |it| rated(it, puzzle.goal, &puzzle.game()),
    )
}

/// An estimate from the kind, the length, and how much else on the board draws the eye.
fn rated(grade: Grade, goal: Goal, game: &Game) -> Puzzle {
    let worst = worst_threats(game, game.to_move().other());
    let base = match (grade, goal) {
        (_, Goal::Hold(_)) => match worst.first() {
            Some((_, Threat::OpenFour)) => 900,
            Some(_) => 1200,
            None => 1500,
        },
        (Grade::Trap, Goal::Win(length)) => 650 + 110 * length.min(10),
        (Grade::Threes, Goal::Win(length)) => 450 + 170 * length,
        (_, Goal::Win(length)) => 50 + 170 * length.min(6) + 80 * length.saturating_sub(6),
    };
    let distractions = 12 * forcing_moves(game).count().min(25) + 4 * game.moves().len();
    let rating = ((base + distractions) / 10 * 10) as u16;
    Puzzle::new(Origin::Collection { grade, rating }, goal, game)
}
