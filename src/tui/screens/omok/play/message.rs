//! The most pressing thing to say beside the board.

use super::online::{Connection, Online};
use super::{Activity, PULSE, Play, Remark};
use crate::games::omok::engine::Threat;
use crate::games::omok::matches::Offer;
use crate::games::omok::renju::Ruling;
use crate::games::omok::{History, Opening, Point, Turn};
use crate::net::Presence;
use crate::text::Lang;
use crate::text::omok::{self, coach, draw, opening};
use crate::text::online::{self, lobby, play as text};
use crate::tui::Look;
use crate::tui::screens::omok::side::{Message, Tone};

impl Play {
    /// `history` is the one on the board, and `ruling` is on the point under the cursor.
    pub(super) fn message(
        &self,
        look: Look,
        history: &History,
        ruling: Option<Ruling>,
        threats: &[(Point, Threat)],
    ) -> Message {
        let (lang, game) = (look.lang, history.game());
        let question = self.question().map(|it| said(Tone::Bad, it.words(), lang));
        let urgent = question
            .or_else(|| self.ending(lang))
            .or_else(|| self.trouble(lang))
            .or_else(|| self.cursor.message(ruling.is_some(), lang));
        if let Some(message) = urgent.or_else(|| self.answer(lang)) {
            return message;
        }
        let is_theirs = !self.is_my_turn();
        let turn = match &self.online {
            Some(online) if online.is_sending() && self.expected().is_over() => {
                text::SENDING.of(lang).to_owned()
            }
            Some(_) if is_theirs => text::FRIENDS_MOVE.of(lang).to_owned(),
            _ if self.state.side().is_none() => omok::turn(lang, game.to_move()),
            _ => omok::YOUR_MOVE.of(lang).to_owned(),
        };
        let friend = self.online.as_ref().and_then(Online::friend);
        let threat = coach::threat(lang, threats, game.size());
        let detail = match (&self.remark, &self.activity, ruling, threat) {
            _ if !is_theirs && let Some((what, why)) = opening::instruction(lang, history) => {
                let names = omok::names(lang, &self.state);
                let who = self
                    .state
                    .side()
                    .is_none()
                    .then(|| format!("{}: ", names[history.to_act() as usize]));
                return Message::new(Tone::Info, who.unwrap_or_default() + &what, why);
            }
            (Some(Remark::Undone), ..) => omok::UNDONE,
            (Some(Remark::RematchBegun), ..) if history.step().is_none() => text::REMATCH_BEGUN,
            (_, Activity::Thinking { since, .. }, ..) => {
                let beats = (look.now - *since).as_millis() / PULSE.as_millis();
                let dots = ".".repeat((beats % 4) as usize);
                return self.turn(history, format!("{}{dots}", omok::THINKING.of(lang)), lang);
            }
            (_, Activity::Hinting(_), ..) => {
                return Message::new(Tone::Info, coach::SEEKING.of(lang), "");
            }
            (None, _, Some(ruling), _) => return Message::ruling(game, ruling, lang),
            (_, Activity::Hinted(hint), ..) => {
                let headline = coach::hint(lang, hint.point, game.size());
                return Message::new(Tone::Good, headline, coach::reason(lang, hint.reason));
            }
            (.., Some(threat)) => return Message::new(Tone::Bad, coach::THREAT.of(lang), threat),
            _ if self.shows_threats => {
                let mut message = self.turn(history, turn, lang);
                message.detail = format!("{} {}", message.detail, coach::NO_THREAT.of(lang));
                return message;
            }
            _ => match friend.filter(|_| is_theirs) {
                Some(Presence::Away) => text::FRIEND_AWAY,
                Some(Presence::Open) => text::SEAT_OPEN,
                Some(Presence::Here) if game.moves().is_empty() && history.step().is_none() => {
                    text::YOU_ARE_WHITE
                }
                _ => return self.turn(history, turn, lang),
            },
        };
        Message::new(Tone::Plain, turn, detail.of(lang))
    }

