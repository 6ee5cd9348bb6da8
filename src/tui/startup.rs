//! What the flags and the environment say for this run, and how that bears on the settings.

use std::env;
use std::time::Instant;

use super::downgrade::Depth;
use super::inquiry::{Abilities, Question};
use super::picture::{CellSize, Protocol};
use super::wall_clock::WallClock;
use super::{Look, Theme};
use crate::games::{Graphics, Settings, ThemeName};
use crate::text::Lang;

#[derive(Clone, Copy)]
pub struct Startup {
    pub lang: Option<Lang>,
    pub ascii: bool,
    pub graphics: Option<Graphics>,
    pub seed: Option<u64>,
    pub(super) locale: Lang,
    pub(super) depth: Depth,
    pub(super) no_color: bool,
    /// tmux and its like may claim pictures that the terminal around them cannot show.
    pub(super) is_multiplexed: bool,
    pub(super) wall_clock: WallClock,
}

impl Startup {
    pub fn new(lang: Option<Lang>, locale: Lang, ascii: bool, seed: Option<u64>) -> Self {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let term = env::var("TERM").unwrap_or_default();
        Self {
            lang,
            ascii,
            graphics: None,
            seed,
            locale,
            depth: Depth::of_this_terminal(),
            no_color: is_set("NO_COLOR"),
            is_multiplexed: ["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set)
                || ["tmux", "screen"].iter().any(|it| term.starts_with(it)),
            wall_clock: WallClock::System,
        }
    }

    fn theme(&self, settings: &Settings) -> ThemeName {
        match settings.theme {
            Some(chosen) => chosen,
            None if self.no_color => ThemeName::Mono,
            None if settings.light_terminal && self.can_be_asked() => ThemeName::Light,
            None => ThemeName::Dark,
        }
    }

    /// The Linux console has no pictures, and may print a question that it does not know.
    fn can_be_asked(&self) -> bool {
        self.depth != Depth::Sixteen
    }

    fn graphics(&self, settings: &Settings) -> Graphics {
        match settings.graphics {
            _ if settings.ascii || self.theme(settings) == ThemeName::Mono => Graphics::Off,
            Graphics::Auto if self.is_multiplexed || !self.can_be_asked() => Graphics::Off,
            graphics => graphics,
        }
    }

    /// Only those whose answers would change something.
    pub(super) fn questions(&self, settings: &Settings) -> Vec<Question> {
        let mut questions = Vec::new();
        if settings.theme.is_none() && !self.no_color && self.can_be_asked() {
            questions.push(Question::Ground);
        }
        questions.extend(match self.graphics(settings) {
            Graphics::Auto => &[Question::Cell, Question::Registers, Question::Kitty][..],
            Graphics::On => &[Question::Cell],
            Graphics::Off => &[],
        });
        // Its answer comes last, and so says that no other is on its way.
        if !questions.is_empty() && settings.graphics != Graphics::On {
            questions.push(Question::Attributes);
        }
        questions
    }

    pub(super) fn pictures(
        &self,
        settings: &Settings,
        abilities: Abilities,
    ) -> Option<(Protocol, CellSize)> {
        abilities.pictures(self.graphics(settings))
    }

    pub(super) fn look<'a>(
        &self,
        settings: &'a Settings,
        abilities: Abilities,
        now: Instant,
    ) -> Look<'a> {
        Look {
            lang: settings.language.unwrap_or(self.locale),
            theme: Theme::named(self.theme(settings)),
            settings,
            now,
            cell: self.pictures(settings, abilities).map(|(_, cell)| cell),
        }
    }
}
