//! The text to share, with nothing beside it and the mouse left to the terminal.

use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use crate::text::daily::{self, share as text};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::below;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

pub struct SharePage(String);

pub enum Action {
    Copy,
    Back,
}

impl SharePage {
    pub fn new(text: String, ctx: &mut Context) -> Self {
        ctx.copy(text.clone());
        Self(text)
    }
}

impl Page for SharePage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (daily::NAME.of(lang), text::SHARE.of(lang).to_owned())
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .key('4', text::COPY_AGAIN, Action::Copy)
            .or('c')
            .key(Key::Esc, shell::BACK, Action::Back)
            .or(Key::Enter)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Copy => ctx.copy(self.0.clone()),
            Action::Back => ctx.back(),
        }
    }

    /// From the first column, so that a selection brings no indent with it.
    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let note = Line::styled(text::COPIED.of(canvas.lang), canvas.theme.good);
        canvas.line(below(area, 1), note);
        canvas.draw(below(area, 4), Text::styled(&self.0, canvas.theme.text));
    }

    fn wants_mouse(&self) -> bool {
        false
    }

    fn guide(&self) -> &'static [Topic] {
        &[text::LAMPS]
    }
}
