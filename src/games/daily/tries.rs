//! A player's tries at a day's three games.

use super::challenge::{MODE, scramble};
use super::{Day, Figure, Status};
use crate::games::baseball::{self, Contest, Help, Solo};
use crate::games::omok::Game;
use crate::games::omok::puzzle::{Answer, Puzzle};
use crate::games::{Aids, GameId, GameKind, Saved, SavedGame, Slot};

/// Which day a try is for. It stays so, whenever the try ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    pub day: Day,
    /// Practice enters neither the calendar nor the records.
    pub is_practice: bool,
}

impl Round {
    /// Two arcades that open one try agree on it, so they take one lock and make one record.
    pub fn id(self, kind: GameKind) -> GameId {
        let number = self.day.digits() << 8 | u64::from(self.is_practice) << 4 | kind as u64;
        GameId(scramble(number))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Try {
    Puzzle(Box<PuzzleTry>),
    Game(Saved),
}

impl Try {
    /// `now` is in seconds since 1970.
    pub fn begin(round: Round, kind: GameKind, now: i64) -> Self {
        let game = match kind {
            GameKind::Omok => return Self::Puzzle(PuzzleTry::begin(round.day).into()),
            GameKind::Baseball => SavedGame::Baseball(Box::new(baseball::Game::Contest {
                contest: Contest::Solo(Solo::new(MODE, super::secret(round.day))).into(),
                help: Help::default(),
                assist: false,
            })),
            GameKind::Rpg => {
                let (run, _, dice) = super::run(round.day);
                SavedGame::Rpg(run.into(), dice)
            }
        };
        let aids = Aids {
            seeded: round.is_practice,
            ..Aids::default()
        };
        let (id, daily) = (round.id(kind), Some(round));
        Self::Game(Saved {
            slot: Slot { id, aids, daily },
            played_at: now,
            game,
        })
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Puzzle(_) => GameKind::Omok,
            Self::Game(saved) => saved.game.kind(),
        }
    }

    pub fn figure(&self) -> Figure {
        match self {
            Self::Puzzle(it) => Figure::of_puzzle(it),
            Self::Game(saved) => Figure::of_game(&saved.game),
        }
    }

    pub fn status(&self) -> Status {
        self.figure().status
    }
}

/// It holds its puzzle, since another release may give that day another.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTry {
    pub puzzle: Puzzle,
    /// The puzzle's moves, and then the player's and the replies.
    pub game: Game,
    pub status: Status,
}

impl PuzzleTry {
    pub fn begin(day: Day) -> Self {
        let puzzle = super::puzzle(day).clone();
        Self {
            game: puzzle.game(),
            puzzle,
            status: Status::Begun,
        }
    }

    /// The first move that is refuted ends the try.
    pub fn status_after(answer: &Answer) -> Status {
        match answer {
            Answer::Solved => Status::Won,
            Answer::Refuted(_) => Status::Lost,
            Answer::Defends { .. } | Answer::Delayed(_) => Status::Begun,
        }
    }

    /// The player's own.
    pub fn moves(&self) -> usize {
        let given = self.puzzle.game().moves().len();
        self.game.moves().len().saturating_sub(given).div_ceil(2)
    }
}

/// All that has been played of one day.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub day: Day,
    pub tries: Vec<(Round, Try)>,
}

impl Sheet {
    /// The try that counts, or failing that the practice.
    pub fn shown(&self, kind: GameKind) -> Option<&(Round, Try)> {
        let of_kind = self.tries.iter().filter(|(_, it)| it.kind() == kind);
        of_kind.min_by_key(|(round, _)| round.is_practice)
    }

    /// Those shown that have ended.
    pub fn results(&self) -> Vec<(GameKind, Round, Figure)> {
        let shown = super::GAMES.into_iter().filter_map(|kind| self.shown(kind));
        shown
            .map(|(round, it)| (it.kind(), *round, it.figure()))
            .filter(|(.., figure)| figure.status.is_over())
            .collect()
    }
}
