//! Where the parts of a game go. More room goes first to the clues, then to the desk, and last
//! to the field.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use crate::tui::Canvas;
use crate::tui::canvas::centred;

const LARGEST: (u16, u16) = (198, 56);

pub struct ParkLayout {
    /// The guesser's board.
    pub left: Rect,
    /// The field, a hint, or the other side's board.
    pub right: Rect,
    words: Rect,
    pub slots: Rect,
    /// The notepad, or whatever else is asked of the player.
    pub desk: Rect,
    /// A row each.
    pub status: Rect,
    pub tools: Rect,
}

impl ParkLayout {
    /// Two equal panes over the words, over the slots and the desk.
    pub fn for_two(area: Rect) -> Self {
        let (whole, gap) = whole(area);
        let desk = match whole.height {
            ..33 => 5,
            33..44 => 7,
            _ => 9,
        };
        // At 28 rows, a board of large digits needs the blank one.
        let air = u16::from(whole.height != 28);
        let lower = [air, 2, u16::from(whole.height >= 44), desk, 1].map(Constraint::Length);
        let rows = Layout::vertical([Constraint::Fill(1)].into_iter().chain(lower));
        let [panes, _, words, _, desk, under] = rows.areas(whole);
        let halves =
            Layout::horizontal([Constraint::Length((whole.width - gap) / 2); 2]).spacing(gap);
        let ([left, right], [slots, desk]) = (halves.areas(panes), halves.areas(desk));
        let [status, tools] = halves.areas(under);
        Self {
            left,
            right,
            words,
            slots,
            desk,
            status,
            tools,
        }
    }

    /// With room, a tall board over the slots, and the rest in a column beside them.
    pub fn for_one(area: Rect) -> Self {
        let desk = match area.height {
            ..40 => 7,
            40..48 => 9,
            _ => 16,
        };
        Self::with_desk(area, desk)
    }

    /// The same, for a desk with no notepad on it.
    pub fn without_notes(area: Rect) -> Self {
        Self::with_desk(area, 7)
    }

    fn with_desk(area: Rect, desk: u16) -> Self {
        if area.width < 112 || area.height < 26 {
            return Self::for_two(area);
        }
        let (whole, gap) = whole(area);
        let side = Constraint::Length((whole.width * 5 / 12).max(54));
        let [main, side] = Layout::horizontal([Constraint::Fill(1), side])
            .spacing(gap)
            .areas(whole);
        let slots = Constraint::Length(if whole.height >= 36 { 7 } else { 5 });
        let [left, slots] = Layout::vertical([Constraint::Fill(1), slots]).areas(main);
        let lower = [5, desk, 1].map(Constraint::Length);
        let rows = Layout::vertical([Constraint::Fill(1)].into_iter().chain(lower));
        let [right, words, desk, under] = rows.areas(side);
        let [tools, status] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(20)]).areas(under);
        let words = words.inner(Margin::new(1, 0));
        Self {
            left,
            right,
            words,
            slots,
            desk,
            status,
            tools,
        }
    }

    /// What matters most, over something that goes with it.
    pub fn say<A>(&self, canvas: &mut Canvas<A>, first: Line, second: &str) {
        let parts = [
            (first.to_string(), first.style),
            (second.to_owned(), canvas.theme.dim),
        ];
        let lines = parts.iter().flat_map(|(text, style)| {
            let lines = textwrap::wrap(text, usize::from(self.words.width));
            lines
                .into_iter()
                .map(|line| Line::styled(line, *style).centered())
        });
        let lines = Vec::from_iter(lines);
        // One line takes the place of the first of two.
        let rows = centred(self.words, self.words.width, (lines.len() as u16).max(2));
        for (row, line) in rows.rows().zip(lines) {
            canvas.line(row, line);
        }
    }
}

/// The room to use, and the gap between its columns.
fn whole(area: Rect) -> (Rect, u16) {
    let gap = if area.width < 100 { 1 } else { 2 };
    (
        centred(area, (area.width - gap).min(LARGEST.0), LARGEST.1),
        gap,
    )
}
