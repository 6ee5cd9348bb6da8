//! Self-play games as they are stored, a line of JSON each.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::variant::Variant;
use crate::games::omok::engine::internals::Cell;

/// The index of a cell that was played and, unless it was given or forced, the search's score.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn(pub u16, pub Option<i16>);

impl Turn {
    pub fn cell(self) -> Cell {
        Cell::from_index(self.0.into())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub variant: Variant,
    pub turns: Vec<Turn>,
    /// 1 if Black won, 0 if White did, and a half for a draw.
    pub result: f32,
}

impl Record {
    /// A run that is killed may leave half a line, which is passed over.
    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        Ok(text.lines().flat_map(serde_json::from_str).collect())
    }
}
