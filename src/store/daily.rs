//! The daily challenge: a file for each try, apart from the games in progress, and the calendar.

use std::io;
use std::path::{Path, PathBuf};

use super::folder::Reading;
use super::formats::{CalendarFile, PuzzleTryFile, SavedFile};
use super::{CALENDAR, Store};
use crate::games::GameKind;
use crate::games::daily::{Calendar, Day, GAMES, Round, Sheet, Status, Try};

pub const DAILY: &str = "daily";

fn file_of(round: Round, kind: GameKind) -> PathBuf {
    let game = match kind {
        GameKind::Omok => "omok",
        GameKind::Baseball => "baseball",
        GameKind::Rpg => "rpg",
    };
    let practice = if round.is_practice { "-practice" } else { "" };
    Path::new(DAILY).join(format!("{}-{game}{practice}.json", round.day))
}

fn tries_of(day: Day) -> impl Iterator<Item = (Round, GameKind)> {
    let rounds = [false, true].map(|is_practice| Round { day, is_practice });
    rounds
        .into_iter()
        .flat_map(|round| GAMES.map(|kind| (round, kind)))
}

/// The try that a file in [`DAILY`] is named for.
pub fn try_named(name: &str) -> Option<(Round, GameKind)> {
    let day = Day::read(name.get(.."YYYY-MM-DD".len())?)?;
    tries_of(day).find(|&(round, kind)| file_of(round, kind).ends_with(name))
}

impl Store {
    pub(super) fn calendar(&mut self) -> Calendar {
        let stored = self.folder.read::<CalendarFile>(Path::new(CALENDAR));
        stored.found().unwrap_or_default()
    }

    /// The calendar, with whatever a kill or damage kept out of it put back from the tries.
    pub fn settled_calendar(&mut self) -> Calendar {
        self.clear_leftovers(&[DAILY]);
        let stored = self.calendar();
        let mut calendar = stored.clone();
        for path in self.folder.list(DAILY) {
            if let Some((round, kind)) = path.file_name().and_then(|it| try_named(it.to_str()?))
                && !round.is_practice
                && !stored.is_over(round.day, kind)
                && !self.folder.is_claimed(round.id(kind))
                && let Some(found) = self.read_try(round, kind).found()
            {
                if let Try::Game(saved) = &found
                    && saved.finished().is_some()
                    && stored.status(round.day, kind) == Some(Status::Begun)
                {
                    // Its arcade died after the last move, perhaps before the entry in the records.
                    let line = self.folder.encode::<SavedFile>(&path, saved);
                    let done = line.and_then(|it| self.record_unless_there(saved.slot.id, &it));
                    self.folder.attempt(done);
                }
                calendar.mark(round.day, kind, found.status());
            }
        }
        if calendar != stored {
            self.folder
                .update::<CalendarFile>(Path::new(CALENDAR), |it| it.merge(calendar.clone()));
        }
        calendar
    }

    pub fn sheet(&mut self, day: Day) -> Sheet {
        let read = |(round, kind)| Some((round, self.read_try(round, kind).found()?));
        let tries = tries_of(day).filter_map(read).collect();
        Sheet { day, tries }
    }

    /// Keeps other arcades out of a try. False if one was first.
    pub fn claim_try(&mut self, round: Round, kind: GameKind) -> bool {
        let claimed = self.folder.claim(&mut self.claim, round.id(kind));
        // A folder that cannot be written to still lets the day be played.
        self.folder.attempt(claimed) != Some(false)
    }

    /// A claimed try as it now is, or a new one. None if there was one that cannot be opened.
    pub fn open_try(&mut self, round: Round, kind: GameKind, now: i64) -> Option<Try> {
        match self.read_try(round, kind) {
            Reading::Found(it) if !(round.is_practice && it.status().is_over()) => Some(it),
            Reading::Untouchable => None,
            _ if !round.is_practice && self.calendar().is_over(round.day, kind) => None,
            _ => Some(Try::begin(round, kind, now)),
        }
    }

    /// Stores a try that is on, or that has just ended, which then goes on into the records.
    pub fn save_try(&mut self, round: Round, latest: &Try) {
        let (kind, id) = (latest.kind(), round.id(latest.kind()));
        let is_claimed = |store: &Self| store.claim.as_ref().is_some_and(|claim| claim.id == id);
        if is_claimed(self) || self.claim_try(round, kind) && is_claimed(self) {
            let written = self.write_try(round, latest);
            if self.folder.attempt(written).is_some() {
                self.unsaved.remove(&id);
                return;
            }
        }
        self.unsaved.insert(id, latest.clone());
    }

    fn write_try(&self, round: Round, latest: &Try) -> io::Result<()> {
        let path = file_of(round, latest.kind());
        let line = match latest {
            Try::Puzzle(it) => self.folder.encode::<PuzzleTryFile>(&path, it)?,
            Try::Game(saved) => self.folder.encode::<SavedFile>(&path, saved)?,
        };
        self.folder.write(&path, &line)?;
        match latest {
            Try::Game(it) if !round.is_practice && it.finished().is_some() => self.record(&line),
            _ => Ok(()),
        }
    }

    fn read_try(&mut self, round: Round, kind: GameKind) -> Reading<Try> {
        if let Some(unsaved) = self.unsaved.get(&round.id(kind)) {
            return Reading::Found(unsaved.clone());
        }
        let path = file_of(round, kind);
        if kind == GameKind::Omok {
            let stored = self.folder.read::<PuzzleTryFile>(&path);
            return stored.map(|it| Try::Puzzle(it.into()));
        }
        match self.folder.read::<SavedFile>(&path) {
            // A copy under another name would be saved over the try that it was copied from.
            Reading::Found(it) if (it.slot.daily, it.game.kind()) != (Some(round), kind) => {
                self.folder.move_aside(&path)
            }
            stored => stored.map(Try::Game),
        }
    }
}
