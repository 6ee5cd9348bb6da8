//! What pages draw on. Drawing also says what a click would do, so the mouse
//! can never disagree with the picture.

use std::borrow::Cow;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, StatefulWidget, Widget};
use textwrap::{Options, WordSplitter};

use super::Theme;
use super::input::Pointer;
use super::picture::{CellSize, Picture};
use crate::games::Settings;
use crate::text::Lang;

/// How the arcade looks at this moment.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub lang: Lang,
    pub theme: &'static Theme,
    pub settings: &'a Settings,
    pub now: Instant,
    /// None where there can be no pictures.
    pub cell: Option<CellSize>,
}

pub struct Canvas<'a, A> {
    pub lang: Lang,
    pub theme: &'static Theme,
    pub settings: &'a Settings,
    pub now: Instant,
    cell: Option<CellSize>,
    buffer: &'a mut Buffer,
    picture: Option<Picture>,
    pointer: Option<Pointer>,
    hit: Option<A>,
}

impl<'a, A> Canvas<'a, A> {
    pub fn new(
        buffer: &'a mut Buffer,
        Look {
            lang,
            theme,
            settings,
            now,
            cell,
        }: Look<'a>,
    ) -> Self {
        Self {
            lang,
            theme,
            settings,
            now,
            cell,
            buffer,
            picture: None,
            pointer: None,
            hit: None,
        }
    }

    pub fn look(&self) -> Look<'a> {
        Look {
            lang: self.lang,
            theme: self.theme,
            settings: self.settings,
            now: self.now,
            cell: self.cell,
        }
    }

    /// Draws out of sight, to learn what is under the pointer.
    pub fn probe(
        area: Rect,
        look: Look,
        pointer: Pointer,
        draw: impl FnOnce(&mut Canvas<A>),
    ) -> Option<A> {
        let mut buffer = Buffer::empty(area);
        let mut canvas = Canvas {
            pointer: Some(pointer),
            ..Canvas::new(&mut buffer, look)
        };
        draw(&mut canvas);
        canvas.hit
    }

    pub fn on_click(&mut self, area: Rect, action: A) {
        if matches!(self.pointer, Some(Pointer::Click(at)) if area.contains(at)) {
            self.hit = Some(action);
        }
    }

    pub fn on_hover(&mut self, area: Rect, action: A) {
        if matches!(self.pointer, Some(Pointer::Hover(at)) if area.contains(at)) {
            self.hit = Some(action);
        }
    }

    /// Makes everything drawn so far deaf to the mouse.
    pub fn shield(&mut self) {
        self.hit = None;
    }

    pub fn draw(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn draw_stateful<W: StatefulWidget<State: Sized>>(
        &mut self,
        area: Rect,
        widget: W,
        mut state: W::State,
    ) {
        widget.render(area.intersection(self.buffer.area), self.buffer, &mut state);
    }

    /// One line, on the first row of `area`.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        #[cfg(test)]
        super::cut_off::check_line(&line, area, self.buffer.area);
        self.draw(top(area, 1), line);
    }

    /// Text from one cell onward, with no wrapping.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: impl Into<Style>) {
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    /// One narrow glyph. A board has hundreds, and this does not stop to measure them.
    pub fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Wraps `text` into `area` between words, and returns the rows left below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let mut rest = area;
        for line in wrap(text, area.width) {
            self.line(rest, Line::styled(line, style));
            rest = below(rest, 1);
        }
        rest
    }

    /// A paragraph of any length, such as a player's own words. What does not fit gives way to `…`.
    pub fn excerpt(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let mut lines = wrap(text, area.width);
        if lines.len() > area.height.into() {
            lines.truncate(area.height.into());
            if let Some(last) = lines.last_mut() {
                *last = shortened(&format!("{last} …"), area.width).into();
            }
        }
        for (row, line) in area.rows().zip(&lines) {
            self.line(row, Line::styled(line.as_ref(), style));
        }
        below(area, lines.len() as u16)
    }

    /// A frame has at most one. Whatever is drawn later hides the cells that it touches.
    pub fn picture(&mut self, picture: Picture) {
        let placeholder = Picture::placeholder();
        for at in picture.area.intersection(self.buffer.area).positions() {
            self.buffer[at].clone_from(&placeholder);
        }
        self.picture = Some(picture);
    }

    pub fn into_picture(self) -> Option<Picture> {
        self.picture
    }

    /// Restyles an area and keeps its text.
    pub fn tint(&mut self, area: Rect, style: impl Into<Style>) {
        self.buffer.set_style(area, style);
    }

    /// Blanks an area. A wide glyph astride either edge goes whole, since half
    /// of one would hide the cell beside it.
    pub fn erase(&mut self, area: Rect, style: Style) {
        for y in area.top()..area.bottom() {
            for edge in [area.left(), area.right()] {
                let Some(x) = edge.checked_sub(1) else {
                    continue;
                };
                if let Some(cell) = self.buffer.cell((x, y))
                    && Line::raw(cell.symbol()).width() > 1
                {
                    self.put(x, y, "  ", cell.style());
                }
            }
        }
        self.draw(area, Clear);
        self.tint(area, style);
    }
}

pub fn wrap(text: &str, columns: u16) -> Vec<Cow<'_, str>> {
    // A 4-3 stays on one line.
    let options = Options::new(columns.into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

/// `text` within so many columns, ending in `…` if it was longer.
pub fn shortened(text: &str, columns: u16) -> String {
    let mut kept = text.to_owned();
    if width(text) > columns {
        while width(&kept) >= columns && kept.pop().is_some() {}
        kept.extend((columns > 0).then_some('…'));
    }
    kept
}

/// The first `rows` of `area`.
pub fn top(area: Rect, rows: u16) -> Rect {
    Rect {
        height: rows.min(area.height),
        ..area
    }
}

/// What is left of `area` under its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

/// An area of at most this size in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// How many columns a text takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(textwrap::core::display_width(text)).unwrap_or(u16::MAX)
}

/// Bands of these heights, from the top of `area` down.
pub fn bands<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    area.layout(&Layout::vertical(heights))
}
