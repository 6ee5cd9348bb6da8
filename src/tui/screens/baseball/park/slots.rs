//! The large digits of a guess.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::pixels::{self, Scale};
use crate::tui::Canvas;
use crate::tui::canvas::centred;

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

/// Centres the tiles in `area`, whose room sets their size.
pub fn slots<A>(canvas: &mut Canvas<A>, area: Rect, tiles: impl IntoIterator<Item = Tile>) {
    let tiles: Vec<_> = tiles.into_iter().collect();
    let count = tiles.len() as u16;
    let width = |scale: Scale| scale.digit().width + 4;
    let fits = area.height >= 7 && count * (width(Scale::Double) + 1) <= area.width + 1;
    let scale = if fits { Scale::Double } else { Scale::Single };
    let (width, height) = (width(scale), scale.digit().height + 2);
    let row = centred(area, (count * (width + 1)).saturating_sub(1), height);
    for (index, tile) in (0..).zip(tiles) {
        let x = row.x + index * (width + 1);
        let spot = Rect { x, width, ..row };
        let inside = canvas.frame(spot, "", tile.border, tile.border);
        let Some(glyph) = tile.glyph else { continue };
        match glyph
            .to_digit(10)
            .filter(|_| Scale::available(canvas).contains(&scale))
        {
            Some(digit) => {
                pixels::digit(canvas, inside.as_position(), digit as u8, scale, tile.ink)
            }
            None => {
                let middle = inside.inner(Margin::new(0, inside.height / 2));
                canvas.line(middle, Line::styled(glyph.to_string(), tile.ink).centered());
            }
        }
    }
}
