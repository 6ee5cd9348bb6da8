//! The scoreboard: a guess an inning, with its lamps.

mod large;

use std::cmp::Ordering;
use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Animation;
use super::lamps::{GOLD, GREEN, LABEL, Lamp, RED, SIGN, TRIM, UNLIT};
use crate::games::baseball::{Clue, Clues, Mark, Notepad};
use crate::text::baseball::{play as text, short_score};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};
use large::Large;

const INNING_WIDTH: u16 = 3;
const TAIL_WIDTH: u16 = 5;
/// With room for every inning twice over, and at least this many, a blank row follows each.
const ROOMY: usize = 7;

pub struct Scoreboard<'a> {
    pub title: &'a str,
    pub clues: &'a Clues,
    /// How many innings to make room for, so that the boards of a duel match.
    pub innings: usize,
    /// They colour the digits.
    pub notes: Notepad,
    /// The secrets left after each guess, in place of its score in letters.
    pub left: Option<&'a [usize]>,
    /// The last inning that must show. By default, the newest.
    pub anchor: Option<usize>,
    pub selected: Option<usize>,
    pub flagged: &'a [usize],
    /// Whether to light the frame, as it is this side's turn.
    pub is_up: bool,
    pub animation: Animation,
}

/// Where a row's parts start, from the left of the row.
struct Columns {
    digits: u16,
    digit_step: u16,
    lamps: [u16; 3],
    lamp_step: u16,
    tail: u16,
}

impl<'a> Scoreboard<'a> {
    pub fn new(title: &'a str, clues: &'a Clues) -> Self {
        Self {
            title,
            clues,
            innings: clues.list().len(),
            notes: Notepad::default(),
            left: None,
            anchor: None,
            selected: None,
            flagged: &[],
            is_up: false,
            animation: Animation::default(),
        }
    }

