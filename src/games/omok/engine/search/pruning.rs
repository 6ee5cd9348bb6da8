//! How much of the tree is read: which nodes end unsearched, which moves are skipped, and
//! how deep the others go.

use super::node::{Expansion, Node};
use super::score::{self, DECISIVE, Score, win_at};
use super::transposition::Entry;
use super::worker::{PLY, Worker};
use crate::games::omok::engine::cell::Cell;
use crate::games::omok::engine::combination::Combination;
use crate::games::omok::engine::network::NAT;

/// A value further than this from alpha changes the reductions no more.
const MOST_SHORTFALL: Score = 400;

impl Worker<'_> {
    /// A three is still answered a little past the horizon, as the value is least sure there.
    pub(super) fn is_at_horizon(&self, node: Node) -> bool {
        let overrun = i32::from(self.faces(Combination::OpenFour)) * self.tuning.overrun;
        node.depth <= -overrun.max(0)
    }

    /// A score without trying moves: from the table, by futility pruning or by razoring.
    pub(super) fn shortcut(
        &mut self,
        node: Node,
        known: Option<Entry>,
        threatened: bool,
    ) -> Option<Score> {
        if let Some(entry) = known.filter(|entry| entry.settles(node.beta)) {
            let is_won = entry.score > DECISIVE && entry.score >= node.beta;
            if entry.depth >= node.depth || is_won && entry.depth + 4 * PLY >= node.depth {
                return Some(entry.score);
            }
        }
        if score::is_decisive(node.beta) {
            return None;
        }
        let value = self.evaluate();
        let value = match known {
            Some(entry) if entry.settles(value) && !score::is_decisive(entry.score) => entry.score,
            _ => value,
        };
        let tuning = &self.tuning;
        let is_forked = self.faces(Combination::FourThree) || self.faces(Combination::DoubleThree);
        // The further from level a position is, the more its value may be off.
        let doubt = node.beta.abs() * tuning.doubt / 256;
        let futility = tuning.futility * node.depth / PLY
            + i32::from(threatened) * tuning.threat_margin
            + i32::from(is_forked) * tuning.fork_margin;
        if value - (futility + doubt).max(0) >= node.beta {
            return Some((value + node.beta) / 2);
        }
        let razoring = tuning.razoring_base + tuning.razoring * node.depth / PLY;
        if value + (razoring + doubt).max(0) <= node.alpha {
            let win = self.win_by_fours();
            return Some(win.map_or(value, |(_, plies)| win_at(node.ply + plies)));
        }
        None
    }

    pub(super) fn has_tried_enough(&self, expansion: &Expansion, surprisal: i32) -> bool {
        let (Node { depth, ply, .. }, tuning) = (expansion.node, &self.tuning);
        if expansion.score < -DECISIVE {
            return ply > 0 && expansion.tried >= tuning.losing_moves + 2 * depth / PLY;
        }
        let depth = depth + i32::from(ply == 0) * tuning.root_widening
            - expansion.reduction * tuning.narrowing / 16;
        surprisal > tuning.widest + tuning.widening * depth / PLY
    }

    /// More where the first move should have sufficed, and where the value is far short of alpha.
    pub(super) fn base_reduction(&mut self, node: Node, threatened: bool) -> i32 {
        let outlook = if node.is_principal() {
            -self.tuning.principal_relief
        } else {
            let shortfall = (node.alpha - self.evaluate()).clamp(-MOST_SHORTFALL, MOST_SHORTFALL);
            shortfall * self.tuning.shortfall_reduction / MOST_SHORTFALL
        };
        outlook - self.tuning.reduction_relief
            + i32::from(node.expects_cut) * self.tuning.cut_reduction
            + i32::from(threatened) * self.tuning.defence_reduction
    }

    /// The depth taken from a later move: the more surprising, the more.
    pub(super) const fn reduction(&self, expansion: &Expansion, surprisal: i32) -> i32 {
        let growth = self.tuning.reduction_growth * expansion.node.depth / PLY;
        (self.tuning.reduction * 16 + growth) * surprisal / (16 * NAT) + expansion.reduction
    }

    /// The depth that a move uses up: forcing play is read further.
    pub(super) fn cost(&self, cell: Cell, threatened: bool) -> i32 {
        match self.position.combination(cell, self.position.to_move()) {
            Combination::Four | Combination::FourThree if threatened => self.tuning.delay_cost,
            Combination::Four | Combination::FourThree => self.tuning.four_cost,
            _ if threatened => self.tuning.defence_cost,
            Combination::Three | Combination::DoubleThree => self.tuning.three_cost,
            _ => PLY,
        }
    }

    const fn faces(&self, threat: Combination) -> bool {
        self.position.count(self.position.to_move().other(), threat) > 0
    }
}
