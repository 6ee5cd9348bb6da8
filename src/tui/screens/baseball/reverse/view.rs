//! Draws the game in which the computer guesses.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Action, ReversePage, Task};
use crate::games::baseball::{Code, ReverseState};
use crate::text::Lang;
use crate::text::baseball::{bad_score, play as text};
use crate::tui::canvas::centred;
use crate::tui::screens::baseball::after::After;
use crate::tui::screens::baseball::park::{Field, ParkLayout, Scoreboard, Sign, Tile, slots};
use crate::tui::{Canvas, Theme};

impl ReversePage {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, clues) = (canvas.theme, canvas.lang, self.game.clues());
        let layout = ParkLayout::without_notes(area);
        self.board(canvas, layout.left);
        let sign = match (self.game.state(), clues.list().last()) {
            (ReverseState::Solved(_), _) => Sign::Cheer(text::GOT_IT.of(lang)),
            (ReverseState::Conflict(_), _) => Sign::Words(text::TIME_OUT.of(lang)),
            (_, None) => Sign::Words(text::PLAY_BALL.of(lang)),
            (_, Some(clue)) => Sign::Count(clues.mode(), clue.score),
        };
        let animation = self.animation;
        Field { sign, animation }.draw(canvas, layout.right);
        let (first, second) = self.words(lang, theme);
        layout.say(canvas, first, &second);

        let ink = if self.is_over() {
            theme.good
        } else {
            theme.info
        };
        let digits = self.guess_in_question().into_iter().flat_map(Code::digits);
        slots(
            canvas,
            layout.slots,
            digits.map(|digit| Tile::lit(digit, ink)),
        );
        match self.task {
            _ if self.is_over() => {
                After::draw(canvas, layout.desk, self.slot, clues, Action::After)
            }
            Task::Answer | Task::Correct(_) => self.call.draw(canvas, layout.desk, self.mode()),
            Task::Pick(index) => self.score_given(canvas, layout.desk, index),
        }
        if !self.is_over() && self.conflict().is_empty() {
            let left = text::secrets_left(lang, clues.secrets().len());
            canvas.line(layout.status, Line::styled(left, theme.dim).centered());
        }
    }

    fn chosen(&self) -> Option<usize> {
        match self.task {
            Task::Answer => None,
            Task::Pick(index) | Task::Correct(index) => Some(index),
        }
    }

    fn guess_in_question(&self) -> Option<Code> {
        match (self.chosen(), self.game.state()) {
            (Some(index), _) => Some(self.game.clues().list().get(index)?.guess),
            (None, &(ReverseState::Asking(code) | ReverseState::Solved(code))) => Some(code),
            (None, _) => None,
        }
    }

    fn board(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let board = Scoreboard {
            anchor: self.chosen(),
            selected: self.chosen(),
            flagged: self.conflict(),
            animation: self.animation,
            ..Scoreboard::new(text::COMPUTER.of(canvas.lang), self.game.clues())
        };
        for (index, row) in board.draw(canvas, area) {
            if !self.is_over() {
                canvas.on_click(row, Action::Correct(index));
            }
        }
    }

    fn score_given(&self, canvas: &mut Canvas<Action>, area: Rect, index: usize) {
        let lang = canvas.lang;
        let inside = canvas.panel(area, text::YOUR_CALL.of(lang));
        if let Some(&clue) = self.game.clues().list().get(index) {
            let line = Line::styled(text::call(lang, clue), canvas.theme.strong);
            canvas.line(centred(inside, inside.width, 1), line.centered());
        }
        canvas.on_click(area, Action::Correct(index));
    }

    fn words(&self, lang: Lang, theme: &Theme) -> (Line<'static>, String) {
        let (mode, pick) = (self.mode(), text::PICK_SCORE.of(lang));
        let Some(guess) = self.guess_in_question() else {
            return (
                Line::styled(text::THINKING.of(lang), theme.dim),
                String::new(),
            );
        };
        let question = text::how_is(lang, guess);
        let (first, style, second) = match (self.task, self.refusal) {
            _ if self.is_over() => (
                text::found(lang, guess, self.scored()),
                theme.good.bold(),
                "",
            ),
            (Task::Pick(_), _) if self.conflict().is_empty() => (pick.to_owned(), theme.strong, ""),
            (Task::Pick(_), _) => (text::CONFLICT.of(lang).to_owned(), theme.bad, pick),
            (_, Some(reason)) => (bad_score(lang, mode, reason), theme.bad, question.as_str()),
            (Task::Correct(index), _) => (
                text::correcting(lang, index + 1),
                theme.key,
                question.as_str(),
            ),
            _ if self.scored() == 0 => {
                (text::think_of_one(lang, mode), theme.key, question.as_str())
            }
            _ => (question.clone(), theme.strong, text::HOW_SCORED.of(lang)),
        };
        (Line::styled(first, style), second.to_owned())
    }
}
