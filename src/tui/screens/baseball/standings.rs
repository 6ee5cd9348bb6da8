//! Baseball's tab of the records: for each mode a ranking, a histogram and the duels.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::games::baseball::{Mode, ModeStandings, Skill, Standings, Variant};
use crate::text::baseball::{guesses, records as text, setup};
use crate::text::menu::date;
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::widgets::next_of;

/// The histogram's last bar takes this many guesses and more.
const BARS: usize = 10;

pub struct StandingsTab {
    standings: Standings,
    shown: Mode,
}

impl StandingsTab {
    pub fn new(standings: Standings) -> Self {
        let shown = standings.last_played().unwrap_or_default();
        Self { standings, shown }
    }

    /// Up is -1 and down is 1.
    pub fn step(&mut self, by: isize) {
        self.shown = next_of(&Mode::ALL, self.shown, by);
    }

    /// `step` makes the action that a click on a mode stands for.
    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect, step: fn(isize) -> A) {
        canvas.line(area, Span::styled("↑↓", canvas.theme.key));
        let mut rest = area.inner(Margin::new(3, 0));
        for mode in Mode::ALL {
            let (name, action) = (
                setup::mode(mode).of(canvas.lang),
                step(mode as isize - self.shown as isize),
            );
            let name = if mode == self.shown {
                format!("▸ {name}")
            } else {
                name.to_owned()
            };
            rest = canvas.button(rest, &name, mode == self.shown, action);
        }

        let standings = self.standings.of(self.shown);
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).spacing(1);
        let [solo, foot] = rows.areas(below(area, 2));
        let columns = Layout::horizontal([Constraint::Length(34), Constraint::Fill(1)]);
        let [left, right] = columns.spacing(3).areas(solo);
        ranking(canvas, left, standings);
        histogram(canvas, right, standings);
        others(canvas, foot, standings);
    }
}

fn ranking<A>(canvas: &mut Canvas<A>, area: Rect, standings: &ModeStandings) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    canvas.line(area, Line::styled(text::RANKING.of(lang), theme.strong));
    if standings.ranking.is_empty() {
        canvas.line(
            below(area, 1),
            Line::styled(text::NONE_RANKED.of(lang), theme.dim),
        );
    }
    let rows = standings
        .ranking
        .iter()
        .take(area.height.into())
        .map(|&(count, time)| {
            let rank = standings.rank(count);
            let style = if rank == 1 { theme.key } else { theme.text };
            Row::new([
                Span::styled(format!("{rank:>2}."), style),
                Span::styled(guesses(lang, count), style),
                Span::styled(date(time), theme.dim),
            ])
        });
    canvas.draw(below(area, 1), Table::new(rows, [4, 11, 16]));
}

fn histogram<A>(canvas: &mut Canvas<A>, area: Rect, standings: &ModeStandings) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    canvas.line(area, Line::styled(text::HISTOGRAM.of(lang), theme.strong));
    let bars = standings.histogram::<BARS>();
    let tallest = bars.into_iter().fold(1, usize::max);
    let room = usize::from(area.width.saturating_sub(11));
    for (row, (count, games)) in below(area, 1).rows().zip((1..).zip(bars)) {
        let more = if count == BARS { '+' } else { ' ' };
        let label = Span::styled(format!("{count:>2}{more} "), theme.dim);
        let bar = Span::styled("■".repeat((games * room).div_ceil(tallest)), theme.good);
        let figure = if games > 0 {
            format!(" {games}")
        } else {
            String::new()
        };
        canvas.line(row, vec![label, bar, Span::raw(figure)]);
    }
    if let Some(mean) = standings.mean_guesses() {
        let average = text::average(lang, standings.ranking.len(), mean);
        canvas.line(
            below(area, BARS as u16 + 1),
            Line::styled(average, theme.info),
        );
    }
}

fn others<A>(canvas: &mut Canvas<A>, area: Rect, standings: &ModeStandings) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let mut duels = vec![Span::styled(
        setup::variant(Variant::Duel).of(lang),
        theme.strong,
    )];
    for (skill, tally) in Skill::ALL.into_iter().zip(standings.duels) {
        duels.push(Span::styled(
            format!("   {} ", setup::skill(skill).of(lang)),
            theme.info,
        ));
        duels.push(Span::raw(text::tally(lang, tally)));
    }
    canvas.line(area, duels);
    let others = text::others(
        lang,
        standings.reverse,
        standings.given_up,
        standings.unranked,
    );
    canvas.line(below(area, 1), Line::styled(others, theme.dim));
}
