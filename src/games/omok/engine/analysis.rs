//! A verdict on a position, for hints and review.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::network::Network;
use super::position::Position;
use super::search::score::{self, Score};
use super::search::{Limits, Searcher};
use super::threat::Threat;
use super::{Budget, Reach, Setup, Solver, Verdict};
use crate::games::omok::{Game, Point, Stone};

/// No estimate is quite certain.
const SUREST: f32 = 0.99;
const LONGEST_PROOF: u8 = 41;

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

    fn prove(
        &mut self,
        game: &Game,
        score: Score,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<(Vec<Point>, Outlook)> {
        let suspected = score::is_decisive(score);
        let is_losing = suspected && score < 0;
        let mut shortest = None;
        let mut plies = LONGEST_PROOF;
        let reaches = [Reach::Fours, Reach::Threes, Reach::Threats];
        for reach in reaches.into_iter().take(if suspected { 3 } else { 1 }) {
            let budget = Budget {
                reach,
                plies,
                nodes,
            };
            let verdict = if is_losing {
                self.solver.defend(game, budget, stop)
            } else {
                self.solver.attack(game, budget, stop)
            };
            if let Verdict::Win(line) = verdict {
                plies = line.len() as u8 - 1;
                shortest = Some(line);
            }
        }
        Some((
            shortest?,
            if is_losing {
                Outlook::Loses
            } else {
                Outlook::Wins
            },
        ))
    }
}

/// What a stone would make, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Menace {
    DoubleThree,
    FourThree,
    /// A straight four, two fours, or a four that Black is forbidden to block.
    UnstoppableFour,
    Five,
}

/// The legal points where `stone` would make something decisive, were it to move; the worst first.
pub fn menaces(game: &Game, stone: Stone) -> Vec<(Point, Menace)> {
    let mut position = Position::new(&Setup::from(game));
    let mut found = Vec::new();
    for cell in *position.empty() {
        let block = position.completions(cell, stone).next();
        let is_trap = block.is_some_and(|block| {
            position.with_stone(cell, stone, |after| after.is_foul(block, stone.other()))
        });
        let menace = match position.threat(cell, stone) {
            _ if position.is_foul(cell, stone) => continue,
            Threat::Five => Menace::Five,
            Threat::OpenFour => Menace::UnstoppableFour,
            _ if is_trap => Menace::UnstoppableFour,
            Threat::FourThree if position.has_real_three(cell, stone) => Menace::FourThree,
            Threat::DoubleThree if !game.rule().has_fouls(stone) => Menace::DoubleThree,
            _ => continue,
        };
        found.push((cell.point(), menace));
    }
    found.sort_by_key(|&(_, menace)| std::cmp::Reverse(menace));
    found
}
