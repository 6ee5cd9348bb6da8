//! Figures centred on the lines, and measured in hundredths of the step between two lines.

use ratatui::layout::{Margin, Position, Rect};

use super::glyphs;
use crate::tui::picture::{Figure, Ink, Shape};

pub struct Sketch {
    pub figures: Vec<Figure>,
    pub step: u16,
    /// How thick the board's lines are.
    pub line: u16,
}

impl Sketch {
    pub fn new(step: u16) -> Self {
        Self {
            figures: Vec::new(),
            step,
            line: 1 + step / 64,
        }
    }

    pub fn percent(&self, percent: u16) -> u16 {
        (self.step * percent + 50) / 100
    }

    /// The longest length up to `percent` that has a line through its very middle.
    fn centred(&self, percent: u16) -> u16 {
        let pixels = self.percent(percent).max(self.line);
        pixels - (pixels - self.line) % 2
    }

    pub fn around(&self, at: Position, width: u16, height: u16) -> Rect {
        let (x, y) = (
            at.x.saturating_sub(width / 2),
            at.y.saturating_sub(height / 2),
        );
        Rect::new(x, y, width, height)
    }

    pub fn square(&self, at: Position, percent: u16) -> Rect {
        self.around(at, self.centred(percent), self.centred(percent))
    }

    pub fn add(&mut self, shape: Shape, ink: Ink, bounds: Rect) {
        self.figures.push(Figure { shape, ink, bounds });
    }

    pub fn disc(&mut self, at: Position, percent: u16, ink: Ink) {
        self.add(Shape::Fill(glyphs::CIRCLE), ink, self.square(at, percent));
    }

    pub fn stroke(&mut self, path: &'static str, bounds: Rect, pen: u16, ink: Ink) {
        self.add(Shape::Stroke(path, self.percent(4 * pen)), ink, bounds);
    }

    pub fn outline(&mut self, bounds: Rect, thickness: u16, ink: Ink) {
        for side in between(bounds, bounds.inner(Margin::new(thickness, thickness))) {
            self.add(Shape::Block, ink, side);
        }
    }

    /// Returns its bounds. Every character is a whole number of pixels, so that its stems are sharp.
    pub fn text(&mut self, at: Position, text: &str, size: (u16, u16), ink: Ink) -> Rect {
        let (width, height) = (self.percent(size.0).max(4), self.percent(size.1).max(7) | 1);
        let (gap, pen) = ((width / 5).max(1), (height * 5 / 9).max(4));
        let count = text.chars().count() as u16;
        let bounds = self.around(at, count * (width + gap) - gap, height);
        for (place, character) in (0..).zip(text.chars()) {
            let x = bounds.x + place * (width + gap);
            let shape = Shape::Stroke(glyphs::stroke(character), pen);
            self.add(shape, ink, Rect { x, width, ..bounds });
        }
        bounds
    }
}

/// What `outer` has above, below, left and right of `inner`.
pub fn between(outer: Rect, inner: Rect) -> [Rect; 4] {
    let span = |left: u16, top: u16, right: u16, bottom: u16| {
        Rect::new(left, top, right - left, bottom - top)
    };
    [
        span(outer.left(), outer.top(), outer.right(), inner.top()),
        span(outer.left(), inner.bottom(), outer.right(), outer.bottom()),
        span(outer.left(), inner.top(), inner.left(), inner.bottom()),
        span(inner.right(), inner.top(), outer.right(), inner.bottom()),
    ]
}
