//! A score being given: a count of balls and a count of strikes.

use ratatui::layout::Rect;

use super::Action;
use crate::games::baseball::{BadScore, Mode, Score};
use crate::text::baseball::play as text;
use crate::tui::Canvas;
use crate::tui::canvas::centred;
use crate::tui::widgets::cycle;
use crate::tui::widgets::form::{Choice, LABEL_WIDTH};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Count {
    #[default]
    Balls,
    Strikes,
}

#[derive(Clone, Copy, Default)]
pub struct Call {
    counts: [u8; 2],
    focus: Count,
    /// The last key if it was a digit, with the counts that it changed, for a letter to redirect.
    typed: Option<(u8, [u8; 2])>,
}

impl Call {
    pub fn of(score: Score) -> Self {
        Self {
            counts: [score.balls(), score.strikes()],
            ..Self::default()
        }
    }

    pub fn score(self, mode: Mode) -> Result<Score, BadScore> {
        let [balls, strikes] = self.counts;
        Score::new(mode, balls, strikes)
    }

    pub fn is_blank(self) -> bool {
        self.counts == [0, 0] && self.typed.is_none()
    }

    pub fn switch(&mut self) {
        self.focus = match self.focus {
            Count::Balls => Count::Strikes,
            Count::Strikes => Count::Balls,
        };
    }

    pub fn set(&mut self, count: Count, value: u8) {
        self.counts[count as usize] = value;
        (self.focus, self.typed) = (count, None);
    }

    pub fn adjust(&mut self, by: isize, mode: Mode) {
        let now = self.counts[self.focus as usize];
        self.set(self.focus, cycle(now.into(), by, mode.places() + 1) as u8);
    }

    /// Fills the count in focus, and moves on to the other.
    pub fn digit(&mut self, digit: u8) {
        let before = self.counts;
        self.set(self.focus, digit);
        self.typed = Some((digit, before));
        self.switch();
    }

    /// The `s` of `2s`: the digit just typed was meant for `count`.
    pub fn name(&mut self, count: Count) {
        self.focus = count;
        if let Some((digit, before)) = self.typed {
            self.counts = before;
            self.set(count, digit);
            self.switch();
        }
    }

    pub fn draw(self, canvas: &mut Canvas<Action>, area: Rect, mode: Mode) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(area, text::YOUR_CALL.of(lang), theme.accent, theme.key);
        let most = mode.places() as u8;
        let wide = Rect {
            x: inside.x - 1,
            width: inside.width + 2,
            ..inside
        };
        let rows = centred(wide, LABEL_WIDTH + 4 * u16::from(most) + 3, 3)
            .rows()
            .step_by(2);
        for (row, (count, label)) in
            rows.zip([(Count::Balls, text::BALLS), (Count::Strikes, text::STRIKES)])
        {
            let chosen = self.counts[count as usize];
            let choices =
                (0..=most).map(|n| Choice::new(n.to_string(), n == chosen, Action::Set(count, n)));
            canvas.choices(row, label.of(lang), count == self.focus, choices);
        }
    }
}
