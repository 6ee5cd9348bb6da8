//! Gauges and scrollbars.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::Canvas;

impl<A> Canvas<'_, A> {
    /// A bar across the first row of `area`. Only nothing looks empty, and only all looks full.
    pub fn gauge(&mut self, area: Rect, share: f64, style: Style) {
        let cells = f64::from(area.width);
        let filled = match share {
            ..=0.0 => 0.0,
            1.0.. => cells,
            _ => (share * cells).round().min(cells - 1.0).max(1.0),
        } as u16;
        for (index, x) in (0..).zip(area.left()..area.right()) {
            let (glyph, style) = if index < filled {
                ("█", style)
            } else {
                ("░", self.theme.faint)
            };
            self.put(x, area.y, glyph, style);
        }
    }

    /// Shows where the `track.height` rows from `first` lie among `total`, unless that is all.
    pub fn scrollbar(&mut self, track: Rect, first: usize, total: usize) {
        let rows = usize::from(track.height);
        if total <= rows {
            return;
        }
        let thumb = (rows * rows / total).max(1);
        let top = first * rows.saturating_sub(thumb) / (total - rows);
        for (row, y) in (track.top()..track.bottom()).enumerate() {
            let held = (top..top + thumb).contains(&row);
            let (glyph, style) = if held {
                ("█", self.theme.dim)
            } else {
                ("│", self.theme.faint)
            };
            self.put(track.x, y, glyph, style);
        }
    }
}
