//! `progress.json`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Document, Holds, is_default};
use crate::games::daily::Calendar;
use crate::games::omok::puzzle::Training;
use crate::games::omok::rank::Ladder;
use crate::games::{Progress, rpg};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct ProgressFile(#[serde(with = "Fields")] Progress);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress", default = "Progress::default")]
struct Fields {
    puzzles: BTreeSet<String>,
    /// These have files of their own.
    #[serde(skip)]
    ladder: Ladder,
    #[serde(skip)]
    training: Training,
    #[serde(skip)]
    calendar: Calendar,
    #[serde(
        serialize_with = "RpgFields::write",
        deserialize_with = "RpgFields::read"
    )]
    rpg: rpg::Progress,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct RpgFields {
    met: BTreeSet<String>,
    beaten: BTreeSet<String>,
    /// The classic hero's, where the first releases look for it.
    highest_tier_won: u32,
    /// The other heroes'.
    #[serde(skip_serializing_if = "is_default")]
    tiers_won: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "is_default")]
    earned: BTreeSet<String>,
}

impl RpgFields {
    fn write<S: Serializer>(progress: &rpg::Progress, to: S) -> Result<S::Ok, S::Error> {
        let rpg::Progress {
            met,
            beaten,
            earned,
            mut tiers_won,
        } = progress.clone();
        let highest_tier_won = tiers_won.remove(&rpg::Class::classic().id).unwrap_or(0);
        Self {
            met,
            beaten,
            highest_tier_won,
            tiers_won,
            earned,
        }
        .serialize(to)
    }

    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<rpg::Progress, D::Error> {
        let Self {
            met,
            beaten,
            highest_tier_won,
            mut tiers_won,
            earned,
        } = Self::deserialize(from)?;
        if highest_tier_won > 0 {
            tiers_won.insert(rpg::Class::classic().id.clone(), highest_tier_won);
        }
        let mut progress = rpg::Progress {
            met,
            beaten,
            earned,
            tiers_won,
        };
        progress.count_bestiary();
        Ok(progress)
    }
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
