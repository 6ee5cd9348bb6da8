//! A chart of the secrets that each score of a guess would leave.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::games::baseball::solver::Split;
use crate::games::baseball::{Mode, Score};
use crate::text::baseball::{OTHERS, short_score};
use crate::tui::Canvas;

/// The largest piles that fit, in two columns if need be, and the rest as one.
/// The one that `happened` always shows.
pub fn piles<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    mode: Mode,
    split: &Split,
    happened: Option<Score>,
) {
    let theme = canvas.theme;
    let mut groups: Vec<_> = split.groups(mode).collect();
    let columns = if groups.len() > area.height.into() {
        2
    } else {
        1
    };
    groups.sort_by_key(|&(score, size)| (Some(score) != happened, Reverse(size)));
    let room = columns * usize::from(area.height);
    let kept = if groups.len() > room {
        room.saturating_sub(1)
    } else {
        groups.len()
    };
    let others: usize = groups.drain(kept..).map(|(_, size)| size).sum();
    groups.sort_by_key(|&(_, size)| Reverse(size));

    let labelled = groups.iter().map(|&(score, size)| {
        (
            short_score(canvas.lang, score),
            size,
            Some(score) == happened,
        )
    });
    let mut rows: Vec<_> = labelled.collect();
    rows.extend((others > 0).then(|| (OTHERS.of(canvas.lang).to_owned(), others, false)));

    let height = rows.len().div_ceil(columns) as u16;
    let halves = Layout::horizontal(vec![Constraint::Fill(1); columns]).spacing(2);
    let halves = halves.split(Rect { height, ..area });
    let figures = split.largest().max(others).to_string().len() as u16;
    let parts = [
        Constraint::Length(5),
        Constraint::Length(figures),
        Constraint::Fill(1),
    ];
    for (row, (title, size, is_actual)) in halves.iter().flat_map(|half| half.rows()).zip(rows) {
        let [name, count, bar] = Layout::horizontal(parts).spacing(1).areas(row);
        let (label, ink) = if is_actual {
            (theme.key, theme.accent)
        } else {
            (theme.dim, theme.info)
        };
        canvas.line(name, Line::styled(title, label));
        canvas.line(count, Line::styled(size.to_string(), label).right_aligned());
        let cells = (size * usize::from(bar.width)).div_ceil(split.largest());
        canvas.line(bar, Line::styled("■".repeat(cells), ink));
    }
}
