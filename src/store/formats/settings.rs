//! `settings.json`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Document, Holds, baseball, omok, rpg};
use crate::games::omok::Rule;
use crate::games::{self, Graphics, Lang, Name, Settings, ThemeName};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
pub struct SettingsFile(#[serde(with = "Fields")] Settings);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings", default = "Settings::default")]
struct Fields {
    #[serde(with = "language")]
    language: Option<Lang>,
    #[serde(with = "theme")]
    theme: Option<ThemeName>,
    light_terminal: bool,
    ascii: bool,
    #[serde(with = "GraphicsName")]
    graphics: Graphics,
    animation: bool,
    mouse: bool,
    #[serde(with = "omok::name_text")]
    name: Name,
    #[serde(with = "omok::OptionsFields")]
    omok: games::omok::Options,
    #[serde(with = "baseball::options")]
    baseball: games::baseball::Options,
    #[serde(with = "rpg::OptionsFields")]
    rpg: games::rpg::Options,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Graphics", rename_all = "lowercase")]
enum GraphicsName {
    Auto,
    On,
    Off,
}

/// A choice that is stored by name, and as null until it is made.
macro_rules! choice {
    ($module:ident, $type:ident { $($variant:ident => $name:literal),+ }) => {
        mod $module {
            use serde::de::Error;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            use super::$type;

            pub fn serialize<S: Serializer>(value: &Option<$type>, to: S) -> Result<S::Ok, S::Error> {
                value.map(|value| match value { $($type::$variant => $name),+ }).serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<$type>, D::Error> {
                match Option::<String>::deserialize(from)?.as_deref() {
                    None => Ok(None),
                    $(Some($name) => Ok(Some($type::$variant)),)+
                    Some(other) => Err(D::Error::unknown_variant(other, &[$($name),+])),
                }
            }
        }
    };
}
choice!(language, Lang { Ko => "ko", En => "en" });
choice!(theme, ThemeName { Dark => "dark", Light => "light", Mono => "mono" });

impl Document for SettingsFile {
    /// The first release takes a rule that it does not know for damage to the whole file.
    fn version(&self) -> u64 {
        if self.0.omok.rule == Rule::Casual {
            VERSION
        } else {
            1
        }
    }

    fn version_of(_: &Value) -> u64 {
        VERSION
    }

    /// Every setting has a default, so an odd one costs only itself.
    fn salvage(data: &mut Value) {
        keep_accepted(data, &|alone| Self::deserialize(alone).is_ok());
    }
}

/// Keeps the fields, at any depth, that would be accepted were they the only one.
fn keep_accepted(value: &mut Value, accepts: &dyn Fn(Value) -> bool) {
    if let Value::Object(fields) = value {
        fields.retain(|key, field| {
            let accepts_field = |field| accepts(json!({ key: field }));
            keep_accepted(field, &accepts_field);
            accepts_field(field.clone())
        });
    }
}

impl Holds for SettingsFile {
    type Contents = Settings;

    fn new(settings: &Settings) -> Self {
        Self(settings.clone())
    }

    fn restore(&self) -> Option<Settings> {
        Some(self.0.clone())
    }
}
