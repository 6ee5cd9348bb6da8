//! The large boards, whose stones are made of block glyphs and do not touch.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};

use super::text::{crossing, two_digits};
use super::{BLACK, BLUE, BoardLayout, GRID, LABEL, Mark, PointView, RED, WHITE, WOOD, lines};
use crate::games::omok::{Point, Stone};
use crate::tui::Canvas;
use crate::tui::canvas::width;

const UNDER_CURSOR: Color = Color::from_u32(0x4a78e0);
const UNDER_LAST: Color = Color::from_u32(0xd7785f);
const LAST: Color = Color::from_u32(0xe8402a);

/// What a point can show at one scale, a row a string, from the point's top left.
struct Shapes {
    stone: &'static [&'static str],
    /// With a whole row of cells to write in.
    numbered: &'static [&'static str],
    /// Under a mark's sign: square, and two columns narrower than a stone.
    tag: &'static [&'static str],
    forbidden: &'static [&'static str],
    /// On the last move, where a stone has a middle to hold it.
    dot: Option<char>,
}

const DOUBLE: Shapes = Shapes {
    stone: &["▗▅▅▖", "▙▃▃▟"],
    numbered: &["▐  ▌", "▙▄▄▟"],
    tag: &["  ", "▆▆"],
    forbidden: &[" ╲╱ ", " ╱╲ "],
    dot: None,
};

const LARGEST_STONE: &[&str] = &["▂▅▆▅▂", "     ", "▆▃▂▃▆"];
const TRIPLE: Shapes = Shapes {
    stone: LARGEST_STONE,
    numbered: LARGEST_STONE,
    tag: &["▂▂▂", "   ", "▆▆▆"],
    forbidden: &[" ╲ ╱ ", "  ╳  ", " ╱ ╲ "],
    dot: Some('●'),
};

pub(super) fn draw<A>(canvas: &mut Canvas<A>, layout: BoardLayout, views: &[(Point, PointView)]) {
    let shapes = if layout.scale == 2 { &DOUBLE } else { &TRIPLE };
    for (point, view) in views {
        if layout.scale == 2 {
            lines_between_cells(canvas, layout, *point, view);
        } else {
            lines::grid(canvas, layout, *point, view, Style::new());
        }
    }
    for (point, view) in views {
        let area = Rect {
            width: width(shapes.stone[0]),
            ..layout.spot(*point)
        };
        let middle = crossing(layout, *point);
        match (view.stone, view.mark) {
            (Some(colour), _) => stone(canvas, shapes, area, middle, colour, view),
            (None, Some(Mark::Forbidden)) => {
                for (y, row) in (area.y..).zip(shapes.forbidden) {
                    canvas.put(area.x, y, row, Style::new().fg(RED).bold().not_underlined());
                }
            }
            (None, Some(mark)) => {
                let (sign, colour) = mark.sign();
                let inside = area.inner(Margin::new(1, 0));
                solid(canvas, inside, shapes.tag, colour, WOOD);
                let sign = format!("{sign:^0$}", inside.width.into());
                canvas.put(inside.x, middle.y, &sign, paint(WHITE, colour).bold());
            }
            (None, None) => {}
        }
        if view.is_cursor && view.stone.is_none() {
            corners(canvas, area);
        }
    }
}

/// A point of four columns by two rows has its middle at the corner of a cell.
fn lines_between_cells<A>(
    canvas: &mut Canvas<A>,
    layout: BoardLayout,
    point: Point,
    view: &PointView,
) {
    let (Rect { x, y, .. }, last) = (layout.spot(point), layout.size.get() - 1);
    let ink = Style::new().fg(if view.is_star { LABEL } else { GRID });
    canvas.tint(Rect::new(x + 1, y, 2, 1), ink);
    // An underline is the only horizontal line that can share a cell with a vertical one.
    let length = if point.column == last { 2 } else { 4 };
    canvas.tint(Rect::new(x, y, length, 1), Style::new().underlined());
    canvas.glyph(x + 1, y, '▕', ink);
    if point.row < last {
        canvas.glyph(x + 1, y + 1, '▕', ink);
    }
}

fn stone<A>(
    canvas: &mut Canvas<A>,
    shapes: &Shapes,
    area: Rect,
    middle: Position,
    colour: Stone,
    view: &PointView,
) {
    let (body, ink) = match colour {
        Stone::Black => (BLACK, WHITE),
        Stone::White => (WHITE, BLACK),
    };
    let dot = shapes
        .dot
        .filter(|_| view.is_last && view.move_number.is_none());
    let ground = match view.glow {
        _ if view.is_cursor => UNDER_CURSOR,
        Some(glow) => glow,
        None if view.is_last && dot.is_none() => UNDER_LAST,
        None => WOOD,
    };
    let shape = view.move_number.map_or(shapes.stone, |_| shapes.numbered);
    solid(canvas, area, shape, body, ground);
    if let Some(dot) = dot {
        canvas.glyph(middle.x, middle.y, dot, paint(LAST, body));
    }
    if let Some(number) = view.move_number {
        let room = usize::from(area.width - 2);
        let digits = if room > 2 {
            format!("{number:^room$}")
        } else {
            format!("{:>2}", two_digits(number))
        };
        canvas.put(area.x + 1, middle.y, &digits, paint(ink, body).bold());
    }
}

/// No glyph fills a cell from the top, so under its first row a shape is given by the ground around it.
fn solid<A>(canvas: &mut Canvas<A>, area: Rect, rows: &[&str], body: Color, ground: Color) {
    for (y, row) in (area.y..).zip(rows) {
        let style = if y == area.y {
            paint(body, ground)
        } else {
            paint(ground, body)
        };
        canvas.put(area.x, y, row, style);
    }
}

fn paint(ink: Color, ground: Color) -> Style {
    Style::new().fg(ink).bg(ground).not_underlined()
}

fn corners<A>(canvas: &mut Canvas<A>, area: Rect) {
    let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
    for (x, y, corner) in [
        (left, top, '┏'),
        (right, top, '┓'),
        (left, bottom, '┗'),
        (right, bottom, '┛'),
    ] {
        canvas.glyph(x, y, corner, Style::new().fg(BLUE).not_underlined());
    }
}
