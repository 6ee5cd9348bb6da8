//! `badges.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Document, Holds};

const VERSION: u64 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct BadgesFile {
    pub earned: BTreeMap<String, i64>,
    /// How much of the records has been judged.
    pub judged_bytes: u64,
    /// How many badges the release that judged them had.
    pub judged_for: usize,
}

impl Document for BadgesFile {
    fn version(&self) -> u64 {
        VERSION
    }

    fn version_of(_: &Value) -> u64 {
        VERSION
    }
}

impl Holds for BadgesFile {
    type Contents = Self;

    fn new(contents: &Self) -> Self {
        contents.clone()
    }

    fn restore(&self) -> Option<Self> {
        Some(self.clone())
    }
}
