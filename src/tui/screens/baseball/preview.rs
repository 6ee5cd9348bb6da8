//! A game at a glance, for the menu and the records.

use ratatui::layout::{Constraint, Layout, Rect};

use super::park::Scoreboard;
use crate::games::baseball::{Clue, Clues, Code, Game, Mode};
use crate::text::baseball::play as text;
use crate::tui::Canvas;

/// The least that a board needs to be worth showing beside another.
const BOARD: (u16, u16) = (39, 8);

/// The latest guesses of `game`, or without one a sample. It shows no secret before the end.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect, game: Option<&Game>) {
    let lang = canvas.lang;
    let Some(game) = game else {
        Scoreboard::new(text::SCOREBOARD.of(lang), &sample()).draw(canvas, area);
        return;
    };
    let sides = text::sides(lang, game);
    let halves = [Constraint::Fill(1); 2];
    let spots = match sides.len() {
        2 if area.height >= 2 * BOARD.1 => Layout::vertical(halves).split(area),
        2 if area.width >= 2 * BOARD.0 => Layout::horizontal(halves).split(area),
        _ => [area].into(),
    };
    for ((title, clues), &spot) in sides.iter().zip(spots.iter()) {
        let board = Scoreboard {
            innings: game.clues().list().len(),
            ..Scoreboard::new(title, clues)
        };
        board.draw(canvas, spot);
    }
}

fn sample() -> Clues {
    let mode = Mode::Classic;
    let code = |text| Code::parse(mode, text).ok();
    let clue = |guess| {
        let (guess, secret) = (code(guess)?, code("425")?);
        let score = guess.score(secret);
        Some(Clue { guess, score })
    };
    let guesses = ["789", "123", "456", "245", "425"];
    Clues::new(mode, guesses.into_iter().filter_map(clue))
}
