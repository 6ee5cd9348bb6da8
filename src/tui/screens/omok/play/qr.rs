//! A QR code in a terminal's cells.

use qrcode::QrCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use crate::tui::{Canvas, Look};

/// The light modules that a scanner needs on every side.
const QUIET_ZONE: u16 = 4;
/// Whatever the theme, since some scanners read only dark on light.
const DARK: Color = Color::Rgb(0, 0, 0);
/// Of the 16 colours, a brighter white could not be a background.
const LIGHT: Color = Color::Rgb(238, 238, 238);

/// A cell holds two modules, one above the other. ASCII has no half blocks, so there a module takes two cells.
pub fn size(code: &QrCode, look: Look) -> Size {
    let modules = code.width() as u16 + 2 * QUIET_ZONE;
    if look.settings.ascii {
        Size::new(2 * modules, modules)
    } else {
        Size::new(modules, modules.div_ceil(2))
    }
}

pub fn render<A>(canvas: &mut Canvas<A>, area: Rect, code: &QrCode) {
    // Without colours, the terminal is taken to be dark.
    let (on_light, on_dark) = if canvas.theme.is_mono() {
        (Style::new().reversed(), Style::new())
    } else {
        (
            Style::new().fg(DARK).bg(LIGHT),
            Style::new().fg(LIGHT).bg(DARK),
        )
    };
    let line = |module: u16| {
        let line = usize::from(module.checked_sub(QUIET_ZONE)?);
        (line < code.width()).then_some(line)
    };
    let is_dark = |x, y| {
        let module = line(x).zip(line(y));
        module.is_some_and(|module| code[module] == qrcode::Color::Dark)
    };
    for cell in area.positions() {
        let (x, y) = (cell.x - area.x, cell.y - area.y);
        let [upper, lower] = if canvas.settings.ascii {
            [is_dark(x / 2, y); 2]
        } else {
            [is_dark(x, 2 * y), is_dark(x, 2 * y + 1)]
        };
        // In many fonts the upper and full blocks stop short of the row above, and the stripe
        // that this leaves defeats a scanner. So the upper module is always the background.
        let glyph = if upper == lower { ' ' } else { '▄' };
        canvas.glyph(
            cell.x,
            cell.y,
            glyph,
            if upper { on_dark } else { on_light },
        );
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use ratatui::buffer::{Buffer, Cell};
    use ratatui::style::Modifier;

    use super::*;
    use crate::games::{Lang, Settings, ThemeName};
    use crate::tui::Theme;

    /// The modules as a camera would see them on a dark terminal, a row a line.
    fn seen(code: &QrCode, theme: ThemeName, ascii: bool) -> Vec<String> {
        let look = Look {
            cell: None,
            lang: Lang::En,
            theme: Theme::named(theme),
            settings: &Settings {
                ascii,
                ..Settings::default()
            },
            now: Instant::now(),
        };
        let area = Rect::from(size(code, look));
        let mut buffer = Buffer::empty(area);
        render(&mut Canvas::<()>::new(&mut buffer, look), area, code);
        let half = |row: Rect, is_lower: bool| -> String {
            let shade = |cell: &Cell| {
                let is_on_light = cell.bg == LIGHT || cell.modifier == Modifier::REVERSED;
                let is_glyph = is_lower && cell.symbol() == "▄";
                if is_on_light == is_glyph { '#' } else { ' ' }
            };
            let cells = row.positions().step_by(1 + usize::from(ascii));
            cells.map(|cell| shade(&buffer[cell])).collect()
        };
        let halves = area
            .rows()
            .flat_map(|row| [half(row, false), half(row, true)]);
        halves.step_by(1 + usize::from(ascii)).collect()
    }

    #[test]
    fn every_theme_shows_the_code_dark_on_light_inside_its_quiet_zone() {
        let code = QrCode::new("http://192.168.0.12:19519/K7QM2XPA9RTD").unwrap();
        let expected = code.render().dark_color('#').light_color(' ').build();
        let expected = Vec::from_iter(expected.lines());
        for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::Mono] {
            for ascii in [false, true] {
                assert_eq!(seen(&code, theme, ascii)[..expected.len()], expected);
            }
        }
    }
}
