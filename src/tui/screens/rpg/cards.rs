//! The numbered choices, as cards. A tactic with ki shares the card of its action.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::play::Action;
use crate::games::rpg::{Choice, Hero, Run, Scene};
use crate::text::rpg::choices::{Card, Fact, Tone};
use crate::text::rpg::tactics;
use crate::tui::canvas::{below, width};
use crate::tui::{Canvas, Theme};

/// A card's frame and its three lines, where the half with ki begins.
const PLAIN_ROWS: u16 = 4;

/// How many cards lie side by side.
pub fn columns(run: &Run) -> usize {
    match run.scene() {
        Scene::Battle(_) => 4,
        _ => run.choices().len().min(3),
    }
}

/// The most rows that this hero's cards need in any scene.
pub fn most_rows(hero: &Hero) -> u16 {
    if hero.has_ki() { PLAIN_ROWS + 4 } else { 6 }
}

/// The rows that the cards need.
pub fn height(run: &Run) -> u16 {
    match (run.scene(), run.hero().has_ki()) {
        (Scene::Battle(_), true) => PLAIN_ROWS + 4,
        (Scene::Battle(_), false) => PLAIN_ROWS + 1,
        (Scene::Road, false) => 4,
        (Scene::Offer(_), _) => 7,
        _ => 6,
    }
}

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, run: &Run, cards: &[Card], cursor: usize) {
    let (theme, lang, columns) = (canvas.theme, canvas.lang, columns(run));
    let across = Layout::horizontal(vec![Constraint::Fill(1); columns]);
    let rows = if *run.scene() == Scene::LevelUp { 2 } else { 1 };
    let rows = Layout::vertical(vec![Constraint::Fill(1); rows]).split(area);
    let spots = Vec::from_iter(rows.iter().flat_map(|&row| across.split(row).to_vec()));
    for (index, (card, choice)) in cards.iter().zip(run.choices()).enumerate() {
        let heading = match (index == cursor, card.is_closed) {
            (true, _) => theme.selected,
            (_, true) => theme.dim,
            _ => theme.key,
        };
        let (number, mut spot) = (index + 1, spots[index % spots.len()]);
        let inside = match (choice, run.battle()) {
            (Choice::Fight(tactic), Some(battle)) if tactic.with_ki => {
                spot = below(spot, PLAIN_ROWS);
                let title = format!(
                    "{number} {}",
                    tactics::price(tactic, battle, run.hero(), lang)
                );
                let inside = canvas.frame(spot, title.trim_end(), theme.faint, heading);
                canvas.put(spot.x, spot.y, "├", theme.faint);
                canvas.put(spot.right() - 1, spot.y, "┤", theme.faint);
                inside
            }
            (_, battle) => {
                let inside = canvas.frame(
                    spot,
                    &format!("{number} {}", card.name),
                    theme.faint,
                    heading,
                );
                let height = battle.map_or(inside.height, |_| PLAIN_ROWS - 1);
                Rect { height, ..inside }
            }
        };
        contents(canvas, inside, card, matches!(choice, Choice::Fight(_)));
        canvas.on_click(spot, Action::Choose(choice));
        canvas.on_hover(spot, Action::Point(index));
    }
}

fn contents(canvas: &mut Canvas<Action>, mut area: Rect, card: &Card, is_tactic: bool) {
    let theme = canvas.theme;
    if !card.figure.is_empty() {
        let style = if card.is_closed {
            theme.dim
        } else {
            theme.strong
        };
        canvas.line(area, Span::styled(&card.figure, style));
        // A large figure leaves the narrowest card no room for the word before it.
        let is_tight = width(&card.figure) + 1 + width(&card.effect) > area.width;
        let effect = match card.effect.split_once(' ') {
            Some((_, figure)) if is_tight && is_tactic => figure,
            _ => &card.effect,
        };
        canvas.line(area, Line::raw(effect).right_aligned());
        area = below(area, 1);
    }
    if let Some(Fact(words, tone)) = &card.risk {
        area.height -= 1;
        canvas.put(area.x, area.bottom(), words, style(*tone, theme));
    }
    if is_tactic {
        return packed(canvas, area, &card.facts);
    }
    for Fact(words, tone) in &card.facts {
        let style = if card.is_closed {
            theme.dim
        } else {
            style(*tone, theme)
        };
        area = canvas.paragraph(area, words, style);
    }
}

/// Short facts, as many to a row as fit. One that finds no room is left out.
fn packed(canvas: &mut Canvas<Action>, area: Rect, facts: &[Fact]) {
    let mut rows = vec![Line::default(); area.height.into()];
    for Fact(words, tone) in facts {
        // The last may reach into the padding.
        let fits = |row: &&mut Line| {
            row.width() + usize::from(width(words)) <= usize::from(area.width) + 1
        };
        if let Some(row) = rows.iter_mut().find(fits) {
            row.push_span(Span::styled(
                format!("{words} "),
                style(*tone, canvas.theme),
            ));
        }
    }
    for (row, line) in area.rows().zip(rows) {
        canvas.line(
            Rect {
                width: row.width + 1,
                ..row
            },
            line,
        );
    }
}

fn style(tone: Tone, theme: &Theme) -> Style {
    match tone {
        Tone::Plain => theme.info,
        Tone::Good => theme.good,
        Tone::Bad => theme.bad,
        Tone::Quiet => theme.dim,
    }
}
