//! The ballpark that every way to play is staged in.

mod animation;
mod board;
mod field;
mod lamps;
mod pad;
mod piles;
mod pixels;
mod slots;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};
pub use animation::Animation;
pub use board::Scoreboard;
pub use field::{Field, Sign};
pub use pad::Pad;
pub use piles::piles;
pub use slots::{Tile, slots};

/// Two panes over two lines of words, over the slots and the desk with a row under each.
pub struct ParkLayout {
    pub left: Rect,
    pub right: Rect,
    words: Rect,
    pub slots: Rect,
    pub desk: Rect,
    pub under_slots: Rect,
    pub under_desk: Rect,
}

impl ParkLayout {
    pub fn new(area: Rect) -> Self {
        let large = area.width >= 112 && area.height >= 32;
        let (column, gap, slots, tallest) = if large {
            (54, 2, 7, 24)
        } else {
            (39, 1, 5, 17)
        };
        let air = u16::from(large || area.height >= 26);
        let lower = 1 + 2 + air + slots + 1;
        let panes = area.height.saturating_sub(air + lower).min(tallest);
        let whole = centred(area, 2 * column + gap, air + panes + lower);
        let rows = [air, panes, 1, 2, air, slots, 1].map(Constraint::Length);
        let [_, panes, _, words, _, desk, under] = Layout::vertical(rows).areas(whole);
        let halves = Layout::horizontal([Constraint::Length(column); 2]).spacing(gap);
        let ([left, right], [slots, desk]) = (halves.areas(panes), halves.areas(desk));
        let [under_slots, under_desk] = halves.areas(under);
        Self {
            left,
            right,
            words,
            slots,
            desk,
            under_slots,
            under_desk,
        }
    }

    pub fn say<A>(&self, canvas: &mut Canvas<A>, first: Line, second: &str) {
        canvas.line(self.words, first.centered());
        let second = Line::styled(second, canvas.theme.dim);
        canvas.line(below(self.words, 1), second.centered());
    }
}
