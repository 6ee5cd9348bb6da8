//! What a game on the network looks like.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::{Action, Change, Connection, Play, Remark};
use crate::games::omok::Game;
use crate::games::omok::renju::Ruling;
use crate::net::{Act, Presence, Proposal, Report};
use crate::text::online::{self, lobby, play as text};
use crate::text::{Lang, omok};
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::screens::omok::board::{BoardLayout, BoardView};
use crate::tui::screens::omok::side::{self, Message, Tone};

/// In the side panel, under an offer's headline and two lines about it.
const ANSWER_ROW: u16 = 9;

impl Play {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let shown = self.with_sent_stone();
        let layout = BoardLayout::new(area, shown.size());
        let mut board = BoardView::new(&shown);
        let is_open = !self.is_over() && !self.is_stuck();
        board.cursor = is_open.then_some(self.cursor);
        let mut ruling = None;
        if self.is_my_turn()
            && let Some(explanation) = side::explanation(&shown, self.cursor)
        {
            (ruling, board.lit) = (Some(explanation.ruling), explanation.stones);
        }
        board.render(canvas, layout);
        if is_open && self.remark != Some(Remark::AskingToResign) {
            layout.on_pointer(canvas, Action::Point, Action::Place);
        }

        let names = omok::names(canvas.lang, &self.place.file().players);
        let message = self.message(canvas.lang, &shown, ruling);
        self.presence(canvas, layout.side.inner(Margin::new(2, 0)));
        side::draw(canvas, below(layout.side, 1), &shown, &names, &message);
        self.answers(
            canvas,
            below(layout.side, ANSWER_ROW).inner(Margin::new(2, 0)),
        );
    }

    /// Buttons for the friend's offer.
    fn answers(&self, canvas: &mut Canvas<Action>, row: Rect) {
        let (lang, friend) = (canvas.lang, self.place.mine.other());
        let accept = Action::Send(Act::Accept);
        if self.is_offered(Proposal::Undo, friend) && self.remark != Some(Remark::AskingToResign) {
            let rest = canvas.button(row, text::ALLOW_BUTTON.of(lang), true, accept);
            canvas.button(
                rest,
                text::REFUSE_BUTTON.of(lang),
                false,
                Action::Send(Act::Decline),
            );
        } else if self.is_offered(Proposal::Rematch, friend) && self.is_friend_here() {
            canvas.button(row, text::REMATCH_BUTTON.of(lang), true, accept);
        }
    }

    /// The player's own stone shows at once, without waiting for the server.
    fn with_sent_stone(&self) -> Game {
        let mut game = self.place.game.clone();
        match self.sent.map(|(point, _)| game.play(point)) {
            // But only the referee announces a result.
            Some(Ok(())) if game.outcome().is_none() => game,
            _ => self.place.game.clone(),
        }
    }

    fn presence(&self, canvas: &mut Canvas<Action>, row: Rect) {
        let theme = canvas.theme;
        let (sign, words, style) = match &self.connection {
            Connection::Live(report) => match (report.friend, text::presence(report.friend)) {
                (Presence::Here, words) => ("●", words, theme.good),
                (Presence::Away, words) => ("○", words, theme.accent),
                (Presence::Open, words) => ("○", words, theme.dim),
            },
            Connection::Opening => ("○", text::CONNECTING, theme.dim),
            Connection::Lost if !self.is_over() => ("○", text::RECONNECTING, theme.bad),
            _ => ("×", text::DISCONNECTED, theme.bad),
        };
        let words = words.of(canvas.lang);
        canvas.line(row, Line::styled(format!(" {sign} {words}"), style));
    }

    /// The most pressing thing to say.
    fn message(&self, lang: Lang, shown: &Game, ruling: Option<Ruling>) -> Message {
        let say = |tone, saying| said(tone, saying, lang);
        let stuck = |why| Message::new(Tone::Bad, text::CANNOT_PLAY.of(lang), why);
        if let Some(ending) = self.ending(lang) {
            return ending;
        }
        let mine = self.place.mine;
        match (&self.connection, &self.remark) {
            (Connection::Failed(failure), _) => stuck(online::failure(lang, failure)),
            (Connection::CannotHost(error), _) => stuck(online::host_error(lang, error)),
            (Connection::Opening, _) => Message::new(Tone::Plain, lobby::CONNECTING.of(lang), ""),
            (Connection::Lost, _) => say(Tone::Bad, text::LOST),
            (_, Some(Remark::AskingToResign)) => {
                say(Tone::Bad, (omok::RESIGN_QUESTION, omok::RESIGN_ANSWERS))
            }
            _ if self.is_offered(Proposal::Undo, mine.other()) => {
                say(Tone::Info, text::ASKED_TO_UNDO)
            }
            _ if self.is_offered(Proposal::Undo, mine) => say(Tone::Info, text::ASKING_TO_UNDO),
            (_, Some(Remark::Refused(refusal))) => Message::refusal(shown, *refusal, lang),
            (_, Some(Remark::Say(saying))) => say(Tone::Info, *saying),
            (_, Some(Remark::Failed(failure))) => Message::new(
                Tone::Bad,
                text::NOT_DONE.of(lang),
                online::failure(lang, failure),
            ),
            (Connection::Live(report), _) => self.turn_message(lang, report, shown, ruling),
        }
    }

    fn turn_message(
        &self,
        lang: Lang,
        report: &Report,
        shown: &Game,
        ruling: Option<Ruling>,
    ) -> Message {
        let is_friends = shown.to_move() != self.place.mine;
        let turn = match self.sent {
            _ if is_friends => text::FRIENDS_MOVE,
            Some(_) => text::SENDING,
            None => omok::YOUR_MOVE,
        };
        let detail = match (&self.remark, ruling, report.friend) {
            (Some(Remark::Changed(Change::Undo)), ..) => omok::UNDONE,
            (Some(Remark::Changed(Change::Rematch)), ..) => text::REMATCH_BEGUN,
            (_, Some(ruling), _) => return Message::ruling(shown, ruling, lang),
            (.., Presence::Away) if is_friends => text::FRIEND_AWAY,
            (.., Presence::Open) if is_friends => text::SEAT_OPEN,
            _ if is_friends && shown.moves().is_empty() => text::YOU_ARE_WHITE,
            _ => return Message::turn(shown, turn.of(lang), lang),
        };
        said(Tone::Plain, (turn, detail), lang)
    }

    /// The result, and where a rematch stands.
    fn ending(&self, lang: Lang) -> Option<Message> {
        let mine = self.place.mine;
        let mut ending = Message::ending(&self.place.game, Some(mine), lang)?;
        let is_asked = self.is_offered(Proposal::Rematch, mine.other()) && self.is_friend_here();
        ending.detail = match &self.remark {
            _ if is_asked => text::ASKED_FOR_REMATCH.of(lang).to_owned(),
            _ if self.is_asking() => text::ASKING_FOR_REMATCH.of(lang).to_owned(),
            Some(Remark::NoRematch) => text::NO_REMATCH.of(lang).to_owned(),
            Some(Remark::Failed(failure)) => online::failure(lang, failure),
            _ => ending.detail,
        };
        Some(ending)
    }
}

fn said(tone: Tone, (headline, detail): text::Saying, lang: Lang) -> Message {
    Message::new(tone, headline.of(lang), detail.of(lang))
}
