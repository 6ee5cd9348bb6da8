//! The board in text: its size, its wood and its labels, and the choice of lines or blocks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{BLACK, BoardLayout, BoardView, GRID, LABEL, MARGIN, SHADED_WOOD, WOOD, blocks, lines};
use crate::games::omok::{Point, Size};
use crate::tui::Canvas;

const LARGEST_SCALE: u16 = 2;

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

pub(super) fn draw<A>(canvas: &mut Canvas<A>, layout: BoardLayout, board: &BoardView) {
    canvas.tint(layout.board, Style::new().fg(GRID).bg(WOOD));
    labels(canvas, layout, board.cursor);
    let solid = layout.scale > 1 && !canvas.settings.ascii && !canvas.theme.is_mono();
    if let Some(lines) = board.within {
        for (lines, wood) in [(layout.size.centre().row, SHADED_WOOD), (lines, WOOD)] {
            canvas.tint(around_centre(layout, lines, solid), Style::new().bg(wood));
        }
    }
    if solid {
        blocks::draw(canvas, layout, board.points().into_iter())
    } else {
        lines::draw(canvas, layout, board.points().into_iter())
    }
}

/// The cells of the points within `lines` of the centre, and as many on each side of them.
fn around_centre(layout: BoardLayout, lines: u8, is_solid: bool) -> Rect {
    let middle = layout.size.centre().row;
    let [first, last] = [middle.saturating_sub(lines), middle + lines].map(|line| {
        let spot = layout.spot(Point::new(line, line));
        // A drawn line crosses in a point's second column and first row.
        if is_solid {
            spot
        } else {
            Rect::new(spot.x, spot.y, 3, 1)
        }
    });
    first.union(last)
}

fn labels<A>(canvas: &mut Canvas<A>, layout: BoardLayout, cursor: Option<Point>) {
    let mono = canvas.theme.is_mono();
    let style = |pointed: bool| {
        if pointed && mono {
            Style::new().bold()
        } else if pointed {
            Style::new().fg(BLACK)
        } else {
            Style::new().fg(LABEL)
        }
    };
    for line in 0..layout.size.get() {
        let point = Point::new(line, line);
        let spot = layout.spot(point);
        let letter = point.column_letter().to_string();
        let on_column = cursor.is_some_and(|cursor| cursor.column == line);
        canvas.put(spot.x + 1, layout.board.y, &letter, style(on_column));
        canvas.put(spot.x + 1, layout.board.bottom() - 1, &letter, style(false));
        let on_row = cursor.is_some_and(|cursor| cursor.row == line);
        let number = format!("{:>2}", point.row_number(layout.size));
        canvas.put(layout.board.x + 1, spot.y, &number, style(on_row));
    }
}
