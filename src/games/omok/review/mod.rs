//! Where a game turned. Positions are analysed from the last to the first, so that each
//! knows how the game went on. Then every move that looks costly gets a deeper look.

#[cfg(test)]
mod tests;
mod turning_point;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use turning_point::{MistakeKind, Oversight, TurningPoint};

use super::engine::{Analyser, Analysis, Outlook};
use super::line::Line;
use super::opening::NamedOpening;
use super::record::{Ending, Move, Record};
use super::{Game, Stone};

pub const NODES: u64 = 30_000;
const DEEPER_NODES: u64 = 60_000;
/// For the position after the better move, which the deeper look has already been through.
const TRIAL_NODES: u64 = 15_000;
/// Below this chance a side counts as lost, and above its complement as won.
const HOPELESS: f32 = 0.1;
/// A move is no mistake unless a better one kept this much of a chance.
const FIGHTING: f32 = 0.2;
/// A mistake costs this much of the chance, or this share of it.
const COSTLY: (f32, f32) = (0.25, 2.0 / 3.0);
/// A move gets the deeper look if it seems to be this near to a mistake.
const SUSPECT: f32 = 0.8;
/// In plies. Nobody is blamed for passing over a longer win, unless that is costly.
const VISIBLE_WIN: usize = 13;

/// Of a record's main line.
#[derive(Clone)]
pub struct Review {
    moves: Arc<[Move]>,
    /// Before each move, and after the last.
    positions: Arc<[Game]>,
    ending: Option<Ending>,
    /// How many moves at the start are not meant to be the best.
    unjudged: usize,
    /// Of each position in which there is a move to make.
    searched: Vec<Option<Analysis>>,
    /// The same, with hindsight.
    analyses: Vec<Option<Analysis>>,
    /// What the deeper look made of a move, by its number.
    checked: BTreeMap<usize, Option<Arc<TurningPoint>>>,
}

impl Review {
    pub fn new(record: &Record) -> Self {
        let (moves, ending) = (record.moves(), record.ending());
        let open = moves.len() + usize::from(!ending.is_some_and(Ending::is_on_the_board));
        let placed = record.opening.map_or(0, |(_, stones)| stones);
        let named = record.named_opening().map_or(0, |_| NamedOpening::STONES);
        let mut game = record.start().clone();
        let mut positions = vec![game.clone()];
        for played in &moves {
            played.apply(&mut game);
            positions.push(game.clone());
        }
        Self {
            moves: moves.into(),
            positions: positions.into(),
            ending,
            unjudged: placed.max(named),
            searched: vec![None; open],
            analyses: vec![None; open],
            checked: BTreeMap::new(),
        }
    }

    pub fn is_of(&self, record: &Record) -> bool {
        *self.moves == *record.moves() && self.ending == record.ending()
    }

    /// Of the same record with another main line. What is known of the moves they share stays.
    pub fn changed_to(&self, record: &Record) -> Self {
        let mut review = Self::new(record);
        let pairs = self.moves.iter().zip(review.moves.iter());
        let shared = pairs.take_while(|(old, new)| old == new).count();
        let known = self.searched.iter().take(shared + 1);
        (review.searched.iter_mut().zip(known)).for_each(|(new, old)| new.clone_from(old));
        review.checked = self.checked.clone();
        (review.checked).retain(|&number, _| number > review.unjudged && number <= shared);
        review.apply_hindsight();
        review
    }

