//! The scoreboard in large digits and lamps, for as long as every inning fits.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::Scoreboard;
use crate::games::baseball::{Clue, Score};
use crate::text::baseball::{play as text, short_score};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};
use crate::tui::screens::baseball::park::lamps::{DARK, LABEL, Lamp, RED, UNLIT};
use crate::tui::screens::baseball::park::pixels::{self, Scale};

/// With room for fewer, the digits would shrink in most games.
const FEWEST_INNINGS: usize = 6;
const NUMBER_WIDTH: u16 = 4;
const TAIL_WIDTH: u16 = 12;

/// The measures of an inning's row.
pub struct Large {
    scale: Scale,
    height: u16,
    digit_step: u16,
    lamp_step: u16,
    /// Where the lamps and the words after them start, from the left of the row.
    lamps: u16,
    tail: u16,
}

impl Large {
    fn new(scale: Scale, places: u16) -> Self {
        let gap = scale as u16;
        let (digit_step, lamp_step) = (scale.digit().width + gap, scale.lamp_width() + gap);
        let lamps = NUMBER_WIDTH + places * digit_step + gap + 1;
        Self {
            scale,
            height: 3 * gap,
            digit_step,
            lamp_step,
            lamps,
            tail: lamps + places * lamp_step - gap,
        }
    }

    /// The largest that shows all of `board` in `area`.
    pub fn fitting<A>(board: &Scoreboard, canvas: &Canvas<A>, area: Rect) -> Option<Self> {
        let places = board.clues.mode().places() as u16;
        let tail = board.left.map_or(0, |_| TAIL_WIDTH);
        let scales = Scale::available(canvas).iter();
        // A round lamp needs half blocks at any scale.
        let scales = scales.filter(|_| !canvas.settings.ascii);
        scales.map(|&scale| Self::new(scale, places)).find(|large| {
            large.tail + tail <= area.width
                && usize::from(area.height / large.height) >= board.innings.max(FEWEST_INNINGS)
        })
    }

    pub fn draw<A>(
        &self,
        board: &Scoreboard,
        canvas: &mut Canvas<A>,
        area: Rect,
    ) -> Vec<(usize, Rect)> {
        let has_tail = self.tail + TAIL_WIDTH <= area.width;
        let count = area.height / self.height;
        let width = self.tail + if has_tail { TAIL_WIDTH } else { 0 };
        let table = centred(area, width, count * self.height);
        let rows = (0..count).map(|index| Rect {
            height: self.height,
            ..below(table, index * self.height)
        });
        for (index, row) in rows.clone().enumerate() {
            self.inning(board, canvas, row, index);
        }
        (0..board.clues.list().len()).zip(rows).collect()
    }

    fn inning<A>(&self, board: &Scoreboard, canvas: &mut Canvas<A>, row: Rect, index: usize) {
        let middle = below(row, self.scale.digit().height / 2);
        let (mark, style) = match (board.flagged.contains(&index), board.selected) {
            (true, Some(selected)) if selected == index => ("!", canvas.theme.selected),
            (false, Some(selected)) if selected == index => ("▸", canvas.theme.selected),
            (true, _) => ("!", RED),
            (false, _) => ("", board.number_style(index)),
        };
        canvas.put(row.x, middle.y, &format!("{:>2}{mark}", index + 1), style);

        let clue = board.clues.list().get(index).copied();
        self.lamps(board, canvas, row, index, clue.map(|clue| clue.score));
        let Some(clue) = clue else { return };
        self.guess(board, canvas, row, index, clue);
        let words = match board.left.and_then(|left| left.get(index)) {
            Some(&left) => text::left(canvas.lang, left),
            None => short_score(canvas.lang, clue.score),
        };
        if row.width > self.tail {
            let (x, width) = (row.x + self.tail + 2, TAIL_WIDTH - 2);
            canvas.line(Rect { x, width, ..middle }, Line::styled(words, LABEL));
        }
    }

    fn guess<A>(
        &self,
        board: &Scoreboard,
        canvas: &mut Canvas<A>,
        row: Rect,
        index: usize,
        clue: Clue,
    ) {
        for (place, digit) in clue.guess.digits().enumerate() {
            let at = Position::new(row.x + NUMBER_WIDTH + self.digit_step * place as u16, row.y);
            let ink = if board.flagged.contains(&index) {
                RED
            } else {
                let noted = board.digit_style(clue, place, digit);
                noted.not_underlined().not_crossed_out()
            };
            pixels::digit(canvas, at, digit, self.scale, ink);
        }
    }

    /// Balls and strikes together never outnumber the places, so they share one row of sockets.
    fn lamps<A>(
        &self,
        board: &Scoreboard,
        canvas: &mut Canvas<A>,
        row: Rect,
        index: usize,
        score: Option<Score>,
    ) {
        let warm = board.lamps_on(index, canvas.now);
        let mut lit = score.into_iter().flat_map(Lamp::lit_by).take(warm.into());
        for socket in 0..board.clues.mode().places() as u16 {
            let at = Position::new(row.x + self.lamps + socket * self.lamp_step, row.y);
            match lit.next() {
                Some(lamp) => pixels::lamp(canvas, at, lamp.initial(), self.scale, lamp.ink()),
                None if score.is_some() && !canvas.theme.is_mono() => {
                    pixels::lamp(canvas, at, ' ', self.scale, DARK);
                }
                None => {
                    let (x, y) = (self.scale.lamp_width() / 2, self.scale.digit().height / 2);
                    canvas.glyph(at.x + x, at.y + y, '·', UNLIT);
                }
            }
        }
    }
}
