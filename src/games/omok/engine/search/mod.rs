//! The search for a good move. It prunes by judgement, so its wins are not proofs.

mod fours;
mod node;
mod ranking;
pub mod score;
mod transposition;
mod tuning;
mod worker;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use rand::seq::IndexedRandom;

use super::cell::Cell;
use super::network::{Evaluator, NAT, Network};
use super::position::Position;
use crate::games::Dice;
use crate::games::omok::Point;
use score::Score;
use transposition::TranspositionTable;
pub use tuning::Tuning;
use worker::Worker;

/// A guide keeps this many moves at most, and none whose logit is this far below the best.
const GUIDE_WIDTH: usize = 3;
const GUIDE_SPREAD: i32 = 2 * NAT;

/// A search ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each thread.
    pub nodes: u64,
    pub depth: u8,
    pub deadline: Option<Instant>,
    pub threads: usize,
    /// Pruning can fake a win or a loss, so one must last this many iterations to end a search.
    pub confirmations: u8,
}

impl Limits {
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            depth: 60,
            deadline: None,
            threads: 1,
            confirmations: 10,
        }
    }
}

/// How a search falls short on purpose.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    /// The most by which a position is misjudged.
    pub noise: Score,
    /// Decides which positions are misjudged, and which way.
    pub seed: u64,
    /// The longest run of fours that is seen beyond the search's depth.
    pub most_fours: i32,
}

impl Handicap {
    pub const NONE: Self = Self {
        noise: 0,
        seed: 0,
        most_fours: i32::MAX,
    };
}

#[derive(Clone, Debug)]
pub struct Report {
    /// The best move and the play expected after it.
    pub line: Vec<Point>,
    pub score: Score,
    pub nodes: u64,
}

/// Keeps what it learns from one search to the next.
pub struct Searcher<'a> {
    network: &'a Network,
    table: TranspositionTable,
    pub tuning: Tuning,
    pub handicap: Handicap,
}

impl<'a> Searcher<'a> {
    pub fn new(network: &'a Network, table_bytes: usize) -> Self {
        Self {
            network,
            table: TranspositionTable::new(table_bytes),
            tuning: Tuning::BEST,
            handicap: Handicap::NONE,
        }
    }

    /// Lazy SMP: further threads search the same position, and help by filling the table.
    pub fn search(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> Report {
        self.table.new_search();
        let done = AtomicBool::new(false);
        let work = |stop| Worker::new(self, position, limits, stop).run();
        thread::scope(|scope| {
            // A thread that the system refuses is only help lost.
            let helpers: Vec<_> = (1..limits.threads)
                .flat_map(|_| thread::Builder::new().spawn_scoped(scope, || work(&done)))
                .collect();
            let mut report = work(stop);
            done.store(true, Relaxed);
            let helped = helpers.into_iter().flat_map(|helper| helper.join());
            report.nodes += helped.map(|report| report.nodes).sum::<u64>();
            report
        })
    }

    /// Cuts a list of moves down to the one that was found to win, or else to the most natural.
    pub fn guide(&self) -> impl FnMut(&Position, &mut Vec<Cell>) {
        let mut evaluator = Evaluator::new(self.network);
        move |position, moves| {
            let known = self
                .table
                .get(position.hash())
                .filter(|entry| entry.score > score::DECISIVE);
            if let Some(best) = known
                .and_then(|entry| entry.best)
                .filter(|best| moves.contains(best))
            {
                return *moves = vec![best];
            }
            let mut logits = Vec::new();
            let among = moves.drain(..).collect();
            evaluator.logits(position, Some(among), |cell, logit| {
                logits.push((logit, cell))
            });
            logits.sort_by_key(|&(logit, _)| -logit);
            let least = logits.first().map_or(0, |&(best, _)| best - GUIDE_SPREAD);
            moves.extend(
                logits
                    .iter()
                    .take(GUIDE_WIDTH)
                    .filter(|&&(logit, _)| logit >= least)
                    .map(|&(_, cell)| cell),
            );
        }
    }

    /// Draws one of the policy's `most` favourite moves, without searching. The
    /// higher the `temperature` in percent, the more even their chances.
    pub fn sample_policy(
        &self,
        position: &Position,
        most: usize,
        temperature: i32,
        dice: &mut Dice,
    ) -> Option<Point> {
        let never = AtomicBool::new(false);
        let moves = Worker::new(self, position, Limits::nodes(0), &never).likely_moves(most);
        let least = moves.first()?.1;
        let weight =
            |&(_, surprisal): &(_, i32)| ranking::weight((surprisal - least) * 100 / temperature);
        Some(moves.choose_weighted(dice, weight).ok()?.0.point())
    }
}
