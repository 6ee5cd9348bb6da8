//! The panel beside the board: the players, a message, and the moves.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::board::chip;
use crate::games::omok::matches::Refusal;
use crate::games::omok::opening::NamedOpening;
use crate::games::omok::renju::Ruling;
use crate::games::omok::{Clock, Game, Opening, Point, Stone};
use crate::text::omok::{self as text, clock, fouls, opening};
use crate::text::{Lang, online};
use crate::tui::canvas::{below, shortened, width, wrap};
use crate::tui::{Canvas, Theme};

/// A longer message takes more, from what is under it.
pub const MESSAGE_ROWS: u16 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Info,
}

impl Tone {
    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Plain => theme.strong,
            Self::Good => theme.good.bold(),
            Self::Bad => theme.bad.bold(),
            Self::Info => theme.info.bold(),
        }
    }
}

pub struct Message {
    pub tone: Tone,
    pub headline: String,
    pub detail: String,
}

impl Message {
    pub fn new(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            tone,
            headline: headline.into(),
            detail: detail.into(),
        }
    }

    /// How the game ended, for the person who played `side` if there is only one.
    pub fn ending(game: &Game, side: Option<Stone>, lang: Lang) -> Option<Self> {
        let outcome = game.outcome()?;
        let tone = match outcome.winner() {
            None => Tone::Info,
            Some(winner) if side == Some(winner.other()) => Tone::Bad,
            Some(_) => Tone::Good,
        };
        Some(Self::new(
            tone,
            text::result(lang, outcome),
            text::ending(lang, outcome, game.moves().len(), side),
        ))
    }

    pub fn refusal(game: &Game, refusal: Refusal, lang: Lang) -> Self {
        let (headline, detail) = online::play::refusal(lang, refusal, game.size());
        let is_illegal = matches!(refusal, Refusal::Illegal(_));
        Self::new(
            if is_illegal { Tone::Bad } else { Tone::Info },
            headline,
            detail,
        )
    }

    pub fn ruling(game: &Game, ruling: Ruling, lang: Lang) -> Self {
        let tone = if matches!(ruling, Ruling::Forbidden(_)) {
            Tone::Bad
        } else {
            Tone::Info
        };
        Self::new(
            tone,
            fouls::headline(lang, ruling),
            fouls::reason(lang, ruling, game.size()),
        )
    }

    pub fn rows(&self, columns: u16) -> u16 {
        (wrap(&self.headline, columns).len() + wrap(&self.detail, columns).len()) as u16
    }

    /// Returns the rows left under it.
    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect) -> Rect {
        let rest = canvas.paragraph(area, &self.headline, self.tone.style(canvas.theme));
        canvas.paragraph(rest, &self.detail, canvas.theme.text)
    }
}

/// Black's row and White's.
pub struct Players {
    pub names: [String; 2],
    /// In an opening, this need not be the colour of the next stone.
    pub to_act: Stone,
    pub clock: Option<Clock>,
}

/// The players and the message. Returns the room left under them.
pub fn draw<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    game: &Game,
    players: &Players,
    message: &Message,
) -> Rect {
    let rest = players.render(canvas, area, game);
    let left = message.render(canvas, rest.inner(Margin::new(2, 0)));
    if game.outcome().is_some() {
        let banner = Rect { height: 1, ..rest }.inner(Margin::new(1, 0));
        canvas.tint(banner, message.tone.style(canvas.theme).reversed());
    }
    below(rest, MESSAGE_ROWS.max(rest.height - left.height))
}

impl Players {
    fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect, game: &Game) -> Rect {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.panel(Rect { height: 4, ..area }, "");
        for ((mut row, stone), name) in inside.rows().zip(Stone::BOTH).zip(&self.names) {
            let (active, badge, badge_style) = match game.outcome() {
                None => (self.to_act == stone, text::TO_MOVE, theme.accent),
                Some(outcome) => (outcome.winner() == Some(stone), text::WINNER, theme.good),
            };
            if let Some(Clock { control, left }) = self.clock {
                let left = left[stone as usize];
                let is_running = active && game.outcome().is_none();
                let style = match left <= control.last_seconds() {
                    true if is_running || left.is_zero() => theme.bad.bold().reversed(),
                    _ if is_running => theme.key,
                    _ => theme.dim,
                };
                let reading = format!("{:>5} ", clock::reading(left));
                let taken = width(&reading);
                canvas.line(
                    row,
                    Line::from(Span::styled(reading, style)).right_aligned(),
                );
                row.width = row.width.saturating_sub(taken);
            }
            // The chip says the colour too, so a long name may take the word's place.
            let (chip, colour) = (chip(stone, canvas.look()), text::colour(stone).of(lang));
            let room = row.width.saturating_sub(chip.width() as u16 + 3);
            let colour = match colour != name && width(colour) + 2 + width(name) <= room {
                true => format!(" {colour}: "),
                false => " ".to_owned(),
            };
            let style = if active { theme.strong } else { theme.text };
            let name = Span::styled(shortened(name, room), style);
            let line = Line::from(vec![chip, Span::styled(colour, theme.dim), name]);
            let badge = format!(" ◂ {}", badge.of(lang));
            let fits = self.clock.is_none()
                && line.width() + usize::from(width(&badge)) <= usize::from(row.width);
            canvas.line(
                Rect {
                    width: row.width.saturating_sub(2),
                    ..row
                },
                line,
            );
            if active {
                let badge = Span::styled(if fits { &badge } else { " ◂" }, badge_style);
                canvas.line(row, Line::from(badge).right_aligned());
            }
        }
        below(area, 4)
    }
}

/// The latest moves that fit, Black's beside White's.
pub fn moves<A>(canvas: &mut Canvas<A>, area: Rect, game: &Game) {
    let (theme, lang, played) = (canvas.theme, canvas.lang, game.moves());
    let mut title = vec![text::MOVES.of(lang).to_owned()];
    title.extend(
        NamedOpening::of(game.size(), played).map(|it| opening::name(lang, Opening::Named(it))),
    );
    let inside = canvas.panel(area, &title.join(" · "));
    let hidden = 2 * played
        .len()
        .div_ceil(2)
        .saturating_sub(inside.height.into());
    let cell = |(index, point): (usize, &Point)| {
        let style = if index + 1 == played.len() {
            theme.key
        } else {
            theme.text
        };
        let number = Span::styled(format!("{:>3} ", index + 1), theme.dim);
        Line::from(vec![number, Span::styled(point.name(game.size()), style)])
    };
    let cells = Vec::from_iter(played.iter().enumerate().skip(hidden).map(cell));
    let rows = cells.chunks(2).map(|pair| Row::new(pair.to_vec()));
    canvas.draw(
        inside,
        Table::new(rows, [inside.width / 2; 2]).column_spacing(0),
    );
}
