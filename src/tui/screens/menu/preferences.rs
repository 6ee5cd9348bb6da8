//! The settings page.

use ratatui::layout::{Margin, Rect};

use crate::games::{Setting, ThemeName};
use crate::text::{Lang, Phrase, Topic, menu as text, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::widgets::form::Choice;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Look, Page};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Row {
    #[default]
    Language,
    Theme,
    Ascii,
    Animation,
    Mouse,
}

impl Row {
    const ALL: [Self; 5] = [
        Self::Language,
        Self::Theme,
        Self::Ascii,
        Self::Animation,
        Self::Mouse,
    ];

    /// The label, and a note on what it does.
    fn words(self) -> (Phrase, Phrase) {
        match self {
            Self::Language => (text::LANGUAGE, text::LANGUAGE_NOTE),
            Self::Theme => (text::THEME, text::THEME_NOTE),
            Self::Ascii => (text::ASCII, text::ASCII_NOTE),
            Self::Animation => (text::ANIMATION, text::ANIMATION_NOTE),
            Self::Mouse => (text::MOUSE, text::MOUSE_NOTE),
        }
    }

    fn choices(
        self,
        Look {
            lang,
            theme,
            settings,
            ..
        }: Look,
    ) -> Vec<Choice<Action>> {
        let choice =
            |label: &str, chosen, setting| Choice::new(label, chosen, Action::Set(self, setting));
        let switch = |now: bool, setting: fn(bool) -> Setting| {
            [true, false]
                .map(|on| choice(text::switch(on).of(lang), on == now, setting(on)))
                .into()
        };
        let latin_only = settings.ascii && lang == Lang::En;
        match self {
            Self::Language => [Lang::Ko, Lang::En]
                .map(|it| {
                    choice(
                        text::language(it, latin_only),
                        it == lang,
                        Setting::Language(it),
                    )
                })
                .into(),
            Self::Theme => [ThemeName::Dark, ThemeName::Light, ThemeName::Mono]
                .map(|it| {
                    choice(
                        text::theme(it).of(lang),
                        it == theme.name,
                        Setting::Theme(it),
                    )
                })
                .into(),
            Self::Ascii => switch(settings.ascii, Setting::Ascii),
            Self::Animation => switch(settings.animation, Setting::Animation),
            Self::Mouse => switch(settings.mouse, Setting::Mouse),
        }
    }
}

#[derive(Default)]
pub struct Preferences {
    focus: Row,
}

pub enum Action {
    Focus(isize),
    Change(isize),
    Set(Row, Setting),
    Back,
}

impl Page for Preferences {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (text::SETTINGS.of(lang), String::new())
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::Focus)
            .horizontal(shell::CHANGE, Action::Change)
            .key(Key::Enter, shell::CHANGE, Action::Change(1))
            .or(' ')
            .help_only()
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Focus(by) => self.focus = next_of(&Row::ALL, self.focus, by),
            Action::Change(by) => {
                if let Some(action) = Choice::step(self.focus.choices(ctx.look), by) {
                    self.act(action, ctx);
                }
            }
            Action::Set(row, setting) => {
                self.focus = row;
                ctx.change(setting);
            }
            Action::Back => ctx.back(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(
            centred(area, 56, 16),
            text::SETTINGS.of(lang),
            theme.faint,
            theme.key,
        );
        let mut rest = below(inside, 1);
        for row in Row::ALL {
            canvas.choices(
                rest,
                row.words().0.of(lang),
                row == self.focus,
                row.choices(canvas.look()),
            );
            rest = below(rest, 2);
        }
        canvas.paragraph(
            rest.inner(Margin::new(2, 0)),
            self.focus.words().1.of(lang),
            theme.dim,
        );
    }

    fn guide(&self) -> &'static [Topic] {
        text::SETTINGS_GUIDE
    }
}
