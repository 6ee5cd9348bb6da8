//! `daily.json`, and a try at a day's puzzle. A day's other games are stored like any game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::omok::{RuleName, size_number};
use super::{Document, Holds, as_text};
use crate::games::daily::{Calendar, Day, GAMES, PuzzleTry, Round, Status};
use crate::games::omok::puzzle::{Goal, Grade, Origin, Puzzle};
use crate::games::omok::{Game, Point, Rule, Size};

const VERSION: u64 = 1;

as_text!(day_text, Day, Day::to_string, Day::read);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RoundFields {
    #[serde(with = "day_text")]
    date: Day,
    practice: bool,
}

impl RoundFields {
    pub fn new(round: Round) -> Self {
        Self {
            date: round.day,
            practice: round.is_practice,
        }
    }

    pub fn restore(self) -> Round {
        Round {
            day: self.date,
            is_practice: self.practice,
        }
    }
}

/// A letter a game for each day, since every start reads it.
#[derive(Serialize, Deserialize)]
pub struct CalendarFile {
    days: BTreeMap<String, String>,
}

fn letter(status: Option<Status>) -> char {
    match status {
        None => '-',
        Some(Status::Begun) => 'b',
        Some(Status::Lost) => 'l',
        Some(Status::Won) => 'w',
    }
}

impl Document for CalendarFile {
    fn version(&self) -> u64 {
        VERSION
    }

    fn version_of(_: &Value) -> u64 {
        VERSION
    }
}

impl Holds for CalendarFile {
    type Contents = Calendar;

    fn new(calendar: &Calendar) -> Self {
        let letters = |day| String::from_iter(GAMES.map(|kind| letter(calendar.status(day, kind))));
        let days = calendar.days().map(|day| (day.to_string(), letters(day)));
        Self {
            days: days.collect(),
        }
    }

    fn restore(&self) -> Option<Calendar> {
        let mut calendar = Calendar::default();
        for (day, letters) in &self.days {
            let day = Day::read(day)?;
            for (kind, stored) in GAMES.into_iter().zip(letters.chars()) {
                let mut all = [Status::Begun, Status::Lost, Status::Won].into_iter();
                if stored != letter(None) {
                    calendar.mark(day, kind, all.find(|&it| letter(Some(it)) == stored)?);
                }
            }
        }
        Some(calendar)
    }
}

#[derive(Serialize, Deserialize)]
pub struct PuzzleTryFile {
    #[serde(with = "size_number")]
    size: Size,
    #[serde(with = "RuleName")]
    rule: Rule,
    grade: Option<String>,
    rating: Option<u16>,
    goal: GoalFile,
    moves: String,
    /// How many of the moves are the puzzle's own.
    given: usize,
    #[serde(with = "StatusName")]
    status: Status,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GoalFile {
    Win(usize),
    Hold(String),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Status", rename_all = "lowercase")]
enum StatusName {
    Begun,
    Lost,
    Won,
}

impl Document for PuzzleTryFile {
    fn version(&self) -> u64 {
        VERSION
    }

    fn version_of(_: &Value) -> u64 {
        VERSION
    }
}

impl Holds for PuzzleTryFile {
    type Contents = PuzzleTry;

    fn new(
        PuzzleTry {
            puzzle,
            game,
            status,
        }: &PuzzleTry,
    ) -> Self {
        Self {
            size: game.size(),
            rule: game.rule(),
            grade: puzzle.grade().map(|grade| grade.word().to_owned()),
            rating: puzzle.rating(),
            goal: match puzzle.goal {
                Goal::Win(length) => GoalFile::Win(length),
                Goal::Hold(point) => GoalFile::Hold(point.name(game.size())),
            },
            moves: game.move_names(),
            given: puzzle.game().moves().len(),
            status: *status,
        }
    }

    fn restore(&self) -> Option<PuzzleTry> {
        let moves = self.size.read_names(&self.moves)?;
        let replay = |moves| Game::replay(self.size, self.rule, moves).ok();
        let (start, game) = (replay(moves.get(..self.given)?)?, replay(&moves)?);
        let goal = match &self.goal {
            GoalFile::Win(length) => Goal::Win(*length),
            GoalFile::Hold(name) => Goal::Hold(Point::from_name(name, self.size).ok()?),
        };
        let is_named = |grade: &Grade| self.grade.as_deref() == Some(grade.word());
        let origin = Origin::Collection {
            grade: Grade::ALL.into_iter().find(is_named)?,
            rating: self.rating?,
        };
        start.outcome().is_none().then(|| PuzzleTry {
            puzzle: Puzzle::new(origin, goal, &start),
            game,
            status: self.status,
        })
    }
}
