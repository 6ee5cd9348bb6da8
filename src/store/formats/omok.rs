//! An omok game as its options and moves.

use serde::{Deserialize, Serialize};

use super::as_number;
use crate::games::omok::engine::Level;
use crate::games::omok::{Game, Match, Options, Outcome, Player, Point, Rule, Size, Stone, Ticket};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "lowercase")]
pub enum RuleName {
    Renju,
    Standard,
    Freestyle,
    Casual,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stone", rename_all = "lowercase")]
pub enum StoneName {
    Black,
    White,
}

as_number!(size_number, Size, get);
as_number!(level_number, Level, get);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Options", default = "Options::default")]
pub struct OptionsFields {
    computer: bool,
    #[serde(with = "level_number")]
    level: Level,
    #[serde(with = "StoneName")]
    side: Stone,
    #[serde(with = "size_number")]
    size: Size,
    #[serde(with = "RuleName")]
    rule: Rule,
}

/// `side` is the colour of the person whose file this is.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Players {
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

#[derive(Serialize, Deserialize)]
struct SeatFile {
    invitation: String,
    token: String,
    host: bool,
    round: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    BlackFive,
    WhiteFive,
    BlackResigned,
    WhiteResigned,
    Draw,
}

impl Ending {
    fn of(game: &Game) -> Option<Self> {
        Some(match game.outcome()? {
            Outcome::Five {
                winner: Stone::Black,
            } => Self::BlackFive,
            Outcome::Five {
                winner: Stone::White,
            } => Self::WhiteFive,
            Outcome::Resignation {
                winner: Stone::White,
            } => Self::BlackResigned,
            Outcome::Resignation {
                winner: Stone::Black,
            } => Self::WhiteResigned,
            Outcome::Draw => Self::Draw,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct OmokFile {
    #[serde(with = "size_number")]
    size: Size,
    #[serde(with = "RuleName")]
    rule: Rule,
    players: Players,
    /// Points by name, with spaces between.
    moves: String,
    ending: Option<Ending>,
}

impl OmokFile {
    pub const VERSION: u64 = 1;

    pub fn new(state: &Match, ticket: Option<&Ticket>) -> Self {
        let (game, side) = (state.game(), state.side().unwrap_or(Stone::Black));
        let players = match (state.opponent(), ticket.cloned()) {
            (Player::Engine(level), _) => Players::Computer { level, side },
            (_, None) => Players::Two,
            (_, Some(ticket)) => {
                let seat = SeatFile {
                    invitation: ticket.invitation,
                    token: ticket.token,
                    host: ticket.is_host,
                    round: state.round(),
                };
                Players::Online { side, seat }
            }
        };
        Self {
            size: game.size(),
            rule: game.rule(),
            players,
            moves: game.move_names(),
            ending: Ending::of(game),
        }
    }

    pub fn restore(&self) -> Option<(Match, Option<Ticket>)> {
        let game = self.replay()?;
        Some(match self.players {
            Players::Two => (Match::against(Player::Person, Stone::Black, game), None),
            Players::Computer { level, side } => {
                (Match::against(Player::Engine(level), side, game), None)
            }
            Players::Online { side, ref seat } => {
                let ticket = Ticket {
                    invitation: seat.invitation.clone(),
                    token: seat.token.clone(),
                    is_host: seat.host,
                };
                let state = Match::against(Player::Remote, side, game);
                (state.in_round(seat.round, None), Some(ticket))
            }
        })
    }

    /// None if the moves or the ending break the rules.
    fn replay(&self) -> Option<Game> {
        let mut game = Game::new(self.size, self.rule);
        for name in self.moves.split_whitespace() {
            game.play(Point::from_name(name, self.size).ok()?).ok()?;
        }
        match self.ending {
            Some(Ending::BlackResigned) => game.resign(Stone::Black).ok()?,
            Some(Ending::WhiteResigned) => game.resign(Stone::White).ok()?,
            _ => {}
        }
        (Ending::of(&game) == self.ending).then_some(game)
    }

    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_online(&self) -> bool {
        matches!(self.players, Players::Online { .. })
    }
}
