//! What the keys do at each point of a match.

use super::{Play, Remark};
use crate::games::omok::Point;
use crate::games::omok::matches::{self, Offer, Seat};
use crate::text::online::play as online;
use crate::text::{omok as text, shell};
use crate::tui::{Arrow, Key, Keymap};

#[derive(Clone, Copy)]
pub enum Action {
    Step(Arrow),
    Point(Point),
    Play(matches::Action),
    Hint,
    ToggleThreats,
    AskToResign,
    PlayOn,
    Review,
    NewGame,
    Retry,
    Discard,
    CallOff,
    Leave,
}

impl Action {
    pub const ACCEPT: Self = Self::Play(matches::Action::Accept);
    pub const DECLINE: Self = Self::Play(matches::Action::Decline);
    pub const REMATCH: Self = Self::Play(matches::Action::Offer(Offer::Rematch));
    const UNDO: Self = Self::Play(matches::Action::Offer(Offer::Undo));
    const RESIGN: Self = Self::Play(matches::Action::Resign);

    pub fn place(point: Point) -> Self {
        Self::Play(matches::Action::Place(point))
    }
}

impl Play {
    pub(super) fn keymap(&self) -> Keymap<Action> {
        let keys = match &self.online {
            _ if self.state.is_over() => self.ending_keys(),
            Some(online) if online.is_stuck() => Keymap::new()
                .key(Key::Enter, online::RETRY, Action::Retry)
                .key('4', text::NEW, Action::NewGame)
                .key('9', online::DISCARD, Action::Discard),
            Some(online) if online.awaits_guest => {
                return Keymap::new().key(Key::Esc, shell::CANCEL, Action::CallOff);
            }
            _ if self.remark == Some(Remark::AskingToResign) => {
                return Keymap::new()
                    .key(Key::Enter, text::RESIGN, Action::RESIGN)
                    .key(Key::Esc, text::PLAY_ON, Action::PlayOn);
            }
            _ => self.playing_keys(),
        };
        match self.offer() {
            Some((_, Seat::First)) => keys.key(Key::Esc, shell::CANCEL, Action::DECLINE),
            _ => keys.key(Key::Esc, shell::MENU, Action::Leave),
        }
    }

    fn ending_keys(&self) -> Keymap<Action> {
        Keymap::new()
            .key('1', text::UNDO, Action::UNDO)
            .or('u')
            .or(Key::Backspace)
            .when(
                self.state
                    .check(matches::Action::Offer(Offer::Undo))
                    .is_ok(),
            )
            .key('2', text::REVIEW, Action::Review)
            .key('3', text::REMATCH, Action::REMATCH)
            .or('r')
            .key('4', text::NEW, Action::NewGame)
            .or('n')
    }

    /// Keys that wait for a move or a turn stay listed, so that the footer holds still.
    fn playing_keys(&self) -> Keymap<Action> {
        let keys = Keymap::new()
            .arrows(shell::MOVE, Action::Step)
            .key(Key::Enter, text::PLACE, Action::place(self.cursor))
            .or(' ');
        if self.offer() == Some((Offer::Undo, Seat::Second)) {
            return keys.key('1', online::ALLOW, Action::ACCEPT).key(
                '2',
                online::REFUSE,
                Action::DECLINE,
            );
        }
        let allows_help = self.online.is_none();
        keys.key('1', text::UNDO, Action::UNDO)
            .or('u')
            .or(Key::Backspace)
            .key('2', text::HINT, Action::Hint)
            .or('h')
            .when(allows_help)
            .key('3', text::THREATS, Action::ToggleThreats)
            .or('t')
            .when(allows_help)
            .key('4', text::NEW, Action::NewGame)
            .or('n')
            .key('5', text::RESIGN, Action::AskToResign)
    }
}
