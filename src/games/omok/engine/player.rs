//! Turns a strength and a position into a legal move.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::level::{Sampling, Skill};
use super::network::Network;
use super::position::Position;
use super::search::score::Score;
use super::search::{Handicap, Limits, Report, Searcher, Variation, Watcher};
use super::tactics::Forced;
use super::{Setup, Strength};
use crate::games::Dice;
use crate::games::omok::{Game, Point};

/// Leaves the top level's answer within three seconds.
const TOP_LEVEL_TIME: Duration = Duration::from_millis(2900);
/// Just enough noise that the top level varies its openings.
const TOP_LEVEL_NOISE: Score = 10;
pub const MOST_THREADS: usize = 16;
const TABLE_BYTES: usize = 32 << 20;
/// A level that does not search picks among this many of the moves that look best.
const NATURAL_MOVES: usize = 8;

/// What the top level keeps from one move of a game to the next. The others start each
/// move afresh, so that a seed gives the same game whether or not it was resumed.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Option<Player>>>);

impl Memory {
    /// The computer's move, or none if the game is over. Once `stop` is set, it gives the best so far.
    pub fn choose_move(
        &self,
        game: &Game,
        strength: Strength,
        time: Option<Duration>,
        dice: &mut Dice,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let deadline = time.map(|time| Instant::now() + time);
        if game.outcome().is_some() {
            return None;
        }
        let limits = MoveLimits {
            deadline,
            ..MoveLimits::default()
        };
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let player = kept.take().filter(|it| it.strength == Some(strength));
        let mut player = player.unwrap_or_else(|| Player::new(Some(strength), usize::MAX));
        let point = player.choose(&game.into(), limits, dice, stop, None);
        *kept = matches!(player.skill(), Skill::Full).then_some(player);
        point
    }
}

/// Limits from outside, on top of a level's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveLimits {
    pub deadline: Option<Instant>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
    pub threads: Option<usize>,
}

pub struct Player {
    strength: Option<Strength>,
    searcher: Searcher<'static>,
}

impl Player {
    /// With no strength, only the limits of each move hold it back. Its table takes at most `memory` bytes.
    pub fn new(strength: Option<Strength>, memory: usize) -> Self {
        let wanted = match strength.map_or(Skill::Full, Strength::skill) {
            Skill::Policy(_) => 0,
            Skill::Search { nodes, .. } => nodes as usize * 16,
            Skill::Full => TABLE_BYTES,
        };
        let searcher = Searcher::new(Network::built_in(), wanted.min(memory));
        Self { strength, searcher }
    }

    /// A move that the referee allows, if there is one.
    pub fn choose(
        &mut self,
        setup: &Setup,
        move_limits: MoveLimits,
        dice: &mut Dice,
        stop: &AtomicBool,
        watcher: Watcher,
    ) -> Option<Point> {
        let (allowed, _) = setup.allowed_and_forbidden();
        let mut position = Position::new(setup);
        let candidate = match (self.skill(), position.forced()) {
            _ if setup.stones.len() < 2 => open(setup, &allowed, dice),
            (Skill::Policy(sampling), _) => self.sample_carelessly(setup, sampling, &allowed, dice),
            (_, Forced::Win(cell, _) | Forced::Block(cell)) => Some(cell.point()),
            _ => {
                let limits = self.prepare(move_limits, dice);
                let report = self
                    .searcher
                    .search_watched(&position, limits, stop, watcher);
                report.best.line.first().copied()
            }
        };
        candidate
            .filter(|point| allowed.contains(point))
            .or_else(|| self.searcher.sample_policy(&position, 1, 100, dice))
            .filter(|point| allowed.contains(point))
            .or(allowed.first().copied())
    }

    /// Up to `count` of the best moves. A level that does not search has none to give.
    pub fn best_moves(
        &mut self,
        setup: &Setup,
        count: usize,
        move_limits: MoveLimits,
        dice: &mut Dice,
        stop: &AtomicBool,
    ) -> Option<Report> {
        if matches!(self.skill(), Skill::Policy(_)) {
            return None;
        }
        let limits = Limits {
            lines: count.max(1),
            ..self.prepare(move_limits, dice)
        };
        let report = self.searcher.search(&Position::new(setup), limits, stop);
        let (allowed, _) = setup.allowed_and_forbidden();
        allowed
            .contains(report.best.line.first()?)
            .then_some(report)
    }

