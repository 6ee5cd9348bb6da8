//! Alpha-beta with principal variation search, as wide at each node as the policy suggests.

use super::evaluation::Evaluation;
use super::score::{self, FIVE, Score, win_at};
use super::transposition::{Bound, Entry};
use super::worker::{MOST_PLIES, PLY, Worker};
use crate::games::omok::engine::cell::{Cell, CellSet};
use crate::games::omok::engine::tactics::Forced;

/// What is asked of a position.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
    /// The value of the position, or until that is known, of the one before it.
    pub expected: Score,
    /// Whether some move is expected to reach beta.
    pub expects_cut: bool,
}

impl Node {
    pub const fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    const fn child(self, cost: i32) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth - cost,
            ply: self.ply + 1,
            expected: -self.expected,
            expects_cut: !self.expects_cut && !self.is_principal(),
        }
    }

    /// Asks only whether alpha is beaten.
    const fn scout(self) -> Self {
        let beta = self.alpha + 1;
        Self {
            beta,
            expects_cut: false,
            ..self
        }
    }
}

/// A node whose moves are being tried.
pub struct Expansion {
    pub node: Node,
    defences: Option<CellSet>,
    best: Option<Cell>,
    pub score: Score,
    pub tried: i32,
    /// The depth by which all later moves are reduced, beside their surprisal.
    pub reduction: i32,
}

