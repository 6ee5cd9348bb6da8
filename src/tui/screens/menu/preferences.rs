//! The settings page.

use ratatui::layout::{Margin, Rect};

use crate::games::{Graphics, Name, Setting, Settings, ThemeName};
use crate::text::{Lang, Phrase, Topic, inert, menu as text, shell};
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
    Graphics,
    Animation,
    Mouse,
    Name,
}

impl Row {
    const ALL: [Self; 7] = [
        Self::Language,
        Self::Theme,
        Self::Ascii,
        Self::Graphics,
        Self::Animation,
        Self::Mouse,
        Self::Name,
    ];

    /// The label, and a note on what it does.
    fn words(self, settings: &Settings) -> (Phrase, Phrase) {
        match self {
            Self::Language => (text::LANGUAGE, text::LANGUAGE_NOTE),
            Self::Theme => (text::THEME, text::THEME_NOTE),
            Self::Ascii => (text::ASCII, text::ASCII_NOTE),
            Self::Graphics => (text::GRAPHICS, text::graphics(settings.graphics).1),
            Self::Animation => (text::ANIMATION, text::ANIMATION_NOTE),
            Self::Mouse => (text::MOUSE, text::MOUSE_NOTE),
            Self::Name => (text::NAME, text::NAME_NOTE),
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
            Self::Graphics => [Graphics::Auto, Graphics::On, Graphics::Off]
                .map(|it| {
                    let label = text::graphics(it).0.of(lang);
                    choice(label, it == settings.graphics, Setting::Graphics(it))
                })
                .into(),
            Self::Animation => switch(settings.animation, Setting::Animation),
            Self::Mouse => switch(settings.mouse, Setting::Mouse),
            Self::Name => {
                let name = Some(&settings.name).filter(|name| !name.is_empty());
                let label =
                    name.map_or(text::NO_NAME.of(lang).to_owned(), |name| inert(name.get()));
                vec![Choice::new(label, name.is_some(), Action::EditName)]
            }
        }
    }
}

#[derive(Default)]
pub struct Preferences {
    focus: Row,
    /// A space has been typed after the name, which only keeps it once a letter follows.
    has_space: bool,
    is_too_long: bool,
}

impl Preferences {
    fn rename(&mut self, typed: &str, ctx: &mut Context) {
        let name = Name::new(typed);
        self.is_too_long = name.is_none();
        if let Some(name) = name {
            self.has_space = !name.is_empty() && typed.ends_with(' ');
            ctx.remember(Setting::Name(name));
        }
    }

    fn typed(&self, name: &Name) -> String {
        name.get().to_owned() + if self.has_space { " " } else { "" }
    }
}

pub enum Action {
    Focus(isize),
    Change(isize),
    Set(Row, Setting),
    EditName,
    Type(char),
    Erase,
    Back,
}

impl Page for Preferences {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (text::SETTINGS.of(lang), String::new())
    }

    fn keys(&self) -> Keymap<Action> {
        let keys = Keymap::new().vertical(shell::MOVE, Action::Focus);
        if self.focus == Row::Name {
            return keys
                .typing(text::TYPE_NAME, Action::Type)
                .key(Key::Backspace, text::ERASE, Action::Erase)
                .key(Key::Esc, shell::BACK, Action::Back)
                .or(Key::Enter);
        }
        keys.horizontal(shell::CHANGE, Action::Change)
            .key(Key::Enter, shell::CHANGE, Action::Change(1))
            .or(' ')
            .help_only()
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Focus(by) => {
                *self = Self {
                    focus: next_of(&Row::ALL, self.focus, by),
                    ..Self::default()
                };
            }
            Action::EditName => self.focus = Row::Name,
            Action::Type(letter) => self.paste(letter.encode_utf8(&mut [0; 4]), ctx),
            Action::Erase => {
                let mut typed = self.typed(&ctx.look.settings.name);
                typed.pop();
                self.rename(&typed, ctx);
            }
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

    fn paste(&mut self, text: &str, ctx: &mut Context) {
        if self.focus == Row::Name {
            self.rename(&(self.typed(&ctx.look.settings.name) + text), ctx);
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(
            centred(area, 56, 19),
            text::SETTINGS.of(lang),
            theme.faint,
            theme.key,
        );
        let mut rest = below(inside, 1);
        for row in Row::ALL {
            let mut choices = row.choices(canvas.look());
            if (row, self.focus) == (Row::Name, Row::Name) {
                let field = inert(&self.typed(&canvas.settings.name)) + "_";
                choices = vec![Choice::new(field, true, Action::EditName)];
            }
            canvas.choices(
                rest,
                row.words(canvas.settings).0.of(lang),
                row == self.focus,
                choices,
            );
            rest = below(rest, 2);
        }
        let (note, style) = match self.focus {
            Row::Name if self.is_too_long => (text::NAME_TOO_LONG, theme.bad),
            row => (row.words(canvas.settings).1, theme.dim),
        };
        canvas.paragraph(rest.inner(Margin::new(2, 0)), note.of(lang), style);
    }

    fn guide(&self) -> &'static [Topic] {
        text::SETTINGS_GUIDE
    }
}
