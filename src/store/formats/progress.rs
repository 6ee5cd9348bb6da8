//! `progress.json`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Document, Holds};
use crate::games::omok::rank::Ladder;
use crate::games::{Progress, rpg};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct ProgressFile(#[serde(with = "Fields")] Progress);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress", default = "Progress::default")]
struct Fields {
    puzzles: BTreeSet<String>,
    /// It has a file of its own.
    #[serde(skip)]
    ladder: Ladder,
    #[serde(with = "RpgFields")]
    rpg: rpg::Progress,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "rpg::Progress", default = "rpg::Progress::default")]
struct RpgFields {
    met: BTreeSet<String>,
    beaten: BTreeSet<String>,
    highest_tier_won: u32,
}

impl Document for ProgressFile {
    fn version(&self) -> u64 {
        VERSION
    }

    fn version_of(_: &Value) -> u64 {
        VERSION
    }
}

impl Holds for ProgressFile {
    type Contents = Progress;

    fn new(progress: &Progress) -> Self {
        Self(progress.clone())
    }

    fn restore(&self) -> Option<Progress> {
        Some(self.0.clone())
    }
}