    /// Whose turn it is, after what.
    fn turn(&self, history: &History, headline: String, lang: Lang) -> Message {
        let game = history.game();
        let last_move = game
            .moves()
            .last()
            .map(|&last| omok::last_move(lang, game.to_move().other(), last, game.size()));
        let mut latest = history.turns().rev().take(2);
        let detail = match (history.task(), last_move) {
            (Some(task), _) => opening::awaited(task).of(lang).to_owned(),
            (None, None) => omok::FIRST_MOVE.of(lang).to_owned(),
            _ if history.opening() == Opening::Dealt && history.turns().len() == 0 => {
                opening::DEALT.of(lang).to_owned()
            }
            (None, Some(last_move))
                if history.opening() == Opening::Dealt && history.turns().len() == 1 =>
            {
                format!("{}\n{last_move}", opening::DEALT.of(lang))
            }
            (None, Some(last_move)) => {
                // The choice that ended the opening would otherwise go unseen.
                let is_fresh = latest.any(|turn| matches!(turn, Turn::Choice(_)));
                let choice = is_fresh
                    .then(|| opening::notes(lang, &self.state).pop())
                    .flatten();
                choice.map_or(String::new(), |note| note.text + ".\n") + &last_move
            }
        };
        Message::new(Tone::Plain, headline, detail)
    }

    /// The result, and where a rematch stands.
    fn ending(&self, lang: Lang) -> Option<Message> {
        let mut ending = Message::ending(self.state.game(), self.state.side(), lang)?;
        ending.detail = match (self.offer(), &self.remark) {
            _ if self.is_asked_for_rematch() => {
                text::asked_for_rematch(self.state.history().opening().has_swaps())
                    .of(lang)
                    .to_owned()
            }
            (Some((_, false)), _) => text::ASKING_FOR_REMATCH.of(lang).to_owned(),
            (_, Some(Remark::NoRematch)) => text::NO_REMATCH.of(lang).to_owned(),
            (_, Some(Remark::Failed(failure))) => online::failure(lang, failure),
            _ => ending.detail,
        };
        Some(ending)
    }

    /// Why a network game cannot be played just now.
    fn trouble(&self, lang: Lang) -> Option<Message> {
        let stuck = |why| Message::new(Tone::Bad, text::CANNOT_PLAY.of(lang), why);
        Some(match &self.online.as_ref()?.connection {
            Connection::Failed(failure) => stuck(online::failure(lang, failure)),
            Connection::CannotHost(error) => stuck(online::host_error(lang, error)),
            Connection::Opening => Message::new(Tone::Plain, lobby::CONNECTING.of(lang), ""),
            Connection::Lost => said(Tone::Bad, text::LOST, lang),
            Connection::Live { .. } => return None,
        })
    }

    /// An offer that stands, or why the last key did nothing.
    fn answer(&self, lang: Lang) -> Option<Message> {
        Some(match (&self.remark, self.offer()) {
            (_, Some((Offer::Draw, true))) if self.online.is_none() => {
                let name = &omok::names(lang, &self.state)[self.state.history().to_act() as usize];
                Message::new(
                    Tone::Info,
                    draw::offered_by(lang, name),
                    draw::OFFERED.1.of(lang),
                )
            }
            (_, Some((Offer::Draw, true))) => said(Tone::Info, draw::OFFERED, lang),
            (_, Some((Offer::Draw, false))) => said(Tone::Info, draw::OFFERING, lang),
            (_, Some((Offer::Undo, true))) => said(Tone::Info, text::ASKED_TO_UNDO, lang),
            (_, Some((Offer::Undo, false))) => said(Tone::Info, text::ASKING_TO_UNDO, lang),
            (Some(Remark::Refused(refusal)), _) => {
                Message::refusal(self.state.game(), *refusal, lang)
            }
            (Some(Remark::Say(saying)), _) => said(Tone::Info, *saying, lang),
            (Some(Remark::Failed(failure)), _) => Message::new(
                Tone::Bad,
                text::NOT_DONE.of(lang),
                online::failure(lang, failure),
            ),
            _ => return None,
        })
    }
}

fn said(tone: Tone, (headline, detail): text::Saying, lang: Lang) -> Message {
    Message::new(tone, headline.of(lang), detail.of(lang))
}
