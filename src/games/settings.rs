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

/// Whether the board is drawn in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graphics {
    /// If the terminal says that it can.
    Auto,
    /// As sixel, without asking.
    On,
    Off,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// None until the player chooses, so that the locale can decide.
    pub language: Option<Lang>,
    /// None until the player chooses, so that `NO_COLOR` and the terminal can decide.
    pub theme: Option<ThemeName>,
    /// What the terminal last said of its ground, for the frames before it says so again.
    pub light_terminal: bool,
    pub ascii: bool,
    pub graphics: Graphics,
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
            light_terminal: false,
            ascii: false,
            graphics: Graphics::Auto,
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
    LightTerminal(bool),
    Ascii(bool),
    Graphics(Graphics),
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
            Setting::LightTerminal(is_light) => self.light_terminal = is_light,
            Setting::Ascii(on) => self.ascii = on,
            Setting::Graphics(graphics) => self.graphics = graphics,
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
