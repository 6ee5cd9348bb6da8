//! The panel beside the board: the players, a message, and the moves.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::board::chip;
use crate::games::omok::matches::Refusal;
use crate::games::omok::renju::Ruling;
use crate::games::omok::{Game, Point, Stone};
use crate::text::omok::{self as text, fouls};
use crate::text::{Lang, online};
use crate::tui::canvas::below;
use crate::tui::{Canvas, Theme};

const MESSAGE_ROWS: u16 = 6;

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

    /// Whose turn it is, after which move.
    pub fn turn(game: &Game, headline: impl Into<String>, lang: Lang) -> Self {
        let detail = match game.moves().last() {
            Some(&last) => text::last_move(lang, game.to_move().other(), last, game.size()),
            None => text::FIRST_MOVE.of(lang).to_owned(),
        };
        Self::new(Tone::Plain, headline, detail)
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

    /// Returns the rows left under it.
    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect) -> Rect {
        let rest = canvas.paragraph(area, &self.headline, self.tone.style(canvas.theme));
        canvas.paragraph(rest, &self.detail, canvas.theme.text)
    }
}

/// The whole panel. `names` are Black's, then White's.
pub fn draw<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    game: &Game,
    names: &[String; 2],
    message: &Message,
) {
    let rest = players(canvas, area, game, names);
    message.render(
        canvas,
        Rect {
            height: MESSAGE_ROWS,
            ..rest
        }
        .inner(Margin::new(2, 0)),
    );
    if game.outcome().is_some() {
        let banner = Rect { height: 1, ..rest }.inner(Margin::new(1, 0));
        canvas.tint(banner, message.tone.style(canvas.theme).reversed());
    }
    moves(canvas, below(rest, MESSAGE_ROWS), game);
}

/// Returns the room left under them.
pub fn players<A>(canvas: &mut Canvas<A>, area: Rect, game: &Game, names: &[String; 2]) -> Rect {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let inside = canvas.panel(Rect { height: 4, ..area }, "");
    for ((row, stone), name) in inside.rows().zip(Stone::BOTH).zip(names) {
        let (active, badge, badge_style) = match game.outcome() {
            None => (game.to_move() == stone, text::TO_MOVE, theme.accent),
            Some(outcome) => (outcome.winner() == Some(stone), text::WINNER, theme.good),
        };
        let colour = Span::styled(format!(" {}: ", text::colour(stone).of(lang)), theme.dim);
        let name = Span::styled(name, if active { theme.strong } else { theme.text });
        let line = Line::from(vec![chip(stone, canvas.look()), colour, name]);
        let badge = Span::styled(format!(" ◂ {}", badge.of(lang)), badge_style);
        let fits = line.width() + badge.width() <= usize::from(row.width);
        canvas.line(row, line);
        if active {
            let badge = if fits {
                badge
            } else {
                Span::styled(" ◂", badge_style)
            };
            canvas.line(row, Line::from(badge).right_aligned());
        }
    }
    below(area, 4)
}

/// The latest moves that fit, Black's beside White's.
fn moves<A>(canvas: &mut Canvas<A>, area: Rect, game: &Game) {
    let theme = canvas.theme;
    let inside = canvas.panel(area, text::MOVES.of(canvas.lang));
    let played = game.moves();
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
