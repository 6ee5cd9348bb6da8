//! Omok's tab of the records: wins and losses by level and colour.

use std::collections::BTreeMap;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::board::chip;
use crate::games::omok::Stone;
use crate::games::omok::engine::Level;
use crate::store::formats::omok::Players;
use crate::store::formats::{Saved, SavedGame};
use crate::text::omok as text;
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: usize,
    losses: usize,
    draws: usize,
}

impl Tally {
    fn count(&mut self, side: Stone, winner: Option<Stone>) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }

    fn render<A>(self, canvas: &mut Canvas<A>, area: Rect) {
        let games = self.wins + self.losses + self.draws;
        if games == 0 {
            return canvas.line(area, Line::styled("·", canvas.theme.faint));
        }
        let [bar, figures] = Layout::horizontal([Constraint::Length(8), Constraint::Fill(1)])
            .spacing(1)
            .areas(area);
        canvas.gauge(bar, self.wins as f64 / games as f64, canvas.theme.good);
        canvas.line(
            figures,
            text::tally(canvas.lang, self.wins, self.losses, self.draws),
        );
    }
}

/// Each pair of tallies is as Black, then as White.
#[derive(Default)]
pub struct Standings {
    levels: BTreeMap<Level, [Tally; 2]>,
    online: [Tally; 2],
    /// From Black's side.
    two_players: Tally,
}

impl Standings {
    pub fn new(records: &[Saved]) -> Self {
        let mut standings = Self::default();
        for saved in records.iter().filter(|saved| saved.marks.is_ranked()) {
            let SavedGame::Omok(file) = &saved.game else {
                continue;
            };
            let (tally, side) = match file.players {
                Players::Two => (&mut standings.two_players, Stone::Black),
                Players::Computer { level, side } => (
                    &mut standings.levels.entry(level).or_default()[side as usize],
                    side,
                ),
                Players::Online { side, .. } => (&mut standings.online[side as usize], side),
            };
            tally.count(side, file.outcome().and_then(|outcome| outcome.winner()));
        }
        standings
    }

    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let area = centred(area, 74, 16);
        let columns = Layout::horizontal([
            Constraint::Length(18),
            Constraint::Fill(1),
            Constraint::Fill(1),
        ]);
        let [name, black, white] = columns.areas(area);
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
            (name, self.levels.get(&level).copied().unwrap_or_default())
        });
        let online = (text::STANDINGS_FRIEND.of(lang).to_owned(), self.online);
        for (row, (label, tallies)) in below(area, 2).rows().zip(levels.chain([online])) {
            let [name, black, white] = columns.areas(row);
            canvas.line(name, label);
            tallies[0].render(canvas, black);
            tallies[1].render(canvas, white);
        }
        let Tally {
            wins,
            losses,
            draws,
        } = self.two_players;
        canvas.line(
            below(area, 12),
            text::two_player_tally(lang, wins, losses, draws),
        );
        canvas.line(
            below(area, 14),
            Line::styled(text::STANDINGS_NOTE.of(lang), theme.dim),
        );
    }
}
