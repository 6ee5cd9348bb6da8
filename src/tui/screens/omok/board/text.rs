//! The board in text: its size, its wood and its labels, and the choice of lines or blocks.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::{BLACK, BoardLayout, BoardView, GRID, LABEL, MARGIN, SHADED_WOOD, WOOD, blocks, lines};
use crate::games::omok::{Point, Size};
use crate::tui::Canvas;

const LARGEST_SCALE: u16 = 3;

/// The columns and rows that a board takes, with its labels.
pub(super) fn extent(size: Size, scale: u16) -> (u16, u16) {
    let lines = u16::from(size.get());
    (MARGIN + 2 * scale * lines + 2, scale * lines + 2)
}

/// The smallest scale if none fits.
pub(super) fn largest_scale(size: Size, columns: u16, rows: u16) -> u16 {
    let fits = |&scale: &u16| {
        let (width, height) = extent(size, scale);
        width <= columns && height <= rows
    };
    (1..=LARGEST_SCALE).rfind(fits).unwrap_or(1)
}

/// The cell in which a point's lines cross.
pub(super) fn crossing(layout: BoardLayout, point: Point) -> Position {
    let spot = layout.spot(point);
    Position::new(
        spot.x + layout.scale.div_ceil(2),
        spot.y + (layout.scale - 1) / 2,
    )
}

/// As on a printed diagram past move 100.
pub(super) fn two_digits(number: usize) -> String {
    match number {
        ..100 => number.to_string(),
        _ => format!("{:02}", number % 100),
    }
}

pub(super) fn draw<A>(canvas: &mut Canvas<A>, layout: BoardLayout, board: &BoardView) {
    canvas.tint(layout.board, Style::new().fg(GRID).bg(WOOD));
    let solid = layout.scale > 1 && !canvas.settings.ascii && !canvas.theme.is_mono();
    labels(canvas, layout, board.cursor, solid && layout.scale == 2);
    if let Some(lines) = board.within {
        for (lines, wood) in [(layout.size.centre().row, SHADED_WOOD), (lines, WOOD)] {
            canvas.tint(around_centre(layout, lines, solid), Style::new().bg(wood));
        }
    }
    if solid {
        blocks::draw(canvas, layout, &board.points())
    } else {
        lines::draw(canvas, layout, &board.points())
    }
}

/// The cells of the points within `lines` of the centre, and as many on each side of them.
fn around_centre(layout: BoardLayout, lines: u8, is_solid: bool) -> Rect {
    let middle = layout.size.centre().row;
    let [first, last] = [middle.saturating_sub(lines), middle + lines].map(|line| {
        let point = Point::new(line, line);
        let Position { x, y } = crossing(layout, point);
        if is_solid {
            layout.spot(point)
        } else {
            Rect::new(x - 1, y, 3, 1)
        }
    });
    first.union(last)
}

/// Where the rows' lines are underlines, they run on under their numbers.
fn labels<A>(
    canvas: &mut Canvas<A>,
    layout: BoardLayout,
    cursor: Option<Point>,
    is_underlined: bool,
) {
    let mono = canvas.theme.is_mono();
    let style = |pointed: bool| match pointed {
        true if mono => Style::new().bold(),
        true => Style::new().fg(BLACK),
        false => Style::new().fg(LABEL),
    };
    for line in 0..layout.size.get() {
        let point = Point::new(line, line);
        let (Position { x, y }, letter) = (crossing(layout, point), point.column_letter());
        let on_column = cursor.is_some_and(|cursor| cursor.column == line);
        canvas.glyph(x, layout.board.y, letter, style(on_column));
        canvas.glyph(x, layout.board.bottom() - 1, letter, style(false));
        let style = style(cursor.is_some_and(|cursor| cursor.row == line));
        let style = if is_underlined {
            style.underlined()
        } else {
            style
        };
        let number = format!("{:>2}", point.row_number(layout.size));
        canvas.put(layout.board.x + 1, y, &number, style);
    }
}
