//! A puzzle's board, and what is said beside it.

use ratatui::layout::Rect;

use super::{Action, Attempt, Source, State};
use crate::games::omok::line::Defence;
use crate::games::omok::puzzle::Goal;
use crate::games::omok::renju::explain;
use crate::text::omok::{self as omok, puzzles as text, shapes};
use crate::text::{Lang, daily as daily_text};
use crate::tui::Canvas;
use crate::tui::screens::omok::board::{BoardLayout, BoardView, Mark};
use crate::tui::screens::omok::cursor::Move;
use crate::tui::screens::omok::side::{self, Message, Players, Tone};

impl Attempt {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (layout, lang) = (
            BoardLayout::new(area, self.game.size(), canvas.look()),
            canvas.lang,
        );
        let players = Players {
            names: text::names(lang, &self.puzzle),
            to_act: self.game.to_move(),
            clock: None,
        };
        if let State::Refuted(view) = &self.state {
            view.board(canvas, layout);
            let rest = side::draw(
                canvas,
                layout.side,
                &self.game,
                &players,
                &self.message(lang),
            );
            return view.moves(canvas, rest, Action::Show);
        }
        let message = self
            .board(canvas, layout)
            .unwrap_or_else(|| self.message(lang));
        let rest = side::draw(canvas, layout.side, &self.game, &players, &message);
        side::moves(canvas, rest, &self.game);
    }

    fn message(&self, lang: Lang) -> Message {
        let size = self.game.size();
        let (advice, rating) = match self.source {
            Source::Daily(..) => (daily_text::ONE_TRY, String::new()),
            _ => (
                text::advice(self.puzzle.grade()),
                text::rating(lang, self.ratings[0], self.ratings[1]),
            ),
        };
        if let Some(refusal) = self.refusal {
            return Message::refusal(&self.game, refusal.into(), lang);
        }
        match (&self.state, self.reply) {
            (State::Solving, None) => {
                let task = text::task(lang, self.puzzle.goal, self.puzzle.solver());
                Message::new(Tone::Plain, task, advice.of(lang))
            }
            (State::Solving, Some((reply, left))) => {
                let said = shapes::reply(lang, reply, size);
                if let Some(Defence::Forbidden(..)) = reply.defence {
                    return Message::new(Tone::Good, text::TRAPPED.of(lang), said);
                }
                let detail = format!("{said} {}", text::moves_left(lang, left));
                match self.puzzle.goal {
                    Goal::Win(length) if self.earlier.len() + left > length => {
                        Message::new(Tone::Info, text::SLOWER.of(lang), detail)
                    }
                    _ => Message::new(Tone::Good, text::ON_TRACK.of(lang), detail),
                }
            }
            (State::Warned, _) => {
                let (headline, detail) = text::BEFORE_ANALYSING;
                Message::new(Tone::Info, headline.of(lang), detail.of(lang))
            }
            (State::Checking(_), _) => Message::new(Tone::Info, text::CHECKING.of(lang), ""),
            (State::Hinting(_), _) => Message::new(Tone::Info, omok::coach::SEEKING.of(lang), ""),
            (State::Hinted(hint), _) => {
                let reason = match self.puzzle.goal {
                    Goal::Win(_) => omok::coach::reason(lang, hint.reason),
                    Goal::Hold(_) => text::HOLDS.of(lang).to_owned(),
                };
                Message::new(
                    Tone::Good,
                    omok::coach::hint(lang, hint.point, size),
                    reason,
                )
            }
            (State::Delayed(block), _) => Message::new(
                Tone::Info,
                text::DELAYED.of(lang),
                text::delayed(lang, &block.name(size)),
            ),
            (State::Refuted(view), _) => {
                let (headline, reason) = text::refuted(lang, &view.line);
                Message::new(Tone::Bad, headline, reason)
            }
            (State::Solved, _) => {
                let headline = if self.is_helped {
                    text::SOLVED_WITH_HINT
                } else {
                    text::SOLVED
                };
                let detail = match self.puzzle.goal {
                    Goal::Win(_) => rating,
                    Goal::Hold(_) => format!("{}\n{rating}", text::HOLDS.of(lang)),
                };
                Message::new(Tone::Good, headline.of(lang), detail)
            }
        }
    }

    /// Returns what to say of the point under the cursor, or of a name being typed.
    fn board(&self, canvas: &mut Canvas<Action>, layout: BoardLayout) -> Option<Message> {
        let (mut board, mut ruling) = (BoardView::new(&self.game), None);
        board.mark_blacks_fouls();
        if let State::Hinted(hint) = &self.state {
            board.marks.push((hint.point, Mark::Hint));
            board.lit.clone_from(&hint.stones);
        }
        if matches!(self.state, State::Checking(_)) || self.is_players_turn() {
            board.cursor = Some(self.cursor.point);
            layout.on_pointer(canvas, |point| Move::Hover(point).into(), Action::Click);
        }
        if matches!(self.state, State::Solving)
            && self.refusal.is_none()
            && let Some(explanation) = explain(&self.game, self.cursor.point)
        {
            ruling = Some(Message::ruling(&self.game, explanation.ruling, canvas.lang));
            board.lit = explanation.stones;
        }
        board.render(canvas, layout);
        self.cursor
            .message(ruling.is_some(), canvas.lang)
            .or(ruling)
    }
}
