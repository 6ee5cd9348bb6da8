//! Makes the book of dealt openings: a few stones near the centre that the engine judges level.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};

use crate::games::Dice;
use crate::games::omok::engine::Analyser;
use crate::games::omok::opening::{DEALT_STONES, Symmetry};
use crate::games::omok::{Game, Point, Rule, Size};
use crate::lab::NEVER;
use crate::lab::cores::Cores;

/// Each search's share of the nodes, and how far from even it may find the chances.
/// The cheap ones come first, and throw most positions out.
const SIEVES: [(u64, f32); 3] = [(200, 0.2), (20, 0.1), (1, 0.05)];
/// No stone is further from the centre.
const REACH: u8 = 4;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "assets/omok/dealt.txt")]
    out: PathBuf,
    /// Openings for each rule and size. Renju, which is played for rank, gets twice as many
    #[arg(long, default_value_t = 32)]
    count: u8,
    /// Nodes of the search that has the last word
    #[arg(long, default_value_t = 100_000)]
    nodes: u32,
    #[command(flatten)]
    cores: Cores,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let boards = Rule::ALL.map(|rule| Size::PLAYED.map(|size| (rule, size)));
        let boards = boards.as_flattened();
        let chapters = self.cores.map(boards.len() as u64, |number| {
            let (rule, size) = boards[number as usize];
            Ok(Some(self.lines(
                rule,
                size,
                &mut Dice::seed_from_u64(number),
            )))
        })?;
        fs::write(&self.out, chapters.concat())
            .with_context(|| format!("cannot write {}", self.out.display()))
    }

    fn lines(&self, rule: Rule, size: Size, dice: &mut Dice) -> String {
        let (mut analyser, mut seen) = (Analyser::default(), HashSet::new());
        let mut is_level = |game: &Game| {
            SIEVES.into_iter().all(|(share, tolerance)| {
                let nodes = u64::from(self.nodes) / share;
                let analysis = analyser.analyse(game, nodes, &NEVER);
                analysis.is_some_and(|it| (it.outlook.chance() - 0.5).abs() < tolerance)
            })
        };
        let count = usize::from(self.count) * if rule == Rule::Renju { 2 } else { 1 };
        let games = std::iter::repeat_with(|| scatter(rule, size, dice));
        let games = games.filter(|game| seen.insert(canonical(game)) && is_level(game));
        let line = |game: Game| format!("{} {} {}\n", rule.word(), size.get(), game.move_names());
        games.take(count).map(line).collect()
    }
}

/// The centre, and then stones that may each lie a step further out.
fn scatter(rule: Rule, size: Size, dice: &mut Dice) -> Game {
    let (mut game, centre) = (Game::new(size, rule), size.centre());
    let stones = dice.random_range(DEALT_STONES);
    while game.moves().len() < stones {
        let reach = match game.moves().len() as u8 {
            0 => 0,
            placed => REACH.min(placed + 1),
        };
        let mut near = |middle: u8| dice.random_range(middle - reach..=middle + reach);
        // A point that is taken is drawn again.
        let _ = game.play(Point::new(near(centre.row), near(centre.column)));
    }
    game
}

/// The same for every turn and mirror image of a position, in whatever order it arose.
fn canonical(game: &Game) -> Option<BTreeSet<(u8, u8, usize)>> {
    let image = |symmetry: Symmetry| {
        let points = game
            .moves()
            .iter()
            .map(|&it| symmetry.apply(it, game.size()));
        let stone = |(ply, point): (usize, Point)| (point.row, point.column, ply % 2);
        points.enumerate().map(stone).collect()
    };
    Symmetry::ALL.map(image).into_iter().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirror_image_or_another_order_is_the_same_opening() {
        let of = |moves| canonical(&Game::from_names(Rule::Renju, moves));
        assert_eq!(of("j10 k11 l9"), of("h9 i11 j10"));
        assert_ne!(of("j10 k11 l9"), of("j10 l9 k11"));
    }
}
