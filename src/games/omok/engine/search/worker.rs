//! One thread's search: its state, its limits, and what it learns about moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::node::Node;
use super::ranking::Ranking;
use super::score::{MOST_LIKELY, ODDS, Score};
use super::transposition::TranspositionTable;
use super::{Handicap, Limits, Searcher, Tuning};
use crate::games::omok::engine::cell::{Cell, CellSet, Grid};
use crate::games::omok::engine::network::{BONUS_UNIT, Evaluator};
use crate::games::omok::engine::position::{Position, scramble};

/// Depth is counted in sixteenths of a ply.
pub const PLY: i32 = 16;
pub const MOST_PLIES: usize = 100;
/// The change that would take a move's record all the way to its limit.
const WHOLE_CHANGE: i32 = 1024;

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
    /// The root moves that already have a line.
    pub(super) excluded: CellSet,
    pub(super) stopped: bool,
    /// The depth added to every iteration.
    pub(super) stagger: i32,
    evaluator: Evaluator<'a>,
    killers: [Option<Cell>; MOST_PLIES],
    history: [Grid<i16>; 2],
    pub(super) limits: Limits,
    stop: &'a AtomicBool,
    pub(super) nodes: u64,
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
            excluded: CellSet::EMPTY,
            stopped: false,
            stagger: 0,
            evaluator: Evaluator::new(searcher.network),
            killers: [None; _],
            history: [Grid::filled(0), Grid::filled(0)],
            limits,
            stop,
            nodes: 0,
        }
    }

    /// The legal moves that the policy likes best, each with its surprisal.
    pub fn likely_moves(&mut self, most: usize) -> Vec<(Cell, i32)> {
        let defences = self.position.defences();
        let mut moves = Vec::new();
        for among in defences.into_iter().chain([self.position.sites()]) {
            if moves.is_empty() {
                self.rank(0, among);
                let mut ranking = std::mem::take(&mut self.rankings[0]);
                let ranked = std::iter::from_fn(|| ranking.pop());
                moves.extend(ranked.filter(|&(cell, _)| self.is_legal(cell)).take(most));
            }
        }
        moves
    }

    pub(super) fn is_legal(&mut self, cell: Cell) -> bool {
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
    pub(super) fn rank(&mut self, ply: usize, cells: CellSet) {
        // The killer's bonus is lent through the history, which saves a test for every cell.
        let history = &mut self.history[self.position.to_move() as usize];
        let killer = self.killers[ply].map_or((Cell::CORNER, 0), |it| (it, self.tuning.killer));
        let record = history[killer.0];
        history[killer.0] = record.saturating_add((BONUS_UNIT * killer.1) as i16);
        self.rankings[ply]
            .renew(|keys| self.evaluator.logits(&self.position, cells, history, keys));
        history[killer.0] = record;
    }

    /// Notes whether `cell` refuted the move before it.
    pub(super) fn learn(&mut self, node: Node, cell: Cell, refuted: bool) {
        let size = (node.depth * 2).min(WHOLE_CHANGE / 4);
        let change = if refuted { size * 2 } else { -size / 2 };
        let record = &mut self.history[self.position.to_move() as usize][cell];
        let aim = BONUS_UNIT * self.tuning.history.max(0) * change.signum();
        *record += ((aim - i32::from(*record)) * change.abs() / WHOLE_CHANGE) as i16;
        if refuted {
            self.killers[node.ply] = Some(cell);
        }
    }
}
