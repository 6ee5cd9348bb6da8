//! Styles, named by their role.

use ratatui::style::{Color, Style};

use crate::games::ThemeName;

/// The text styles set no background, so they sit on `ground` or on `raised` alike.
pub struct Theme {
    pub name: ThemeName,
    /// The screen behind everything.
    pub ground: Style,
    /// Bars, cards and popups.
    pub raised: Style,
    pub text: Style,
    pub strong: Style,
    pub dim: Style,
    /// Borders, rules and the empty part of a bar.
    pub faint: Style,
    /// Gold: titles and what has the focus.
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// Blue.
    pub info: Style,
    /// Violet.
    pub special: Style,
    /// A key's name.
    pub key: Style,
    /// The chosen row or button. It survives monochrome.
    pub selected: Style,
    pub warning: Style,
}

const fn ink(rgb: u32) -> Style {
    Style::new().fg(Color::from_u32(rgb))
}

const fn ink_on(rgb: u32, ground: u32) -> Style {
    ink(rgb).bg(Color::from_u32(ground))
}

const DARK: Theme = Theme {
    name: ThemeName::Dark,
    ground: ink_on(0xd8d5cf, 0x15161c),
    raised: ink_on(0xd8d5cf, 0x24262f),
    text: ink(0xd8d5cf),
    strong: ink(0xffffff).bold(),
    dim: ink(0x9496a3),
    faint: ink(0x4d5060),
    accent: ink(0xf2bc57),
    good: ink(0x74d18a),
    bad: ink(0xf7706a),
    info: ink(0x6cb8f0),
    special: ink(0xc79bf2),
    key: ink(0xf2bc57).bold(),
    selected: ink_on(0x15161c, 0xf2bc57).bold(),
    warning: ink_on(0xffffff, 0xa82828),
};

const LIGHT: Theme = Theme {
    name: ThemeName::Light,
    ground: ink_on(0x2e2a26, 0xfaf6ec),
    raised: ink_on(0x2e2a26, 0xebe4d3),
    text: ink(0x2e2a26),
    strong: ink(0x000000).bold(),
    dim: ink(0x6d665c),
    faint: ink(0xb5ac99),
    accent: ink(0x9c5700),
    good: ink(0x1c7535),
    bad: ink(0xc02a24),
    info: ink(0x1662ab),
    special: ink(0x7a3bb5),
    key: ink(0x9c5700).bold(),
    selected: ink_on(0xffffff, 0x9c5700).bold(),
    warning: ink_on(0xffffff, 0xa82828),
};

const PLAIN: Style = Style::new();

const MONO: Theme = Theme {
    name: ThemeName::Mono,
    ground: PLAIN,
    raised: PLAIN,
    text: PLAIN,
    strong: PLAIN.bold(),
    dim: PLAIN,
    faint: PLAIN.dim(),
    accent: PLAIN.bold(),
    good: PLAIN,
    bad: PLAIN.bold(),
    info: PLAIN,
    special: PLAIN,
    key: PLAIN.bold(),
    selected: PLAIN.reversed().bold(),
    warning: PLAIN.reversed(),
};

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Mono => &MONO,
        }
    }

    /// Whether every colour will be dropped, so that shapes must say it all.
    pub fn is_mono(&self) -> bool {
        self.name == ThemeName::Mono
    }
}
