//! How much of the tree is read: which nodes end unsearched, which moves are skipped, and
//! how deep the others go.

use super::evaluation::Evaluation;
use super::node::{Expansion, Node};
use super::score::{self, DECISIVE, Score, win_at};
use super::transposition::Entry;
use super::worker::{PLY, Worker};
use crate::games::omok::engine::cell::Cell;
use crate::games::omok::engine::combination::Combination;
use crate::games::omok::engine::network::NAT;

/// A value further than this from alpha changes the reductions no more.
const MOST_SHORTFALL: Score = 400;

impl Node {
    /// The table's score, if it answers what is asked. A win needs less depth.
    pub(super) fn settled_by(self, entry: Entry) -> Option<Score> {
        let is_won = entry.score > DECISIVE && entry.score >= self.beta;
        let is_deep_enough = entry.depth + i32::from(is_won) * 4 * PLY >= self.depth;
        (!self.is_principal() && entry.settles(self.beta) && is_deep_enough).then_some(entry.score)
    }
}

impl Worker<'_> {
    /// A three is still answered a little past the horizon, as the value is least sure there.
    pub(super) fn is_at_horizon(&self, node: Node) -> bool {
        let overrun = i32::from(self.position.faces(Combination::OpenFour)) * self.tuning.overrun;
        node.depth <= -overrun.max(0)
    }

    /// A score without trying moves, by futility pruning or by razoring.
    pub(super) fn shortcut(
        &mut self,
        node: Node,
        Evaluation { value, fall, .. }: Evaluation,
        known: Option<Entry>,
        threatened: bool,
    ) -> Option<Score> {
        if node.is_principal() || score::is_decisive(node.beta) {
            return None;
        }
        let value = match known {
            Some(entry) if entry.settles(value) && !score::is_decisive(entry.score) => entry.score,
            _ => value,
        };
        let tuning = &self.tuning;
        let is_forked = self.position.faces(Combination::FourThree)
            || self.position.faces(Combination::DoubleThree);
        // The further from level a position is, the more its value may be off.
        let doubt = node.beta.abs() * tuning.doubt / 256;
        let futility = tuning.futility * node.depth / PLY
            + i32::from(threatened) * tuning.threat_margin
            + i32::from(is_forked) * tuning.fork_margin;
        let caution = (256 + fall * tuning.fall_margin / 16).max(32);
        if value - (futility + doubt).max(0) * caution / 256 >= node.beta {
            return Some((value + node.beta) / 2);
        }
        let razoring = tuning.razoring_base + tuning.razoring * node.depth / PLY;
        if value + (razoring + doubt).max(0) <= node.alpha {
            let win = self.win_by_fours();
            return Some(win.map_or(value, |(_, plies)| win_at(node.ply + plies)));
        }
        None
    }

    /// The depth added where a search is expected to change the value, and taken where it is not.
    pub(super) fn extension(&self, node: Node, evaluation: Evaluation) -> i32 {
        if node.ply == 0 {
            return 0;
        }
        let depth =
            evaluation.rise * self.tuning.rise_depth + evaluation.fall * self.tuning.fall_depth;
        (depth / 128).min(self.tuning.most_extension)
    }

    /// One move that beats beta by far is often luck, so only part of its lead is believed.
    pub(super) fn damped(&self, node: Node, score: Score) -> Score {
        if node.ply == 0 || score::is_decisive(score) || score::is_decisive(node.beta) {
            return score;
        }
        score - (score - node.beta).max(0) * self.tuning.damping.clamp(0, 16) / 16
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

    /// More where the first move should have sufficed, and where the value is unlikely to reach alpha.
    pub(super) fn base_reduction(
        &self,
        node: Node,
        evaluation: Evaluation,
        threatened: bool,
    ) -> i32 {
        let prospect = if node.is_principal() {
            -self.tuning.principal_relief
        } else {
            let shortfall = (node.alpha - evaluation.value).clamp(-MOST_SHORTFALL, MOST_SHORTFALL);
            shortfall * self.tuning.shortfall_reduction / MOST_SHORTFALL
                - evaluation.rise * self.tuning.rise_relief / 128
        };
        prospect - self.tuning.reduction_relief
            + i32::from(node.expects_cut) * self.tuning.cut_reduction
            + i32::from(threatened) * self.tuning.defence_reduction
    }

    /// The depth taken from a later move: the later and the more surprising, the more.
    pub(super) const fn reduction(&self, expansion: &Expansion, surprisal: i32) -> i32 {
        let growth = self.tuning.reduction_growth * expansion.node.depth / PLY;
        (self.tuning.reduction * 16 + growth) * surprisal / (16 * NAT)
            + expansion.reduction
            + self.tuning.count_reduction * (expansion.tried.ilog2() as i32 - 1)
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
}
