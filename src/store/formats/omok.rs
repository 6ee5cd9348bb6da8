//! An omok game as its options and moves.

use serde::{Deserialize, Serialize};

use super::SavedGame;
use super::online::SeatFile;
use crate::games::omok::engine::Level;
use crate::games::omok::{Game, Opponent, Outcome, Point, Rule, Size, Stone};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "lowercase")]
pub enum RuleName {
    Renju,
    Standard,
    Freestyle,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stone", rename_all = "lowercase")]
pub enum StoneName {
    Black,
    White,
}

/// A type that is stored as its number, and checked by its `new` on the way back.
macro_rules! as_number {
    ($module:ident, $type:ident) => {
        mod $module {
            use serde::de::Error;
            use serde::{Deserialize, Deserializer, Serializer};

            use super::$type;

            pub fn serialize<S: Serializer>(value: &$type, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_u8(value.get())
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<$type, D::Error> {
                $type::new(u8::deserialize(from)?).ok_or_else(|| D::Error::custom("out of range"))
            }
        }
    };
}
as_number!(size_number, Size);
as_number!(level_number, Level);

/// The options last used. Level and side are kept while two people play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OmokOptions {
    pub computer: bool,
    #[serde(with = "level_number")]
    pub level: Level,
    /// The person's colour against the computer.
    #[serde(with = "StoneName")]
    pub side: Stone,
    #[serde(with = "size_number")]
    pub size: Size,
    #[serde(with = "RuleName")]
    pub rule: Rule,
}

impl Default for OmokOptions {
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

impl OmokOptions {
    pub fn opponent(self) -> Opponent {
        if self.computer {
            Opponent::Computer {
                level: self.level,
                plays: self.side.other(),
            }
        } else {
            Opponent::Human
        }
    }
}

/// `side` is the colour of the person whose file this is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Players {
    Two,
    Computer {
        #[serde(with = "level_number")]
        level: Level,
        #[serde(with = "StoneName")]
        side: Stone,
    },
    Online {
        #[serde(with = "StoneName")]
        side: Stone,
        seat: SeatFile,
    },
}

impl From<Opponent> for Players {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Human => Self::Two,
            Opponent::Computer { level, plays } => Self::Computer {
                level,
                side: plays.other(),
            },
        }
    }
}

impl Players {
    /// None for a game on the network.
    pub fn opponent(&self) -> Option<Opponent> {
        match *self {
            Self::Two => Some(Opponent::Human),
            Self::Computer { level, side } => Some(Opponent::Computer {
                level,
                plays: side.other(),
            }),
            Self::Online { .. } => None,
        }
    }

    pub fn side(&self) -> Option<Stone> {
        match *self {
            Self::Two => None,
            Self::Computer { side, .. } | Self::Online { side, .. } => Some(side),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    BlackFive,
    WhiteFive,
    BlackResigned,
    WhiteResigned,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OmokFile {
    #[serde(with = "size_number")]
    pub size: Size,
    #[serde(with = "RuleName")]
    pub rule: Rule,
    pub players: Players,
    /// Points by name, with spaces between.
    moves: String,
    ending: Option<Ending>,
}

impl From<OmokFile> for SavedGame {
    fn from(file: OmokFile) -> Self {
        Self::Omok(Box::new(file))
    }
}

impl OmokFile {
    pub fn new(game: &Game, players: Players) -> Self {
        let ending = game.outcome().map(|outcome| match outcome {
            Outcome::Five {
                winner: Stone::Black,
            } => Ending::BlackFive,
            Outcome::Five {
                winner: Stone::White,
            } => Ending::WhiteFive,
            Outcome::Resignation {
                winner: Stone::White,
            } => Ending::BlackResigned,
            Outcome::Resignation {
                winner: Stone::Black,
            } => Ending::WhiteResigned,
            Outcome::Draw => Ending::Draw,
        });
        Self {
            size: game.size(),
            rule: game.rule(),
            players,
            moves: game.move_names(),
            ending,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| match ending {
            Ending::BlackFive => Outcome::Five {
                winner: Stone::Black,
            },
            Ending::WhiteFive => Outcome::Five {
                winner: Stone::White,
            },
            Ending::BlackResigned => Outcome::Resignation {
                winner: Stone::White,
            },
            Ending::WhiteResigned => Outcome::Resignation {
                winner: Stone::Black,
            },
            Ending::Draw => Outcome::Draw,
        })
    }

    pub fn move_count(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    /// The game, replayed under its rules; none if its moves or its ending break them.
    pub fn restore(&self) -> Option<Game> {
        let mut game = Game::new(self.size, self.rule);
        for name in self.moves.split_whitespace() {
            game.play(Point::from_name(name, self.size).ok()?).ok()?;
        }
        if let Some(Outcome::Resignation { winner }) = self.outcome() {
            game.resign(winner.other()).ok()?;
        }
        (game.outcome() == self.outcome()).then_some(game)
    }

    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_valid(&self) -> bool {
        self.restore().is_some()
    }
}
