//! One thread's search: its state, its limits, and its order of moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::history::History;
use super::ranking::Ranking;
use super::score::Score;
use super::transposition::TranspositionTable;
use super::{Handicap, Limits, Searcher, Tuning};
use crate::games::omok::engine::cell::{Cell, CellSet};
use crate::games::omok::engine::network::Evaluator;
use crate::games::omok::engine::position::Position;

/// Depth is counted in sixteenths of a ply.
pub const PLY: i32 = 16;
pub const MOST_PLIES: usize = 100;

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
    pub(super) evaluator: Evaluator<'a>,
    pub(super) history: History,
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
            history: History::EMPTY,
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

    /// Orders the moves of the node at `ply`: by the policy, and by how they have fared so far.
    pub(super) fn rank(&mut self, ply: usize, cells: CellSet) {
        let (position, ranking) = (&self.position, &mut self.rankings[ply]);
        self.history
            .with_bonuses(position, ply, &self.tuning, |bonuses| {
                ranking.renew(|keys| self.evaluator.logits(position, cells, bonuses, keys));
            });
    }
}
