//! A judgement of a position, for hints and review.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::network::Network;
use super::position::Position;
use super::search::score::{self, Score};
use super::search::{Limits, Searcher};
use super::solver::Guide;
use super::{Budget, Reach, Setup, Solution, Solver};
use crate::games::omok::{Game, Point};

/// No estimate is quite certain.
const SUREST: f32 = 0.99;
const LONGEST_PROOF: u8 = 61;
/// Each attempt's reach, and whether the search guides it. A later one only looks for a shorter win.
const ATTEMPTS: [(Reach, bool); 5] = [
    (Reach::Fours, false),
    (Reach::Threes, true),
    (Reach::Threats, true),
    (Reach::Threes, false),
    (Reach::Threats, false),
];

/// How things stand for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// Proven: the line is the win, up to the five.
    Wins,
    /// Proven: the line is the longest defence, up to the opponent's five.
    Loses,
    /// The search's opinion, as a chance of winning.
    Estimate(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub best: Point,
    /// The play expected, starting with `best`.
    pub line: Vec<Point>,
    pub outlook: Outlook,
}

impl Outlook {
    /// The chance that the side to move wins, from 0 to 1.
    pub const fn chance(self) -> f32 {
        match self {
            Self::Wins => 1.0,
            Self::Loses => 0.0,
            Self::Estimate(chance) => chance,
        }
    }
}

/// Keeps what it learns, so a game is best analysed from its end backwards.
pub struct Analyser {
    searcher: Searcher<'static>,
    solver: Solver,
}

impl Default for Analyser {
    fn default() -> Self {
        Self {
            searcher: Searcher::new(Network::built_in(), 8 << 20),
            solver: Solver::default(),
        }
    }
}

impl Analyser {
    /// Searches `nodes`, and spends up to three times as many on proving a win
    /// or loss that it suspects. Gives nothing for a finished game, or once stopped.
    pub fn analyse(&mut self, game: &Game, nodes: u64, stop: &AtomicBool) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        let position = Position::new(&Setup::from(game));
        let report = self.searcher.search(&position, Limits::nodes(nodes), stop);
        let chance = score::winning_chance(report.score).clamp(1.0 - SUREST, SUREST);
        let proven = self.prove(game, report.score, nodes, stop);
        let (mut line, outlook) = proven.unwrap_or((report.line, Outlook::Estimate(chance)));
        if line.is_empty() {
            let centre = std::iter::once(game.size().centre());
            line.extend(
                centre
                    .chain(game.legal_points())
                    .find(|&point| game.check(point).is_ok()),
            );
        }
        let best = *line.first().filter(|_| !stop.load(Relaxed))?;
        Some(Analysis {
            best,
            line,
            outlook,
        })
    }

    /// A win by fours is always looked for, and anything longer where the search sees it.
    fn prove(
        &mut self,
        game: &Game,
        score: Score,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<(Vec<Point>, Outlook)> {
        let (attacker, outlook) = if score < -score::DECISIVE {
            (game.to_move().other(), Outlook::Loses)
        } else {
            (game.to_move(), Outlook::Wins)
        };
        let mut guide = self.searcher.guide();
        let attempts = if score::is_decisive(score) {
            ATTEMPTS.len()
        } else {
            1
        };
        let mut shortest: Option<Vec<Point>> = None;
        for &(reach, guided) in &ATTEMPTS[..attempts] {
            let plies = shortest
                .as_ref()
                .map_or(LONGEST_PROOF, |line| line.len() as u8 - 1);
            let nodes = if guided && shortest.is_none() {
                nodes
            } else {
                nodes / 3
            };
            let budget = Budget {
                reach,
                plies,
                nodes,
            };
            let guide = guided.then_some(&mut guide as Guide);
            if let Solution::Win(line) = self.solver.solve(game, attacker, budget, guide, stop) {
                shortest = Some(line);
            }
        }
        Some((shortest?, outlook))
    }
}
