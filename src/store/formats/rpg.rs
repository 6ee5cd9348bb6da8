use serde::{Deserialize, Serialize};

/// The options last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RpgOptions {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RpgFile {}

impl RpgFile {
    /// Cheap, and safe on a file that has not been validated.
    pub fn is_finished(&self) -> bool {
        false
    }

    pub fn is_valid(&self) -> bool {
        false
    }
}

/// The bestiary and the tiers won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RpgProgress {}

impl RpgProgress {
    /// Merging the same gain twice changes nothing.
    pub fn merge(&mut self, _gained: Self) {}
}
