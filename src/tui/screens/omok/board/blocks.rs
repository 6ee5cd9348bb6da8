//! The large board. A point is four columns by two rows, and the lines cross
//! in the very middle of it, so that a stone of block glyphs can be round and
//! still not touch its neighbours.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{BLACK, BLUE, Face, GRID, LABEL, Mark, Table, WHITE, WOOD};
use crate::games::omok::{Point, Stone};
use crate::tui::Canvas;

const UNDER_CURSOR: Color = Color::from_u32(0x87afe6);
const UNDER_LAST: Color = Color::from_u32(0xd7785f);

pub(super) fn draw<A>(
    canvas: &mut Canvas<A>,
    table: Table,
    faces: impl Iterator<Item = (Point, Face)>,
) {
    for (point, face) in faces {
        let spot = table.spot(point);
        let ground = match face.glow {
            _ if face.is_cursor && face.stone.is_some() => UNDER_CURSOR,
            Some(glow) => glow,
            None if face.is_last => UNDER_LAST,
            None => WOOD,
        };
        match face.stone {
            Some(played) => stone(canvas, spot, played, ground, face.number.as_deref()),
            None => empty(canvas, table, point, &face),
        }
    }
}

fn empty<A>(canvas: &mut Canvas<A>, table: Table, point: Point, face: &Face) {
    let (Rect { x, y, .. }, last) = (table.spot(point), table.size.get() - 1);
    let ink = Style::new().fg(GRID);
    // An underline is the only horizontal line that can share a cell with a vertical one.
    let (from, to) = (
        if point.column == 0 { 2 } else { 0 },
        if point.column == last { 2 } else { 4 },
    );
    canvas.tint(
        Rect::new(x + from, y, to - from, 1),
        Style::new().underlined(),
    );
    let (upright, column) = if point.column == 0 {
        ("▏", 2)
    } else {
        ("▕", 1)
    };
    if point.row > 0 {
        canvas.put(x + column, y, upright, ink);
    }
    if point.row < last {
        canvas.put(x + column, y + 1, upright, ink);
    }
    if face.is_star {
        canvas.put(x + 1, y, "▁▁", Style::new().fg(LABEL));
    }
    if let Some(mark) = face.mark {
        let (sign, colour) = mark.sign();
        let style = Style::new().fg(colour).bold().not_underlined();
        if mark == Mark::Forbidden {
            canvas.put(x + 1, y, "╲╱", style);
            canvas.put(x + 1, y + 1, "╱╲", style);
        } else {
            canvas.put(x + 1, y, &sign.repeat(2), style);
        }
    }
    if face.is_cursor {
        let style = Style::new().fg(BLUE).not_underlined();
        for (across, down, corner) in [(0, 0, "┏"), (3, 0, "┓"), (0, 1, "┗"), (3, 1, "┛")] {
            canvas.put(x + across, y + down, corner, style);
        }
    }
}

fn stone<A>(
    canvas: &mut Canvas<A>,
    Rect { x, y, .. }: Rect,
    stone: Stone,
    ground: Color,
    number: Option<&str>,
) {
    let (body, contrast) = if stone == Stone::Black {
        (BLACK, WHITE)
    } else {
        (WHITE, BLACK)
    };
    let solid = Style::new().fg(body).bg(ground);
    canvas.put(x, y, "▗▆▆▖", solid);
    canvas.put(x, y + 1, "▝  ▘", solid);
    // There is no glyph for the upper three quarters of a cell: paint the rest instead.
    canvas.put(x + 1, y + 1, "▂▂", Style::new().fg(ground).bg(body));
    if let Some(number) = number {
        canvas.put(x + 1, y, number, Style::new().fg(contrast).bg(body).bold());
    }
}
