//! The options last used. The first release takes a `way` that it does not know for damage to
//! all the settings, so two friends are stored as a duel with a field that it skips.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{ModeName, SkillName, is_default};
use crate::games::baseball::{Mode, Options, Skill, Variant};

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Way {
    #[default]
    Solo,
    Duel,
    Reverse,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Fields {
    way: Way,
    #[serde(with = "ModeName")]
    mode: Mode,
    #[serde(with = "SkillName")]
    skill: Skill,
    #[serde(skip_serializing_if = "is_default")]
    friend: bool,
}

pub fn serialize<S: Serializer>(options: &Options, to: S) -> Result<S::Ok, S::Error> {
    let &Options {
        variant,
        mode,
        skill,
    } = options;
    let way = match variant {
        Variant::Solo => Way::Solo,
        Variant::Duel | Variant::Friends => Way::Duel,
        Variant::Reverse => Way::Reverse,
    };
    let friend = variant == Variant::Friends;
    Fields {
        way,
        mode,
        skill,
        friend,
    }
    .serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Options, D::Error> {
    let Fields {
        way,
        mode,
        skill,
        friend,
    } = Fields::deserialize(from)?;
    let variant = match way {
        Way::Solo => Variant::Solo,
        Way::Duel if friend => Variant::Friends,
        Way::Duel => Variant::Duel,
        Way::Reverse => Variant::Reverse,
    };
    Ok(Options {
        variant,
        mode,
        skill,
    })
}
