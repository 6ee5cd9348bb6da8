//! The row of digits: a keypad for the mouse, and with notes under it the notepad.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::pixels::{self, Scale};
use crate::games::baseball::{Mark, Mode, Notepad};
use crate::text::baseball::play as text;
use crate::tui::canvas::{below, centred};
use crate::tui::{Canvas, Theme};

/// What a click does, given a digit and the mark that it should take.
type SetMark<A> = fn(u8, Mark) -> A;

pub struct Pad<'a, A> {
    pub title: &'a str,
    pub mode: Mode,
    pub on_digit: fn(u8) -> A,
    pub notes: Option<(&'a Notepad, SetMark<A>)>,
    pub cursor: Option<u8>,
}

impl<A> Pad<'_, A> {
    pub fn draw(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let mut room = match self.cursor {
            Some(_) => canvas.frame(area, self.title, theme.accent, theme.key),
            None => canvas.panel(area, self.title),
        };
        let notes = u16::from(self.notes.is_some());
        if self.notes.is_some() {
            room.height -= 1;
            let legend = Line::styled(text::NOTE_LEGEND.of(lang), theme.dim);
            canvas.line(
                Rect {
                    y: room.bottom(),
                    height: 1,
                    ..room
                },
                legend.centered(),
            );
        }
        let digits = self.mode.digits();
        let width = (room.width / digits.len() as u16).min(9);
        let fits = |scale: &Scale| {
            scale.digit().width < width && scale.digit().height + notes <= room.height
        };
        let scale = Scale::available(canvas).iter().copied().find(fits);
        let face = scale.map_or(1, |scale| scale.digit().height);
        // Given the room, every mark has a row of its own.
        let ladder = 2 + self.mode.places() as u16;
        let marks = notes
            * if face + ladder <= room.height {
                ladder
            } else {
                1
            };
        let gap = u16::from(marks > 1 && face + marks < room.height);
        let strip = centred(room, width * digits.len() as u16, face + gap + marks);
        for (index, &digit) in (0..).zip(digits) {
            let column = Rect {
                x: strip.x + index * width,
                width,
                ..strip
            };
            self.key(
                canvas,
                Rect {
                    height: face,
                    ..column
                },
                digit,
                scale,
            );
            self.marks(canvas, below(column, face + gap), digit);
        }
    }

    fn key(&self, canvas: &mut Canvas<A>, key: Rect, digit: u8, scale: Option<Scale>) {
        let theme = canvas.theme;
        let mark = self
            .notes
            .map_or(Mark::Blank, |(notes, _)| notes.mark(digit));
        let ink = match mark {
            Mark::Blank => theme.strong,
            Mark::Out => theme.faint,
            Mark::In => theme.good.bold(),
            Mark::At(_) => theme.key,
        };
        canvas.on_click(key, (self.on_digit)(digit));
        if let Some(scale) = scale {
            let x = key.x + (key.width - scale.digit().width) / 2;
            return pixels::digit(canvas, Position::new(x, key.y), digit, scale, ink);
        }
        let ink = if mark == Mark::Out {
            ink.crossed_out()
        } else {
            ink
        };
        canvas.glyph(key.x + key.width / 2, key.y, char::from(b'0' + digit), ink);
        self.highlight(canvas, key, digit);
    }

    /// In one row, the digit's mark, which a click steps. In more, each mark to choose from.
    fn marks(&self, canvas: &mut Canvas<A>, area: Rect, digit: u8) {
        let Some((notes, set)) = self.notes else {
            return;
        };
        let (theme, chosen) = (canvas.theme, notes.mark(digit));
        let mut draw = |row: Rect, words: String, style, on_click| {
            canvas.line(row, Line::styled(words, style).centered());
            canvas.on_click(row, set(digit, on_click));
        };
        if area.height == 1 {
            let words = format!("{:>2} ", text::mark(chosen));
            draw(
                area,
                words,
                mark_style(theme, chosen),
                chosen.next(self.mode, digit),
            );
        } else {
            // The rows are those of a digit that can stand anywhere.
            for (row, mark) in area.rows().zip(Mark::all(self.mode, 1).into_iter().skip(1)) {
                let name = text::mark(mark);
                if mark == chosen {
                    draw(
                        row,
                        format!("[{name:^2}]"),
                        mark_style(theme, mark).reversed(),
                        Mark::Blank,
                    );
                } else if Mark::all(self.mode, digit).contains(&mark) {
                    draw(row, format!(" {name:^2} "), theme.faint, mark);
                }
            }
        }
        self.highlight(canvas, area, digit);
    }

    fn highlight(&self, canvas: &mut Canvas<A>, area: Rect, digit: u8) {
        if self.cursor == Some(digit) {
            canvas.tint(area, canvas.theme.selected.not_dim());
        }
    }
}

fn mark_style(theme: &Theme, mark: Mark) -> Style {
    match mark {
        Mark::Blank => theme.faint,
        Mark::Out => theme.bad,
        Mark::In => theme.good,
        Mark::At(_) => theme.accent,
    }
}
