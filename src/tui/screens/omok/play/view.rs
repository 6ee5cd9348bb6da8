//! What a match looks like.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::online::{Connection, Online};
use super::{Action, Activity, Play};
use crate::games::omok::engine::{Threat, threats};
use crate::games::omok::matches::{Offer, Seat};
use crate::games::omok::renju::explain;
use crate::games::omok::{Game, Point};
use crate::net::Presence;
use crate::text::omok;
use crate::text::online::play as text;
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::screens::omok::board::{BoardLayout, BoardView, Mark};
use crate::tui::screens::omok::cursor::Move;
use crate::tui::screens::omok::side;

/// In the side panel, under an offer's headline and two lines about it.
const ANSWER_ROW: u16 = 9;

impl Play {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let game = self.shown();
        let layout = BoardLayout::new(area, game.size());
        let mut board = BoardView::new(&game);
        let is_open = !self.state.is_over() && !self.online.as_ref().is_some_and(Online::is_stuck);
        board.cursor = is_open.then_some(self.cursor.point);
        let (mut ruling, mut threats) = (None, Vec::new());
        if self.is_my_turn() {
            if let Some(explanation) = explain(&game, self.cursor.point) {
                (ruling, board.lit) = (Some(explanation.ruling), explanation.stones);
            }
            threats = self.threats();
        }
        // A forbidden point keeps its x, which matters more.
        board
            .marks
            .splice(..0, threats.iter().map(|&(point, _)| (point, Mark::Threat)));
        if let Activity::Hinted(hint) = self.activity {
            board.marks.push((hint.point, Mark::Hint));
        }
        board.render(canvas, layout);
        if is_open && self.question().is_none() {
            layout.on_pointer(canvas, |point| Move::Hover(point).into(), Action::place);
        }

        let names = omok::names(canvas.lang, &self.state);
        let message = self.message(canvas.look(), &game, ruling, threats.first().copied());
        let panel = below(layout.side, self.online.is_some().into());
        side::draw(canvas, panel, &game, &names, &message);
        if let Some(online) = &self.online {
            let padded = layout.side.inner(Margin::new(2, 0));
            self.presence(canvas, padded, online);
            if self.question().is_none() {
                self.answers(canvas, below(padded, ANSWER_ROW));
            }
        }
    }

    /// The player's own stone shows without waiting for the server, but a result does not.
    fn shown(&self) -> Game {
        let expected = self.expected();
        if expected.is_over() {
            &self.state
        } else {
            &expected
        }
        .game()
        .clone()
    }

    /// The opponent's worst threats, if the player has asked to see them.
    fn threats(&self) -> Vec<(Point, Threat)> {
        if !self.shows_threats {
            return Vec::new();
        }
        let game = self.state.game();
        let all = threats(game, game.to_move().other());
        let worst = all.first().map(|&(_, threat)| threat);
        all.into_iter()
            .filter(|&(_, threat)| Some(threat) == worst)
            .collect()
    }

    /// Buttons for the friend's offer.
    fn answers(&self, canvas: &mut Canvas<Action>, row: Rect) {
        let lang = canvas.lang;

        if self.offer() == Some((Offer::Undo, Seat::Second)) {
            let rest = canvas.button(row, text::ALLOW_BUTTON.of(lang), true, Action::ACCEPT);
            canvas.button(rest, text::REFUSE_BUTTON.of(lang), false, Action::DECLINE);
        } else if self.is_asked_for_rematch() {
            canvas.button(row, text::REMATCH_BUTTON.of(lang), true, Action::REMATCH);
        }
    }

    pub(super) fn is_asked_for_rematch(&self) -> bool {
        let friend = self.online.as_ref().and_then(Online::friend);
        self.offer() == Some((Offer::Rematch, Seat::Second)) && friend == Some(Presence::Here)
    }

    fn presence(&self, canvas: &mut Canvas<Action>, row: Rect, online: &Online) {
        let theme = canvas.theme;
        let (sign, words, style) = match online.connection {
            Connection::Live { friend, .. } => match friend {
                Presence::Here => ("●", text::PRESENCE_HERE, theme.good),
                Presence::Away => ("○", text::PRESENCE_AWAY, theme.accent),
                Presence::Open => ("○", text::PRESENCE_OPEN, theme.dim),
            },
            Connection::Opening => ("○", text::CONNECTING, theme.dim),
            Connection::Lost if !self.state.is_over() => ("○", text::RECONNECTING, theme.bad),
            _ => ("×", text::DISCONNECTED, theme.bad),
        };
        let words = words.of(canvas.lang);
        canvas.line(row, Line::styled(format!(" {sign} {words}"), style));
    }
}
