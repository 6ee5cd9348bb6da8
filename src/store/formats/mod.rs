//! The shapes of stored files. They are apart from the game types because they
//! are a promise: what one release wrote, every later one reads.

mod badges;
mod baseball;
mod daily;
mod envelope;
mod ladder;
pub mod omok;
mod progress;
mod rpg;
mod saved;
mod settings;
mod study;
mod training;

pub use badges::BadgesFile;
pub use daily::{CalendarFile, PuzzleTryFile};
pub use envelope::{Document, Unusable, decode, encode, rewrite};
pub use ladder::LadderFile;
pub use progress::ProgressFile;
pub use saved::SavedFile;
pub use settings::SettingsFile;
pub use study::StudyFile;
pub use training::TrainingFile;

/// A document that stands for a game type.
pub trait Holds: Document {
    type Contents;

    fn new(contents: &Self::Contents) -> Self;

    /// None if a document of the right form breaks the rules.
    fn restore(&self) -> Option<Self::Contents>;
}

/// A type that is stored as its number, and checked by its `new` on the way back.
macro_rules! as_number {
    ($module:ident, $type:ident, $number:ident) => {
        pub mod $module {
            use serde::de::Error;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            use super::$type;

            pub fn serialize<S: Serializer>(value: &$type, to: S) -> Result<S::Ok, S::Error> {
                value.$number().serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<$type, D::Error> {
                $type::new(Deserialize::deserialize(from)?)
                    .ok_or_else(|| D::Error::custom("out of range"))
            }
        }
    };
}
use as_number;

/// A type that is stored as text, and checked on the way back.
macro_rules! as_text {
    ($module:ident, $type:ty, $write:expr, $read:expr) => {
        pub mod $module {
            use serde::de::Error;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            use super::*;

            pub fn serialize<S: Serializer>(value: &$type, to: S) -> Result<S::Ok, S::Error> {
                ($write)(value).serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<$type, D::Error> {
                ($read)(&String::deserialize(from)?)
                    .ok_or_else(|| D::Error::custom("unknown value"))
            }
        }
    };
}
use as_text;

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
