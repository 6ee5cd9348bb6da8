//! Writes changed cells in few bytes. ratatui's backend repeats both colours when either
//! changes, and names the row at every jump.

use std::io::{self, Write};

use crossterm::style::Colored;
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::Cell;
use ratatui::style::Modifier;

/// Modifiers that one code turns off together, and that code.
const OFF: [(Modifier, u8); 7] = [
    (Modifier::BOLD.union(Modifier::DIM), 22),
    (Modifier::ITALIC, 23),
    (Modifier::UNDERLINED, 24),
    (Modifier::SLOW_BLINK.union(Modifier::RAPID_BLINK), 25),
    (Modifier::REVERSED, 27),
    (Modifier::HIDDEN, 28),
    (Modifier::CROSSED_OUT, 29),
];
const ON: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];

/// Takes the terminal's style to be the default, and leaves it so.
pub fn write(out: &mut impl Write, changes: &[(u16, u16, &Cell)]) -> io::Result<()> {
    let (mut next, mut previous) = (None, &Cell::EMPTY);
    for &(x, y, cell) in changes {
        // A jump names its column, so that a glyph of unexpected width misplaces only its own run.
        match next {
            Some(next) if next == (x, y) => {}
            Some((_, row)) if row == y => write!(out, "\x1b[{}G", x + 1)?,
            _ => write!(out, "\x1b[{};{}H", y + 1, x + 1)?,
        }
        let codes = restyle(previous, cell);
        if !codes.is_empty() {
            write!(out, "\x1b[{}m", codes.join(";"))?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        (next, previous) = (Some((x + 1, y)), cell);
    }
    out.write_all(b"\x1b[0m")
}

/// The SGR codes that turn one cell's style into another's.
fn restyle(from: &Cell, to: &Cell) -> Vec<String> {
    let (mut codes, mut kept) = (Vec::new(), from.modifier);
    for (modifiers, code) in OFF {
        if (kept - to.modifier).intersects(modifiers) {
            kept -= modifiers;
            codes.push(code.to_string());
        }
    }
    let added = ON
        .iter()
        .filter(|(it, _)| (to.modifier - kept).contains(*it));
    codes.extend(added.map(|(_, code)| code.to_string()));
    if from.fg != to.fg {
        codes.push(Colored::ForegroundColor(to.fg.into_crossterm()).to_string());
    }
    if from.bg != to.bg {
        codes.push(Colored::BackgroundColor(to.bg.into_crossterm()).to_string());
    }
    codes
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use proptest::prelude::*;
    use proptest::sample::{select, subsequence};
    use ratatui::backend::{Backend, CrosstermBackend};
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style};

    use super::*;

    const AREA: Rect = Rect::new(0, 0, 12, 3);

    fn any_frame() -> impl Strategy<Value = Buffer> {
        let colour = || select(&[Color::Reset, Color::Indexed(179), Color::Rgb(1, 2, 3)][..]);
        // The emulator holds one intensity at a time.
        let intensity = select(vec![Modifier::empty(), Modifier::BOLD, Modifier::DIM]);
        let others = subsequence(
            vec![Modifier::ITALIC, Modifier::UNDERLINED, Modifier::REVERSED],
            0..=3,
        );
        let style =
            (colour(), colour(), intensity, others).prop_map(|(fg, bg, intensity, others)| {
                Style::new()
                    .fg(fg)
                    .bg(bg)
                    .add_modifier(intensity | Modifier::from_iter(others))
            });
        let words = (
            0..AREA.width,
            0..AREA.height,
            select(&["a", "돌", "●─", " "][..]),
            style,
        );
        prop::collection::vec(words, 0..20).prop_map(|words| {
            let mut frame = Buffer::empty(AREA);
            for (x, y, text, style) in words {
                frame.set_string(x, y, text, style);
            }
            frame
        })
    }

    fn shown(bytes: &[u8]) -> String {
        let [rows, columns] = [AREA.height, AREA.width].map(|it| NonZeroU16::new(it).unwrap());
        let mut emulator = vt100::Parser::new(rows, columns, 0);
        emulator.process(bytes);
        emulator.screen().contents_formatted()
    }

    proptest! {
        #[test]
        fn a_terminal_shows_what_it_would_of_ratatuis_bytes(first in any_frame(), second in any_frame()) {
            crossterm::style::force_color_output(true);
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            for changes in [Buffer::empty(AREA).diff(&first), first.diff(&second)] {
                write(&mut ours, &changes)?;
                CrosstermBackend::new(&mut theirs).draw(changes.into_iter())?;
                prop_assert_eq!(shown(&ours), shown(&theirs));
            }
        }
    }

    #[test]
    fn dim_outlasts_the_end_of_bold() {
        let [from, to] = [Modifier::BOLD | Modifier::DIM, Modifier::DIM].map(|modifier| {
            let mut cell = Cell::EMPTY;
            cell.modifier = modifier;
            cell
        });
        assert_eq!(restyle(&from, &to), ["22", "2"]);
    }
}