    /// Returns the row of each guess that shows.
    pub fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect) -> Vec<(usize, Rect)> {
        canvas.erase(area, SIGN);
        let inside = canvas.frame(area, self.title, if self.is_up { GOLD } else { TRIM }, GOLD);
        if let Some(large) = Large::fitting(self, canvas, inside) {
            return large.draw(self, canvas, inside);
        }
        let columns = Columns::new(self.clues.mode().places() as u16, inside.width);
        let table = centred(inside, columns.tail + TAIL_WIDTH, inside.height);
        let is_roomy = usize::from(table.height) >= 2 * (self.innings.max(ROOMY) + 1);
        let step = if is_roomy { 2 } else { 1 };
        self.header(canvas, below(table, step - 1), &columns);

        let rows: Vec<_> = below(table, 2 * step - 1)
            .rows()
            .step_by(step.into())
            .collect();
        let played = self.clues.list().len();
        let end = self.anchor.map_or(played, |anchor| anchor + 1);
        let first = end.saturating_sub(rows.len());
        for (index, &row) in (first..).zip(&rows) {
            self.inning(canvas, row, index, &columns);
        }
        let hidden = [
            (first > 0, "▲", area.y + 1),
            (
                first + rows.len() < played,
                "▼",
                area.bottom().saturating_sub(2),
            ),
        ];
        for (_, arrow, y) in hidden.into_iter().filter(|(any, ..)| *any) {
            canvas.put(area.right() - 1, y, arrow, GOLD);
        }
        (first..played).zip(rows).collect()
    }

    fn header<A>(&self, canvas: &mut Canvas<A>, row: Rect, columns: &Columns) {
        let lang = canvas.lang;
        right_aligned(
            canvas,
            row,
            0,
            INNING_WIDTH - 1,
            text::INNING.of(lang),
            LABEL,
        );
        canvas.put(row.x + columns.digits, row.y, text::PITCH.of(lang), LABEL);
        for (lamp, x) in Lamp::ALL.into_iter().zip(columns.lamps) {
            let letter = lamp.letter();
            canvas.put(row.x + x, row.y, &letter.content, letter.style);
        }
        if self.left.is_some() {
            right_aligned(
                canvas,
                row,
                columns.tail,
                TAIL_WIDTH,
                text::LEFT.of(lang),
                LABEL,
            );
        }
    }

    fn inning<A>(&self, canvas: &mut Canvas<A>, row: Rect, index: usize, columns: &Columns) {
        let (list, mode) = (self.clues.list(), self.clues.mode());
        let clue = list.get(index).copied();
        let number = self.number_style(index);
        let inning = (index + 1).to_string();
        right_aligned(
            canvas,
            row,
            0,
            (inning.len() as u16).max(2),
            &inning,
            number,
        );

        let warm = self.lamps_on(index, canvas.now);
        for (lamp, x) in Lamp::ALL.into_iter().zip(columns.lamps) {
            for socket in 0..lamp.sockets(mode) {
                let bulb = lamp.bulb(socket, clue.map(|clue| clue.score), warm);
                let x = row.x + x + socket * columns.lamp_step;
                canvas.put(x, row.y, &bulb.content, bulb.style);
            }
        }
        if let Some(clue) = clue {
            self.guess(canvas, row, clue, columns);
            let tail = match self.left.and_then(|left| left.get(index)) {
                Some(left) => left.to_string(),
                None => short_score(canvas.lang, clue.score),
            };
            right_aligned(canvas, row, columns.tail, TAIL_WIDTH, &tail, LABEL);
        }
        if self.flagged.contains(&index) {
            canvas.tint(row, RED);
            canvas.put(row.x + INNING_WIDTH - 1, row.y, "!", RED);
        }
        if self.selected == Some(index) {
            canvas.tint(row, canvas.theme.selected);
        }
    }

    fn guess<A>(&self, canvas: &mut Canvas<A>, row: Rect, clue: Clue, columns: &Columns) {
        for (place, digit) in clue.guess.digits().enumerate() {
            let style = self.digit_style(clue, place, digit);
            let x = row.x + columns.digits + columns.digit_step * place as u16;
            canvas.put(x, row.y, &digit.to_string(), style);
        }
    }

    fn number_style(&self, index: usize) -> Style {
        match (index + 1).cmp(&self.clues.list().len()) {
            Ordering::Less => LABEL,
            Ordering::Equal => GOLD,
            Ordering::Greater => UNLIT,
        }
    }

    fn digit_style(&self, clue: Clue, place: usize, digit: u8) -> Style {
        match self.notes.mark(digit) {
            _ if clue.score.wins(self.clues.mode()) => GOLD,
            Mark::Blank => Style::new().bold(),
            Mark::Out => UNLIT.crossed_out(),
            Mark::At(fixed) if fixed == place => GOLD.underlined(),
            Mark::In | Mark::At(_) => GREEN,
        }
    }

    /// Only the newest inning's lamps are still coming on.
    fn lamps_on(&self, index: usize, now: Instant) -> u16 {
        if index + 1 == self.clues.list().len() {
            self.animation.lamps_on(now)
        } else {
            u16::MAX
        }
    }
}

impl Columns {
    /// As spread out as `width` allows.
    fn new(places: u16, width: u16) -> Self {
        let spread = |(digit_step, lamp_step, gap): (u16, u16, u16)| {
            let span = |step: u16| (places - 1) * step + 1 + gap;
            let digits = INNING_WIDTH + gap / 2;
            let lamps = [0, 1, 2].map(|group| digits + span(digit_step) + group * span(lamp_step));
            Self {
                digits,
                digit_step,
                lamps,
                lamp_step,
                tail: lamps[2] + 1 + gap.div_ceil(3),
            }
        };
        let airy = [(2, 2, 5), (2, 2, 4), (2, 2, 3), (2, 1, 3)].map(spread);
        let fitting = airy
            .into_iter()
            .find(|columns| columns.tail + TAIL_WIDTH <= width);
        fitting.unwrap_or_else(|| spread((1, 1, 3)))
    }
}

fn right_aligned<A>(
    canvas: &mut Canvas<A>,
    row: Rect,
    x: u16,
    width: u16,
    text: &str,
    style: Style,
) {
    let spot = Rect::new(row.x + x, row.y, width, 1);
    canvas.line(spot, Line::styled(text, style).right_aligned());
}
