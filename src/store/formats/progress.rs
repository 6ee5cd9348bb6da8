//! What outlasts single games. It only grows, so two arcades' gains always merge.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Document;
use super::rpg::RpgProgress;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the omok puzzles solved.
    pub puzzles: BTreeSet<String>,
    pub rpg: RpgProgress,
}

impl Progress {
    pub fn merge(&mut self, gained: Self) {
        self.puzzles.extend(gained.puzzles);
        self.rpg.merge(gained.rpg);
    }
}

impl Document for Progress {}
