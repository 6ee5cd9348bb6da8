//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::Document;
use super::baseball::BaseballOptions;
use super::omok::OmokOptions;
use super::rpg::RpgOptions;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LangName {
    Ko,
    En,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    language: Option<LangName>,
    /// None until the player chooses, so that `NO_COLOR` can decide.
    pub theme: Option<ThemeName>,
    pub ascii: bool,
    pub animation: bool,
    pub mouse: bool,
    pub omok: OmokOptions,
    pub baseball: BaseballOptions,
    pub rpg: RpgOptions,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            ascii: false,
            animation: true,
            mouse: true,
            omok: OmokOptions::default(),
            baseball: BaseballOptions::default(),
            rpg: RpgOptions::default(),
        }
    }
}

/// One change. Only changes are stored, so a flag given for one run never is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Language(Lang),
    Theme(ThemeName),
    Ascii(bool),
    Animation(bool),
    Mouse(bool),
    Omok(OmokOptions),
    Baseball(BaseballOptions),
    Rpg(RpgOptions),
}

impl Settings {
    /// None until the player chooses, so that the locale can decide.
    pub fn language(&self) -> Option<Lang> {
        self.language.map(|name| match name {
            LangName::Ko => Lang::Ko,
            LangName::En => Lang::En,
        })
    }

    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(Lang::Ko) => self.language = Some(LangName::Ko),
            Setting::Language(Lang::En) => self.language = Some(LangName::En),
            Setting::Theme(theme) => self.theme = Some(theme),
            Setting::Ascii(on) => self.ascii = on,
            Setting::Animation(on) => self.animation = on,
            Setting::Mouse(on) => self.mouse = on,
            Setting::Omok(options) => self.omok = options,
            Setting::Baseball(options) => self.baseball = options,
            Setting::Rpg(options) => self.rpg = options,
        }
    }
}

impl Document for Settings {}
