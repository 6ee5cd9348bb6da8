//! The player's preferences.

use super::{Name, baseball, omok, rpg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Ko,
    En,
}

impl Lang {
    /// Korean under a Korean locale, else English.
    pub fn of_locale(locale: Option<&str>) -> Self {
        match locale.and_then(|tag| tag.split(['-', '_', '.']).next()) {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Dark,
    Light,
    Mono,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// None until the player chooses, so that the locale can decide.
    pub language: Option<Lang>,
    /// None until the player chooses, so that `NO_COLOR` can decide.
    pub theme: Option<ThemeName>,
    pub ascii: bool,
    pub animation: bool,
    pub mouse: bool,
    pub name: Name,
    /// This and the next two are the options last used.
    pub omok: omok::Options,
    pub baseball: baseball::Options,
    pub rpg: rpg::Options,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            ascii: false,
            animation: true,
            mouse: true,
            name: Name::default(),
            omok: omok::Options::default(),
            baseball: baseball::Options::default(),
            rpg: rpg::Options::default(),
        }
    }
}

/// One change. Only changes are stored, so a flag given for one run never is.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Language(Lang),
    Theme(ThemeName),
    Ascii(bool),
    Animation(bool),
    Mouse(bool),
    Name(Name),
    Omok(omok::Options),
    Baseball(baseball::Options),
    Rpg(rpg::Options),
}

impl Settings {
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(lang) => self.language = Some(lang),
            Setting::Theme(theme) => self.theme = Some(theme),
            Setting::Ascii(on) => self.ascii = on,
            Setting::Animation(on) => self.animation = on,
            Setting::Mouse(on) => self.mouse = on,
            Setting::Name(name) => self.name = name,
            Setting::Omok(options) => self.omok = options,
            Setting::Baseball(options) => self.baseball = options,
            Setting::Rpg(options) => self.rpg = options,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_korean_locale_means_korean() {
        for (locale, lang) in [
            (Some("ko-KR"), Lang::Ko),
            (Some("ko_KR.UTF-8"), Lang::Ko),
            (Some("kok-IN"), Lang::En),
            (Some("C"), Lang::En),
            (None, Lang::En),
        ] {
            assert_eq!(Lang::of_locale(locale), lang, "{locale:?}");
        }
    }
}
