//! Stored games in a list, and where there is room a preview of the chosen one.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use crate::games::Saved;
use crate::store::StoredGame;
use crate::text::menu as text;
use crate::tui::canvas::centred;
use crate::tui::{Canvas, screens};

/// The list beside a preview.
const LIST_WIDTH: u16 = 72;
/// A whole omok board.
const PREVIEW_WIDTH: u16 = 43;

pub struct GameList {
    pub games: Arc<[StoredGame]>,
    pub selected: usize,
}

impl GameList {
    pub fn new(games: Arc<[StoredGame]>) -> Self {
        Self { games, selected: 0 }
    }

    pub fn step(&mut self, by: isize) {
        let last = self.games.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    pub fn render<A>(
        &self,
        canvas: &mut Canvas<A>,
        area: Rect,
        if_empty: &str,
        open: fn(usize) -> A,
    ) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let Some(current) = self.games.get(self.selected).map(StoredGame::open) else {
            let note = Line::styled(if_empty, theme.dim);
            return canvas.line(centred(area, area.width, 1), note.centered());
        };
        let [mut rows, foot] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        if area.width > LIST_WIDTH + PREVIEW_WIDTH {
            let columns = Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]);
            let [list, preview] = rows.layout(&columns.spacing(1));
            rows = list;
            if let Some(saved) = &current {
                screens::preview(&saved.game, canvas, preview);
                canvas.on_click(preview, open(self.selected));
            }
        }
        self.rows(canvas, rows, open);
        if let Some(saved) = current.filter(|it| !it.slot.aids.is_ranked()) {
            canvas.line(foot, Line::styled(text::unranked(lang, &saved), theme.dim));
        }
    }

    fn rows<A>(&self, canvas: &mut Canvas<A>, area: Rect, open: fn(usize) -> A) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let row = |index: usize| match self.games[index].open() {
            Some(Saved {
                slot,
                played_at,
                game,
            }) => Row::new([
                Span::styled(if slot.aids.is_ranked() { "" } else { "*" }, theme.accent),
                Span::styled(text::date(played_at), theme.dim),
                Span::styled(text::short_name(game.kind()).of(lang), theme.info),
                Span::raw(screens::describe(&game, lang)),
            ]),
            None => Row::new(["", "", "", text::IMPOSSIBLE.of(lang)]).style(theme.dim),
        };
        let widths = [
            Constraint::Length(1),
            Constraint::Length(16),
            Constraint::Length(8),
            Constraint::Fill(1),
        ];
        for (spot, index) in canvas.list(area, &widths, (self.selected, self.games.len()), row) {
            canvas.on_click(spot, open(index));
        }
    }
}
