//! What the page asks before it does something that costs the player.

use super::online::Online;
use super::{Action, Play, Remark};
use crate::games::omok::matches::{self, Offer};
use crate::text::omok::{self as text, draw};
use crate::text::online::play::{self as online, Saying};
use crate::tui::{Context, Key, Keymap, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Resign,
    Draw,
    AcceptDraw,
    Undo,
    Hint,
    Threats,
    Leave,
    NewGame,
    CallOff,
}

impl Question {
    fn action(self) -> Action {
        match self {
            Self::Resign => Action::Play(matches::Action::Resign),
            // Two offers agree, and this can accept no other offer that has taken its place.
            Self::Draw | Self::AcceptDraw => Action::DRAW,
            Self::Undo => Action::UNDO,
            Self::Hint => Action::Hint,
            Self::Threats => Action::ToggleThreats,
            Self::Leave => Action::Leave,
            Self::NewGame => Action::NewGame,
            Self::CallOff => Action::CallOff,
        }
    }

    pub fn keys(self) -> Keymap<Action> {
        let (yes, no) = match self {
            Self::Resign => (text::RESIGN, text::PLAY_ON),
            Self::Draw => (draw::DRAW, text::PLAY_ON),
            Self::AcceptDraw => (draw::ACCEPT, text::PLAY_ON),
            Self::Undo => (text::UNDO, text::PLAY_ON),
            Self::Hint => (text::HINT, text::PLAY_ON),
            Self::Threats => (text::THREATS, text::PLAY_ON),
            Self::Leave | Self::NewGame | Self::CallOff => (online::CLOSE_ROOM, online::STAY),
        };
        Keymap::new()
            .key(Key::Enter, yes, self.action())
            .key(Key::Esc, no, Action::Dismiss)
    }

    pub fn words(self) -> Saying {
        match self {
            Self::Resign => (text::RESIGN_QUESTION, text::RESIGN_ANSWERS),
            Self::Draw => draw::QUESTION,
            Self::AcceptDraw => draw::ACCEPTING,
            Self::Undo => (text::UNDO_QUESTION, text::UNRANKING_ANSWERS),
            Self::Hint => (text::HINT_QUESTION, text::UNRANKING_ANSWERS),
            Self::Threats => (text::THREATS_QUESTION, text::UNRANKING_ANSWERS),
            Self::Leave | Self::NewGame | Self::CallOff => online::CLOSING,
        }
    }
}

impl Play {
    pub(super) fn question(&self) -> Option<Question> {
        match self.remark {
            Some(Remark::Asking(question)) => Some(question),
            _ => None,
        }
    }

    /// Asks only if the action would cost something now. Otherwise it is simply tried.
    pub(super) fn ask(&mut self, question: Question, ctx: &mut Context) {
        let (online, is_ranked) = (self.online.as_ref(), self.slot.aids.is_ranked());
        let can_offer = |offer| {
            online.is_none_or(|it| it.check_offer(offer).is_ok())
                && self.expected().check(matches::Action::Offer(offer)).is_ok()
                && self.offer().is_none()
        };
        let has_cost = match question {
            Question::Resign => online.is_none_or(Online::is_live),
            // At one keyboard, the other player's answer is the second key.
            Question::Draw => self.state.side().is_some() && can_offer(Offer::Draw),
            Question::AcceptDraw => true,
            Question::Undo => is_ranked && can_offer(Offer::Undo),
            Question::Hint => is_ranked && self.is_my_turn(),
            Question::Threats => is_ranked,
            Question::Leave | Question::NewGame | Question::CallOff => {
                online.is_some_and(|it| it.ticket.is_host && !it.is_stuck())
            }
        };
        if has_cost {
            self.remark = Some(Remark::Asking(question));
        } else {
            self.act(question.action(), ctx);
        }
    }
}
