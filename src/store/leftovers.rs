//! What was left behind: a kill's half-written files and locks, and an older release's permissions.

use std::fs;
use std::path::Path;

use super::badges::BADGES;
use super::claims::LOCKS;
use super::daily::{self, DAILY};
use super::games::{PLAYING, SHELVED};
use super::records::RECORDS;
use super::studies::STUDIES;
use super::{CALENDAR, LADDER, PROGRESS, SETTINGS, Store, TRAINING, private};
use crate::games::GameId;

/// What a leftover belongs to, and so which lock says that it is still in use.
enum Owner {
    Folder,
    Game(GameId),
}

impl Store {
    /// For the start of an arcade.
    pub fn tidy(&self) {
        for name in [RECORDS, PLAYING, SHELVED, "damaged", "hosted"] {
            private::restrict(&self.home().join(name));
        }
        self.clear_leftovers(&["", PLAYING, STUDIES, LOCKS]);
    }

    pub(super) fn clear_leftovers(&self, subfolders: &[&str]) {
        let files = Vec::from_iter(subfolders.iter().flat_map(|it| self.folder.list(it)));
        let leftovers = Vec::from_iter(files.iter().filter_map(|path| Some((path, owner(path)?))));
        if leftovers.is_empty() {
            return;
        }
        let Ok(_lock) = self.folder.lock() else {
            return;
        };
        for (path, owner) in leftovers {
            if !matches!(owner, Owner::Game(id) if self.folder.is_claimed(id)) {
                // One that stays is harmless, and is tried again at the next start.
                let _ = fs::remove_file(self.home().join(path));
            }
        }
    }
}

/// None for any other file. `AtomicWriteFile` writes `NAME` as `.NAME.XXXXXX`.
fn owner(path: &Path) -> Option<Owner> {
    let game = |hex| GameId::read(hex).map(Owner::Game);
    let name = path.file_name()?.to_str()?;
    if path.starts_with(LOCKS) {
        return game(name);
    }
    let (target, random) = name.strip_prefix('.')?.rsplit_once('.')?;
    match target {
        _ if random.len() != 6 => None,
        CALENDAR | SETTINGS | PROGRESS | LADDER | TRAINING | BADGES | RECORDS => {
            Some(Owner::Folder)
        }
        _ if path.starts_with(DAILY) => {
            daily::try_named(target).map(|(round, kind)| Owner::Game(round.id(kind)))
        }
        _ if path.starts_with(PLAYING) || path.starts_with(STUDIES) => {
            game(target.strip_suffix(".json")?)
        }
        _ => None,
    }
}
