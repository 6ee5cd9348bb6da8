//! A game in whatever room there is: the whole board, or the part of it around the play.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{BoardLayout, BoardView, text};
use crate::games::omok::{Game, Match, Rule, Size};
use crate::tui::Canvas;
use crate::tui::canvas::centred;

/// Black wins on the diagonal.
const SAMPLE: &str = "J10 J9 I10 H10 K10 L10 I11 I12 K9 J11 I9 I8 L8 K8 K11 L11 H8 G7 L12";

/// With no game of the player's to show, a sample.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect, state: Option<&Match>) {
    let game = state.map_or_else(sample, |state| state.game().clone());
    let size = game.size();
    let scale = text::largest_scale(size, area.width, area.height);
    let (width, height) = text::extent(size, scale);
    let layout = BoardLayout {
        grid: None,
        side: Rect::ZERO,
        board: Rect::new(0, 0, width, height),
        size,
        scale,
    };
    let mut whole = Buffer::empty(layout.board);
    let mut board = BoardView::new(&game);
    board.marks.clear();
    text::draw(
        &mut Canvas::<A>::new(&mut whole, canvas.look()),
        layout,
        &board,
    );

    let area = centred(area, width, height);
    let shown = around_play(&game, layout, area);
    canvas.draw(area, Cutting { whole, shown });
}

fn sample() -> Game {
    let moves = Size::FULL
        .read_names(SAMPLE)
        .expect("the sample names points");
    Game::replay(Size::FULL, Rule::Renju, &moves).expect("the sample is legal")
}

/// As much of the board as fills `area`: centred on the stones, but never without the last move or the five.
fn around_play(game: &Game, layout: BoardLayout, area: Rect) -> Rect {
    let centre = layout.spot(game.size().centre());
    let stones = game.board().stones().map(|(point, _)| layout.spot(point));
    let stones = stones.reduce(Rect::union).unwrap_or(centre);
    let latest = game
        .winning_row()
        .into_iter()
        .chain(game.moves().last().copied());
    let latest = latest
        .map(|it| layout.spot(it))
        .reduce(Rect::union)
        .unwrap_or(stones);
    let start = |stones: Range<u16>, latest: Range<u16>, length: u16, whole: u16| {
        ((stones.start + stones.end).saturating_sub(length) / 2)
            .max((latest.end + 1).saturating_sub(length))
            .min(latest.start.saturating_sub(1))
            .min(whole - length)
    };
    let across = |it: Rect| it.left()..it.right();
    let down = |it: Rect| it.top()..it.bottom();
    Rect {
        x: start(
            across(stones),
            across(latest),
            area.width,
            layout.board.width,
        ),
        y: start(down(stones), down(latest), area.height, layout.board.height),
        ..area
    }
}

/// A part of a board that was drawn out of sight.
struct Cutting {
    whole: Buffer,
    shown: Rect,
}

impl Widget for Cutting {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (to, from) in area.rows().zip(self.shown.rows()) {
            for (to, from) in to.positions().zip(from.positions()) {
                buffer[to] = self.whole[from].clone();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::games::omok::{Outcome, Stone};
    use crate::games::{Settings, ThemeName};
    use crate::text::Lang;
    use crate::tui::{Look, Theme};

    fn drawn(state: Option<&Match>, width: u16, height: u16) -> String {
        let settings = Settings {
            ascii: true,
            ..Settings::default()
        };
        let look = Look {
            cell: None,
            lang: Lang::En,
            theme: Theme::named(ThemeName::Dark),
            settings: &settings,
            now: Instant::now(),
        };
        let area = Rect::new(3, 2, width, height);
        let mut buffer = Buffer::empty(area);
        preview(&mut Canvas::<()>::new(&mut buffer, look), area, state);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    fn playing(names: &str) -> Match {
        Match::served(Game::from_names(Rule::Renju, names))
    }

    #[test]
    fn the_sample_is_a_win_that_the_smallest_card_shows_whole() {
        let game = sample();
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(Stone::Black));
        assert_eq!(
            drawn(None, 42, 8).matches(['X', 'O']).count(),
            game.moves().len()
        );
    }

    #[test]
    fn the_last_move_shows_wherever_it_is() {
        for last in ["A1", "A19", "S1", "S19", "H9"] {
            let state = playing(&format!("H8 G7 {last}"));
            for (width, height) in [(20, 5), (42, 8), (50, 14), (80, 40)] {
                let picture = drawn(Some(&state), width, height);
                assert!(picture.contains("(X)"), "{last} at {width}x{height}");
            }
        }
    }

    #[test]
    fn the_whole_board_shows_where_it_fits_and_no_size_panics() {
        let state = playing("A1 H8 S19");
        assert_eq!(drawn(Some(&state), 44, 21).matches('X').count(), 2);
        for (width, height) in [(0, 0), (1, 1), (0, 9), (300, 1), (300, 120)] {
            assert_eq!(
                drawn(Some(&state), width, height).len(),
                usize::from(width * height)
            );
        }
    }
}
