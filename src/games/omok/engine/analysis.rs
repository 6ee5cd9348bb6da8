//! A judgement of a position, for hints, review and study.

use std::iter::once;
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
/// How far the earlier depths may hold a winning chance back from the latest.
const MOST_LAG: f32 = 0.3;
/// A proof with quiet moves gets three times the nodes, up to this many, so that a hint stays quick.
const MOST_QUIET_NODES: u64 = 90_000;
/// Each of several best moves is proved with no more than this.
const MOST_PROOF_NODES: u64 = 30_000;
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

    /// As the other side sees it.
    pub const fn reversed(self) -> Self {
        match self {
            Self::Wins => Self::Loses,
            Self::Loses => Self::Wins,
            Self::Estimate(chance) => Self::Estimate(1.0 - chance),
        }
    }

    pub const fn is_proven(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }
}

impl Analysis {
    /// Of the position before `played`, for that move.
    pub fn preceded_by(&self, played: Point) -> Self {
        Self {
            best: played,
            line: [&[played], self.line.as_slice()].concat(),
            outlook: self.outlook.reversed(),
        }
    }

    fn of(line: Vec<Point>, outlook: Outlook) -> Option<Self> {
        let best = *line.first()?;
        Some(Self {
            best,
            line,
            outlook,
        })
    }

    /// A quick win is better than a slow one, and a slow loss than a quick one.
    fn merit(&self) -> f32 {
        let speed = 1.0 / self.line.len() as f32;
        match self.outlook {
            Outlook::Wins => 1.0 + speed,
            Outlook::Loses => -speed,
            Outlook::Estimate(chance) => chance,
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
        self.best_moves(game, 1, nodes, stop).into_iter().next()
    }

    /// The same for up to `count` moves, the best first.
    pub fn best_moves(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Vec<Analysis> {
        if game.outcome().is_some() {
            return Vec::new();
        }
        let variations = self.search(game, count, nodes, stop);
        let nodes = match count {
            1 => nodes,
            _ => nodes.min(MOST_PROOF_NODES),
        };
        let (score, chance) = variations.first().map_or((0, 0.5), |it| (it.0.score, it.1));
        let mut found = Vec::from_iter(self.prove(game, score, nodes, stop));
        let is_lost = found.iter().any(|it| it.outlook == Outlook::Loses);
        for (Variation { line, score }, chance) in variations {
            let Some(estimate) = Analysis::of(line, Outlook::Estimate(chance)) else {
                continue;
            };
            if found.len() == count || found.iter().any(|it| it.best == estimate.best) {
                continue;
            }
            let after = game.after(estimate.best).filter(|_| count > 1);
            let proven = after.and_then(|after| self.prove(&after, -score, nodes, stop));
            let proven = proven.map(|it| it.preceded_by(estimate.best));
            found.extend(proven.or((!is_lost).then_some(estimate)));
        }
        if found.is_empty() {
            let mut points = once(game.size().centre()).chain(game.legal_points());
            let line = Vec::from_iter(points.find(|&point| game.check(point).is_ok()));
            found.extend(Analysis::of(line, Outlook::Estimate(chance)));
        }
        found.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
        found.retain(|_| !stop.load(Relaxed));
        found
    }

    /// Gives winning chances too. Scores swing from one depth to the next, so each chance
    /// is a mean over the depths, in which the deeper weigh more.
    fn search(
        &mut self,
        game: &Game,
        lines: usize,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Vec<(Variation, f32)> {
        // For each line, the weighted chances and the weights.
        let mut sums = vec![(0.0, 0.0); lines];
        let mut note = |report: &Report| {
            let weight = f32::from(report.depth);
            for (sum, variation) in sums
                .iter_mut()
                .zip(once(&report.best).chain(&report.others))
            {
                sum.0 += weight * score::winning_chance(variation.score);
                sum.1 += weight;
            }
        };
        let (position, limits) = (Position::new(&Setup::from(game)), Limits::nodes(nodes));
        let limits = Limits { lines, ..limits };
        let report = self
            .searcher
            .search_watched(&position, limits, stop, Some(&mut note));
        let steadied = |(variation, (sum, weight)): (Variation, (f32, f32))| {
            let latest = score::winning_chance(variation.score);
            let chance = if weight == 0.0 || score::is_decisive(variation.score) {
                latest
            } else {
                (sum / weight).clamp(latest - MOST_LAG, latest + MOST_LAG)
            };
            (variation, chance.clamp(1.0 - SUREST, SUREST))
        };
        let variations = once(report.best).chain(report.others);
        variations.zip(sums).map(steadied).collect()
    }

    /// A win by fours or within four moves is always looked for, and any other where the search sees it.
    fn prove(
        &mut self,
        game: &Game,
        score: Score,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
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
        Analysis::of(shortest?, outlook)
    }
}
