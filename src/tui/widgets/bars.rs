//! Gauges and scrollbars.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{LineGauge, Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::tui::Canvas;

impl<A> Canvas<'_, A> {
    /// A bar across the first row of `area`. Only nothing looks empty, and only all looks full.
    pub fn gauge(&mut self, area: Rect, share: f64, style: Style) {
        let cells = f64::from(area.width.max(1));
        let filled = match share {
            ..=0.0 => 0.0,
            1.0.. => cells,
            _ => (share * cells).round().min(cells - 1.0).max(1.0),
        };
        let gauge = LineGauge::default()
            .label("")
            // The gauge rounds down.
            .ratio(((filled + 0.5) / cells).min(1.0))
            .filled_symbol("█")
            .unfilled_symbol("░")
            .filled_style(style)
            .unfilled_style(self.theme.faint);
        // It leaves a column free after its label.
        let x = area.x.saturating_sub(1);
        self.draw(Rect::new(x, area.y, area.right() - x, 1), gauge);
    }

    /// Just right of `rows`, shows where those from `first` lie among `total`, unless that is all.
    pub fn scrollbar(&mut self, rows: Rect, first: usize, total: usize) {
        let hidden = total.saturating_sub(rows.height.into());
        if hidden > 0 {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .track_style(self.theme.faint)
                .thumb_style(self.theme.dim);
            let track = Rect::new(rows.right(), rows.y, 1, rows.height);
            self.draw_stateful(track, bar, ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
