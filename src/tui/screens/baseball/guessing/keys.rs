//! What has the focus while the player guesses, and the keys that are live there.

use super::GuessPage;
use crate::games::Slot;
use crate::games::baseball::Mode;
use crate::text::baseball::play as text;
use crate::text::shell;
use crate::tui::screens::baseball::after::After;
use crate::tui::widgets::next_of;
use crate::tui::{Arrow, Key, Keymap};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Slots,
    Note(u8),
    Tool(Tool),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Hint,
    Assist,
    GiveUp,
}

impl Tool {
    pub fn offered(slot: Slot) -> &'static [Self] {
        match slot.daily {
            None => &[Self::Hint, Self::Assist, Self::GiveUp],
            Some(_) => &[Self::GiveUp],
        }
    }
}

impl Focus {
    /// Sideways: round the tools, or round the slots and the notepad's digits.
    pub fn step(self, by: isize, mode: Mode, slot: Slot) -> Self {
        if let Self::Tool(tool) = self {
            return Self::Tool(next_of(Tool::offered(slot), tool, by));
        }
        let notes = mode.digits().iter().map(|&digit| Self::Note(digit));
        let ring: Vec<_> = [Self::Slots].into_iter().chain(notes).collect();
        next_of(&ring, self, by)
    }
}

pub enum Action {
    Digit(u8),
    Type(char),
    Erase,
    Guess,
    Focus(Focus),
    Step(isize),
    Scroll(isize),
    Mark(u8),
    Unmark(u8),
    Use(Tool),
    After(After),
    Menu,
}

const UP: Key = Key::Arrow(Arrow::Up);
const DOWN: Key = Key::Arrow(Arrow::Down);
const TO_SLOTS: Action = Action::Focus(Focus::Slots);

impl GuessPage {
    pub(super) fn keymap(&self) -> Keymap<Action> {
        let scrolls = self.clues().list().len() > super::view::FEWEST_ROWS;
        match self.focus {
            _ if self.contest.is_over() => {
                let keys = Keymap::new().vertical(shell::SCROLL, Action::Scroll);
                After::bind(keys.when(scrolls), self.slot, self.clues(), Action::After)
            }
            Focus::Slots => self.slot_keys(scrolls),
            Focus::Note(digit) => Keymap::new()
                .digits(0..=9, text::MARK, Action::Mark)
                .horizontal(shell::MOVE, Action::Step)
                .key(Key::Enter, text::MARK, Action::Mark(digit))
                .or(' ')
                .key(Key::Backspace, text::UNMARK, Action::Unmark(digit))
                .key(DOWN, text::TO_TOOLS, self.to_tools())
                .help_only()
                .key(Key::Esc, text::TO_GUESS, TO_SLOTS)
                .or(UP)
                .or(Key::Tab),
            Focus::Tool(tool) => Keymap::new()
                .horizontal(shell::MOVE, Action::Step)
                .key(Key::Enter, shell::CHOOSE, Action::Use(tool))
                .digits(0..=9, text::TYPE, Action::Digit)
                .key(Key::Esc, text::TO_GUESS, TO_SLOTS)
                .or(UP)
                .or(Key::Tab),
        }
    }

    fn to_tools(&self) -> Action {
        Action::Focus(Focus::Tool(Tool::offered(self.slot)[0]))
    }

    fn slot_keys(&self, scrolls: bool) -> Keymap<Action> {
        Keymap::new()
            .digits(0..=9, text::TYPE, Action::Digit)
            .key(Key::Enter, text::GUESS, Action::Guess)
            .key(Key::Backspace, text::ERASE, Action::Erase)
            .key(Key::Arrow(Arrow::Right), text::TO_NOTES, Action::Step(1))
            .or(Key::Tab)
            .key(DOWN, text::TO_TOOLS, self.to_tools())
            .when(self.scroll == 0)
            .vertical(shell::SCROLL, Action::Scroll)
            .when(scrolls)
            .key('h', text::GET_HINT, Action::Use(Tool::Hint))
            .help_only()
            .when(Tool::offered(self.slot).contains(&Tool::Hint))
            .typing(text::DIGITS_ONLY, Action::Type)
            .help_only()
            .key(Key::Esc, shell::way_out(self.slot), Action::Menu)
    }
}
