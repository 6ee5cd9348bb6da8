//! Self-play games, and the samples in them.

use super::variant::Variant;
use crate::games::omok::engine::internals::Cell;
use crate::games::omok::engine::internals::score::{self, Score};

/// How much of a position's target comes from what followed, against its own search: TD(λ).
const HINDSIGHT: f32 = 0.8;

/// A cell that was played and, unless it was given or forced, the search's move and score.
#[derive(Clone, Copy)]
pub struct Turn(pub usize, pub Option<(usize, Score)>);

pub struct Record {
    pub variant: Variant,
    pub turns: Vec<Turn>,
    /// 1 if Black won, 0 if White did, and a half for a draw.
    pub result: f32,
}

/// What the network should say of the position after `ply` moves of a game.
#[derive(Clone, Copy)]
pub struct Sample {
    pub game: usize,
    pub ply: usize,
    /// None where every move loses.
    pub best: Option<Cell>,
    pub chance: f32,
}

impl Record {
    pub fn samples(&self, game: usize) -> Vec<Sample> {
        let mut samples = Vec::new();
        let mut for_black = self.result;
        for (ply, &Turn(played, searched)) in self.turns.iter().enumerate().rev() {
            let Some((best, score)) = searched else {
                continue;
            };
            let turned = |chance: f32| if ply % 2 == 0 { chance } else { 1.0 - chance };
            // What followed a move that was only tried out says nothing of the position.
            let hindsight = if played == best { HINDSIGHT } else { 0.0 };
            let chance =
                hindsight * turned(for_black) + (1.0 - hindsight) * score::winning_chance(score);
            for_black = turned(chance);
            let best = (score > -score::DECISIVE).then(|| Cell::from_index(best));
            samples.push(Sample {
                game,
                ply,
                best,
                chance,
            });
        }
        samples
    }
}
