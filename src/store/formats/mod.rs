//! The shapes of stored files. They are apart from the game types because they
//! are a promise: what one release wrote, every later one reads.

pub mod baseball;
pub mod omok;
pub mod online;
mod progress;
pub mod rpg;
mod saved;
mod settings;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use progress::Progress;
pub use saved::{Aids, GameId, GameKind, Saved, SavedGame, Slot};
pub use settings::{Setting, Settings, ThemeName};

/// Raise this, and migrate in [`decode`], when an older release would misread a file.
const VERSION: u64 = 1;

/// The contents of one file, or of one line of the records.
pub trait Document: Serialize + DeserializeOwned {
    /// Whether contents of the right form also make sense.
    fn is_valid(&self) -> bool {
        true
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    data: T,
}

/// All that every version, present or future, has in common.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// One line of JSON, with its line end.
pub fn encode(data: &impl Document) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Versioned {
        version: VERSION,
        data,
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<T, Unusable> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(Versioned {
        version: VERSION,
        data,
    }) = serde_json::from_slice(bytes)
    {
        return Ok(data);
    }
    match serde_json::from_slice(bytes) {
        Ok(Header { version }) if version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}
