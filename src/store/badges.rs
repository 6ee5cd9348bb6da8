//! The badges, and how far into the records they have been judged. So each game is judged once,
//! whether it has just ended, ended in a kill, or was stored by an older release.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::Store;
use super::formats::{self, BadgesFile, Holds, SavedFile};
use super::records::RECORDS;
use crate::games::Saved;
use crate::games::badges::{Badge, Badges};

pub const BADGES: &str = "badges.json";

/// A stretch of the records. It can be read on any thread.
pub struct Unjudged {
    path: PathBuf,
    bytes: Range<u64>,
}

impl Unjudged {
    /// The earliest first. Lines that make no sense are left for [`Store::records`] to report.
    pub fn games(&self) -> io::Result<impl Iterator<Item = Saved>> {
        let Range { start, end } = self.bytes;
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(start))?;
        let lines = BufReader::new(file.take(end - start)).split(b'\n');
        let lines = lines.map_while(Result::ok);
        Ok(lines.filter_map(|line| formats::decode::<SavedFile>(&line).ok()?.restore()))
    }
}

impl Store {
    fn badges_file(&mut self) -> BadgesFile {
        let file = self.folder.read::<BadgesFile>(Path::new(BADGES));
        file.found().unwrap_or_default()
    }

    pub fn badges(&mut self) -> Badges {
        Badges(self.badges_file().earned)
    }

    /// None if every finished game has been judged for every badge.
    pub fn unjudged(&mut self) -> Option<Unjudged> {
        let path = self.home().join(RECORDS);
        let (end, file) = (path.metadata().ok()?.len(), self.badges_file());
        let holds = file.judged_for == Badge::COUNT && file.judged_bytes <= end;
        let bytes = if holds { file.judged_bytes } else { 0 }..end;
        (!bytes.is_empty()).then_some(Unjudged { path, bytes })
    }

    /// Stores what judging those games left the player with, and returns the badges that are new.
    pub fn award(&mut self, judged: &Unjudged, mut badges: Badges) -> Vec<Badge> {
        let mut new = Vec::new();
        self.folder.update::<BadgesFile>(Path::new(BADGES), |file| {
            let held = Badges(std::mem::take(&mut file.earned));
            new.extend(badges.earned().filter(|&badge| !held.has(badge)));
            badges.merge(held);
            *file = BadgesFile {
                earned: badges.0,
                judged_bytes: judged.bytes.end,
                judged_for: Badge::COUNT,
            };
        });
        new
    }

    /// For when lines have moved within the records.
    pub(super) fn judge_records_again(&mut self) {
        self.folder
            .update::<BadgesFile>(Path::new(BADGES), |file| file.judged_bytes = 0);
    }
}
