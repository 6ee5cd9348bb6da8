//! The board in box-drawing characters, with a stone to a cell.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::text::{crossing, two_digits};
use super::{BLACK, BLUE, BoardLayout, LABEL, Mark, PointView, RED, WHITE};
use crate::games::omok::{Point, Stone};
use crate::tui::{Canvas, Look};

/// The small board has room for one digit a stone, and so tells this many moves apart.
const DIGITS: usize = 10;
const SUBSCRIPTS: [char; DIGITS] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

pub(super) fn stone(stone: Stone, look: Look) -> (char, Style) {
    let (letter, colour) = match stone {
        Stone::Black => ('X', BLACK),
        Stone::White => ('O', WHITE),
    };
    let style = Style::new().fg(colour).not_dim();
    // In the terminal's own ink a filled circle is white as often as it is black.
    if look.settings.ascii || look.theme.is_mono() {
        (letter, style.bold())
    } else {
        ('●', style)
    }
}

pub(super) fn draw<A>(canvas: &mut Canvas<A>, layout: BoardLayout, views: &[(Point, PointView)]) {
    let quiet = if canvas.theme.is_mono() {
        canvas.theme.faint
    } else {
        Style::new()
    };
    for (point, view) in views {
        match dot(view, canvas.settings.ascii) {
            Some(dot) => {
                let Position { x, y } = crossing(layout, *point);
                canvas.glyph(x, y, dot, quiet.fg(LABEL));
            }
            None => grid(canvas, layout, *point, view, quiet),
        }
    }
    let latest = views.iter().filter_map(|(_, view)| view.move_number).max();
    for (point, view) in views {
        let at = crossing(layout, *point);
        content(canvas, at, view);
        match (view.stone, view.move_number) {
            (Some(_), Some(number)) if layout.scale > 1 => {
                let style = Style::new().fg(BLACK).not_dim();
                canvas.put(at.x, at.y + 1, &two_digits(number), style);
            }
            (Some(stone), Some(number)) if Some(number + DIGITS) > latest => {
                last_digit(canvas, at, stone, number)
            }
            _ => {}
        }
    }
    // Neighbours share the cell between them, so brackets go last, and the cursor's last of all.
    for (point, view) in views.iter().filter(|(_, view)| view.is_last) {
        let colour = if view.glow.is_some() { WHITE } else { RED };
        brackets(
            canvas,
            crossing(layout, *point),
            ['(', ')'],
            Style::new().fg(colour),
        );
    }
    for (point, _) in views.iter().filter(|(_, view)| view.is_cursor) {
        brackets(
            canvas,
            crossing(layout, *point),
            ['[', ']'],
            Style::new().fg(BLUE).bold(),
        );
    }
}

/// What stands for a point that has no lines. Where there is no shade to show the box, this alone does.
fn dot(view: &PointView, ascii: bool) -> Option<char> {
    match (ascii, view.is_in_box) {
        (false, Some(false)) => Some('·'),
        (false, _) => None,
        (true, is_in_box) => Some(if is_in_box.unwrap_or(view.is_star) {
            '+'
        } else {
            '.'
        }),
    }
}

/// A point's crossing, and the lines to its right and below it.
pub(super) fn grid<A>(
    canvas: &mut Canvas<A>,
    layout: BoardLayout,
    point: Point,
    view: &PointView,
    style: Style,
) {
    let (Position { x, y }, last) = (crossing(layout, point), layout.size.get() - 1);
    let third = |line: u8| usize::from(line > 0) + usize::from(line == last);
    let glyph =
        [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][third(point.row)][third(point.column)];
    canvas.glyph(x, y, if view.is_star { '╋' } else { glyph }, style);
    if point.column < last {
        (1..2 * layout.scale).for_each(|step| canvas.glyph(x + step, y, '─', style));
    }
    if point.row < last {
        (1..layout.scale).for_each(|step| canvas.glyph(x, y + step, '│', style));
    }
}

fn content<A>(canvas: &mut Canvas<A>, Position { x, y }: Position, view: &PointView) {
    let mono = canvas.theme.is_mono();
    if let Some(glow) = view.glow {
        // Reversed, a stone would pass for the other colour.
        let style = if mono {
            Style::new().underlined().not_dim()
        } else {
            Style::new().bg(glow)
        };
        canvas.tint(Rect::new(x - 1, y, 3, 1), style);
    }
    if let Some(played) = view.stone {
        let (glyph, style) = stone(played, canvas.look());
        canvas.glyph(x, y, glyph, style);
    } else if let Some(mark) = view.mark {
        let (sign, colour) = mark.sign();
        let style = match mark {
            _ if mono => Style::new().reversed().bold(),
            Mark::Forbidden => Style::new().fg(colour).bold(),
            _ => on(colour, WHITE),
        };
        canvas.put(x, y, sign, style.not_dim());
    }
}

/// In place of the stone. Where no colour would say whose it is, after it and small, lest `O6` be read as a number.
fn last_digit<A>(canvas: &mut Canvas<A>, at: Position, stone: Stone, number: usize) {
    let digit = number % DIGITS;
    if !canvas.theme.is_mono() {
        let style = if stone == Stone::Black {
            on(BLACK, WHITE)
        } else {
            on(WHITE, BLACK)
        };
        canvas.put(at.x, at.y, &digit.to_string(), style);
    } else if !canvas.settings.ascii {
        canvas.glyph(at.x + 1, at.y, SUBSCRIPTS[digit], Style::new().not_dim());
    }
}

fn on(ground: Color, ink: Color) -> Style {
    Style::new().fg(ink).bg(ground).bold()
}

fn brackets<A>(canvas: &mut Canvas<A>, at: Position, [left, right]: [char; 2], style: Style) {
    canvas.glyph(at.x - 1, at.y, left, style.not_dim());
    canvas.glyph(at.x + 1, at.y, right, style.not_dim());
}
