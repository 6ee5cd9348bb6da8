//! Where a game turned. Positions are analysed from the last to the first, so
//! that each knows how the game went on.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::engine::{Analyser, Analysis, Outlook};
use super::record::{Ending, Move, Record};
use super::{Point, Stone};

const NODES_A_POSITION: u64 = 30_000;
/// Past this, a line that is not a proof is mostly guesswork.
const TRUSTED_PLIES: usize = 9;
/// Below this chance a side counts as lost, and above its complement as won.
const HOPELESS: f32 = 0.1;
/// A move that gives up this much of a chance is worth naming.
const COSTLY: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// A proven win, in this many moves, that the move let go.
    MissedWin(usize),
    /// The move that lost. Proven means that the opponent then wins by force.
    Losing {
        proven: bool,
    },
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The move's number, from 1.
    pub number: usize,
    pub kind: MistakeKind,
    pub better: Point,
}

#[derive(Clone)]
pub struct Review {
    record: Arc<Record>,
    /// From the last open position backwards. The engine takes only what taking turns can reach.
    analyses: Vec<Option<Analysis>>,
}

impl Review {
    pub fn new(record: Arc<Record>) -> Self {
        Self {
            record,
            analyses: Vec::new(),
        }
    }

    /// How many positions are analysed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let ended_on_the_board = self.record.ending().is_some_and(Ending::is_on_the_board);
        (
            self.analyses.len(),
            self.record.moves().len() + usize::from(!ended_on_the_board),
        )
    }

    /// Analyses one more position. False when none is left, or once stopped.
    pub fn advance(&mut self, analyser: &mut Analyser, stop: &AtomicBool) -> bool {
        let (done, all) = self.progress();
        let Some(moves) = all.checked_sub(done + 1) else {
            return false;
        };
        let Some(position) = self.record.position(moves).in_turns() else {
            self.analyses.push(None);
            return true;
        };
        let Some(analysis) = analyser.analyse(&position, NODES_A_POSITION, stop) else {
            return false;
        };
        let mut analysis = self.with_hindsight(moves, analysis);
        if matches!(analysis.outlook, Outlook::Estimate(_)) {
            analysis.line.truncate(TRUSTED_PLIES);
        }
        self.analyses.push(Some(analysis));
        true
    }

    /// The search after the move played saw further than the one before it.
    /// Where that move was the best or proved better, its value stands.
    fn with_hindsight(&self, moves: usize, analysis: Analysis) -> Analysis {
        let (Some(&Move::Stone(played)), Some(next), Outlook::Estimate(chance)) = (
            self.record.moves().get(moves),
            self.analysis(moves + 1),
            analysis.outlook,
        ) else {
            return analysis;
        };
        let outlook = match next.outlook {
            Outlook::Loses => Outlook::Wins,
            // Another move may hold, so this is no proof of a loss.
            Outlook::Wins => Outlook::Estimate(0.01),
            Outlook::Estimate(theirs) => Outlook::Estimate(1.0 - theirs),
        };
        if played != analysis.best && outlook.chance() < chance {
            return analysis;
        }
        Analysis {
            best: played,
            line: [&[played], next.line.as_slice()].concat(),
            outlook,
        }
    }

    /// The position after `moves` moves, for the side then to move.
    pub fn analysis(&self, moves: usize) -> Option<&Analysis> {
        self.analyses
            .get(self.progress().1.checked_sub(moves + 1)?)?
            .as_ref()
    }

    /// The chance that `stone` wins from the position after `moves` moves.
    pub fn chance(&self, moves: usize, stone: Stone) -> Option<f32> {
        if moves == self.progress().1 {
            let winner = self.record.ending()?.winner();
            return Some(winner.map_or(0.5, |winner| f32::from(winner == stone)));
        }
        let chance = self.analysis(moves)?.outlook.chance();
        Some(if self.record.to_move(moves) == stone {
            chance
        } else {
            1.0 - chance
        })
    }

    pub fn turning_points(&self) -> Vec<TurningPoint> {
        let mut points: Vec<TurningPoint> = Vec::new();
        // A stone that is given, or placed before the colours are settled, is not meant to be the best.
        let unjudged = self.record.opening.map_or(0, |(_, stones)| stones);
        for number in (1..=self.record.moves().len()).skip(unjudged) {
            let is_lost = |point: &TurningPoint| {
                point.number % 2 == number % 2 && point.kind != MistakeKind::Mistake
            };
            points.extend(self.judge(number, points.last().is_some_and(is_lost)));
        }
        points
    }

    /// Once a side has thrown the game away, its further slips in a hopeless position are noise.
    fn judge(&self, number: usize, already_lost: bool) -> Option<TurningPoint> {
        let mover = self.record.to_move(number - 1);
        let analysis = self
            .analysis(number - 1)
            .filter(|it| Move::Stone(it.best) != self.record.moves()[number - 1])?;
        let (before, after) = (analysis.outlook.chance(), self.chance(number, mover)?);
        let punished = self
            .analysis(number)
            .is_some_and(|next| next.outlook == Outlook::Wins);
        let mut later =
            (number..=self.record.moves().len()).filter_map(|moves| self.chance(moves, mover));
        let for_good = self.record.ending().and_then(Ending::winner) == Some(mover.other())
            && later.all(|chance| chance < HOPELESS);
        let had_five = analysis.line.len() == 1;
        let kind = match analysis.outlook {
            Outlook::Wins if after < 1.0 - HOPELESS || had_five && after < 1.0 => {
                MistakeKind::MissedWin(analysis.line.len().div_ceil(2))
            }
            Outlook::Wins | Outlook::Loses => return None,
            _ if punished && (before >= HOPELESS || !already_lost) => {
                MistakeKind::Losing { proven: true }
            }
            _ if for_good && before >= HOPELESS => MistakeKind::Losing { proven: false },
            _ if before - after >= COSTLY => MistakeKind::Mistake,
            Outlook::Estimate(_) => return None,
        };
        Some(TurningPoint {
            number,
            kind,
            better: analysis.best,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::omok::{Game, Rule, Size};

    fn reviewed(moves: &str) -> Review {
        let mut review = Review::new(Arc::new(Game::from_names(Rule::Renju, moves).into()));
        let mut analyser = Analyser::default();
        while review.advance(&mut analyser, &AtomicBool::new(false)) {}
        review
    }

    #[test]
    fn a_five_left_unplayed_is_a_missed_win() {
        let review = reviewed("a1 j10 a2 j11 a3 j12 a4 j13 s19 j14");
        let better = Point::from_name("a5", Size::FULL).unwrap();
        let missed = TurningPoint {
            number: 9,
            kind: MistakeKind::MissedWin(1),
            better,
        };
        assert_eq!(review.turning_points().last(), Some(&missed));
        assert_eq!(review.progress(), (10, 10));
        assert_eq!(review.chance(10, Stone::White), Some(1.0));
    }

    #[test]
    fn a_four_left_unblocked_is_the_move_that_lost() {
        let review = reviewed("a1 j10 a2 k11 a3 s1 a4 s19 a5");
        let last = *review.turning_points().last().unwrap();
        assert_eq!(last.number, 8);
        assert_eq!(last.better.name(Size::FULL), "A5");
    }

    #[test]
    fn a_stopped_review_claims_nothing() {
        let game = Game::from_names(Rule::Renju, "j10 k11");
        let mut review = Review::new(Arc::new(game.into()));
        assert!(!review.advance(&mut Analyser::default(), &AtomicBool::new(true)));
        assert_eq!(
            (review.progress(), review.chance(2, Stone::Black)),
            ((0, 3), None)
        );
        assert_eq!(review.turning_points(), []);
    }
}
