//! The most pressing thing to say beside the board.

use super::online::{Connection, Online};
use super::{Activity, PULSE, Play, Remark};
use crate::games::omok::engine::Threat;
use crate::games::omok::matches::{Offer, Seat};
use crate::games::omok::renju::Ruling;
use crate::games::omok::{Game, Point};
use crate::net::Presence;
use crate::text::Lang;
use crate::text::omok::{self, coach};
use crate::text::online::{self, lobby, play as text};
use crate::tui::Look;
use crate::tui::screens::omok::side::{Message, Tone};

impl Play {
    /// `game` is the one on the board, and `ruling` is on the point under the cursor.
    pub(super) fn message(
        &self,
        look: Look,
        game: &Game,
        ruling: Option<Ruling>,
        threat: Option<(Point, Threat)>,
    ) -> Message {
        let lang = look.lang;
        let question = self.question().map(|it| said(Tone::Bad, it.words(), lang));
        let urgent = question
            .or_else(|| self.ending(lang))
            .or_else(|| self.trouble(lang))
            .or_else(|| self.cursor.message(ruling.is_some(), lang));
        if let Some(message) = urgent.or_else(|| self.answer(game, lang)) {
            return message;
        }
        let is_theirs = self.state.side() == Some(game.to_move().other());
        let turn = match &self.online {
            Some(_) if is_theirs => text::FRIENDS_MOVE.of(lang).to_owned(),
            Some(online) if online.is_sending_stone() => text::SENDING.of(lang).to_owned(),
            _ if self.state.side().is_none() => omok::turn(lang, game.to_move()),
            _ => omok::YOUR_MOVE.of(lang).to_owned(),
        };
        let friend = self.online.as_ref().and_then(Online::friend);
        let detail = match (&self.remark, &self.activity, ruling, threat) {
            (Some(Remark::Undone), ..) => omok::UNDONE,
            (Some(Remark::RematchBegun), ..) => text::REMATCH_BEGUN,
            (_, Activity::Thinking { since, .. }, ..) => {
                let beats = (look.now - *since).as_millis() / PULSE.as_millis();
                let dots = ".".repeat((beats % 4) as usize);
                return Message::turn(game, format!("{}{dots}", omok::THINKING.of(lang)), lang);
            }
            (_, Activity::Hinting(_), ..) => {
                return Message::new(Tone::Info, coach::SEEKING.of(lang), "");
            }
            (None, _, Some(ruling), _) => return Message::ruling(game, ruling, lang),
            (_, Activity::Hinted(hint), ..) => {
                let headline = coach::hint(lang, hint.point, game.size());
                return Message::new(Tone::Good, headline, coach::reason(lang, hint.reason));
            }
            (.., Some((point, threat))) => {
                let detail = coach::threat(lang, point, threat, game.size());
                return Message::new(Tone::Bad, coach::THREAT.of(lang), detail);
            }
            _ if self.shows_threats => coach::NO_THREAT,
            _ => match friend.filter(|_| is_theirs) {
                Some(Presence::Away) => text::FRIEND_AWAY,
                Some(Presence::Open) => text::SEAT_OPEN,
                Some(Presence::Here) if game.moves().is_empty() => text::YOU_ARE_WHITE,
                _ => return Message::turn(game, turn, lang),
            },
        };
        Message::new(Tone::Plain, turn, detail.of(lang))
    }

    /// The result, and where a rematch stands.
    fn ending(&self, lang: Lang) -> Option<Message> {
        let mut ending = Message::ending(self.state.game(), self.state.side(), lang)?;
        ending.detail = match (self.offer(), &self.remark) {
            _ if self.is_asked_for_rematch() => text::ASKED_FOR_REMATCH.of(lang).to_owned(),
            (Some((_, Seat::First)), _) => text::ASKING_FOR_REMATCH.of(lang).to_owned(),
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
    fn answer(&self, game: &Game, lang: Lang) -> Option<Message> {
        Some(match (&self.remark, self.offer()) {
            (_, Some((Offer::Undo, Seat::Second))) => said(Tone::Info, text::ASKED_TO_UNDO, lang),
            (_, Some((Offer::Undo, Seat::First))) => said(Tone::Info, text::ASKING_TO_UNDO, lang),
            (Some(Remark::Refused(refusal)), _) => Message::refusal(game, *refusal, lang),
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
