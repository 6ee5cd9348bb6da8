//! Digits and lamps in half blocks. A pixel is a column wide and half a row high.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::tui::Canvas;

/// Five rows of three pixels, an octal digit a row.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
const LETTERS: [(char, u16); 3] = [('B', 0o65656), ('S', 0o34216), ('O', 0o25552)];

/// How large the pixels of a digit are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Single = 1,
    Double = 2,
}

impl Scale {
    /// Those that this screen can show, the largest first. ASCII has no half blocks.
    pub fn available<A>(canvas: &Canvas<A>) -> &'static [Self] {
        if canvas.settings.ascii {
            &[Self::Double]
        } else {
            &[Self::Double, Self::Single]
        }
    }

    pub fn digit(self) -> Size {
        match self {
            Self::Single => Size::new(3, 3),
            Self::Double => Size::new(6, 5),
        }
    }

    /// A lamp is as high as a digit.
    pub fn lamp_width(self) -> u16 {
        match self {
            Self::Single => 5,
            Self::Double => 9,
        }
    }
}

pub fn digit<A>(canvas: &mut Canvas<A>, at: Position, digit: u8, scale: Scale, ink: Style) {
    let (shape, size) = (DIGITS[usize::from(digit)], scale as u16);
    let area = Rect::from((at, scale.digit()));
    paint(canvas, area, ink, |x, y| has(shape, x / size, y / size));
}

/// A disc, with a letter cut out of it.
pub fn lamp<A>(canvas: &mut Canvas<A>, at: Position, letter: char, scale: Scale, ink: Style) {
    let width = scale.lamp_width();
    let radius = width / 2;
    let cut = LETTERS.iter().find(|&&(known, _)| known == letter);
    let cut = cut.filter(|_| scale == Scale::Double);
    let area = Rect::new(at.x, at.y, width, scale.digit().height);
    paint(canvas, area, ink, |x, y| {
        let is_cut = |&(_, shape)| has(shape, x.wrapping_sub(3), y.wrapping_sub(2));
        x.abs_diff(radius).pow(2) + y.abs_diff(radius).pow(2) <= radius * (radius + 1)
            && !cut.is_some_and(is_cut)
    });
    if scale == Scale::Single {
        canvas.glyph(at.x + radius, at.y + 1, letter, ink.reversed());
    }
}

fn has(shape: u16, x: u16, y: u16) -> bool {
    x < 3 && y < 5 && shape >> (14 - 3 * y - x) & 1 == 1
}

fn paint<A>(canvas: &mut Canvas<A>, area: Rect, ink: Style, is_lit: impl Fn(u16, u16) -> bool) {
    for spot in area.positions() {
        let (x, y) = (spot.x - area.x, 2 * (spot.y - area.y));
        // A reversed cell fills up to its edges, which `█` and `▀` do not in many fonts.
        let (glyph, style) = match (is_lit(x, y), is_lit(x, y + 1)) {
            (true, true) if canvas.settings.ascii => ('#', ink),
            (true, true) => (' ', ink.reversed()),
            (true, false) => ('▄', ink.reversed()),
            (false, true) => ('▄', ink),
            (false, false) => continue,
        };
        canvas.glyph(spot.x, spot.y, glyph, style);
    }
}
