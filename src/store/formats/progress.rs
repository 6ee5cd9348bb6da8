//! `progress.json`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::omok::StandingFields;
use super::{Document, Holds, as_text};
use crate::games::omok::rank::{Ladder, Standing};
use crate::games::{GameId, Progress, rpg};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct ProgressFile(#[serde(with = "Fields")] Progress);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress", default = "Progress::default")]
struct Fields {
    puzzles: BTreeSet<String>,
    #[serde(with = "LadderFields")]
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

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ladder")]
struct LadderFields {
    #[serde(with = "StandingFields")]
    standing: Standing,
    #[serde(with = "playing")]
    playing: Option<GameId>,
}

as_text!(
    playing,
    Option<GameId>,
    |id: &Option<GameId>| id.map(|id| id.to_string()).unwrap_or_default(),
    |id| Some(u64::from_str_radix(id, 16).ok().map(GameId))
);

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
