//! Panels, popups and buttons.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use crate::tui::Canvas;
use crate::tui::canvas::{centred, width};

impl<A> Canvas<'_, A> {
    /// A quiet frame. Returns the room inside, with a column of padding each side.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, self.theme.faint, self.theme.dim)
    }

    /// A panel in other styles, such as the one that has the focus.
    pub fn frame(&mut self, area: Rect, title: &str, border: Style, heading: Style) -> Rect {
        self.draw(
            area,
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(border),
        );
        if !title.is_empty() {
            let heading = Style::new().not_dim().patch(heading);
            let spot = Rect {
                width: width(title) + 2,
                ..area.inner(Margin::new(1, 0))
            };
            self.line(
                spot.intersection(area),
                Line::styled(format!(" {title} "), heading),
            );
        }
        area.inner(Margin::new(2, 1))
    }

    /// The frame of a page that is one form, in the middle of `area`.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        self.tall_dialog(area, title, 18)
    }

    pub fn tall_dialog(&mut self, area: Rect, title: &str, height: u16) -> Rect {
        self.frame(
            centred(area, 74, height),
            title,
            self.theme.faint,
            self.theme.key,
        )
    }

    /// A panel over whatever was drawn before, which the mouse then cannot reach.
    pub fn popup(&mut self, area: Rect, title: &str) -> Rect {
        self.shield();
        self.erase(area, self.theme.raised);
        self.frame(area, title, self.theme.accent, self.theme.key)
    }

    /// Draws at the left of `area`, and returns the room to its right.
    pub fn button(&mut self, area: Rect, label: &str, selected: bool, action: A) -> Rect {
        let style = if selected {
            self.theme.selected
        } else {
            self.theme.raised
        };
        let text = if self.theme.is_mono() {
            format!("[{label}]")
        } else {
            format!(" {label} ")
        };
        let spot = Rect {
            width: width(&text),
            height: 1,
            ..area
        }
        .intersection(area);
        self.line(spot, Line::styled(text, style));
        self.on_click(spot, action);
        let used = (spot.width + 1).min(area.width);
        Rect {
            x: area.x + used,
            width: area.width - used,
            ..area
        }
    }
}
