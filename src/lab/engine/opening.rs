//! Random starts for the lab's games.

use rand::RngExt;

use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::engine::internals::score::Score;
use crate::games::omok::engine::internals::{Limits, Network, Searcher};
use crate::games::omok::{Game, Point};
use crate::lab::NEVER;

const LEVEL: Score = 130;

/// Two to nine scattered stones after which a search of `nodes` favours neither side by much.
pub fn level(network: &Network, nodes: u64, variant: Variant, dice: &mut Dice) -> Vec<Point> {
    let mut searcher = Searcher::new(network, nodes as usize * 64);
    let mut tolerance = LEVEL;
    loop {
        let moves = scattered(variant, dice);
        let position = variant.position(&moves);
        let mut is_level = |nodes| {
            let report = searcher.search(&position, Limits::nodes(nodes), &NEVER);
            report.best.score.abs() < tolerance
        };
        if is_level(0) && is_level(nodes) {
            return moves;
        }
        tolerance += 1;
    }
}

fn scattered(variant: Variant, dice: &mut Dice) -> Vec<Point> {
    let (stones, reach) = (dice.random_range(2..=9), dice.random_range(2..=4));
    let [row, column] = [(); 2].map(|()| dice.random_range(reach..variant.lines - reach));
    around(Point::new(row, column), &vec![reach; stones], variant, dice)
}

/// A start as people play it, level or not: one of the 26 named openings, cut short or carried on.
pub fn customary(variant: Variant, dice: &mut Dice) -> Vec<Point> {
    let reaches = &[0, 1, 2, 2, 3, 3][..dice.random_range(2..=6)];
    around(variant.size().centre(), reaches, variant, dice)
}

/// A stone within each of `reaches` of `centre`.
fn around(centre: Point, reaches: &[u8], variant: Variant, dice: &mut Dice) -> Vec<Point> {
    let mut game = Game::new(variant.size(), variant.rule);
    for reach in reaches {
        let [row, column] = [centre.row, centre.column]
            .map(|middle| dice.random_range(middle - reach..=middle + reach));
        // A point that is refused only makes the opening shorter.
        let _ = game.play(Point::new(row, column));
    }
    game.moves().to_vec()
}
