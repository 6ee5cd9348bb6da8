//! Self-play games, and the samples in them.

use serde::{Deserialize, Serialize};

use crate::games::omok::engine::Setup;
use crate::games::omok::engine::internals::score::{self, Score};
use crate::games::omok::engine::internals::{Cell, Position};
use crate::games::omok::{Point, Rule, Size};

/// How much of a position's target comes from what followed, against its own search: TD(λ).
const HINDSIGHT: f32 = 0.8;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Variant {
    pub lines: u8,
    pub fouls: bool,
}

impl Variant {
    pub fn size(self) -> Size {
        Size::new(self.lines).unwrap_or(Size::FULL)
    }

    pub const fn rule(self) -> Rule {
        if self.fouls {
            Rule::Renju
        } else {
            Rule::Freestyle
        }
    }

    pub fn position(self, moves: &[Point]) -> Position {
        Position::new(&Setup::after(self.size(), self.rule(), moves))
    }
}

/// A cell that was played and, unless it was given or forced, the search's move and score.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn(pub usize, pub Option<(usize, Score)>);

#[derive(Serialize, Deserialize)]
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
