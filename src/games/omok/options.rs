//! What is chosen before a game.

use super::engine::Level;
use super::{Game, Match, Player, Rule, Size, Stone};

/// Level and side are kept while two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub computer: bool,
    pub level: Level,
    /// The person's colour against the computer, or the host's.
    pub side: Stone,
    pub size: Size,
    pub rule: Rule,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            computer: true,
            level: Level::DEFAULT,
            side: Stone::Black,
            size: Size::FULL,
            rule: Rule::Renju,
        }
    }
}

impl Options {
    /// A new match at this keyboard.
    pub fn start(self) -> Match {
        let game = Game::new(self.size, self.rule);
        if self.computer {
            Match::against(Player::Engine(self.level), self.side, game)
        } else {
            Match::against(Player::Person, Stone::Black, game)
        }
    }
}

/// The options that a command line names.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Flags {
    pub computer: Option<bool>,
    pub level: Option<Level>,
    pub side: Option<Stone>,
    pub size: Option<Size>,
    pub rule: Option<Rule>,
}

impl Flags {
    /// These flags, with the rest taken from `last`. Naming a level or a side implies the computer.
    pub fn over(self, last: Options) -> Options {
        let implies_computer = self.level.is_some() || self.side.is_some();
        Options {
            computer: self.computer.unwrap_or(last.computer || implies_computer),
            level: self.level.unwrap_or(last.level),
            side: self.side.unwrap_or(last.side),
            size: self.size.unwrap_or(last.size),
            rule: self.rule.unwrap_or(last.rule),
        }
    }

    /// Whether these flags could have started `state`.
    pub fn agree_with(self, state: &Match) -> bool {
        let (computer, level) = match state.opponent() {
            Player::Person => (false, Level::DEFAULT),
            Player::Engine(level) => (true, level),
            Player::Remote => return self == Self::default(),
        };
        let played = Options {
            computer,
            level,
            side: state.side().unwrap_or(Stone::Black),
            size: state.game().size(),
            rule: state.game().rule(),
        };
        self.over(played).start() == played.start()
    }
}
