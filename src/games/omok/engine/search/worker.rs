//! One thread's search: its state, its limits, and iterative deepening.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::node::Node;
use super::ranking::Ranking;
use super::score::{self, FIVE, MOST_LIKELY, ODDS, Score};
use super::transposition::TranspositionTable;
use super::{Handicap, Limits, Report, Searcher, Tuning};
use crate::games::omok::engine::cell::{Cell, CellSet, Grid};
use crate::games::omok::engine::network::Evaluator;
use crate::games::omok::engine::position::{Position, scramble};
use crate::games::omok::engine::tactics::Forced;

/// Depth is counted in sixteenths of a ply.
pub const PLY: i32 = 16;
pub const MOST_PLIES: usize = 100;
const MOST_HISTORY: i32 = 1024;

pub struct Worker<'a> {
    pub(super) position: Position,
    pub(super) table: &'a TranspositionTable,
    pub(super) tuning: Tuning,
    pub(super) handicap: Handicap,
    pub(super) rankings: Vec<Ranking>,
    /// Hashes of positions in which fours led nowhere.
    pub(super) vcf_failures: Box<[u64; 2048]>,
    /// The best root move so far, and its score.
    pub(super) choice: Option<(Cell, Score)>,
    pub(super) stopped: bool,
    evaluator: Evaluator<'a>,
    killers: [Option<Cell>; MOST_PLIES],
    history: [Grid<i16>; 2],
    limits: Limits,
    stop: &'a AtomicBool,
    nodes: u64,
}

