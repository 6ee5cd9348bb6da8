//! Draws the boards, the field and the desk.

use std::time::Instant;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::keys::{Action, Focus};
use super::{GuessPage, Hint};
use crate::games::baseball::solver::Split;
use crate::games::baseball::{Code, Duel, DuelResult, Rival, Side, SoloState};
use crate::text::baseball::{coach, friends, play as text};
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::screens::baseball::after::After;
use crate::tui::screens::baseball::park::{
    Animation, Field, Pad, ParkLayout, Scoreboard, Sign, Tile, piles, slots,
};

/// The innings that the smallest board shows.
pub const FEWEST_ROWS: usize = 10;

impl GuessPage {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let layout = match self.contest.duel() {
            Some(_) => ParkLayout::for_two(area),
            None => ParkLayout::for_one(area),
        };
        let over = self.contest.is_over();
        for (side, pane) in Side::BOTH.into_iter().zip([layout.left, layout.right]) {
            match (side, &self.hint, self.contest.duel()) {
                (Side::Bottom, &Hint::Given(guess), _) if !over => {
                    self.hint_pane(canvas, pane, guess)
                }
                (Side::Bottom, _, None) => self.field(canvas, pane),
                _ if self.celebrates_over(side, canvas.now) => self.field(canvas, pane),
                _ => self.board(canvas, pane, side),
            }
        }
        let (first, second) = match self.contest.result() {
            Some(result) => self.closing_words(lang, theme, result),
            None => self.words(lang, theme),
        };
        layout.say(canvas, first, &second);
        if over {
            let ink = if self.clues().solved() {
                theme.good
            } else {
                theme.bad
            };
            let digits = self.contest.guesser().secret().digits();
            slots(
                canvas,
                layout.slots,
                digits.map(|digit| Tile::lit(digit, ink)),
            );
            let played = self.contest.player().clues();
            After::draw(canvas, layout.desk, self.slot, played, Action::After);
        } else {
            self.desk(canvas, &layout);
        }
    }

    /// When a person wins a duel, fireworks take the place of the loser's board while they last.
    fn celebrates_over(&self, side: Side, now: Instant) -> bool {
        let winner = self.contest.result().and_then(DuelResult::winner);
        winner == Some(self.contest.at_keyboard())
            && winner == Some(side.other())
            && self.animation.frame(now).is_some()
    }

    fn board(&self, canvas: &mut Canvas<Action>, area: Rect, side: Side) {
        let (lang, contest) = (canvas.lang, &self.contest);
        let game = contest
            .duel()
            .map_or(contest.player(), |duel| duel.side(side));
        let is_up =
            contest.friends().is_some() && !contest.is_over() && side == contest.at_keyboard();
        let title = match (contest.duel().map(Duel::rival), side) {
            _ if is_up => friends::batting(lang, side),
            (Some(Rival::Computer(skill)), Side::Bottom) => {
                text::rival(lang, skill, Some(game.secret()))
            }
            _ => text::side(lang, contest, side),
        };
        // A friend's lamps stay lit while the other's come on.
        let has_rested = contest.friends().is_some_and(|duel| {
            let is_level = duel.side(Side::Bottom).clues().list().len() == self.innings();
            is_level == (side == Side::Top)
        });
        let board = Scoreboard {
            innings: self.innings(),
            notes: game.notes,
            left: (self.assist && side == Side::Top).then(|| game.clues().left_after_each()),
            anchor: self.innings().checked_sub(self.scroll + 1),
            is_up,
            animation: if has_rested {
                Animation::default()
            } else {
                self.animation
            },
            ..Scoreboard::new(&title, game.clues())
        };
        board.draw(canvas, area);
    }

    fn field(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (lang, clues) = (canvas.lang, self.clues());
        let sign = match (self.contest.guesser().state(), clues.list().last()) {
            (SoloState::Solved, _) => Sign::Cheer(text::HOME_RUN.of(lang)),
            (SoloState::GivenUp, _) => Sign::Words(text::NEXT_TIME.of(lang)),
            (SoloState::Guessing, None) => Sign::Words(text::PLAY_BALL.of(lang)),
            (SoloState::Guessing, Some(clue)) => Sign::Count(clues.mode(), clue.score),
        };
        let animation = self.animation;
        Field { sign, animation }.draw(canvas, area);
    }

    fn hint_pane(&self, canvas: &mut Canvas<Action>, area: Rect, guess: Code) {
        let (theme, lang, clues) = (canvas.theme, canvas.lang, self.clues());
        let inside = canvas.frame(area, &coach::hint_title(lang, guess), theme.info, theme.key);
        let inside = inside.inner(Margin::new(0, inside.height / 16));
        let split = Split::new(guess, clues.secrets());
        let rest = canvas.paragraph(inside, &coach::why(lang, clues, guess, &split), theme.text);
        if clues.secrets().len() > 1 {
            canvas.line(
                below(rest, 1),
                Line::styled(coach::PILES.of(lang), theme.strong),
            );
            piles(canvas, below(rest, 2), clues.mode(), &split, None);
        }
    }

    fn desk(&self, canvas: &mut Canvas<Action>, layout: &ParkLayout) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let notes = &self.contest.guesser().notes;
        self.entry
            .draw(canvas, layout.slots, notes, self.focus == Focus::Slots);
        canvas.on_click(layout.slots, Action::Focus(Focus::Slots));
        if self.assist {
            let left = text::secrets_left(lang, self.clues().secrets().len());
            canvas.line(layout.status, Line::styled(left, theme.info).centered());
        }
        let title = match self.contest.friends() {
            Some(_) => friends::notepad(lang, self.contest.at_keyboard()),
            None => text::NOTEPAD.of(lang).to_owned(),
        };
        let pad = Pad {
            title: &title,
            mode: self.mode(),
            on_digit: Action::Digit,
            notes: Some((notes, Action::Mark)),
            cursor: match self.focus {
                Focus::Note(digit) => Some(digit),
                Focus::Slots | Focus::Tool(_) => None,
            },
        };
        pad.draw(canvas, layout.desk);
        let mut rest = layout.tools.inner(Margin::new(1, 0));
        for &tool in self.tools() {
            let label = self.tool_words(tool).0.of(lang);
            rest = canvas.button(
                rest,
                label,
                self.focus == Focus::Tool(tool),
                Action::Use(tool),
            );
        }
    }
}
