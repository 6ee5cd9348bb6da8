//! What a match looks like.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::online::{Connection, Online};
use super::{Action, Activity, Play};
use crate::games::omok::engine::{Threat, worst_threats};
use crate::games::omok::matches::Offer;
use crate::games::omok::opening::Task;
use crate::games::omok::renju::explain;
use crate::games::omok::{Match, Point};
use crate::net::Presence;
use crate::text::omok::{self, draw};
use crate::text::online::play as text;
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::screens::omok::board::{BoardLayout, BoardView, Mark};
use crate::tui::screens::omok::cursor::Move;
use crate::tui::screens::omok::rank;
use crate::tui::screens::omok::side::{self, Players};

/// In the side panel, under an offer's headline and two lines about it.
const ANSWER_ROW: u16 = 8;
const NARROWEST_SIDE: u16 = 28;

impl Play {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let shown = self.shown();
        let (history, game) = (shown.history(), shown.game());
        let layout = BoardLayout::beside(NARROWEST_SIDE, area, game.size(), canvas.look());
        let mut board = BoardView::new(game);
        let is_open = !self.state.is_over()
            && !self.online.as_ref().is_some_and(Online::is_stuck)
            && self.choices().is_empty();
        board.cursor = is_open.then_some(self.cursor.point);
        let (mut ruling, mut threats) = (None, Vec::new());
        if self.is_my_turn() {
            if let Some(explanation) = explain(game, self.cursor.point) {
                (ruling, board.lit) = (Some(explanation.ruling), explanation.stones);
            }
            if let Some(Task::Place(within)) = history.task() {
                board.within = within;
            }
            threats = self.threats();
        }
        // A forbidden point keeps its x, which matters more.
        board
            .marks
            .splice(..0, threats.iter().map(|&(point, _)| (point, Mark::Threat)));
        board.marks.extend(
            history
                .offered()
                .iter()
                .map(|&point| (point, Mark::Offered)),
        );
        if let Activity::Hinted(hint) = &self.activity {
            if board.lit.is_empty() {
                board.lit.clone_from(&hint.stones);
            }
            board.marks.push((hint.point, Mark::Hint));
        }
        board.render(canvas, layout);
        if is_open && self.question().is_none() {
            layout.on_pointer(canvas, |point| Move::Hover(point).into(), Action::place);
        }

        let unheard = self
            .online
            .as_ref()
            .and_then(|it| it.unheard_for(canvas.now));
        let players = Players {
            names: omok::names(canvas.lang, &self.state),
            to_act: self.state.colour(shown.seat(history.to_act())),
            clock: self.state.clock_after(unheard.unwrap_or_default()),
        };
        let message = self.message(canvas.look(), history, ruling, &threats);
        let panel = below(layout.side, self.online.is_some().into());
        let rest = side::draw(canvas, panel, game, &players, &message);
        match self.state.standings() {
            Some((before, Some(after))) if self.slot.aids.is_ranked() => {
                rank::card(canvas, rest, before, after)
            }
            _ if history.step().is_some() => self.opening_panel(canvas, rest),
            _ => side::moves(canvas, rest, game),
        }
        if let Some(online) = &self.online {
            self.presence(canvas, layout.side.inner(Margin::new(2, 0)), online);
        }
        if self.question().is_none() {
            self.answers(canvas, below(panel.inner(Margin::new(2, 0)), ANSWER_ROW));
        }
    }

    /// The player's own stone shows without waiting for the server, but a result does not.
    fn shown(&self) -> Match {
        Some(self.expected())
            .filter(|it| !it.is_over())
            .unwrap_or_else(|| self.state.clone())
    }

    /// The opponent's worst threats, if the player has asked to see them.
    fn threats(&self) -> Vec<(Point, Threat)> {
        if !self.shows_threats {
            return Vec::new();
        }
        let game = self.state.game();
        worst_threats(game, game.to_move().other())
    }

    /// Buttons for the other's offer.
    fn answers(&self, canvas: &mut Canvas<Action>, row: Rect) {
        let lang = canvas.lang;
        if let Some((offer @ (Offer::Undo | Offer::Draw), true)) = self.offer() {
            let yes = if offer == Offer::Draw {
                draw::ACCEPT_BUTTON
            } else {
                text::ALLOW_BUTTON
            };
            let rest = canvas.button(row, yes.of(lang), true, self.acceptance());
            canvas.button(rest, text::REFUSE_BUTTON.of(lang), false, Action::DECLINE);
        } else if self.is_asked_for_rematch() {
            canvas.button(row, text::REMATCH_BUTTON.of(lang), true, Action::REMATCH);
        }
    }

    pub(super) fn is_asked_for_rematch(&self) -> bool {
        let friend = self.online.as_ref().and_then(Online::friend);
        self.offer() == Some((Offer::Rematch, true)) && friend == Some(Presence::Here)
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
