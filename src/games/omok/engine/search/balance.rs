//! The move that leaves a position most level, as the rules of swapping openings ask for.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::score::{self, Score};
use super::{Limits, Searcher, Variation};
use crate::games::omok::Point;
use crate::games::omok::engine::cell::Cell;
use crate::games::omok::engine::combination::Combination;
use crate::games::omok::engine::position::Position;

/// A move's first search, and how far off its score may be. Each further one has
/// four times the nodes and two thirds of the error.
const FIRST_NODES: u64 = 4;
const FIRST_ERROR: Score = 600;
/// A score this sure is left alone.
const LEAST_ERROR: Score = 2;

struct Candidate {
    variation: Variation,
    error: Score,
    nodes: u64,
}

impl Searcher<'_> {
    /// The one of `moves` whose score is nearest to `target`. It keeps searching the
    /// move that might be nearest, and in the end takes the one that is surest to be near.
    pub fn balance(
        &mut self,
        position: &Position,
        moves: &[Point],
        target: Score,
        mut limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Variation> {
        let mut position = position.clone();
        let first_look = |&point: &Point| Candidate {
            variation: self.after(&mut position, point, Limits::nodes(0), stop).0,
            error: FIRST_ERROR,
            nodes: FIRST_NODES,
        };
        let mut candidates: Vec<_> = moves.iter().map(first_look).collect();
        let miss = |it: &Candidate| it.variation.score.saturating_sub(target).saturating_abs();
        let is_over =
            || stop.load(Relaxed) || limits.deadline.is_some_and(|it| Instant::now() >= it);
        loop {
            let next = candidates.iter_mut().min_by_key(|it| miss(it) - it.error)?;
            if next.error <= LEAST_ERROR || next.nodes > limits.nodes {
                break;
            }
            let (point, nodes) = (next.variation.line[0], next.nodes);
            let (variation, spent) =
                self.after(&mut position, point, Limits { nodes, ..limits }, stop);
            if is_over() {
                break;
            }
            limits.nodes = limits.nodes.saturating_sub(spent / limits.threads as u64);
            *next = Candidate {
                variation,
                error: next.error * 2 / 3,
                nodes: nodes * 4,
            };
        }
        let surest = candidates
            .into_iter()
            .min_by_key(|it| miss(it).saturating_add(it.error));
        Some(surest?.variation)
    }

    /// What follows `point`, and the nodes that it took to tell.
    fn after(
        &mut self,
        position: &mut Position,
        point: Point,
        limits: Limits,
        stop: &AtomicBool,
    ) -> (Variation, u64) {
        let (cell, mut line) = (Cell::at(point), vec![point]);
        if position.combination(cell, position.to_move()) == Combination::Five {
            let score = score::win_at(1);
            return (Variation { line, score }, 0);
        }
        position.play(cell);
        let report = self.search(position, limits, stop);
        position.undo();
        line.extend(report.best.line);
        let score = score::rebased(-report.best.score, -1);
        (Variation { line, score }, report.nodes)
    }
}
