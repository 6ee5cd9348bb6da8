//! What has the focus while the player guesses, and the keys that are live there.

use super::GuessPage;
use crate::games::baseball::{Mark, Mode};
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

impl Focus {
    /// Sideways: round the tools, or round the slots and the notepad's digits.
    pub fn step(self, by: isize, mode: Mode, tools: &[Tool]) -> Self {
        if let Self::Tool(tool) = self {
            return Self::Tool(next_of(tools, tool, by));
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
    NextMark(u8),
    Mark(u8, Mark),
    Use(Tool),
    After(After),
    Menu,
}

const UP: Key = Key::Arrow(Arrow::Up);
const DOWN: Key = Key::Arrow(Arrow::Down);
const TO_SLOTS: Action = Action::Focus(Focus::Slots);

impl GuessPage {
    /// A day's challenge and a game between friends are played without help.
    pub(super) fn tools(&self) -> &'static [Tool] {
        if self.slot.daily.is_some() || self.contest.friends().is_some() {
            &[Tool::GiveUp]
        } else {
            &[Tool::Hint, Tool::Assist, Tool::GiveUp]
        }
    }

    pub(super) fn keymap(&self) -> Keymap<Action> {
        let scrolls = self.innings() > super::view::FEWEST_ROWS;
        match self.focus {
            _ if self.contest.is_over() => {
                let keys = Keymap::new().vertical(shell::SCROLL, Action::Scroll);
                After::bind(
                    keys.when(scrolls),
                    self.slot,
                    self.contest.player().clues(),
                    Action::After,
                )
            }
            Focus::Slots => self.slot_keys(scrolls),
            Focus::Note(digit) => Keymap::new()
                .digits(self.mode().digit_range(), text::MARK, Action::NextMark)
                .horizontal(shell::MOVE, Action::Step)
                .key(Key::Enter, text::MARK, Action::NextMark(digit))
                .or(' ')
                .key(
                    Key::Backspace,
                    text::UNMARK,
                    Action::Mark(digit, Mark::Blank),
                )
                .key(DOWN, text::TO_TOOLS, self.to_tools())
                .help_only()
                .key(Key::Esc, text::TO_GUESS, TO_SLOTS)
                .or(UP)
                .or(Key::Tab),
            Focus::Tool(tool) => Keymap::new()
                .horizontal(shell::MOVE, Action::Step)
                .key(Key::Enter, shell::CHOOSE, Action::Use(tool))
                .digits(self.mode().digit_range(), text::TYPE, Action::Digit)
                .key(Key::Esc, text::TO_GUESS, TO_SLOTS)
                .or(UP)
                .or(Key::Tab)
                .typing(text::DIGITS_ONLY, Action::Type)
                .help_only(),
        }
    }

    fn to_tools(&self) -> Action {
        Action::Focus(Focus::Tool(self.tools()[0]))
    }

    fn slot_keys(&self, scrolls: bool) -> Keymap<Action> {
        Keymap::new()
            .digits(self.mode().digit_range(), text::TYPE, Action::Digit)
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
            .when(self.tools().contains(&Tool::Hint))
            .typing(text::DIGITS_ONLY, Action::Type)
            .help_only()
            .key(Key::Esc, shell::way_out(self.slot), Action::Menu)
    }
}
