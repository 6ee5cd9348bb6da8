//! Draws a solo game or a duel.

use std::time::Instant;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::keys::{Action, Focus, Tool};
use super::{GuessPage, Hint};
use crate::games::baseball::solver::{self, Split};
use crate::games::baseball::{Clues, Code, Duel, DuelResult, DuelState, SoloState};
use crate::text::baseball::{coach, play as text};
use crate::text::{Lang, Phrase};
use crate::tui::canvas::below;
use crate::tui::screens::baseball::after::After;
use crate::tui::screens::baseball::park::{
    Field, Pad, ParkLayout, Scoreboard, Sign, Tile, piles, slots,
};
use crate::tui::{Canvas, Theme};

/// The innings that the smallest board shows.
pub const FEWEST_ROWS: usize = 10;

impl GuessPage {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let layout = ParkLayout::new(area);
        self.own_board(canvas, layout.left);
        let over = self.contest.is_over();
        match (&self.hint, self.contest.duel()) {
            (&Hint::Given(guess), _) if !over => self.hint_pane(canvas, layout.right, guess),
            (_, Some(duel)) if !self.celebrates(duel, canvas.now) => {
                self.rivals_board(canvas, layout.right, duel)
            }
            _ => self.field(canvas, layout.right),
        }
        let (first, second) = if over {
            self.closing_words(lang, theme)
        } else {
            self.words(lang, theme)
        };
        layout.say(canvas, first, &second);
        if over {
            let ink = if self.clues().solved() {
                theme.good
            } else {
                theme.bad
            };
            let digits = self.contest.player().secret().digits();
            slots(
                canvas,
                layout.slots,
                digits.map(|digit| Tile::lit(digit, ink)),
            );
            After::draw(canvas, layout.desk, self.slot, self.clues(), Action::After);
        } else {
            self.desk(canvas, &layout);
        }
    }

    /// A won duel's fireworks take the place of the computer's board while they last.
    fn celebrates(&self, duel: &Duel, now: Instant) -> bool {
        duel.state() == DuelState::Over(DuelResult::Won) && self.animation.frame(now).is_some()
    }

    /// The last inning in view.
    fn anchor(&self) -> Option<usize> {
        self.clues().list().len().checked_sub(self.scroll + 1)
    }

    fn own_board(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let title = self.contest.duel().map_or(text::SCOREBOARD, |_| text::YOU);
        let left = self.assist.then(|| self.clues().left_after_each());
        let board = Scoreboard {
            notes: self.notes,
            left,
            anchor: self.anchor(),
            animation: self.animation,
            ..Scoreboard::new(title.of(canvas.lang), self.clues())
        };
        board.draw(canvas, area);
    }

    fn rivals_board(&self, canvas: &mut Canvas<Action>, area: Rect, duel: &Duel) {
        let computer = duel.computer();
        let title = text::rival(canvas.lang, duel.skill(), Some(computer.secret()));
        let board = Scoreboard {
            anchor: self.anchor(),
            animation: self.animation,
            ..Scoreboard::new(&title, computer.clues())
        };
        board.draw(canvas, area);
    }

    fn field(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (lang, clues) = (canvas.lang, self.clues());
        let sign = match (self.contest.player().state(), clues.list().last()) {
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
        self.entry.draw(
            canvas,
            layout.slots,
            &self.notes,
            self.focus == Focus::Slots,
        );
        canvas.on_click(layout.slots, Action::Focus(Focus::Slots));
        if self.assist {
            let left = text::secrets_left(lang, self.clues().secrets().len());
            canvas.line(
                layout.under_slots,
                Line::styled(left, theme.info).centered(),
            );
        }
        let pad = Pad {
            mode: self.clues().mode(),
            on_digit: Action::Digit,
            notes: Some((&self.notes, Action::Mark)),
            cursor: match self.focus {
                Focus::Note(digit) => Some(digit),
                Focus::Slots | Focus::Tool(_) => None,
            },
        };
        pad.draw(canvas, layout.desk);
        let mut rest = layout.under_desk.inner(Margin::new(1, 0));
        for &tool in Tool::offered(self.slot) {
            let label = self.tool_words(tool).0.of(lang);
            rest = canvas.button(
                rest,
                label,
                self.focus == Focus::Tool(tool),
                Action::Use(tool),
            );
        }
    }

    /// The label, and a note on what it does.
    fn tool_words(&self, tool: Tool) -> (Phrase, Phrase) {
        match tool {
            Tool::Hint => (text::HINT, text::HINT_NOTE),
            Tool::Assist => (text::assist(self.assist), text::ASSIST_NOTE),
            Tool::GiveUp => (text::GIVE_UP, text::GIVE_UP_NOTE),
        }
    }

    /// The most pressing thing to say, over something that goes with it.
    fn words(&self, lang: Lang, theme: &Theme) -> (Line<'static>, String) {
        let aside = match self.focus {
            Focus::Tool(_) if self.asked => {
                return (
                    Line::styled(text::REALLY_GIVE_UP.of(lang), theme.bad),
                    String::new(),
                );
            }
            Focus::Tool(tool) => self.tool_words(tool).1.of(lang).to_owned(),
            Focus::Note(_) => text::NOTES_NOTE.of(lang).to_owned(),
            Focus::Slots if self.asked => text::GUESS_ANYWAY.of(lang).to_owned(),
            Focus::Slots => self.aside(lang),
        };
        let warning = || {
            let (code, clue) = self.warning()?;
            Some(Line::styled(
                text::ruled_out(lang, code, clue),
                theme.accent,
            ))
        };
        let news = || match self.clues().list().last() {
            Some(&clue) => Line::styled(text::call(lang, clue), theme.strong),
            None => Line::styled(text::find_it(lang, self.clues().mode()), theme.strong),
        };
        let first = self.entry.complaint(lang, theme).or_else(warning);
        (first.unwrap_or_else(news), aside)
    }

    fn aside(&self, lang: Lang) -> String {
        let replies = self.contest.duel().map(|duel| duel.computer().clues());
        match replies.map(Clues::list).and_then(<[_]>::last) {
            _ if self.reply.is_some() || matches!(self.hint, Hint::Coming(_)) => {
                text::THINKING.of(lang).to_owned()
            }
            Some(&clue) => text::rivals_call(lang, clue),
            None if self.clues().list().len() < 2 => text::HOW_SCORED.of(lang).to_owned(),
            None => String::new(),
        }
    }

    fn closing_words(&self, lang: Lang, theme: &Theme) -> (Line<'static>, String) {
        let (player, count) = (self.contest.player(), self.clues().list().len());
        let secret = text::secret_was(lang, player.secret());
        match (player.state(), self.contest.duel().map(Duel::state)) {
            (SoloState::GivenUp, _) => (Line::styled(secret, theme.strong), String::new()),
            (_, Some(DuelState::Over(duel_result))) => {
                let style = match duel_result {
                    DuelResult::Won => theme.good,
                    DuelResult::Tied => theme.accent,
                    DuelResult::Lost => theme.bad,
                };
                (
                    Line::styled(text::duel_result(lang, duel_result, count), style.bold()),
                    secret,
                )
            }
            _ => (
                Line::styled(text::solved(lang, count), theme.good.bold()),
                text::par(lang, solver::par(self.clues().mode())),
            ),
        }
    }
}
