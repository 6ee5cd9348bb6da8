//! The server's games: one journal each, a line for everything that happened.
//!
//! The file is the truth. It is locked, and read again if it has grown, before
//! every use, so two servers can share a folder; and it is closed afterwards, so
//! the number of games is not tied to the limit on open files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::formats::omok::{RuleName, StoneName, clock_word, name_text, opening_word};
use super::formats::{self, Document, is_default};
use super::private;
use crate::games::Name;
use crate::games::omok::{Match, Opening, Rule, Stone, TimeControl};

const VERSION: u64 = 2;
const DAY: Duration = Duration::from_hours(24);
const KEEP_UNUSED: Duration = DAY;
const KEEP_IDLE: Duration = DAY.saturating_mul(30);
/// Longer than any first line.
const OPEN_BYTES: u64 = 256;
/// Past the longest journal that a server writes.
const MOST_BYTES: u64 = 4 << 20;

/// One line of a journal. The first, and only the first, is `Open`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Open {
        size: u8,
        #[serde(with = "RuleName")]
        rule: Rule,
        #[serde(default, with = "opening_word", skip_serializing_if = "is_default")]
        opening: Opening,
        /// Those that stand at the start, by name.
        #[serde(default, skip_serializing_if = "is_default")]
        stones: String,
        #[serde(default, with = "clock_word", skip_serializing_if = "is_default")]
        clock: Option<TimeControl>,
    },
    Sit(#[serde(with = "StoneName")] Stone, String),
    Move(u8, u8),
    Resign(#[serde(with = "StoneName")] Stone),
    Undo(#[serde(with = "StoneName")] Stone),
    Rematch(#[serde(with = "StoneName")] Stone),
    Accept(#[serde(with = "StoneName")] Stone),
    Decline(#[serde(with = "StoneName")] Stone),
    Draw(#[serde(with = "StoneName")] Stone),
    Choose(String),
    /// Milliseconds off the clock that is running.
    Spend(u64),
    /// What a seat's client says of itself.
    Declare {
        #[serde(with = "StoneName")]
        colour: Stone,
        #[serde(with = "name_text")]
        name: Name,
        draws: bool,
    },
}

impl Entry {
    /// For a match that has not begun.
    pub fn open(state: &Match) -> Self {
        Self::Open {
            size: state.game().size().get(),
            rule: state.game().rule(),
            opening: state.history().opening(),
            stones: state.game().move_names(),
            clock: state.clock().map(|clock| clock.control),
        }
    }
}

impl Document for Entry {
    fn version(&self) -> u64 {
        match self {
            Self::Open {
                rule,
                opening: Opening::Free,
                clock: None,
                ..
            } if *rule != Rule::Casual => 1,
            Self::Open { .. }
            | Self::Draw(_)
            | Self::Choose(_)
            | Self::Spend(_)
            | Self::Declare { .. } => VERSION,
            _ => 1,
        }
    }

    fn version_of(_: &serde_json::Value) -> u64 {
        VERSION
    }
}

fn lines(entries: &[Entry]) -> io::Result<Vec<u8>> {
    let lines: Result<Vec<_>, _> = entries.iter().map(formats::encode).collect();
    Ok(lines?.concat())
}

fn age(file: &fs::Metadata) -> Option<Duration> {
    file.modified().ok()?.elapsed().ok()
}

/// The folder of journals.
#[derive(Clone)]
pub struct Journals(PathBuf);

impl Journals {
    pub fn open(home: &Path) -> io::Result<Self> {
        let folder = home.join("hosted");
        fs::create_dir_all(&folder)?;
        private::restrict(&folder);
        Ok(Self(folder))
    }

    pub fn journal(&self, name: &str) -> Journal {
        Journal {
            path: self.0.join(format!("{name}.jsonl")),
            known: None,
        }
    }

    /// Deletes the journals that have lain idle too long, and counts the rest.
    pub fn sweep(&self) -> usize {
        let files = fs::read_dir(&self.0).into_iter().flatten().flatten();
        files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|end| end == "jsonl"))
            .filter(|path| !(has_expired(path) && fs::remove_file(path).is_ok()))
            .count()
    }
}

fn has_expired(path: &Path) -> bool {
    let Ok(file) = fs::metadata(path) else {
        return false;
    };
    let is_unused = || {
        file.len() <= OPEN_BYTES && fs::read_to_string(path).is_ok_and(|it| it.lines().count() < 2)
    };
    age(&file).is_some_and(|idle| idle > KEEP_IDLE || idle > KEEP_UNUSED && is_unused())
}

pub struct Journal {
    path: PathBuf,
    /// How many of its bytes the caller has seen.
    known: Option<u64>,
}

impl Journal {
    pub fn begin(&self, entries: &[Entry]) -> io::Result<()> {
        let lines = lines(entries)?;
        let mut file = private::options()
            .write(true)
            .create_new(true)
            .open(&self.path)?;
        file.write_all(&lines).inspect_err(|_| {
            // On a full disk, an empty file would count as a game.
            let _ = fs::remove_file(&self.path);
        })
    }

    pub fn delete(self) -> io::Result<()> {
        fs::remove_file(self.path)
    }

    /// Keeps other servers out until the result is dropped.
    pub fn lock(&mut self) -> io::Result<Locked<'_>> {
        let file = File::options().read(true).write(true).open(&self.path)?;
        file.lock()?;
        Ok(Locked {
            file,
            known: &mut self.known,
        })
    }
}

pub struct Locked<'a> {
    file: File,
    known: &'a mut Option<u64>,
}

impl Locked<'_> {
    /// Puts every entry through `replay`, unless the caller has seen them all.
    /// A journal that makes no sense is an error, and stays as it is.
    pub fn news<T>(&mut self, replay: fn(&[Entry]) -> Option<T>) -> io::Result<Option<T>> {
        if *self.known == Some(self.file.metadata()?.len()) {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        (&self.file).take(MOST_BYTES).read_to_end(&mut bytes)?;
        // A line without its end was cut short by a kill, and so never acknowledged.
        let lines = bytes
            .split_inclusive(|&byte| byte == b'\n')
            .filter(|line| line.ends_with(b"\n"));
        let entries: Result<Vec<_>, _> = lines.clone().map(formats::decode).collect();
        let replayed = entries.ok().and_then(|entries| replay(&entries));
        let replayed = replayed.ok_or(ErrorKind::InvalidData)?;
        *self.known = Some(lines.map(|line| line.len() as u64).sum());
        Ok(Some(replayed))
    }

    /// The time since the last entry.
    pub fn age(&self) -> Duration {
        self.file
            .metadata()
            .ok()
            .as_ref()
            .and_then(age)
            .unwrap_or_default()
    }

    /// Once this returns, each entry outlives the process. It is not synced, which
    /// would make every game wait for the disk.
    pub fn append(&mut self, entries: &[Entry]) -> io::Result<()> {
        let lines = lines(entries)?;
        let end = self.known.take().ok_or(ErrorKind::InvalidInput)?;
        if self.file.seek(SeekFrom::End(0))? > end {
            self.file.set_len(end)?;
            self.file.seek(SeekFrom::Start(end))?;
        }
        self.file.write_all(&lines)?;
        *self.known = Some(end + lines.len() as u64);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use tempfile::TempDir;

    use super::*;

    const OPEN: Entry = Entry::Open {
        size: 19,
        rule: Rule::Freestyle,
        opening: Opening::Swap2,
        stones: String::new(),
        clock: Some(TimeControl::PRESETS[0]),
    };

    fn news(journal: &mut Journal) -> io::Result<Option<Vec<Entry>>> {
        journal.lock()?.news(|entries| Some(entries.to_vec()))
    }

    #[test]
    fn a_line_cut_short_is_written_over() {
        let home = TempDir::new().unwrap();
        let mut journal = Journals::open(home.path()).unwrap().journal("game");
        journal.begin(&[OPEN]).unwrap();
        let mut file = File::options().append(true).open(&journal.path).unwrap();
        file.write_all(&[b'{'; 100]).unwrap();

        assert_eq!(news(&mut journal).unwrap(), Some(vec![OPEN]));
        journal
            .lock()
            .unwrap()
            .append(&[Entry::Move(1, 2)])
            .unwrap();
        assert_eq!(news(&mut journal).unwrap(), None);
        journal.known = None;
        let expected = vec![OPEN, Entry::Move(1, 2)];
        assert_eq!(news(&mut journal).unwrap(), Some(expected));
    }

    #[test]
    fn unused_games_are_kept_a_day_and_others_a_month() {
        let home = TempDir::new().unwrap();
        let journals = Journals::open(home.path()).unwrap();
        let played = [OPEN, Entry::Move(0, 0)];
        let cases = [(1, 0, true), (1, 2, false), (2, 29, true), (2, 31, false)];
        let files = cases.map(|(lines, days, kept)| {
            let journal = journals.journal(&format!("{lines}-{days}"));
            journal.begin(&played[..lines]).unwrap();
            let file = File::options().write(true).open(&journal.path).unwrap();
            file.set_modified(SystemTime::now() - DAY * days).unwrap();
            (journal.path, kept)
        });
        assert_eq!(journals.sweep(), 2);
        for (path, kept) in files {
            assert_eq!(path.exists(), kept, "{path:?}");
        }
    }
}
