//! What the network should say of the positions in a stored game.

use super::record::{Record, Turn, Verdict};
use crate::games::omok::engine::internals::{Cell, score};

/// How much of a position's target comes from what followed, against its own search: TD(λ).
const HINDSIGHT: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Sample {
    /// None where every move loses.
    pub best: Option<Cell>,
    /// That the side to move wins.
    pub chance: f32,
}

/// Each move of a game, with the sample for the position before it.
pub fn samples(record: &Record) -> Vec<(Cell, Option<Sample>)> {
    let mut for_black = record.result;
    let cell = |index: u16| Cell::from_index(index.into());
    let turns = record.turns.iter().enumerate().rev();
    let turns = turns.map(|(ply, &Turn(played, verdict))| {
        let sample = verdict.map(|Verdict(best, score)| {
            let turned = |chance: f32| if ply % 2 == 0 { chance } else { 1.0 - chance };
            // What followed a move that was only tried out says nothing of the position.
            let hindsight = if played == best { HINDSIGHT } else { 0.0 };
            let found = score::winning_chance(score.into());
            let chance = hindsight * turned(for_black) + (1.0 - hindsight) * found;
            for_black = turned(chance);
            let best = (i32::from(score) > -score::DECISIVE).then(|| cell(best));
            Sample { best, chance }
        });
        (cell(played), sample)
    });
    let mut turns = Vec::from_iter(turns);
    turns.reverse();
    turns
}
