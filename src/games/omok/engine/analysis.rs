//! A judgement of a position, for hints and review.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::network::Network;
use super::position::Position;
use super::search::score::{self, Score};
use super::search::{Limits, Report, Searcher, Variation};
use super::solver::Guide;
use super::{Budget, Reach, Setup, Solution, Solver};
use crate::games::omok::{Game, Point};

/// No estimate is quite certain.
const SUREST: f32 = 0.99;
/// The latest depth's share in a winning chance, and how far the earlier ones may hold it back.
const LATEST_SHARE: f32 = 0.2;
const MOST_LAG: f32 = 0.15;
/// A proof with quiet moves gets three times the nodes, up to this many, so that a hint stays quick.
const MOST_QUIET_NODES: u64 = 90_000;
const LONGEST_PROOF: u8 = 61;
/// Each attempt's reach and length, and whether the search guides it. A later one only looks for a shorter win.
const ATTEMPTS: [(Reach, u8, bool); 7] = [
    (Reach::Fours, LONGEST_PROOF, false),
    (Reach::Threats, 7, false),
    (Reach::Threes, LONGEST_PROOF, true),
    (Reach::Threats, LONGEST_PROOF, true),
    (Reach::Quiet, LONGEST_PROOF, true),
    (Reach::Threes, LONGEST_PROOF, false),
    (Reach::Threats, LONGEST_PROOF, false),
];
/// The attempts that are cheap enough to make where the search sees no win.
const ROUTINE_ATTEMPTS: usize = 2;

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
    /// Searches `nodes`, and spends several times as many on proving a win
    /// or loss that it suspects. Gives nothing for a finished game, or once stopped.
    pub fn analyse(&mut self, game: &Game, nodes: u64, stop: &AtomicBool) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        let position = Position::new(&Setup::from(game));
        let (found, chance) = self.search(&position, nodes, stop);
        let proven = self.prove(game, found.score, nodes, stop);
        let (mut line, outlook) = proven.unwrap_or((found.line, Outlook::Estimate(chance)));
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

    /// Gives a winning chance too. Scores swing from one depth to the next, so that is their running mean.
    fn search(&mut self, position: &Position, nodes: u64, stop: &AtomicBool) -> (Variation, f32) {
        let mut mean = None;
        let mut note = |report: &Report| {
            let chance = score::winning_chance(report.best.score);
            let old = mean.filter(|_| !score::is_decisive(report.best.score));
            mean = Some(old.map_or(chance, |old: f32| {
                (old + LATEST_SHARE * (chance - old)).clamp(chance - MOST_LAG, chance + MOST_LAG)
            }));
        };
        let limits = Limits::nodes(nodes);
        let report = self
            .searcher
            .search_watched(position, limits, stop, Some(&mut note));
        note(&report);
        (report.best, mean.unwrap_or(0.5).clamp(1.0 - SUREST, SUREST))
    }

    /// A win by fours or within four moves is always looked for, and any other where the search sees it.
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
        let attempts = if score::is_decisive(score) {
            ATTEMPTS.len()
        } else {
            ROUTINE_ATTEMPTS
        };
        let mut shortest: Option<Vec<Point>> = None;
        for &(reach, longest, guided) in &ATTEMPTS[..attempts] {
            let plies = shortest
                .as_ref()
                .map_or(longest, |line| longest.min(line.len() as u8 - 1));
            let more = nodes.saturating_mul(3).min(MOST_QUIET_NODES);
            let (nodes, searching) = match (guided, reach, &shortest) {
                (true, Reach::Quiet, None) => (more, more),
                (true, _, None) => (nodes, 0),
                _ => (nodes / 3, 0),
            };
            let mut guide = self.searcher.guide(searching, stop);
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
