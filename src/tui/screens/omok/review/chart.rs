//! Who was ahead, move by move.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Action, ReviewPage};
use crate::games::omok::Stone;
use crate::tui::Canvas;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const BLACK: Color = Color::from_u32(0x000000);
const WHITE: Color = Color::from_u32(0xe4e4e4);
const BLACK_ON_WHITE: Style = Style::new().fg(BLACK).bg(WHITE);

impl ReviewPage {
    /// The last row of `area` marks the turning points and the move showing.
    pub(super) fn chart(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, rows) = (canvas.theme, area.height - 1);
        let (positions, columns) = (self.length() + 1, usize::from(area.width));
        for (column, x) in (area.left()..area.right()).enumerate() {
            let moves = ((2 * column + 1) * positions) / (2 * columns);
            canvas.on_click(
                Rect {
                    x,
                    width: 1,
                    ..area
                },
                Action::Show(moves),
            );
            let black = self.review.chance(moves, Stone::Black);
            let height = black.map(|chance| (chance * f32::from(rows * 8)).round() as u16);
            for row in 0..rows {
                let y = area.y + rows - 1 - row;
                match height.map(|height| usize::from(height.saturating_sub(row * 8).min(8))) {
                    // A painted cell has no seam, where a font's full block may.
                    Some(8) if !theme.is_mono() && !canvas.settings.ascii => {
                        canvas.put(x, y, " ", Style::new().fg(WHITE).bg(BLACK));
                    }
                    Some(eighths) => canvas.put(x, y, EIGHTHS[eighths], BLACK_ON_WHITE),
                    None => canvas.put(x, y, "░", theme.faint),
                }
            }
        }
        let x_of = |moves: usize| area.x + (((2 * moves + 1) * columns) / (2 * positions)) as u16;
        for point in &self.turning_points {
            canvas.put(x_of(point.number), area.y + rows, "!", theme.bad.bold());
        }
        canvas.put(x_of(self.moves), area.y + rows, "▲", theme.accent);
    }
}
