//! A code being typed.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::park::{Tile, slots};
use crate::games::baseball::{BadCode, Code, Mode, Notepad};
use crate::text::baseball::{bad_code, friends};
use crate::text::{Lang, inert, narrow_char};
use crate::tui::{Canvas, Theme};

/// Wrong characters and one too many are kept, so that `1234` is refused and not cut to `123`.
pub struct Entry {
    mode: Mode,
    typed: Vec<char>,
    /// Filled in whole and not by keys, so the next key starts afresh.
    offered: bool,
    refusal: Option<BadCode>,
    /// Whether someone is watching who must not learn the digits.
    unseen: bool,
}

impl Entry {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            typed: Vec::new(),
            offered: false,
            refusal: None,
            unseen: false,
        }
    }

    pub fn unseen(mode: Mode) -> Self {
        Self {
            unseen: true,
            ..Self::new(mode)
        }
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn clear(&mut self) {
        self.typed.clear();
        (self.offered, self.refusal) = (false, None);
    }

    pub fn push(&mut self, typed: char) {
        let typed = narrow_char(typed);
        if typed.is_whitespace() || ",-./;".contains(typed) {
            return;
        }
        if self.offered || self.refusal.is_some() {
            self.clear();
        }
        if self.typed.len() <= self.mode.places() {
            self.typed.push(typed);
        }
    }

    pub fn erase(&mut self) {
        self.typed.pop();
        (self.offered, self.refusal) = (false, None);
    }

    pub fn paste(&mut self, text: &str) {
        inert(text).chars().for_each(|typed| self.push(typed));
    }

    pub fn offer(&mut self, code: Code) {
        self.typed = code.to_string().chars().collect();
        (self.offered, self.refusal) = (true, None);
    }

    pub fn code(&self) -> Result<Code, BadCode> {
        Code::parse(self.mode, &String::from_iter(&self.typed))
    }

    /// The code, or none: then the slots are emptied, and the reason stays until the next key.
    pub fn submit(&mut self) -> Option<Code> {
        let code = self.code();
        if let Err(reason) = code {
            self.clear();
            self.refusal = Some(reason);
        }
        code.ok()
    }

    pub fn complaint(&self, lang: Lang, theme: &Theme) -> Option<Line<'static>> {
        let reason = self
            .refusal
            .or_else(|| Code::false_start(self.mode, &self.typed))?;
        let words = match reason {
            BadCode::Repeated(_) if self.unseen => friends::REPEATED.of(lang).to_owned(),
            _ => bad_code(lang, self.mode, reason),
        };
        Some(Line::styled(words, theme.bad))
    }

    /// An empty slot shows faintly the digit that the notes fix there.
    pub fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect, notes: &Notepad, focused: bool) {
        let theme = canvas.theme;
        let places = self.mode.places();
        let tile = |place: usize| {
            let upto = if place + 1 == places {
                self.typed.len()
            } else {
                place + 1
            };
            let is_wrong = |start| Code::false_start(self.mode, start).is_some();
            let is_next = focused && place == self.typed.len();
            let noted = notes.fixed_to(place).map(|digit| char::from(b'0' + digit));
            let (glyph, ink, border) = match self
                .typed
                .get(place)
                .map(|&c| if self.unseen { '●' } else { c })
            {
                Some(c) if self.typed.get(..upto).is_some_and(is_wrong) => {
                    (Some(c), theme.bad, theme.bad)
                }
                Some(c) => (Some(c), theme.strong, theme.dim),
                None if is_next => (
                    noted.or(Some('_')),
                    noted.map_or(theme.key, |_| theme.faint),
                    theme.accent,
                ),
                None => (noted, theme.faint, theme.faint),
            };
            Tile { glyph, ink, border }
        };
        slots(canvas, area, (0..places).map(tile));
    }
}
