//! `ladder.json`. It is apart from the progress, from which the first release erases what it does not know.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::omok::StandingFields;
use super::{Document, Holds};
use crate::games::GameId;
use crate::games::omok::rank::{Ladder, Standing};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct LadderFile {
    #[serde(with = "StandingFields")]
    standing: Standing,
    playing: Option<String>,
}

impl Document for LadderFile {
    fn version(&self) -> u64 {
        VERSION
    }

    fn version_of(_: &Value) -> u64 {
        VERSION
    }
}

impl Holds for LadderFile {
    type Contents = Ladder;

    fn new(ladder: &Ladder) -> Self {
        Self {
            standing: ladder.standing,
            playing: ladder.playing.map(|id| id.to_string()),
        }
    }

    fn restore(&self) -> Option<Ladder> {
        Some(Ladder {
            standing: self.standing,
            playing: self.playing.as_deref().and_then(GameId::read),
        })
    }
}