    /// How many positions have had their first look, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.searched.iter().flatten().count(), self.searched.len())
    }

    pub fn is_done(&self) -> bool {
        self.searched.iter().all(Option::is_some) && self.next_suspect().is_none()
    }

    /// Analyses one more position, or checks one more move. False when none is left, or once stopped.
    pub fn advance(&mut self, analyser: &mut Analyser, stop: &AtomicBool) -> bool {
        if let Some(moves) = self.searched.iter().rposition(Option::is_none) {
            self.searched[moves] = analyser.analyse(&self.positions[moves], NODES, stop);
            self.apply_hindsight();
            return self.searched[moves].is_some();
        }
        let Some(number) = self.next_suspect() else {
            return false;
        };
        let confirmed = self.check(number, analyser, stop);
        let is_running = !stop.load(Relaxed);
        if is_running {
            self.checked.insert(number, confirmed.map(Arc::new));
        }
        is_running
    }

    /// The search after a move saw further than the one before it.
    /// Where that move was the best or proved better, its value stands.
    fn apply_hindsight(&mut self) {
        for moves in (0..self.searched.len()).rev() {
            let mut analysis = self.searched[moves].clone();
            if let (Some(own), Some(&Move::Stone(played)), Some(next)) = (
                &mut analysis,
                self.moves.get(moves),
                self.analysis(moves + 1),
            ) && !own.outlook.is_proven()
            {
                let mut seen = next.preceded_by(played);
                if seen.outlook == Outlook::Loses {
                    // Another move may hold, so this is no proof of a loss.
                    seen.outlook = Outlook::Estimate(0.01);
                }
                if played == own.best || seen.outlook.chance() >= own.outlook.chance() {
                    *own = seen;
                }
            }
            self.analyses[moves] = analysis;
        }
    }

    /// The position after `moves` moves, for the side then to move.
    pub fn analysis(&self, moves: usize) -> Option<&Analysis> {
        self.analyses.get(moves)?.as_ref()
    }

    /// The chance that `stone` wins from the position after `moves` moves.
    pub fn chance(&self, moves: usize, stone: Stone) -> Option<f32> {
        if moves == self.analyses.len() {
            let winner = self.ending?.winner();
            return Some(winner.map_or(0.5, |winner| f32::from(winner == stone)));
        }
        let outlook = self.analysis(moves)?.outlook;
        let is_own = self.positions[moves].to_move() == stone;
        Some(if is_own { outlook } else { outlook.reversed() }.chance())
    }

    /// The chance that move `number` left its player.
    fn chance_after(&self, number: usize) -> Option<f32> {
        self.chance(number, self.positions[number - 1].to_move())
    }

    fn next_suspect(&self) -> Option<usize> {
        let is_suspect = |&number: &usize| {
            let before = self.searched[number - 1].as_ref();
            let loss = before.zip(self.chance_after(number));
            loss.is_some_and(|(before, after)| is_costly(before, after, SUSPECT))
        };
        let unchecked = |number: &usize| !self.checked.contains_key(number);
        (self.unjudged + 1..=self.moves.len())
            .filter(unchecked)
            .rfind(is_suspect)
    }

    /// Searches deeper after move `number` and before it, and then tries the better move too.
    fn check(
        &mut self,
        number: usize,
        analyser: &mut Analyser,
        stop: &AtomicBool,
    ) -> Option<TurningPoint> {
        for moves in [number, number - 1] {
            let is_fresh = moves < number || !self.checked.contains_key(&(number + 1));
            if let Some(Some(analysis)) = self.searched.get_mut(moves)
                && is_fresh
                && !analysis.outlook.is_proven()
            {
                *analysis = analyser.analyse(&self.positions[moves], DEEPER_NODES, stop)?;
                self.apply_hindsight();
            }
        }
        let (before, played) = (self.positions[number - 1].clone(), self.moves[number - 1]);
        let is_better = |review: &Self| {
            let (best, after) = (review.analysis(number - 1)?, review.chance_after(number)?);
            (Move::Stone(best.best) != played && is_costly(best, after, 1.0)).then_some(())
        };
        is_better(self)?;
        let better = self.searched[number - 1].as_mut()?;
        if !better.outlook.is_proven()
            && let Some(tried) = analyser.analyse(&before.after(better.best)?, TRIAL_NODES, stop)
        {
            let chance = tried.outlook.reversed().chance().max(0.01);
            better.outlook = Outlook::Estimate(chance.min(better.outlook.chance()));
            self.apply_hindsight();
            is_better(self)?;
        }
        let better = Line::of(&before, self.analysis(number - 1)?)?;
        let punishment = self.analysis(number);
        let punishment = punishment.and_then(|it| Line::of(&self.positions[number], it));
        let winner = before.to_move().other();
        let mut later = (number..=self.moves.len()).filter_map(|it| self.chance(it, winner));
        let is_for_good = self.ending.and_then(Ending::winner) == Some(winner)
            && later.all(|chance| chance > 1.0 - HOPELESS);
        Some(TurningPoint::new(
            number,
            played,
            better,
            punishment,
            is_for_good,
        ))
    }

    /// In the order of play.
    pub fn turning_points(&self) -> impl DoubleEndedIterator<Item = &TurningPoint> + Clone {
        self.checked.values().flatten().map(Arc::as_ref)
    }

    /// The side that lost to a five, if no move of its own can be blamed, and the number of
    /// the move from which the winner's win is proven.
    pub fn lost_by_degrees(&self) -> Option<(Stone, usize)> {
        let Ending::Five(winner) = self.ending.filter(|_| self.is_done())? else {
            return None;
        };
        let proven = (0..=self.moves.len()).find(|&it| self.chance(it, winner) == Some(1.0))?;
        let is_blameless = self.turning_points().all(|it| it.better.mover() == winner);
        is_blameless.then_some((winner.other(), proven + 1))
    }
}

/// Whether a move that left the chance `after` fell short of the best, by this share of a mistake.
fn is_costly(best: &Analysis, after: f32, share: f32) -> bool {
    let (chance, plies) = (best.outlook.chance(), best.line.len());
    match best.outlook {
        Outlook::Wins if plies == 1 => after < 1.0,
        Outlook::Wins if plies <= VISIBLE_WIN => after < 1.0 - HOPELESS,
        _ => {
            chance >= share * FIGHTING && chance - after >= share * COSTLY.0.min(COSTLY.1 * chance)
        }
    }
}
