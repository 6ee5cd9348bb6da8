//! What a game at this keyboard looks like.

use ratatui::layout::Rect;

use super::{Action, Activity, PULSE, Play, Remark};
use crate::games::omok::engine::{Threat, threats};
use crate::games::omok::renju::Ruling;
use crate::games::omok::{Opponent, Point};
use crate::store::formats::omok::Players;
use crate::text::omok::{self as text, coach};
use crate::tui::screens::omok::board::{BoardLayout, BoardView, Mark};
use crate::tui::screens::omok::side::{self, Message, Tone};
use crate::tui::{Canvas, Look};

impl Play {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let layout = BoardLayout::new(area, self.game.size());
        let mut board = BoardView::new(&self.game);
        board.cursor = (!self.is_over()).then_some(self.cursor);
        let (mut ruling, mut threats) = (None, Vec::new());
        if self.is_persons_turn() {
            if let Some(explanation) = side::explanation(&self.game, self.cursor) {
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
        if !self.is_over() && self.remark != Some(Remark::AskingToResign) {
            layout.on_pointer(canvas, Action::Point, Action::Place);
        }

        let names = text::names(canvas.lang, &self.opponent.into());
        let message = self.message(canvas.look(), ruling, threats.first().copied());
        side::draw(canvas, layout.side, &self.game, &names, &message);
    }

    /// The opponent's worst threats, if the player has asked to see them.
    fn threats(&self) -> Vec<(Point, Threat)> {
        if !self.shows_threats {
            return Vec::new();
        }
        let all = threats(&self.game, self.game.to_move().other());
        let worst = all.first().map(|&(_, threat)| threat);
        all.into_iter()
            .filter(|&(_, threat)| Some(threat) == worst)
            .collect()
    }

    /// The most pressing thing to say.
    fn message(
        &self,
        look: Look,
        ruling: Option<Ruling>,
        threat: Option<(Point, Threat)>,
    ) -> Message {
        let (game, lang) = (&self.game, look.lang);
        if let Some(ending) = Message::ending(game, Players::from(self.opponent).side(), lang) {
            return ending;
        }
        let turn = match self.opponent {
            Opponent::Human => text::turn(lang, game.to_move()),
            Opponent::Computer { .. } => text::YOUR_MOVE.of(lang).to_owned(),
        };
        match (self.remark, &self.activity, ruling, threat) {
            (Some(Remark::AskingToResign), ..) => Message::new(
                Tone::Bad,
                text::RESIGN_QUESTION.of(lang),
                text::RESIGN_ANSWERS.of(lang),
            ),
            (Some(Remark::Refused(refusal)), ..) => Message::refusal(game, refusal, lang),
            (Some(Remark::Undone), ..) => Message::new(Tone::Plain, turn, text::UNDONE.of(lang)),
            (_, Activity::Thinking { since, .. }, ..) => {
                let beats = (look.now - *since).as_millis() / PULSE.as_millis();
                let dots = ".".repeat((beats % 4) as usize);
                Message::turn(game, format!("{}{dots}", text::THINKING.of(lang)), lang)
            }
            (_, Activity::Hinting(_), ..) => Message::new(Tone::Info, coach::SEEKING.of(lang), ""),
            (None, _, Some(ruling), _) => Message::ruling(game, ruling, lang),
            (_, Activity::Hinted(hint), ..) => Message::new(
                Tone::Good,
                coach::hint(lang, hint.point, game.size()),
                coach::reason(lang, hint.reason),
            ),
            (.., Some((point, threat))) => Message::new(
                Tone::Bad,
                coach::THREAT.of(lang),
                coach::threat(lang, point, threat, game.size()),
            ),
            _ if self.shows_threats => Message::new(Tone::Plain, turn, coach::NO_THREAT.of(lang)),
            _ => Message::turn(game, turn, lang),
        }
    }
}
