//! Iterative deepening, for as many of the best moves as are wanted.

use super::node::Node;
use super::score::{self, FIVE, Score};
use super::worker::{PLY, Worker};
use super::{Report, Variation, Watcher};
use crate::games::omok::engine::cell::{Cell, CellSet};
use crate::games::omok::engine::tactics::Forced;

/// First moves and their scores, best first. A forced move is not named.
type Leaders = Vec<(Option<Cell>, Score)>;

impl Worker<'_> {
    /// A helper reads part of a ply further than the others, so that their trees differ.
    pub const fn staggered(mut self, number: usize) -> Self {
        self.stagger = number as i32 * 7 % PLY;
        self
    }

    /// Searches deeper and deeper until a limit is reached or the result is clear.
    pub fn run(mut self, mut watcher: Watcher) -> Report {
        let mut leaders = vec![(None, self.value())];
        let (mut depth, mut confirmations) = (0, 0);
        while depth < self.limits.depth && confirmations < self.limits.confirmations {
            self.iterate(&mut leaders, (i32::from(depth) + 1) * PLY + self.stagger);
            if self.stopped {
                break;
            }
            depth += 1;
            let is_decided = leaders.iter().all(|it| score::is_decisive(it.1));
            confirmations = if is_decided { confirmations + 1 } else { 0 };
            if let Some(watcher) = &mut watcher {
                watcher(&self.report(&leaders, depth));
            }
        }
        self.report(&leaders, depth)
    }

    /// Finds the best move, then the best of the rest, and so on.
    fn iterate(&mut self, leaders: &mut Leaders, depth: i32) {
        self.excluded = CellSet::EMPTY;
        for place in 0..self.limits.lines {
            let (cell, guess) = leaders.get(place).copied().unwrap_or((None, 0));
            self.choice = cell.map(|cell| (cell, guess));
            let found = self.aspire(guess, depth);
            let Some((cell, partial)) = self.choice else {
                if place == 0 && !self.stopped {
                    leaders[0].1 = found;
                }
                break;
            };
            leaders.retain(|it| it.0.is_some_and(|other| other != cell));
            leaders.insert(
                place,
                (Some(cell), if self.stopped { partial } else { found }),
            );
            leaders[..=place].sort_by_key(|it| -it.1);
            leaders.truncate(self.limits.lines);
            if self.stopped {
                break;
            }
            self.excluded.set(cell, true);
        }
    }

    /// Searches in a window around `guess`, which widens until the score lies inside.
    fn aspire(&mut self, guess: Score, mut depth: i32) -> Score {
        let mut margin = self.tuning.aspiration.max(4) + guess.abs() / 8;
        let (mut alpha, mut beta) = (-FIVE, FIVE);
        if depth > 3 * PLY && !score::is_decisive(guess) {
            (alpha, beta) = (guess - margin, guess + margin);
        }
        let (ply, expected) = (0, self.value());
        loop {
            let score = self.search(Node {
                alpha,
                beta,
                depth,
                ply,
                expected,
                expects_cut: false,
            });
            margin = if score::is_decisive(score) {
                FIVE
            } else {
                margin * 2
            };
            match score {
                _ if self.stopped => return score,
                _ if score <= alpha => alpha = (score - margin).max(-FIVE),
                _ if score >= beta => {
                    beta = (score + margin).min(FIVE);
                    depth = (depth - self.tuning.high_relief.max(0)).max(PLY);
                }
                _ => return score,
            }
        }
    }

    fn report(&mut self, leaders: &Leaders, depth: u8) -> Report {
        let mut variation = |&(first, score): &(Option<Cell>, Score)| {
            let line = self.line_from(first).into_iter().map(Cell::point).collect();
            Variation { line, score }
        };
        Report {
            best: variation(&leaders[0]),
            others: leaders[1..].iter().map(variation).collect(),
            depth,
            nodes: self.nodes,
        }
    }

    /// Follows the table for as long as it knows a legal move. A search that was
    /// stopped before it had a `first` move takes the policy's.
    fn line_from(&mut self, first: Option<Cell>) -> Vec<Cell> {
        let (mut line, mut five) = (Vec::new(), None);
        while line.len() < usize::from(self.limits.depth) * 2 + 1 {
            let cell = match self.position.forced() {
                Forced::Win(cell, 1) => {
                    five = Some(cell);
                    break;
                }
                Forced::Win(cell, _) | Forced::Loss(cell) | Forced::Block(cell) => Some(cell),
                Forced::Nothing if line.is_empty() => {
                    first.or_else(|| Some(self.likely_moves(1).first()?.0))
                }
                Forced::Nothing => self.table.get(self.position.hash()).and_then(|it| it.best),
            };
            let Some(cell) = cell.filter(|&cell| self.is_legal(cell)) else {
                break;
            };
            self.position.play(cell);
            line.push(cell);
        }
        line.iter().for_each(|_| self.position.undo());
        line.extend(five);
        line
    }
}
