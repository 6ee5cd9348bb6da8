//! The board as a picture.

mod glyphs;
mod grid;
mod sketch;

use ratatui::layout::{Margin, Position, Rect};

pub use grid::Grid;

use super::{BoardView, Mark, PointView, WON};
use crate::games::omok::{Point, Size, Stone};
use crate::tui::picture::{Ink, Picture, Shape};
use sketch::Sketch;

pub(super) fn picture(board: &BoardView, grid: Grid, area: Rect) -> Picture {
    let (size, points) = (board.game.size(), board.points());
    let mut sketch = Sketch::new(grid.step());
    wood(&mut sketch, grid, size);
    if let Some(lines) = board.within {
        opening_box(&mut sketch, grid, size, lines);
    }
    labels(&mut sketch, grid, size, board.cursor);
    // Layer by layer, so that no shadow falls on a stone.
    for layer in [beneath, piece, cursor] {
        for (point, view) in &points {
            layer(&mut sketch, grid.crossing(*point), view);
        }
    }
    Picture {
        area,
        cell: grid.cell,
        figures: sketch.figures,
    }
}

fn wood(sketch: &mut Sketch, grid: Grid, size: Size) {
    let (plank, thickness) = (grid.bounds(), sketch.line);
    sketch.add(Shape::Grain, Ink::Wood, plank);
    sketch.outline(plank, thickness, Ink::LightBrown);
    let last = size.get() - 1;
    let between = |sketch: &Sketch, ends: [Point; 2]| {
        let [from, to] = ends.map(|it| sketch.around(grid.crossing(it), thickness, thickness));
        from.union(to)
    };
    for line in 1..last {
        let across = [Point::new(line, 0), Point::new(line, last)];
        let down = [Point::new(0, line), Point::new(last, line)];
        for ends in [across, down] {
            sketch.add(Shape::Block, Ink::Brown, between(sketch, ends));
        }
    }
    let edge = between(sketch, [Point::new(0, 0), Point::new(last, last)]);
    let extra = u16::from(sketch.step >= 24);
    let edge = edge.outer(Margin::new(extra, extra));
    sketch.outline(edge, thickness + extra, Ink::Brown);
}

/// Shades the points on which the next stone may not go.
fn opening_box(sketch: &mut Sketch, grid: Grid, size: Size, lines: u8) {
    let middle = size.centre().row;
    let [first, last] = [middle.saturating_sub(lines), middle + lines]
        .map(|line| sketch.square(grid.crossing(Point::new(line, line)), 100));
    let (plank, open) = (grid.bounds(), first.union(last));
    for band in sketch::between(plank, open) {
        sketch.add(Shape::Veil, Ink::DarkBrown, band);
    }
    sketch.outline(open, sketch.line, Ink::White);
}

fn labels(sketch: &mut Sketch, grid: Grid, size: Size, cursor: Option<Point>) {
    let corner = grid.crossing(Point::new(0, 0));
    // Midway between the edge of the wood and a stone on the first line.
    let [left, top] = [corner.x, corner.y].map(|it| (it - sketch.step / 2).div_ceil(2));
    for line in 0..size.get() {
        let point = Point::new(line, line);
        let Position { x, y } = grid.crossing(point);
        let on_column = cursor.is_some_and(|it| it.column == line);
        let on_row = cursor.is_some_and(|it| it.row == line);
        for (text, at, width, is_pointed) in [
            (point.column_letter().to_string(), (x, top), 24, on_column),
            (point.row_number(size).to_string(), (left, y), 19, on_row),
        ] {
            let ink = if is_pointed {
                Ink::Blue
            } else {
                Ink::DarkBrown
            };
            sketch.text(at.into(), &text, (width, 33), ink);
        }
    }
}

fn beneath(sketch: &mut Sketch, at: Position, view: &PointView) {
    if view.stone.is_some() {
        let fall = (sketch.step / 14).max(1);
        let below = Position::new(at.x + fall, at.y + fall);
        sketch.add(Shape::Shadow, Ink::DarkBrown, sketch.square(below, 104));
    } else if view.is_star {
        sketch.disc(at, 24, Ink::DarkBrown);
    }
}

fn piece(sketch: &mut Sketch, at: Position, view: &PointView) {
    match (view.stone, view.mark) {
        (Some(played), _) => stone(sketch, at, played, view),
        (None, Some(sign)) => mark(sketch, at, sign),
        (None, None) => {}
    }
    if let Some(glow) = view.glow {
        let ink = if glow == WON { Ink::Red } else { Ink::Sky };
        sketch.stroke(glyphs::CIRCLE, sketch.square(at, 100), 10, ink);
    }
}

fn stone(sketch: &mut Sketch, at: Position, stone: Stone, view: &PointView) {
    let (body, plain, red) = match stone {
        Stone::Black => (Ink::Slate, Ink::White, Ink::Coral),
        Stone::White => (Ink::Shell, Ink::Black, Ink::Red),
    };
    sketch.add(Shape::Stone, body, sketch.square(at, 100));
    let has_won = view.glow == Some(WON);
    match view.move_number {
        Some(number) => {
            let digits = number.to_string();
            let shape = [(30, 48), (26, 44), (21, 38)][digits.len().min(3) - 1];
            let ink = if view.is_last { red } else { plain };
            let written = sketch.text(at, &digits, shape, ink);
            if view.is_last {
                let thickness = sketch.percent(6).max(1);
                let under = Position::new(at.x, written.bottom() + thickness + thickness / 2);
                let bar = sketch.around(under, sketch.percent(36) | 1, thickness);
                sketch.add(Shape::Block, red, bar);
            }
        }
        None if view.is_last => sketch.disc(at, 34, red),
        None if has_won => sketch.add(Shape::Fill(glyphs::STAR), red, sketch.square(at, 50)),
        None => {}
    }
}

fn mark(sketch: &mut Sketch, at: Position, mark: Mark) {
    match mark {
        Mark::Forbidden => sketch.stroke(glyphs::CROSS, sketch.square(at, 56), 12, Ink::Red),
        Mark::Threat => {
            let higher = Position::new(at.x, at.y - sketch.percent(8));
            sketch.add(
                Shape::Fill(glyphs::TRIANGLE),
                Ink::Red,
                sketch.square(higher, 78),
            );
            sketch.text(at, "!", (20, 40), Ink::White);
        }
        Mark::Hint => {
            sketch.disc(at, 82, Ink::Green);
            sketch.add(Shape::Fill(glyphs::STAR), Ink::White, sketch.square(at, 56));
        }
        Mark::Offered | Mark::Candidate(_) => {
            let is_best = mark == Mark::Candidate(0);
            sketch.disc(at, 82, if is_best { Ink::Green } else { Ink::Steel });
            sketch.text(at, mark.sign().0, (30, 44), Ink::White);
        }
    }
}

fn cursor(sketch: &mut Sketch, at: Position, view: &PointView) {
    if view.is_cursor {
        let pen = 4 * sketch.percent(9).max(2);
        let corners = Shape::Stroke(glyphs::CORNERS, pen);
        sketch.add(corners, Ink::Blue, sketch.square(at, 100));
    }
}
