//! Omok's tab of the records: wins and losses by level and colour.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::board::chip;
use crate::games::omok::engine::Level;
use crate::games::omok::{Standings, Stone, Tally};
use crate::text::omok as text;
use crate::tui::Canvas;
use crate::tui::canvas::{bands, centred};

pub struct StandingsTab(Standings);

impl StandingsTab {
    pub fn new(standings: Standings) -> Self {
        Self(standings)
    }

    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang, standings) = (canvas.theme, canvas.lang, &self.0);
        let [head, body, two_players, note] = bands(centred(area, 74, 16), [2, 10, 2, 1]);
        let columns = Layout::horizontal([
            Constraint::Length(18),
            Constraint::Fill(1),
            Constraint::Fill(1),
        ]);
        let [name, black, white] = columns.areas(head);
        canvas.line(
            name,
            Line::styled(text::STANDINGS_LEVEL.of(lang), theme.key),
        );
        for (column, stone) in [black, white].into_iter().zip(Stone::BOTH) {
            let heading = Span::styled(format!(" {}", text::as_colour(lang, stone)), theme.key);
            canvas.line(column, vec![chip(stone, canvas.look()), heading]);
        }

        let levels = Level::ALL.into_iter().map(|level| {
            let name = format!("{} {}", level.get(), text::level_name(level).of(lang));
            (
                name,
                standings.levels.get(&level).copied().unwrap_or_default(),
            )
        });
        let remote = (text::STANDINGS_FRIEND.of(lang).to_owned(), standings.remote);
        for (row, (label, [as_black, as_white])) in body.rows().zip(levels.chain([remote])) {
            let [name, black, white] = columns.areas(row);
            canvas.line(name, label);
            tally(canvas, black, as_black);
            tally(canvas, white, as_white);
        }
        let Tally {
            wins,
            losses,
            draws,
        } = standings.two_players;
        canvas.line(
            two_players,
            text::two_player_tally(lang, wins, losses, draws),
        );
        canvas.line(note, Line::styled(text::STANDINGS_NOTE.of(lang), theme.dim));
    }
}

fn tally<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    Tally {
        wins,
        losses,
        draws,
    }: Tally,
) {
    let games = wins + losses + draws;
    if games == 0 {
        return canvas.line(area, Line::styled("·", canvas.theme.faint));
    }
    let columns = Layout::horizontal([Constraint::Length(8), Constraint::Fill(1)]);
    let [bar, figures] = columns.spacing(1).areas(area);
    canvas.gauge(bar, wins as f64 / games as f64, canvas.theme.good);
    canvas.line(figures, text::tally(canvas.lang, wins, losses, draws));
}
