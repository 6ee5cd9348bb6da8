//! The judgements that an opening's steps and an offer of a draw call for, as well as a
//! given strength can make them.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::level::Skill;
use super::network::Network;
use super::position::Position;
use super::search::score::{self, Score};
use super::search::{Limits, Searcher};
use super::{Setup, Strength};
use crate::games::Dice;
use crate::games::omok::{Game, Point, Stone};

/// A judgement decides the whole game, so it gets the nodes of this many moves.
const MOVES_WORTH: u64 = 10;
const NODES: (u64, u64) = (2_000, 1_000_000);
/// Placing a stone means weighing every point, where the opponent then weighs one position.
/// With no more nodes and no less error than that, whoever picks the colours would win.
const PLACING_NODES: u64 = 8;
const PLACING_ERROR: Score = 3;
const LONGEST: Duration = Duration::from_millis(2900);
/// How far off a player that does not search may be.
const BY_EYE: Score = 400;
const TABLE_BYTES: usize = 8 << 20;

pub struct Appraiser<'a> {
    searcher: Searcher<'static>,
    limits: Limits,
    /// The most by which a score is misjudged.
    noise: Score,
    dice: Dice,
    stop: &'a AtomicBool,
}

impl<'a> Appraiser<'a> {
    /// All its judgements together take no longer than `time`.
    pub fn new(
        strength: Strength,
        time: Option<Duration>,
        dice: &mut Dice,
        stop: &'a AtomicBool,
    ) -> Self {
        let (nodes, noise, time) = match strength.skill() {
            Skill::Policy(_) => (0, BY_EYE, time),
            Skill::Search { nodes, noise, .. } => (nodes * MOVES_WORTH, noise, time),
            Skill::Full => (
                u64::MAX,
                0,
                Some(time.map_or(LONGEST, |it| it.min(LONGEST))),
            ),
        };
        let mut limits = Limits::nodes(nodes.clamp(NODES.0, NODES.1));
        limits.deadline = time.map(|time| Instant::now() + time);
        Self {
            searcher: Searcher::new(
                Network::built_in(),
                TABLE_BYTES.min(16 * limits.nodes as usize),
            ),
            limits,
            noise,
            dice: Dice::from_rng(dice),
            stop,
        }
    }

    fn error(&mut self) -> Score {
        self.dice.random_range(-self.noise..=self.noise)
    }

    /// That `stone` wins a game that is not over.
    pub fn chance(&mut self, game: &Game, stone: Stone) -> f32 {
        let report = self
            .searcher
            .search(&position(game), self.limits, self.stop);
        score::winning_chance(sign(game, stone) * report.best.score + self.error())
    }

    /// The one of `moves` that leaves `stone` nearest to this chance of winning.
    pub fn nearest(
        &mut self,
        game: &Game,
        moves: &[Point],
        stone: Stone,
        chance: f32,
    ) -> Option<Point> {
        if let [only] = moves {
            return Some(*only);
        }
        let odds = (score::ODDS * (chance / (1.0 - chance)).ln()) as Score;
        let target = sign(game, stone) * odds.clamp(-score::MOST_LIKELY, score::MOST_LIKELY)
            + self.error() / PLACING_ERROR;
        let limits = Limits {
            nodes: (self.limits.nodes * PLACING_NODES).min(NODES.1),
            ..self.limits
        };
        let nearest = self
            .searcher
            .balance(&position(game), moves, target, limits, self.stop);
        nearest?.line.first().copied()
    }

    /// Up to `count`, the best first, each with the chance that it leaves the side to move.
    pub fn best_moves(&mut self, game: &Game, count: usize) -> Vec<(Point, f32)> {
        let limits = Limits {
            lines: count,
            ..self.limits
        };
        let (report, error) = (
            self.searcher.search(&position(game), limits, self.stop),
            self.error(),
        );
        let variations = [report.best].into_iter().chain(report.others);
        variations
            .filter_map(|it| Some((*it.line.first()?, score::winning_chance(it.score + error))))
            .collect()
    }
}

fn position(game: &Game) -> Position {
    Position::new(&Setup::from(game))
}

/// Turns a score for the side to move into one for `stone`, or back.
fn sign(game: &Game, stone: Stone) -> Score {
    if stone == game.to_move() { 1 } else { -1 }
}
