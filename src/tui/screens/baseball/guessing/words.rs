//! What the page says under the boards.

use ratatui::text::Line;

use super::keys::{Focus, Tool};
use super::{GuessPage, Hint};
use crate::games::baseball::{Contest, DuelResult, Rival, SoloState, solver};
use crate::text::baseball::{challenge, friends, play as text};
use crate::text::{Lang, Phrase};
use crate::tui::Theme;

impl GuessPage {
    /// The label, and a note on what it does.
    pub(super) fn tool_words(&self, tool: Tool) -> (Phrase, Phrase) {
        let is_versus = self.has_count_to_beat() || self.contest.duel().is_some();
        match tool {
            Tool::Hint if is_versus => (text::HINT, text::HINT_NOTE_VERSUS),
            Tool::Assist if is_versus => (text::assist(self.assist), text::ASSIST_NOTE_VERSUS),
            Tool::Hint => (text::HINT, text::HINT_NOTE),
            Tool::Assist => (text::assist(self.assist), text::ASSIST_NOTE),
            Tool::GiveUp => (text::GIVE_UP, text::GIVE_UP_NOTE),
        }
    }

    /// The most pressing thing to say, over something that goes with it.
    pub(super) fn words(&self, lang: Lang, theme: &Theme) -> (Line<'static>, String) {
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
        let first = self.entry.complaint(lang, theme).or_else(warning);
        (first.unwrap_or_else(|| self.news(lang, theme)), aside)
    }

    fn news(&self, lang: Lang, theme: &Theme) -> Line<'static> {
        if let Some(duel) = self.contest.friends() {
            return Line::styled(
                friends::turn(lang, duel, self.contest.at_keyboard()),
                theme.key,
            );
        }
        let words = match (self.clues().list().last(), &self.contest) {
            (Some(&clue), _) => text::call(lang, clue),
            (None, Contest::Challenge(..)) => challenge::find_it(lang, self.mode()),
            (None, _) => text::find_it(lang, self.mode()),
        };
        Line::styled(words, theme.strong)
    }

    fn aside(&self, lang: Lang) -> String {
        let other = self.contest.at_keyboard().other();
        let reply = self
            .contest
            .duel()
            .and_then(|duel| duel.side(other).clues().list().last());
        match (&self.contest, reply) {
            _ if self.reply.is_some() || matches!(self.hint, Hint::Coming(_)) => {
                text::THINKING.of(lang).to_owned()
            }
            (_, Some(&clue)) if self.contest.friends().is_some() => {
                friends::call(lang, other, clue)
            }
            (_, Some(&clue)) => text::rivals_call(lang, clue),
            (&Contest::Challenge(_, Some(count)), _) => {
                challenge::standing(lang, count, self.innings())
            }
            _ if self.innings() < 2 => text::HOW_SCORED.of(lang).to_owned(),
            _ => String::new(),
        }
    }

    pub(super) fn closing_words(
        &self,
        lang: Lang,
        theme: &Theme,
        result: DuelResult,
    ) -> (Line<'static>, String) {
        let (player, count) = (self.contest.player(), self.innings());
        let secret = text::secret_was(lang, player.secret());
        let style = match result {
            DuelResult::Tied => theme.accent,
            DuelResult::Lost if self.contest.friends().is_none() => theme.bad,
            DuelResult::Won | DuelResult::Lost => theme.good,
        };
        let (first, second) = match (&self.contest, player.state()) {
            (Contest::Duel(duel), _) if duel.rival() == Rival::Friend => (
                friends::result(lang, duel, result),
                friends::secrets_were(lang, duel),
            ),
            (&Contest::Challenge(_, Some(target)), SoloState::GivenUp) => {
                (challenge::given_up(lang, target), secret)
            }
            (&Contest::Challenge(_, Some(target)), _) => (
                challenge::result(lang, target, count, self.slot.aids.hints),
                secret,
            ),
            (_, SoloState::GivenUp) => return (Line::styled(secret, theme.strong), String::new()),
            (Contest::Duel(_), _) => (text::duel_result(lang, result, count), secret),
            _ => (
                text::solved(lang, count),
                text::par(lang, solver::par(self.mode())),
            ),
        };
        (Line::styled(first, style.bold()), second)
    }
}
