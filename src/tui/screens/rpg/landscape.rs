//! The backdrop: each stage's sky and ridges, in washes of colour behind the art.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::games::rpg::Journey;
use crate::tui::Canvas;

/// One for each stage, from dusk at the village to the storm over the pool.
const TINTS: [u32; Journey::LAST_STAGE as usize] = [
    0xd9894a, 0x7fa35a, 0x6f9fb0, 0x9a86b8, 0xd0653c, 0x3f8f68, 0xc76a8c, 0x6c68c8, 0x8f96a8,
    0x2f86a8,
];
/// From far to near: each ridge's height as a share of the area, and its depth of tint.
const RIDGES: [(f32, f32); 2] = [(0.55, 0.20), (0.25, 0.07)];
const STARS_FROM_ROWS: u16 = 12;

/// The last row of `area` is the ground.
pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, stage: u32) {
    let floor = area.bottom() - 1;
    let Some(Color::Rgb(r, g, b)) = canvas.theme.ground.bg else {
        return canvas.put(
            area.x,
            floor,
            &"─".repeat(area.width.into()),
            canvas.theme.faint,
        );
    };
    let [_, tint @ ..] = TINTS[stage as usize - 1].to_be_bytes();
    let wash = |depth: f32| {
        let mix =
            |from: u8, to: u8| (f32::from(from) * (1.0 - depth) + f32::from(to) * depth) as u8;
        Color::Rgb(mix(r, tint[0]), mix(g, tint[1]), mix(b, tint[2]))
    };
    let rows = f32::from(area.height - 1);
    for (column, x) in (0..).zip(area.left()..area.right()) {
        let ridges = ridges(column, stage);
        for y in area.top()..floor {
            let [upper, lower] = [0.25, 0.75].map(|part| {
                let height = (f32::from(floor - y) - part) / rows;
                let ridge = ridges.iter().rfind(|&&(top, _)| height < top);
                wash(ridge.map_or(0.12, |&(_, depth)| depth))
            });
            let is_edge = upper != lower && !canvas.settings.ascii;
            let (glyph, ink) = match is_edge {
                true => ("▄", lower),
                false
                    if area.height >= STARS_FROM_ROWS
                        && upper == wash(0.12)
                        && is_star(column, floor - y) =>
                {
                    ("·", wash(0.7))
                }
                false => (" ", upper),
            };
            canvas.put(x, y, glyph, Style::new().fg(ink).bg(upper));
        }
        let glyph = if canvas.settings.ascii { "─" } else { "▀" };
        canvas.put(x, floor, glyph, Style::new().fg(wash(0.45)));
    }
}

/// The top and the tint of each ridge in this column.
fn ridges(column: u16, stage: u32) -> [(f32, f32); 2] {
    RIDGES.map(|(height, depth)| {
        let along = f32::from(column) + stage as f32 * 47.0 + height * 200.0;
        let peaks = 1.0 - 2.0 * (along / 13.0).sin().abs();
        (
            height * (1.0 + 0.35 * peaks + 0.25 * (along / 7.3).sin()),
            depth,
        )
    })
}

fn is_star(column: u16, row: u16) -> bool {
    let mixed = (u32::from(column) * 131 + u32::from(row) * 977).pow(2);
    mixed % 1009 < 14
}
