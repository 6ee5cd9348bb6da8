//! How a try went, in terms that give no answer away, and how the computer's goes.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::SeedableRng;

use super::{Day, PuzzleTry, Status, Try};
use crate::games::baseball::{Clues, Score, Solo, solver};
use crate::games::omok::puzzle::Goal;
use crate::games::rpg::Run;
use crate::games::rpg::bots::{Bot, Plan, Simulation};
use crate::games::{Dice, GameKind, SavedGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub status: Status,
    pub count: Count,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    Moves(usize),
    Guesses(Vec<Score>),
    Journey { stage: u32, day: u32 },
}

fn status(is_over: bool, is_won: bool) -> Status {
    match (is_over, is_won) {
        (_, true) => Status::Won,
        (true, false) => Status::Lost,
        (false, false) => Status::Begun,
    }
}

impl Figure {
    pub fn of_puzzle(it: &PuzzleTry) -> Self {
        Self {
            status: it.status,
            count: Count::Moves(it.moves()),
        }
    }

    pub fn of_guesses(clues: &Clues, is_over: bool) -> Self {
        Self {
            status: status(is_over, clues.solved()),
            count: Count::Guesses(clues.list().iter().map(|clue| clue.score).collect()),
        }
    }

    pub fn of_run(run: &Run) -> Self {
        let (stage, day) = (run.journey().stage, run.journey().day);
        Self {
            status: status(run.ending().is_some(), run.is_won()),
            count: Count::Journey { stage, day },
        }
    }

    pub(super) fn of_game(game: &SavedGame) -> Self {
        match game {
            SavedGame::Baseball(game) => Self::of_guesses(game.clues(), game.ending().is_some()),
            SavedGame::Rpg(run, _) => Self::of_run(run),
            SavedGame::Omok(state, _) => Self {
                status: status(state.is_over(), false),
                count: Count::Moves(state.game().moves().len()),
            },
        }
    }

    /// The computer's on a day's challenge. None when stopped.
    pub fn par(day: Day, kind: GameKind, stop: &AtomicBool) -> Option<Self> {
        match kind {
            GameKind::Omok => Some(Self::of_proof(super::puzzle(day).goal)),
            GameKind::Baseball => Self::of_solver(day, stop),
            GameKind::Rpg => Self::of_planner(day, stop),
        }
    }

    /// The length of the win that was proved when the puzzle was mined.
    fn of_proof(goal: Goal) -> Self {
        let moves = match goal {
            Goal::Win(length) => length,
            Goal::Hold(_) => 1,
        };
        Self {
            status: Status::Won,
            count: Count::Moves(moves),
        }
    }

    fn of_solver(day: Day, stop: &AtomicBool) -> Option<Self> {
        let mut game = Solo::new(super::MODE, super::secret(day));
        while !game.clues().solved() {
            game.guess(solver::best_guess(game.clues(), stop)?).ok()?;
        }
        Some(Self::of_guesses(game.clues(), true))
    }

    /// On the player's road, from the player's dice.
    fn of_planner(day: Day, stop: &AtomicBool) -> Option<Self> {
        let (mut run, _, mut dice) = super::run(day);
        let (planner, mut imagined) = (Bot::Planner(Plan::default()), Dice::seed_from_u64(0));
        for _ in (0..Simulation::MOST_PRESSES).take_while(|_| !stop.load(Ordering::Relaxed)) {
            match planner.choose(&run, &mut imagined) {
                Some(choice) => run.choose(choice, &mut dice).ok()?,
                None => return Some(Self::of_run(&run)),
            };
        }
        None
    }
}

impl Try {
    /// As [`Figure::par`], but a puzzle is the one that was played, whichever release chose it.
    pub fn par(&self, day: Day, stop: &AtomicBool) -> Option<Figure> {
        match self {
            Self::Puzzle(it) => Some(Figure::of_proof(it.puzzle.goal)),
            Self::Game(_) => Figure::par(day, self.kind(), stop),
        }
    }
}