impl<'a> Worker<'a> {
    pub fn new(
        searcher: &'a Searcher,
        position: &Position,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            position: position.clone(),
            table: &searcher.table,
            tuning: searcher.tuning,
            handicap: searcher.handicap,
            rankings: vec![Ranking::default(); MOST_PLIES],
            vcf_failures: Box::new([0; _]),
            choice: None,
            stopped: false,
            evaluator: Evaluator::new(searcher.network),
            killers: [None; _],
            history: [Grid::filled(0), Grid::filled(0)],
            limits,
            stop,
            nodes: 0,
        }
    }

    /// Searches deeper and deeper until a limit is reached or the result is clear.
    pub fn run(mut self) -> Report {
        let mut score = self.evaluate();
        let (mut depth, mut confirmations) = (0, 0);
        while depth < self.limits.depth && confirmations < self.limits.confirmations {
            let found = self.aspire(score, (i32::from(depth) + 1) * PLY);
            if self.stopped {
                score = self.choice.map_or(score, |(_, score)| score);
                break;
            }
            (score, depth) = (found, depth + 1);
            self.choice = self.choice.map(|(cell, _)| (cell, score));
            confirmations = if score::is_decisive(score) {
                confirmations + 1
            } else {
                0
            };
        }
        Report {
            line: self.principal_line().into_iter().map(Cell::point).collect(),
            score,
            nodes: self.nodes,
        }
    }

    /// Searches in a window around `guess`, which widens until the score lies inside.
    fn aspire(&mut self, guess: Score, depth: i32) -> Score {
        let mut margin = self.tuning.aspiration + guess.abs() / 8;
        let (mut alpha, mut beta) = (-FIVE, FIVE);
        if depth > 3 * PLY && !score::is_decisive(guess) {
            (alpha, beta) = (guess - margin, guess + margin);
        }
        loop {
            let ply = 0;
            let score = self.search(Node {
                alpha,
                beta,
                depth,
                ply,
            });
            margin = if score::is_decisive(score) {
                FIVE
            } else {
                margin * 2
            };
            match score {
                _ if self.stopped => return score,
                _ if score <= alpha => alpha = (score - margin).max(-FIVE),
                _ if score >= beta => beta = (score + margin).min(FIVE),
                _ => return score,
            }
        }
    }

    /// Follows the table from the root, for as long as it knows a legal move.
    fn principal_line(&mut self) -> Vec<Cell> {
        let mut line = Vec::new();
        while line.len() < usize::from(self.limits.depth) * 2 + 1 {
            let cell = match self.position.forced() {
                Forced::Win(cell, 1) => return [line, vec![cell]].concat(),
                Forced::Win(cell, _) | Forced::Loss(cell) | Forced::Block(cell) => Some(cell),
                Forced::Nothing if line.is_empty() => self.root_move(),
                Forced::Nothing => self
                    .table
                    .get(self.position.hash())
                    .and_then(|entry| entry.best),
            };
            let Some(cell) = cell.filter(|&cell| self.is_legal(cell)) else {
                break;
            };
            self.position.play(cell);
            line.push(cell);
        }
        line
    }

    /// The search's choice or, where it was stopped before it had one, the policy's.
    fn root_move(&mut self) -> Option<Cell> {
        let choice = self.choice.map(|(cell, _)| cell);
        choice.or_else(|| Some(self.likely_moves(1).first()?.0))
    }

    /// The legal moves that the policy likes best, each with its surprisal.
    pub fn likely_moves(&mut self, most: usize) -> Vec<(Cell, i32)> {
        let defences = self.position.defences();
        let mut moves = Vec::new();
        for among in [defences, None] {
            if moves.is_empty() {
                self.rank(0, among);
                let mut ranking = std::mem::take(&mut self.rankings[0]);
                let ranked = std::iter::from_fn(|| ranking.pop());
                moves.extend(ranked.filter(|&(cell, _)| self.is_legal(cell)).take(most));
            }
        }
        moves
    }

    fn is_legal(&mut self, cell: Cell) -> bool {
        self.position.empty().contains(cell)
            && !self.position.is_foul(cell, self.position.to_move())
    }

    /// Counts a node, and says whether the search must end.
    pub(super) fn spend_node(&mut self) -> bool {
        if self.nodes.is_multiple_of(128) {
            let is_late = self
                .limits
                .deadline
                .is_some_and(|end| Instant::now() >= end);
            self.stopped |= is_late || self.stop.load(Relaxed);
        }
        self.stopped |= self.nodes >= self.limits.nodes;
        self.nodes += u64::from(!self.stopped);
        self.stopped
    }

    pub(super) fn evaluate(&mut self) -> Score {
        let value = (self.evaluator.value(&self.position) * ODDS) as Score;
        let Handicap { noise, seed, .. } = self.handicap;
        let noise = Score::from(scramble(self.position.hash() ^ seed) as i16) * noise / (1 << 15);
        (value + noise).clamp(-MOST_LIKELY, MOST_LIKELY)
    }

    /// Orders the moves of the node at `ply`: by the policy, and by how they have fared so far.
    pub(super) fn rank(&mut self, ply: usize, among: Option<CellSet>) {
        let (ranking, killer) = (&mut self.rankings[ply], self.killers[ply]);
        let (history, tuning) = (&self.history[self.position.to_move() as usize], self.tuning);
        ranking.clear();
        self.evaluator.logits(
            &self.position,
            among,
            #[inline(always)]
            |cell, logit| {
                let record = i32::from(history[cell]) * tuning.history / MOST_HISTORY;
                let bonus = i32::from(killer == Some(cell)) * tuning.killer;
                ranking.push(cell, logit + record + bonus);
            },
        );
        ranking.normalise();
    }

    /// Notes whether `cell` refuted the move before it.
    pub(super) fn learn(&mut self, node: Node, cell: Cell, refuted: bool) {
        let size = (node.depth * 2).min(MOST_HISTORY / 4);
        let change = if refuted { size * 2 } else { -size / 2 };
        let record = &mut self.history[self.position.to_move() as usize][cell];
        *record += (change - i32::from(*record) * change.abs() / MOST_HISTORY) as i16;
        if refuted {
            self.killers[node.ply] = Some(cell);
        }
    }
}
