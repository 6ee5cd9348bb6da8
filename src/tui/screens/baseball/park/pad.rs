//! The row of digits: a keypad for the mouse, and with notes under it the notepad.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::baseball::{Mark, Mode, Notepad};
use crate::text::baseball::play as text;
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};

/// What a click does, given the digit that it is on.
type Click<A> = fn(u8) -> A;

pub struct Pad<'a, A> {
    pub mode: Mode,
    pub on_digit: Click<A>,
    /// With what a click on a digit's mark does.
    pub notes: Option<(&'a Notepad, Click<A>)>,
    pub cursor: Option<u8>,
}

impl<A> Pad<'_, A> {
    pub fn draw(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let title = self.notes.map_or(text::KEYPAD, |_| text::NOTEPAD).of(lang);
        let inside = match self.cursor {
            Some(_) => canvas.frame(area, title, theme.accent, theme.key),
            None => canvas.panel(area, title),
        };
        let digits = self.mode.digits();
        let width = (inside.width / digits.len() as u16).min(5);
        let rows = if self.notes.is_some() { 3 } else { 1 };
        let strip = centred(inside, width * digits.len() as u16, rows);
        for (index, &digit) in (0..).zip(digits) {
            let key = Rect::new(strip.x + index * width, strip.y, width, 1);
            self.key(canvas, key, digit);
        }
        if self.notes.is_some() {
            let legend = Line::styled(text::NOTE_LEGEND.of(lang), theme.dim);
            canvas.line(below(inside, inside.height - 1), legend.centered());
        }
    }

    fn key(&self, canvas: &mut Canvas<A>, key: Rect, digit: u8) {
        let theme = canvas.theme;
        let mark = self
            .notes
            .map_or(Mark::Blank, |(notes, _)| notes.mark(digit));
        let (digit_style, mark_style) = match mark {
            Mark::Blank => (theme.strong, theme.faint),
            Mark::Out => (theme.faint.crossed_out(), theme.bad),
            Mark::In => (theme.good.bold(), theme.good),
            Mark::At(_) => (theme.key, theme.accent),
        };
        let digit_span = Span::styled(digit.to_string(), digit_style);
        canvas.line(key, Line::from(digit_span).centered());
        canvas.on_click(key, (self.on_digit)(digit));
        if let Some((_, on_mark)) = self.notes {
            let under = Rect {
                y: key.y + 1,
                ..key
            };
            canvas.line(
                under,
                Line::styled(format!("{:>2} ", text::mark(mark)), mark_style).centered(),
            );
            canvas.on_click(under, on_mark(digit));
        }
        if self.cursor == Some(digit) {
            canvas.tint(Rect { height: 2, ..key }, theme.selected.not_dim());
        }
    }
}
