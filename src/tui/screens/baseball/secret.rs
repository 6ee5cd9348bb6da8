//! Before a duel, the player hides a secret.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::entry::Entry;
use super::park::{Pad, ParkLayout, Scoreboard};
use crate::games::baseball::{Clues, Mode, Notepad, Skill, Variant};
use crate::text::baseball::{guide, play as text, setup};
use crate::text::{Lang, Topic, shell};
use crate::tui::route::BaseballRoute;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

pub struct SecretPage {
    blank: Clues,
    skill: Skill,
    entry: Entry,
}

pub enum Action {
    Digit(u8),
    Type(char),
    Erase,
    Hide,
    Menu,
}

impl SecretPage {
    pub fn new(mode: Mode, skill: Skill) -> Self {
        Self {
            blank: Clues::new(mode, []),
            skill,
            entry: Entry::new(mode),
        }
    }

    fn hide(&mut self, ctx: &mut Context) {
        let chosen = if self.entry.is_empty() {
            None
        } else {
            let Some(code) = self.entry.submit() else {
                return;
            };
            Some(code)
        };
        ctx.open(BaseballRoute::Duel(self.blank.mode(), self.skill, chosen));
    }
}

impl Page for SecretPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        setup::heading(lang, Variant::Duel, self.blank.mode(), true)
    }

    fn keys(&self) -> Keymap<Action> {
        let hide = if self.entry.is_empty() {
            text::PICK_FOR_ME
        } else {
            text::HIDE
        };
        Keymap::new()
            .digits(0..=9, text::TYPE, Action::Digit)
            .key(Key::Enter, hide, Action::Hide)
            .key(Key::Backspace, text::ERASE, Action::Erase)
            .typing(text::DIGITS_ONLY, Action::Type)
            .help_only()
            .key(Key::Esc, shell::MENU, Action::Menu)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Digit(digit) => self.entry.push(char::from(b'0' + digit)),
            Action::Type(typed) => self.entry.push(typed),
            Action::Erase => self.entry.erase(),
            Action::Hide => self.hide(ctx),
            Action::Menu => ctx.menu(),
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        self.entry.paste(text);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, mode) = (canvas.theme, canvas.lang, self.blank.mode());
        let layout = ParkLayout::new(area);
        Scoreboard::new(text::YOU.of(lang), &self.blank).draw(canvas, layout.left);
        Scoreboard::new(&text::rival(lang, self.skill, None), &self.blank)
            .draw(canvas, layout.right);
        let ask = || Line::styled(text::hide_one(lang, mode), theme.key);
        let first = self.entry.complaint(lang, theme).unwrap_or_else(ask);
        layout.say(canvas, first, text::ONLY_SCORES.of(lang));
        self.entry
            .draw(canvas, layout.slots, &Notepad::default(), true);
        let keypad = Pad {
            mode,
            on_digit: Action::Digit,
            notes: None,
            cursor: None,
        };
        keypad.draw(canvas, layout.desk);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::VERSUS
    }
}
