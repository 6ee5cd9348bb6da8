//! The games that the trainer learns from.

use std::collections::HashMap;

use rand::RngExt;

use super::record::Record;
use super::sample::{Sample, samples};
use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::engine::Setup;
use crate::games::omok::engine::internals::{Cell, Position};
use crate::games::omok::{Rule, Stone};

/// A game that is drawn gives one position in this many: few enough to keep a batch varied.
const STRIDE: usize = 7;

struct Game {
    variant: Variant,
    turns: Vec<(Cell, Option<Sample>)>,
}

pub struct Library {
    games: Vec<Game>,
    /// Empty boards, by who moves first.
    boards: HashMap<Variant, [Position; 2]>,
}

impl Library {
    pub fn new(records: impl IntoIterator<Item = Record>) -> Self {
        let game = |record: Record| Game {
            variant: record.variant,
            turns: samples(&record),
        };
        let (games, mut boards) = (
            Vec::from_iter(records.into_iter().map(game)),
            HashMap::new(),
        );
        for &Game { variant, .. } in &games {
            let empty = |to_move| {
                let setup = Setup::after(variant.size(), variant.rule, &[]);
                Position::new(&Setup { to_move, ..setup })
            };
            let both = || [Stone::Black, Stone::White].map(empty);
            boards.entry(variant).or_insert_with(both);
        }
        Self { games, boards }
    }

    pub fn positions(&self) -> usize {
        let turns = self.games.iter().flat_map(|game| &game.turns);
        turns.filter(|turn| turn.1.is_some()).count()
    }

    /// Shows `study` `count` positions at random. The library must hold some.
    #[inline(always)]
    pub fn draw(
        &self,
        mut count: usize,
        dice: &mut Dice,
        mut study: impl FnMut(&mut Position, Sample),
    ) {
        while count > 0 {
            let game = &self.games[dice.random_range(0..self.games.len())];
            // Under the other rules, a game is as good with the colours exchanged.
            let exchanged = game.variant.rule != Rule::Renju && dice.random();
            let mut position = self.boards[&game.variant][usize::from(exchanged)].clone();
            for (ply, &(cell, sample)) in (dice.random_range(0..STRIDE)..).zip(&game.turns) {
                if let Some(sample) = sample.filter(|_| ply % STRIDE == 0 && count > 0) {
                    study(&mut position, sample);
                    count -= 1;
                }
                position.play(cell);
            }
        }
    }
}
