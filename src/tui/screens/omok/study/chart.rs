//! Who was ahead, move by move. Bars grow from the level line toward the leader's name, so
//! that it reads the same without colour.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, StudyPage};
use crate::games::omok::Stone;
use crate::text::inert;
use crate::text::omok::{self, study as text};
use crate::tui::Canvas;
use crate::tui::canvas::{below, shortened, width};
use crate::tui::screens::omok::board::{BLACK, LABEL, LIT, RED, WHITE, WOOD};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// A short game does not fill the chart, so that each move stays narrow.
const FEWEST_POSITIONS: usize = 8;

/// Which columns stand for which positions.
#[derive(Clone, Copy)]
struct Axis {
    area: Rect,
    positions: usize,
}

impl Axis {
    fn moves_at(self, x: u16) -> usize {
        (2 * usize::from(x - self.area.x) + 1) * self.positions / (2 * usize::from(self.area.width))
    }

    fn x_of(self, moves: usize) -> u16 {
        self.area.x + ((2 * moves + 1) * usize::from(self.area.width) / (2 * self.positions)) as u16
    }
}

impl StudyPage {
    /// `area` has an even height: a frame, two halves, the level line and the axis.
    pub(super) fn chart(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, review, main_line) =
            (canvas.theme, &self.engine.review, self.record().main_line());
        let inside = canvas.panel(area, "");
        self.edges(canvas, area);
        let plot = Rect {
            height: inside.height - 1,
            ..inside
        };
        let axis = Axis {
            area: plot,
            positions: main_line.len().max(FEWEST_POSITIONS),
        };
        let (level, cursor) = (plot.y + plot.height / 2, axis.x_of(self.on_main_line().1));
        for x in plot.left()..plot.right() {
            // Where moves share a column, the cursor's shows the one on the board.
            let moves = if x == cursor {
                self.on_main_line().1
            } else {
                axis.moves_at(x)
            };
            let column = Rect {
                x,
                width: 1,
                ..plot
            };
            let ground = Style::new()
                .fg(LABEL)
                .bg(if x == cursor { LIT } else { WOOD });
            canvas.tint(column, ground);
            if x == cursor {
                column
                    .rows()
                    .for_each(|cell| canvas.put(x, cell.y, "│", ground));
            }
            canvas.put(x, level, if x == cursor { "┼" } else { "─" }, ground);
            let Some(&node) = main_line.get(moves) else {
                continue;
            };
            canvas.on_click(
                Rect {
                    x,
                    width: 1,
                    ..inside
                },
                Action::Go(node),
            );
            if let Some(chance) = review.chance(moves, Stone::Black) {
                bar(canvas, column, chance, ground);
            }
        }
        for point in review.turning_points() {
            canvas.put(
                axis.x_of(point.number),
                level,
                "!",
                Style::new().fg(RED).bold(),
            );
        }
        let mut steps = [2, 5, 10, 20, 50, 100].into_iter();
        let step = steps
            .find(|&it| axis.x_of(it) - axis.x_of(0) >= 5)
            .unwrap_or(200);
        for moves in (0..main_line.len()).step_by(step) {
            let (label, x) = (moves.to_string(), axis.x_of(moves));
            let columns = x..x + width(&label);
            if !columns.contains(&cursor) && columns.end <= plot.right() + 1 {
                canvas.put(x, plot.bottom(), &label, theme.dim);
            }
        }
        canvas.put(cursor, plot.bottom(), "▲", theme.key);
    }

    /// Each player on the edge that their lead grows toward, and how far the review has come.
    fn edges(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, area) = (canvas.theme, canvas.lang, area.inner(Margin::new(1, 0)));
        let mut edges = [
            (Stone::Black, "↑", area),
            (Stone::White, "↓", below(area, area.height - 1)),
        ];
        if !self.engine.review.is_done() {
            let progress =
                text::analysing(lang, self.engine.review.progress(), self.engine.is_on());
            let progress = Span::styled(format!(" {progress} "), theme.info.not_dim());
            edges[0].2.width = area.width.saturating_sub(progress.width() as u16);
            canvas.line(area, Line::from(progress).right_aligned());
        }
        for (stone, arrow, edge) in edges {
            let (colour, name) = (
                omok::colour(stone).of(lang),
                inert(&self.record().names[stone as usize]),
            );
            let words = format!(" {arrow} {colour} {name}");
            let words = shortened(words.trim_end(), edge.width.saturating_sub(1)) + " ";
            canvas.line(edge, Span::styled(words, theme.text.not_dim()));
        }
    }
}

/// `chance` is Black's.
fn bar(canvas: &mut Canvas<Action>, column: Rect, chance: f32, ground: Style) {
    let (half, is_blacks) = (column.height / 2, chance > 0.5);
    let length = ((2.0 * chance - 1.0).abs() * f32::from(half * 8)).round() as u16;
    let body = ground.fg(if is_blacks { BLACK } else { WHITE });
    for row in 0..length.div_ceil(8) {
        let eighths = usize::from((length - row * 8).min(8));
        let y = if is_blacks {
            column.y + half - 1 - row
        } else {
            column.y + half + 1 + row
        };
        match eighths {
            _ if canvas.settings.ascii || canvas.theme.is_mono() => {
                let glyph = match (eighths, is_blacks) {
                    (4.., true) => "X",
                    (4.., false) => "O",
                    (_, true) => ".",
                    (_, false) => "'",
                };
                canvas.put(column.x, y, glyph, body);
            }
            // No glyph fills a cell from the top, and a font's full block may leave a seam.
            _ if !is_blacks || eighths == 8 => {
                canvas.put(column.x, y, EIGHTHS[8 - eighths], body.reversed())
            }
            _ => canvas.put(column.x, y, EIGHTHS[eighths], body),
        }
    }
}
