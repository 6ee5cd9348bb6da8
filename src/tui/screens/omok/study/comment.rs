//! Reading a position's whole comment, and writing at its end.

use ratatui::layout::Rect;
use unicode_normalization::UnicodeNormalization;

use super::{Dialog, StudyPage, keys};
use crate::games::omok::record::Notes;
use crate::text::omok::{record, study as text};
use crate::text::{inert, shell};
use crate::tui::canvas::centred;
use crate::tui::{Canvas, Context, Key, Keymap};

const SIZE: (u16, u16) = (70, 18);

pub struct Comment {
    text: String,
    /// The first row in sight.
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(char),
    Erase,
    Scroll(isize),
    Save,
}

/// Fit to draw, whatever a file had in it.
pub fn wrapped(comment: &str, width: u16) -> Vec<String> {
    let composed = String::from_iter(comment.nfc());
    let lines = Vec::from_iter(composed.lines().map(inert)).join("\n");
    let rows = textwrap::wrap(&lines, usize::from(width));
    rows.into_iter().map(String::from).collect()
}

pub fn keys() -> Keymap<keys::Action> {
    let act = keys::Action::Comment;
    Keymap::new()
        .typing(record::TYPE, |it| keys::Action::Comment(Action::Type(it)))
        .vertical(shell::SCROLL, |by| {
            keys::Action::Comment(Action::Scroll(by))
        })
        .key(Key::Backspace, record::ERASE, act(Action::Erase))
        .help_only()
        .key(Key::Home, text::TOP, act(Action::Scroll(isize::MIN)))
        .help_only()
        .key(Key::End, text::BOTTOM, act(Action::Scroll(isize::MAX)))
        .help_only()
        .key(Key::Enter, text::SAVE, act(Action::Save))
        .key(Key::Esc, shell::CANCEL, keys::Action::Close)
}

impl Comment {
    pub fn new(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            scroll: 0,
        }
    }

    fn rows(&self) -> Vec<String> {
        wrapped(&format!("{}_", self.text), SIZE.0 - 4)
    }

    fn scroll(&mut self, by: isize) {
        let hidden = self.rows().len().saturating_sub((SIZE.1 - 2).into());
        self.scroll = self.scroll.saturating_add_signed(by).min(hidden);
    }

    pub fn write(&mut self, text: &str) {
        let room = Notes::COMMENT_BYTES.saturating_sub(self.text.len());
        // Terminals paste line ends as carriage returns.
        self.text += &text[..text.floor_char_boundary(room)]
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        self.scroll(isize::MAX);
    }

    pub fn render(&self, canvas: &mut Canvas<keys::Action>, area: Rect) {
        let inside = canvas.popup(centred(area, SIZE.0, SIZE.1), text::COMMENT.of(canvas.lang));
        let rows = self.rows();
        for (spot, row) in inside.rows().zip(rows.iter().skip(self.scroll)) {
            canvas.line(spot, row.as_str());
        }
        canvas.scrollbar(inside, self.scroll, rows.len());
    }
}

impl StudyPage {
    pub(super) fn act_on_comment(&mut self, action: Action, ctx: &mut Context) {
        let Some(Dialog::Comment(comment)) = &mut self.dialog else {
            return;
        };
        match action {
            Action::Type(letter) => comment.write(letter.encode_utf8(&mut [0; 4])),
            Action::Erase => {
                comment.text.pop();
                comment.scroll(isize::MAX);
            }
            Action::Scroll(by) => comment.scroll(by.saturating_mul(3)),
            Action::Save => {
                let (text, at) = (std::mem::take(&mut comment.text), self.study.at);
                self.dialog = None;
                if text != self.record().tree().notes(at).comment {
                    self.study.record.replace_comment(at, &text);
                    self.changed(at, ctx);
                }
            }
        }
    }
}