    /// The legal move whose score is nearest to `target`. Zero leaves the position most level.
    pub fn balance(
        &mut self,
        setup: &Setup,
        target: Score,
        move_limits: MoveLimits,
        dice: &mut Dice,
        stop: &AtomicBool,
    ) -> Option<Variation> {
        let (position, limits) = (Position::new(setup), self.prepare(move_limits, dice));
        let (allowed, _) = setup.allowed_and_forbidden();
        self.searcher
            .balance(&position, &allowed, target, limits, stop)
    }

    fn skill(&self) -> Skill {
        self.strength.map_or(Skill::Full, Strength::skill)
    }

    fn prepare(&mut self, move_limits: MoveLimits, dice: &mut Dice) -> Limits {
        let mut limits = Limits::nodes(move_limits.nodes.unwrap_or(u64::MAX));
        limits.deadline = move_limits.deadline;
        limits.depth = limits.depth.min(move_limits.depth.unwrap_or(u8::MAX));
        if let Skill::Search {
            nodes,
            depth,
            most_fours,
            noise,
        } = self.skill()
        {
            let seed = dice.random();
            self.searcher.handicap = Handicap {
                noise,
                seed,
                most_fours,
            };
            (limits.nodes, limits.depth) = (limits.nodes.min(nodes), limits.depth.min(depth));
            return limits;
        }
        let mut threads = 1;
        if self.strength.is_some() {
            let end = Instant::now() + TOP_LEVEL_TIME;
            limits.deadline = Some(limits.deadline.map_or(end, |deadline| deadline.min(end)));
            let seed = dice.random();
            self.searcher.handicap = Handicap {
                noise: TOP_LEVEL_NOISE,
                seed,
                ..Handicap::NONE
            };
            threads = thread::available_parallelism().map_or(1, usize::from);
        }
        limits.threads = move_limits
            .threads
            .unwrap_or(threads)
            .clamp(1, MOST_THREADS);
        limits.nodes /= limits.threads as u64;
        limits
    }

    /// To overlook a threat is to play on as if the stone that made it were not there.
    fn sample_carelessly(
        &self,
        setup: &Setup,
        sampling: Sampling,
        allowed: &[Point],
        dice: &mut Dice,
    ) -> Option<Point> {
        let mut position = Position::new(setup);
        let carelessness = match position.forced() {
            Forced::Block(_) => sampling.misses_four,
            Forced::Nothing if position.defences().is_some() => sampling.misses_three,
            _ => 0.0,
        };
        if dice.random_bool(carelessness) {
            let mut seen = setup.clone();
            seen.stones.pop();
            let candidate = self.natural_move(&mut Position::new(&seen), sampling, dice);
            if candidate.is_some_and(|point| allowed.contains(&point)) {
                return candidate;
            }
        }
        self.natural_move(&mut position, sampling, dice)
    }

    fn natural_move(
        &self,
        position: &mut Position,
        sampling: Sampling,
        dice: &mut Dice,
    ) -> Option<Point> {
        match position.forced() {
            Forced::Win(cell, _) | Forced::Block(cell) | Forced::Loss(cell) => Some(cell.point()),
            Forced::Nothing => {
                self.searcher
                    .sample_policy(position, NATURAL_MOVES, sampling.temperature, dice)
            }
        }
    }
}

/// The centre, or any point that touches the first stone and is not nearer the edge.
fn open(setup: &Setup, allowed: &[Point], dice: &mut Dice) -> Option<Point> {
    let centre = setup.size.centre();
    let Some(&(first, _)) = setup.stones.first() else {
        return Some(centre);
    };
    let is_sound = |point: &&Point| {
        point.distance(first) == 1 && point.distance(centre) <= first.distance(centre).max(2)
    };
    let sound: Vec<_> = allowed.iter().filter(is_sound).collect();
    sound.choose(dice).map(|&&point| point)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::games::omok::Rule;
    use crate::games::omok::engine::Level;

    #[test]
    fn only_the_top_level_keeps_its_table() {
        let (game, memory) = (Game::from_names(Rule::Renju, "j10 k11"), Memory::default());
        for (level, keeps) in [(Level::HIGHEST, true), (Level::ALL[6], false)] {
            let (dice, stopped) = (&mut Dice::seed_from_u64(1), AtomicBool::new(true));
            memory.choose_move(&game, Strength::Level(level), None, dice, &stopped);
            assert_eq!(memory.0.lock().unwrap().is_some(), keeps);
        }
    }
}
