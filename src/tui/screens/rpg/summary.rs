//! What an ended run leaves to read: the turn that decided a death, the build and the path.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::play::{Action, Play};
use crate::games::rpg::Run;
use crate::text::rpg::{ending, lore, pack, pages, report};
use crate::tui::Canvas;
use crate::tui::canvas::{below, top};

const TALLY_ROWS: u16 = 2;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, play: &Play) {
    let (theme, lang, run) = (canvas.theme, canvas.lang, &play.run);
    let (hero, name) = (run.hero(), lore::hero(run.hero().class).name.of(lang));
    let title = format!(
        "{} · {name} · {}",
        pages::SUMMARY.of(lang),
        report::standing(hero, lang)
    );
    let mut rest = canvas.panel(area, &title);
    canvas.on_click(area, Action::Pack);
    if let Some(point) = &play.turning_point {
        rest = canvas.paragraph(rest, &ending::turning_point(point, run, lang), theme.accent);
    }
    rest = canvas.paragraph(rest, &report::build(hero.build, lang), theme.text);
    if let Some(charms) = report::charms(run, lang) {
        let rows = rest.height.saturating_sub(1).min(3);
        let left = canvas.excerpt(top(rest, rows), &charms, theme.special);
        rest = below(rest, rows - left.height);
    }
    rest = path(canvas, rest, run);
    if rest.height >= TALLY_ROWS {
        tally(canvas, below(rest, rest.height - TALLY_ROWS), run);
    }
}

/// As many of the last steps as fit.
fn path(canvas: &mut Canvas<Action>, area: Rect, run: &Run) -> Rect {
    let (steps, label) = (ending::path(run, canvas.lang), pack::PATH.of(canvas.lang));
    let from = |first: usize| {
        let cut = if first > 0 { "… " } else { "" };
        format!("{label}: {cut}{}", steps[first..].join(" › "))
    };
    let fits =
        |text: &String| textwrap::wrap(text, usize::from(area.width)).len() <= area.height.into();
    match (0..steps.len()).map(from).find(fits) {
        Some(text) => canvas.paragraph(area, &text, canvas.theme.dim),
        None => area,
    }
}

fn tally(canvas: &mut Canvas<Action>, area: Rect, run: &Run) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let columns = Layout::horizontal([2, 2, 2, 3].map(Constraint::Fill)).spacing(3);
    let figures = ending::summary(run);
    for (column, pair) in columns.split(area).iter().zip(figures.chunks(2)) {
        for (row, (name, figure)) in column.rows().zip(pair) {
            canvas.line(row, Line::styled(name.of(lang), theme.dim));
            let figure = Span::styled(figure.to_string(), theme.strong);
            canvas.line(row, Line::from(figure).right_aligned());
        }
    }
}
