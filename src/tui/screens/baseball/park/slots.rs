//! The large digits of a guess.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::tui::Canvas;
use crate::tui::canvas::centred;

/// Five rows of three pixels for each digit, an octal digit a row.
const FONT: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];

pub struct Tile {
    pub glyph: Option<char>,
    pub ink: Style,
    pub border: Style,
}

impl Tile {
    pub fn lit(digit: u8, style: Style) -> Self {
        Self {
            glyph: Some(char::from(b'0' + digit)),
            ink: style,
            border: style,
        }
    }
}

/// Centres the tiles in `area`, whose height sets their size.
pub fn slots<A>(canvas: &mut Canvas<A>, area: Rect, tiles: impl IntoIterator<Item = Tile>) {
    let tiles: Vec<_> = tiles.into_iter().collect();
    let scale = if area.height >= 7 { 2 } else { 1 };
    let (width, count) = (3 * scale + 4, tiles.len() as u16);
    let row = centred(area, (count * (width + 1)).saturating_sub(1), area.height);
    for (index, tile) in (0..).zip(tiles) {
        let x = row.x + index * (width + 1);
        let spot = Rect { x, width, ..row };
        let inside = canvas.frame(spot, "", tile.border, tile.border);
        let Some(glyph) = tile.glyph else { continue };
        // ASCII has no half blocks, which the smaller digits need.
        let pixels = glyph
            .to_digit(10)
            .filter(|_| scale == 2 || !canvas.settings.ascii);
        match pixels.and_then(|digit| FONT.get(digit as usize)) {
            Some(&pixels) => draw_digit(canvas, inside, pixels, scale, tile.ink),
            None => {
                let middle = inside.inner(Margin::new(0, inside.height / 2));
                canvas.line(middle, Line::styled(glyph.to_string(), tile.ink).centered());
            }
        }
    }
}

fn draw_digit<A>(canvas: &mut Canvas<A>, area: Rect, pixels: u16, scale: u16, ink: Style) {
    for spot in area.positions() {
        let (column, top) = ((spot.x - area.x) / scale, 2 * (spot.y - area.y));
        let is_lit =
            |half: u16| half / scale < 5 && pixels >> (14 - half / scale * 3 - column) & 1 == 1;
        // A reversed cell fills up to its edges, which `█` and `▀` do not in many fonts.
        let (glyph, style) = match (is_lit(top), is_lit(top + 1)) {
            (true, true) if canvas.settings.ascii => ("#", ink),
            (true, true) => (" ", ink.reversed()),
            (true, false) => ("▄", ink.reversed()),
            (false, true) => ("▄", ink),
            (false, false) => continue,
        };
        canvas.put(spot.x, spot.y, glyph, style);
    }
}
