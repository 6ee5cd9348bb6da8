//! The board, and where each panel goes beside it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::{Action, Dialog, StudyPage, comment};
use crate::games::omok::renju::{Ruling, explain};
use crate::games::omok::study::MOST_CANDIDATES;
use crate::text::omok::study as text;
use crate::tui::Canvas;
use crate::tui::canvas::{bands, below};
use crate::tui::screens::omok::board::{BoardLayout, BoardView, Mark};
use crate::tui::screens::omok::cursor::Move;

/// From this height the turning points have a panel of their own.
const TALL: u16 = 28;
const LOWEST_CHART: u16 = 6;
const FEWEST_CANDIDATES: usize = 3;
/// More than any panel shows of a comment.
const MOST_SHOWN: usize = 2000;

impl StudyPage {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let layout =
            BoardLayout::new(area, self.game.size(), canvas.look()).with_taller_side(area, TALL);
        match &self.dialog {
            None => self.board_and_panels(canvas, layout),
            Some(Dialog::Lines(lines)) => lines.render(canvas, layout),
            Some(Dialog::Menu(selected)) => {
                self.board_and_panels(canvas, layout);
                self.menu(canvas, layout, *selected);
            }
            Some(Dialog::PlayOn(dialog)) => {
                BoardView::new(dialog.game()).render(canvas, layout);
                dialog.render(canvas, layout.side);
            }
            Some(Dialog::Comment(comment)) => {
                self.board_and_panels(canvas, layout);
                comment.render(canvas, area);
            }
        }
    }

    fn board_and_panels(&self, canvas: &mut Canvas<Action>, layout: BoardLayout) {
        let spare = layout.side.height.saturating_sub(TALL);
        let (candidates, list) = match layout.side.height {
            TALL.. => (MOST_CANDIDATES, 4 + spare / 2),
            25.. => (MOST_CANDIDATES, 0),
            _ => (FEWEST_CANDIDATES, 0),
        };
        let (chart, best) = (8 + spare / 8 * 2, candidates as u16 + 2);
        let ruling = self.board(canvas, layout, candidates);
        let message = self.message(ruling, canvas.lang);

        // The chart gives way to a long message, and to the two rows that may lie under it.
        let room = layout.side.height - best - list;
        let under = u16::from(self.record().assumed().is_some()) + u16::from(self.fork().is_some());
        let needed = message.rows(layout.side.width - 4) + under;
        let chart = [chart, LOWEST_CHART]
            .into_iter()
            .find(|it| it + needed <= room)
            .unwrap_or(0);
        let [chart, words, best, list] = bands(layout.side, [chart, room - chart, best, list]);
        if !chart.is_empty() {
            self.chart(canvas, chart);
        }
        let words = self.assumptions(canvas, words.inner(Margin::new(2, 0)));
        let words = self.branches(canvas, words);
        let rest = message.render(canvas, words);
        self.comment(canvas, rest);
        match self.turning_point().filter(|_| !self.is_placing) {
            Some(point) => self.two_lines(canvas, best, point),
            None if self.is_open() => self.best_moves(canvas, best),
            None => return self.turning_points(canvas, best.union(list)),
        }
        if !list.is_empty() {
            self.turning_points(canvas, list);
        }
    }

    /// Those of the main line. A branch's are always numbered.
    pub(super) fn numbers_every_move(&self, layout: BoardLayout) -> bool {
        layout.has_room_for_numbers() != self.numbers_switched
    }

    /// Returns what there is to say of the point under the cursor.
    fn board(
        &self,
        canvas: &mut Canvas<Action>,
        layout: BoardLayout,
        candidates: usize,
    ) -> Option<Ruling> {
        let (record, at) = (self.record(), self.study.at);
        let mut board = BoardView::new(&self.game);
        board.numbered_after = match self.is_on_main_line() {
            true => self.numbers_every_move(layout).then_some(0),
            false => Some(record.stone_number(self.on_main_line().0)),
        };
        if let Some(point) = self.turning_point().filter(|_| !self.is_placing) {
            board.lit.clone_from(&point.stones);
            board.marks.extend(
                point
                    .punishment
                    .iter()
                    .map(|it| (it.first().point, Mark::Threat)),
            );
            board.marks.push((point.better.first().point, Mark::Hint));
        } else {
            let best = self.engine.best_moves().iter().take(candidates);
            board.marks.extend(
                (0..)
                    .zip(best)
                    .map(|(place, it)| (it.first().point, Mark::Candidate(place))),
            );
        }
        let has_cursor = self.is_placing || self.cursor.is_typing();
        let foul = record.foul_at(at).map(|(point, _)| point);
        board.cursor = has_cursor.then_some(self.cursor.point).or(foul);
        let explanation = board.cursor.and_then(|point| explain(&self.game, point));
        let ruling = explanation.map(|it| {
            board.lit = it.stones;
            it.ruling
        });
        board.render(canvas, layout);
        layout.on_pointer(canvas, |point| Move::Hover(point).into(), Action::Place);
        ruling.filter(|_| has_cursor)
    }

    fn comment(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let comment = &self.record().tree().notes(self.study.at).comment;
        let comment = &comment[..comment.floor_char_boundary(MOST_SHOWN)];
        let rows = comment::wrapped(comment.trim(), area.width);
        for (spot, row) in area.rows().zip(&rows) {
            canvas.line(spot, Span::styled(row, canvas.theme.special));
        }
        if rows.len() > area.height.into() && !area.is_empty() {
            let last = below(area, area.height - 1);
            canvas.erase(last, canvas.theme.ground);
            canvas.line(
                last,
                Span::styled(text::MORE_COMMENT.of(canvas.lang), canvas.theme.dim),
            );
        }
    }
}
