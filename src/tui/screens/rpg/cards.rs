//! The numbered choices, as cards.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::play::Action;
use crate::games::rpg::Run;
use crate::text::rpg::choices::{self, Card};
use crate::tui::Canvas;
use crate::tui::canvas::{below, width};

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, run: &Run, cursor: usize) {
    let cards = choices::cards(run, canvas.lang);
    let rows = cards.len().div_ceil(4);
    let across = Layout::horizontal(vec![Constraint::Fill(1); cards.len() / rows]);
    let rows = Layout::vertical(vec![Constraint::Fill(1); rows]).split(area);
    let spots = rows.iter().flat_map(|&row| across.split(row).to_vec());
    for (index, (spot, (card, choice))) in spots.zip(cards.iter().zip(run.choices())).enumerate() {
        draw_card(canvas, spot, index + 1, card, index == cursor);
        canvas.on_click(spot, Action::Choose(choice));
        canvas.on_hover(spot, Action::Point(index));
    }
}

fn draw_card(
    canvas: &mut Canvas<Action>,
    area: Rect,
    number: usize,
    card: &Card,
    is_selected: bool,
) {
    let theme = canvas.theme;
    let (heading, figure) = match card.is_closed {
        true => (theme.dim, theme.dim),
        false => (theme.key, theme.strong),
    };
    let heading = if is_selected { theme.selected } else { heading };
    let inside = canvas.frame(
        area,
        &format!("{number} {}", card.name),
        theme.faint,
        heading,
    );
    canvas.line(inside, Span::styled(&card.figure, figure));
    // Three-digit damage borrows the padding of the narrowest card.
    let row = Rect {
        width: inside
            .width
            .max(width(&card.figure) + 1 + width(&card.effect)),
        ..inside
    };
    canvas.line(row, Line::raw(&card.effect).right_aligned());
    canvas.line(below(inside, 1), Span::styled(&card.note, theme.info));
}
