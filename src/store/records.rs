//! Finished games: one line each in a file that only grows, so that finishing
//! a game costs the same however many came before.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::Store;
use super::formats::{self, Holds, SavedFile, Unusable};
use crate::games::errors::StoreError;
use crate::games::{GameId, Saved};

pub const RECORDS: &str = "records.jsonl";

/// A game whose form has been checked. Replaying thousands would be slow, so
/// each meets the rules only when it is opened.
pub struct StoredGame(SavedFile);

impl StoredGame {
    pub fn new(saved: &Saved) -> Self {
        Self(SavedFile::new(saved))
    }

    /// None for a game that cannot have been played.
    pub fn open(&self) -> Option<Saved> {
        self.0.restore()
    }

    pub fn is_online(&self) -> bool {
        self.0.is_online()
    }
}

impl Store {
    /// Every finished game, the latest first.
    pub fn records(&mut self) -> Vec<StoredGame> {
        let path = Path::new(RECORDS);
        let lock = self.folder.lock();
        let bytes = self.folder.bytes(path).found().unwrap_or_default();
        let (mut records, mut sound_lines, mut damaged) = (Vec::new(), Vec::new(), false);
        for line in lines(&bytes) {
            match formats::decode::<SavedFile>(line) {
                Ok(file) if file.is_finished() => records.push(StoredGame(file)),
                Err(Unusable::Newer) => self.folder.note(StoreError::Newer {
                    path: self.home().join(path),
                }),
                Ok(_) | Err(Unusable::Damaged) => {
                    damaged = true;
                    continue;
                }
            }
            sound_lines.push(line);
        }
        let copy = |from: &Path, to: &Path| fs::copy(from, to).map(drop);
        if damaged && self.folder.set_aside(path, copy) && lock.is_ok() {
            self.folder
                .attempt(self.folder.write(path, &sound_lines.concat()));
            drop(lock);
            self.judge_records_again();
        }
        let mut seen = HashSet::with_capacity(records.len());
        records.retain(|game| seen.insert(game.0.id));
        records.reverse();
        records
    }

    pub(super) fn record(&self, line: &[u8]) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        self.append(line)
    }

    pub(super) fn record_unless_there(&mut self, id: GameId, line: &[u8]) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        let bytes = self
            .folder
            .bytes(Path::new(RECORDS))
            .found()
            .unwrap_or_default();
        let is_it = |line| formats::decode::<SavedFile>(line).is_ok_and(|other| other.id == id);
        if lines(&bytes).rev().any(is_it) {
            Ok(())
        } else {
            self.append(line)
        }
    }

    fn append(&self, line: &[u8]) -> io::Result<()> {
        let mut file = self.folder.open_to_append(Path::new(RECORDS))?;
        // A line that a full disk cut short must not swallow this one.
        let separator: &[u8] = if ends_mid_line(&mut file)? {
            b"\n"
        } else {
            b""
        };
        file.write_all(&[separator, line].concat())?;
        file.sync_data()
    }
}

fn lines(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    bytes
        .split_inclusive(|&byte| byte == b'\n')
        .filter(|line| !line.trim_ascii().is_empty())
}

fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    if file.metadata()?.len() == 0 {
        return Ok(false);
    }
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last != *b"\n")
}
