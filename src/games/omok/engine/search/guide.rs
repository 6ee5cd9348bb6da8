//! Suggests the attacker's moves to the solver.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use super::score::DECISIVE;
use super::worker::Worker;
use super::{Limits, Searcher};
use crate::games::omok::engine::cell::{Cell, Grid};
use crate::games::omok::engine::network::{Evaluator, NAT};
use crate::games::omok::engine::position::Position;

/// At most this many natural moves are kept, and none whose logit is this far below the best.
const WIDTH: usize = 3;
const SPREAD: i32 = 2 * NAT;
/// The most that is spent on one position.
const NODES: u64 = 3000;

impl Searcher<'_> {
    /// Cuts a list of moves down to the one that was found to win, or else to the most
    /// natural. It may search `nodes` in all for wins that the table does not hold.
    pub fn guide(
        &self,
        mut nodes: u64,
        stop: &AtomicBool,
    ) -> impl FnMut(&Position, &mut Vec<Cell>) {
        let (mut evaluator, mut searched) = (Evaluator::new(self.network), HashMap::new());
        move |position, moves| {
            let known = self.table.get(position.hash());
            let mut winner = known
                .filter(|it| it.score > DECISIVE)
                .and_then(|it| it.best);
            if let Some(&found) = searched.get(&position.hash()) {
                winner = found;
            } else if winner.is_none() && nodes > 0 {
                let limits = Limits {
                    confirmations: 1,
                    ..Limits::nodes(nodes.min(NODES))
                };
                let report = Worker::new(self, position, limits, stop).run(None);
                nodes = nodes.saturating_sub(report.nodes.max(1));
                winner = report.best.line.first().map(|&point| Cell::at(point));
                searched.insert(position.hash(), winner);
            }
            if let Some(winner) = winner.filter(|winner| moves.contains(winner)) {
                return *moves = vec![winner];
            }
            let (cells, mut keys) = (moves.drain(..).collect(), Vec::new());
            evaluator.logits(position, cells, &Grid::filled(0), &mut keys);
            keys.sort_by_key(|key| -key.logit());
            let least = keys.first().map_or(0, |best| best.logit() - SPREAD);
            let natural = keys.iter().take(WIDTH).filter(|it| it.logit() >= least);
            moves.extend(natural.map(|it| it.cell()));
        }
    }
}
