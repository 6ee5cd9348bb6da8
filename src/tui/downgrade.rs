//! Pages draw in RGB and Unicode. This last pass fits the finished frame to what
//! the terminal can show, so that no page can forget to.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::Look;
use super::canvas::width;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Sixteen,
    Indexed,
    Rgb,
}

impl Depth {
    pub fn of_this_terminal() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        match (variable("TERM").as_str(), variable("COLORTERM").as_str()) {
            ("linux", _) => Self::Sixteen,
            (_, "truecolor" | "24bit") => Self::Rgb,
            // Windows sets neither, and Windows Terminal names only itself, also to WSL.
            _ if cfg!(windows) || !variable("WT_SESSION").is_empty() => Self::Rgb,
            _ => Self::Indexed,
        }
    }
}

pub fn apply(buffer: &mut Buffer, look: Look, depth: Depth) {
    for cell in &mut buffer.content {
        (cell.fg, cell.bg) = match depth {
            _ if look.theme.is_mono() => (Color::Reset, Color::Reset),
            Depth::Rgb => (cell.fg, cell.bg),
            Depth::Indexed => (indexed(cell.fg), indexed(cell.bg)),
            Depth::Sixteen => sixteen(cell.fg, cell.bg),
        };
        if cell.fg == Color::Indexed(0) {
            // Bold would brighten this black to grey.
            cell.modifier.remove(Modifier::BOLD);
        }
    }
    if look.settings.ascii {
        to_ascii(&mut buffer.content, look.lang);
    }
}

/// The nearest of xterm's 6×6×6 cube and 24 greys.
fn indexed(color: Color) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let Color::Rgb(r, g, b) = color else {
        return color;
    };
    let error = |other: [u8; 3]| -> u32 {
        [r, g, b]
            .into_iter()
            .zip(other)
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum()
    };
    let steps = [r, g, b].map(|channel| match channel {
        0..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    });
    let grey = ((r / 3 + g / 3 + b / 3).saturating_sub(3) / 10).min(23);
    if error([8 + 10 * grey; 3]) < error(steps.map(|step| LEVELS[usize::from(step)])) {
        Color::Indexed(232 + grey)
    } else {
        Color::Indexed(16 + 36 * steps[0] + 6 * steps[1] + steps[2])
    }
}

/// Goes by hue, since the nearest of so few colours is mostly grey.
fn sixteen(fg: Color, bg: Color) -> (Color, Color) {
    const BRIGHT: u8 = 8;
    const WHITE: u8 = 7;
    let number = |color| {
        let Color::Rgb(r, g, b) = color else {
            return None;
        };
        let (low, high) = (r.min(g).min(b), r.max(g).max(b));
        let lit = |channel: u8| u8::from(channel - low > (high - low) / 2);
        Some(match (high - low, high) {
            (..48, ..64) => 0,
            (..48, ..150) => BRIGHT,
            (_, ..120) => 0,
            (..48, ..240) => WHITE,
            (..48, _) => BRIGHT + WHITE,
            _ => lit(r) + 2 * lit(g) + 4 * lit(b) + if high > 215 { BRIGHT } else { 0 },
        })
    };
    let (Some(ink), Some(ground)) = (number(fg), number(bg)) else {
        return (Color::Reset, Color::Reset);
    };
    // The Linux console has no bright backgrounds.
    let ground = ground % BRIGHT;
    let ink = if ink == ground && differ(fg, bg) {
        BRIGHT
    } else {
        ink
    };
    (Color::Indexed(ink), Color::Indexed(ground))
}

/// Whether two colours are far enough apart that one was meant to be read on the other.
fn differ(one: Color, other: Color) -> bool {
    let (Color::Rgb(r, g, b), Color::Rgb(x, y, z)) = (one, other) else {
        return false;
    };
    r.abs_diff(x).max(g.abs_diff(y)).max(b.abs_diff(z)) > 40
}

/// Korean keeps its letters, which every terminal draws at the same width.
fn to_ascii(cells: &mut [Cell], lang: Lang) {
    let mut covered_by: Option<Cell> = None;
    for cell in cells {
        if let Some(first_half) = covered_by.take() {
            *cell = first_half;
        } else if !cell.symbol().is_ascii() {
            let wide = width(cell.symbol()) > 1;
            if !(wide && lang == Lang::Ko) {
                cell.set_char(cell.symbol().chars().next().map_or('?', stand_in));
                covered_by = wide.then(|| cell.clone());
            }
        }
    }
}

fn stand_in(glyph: char) -> char {
    match glyph {
        '─' | '━' | '╌' | '┄' | '┈' | '–' | '—' | '−' | '·' => '-',
        '═' => '=',
        '│' | '┃' | '║' | '╎' | '┆' | '┊' | '▏' | '▕' => '|',
        '╱' => '/',
        '╲' => '\\',
        '\u{2500}'..='\u{257f}' | '±' => '+',
        '░' | '…' => '.',
        '▒' => ':',
        '▁' | '▂' => '_',
        '\u{2580}'..='\u{259f}' | '■' | '▮' => '#',
        '←' | '◀' | '◂' | '‹' | '«' | '≤' => '<',
        '→' | '▶' | '▸' | '›' | '»' | '≥' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' | '✓' => 'v',
        '●' | '•' | '◆' | '★' | '♥' => '*',
        '○' | '◇' | '☆' | '□' | '◎' => 'o',
        '×' | '✗' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '≈' => '~',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn rgb_finds_its_place_among_256_colours() {
        for (rgb, index) in [
            (0x000000, 16),
            (0xffffff, 231),
            (0xd7af5f, 179),
            (0x1c1c1c, 234),
        ] {
            assert_eq!(
                indexed(Color::from_u32(rgb)),
                Color::Indexed(index),
                "{rgb:06x}"
            );
        }
    }

    #[test]
    fn two_shades_of_one_hue_stay_apart_among_16_colours() {
        let (grid, wood) = sixteen(Color::from_u32(0x96703a), Color::from_u32(0xcda05a));
        assert_eq!((grid, wood), (Color::Indexed(8), Color::Indexed(3)));
    }

    #[test]
    fn ascii_keeps_hangul_only_in_korean() {
        for (lang, expected) in [(Lang::Ko, "+-돌 x"), (Lang::En, "+-??x")] {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 5, 1));
            buffer.set_string(0, 0, "┌─돌×", Style::new());
            to_ascii(&mut buffer.content, lang);
            assert_eq!(
                buffer.content.iter().map(Cell::symbol).collect::<String>(),
                expected
            );
        }
    }
}
