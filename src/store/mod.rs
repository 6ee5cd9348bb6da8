//! Everything kept between runs. `docs/storage.md` describes the files.
//!
//! No failure here stops play: each becomes a [`StoreError`] for the player to read.

mod badges;
mod claims;
mod daily;
pub mod exchange;
mod folder;
mod formats;
mod games;
pub mod hosted;
mod leftovers;
mod private;
mod records;
mod studies;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use badges::Unjudged;
use claims::Claim;
use folder::Folder;
use formats::{CalendarFile, LadderFile, ProgressFile, SettingsFile, TrainingFile};
pub use records::StoredGame;

use crate::games::daily::{Calendar, Try};
use crate::games::errors::StoreError;
use crate::games::omok::puzzle::Training;
use crate::games::omok::rank::Ladder;
use crate::games::{GameId, Progress, Setting, Settings};

const SETTINGS: &str = "settings.json";
const LADDER: &str = "ladder.json";
const TRAINING: &str = "training.json";
const CALENDAR: &str = "daily.json";
const PROGRESS: &str = "progress.json";

/// The one folder for everything stored.
pub fn home() -> anyhow::Result<PathBuf> {
    match std::env::var_os("ORAKSIL_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => Ok(etcetera::base_strategy::choose_native_strategy()?
            .data_dir()
            .join("oraksil")),
    }
}

pub struct Store {
    folder: Folder,
    /// The game that this arcade is playing, which no other may open meanwhile.
    claim: Option<Claim>,
    /// The same for the study that it is working on.
    study_claim: Option<Claim>,
    /// Daily tries that could not be written, which would otherwise be begun again.
    unsaved: HashMap<GameId, Try>,
}

impl Store {
    /// Touches no file until one is asked for.
    pub fn at(home: PathBuf) -> Self {
        Self {
            folder: Folder::new(home),
            claim: None,
            study_claim: None,
            unsaved: HashMap::new(),
        }
    }

    pub fn home(&self) -> &Path {
        self.folder.root()
    }

    /// What went wrong since the last call. Each error is reported once.
    pub fn take_errors(&mut self) -> Vec<StoreError> {
        self.folder.take_errors()
    }

    pub fn settings(&mut self) -> Settings {
        self.folder
            .read::<SettingsFile>(Path::new(SETTINGS))
            .found()
            .unwrap_or_default()
    }

    pub fn change(&mut self, setting: Setting) {
        self.folder
            .update::<SettingsFile>(Path::new(SETTINGS), |settings| settings.apply(setting));
    }

    pub fn progress(&mut self) -> Progress {
        let ladder = self.folder.read::<LadderFile>(Path::new(LADDER)).found();
        let training = self.folder.read::<TrainingFile>(Path::new(TRAINING));
        let rest = self
            .folder
            .read::<ProgressFile>(Path::new(PROGRESS))
            .found();
        Progress {
            ladder: ladder.unwrap_or_default(),
            training: training.found().unwrap_or_default(),
            calendar: self.calendar(),
            ..rest.unwrap_or_default()
        }
    }

    pub fn achieve(&mut self, mut gained: Progress) {
        let ladder = std::mem::take(&mut gained.ladder);
        if ladder != Ladder::default() {
            self.folder
                .update::<LadderFile>(Path::new(LADDER), |it| *it = it.merged(ladder));
        }
        let training = std::mem::take(&mut gained.training);
        if training != Training::default() {
            self.folder
                .update::<TrainingFile>(Path::new(TRAINING), |it| it.merge(training));
        }
        let calendar = std::mem::take(&mut gained.calendar);
        if calendar != Calendar::default() {
            self.folder
                .update::<CalendarFile>(Path::new(CALENDAR), |it| it.merge(calendar));
        }
        if gained != Progress::default() {
            self.folder
                .update::<ProgressFile>(Path::new(PROGRESS), |it| it.merge(gained));
        }
    }
}
