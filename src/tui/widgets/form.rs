//! A labelled row of choices, as in the settings and before a game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::cycle;
use crate::tui::Canvas;
use crate::tui::canvas::width;

/// Where the choices start.
pub const LABEL_WIDTH: u16 = 14;

pub struct Choice<A> {
    pub label: String,
    pub chosen: bool,
    pub on_click: A,
}

impl<A> Choice<A> {
    pub fn new(label: impl Into<String>, chosen: bool, on_click: A) -> Self {
        Self {
            label: label.into(),
            chosen,
            on_click,
        }
    }

    /// What a click would do on the choice `by` steps from the chosen one.
    pub fn step(choices: Vec<Self>, by: isize) -> Option<A> {
        let chosen = choices.iter().position(|choice| choice.chosen)?;
        let next = cycle(chosen, by, choices.len());
        choices.into_iter().nth(next).map(|choice| choice.on_click)
    }
}

impl<A> Canvas<'_, A> {
    pub fn choices(
        &mut self,
        row: Rect,
        label: &str,
        focused: bool,
        choices: impl IntoIterator<Item = Choice<A>>,
    ) {
        let theme = self.theme;
        let (pointer, style) = if focused {
            ("▸", theme.key)
        } else {
            (" ", theme.dim)
        };
        self.line(row, Line::styled(format!("{pointer} {label}"), style));
        let mut x = row.x + LABEL_WIDTH;
        for Choice {
            label,
            chosen,
            on_click,
        } in choices
        {
            let (text, style) = match (chosen, focused) {
                (true, true) => (format!("[{label}]"), theme.selected),
                (true, false) => (format!("[{label}]"), theme.strong),
                (false, _) => (format!(" {label} "), theme.dim),
            };
            let spot = Rect {
                x,
                width: width(&text),
                height: 1,
                ..row
            }
            .intersection(row);
            self.line(spot, Line::styled(text, style));
            self.on_click(spot, on_click);
            x += spot.width + 1;
        }
    }
}
