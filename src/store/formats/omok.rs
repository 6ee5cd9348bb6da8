//! An omok game as its options and moves.

use serde::{Deserialize, Serialize};

use super::{as_number, as_text, is_default};
use crate::games::Name;
use crate::games::omok::engine::Level;
use crate::games::omok::matches::Seat;
use crate::games::omok::rank::{Rank, Standing};
use crate::games::omok::{
    Clock, History, Match, Opening, Options, Outcome, Player, Rule, Size, Stone, Ticket,
    TimeControl,
};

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
as_number!(rank_number, Rank, get);
as_text!(name_text, Name, Name::get, Name::new);
as_text!(
    opening_word,
    Opening,
    |it: &Opening| it.word(),
    Opening::from_word
);
as_text!(
    clock_word,
    Option<TimeControl>,
    |it: &Option<TimeControl>| it.map_or("none".to_owned(), |it| it.to_string()),
    |word| TimeControl::read(word).ok()
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Standing")]
pub struct StandingFields {
    #[serde(with = "rank_number")]
    rank: Rank,
    games: u32,
    points: i8,
    step: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Options", default = "Options::default")]
pub struct OptionsFields {
    #[serde(skip_serializing_if = "is_default")]
    ranked: Option<bool>,
    computer: bool,
    #[serde(with = "level_number")]
    level: Level,
    #[serde(with = "StoneName")]
    side: Stone,
    #[serde(with = "size_number")]
    size: Size,
    #[serde(with = "RuleName")]
    rule: Rule,
    #[serde(with = "opening_word")]
    opening: Opening,
    #[serde(with = "clock_word")]
    clock: Option<TimeControl>,
}

/// `side` is the colour of the person whose file this is.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Players {
    Two,
    /// Two people, of whom the first has White.
    Swapped,
    Ranked(#[serde(with = "StandingFields")] Standing),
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
    BlackTimedOut,
    WhiteTimedOut,
    Draw,
    AgreedDraw,
}

impl Ending {
    const ALL: [Self; 8] = [
        Self::BlackFive,
        Self::WhiteFive,
        Self::BlackResigned,
        Self::WhiteResigned,
        Self::BlackTimedOut,
        Self::WhiteTimedOut,
        Self::Draw,
        Self::AgreedDraw,
    ];

    fn outcome(self) -> Outcome {
        use Stone::{Black, White};
        match self {
            Self::BlackFive => Outcome::Five { winner: Black },
            Self::WhiteFive => Outcome::Five { winner: White },
            Self::BlackResigned => Outcome::Resignation { winner: White },
            Self::WhiteResigned => Outcome::Resignation { winner: Black },
            Self::BlackTimedOut => Outcome::Time { winner: White },
            Self::WhiteTimedOut => Outcome::Time { winner: Black },
            Self::Draw => Outcome::Draw,
            Self::AgreedDraw => Outcome::AgreedDraw,
        }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct OpeningFile {
    #[serde(with = "opening_word")]
    name: Opening,
    turns: String,
}

#[derive(Serialize, Deserialize)]
struct ClockFile {
    #[serde(with = "clock_word")]
    control: Option<TimeControl>,
    left_ms: [u64; 2],
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct NamesFile {
    #[serde(with = "name_text")]
    own: Name,
    #[serde(with = "name_text")]
    other: Name,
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
    #[serde(default, skip_serializing_if = "is_default")]
    opening: OpeningFile,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<ClockFile>,
    #[serde(default, skip_serializing_if = "is_default")]
    names: NamesFile,
}

impl OmokFile {
    pub const VERSION: u64 = 2;

    pub fn new(state: &Match, ticket: Option<&Ticket>) -> Self {
        let (game, side) = (state.game(), state.colour(Seat::First));
        let players = match (state.opponent(), ticket.cloned()) {
            (Player::Engine(level), _) => Players::Computer { level, side },
            (Player::Ranked(standing), _) => Players::Ranked(standing),
            (_, None) if side == Stone::Black => Players::Two,
            (_, None) => Players::Swapped,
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
        let is_it = |ending: &Ending| Some(ending.outcome()) == game.outcome();
        Self {
            size: game.size(),
            rule: game.rule(),
            players,
            moves: game.move_names(),
            ending: Ending::ALL.into_iter().find(is_it),
            opening: OpeningFile {
                name: state.history().opening(),
                turns: state.history().opening_words(),
            },
            clock: state.clock().map(|clock| ClockFile {
                control: Some(clock.control),
                left_ms: clock.millis(),
            }),
            names: NamesFile {
                own: state.name(Seat::First).clone(),
                other: state.name(Seat::Second).clone(),
            },
        }
    }

    /// A game that version 1 can describe keeps that version.
    pub fn version(&self) -> u64 {
        let needs_latest = self.rule == Rule::Casual
            || self.opening.name != Opening::Free
            || self.clock.is_some()
            || self.ending == Some(Ending::AgreedDraw)
            || matches!(self.players, Players::Swapped | Players::Ranked(_));
        if needs_latest { Self::VERSION } else { 1 }
    }

    pub fn restore(&self) -> Option<(Match, Option<Ticket>)> {
        let (opponent, side, seat) = match self.players {
            Players::Two => (Player::Person, Stone::Black, None),
            Players::Swapped => (Player::Person, Stone::White, None),
            Players::Ranked(standing) => (Player::Ranked(standing), standing.side(), None),
            Players::Computer { level, side } => (Player::Engine(level), side, None),
            Players::Online { side, ref seat } => (Player::Remote, side, Some(seat)),
        };
        let clock = match &self.clock {
            Some(file) => Some(Clock::from_millis(file.control?, file.left_ms)?),
            None => None,
        };
        let state = Match::against(opponent, side, self.replay()?).timed(clock);
        let mut state = state.in_round(seat.map_or(1, |seat| seat.round), None);
        state.set_name(Seat::First, self.names.own.clone());
        state.set_name(Seat::Second, self.names.other.clone());
        let ticket = seat.map(|seat| Ticket {
            invitation: seat.invitation.clone(),
            token: seat.token.clone(),
            is_host: seat.host,
        });
        Some((state, ticket))
    }

    /// None if the moves or the ending break the rules.
    fn replay(&self) -> Option<History> {
        let moves = self.size.read_names(&self.moves)?;
        let OpeningFile { name, turns } = &self.opening;
        let mut history = History::replay(self.size, self.rule, *name, turns, &moves)?;
        let outcome = self.ending.map(Ending::outcome);
        if let Some(declared) = outcome.filter(|it| !it.is_on_the_board()) {
            history.declare(declared).ok()?;
        }
        (history.game().outcome() == outcome).then_some(history)
    }

    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_online(&self) -> bool {
        matches!(self.players, Players::Online { .. })
    }
}
