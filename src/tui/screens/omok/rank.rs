//! The player's rank: what a game did to it, and its chart in the records.

use std::cmp::Ordering;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::games::omok::rank::{Rank, Standing};
use crate::games::omok::{Standings, Tally};
use crate::text::omok::{self, rank as text};
use crate::tui::Canvas;
use crate::tui::canvas::{bands, below, centred, width};

const CARD_HEIGHT: u16 = 11;
/// The chart spans at least this many ranks, so that one step does not look like a leap.
const LEAST_SPAN: u8 = 4;

/// Beside the board, once a ranked game is over.
pub fn card<A>(canvas: &mut Canvas<A>, area: Rect, before: Standing, after: Standing) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let (border, banner) = match after.rank.cmp(&before.rank) {
        Ordering::Greater => (theme.accent, theme.selected),
        Ordering::Less => (theme.faint, theme.bad),
        Ordering::Equal => (theme.faint, theme.text),
    };
    let area = Rect {
        height: area.height.min(CARD_HEIGHT),
        ..area
    };
    let inside = canvas.frame(area, text::RANK.of(lang), border, theme.key);
    let [_, headline, _, ranks, _, outlook] = bands(inside, [1, 1, 1, 1, 1, 2]);
    ladder(
        canvas,
        below(inside, inside.height.saturating_sub(1)),
        after.rank,
    );
    canvas.line(
        headline,
        Line::styled(text::change(lang, before.rank, after.rank), banner).centered(),
    );
    let former = (after.rank != before.rank)
        .then(|| Span::styled(text::name(lang, before.rank) + "  →  ", theme.dim));
    let present = Span::styled(text::name(lang, after.rank), theme.key);
    canvas.line(
        ranks,
        Line::from_iter(former.into_iter().chain([present])).centered(),
    );
    let words = text::outlook(lang, after);
    for (row, line) in outlook
        .rows()
        .zip(textwrap::wrap(&words, usize::from(outlook.width)))
    {
        canvas.line(row, Line::styled(line, theme.dim).centered());
    }
}

/// How far up a rank is, on the first row of `area`.
pub fn ladder<A>(canvas: &mut Canvas<A>, area: Rect, rank: Rank) {
    let (theme, row) = (
        canvas.theme,
        Rect {
            height: area.height.min(1),
            ..area
        },
    );
    let [lowest, highest] = [Rank::LOWEST, Rank::HIGHEST].map(|it| text::name(canvas.lang, it));
    let columns = [
        Constraint::Length(width(&lowest)),
        Constraint::Fill(1),
        Constraint::Length(width(&highest)),
    ];
    let [left, bar, right] = Layout::horizontal(columns).spacing(1).areas(row);
    let steps = |rank: Rank| f64::from(rank.get() + 1);
    canvas.gauge(bar, steps(rank) / steps(Rank::HIGHEST), theme.accent);
    canvas.line(left, Span::styled(lowest, theme.dim));
    canvas.line(right, Span::styled(highest, theme.dim));
}

pub struct RankTab {
    standing: Standing,
    tally: Tally,
    /// The number of games played, and the rank after them.
    ranks: Vec<(u32, Rank)>,
}

impl RankTab {
    pub fn new(standings: &Standings, standing: Standing) -> Self {
        // A game that was lost by its save going missing has no record.
        let mut ranks = standings.ranks.clone();
        ranks.extend((standing.games > 0).then_some((standing.games, standing.rank)));
        Self {
            standing,
            tally: standings.ranked,
            ranks: ranks.into_iter().collect(),
        }
    }

    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (
            theme,
            lang,
            Tally {
                wins,
                losses,
                draws,
            },
        ) = (canvas.theme, canvas.lang, self.tally);
        let area = area.inner(Margin::new(1, 0));
        canvas.line(
            area,
            vec![
                Span::styled(
                    format!(" {} ", text::name(lang, self.standing.rank)),
                    theme.selected,
                ),
                Span::styled(
                    format!("  {}  ", omok::tally(lang, wins, losses, draws)),
                    theme.text,
                ),
                Span::styled(text::outlook(lang, self.standing), theme.dim),
            ],
        );
        let area = below(area, 2);
        let [(first, _), .., (last, _)] = self.ranks[..] else {
            let words = Line::styled(text::NO_GAMES.of(lang), theme.dim);
            return canvas.line(centred(area, area.width, 1), words.centered());
        };
        let points = Vec::from_iter(
            self.ranks
                .iter()
                .map(|&(games, rank)| (games.into(), rank.get().into())),
        );
        let marker = if canvas.settings.ascii {
            Marker::Dot
        } else {
            Marker::Braille
        };
        let line = Dataset::default()
            .data(&points)
            .marker(marker)
            .graph_type(GraphType::Line);
        let ranks = self.axis();
        let labels = ranks.map(|rank| Span::styled(text::name(lang, rank), theme.dim));
        let games =
            [first, last].map(|games| Span::styled(text::game_number(lang, games), theme.dim));
        let axis = |bounds| Axis::default().bounds(bounds).style(theme.faint);
        let chart = Chart::new(vec![line.style(theme.accent)])
            .style(theme.ground)
            .x_axis(axis([first.into(), last.into()]).labels(games))
            .y_axis(axis([ranks[0].get().into(), ranks[2].get().into()]).labels(labels));
        canvas.draw(area, chart);
    }

    /// The bottom, the middle and the top, evenly apart.
    fn axis(&self) -> [Rank; 3] {
        let held = || self.ranks.iter().map(|(_, rank)| rank.get());
        let (lowest, highest) = (held().min().unwrap_or(0), held().max().unwrap_or(0));
        let half = (highest - lowest).max(LEAST_SPAN).div_ceil(2);
        let bottom = lowest.min(Rank::HIGHEST.get() - 2 * half);
        [0, 1, 2].map(|step| Rank::new(bottom + step * half).unwrap_or(Rank::HIGHEST))
    }
}
