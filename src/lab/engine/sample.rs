//! What the network should say of the positions in a stored game.

use super::record::Record;
use crate::games::omok::engine::internals::{Cell, score};

/// How much of a position's target comes from what followed, against its own search: TD(λ).
const HINDSIGHT: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Sample {
    /// None where every move loses.
    pub best: Option<Cell>,
    /// That the side to move wins.
    pub chance: f32,
    /// The log-odds that the search gave.
    pub searched: f32,
}

/// Each move of a game, with the sample for the position before it.
pub fn samples(record: &Record) -> Vec<(Cell, Option<Sample>)> {
    let mut for_black = record.result;
    let turns = record.turns.iter().enumerate().rev();
    let turns = turns.map(|(ply, turn)| {
        let sample = turn.1.map(i32::from).map(|score| {
            let turned = |chance: f32| if ply % 2 == 0 { chance } else { 1.0 - chance };
            let found = score::winning_chance(score);
            let chance = HINDSIGHT * turned(for_black) + (1.0 - HINDSIGHT) * found;
            for_black = turned(chance);
            let best = (score > -score::DECISIVE).then(|| turn.cell());
            let searched = score as f32 / score::ODDS;
            Sample {
                best,
                chance,
                searched,
            }
        });
        (turn.cell(), sample)
    });
    let mut turns = Vec::from_iter(turns);
    turns.reverse();
    turns
}
