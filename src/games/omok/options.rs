//! What is chosen before a game.

use super::engine::Level;
use super::rank::Standing;
use super::{Clock, History, Match, Opening, Player, Rule, Size, Stone, TimeControl};
use crate::games::Dice;

/// Level and side are kept while two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Whether the last game was ranked. None until the player has chosen.
    pub ranked: Option<bool>,
    pub computer: bool,
    pub level: Level,
    /// The colour that the person against the computer, or the host, begins with.
    pub side: Stone,
    pub size: Size,
    pub rule: Rule,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            ranked: None,
            computer: true,
            level: Level::DEFAULT,
            side: Stone::Black,
            size: Size::FULL,
            rule: Rule::Renju,
            opening: Opening::Free,
            clock: None,
        }
    }
}

impl Options {
    /// A new unranked match at this keyboard.
    pub fn start(self, dice: &mut Dice) -> Match {
        if self.computer {
            self.against(Player::Engine(self.level), self.side, dice)
        } else {
            self.against(Player::Person, Stone::Black, dice)
        }
    }

    /// Of these options, a ranked game takes only the board.
    pub fn start_ranked(self, standing: Standing, dice: &mut Dice) -> Match {
        let ranked = Self {
            size: self.size,
            opening: if standing.rank.is_dealt() {
                Opening::Dealt
            } else {
                Opening::Free
            },
            ..Self::default()
        };
        ranked.against(Player::Ranked(standing), standing.side(), dice)
    }

    pub fn against(self, opponent: Player, side: Stone, dice: &mut Dice) -> Match {
        let history = History::begin(self.size, self.rule, self.opening, dice);
        Match::against(opponent, side, history).timed(self.clock.map(Clock::new))
    }

    /// Ranked play is suggested to a newcomer, and to whoever played it last.
    pub fn suggests_ranked(self) -> bool {
        self.ranked.unwrap_or(self == Self::default())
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
    pub opening: Option<Opening>,
    pub clock: Option<Option<TimeControl>>,
}

impl Flags {
    /// These flags, with the rest taken from `last`. Naming a level or a side implies the
    /// computer, and naming anything implies an unranked game.
    pub fn over(self, last: Options) -> Options {
        let implies_computer = self.level.is_some() || self.side.is_some();
        Options {
            ranked: last.ranked.map(|ranked| ranked && self == Self::default()),
            computer: self.computer.unwrap_or(last.computer || implies_computer),
            level: self.level.unwrap_or(last.level),
            side: self.side.unwrap_or(last.side),
            size: self.size.unwrap_or(last.size),
            rule: self.rule.unwrap_or(last.rule),
            opening: self.opening.unwrap_or(last.opening),
            clock: self.clock.unwrap_or(last.clock),
        }
    }

    /// Whether these flags could have started `state`.
    pub fn agree_with(self, state: &Match) -> bool {
        let (computer, level) = match state.opponent() {
            Player::Person => (false, self.level.unwrap_or(Level::DEFAULT)),
            Player::Engine(level) => (true, level),
            Player::Ranked(_) | Player::Remote => return self == Self::default(),
        };
        let side = state.side().map(|side| state.history().first_colour(side));
        let played = Options {
            ranked: None,
            computer,
            level,
            side: side.or(self.side).unwrap_or(Stone::Black),
            size: state.game().size(),
            rule: state.game().rule(),
            opening: state.history().opening(),
            clock: state.clock().map(|clock| clock.control),
        };
        self.over(played) == played
    }
}
