//! A table that scrolls to keep its selected row in sight.

use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Row, Table, TableState};

use super::first_visible;
use crate::tui::Canvas;

impl<A> Canvas<'_, A> {
    /// Only the rows in sight are made. Returns where each of them is, with its index.
    pub fn list<'r>(
        &mut self,
        area: Rect,
        widths: &[Constraint],
        (selected, total): (usize, usize),
        row: impl FnMut(usize) -> Row<'r>,
    ) -> Vec<(Rect, usize)> {
        let first = first_visible(selected, total, area.height);
        let shown = (first..total).take(area.height.into());
        let rows = Vec::from_iter(shown.clone().map(row));
        #[cfg(test)]
        crate::tui::cut_off::check_table(&rows, widths, area);
        let table = Table::new(rows, widths).row_highlight_style(self.theme.selected);
        let state = TableState::new().with_selected(selected.checked_sub(first));
        self.draw_stateful(area, table, state);
        self.scrollbar(area, first, total);
        area.rows().zip(shown).collect()
    }
}
