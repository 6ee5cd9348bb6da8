use serde::{Deserialize, Serialize};

/// The options last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OmokOptions {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OmokFile {}

impl OmokFile {
    /// Cheap, and safe on a file that has not been validated.
    pub fn is_finished(&self) -> bool {
        false
    }

    pub fn is_valid(&self) -> bool {
        false
    }
}
