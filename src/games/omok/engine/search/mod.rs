//! The search for a good move. It prunes by judgement, so its wins are not proofs.

mod balance;
mod evaluation;
mod fours;
mod guide;
mod history;
mod node;
mod pruning;
mod ranking;
mod root;
pub mod score;
mod transposition;
mod tuning;
mod worker;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use rand::seq::IndexedRandom;

use super::network::Network;
use super::position::Position;
use crate::games::Dice;
use crate::games::omok::Point;
use score::Score;
use transposition::TranspositionTable;
pub use tuning::Tuning;
use worker::Worker;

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
    /// How many of the best moves get a score and a line.
    pub lines: usize,
}

impl Limits {
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            depth: 60,
            deadline: None,
            threads: 1,
            confirmations: 10,
            lines: 1,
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

/// A move and the play expected after it. The line is empty where the search has no move to try.
#[derive(Clone, Debug)]
pub struct Variation {
    pub line: Vec<Point>,
    pub score: Score,
}

impl Variation {
    /// The plies to a five that the search foresees, negative if it is the opponent's.
    pub fn plies_to_five(&self) -> Option<i32> {
        let plies = (score::FIVE - self.score.abs()) * self.score.signum();
        score::is_decisive(self.score).then_some(plies)
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub best: Variation,
    /// The next best, in order.
    pub others: Vec<Variation>,
    /// The iterations finished.
    pub depth: u8,
    pub nodes: u64,
}

/// Told how a search stands after each iteration.
pub type Watcher<'a> = Option<&'a mut dyn FnMut(&Report)>;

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

    pub fn search(&mut self, position: &Position, limits: Limits, stop: &AtomicBool) -> Report {
        self.search_watched(position, limits, stop, None)
    }

    /// Lazy SMP: further threads search the same position, and help by filling the table.
    /// The deepest has the last word.
    pub fn search_watched(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
        watcher: Watcher,
    ) -> Report {
        self.table.new_search();
        let done = &AtomicBool::new(false);
        let worker = |stop| Worker::new(self, position, limits, stop);
        thread::scope(|scope| {
            // A thread that the system refuses is only help lost.
            let helpers: Vec<_> = (1..limits.threads)
                .flat_map(|number| {
                    let help = move || worker(done).staggered(number).run(None);
                    thread::Builder::new().spawn_scoped(scope, help)
                })
                .collect();
            let mut report = worker(stop).run(watcher);
            done.store(true, Relaxed);
            for helped in helpers.into_iter().flat_map(|helper| helper.join()) {
                let nodes = report.nodes + helped.nodes;
                if helped.depth > report.depth {
                    report = helped;
                }
                report.nodes = nodes;
            }
            report
        })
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
