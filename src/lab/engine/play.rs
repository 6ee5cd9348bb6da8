//! Games between two searchers, from random openings that are about level.

use std::sync::atomic::AtomicBool;

use rand::RngExt;

use super::record::{Record, Turn};
use super::variant::Variant;
use crate::games::Dice;
use crate::games::omok::engine::internals::score::Score;
use crate::games::omok::engine::internals::{Cell, Forced, Limits, Network, Searcher, Tuning};
use crate::games::omok::{Game, Point, Stone};

const LONGEST_GAME: usize = 130;
const LEVEL: Score = 130;
static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub network: &'a Network,
    pub tuning: Tuning,
    pub nodes: u64,
    /// The share of moves that are drawn from the policy, so that mistakes are learned too.
    pub exploration: f64,
}

impl Player<'_> {
    /// The built-in network and figures.
    pub fn champion(nodes: u64) -> Self {
        Self {
            network: Network::built_in(),
            tuning: Tuning::BEST,
            nodes,
            exploration: 0.0,
        }
    }

    const fn limits(&self) -> Limits {
        Limits {
            confirmations: 4,
            ..Limits::nodes(self.nodes)
        }
    }

    fn searcher(&self) -> Searcher<'_> {
        let mut searcher = Searcher::new(self.network, self.nodes as usize * 64);
        searcher.tuning = self.tuning;
        searcher
    }

    /// Two to nine scattered stones after which this player favours neither side by much.
    pub fn opening(&self, variant: Variant, dice: &mut Dice) -> Vec<Point> {
        let mut searcher = self.searcher();
        let mut tolerance = LEVEL;
        loop {
            let moves = scatter(variant, dice);
            let position = variant.position(&moves);
            let mut is_level = |nodes| {
                searcher
                    .search(&position, Limits::nodes(nodes), &NEVER)
                    .best
                    .score
                    .abs()
                    < tolerance
            };
            if is_level(0) && is_level(self.nodes) {
                return moves;
            }
            tolerance += 1;
        }
    }
}

fn scatter(variant: Variant, dice: &mut Dice) -> Vec<Point> {
    let mut game = Game::new(variant.size(), variant.rule);
    let (stones, reach) = (dice.random_range(2..=9), dice.random_range(2..=4));
    let centre = [(); 2].map(|()| dice.random_range(reach..variant.lines - reach));
    for _ in 0..stones {
        let [row, column] = centre.map(|middle| dice.random_range(middle - reach..=middle + reach));
        // A point that is refused only makes the opening shorter.
        let _ = game.play(Point::new(row, column));
    }
    game.moves().to_vec()
}

/// Plays a game out. `players` are Black and White.
pub fn play(players: [Player; 2], variant: Variant, opening: &[Point], dice: &mut Dice) -> Record {
    let mut searchers = players.each_ref().map(Player::searcher);
    let mut position = variant.position(opening);
    let given = opening
        .iter()
        .map(|&point| Turn(Cell::at(point).index(), None));
    let mut turns: Vec<_> = given.collect();
    let winner = loop {
        let side = position.to_move();
        let (player, searcher) = (players[side as usize], &mut searchers[side as usize]);
        let turn = match position.forced() {
            Forced::Win(..) => break Some(side),
            Forced::Loss(_) => break Some(side.other()),
            Forced::Block(cell) => Turn(cell.index(), None),
            Forced::Nothing if turns.len() >= LONGEST_GAME => break None,
            Forced::Nothing => {
                let report = searcher.search(&position, player.limits(), &NEVER);
                let Some(&best) = report.best.line.first() else {
                    break None;
                };
                let is_curious = dice.random_bool(player.exploration);
                let tried = is_curious.then(|| searcher.sample_policy(&position, 30, 170, dice));
                let [played, best] = [tried.flatten().unwrap_or(best), best].map(Cell::at);
                Turn(played.index(), Some((best.index(), report.best.score)))
            }
        };
        position.play(Cell::from_index(turn.0));
        turns.push(turn);
    };
    let result = winner.map_or(0.5, |stone| f32::from(stone == Stone::Black));
    Record {
        variant,
        turns,
        result,
    }
}

/// Plays an opening with both colours.
pub fn play_pair([one, other]: [Player; 2], variant: Variant, dice: &mut Dice) -> [Record; 2] {
    let opening = one.opening(variant, dice);
    [[one, other], [other, one]].map(|players| play(players, variant, &opening, dice))
}
