//! The lit sign over the arcade's door.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::games::ThemeName;
use crate::text::menu as text;
use crate::tui::Canvas;
use crate::tui::canvas::{centred, width};

/// 오락실, in pixels half a cell high.
const LOGO: &str = include_str!("../../../../assets/menu/logo.txt");
/// ORAKSIL, in pixels a whole cell high.
const ASCII_LOGO: &str = include_str!("../../../../assets/menu/logo-ascii.txt");
const LOGO_WIDTH: u16 = 46;
const LOGO_HEIGHT: u16 = 5;

const NEON: [u32; 5] = [0xffe08a, 0xffc05c, 0xff9a55, 0xfa7268, 0xe8589a];
const PAINT: [u32; 5] = [0xc98200, 0xcf6a0c, 0xcc4f1c, 0xc23434, 0xa82868];

/// The rows that the sign takes with its letters `scale` times their size.
pub fn height(scale: u16) -> u16 {
    (LOGO_HEIGHT + 2) * scale + 1
}

pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, scale: u16) {
    bulbs(canvas, area);
    let slogan = format!("  {}  ", text::SLOGAN.of(canvas.lang));
    let x = centred(area, width(&slogan), 1).x;
    canvas.put(x, area.bottom() - 1, &slogan, canvas.theme.info);
    letters(
        canvas,
        centred(area, LOGO_WIDTH * scale, LOGO_HEIGHT * scale),
        scale,
    );
}

fn bulbs<A>(canvas: &mut Canvas<A>, area: Rect) {
    let (theme, right, bottom) = (canvas.theme, area.right() - 1, area.bottom() - 1);
    for spot in area.positions() {
        let (across, down) = (spot.x - area.x, spot.y - area.y);
        let on_edge = across == 0 || down == 0 || spot.x == right || spot.y == bottom;
        if on_edge && across % 2 == 0 {
            let lit = (across / 2 + down) % 2 == 0;
            let (bulb, style) = if lit {
                ("•", theme.accent)
            } else {
                ("•", theme.faint)
            };
            canvas.put(
                spot.x,
                spot.y,
                if lit || !canvas.settings.ascii {
                    bulb
                } else {
                    "."
                },
                style,
            );
        }
    }
}

fn letters<A>(canvas: &mut Canvas<A>, area: Rect, scale: u16) {
    let ascii = canvas.settings.ascii;
    let pixels: Vec<_> = if ascii { ASCII_LOGO } else { LOGO }
        .lines()
        .map(str::as_bytes)
        .collect();
    let colours = if canvas.theme.name == ThemeName::Light {
        PAINT
    } else {
        NEON
    };
    let halves_a_pixel = if ascii { 2 * scale } else { scale };
    for spot in area.positions() {
        let (across, down) = (spot.x - area.x, spot.y - area.y);
        let is_lit = |half: u16| {
            let row = pixels.get(usize::from((2 * down + half) / halves_a_pixel));
            row.and_then(|row| row.get(usize::from(across / scale))) == Some(&b'#')
        };
        let colour = Color::from_u32(colours[usize::from(down / scale)]);
        let ink = Style::new().fg(colour);
        // Many fonts leave a seam above their blocks, which a painted ground fills.
        let (glyph, style) = match (is_lit(0), is_lit(1)) {
            (true, true) if ascii => ("#", ink.bold()),
            (true, true) => ("█", ink.bg(colour)),
            (true, false) => ("▄", ink.reversed()),
            (false, true) => ("▄", ink),
            (false, false) => continue,
        };
        canvas.put(spot.x, spot.y, glyph, style);
    }
}