impl Worker<'_> {
    pub(super) fn search(&mut self, node: Node) -> Score {
        if self.spend_node() {
            return 0;
        }
        match self.position.forced() {
            Forced::Win(_, plies) => win_at(node.ply + usize::from(plies)),
            Forced::Loss(_) => -win_at(node.ply + 2),
            _ if node.ply >= MOST_PLIES => self.value(),
            Forced::Block(cell) => {
                self.play(cell, node.depth);
                let score = -self.search(node.child(0));
                self.position.undo();
                score
            }
            // Mate distance pruning: nothing here can beat a five already found.
            Forced::Nothing if node.alpha >= win_at(node.ply + 3) => node.alpha,
            Forced::Nothing if node.beta <= -win_at(node.ply + 4) => node.beta,
            Forced::Nothing => self.choose(node),
        }
    }

    fn choose(&mut self, mut node: Node) -> Score {
        if self.is_at_horizon(node) {
            return self.horizon(node);
        }
        let known = self.probe(node.ply);
        if let Some(score) = known.and_then(|entry| node.settled_by(entry)) {
            return score;
        }
        let (defences, evaluation) = (self.position.defences(), self.evaluate(node.expected));
        if let Some(score) = self.shortcut(node, evaluation, known, defences.is_some()) {
            return score;
        }
        let first = known.and_then(|entry| entry.best);
        if first.is_none() && node.ply > 0 {
            if let Some((four, plies)) = self.win_by_fours() {
                let score = win_at(node.ply + plies);
                self.store(node, Some(four), score, Bound::Lower);
                return score;
            }
            if node.depth > 3 * PLY {
                node.depth -= self.tuning.unexplored;
            }
        }
        node.expected = evaluation.value;
        node.depth += self.extension(node, evaluation);
        self.expand(node, evaluation, first, defences)
    }

    /// The side to move may stand on the network's value, or win by fours.
    fn horizon(&mut self, node: Node) -> Score {
        let value = self.smoothed_value(node.expected);
        if value >= node.beta {
            return value;
        }
        let win = self.win_by_fours();
        win.map_or(value, |(_, plies)| win_at(node.ply + plies))
    }

    fn expand(
        &mut self,
        node: Node,
        evaluation: Evaluation,
        first: Option<Cell>,
        defences: Option<CellSet>,
    ) -> Score {
        let mut expansion = Expansion {
            node,
            defences,
            best: None,
            // With no defence to try, the open four comes next.
            score: if defences.is_some() {
                -win_at(node.ply + 4)
            } else {
                -FIVE
            },
            tried: 0,
            reduction: self.base_reduction(node, evaluation, defences.is_some()),
        };
        let first = first.filter(|&cell| defences.unwrap_or(*self.position.empty()).contains(cell));
        if !first.is_some_and(|cell| self.try_move(&mut expansion, cell, 0)) {
            self.try_ranked_moves(&mut expansion, first);
        }
        if self.stopped || expansion.score == -FIVE {
            return 0;
        }
        expansion.score = self.damped(node, expansion.score);
        let bound = match expansion.score {
            score if score >= node.beta => Bound::Lower,
            score if score > node.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        if !self.is_narrowed(node.ply) {
            self.store(node, expansion.best.or(first), expansion.score, bound);
        }
        expansion.score
    }

    fn try_ranked_moves(&mut self, expansion: &mut Expansion, first: Option<Cell>) {
        let Node { ply, depth, .. } = expansion.node;
        let mut among = match expansion.defences {
            Some(defences) => defences,
            None if depth < self.tuning.far_depth && ply > 0 => self.position.close_sites(),
            None => self.position.sites(),
        };
        // Left in, the excluded moves would make all others too surprising to try.
        if self.is_narrowed(ply) {
            among = among ^ (among & self.excluded);
        }
        self.rank(ply, among);
        while let Some((cell, surprisal)) = self.rankings[ply].pop() {
            if self.has_tried_enough(expansion, surprisal)
                || Some(cell) != first && self.try_move(expansion, cell, surprisal)
            {
                break;
            }
        }
    }

    /// Whether this is the root, without its best moves.
    fn is_narrowed(&self, ply: usize) -> bool {
        ply == 0 && self.excluded != CellSet::EMPTY
    }

    /// Returns whether the node is finished.
    fn try_move(&mut self, expansion: &mut Expansion, cell: Cell, surprisal: i32) -> bool {
        let node = expansion.node;
        if node.ply == 0 && self.excluded.contains(cell)
            || self.position.is_foul(cell, self.position.to_move())
        {
            return false;
        }
        let cost = self.cost(cell, expansion.defences.is_some());
        self.play(cell, node.depth - cost);
        let score = if expansion.tried == 0 {
            -self.search(node.child(cost))
        } else {
            self.search_later_move(node, cost, self.reduction(expansion, surprisal).max(0))
        };
        self.position.undo();
        if self.stopped {
            return true;
        }
        expansion.tried += 1;
        expansion.score = expansion.score.max(score);
        if score > node.alpha {
            (expansion.node.alpha, expansion.best) = (score, Some(cell));
            if node.ply == 0 {
                self.choice = Some((cell, score));
            }
        }
        self.history
            .learn(&self.position, node, cell, score >= node.beta, &self.tuning);
        score >= node.beta
    }

    /// Late move reductions: a surprising move gets its full depth only once it beats alpha.
    fn search_later_move(&mut self, node: Node, cost: i32, reduction: i32) -> Score {
        let mut score = -self.search(node.scout().child(cost + reduction));
        if score > node.alpha && reduction > 0 && node.depth > cost {
            score = -self.search(node.scout().child(cost));
        }
        if score > node.alpha && score < node.beta {
            score = -self.search(node.child(cost));
        }
        score
    }

    /// Short of the horizon, the table's entry is on its way while the move is made.
    fn play(&mut self, cell: Cell, depth: i32) {
        if depth > 0 {
            self.table.prefetch(self.position.hash_after(cell));
        }
        self.position.play(cell);
    }

    fn probe(&self, ply: usize) -> Option<Entry> {
        let entry = self.table.get(self.position.hash())?;
        let score = score::rebased(entry.score, -(ply as i32));
        let best = self
            .choice
            .filter(|_| ply == 0)
            .map(|(cell, _)| cell)
            .or(entry.best);
        Some(Entry {
            score,
            best,
            ..entry
        })
    }

    fn store(&self, node: Node, best: Option<Cell>, score: Score, bound: Bound) {
        let entry = Entry {
            best,
            score: score::rebased(score, node.ply as i32),
            depth: node.depth,
            bound,
        };
        self.table.put(self.position.hash(), entry);
    }
}
