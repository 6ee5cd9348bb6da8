//! Game records. A format's reader makes a [`Draft`] of each game in a file, the
//! drafts are a [`Collection`], and the rules turn a draft into a [`Record`].

mod charset;
mod collection;
mod draft;
mod judge;
mod list;
mod playok;
mod psq;
mod rec;
mod renjunet;
mod sav;
mod sgf;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

pub use collection::{Collection, MOST_BYTES, MOST_GAMES, Opened};
pub use draft::MOST_MOVES;
pub use judge::{Assumed, Overrides};

use super::opening::NamedOpening;
use super::{Foul, Game, IllegalMove, Opening, Outcome, Point, Rule, Size, Stone, TimeControl};

/// Names and comments are as the file has them, control characters included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Before the first move: an empty board, or stones that were set up.
    start: Game,
    /// Each is legal, but for a last that lost by a foul.
    moves: Vec<Move>,
    ending: Option<Ending>,
    /// Black's, then White's; empty where unknown.
    pub names: [String; 2],
    /// By the number of moves played.
    pub comments: BTreeMap<usize, String>,
    /// How it began, unless freely, and how many stones that placed.
    pub opening: Option<(Opening, usize)>,
    pub clock: Option<TimeControl>,
    assumed: Option<Assumed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Stone(Point),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Five(Stone),
    /// This side's last move was forbidden.
    Foul(Stone, Foul),
    NoPointLeft,
    Declared(Verdict),
}

/// A result that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Stone, Option<Cause>),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Resignation,
    Time,
    Forfeit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRecord {
    TooLarge,
    TooManyGames,
    TooManyMoves,
    UnknownFormat,
    NoMoves,
    /// Cut short, or with brackets or tags that do not match.
    Broken,
    NoSuchGame {
        games: usize,
    },
    /// Stones put or lifted outside the turns, once play has begun.
    LateSetUp,
    /// A set-up stone that is on no point of the board.
    SetUpStone(String),
    /// A board that is not square, or not 15 to 20 lines.
    Size(String),
    /// Text where move `number` should be.
    NotAMove {
        number: usize,
        text: String,
    },
    OutOfTurn {
        number: usize,
        stone: Stone,
    },
    Impossible {
        number: usize,
        written: String,
        refusal: IllegalMove,
    },
}

impl Move {
    pub fn name(self, size: Size) -> String {
        match self {
            Self::Stone(point) => point.name(size),
            Self::Pass => words::PASS.to_owned(),
        }
    }
}

impl Ending {
    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Five(winner) | Self::Declared(Verdict::Won(winner, _)) => Some(winner),
            Self::Foul(loser, _) => Some(loser.other()),
            Self::NoPointLeft | Self::Declared(Verdict::Drawn) => None,
        }
    }

    pub const fn is_on_the_board(self) -> bool {
        !matches!(self, Self::Declared(_))
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Five { winner } => Self::Five(winner),
            Outcome::Resignation { winner } => {
                Self::Declared(Verdict::Won(winner, Some(Cause::Resignation)))
            }
            Outcome::Time { winner } => Self::Declared(Verdict::Won(winner, Some(Cause::Time))),
            Outcome::Draw => Self::NoPointLeft,
            Outcome::AgreedDraw => Self::Declared(Verdict::Drawn),
        }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            start: Game::new(game.size(), game.rule()),
            moves: game.moves().iter().copied().map(Move::Stone).collect(),
            ending: game.outcome().map(Ending::from),
            names: Default::default(),
            comments: BTreeMap::new(),
            opening: None,
            clock: None,
            assumed: None,
        }
    }
}

impl Record {
    pub const fn size(&self) -> Size {
        self.start.size()
    }

    pub const fn rule(&self) -> Rule {
        self.start.rule()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What the file left open, if anything.
    pub const fn assumed(&self) -> Option<&Assumed> {
        self.assumed.as_ref()
    }

    /// The one of the 26 that it begins with.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        let first = self.starts_as_usual().then(|| self.position(3))?;
        NamedOpening::of(self.size(), first.moves())
    }

    /// The points where `stone` stands before the first move.
    pub fn set_up(&self, stone: Stone) -> Vec<Point> {
        let stands = |&point: &Point| self.start.board().stone(point) == Some(stone);
        self.size().points().filter(stands).collect()
    }

    /// Whose turn it is after `moves` moves.
    pub const fn to_move(&self, moves: usize) -> Stone {
        if moves.is_multiple_of(2) {
            self.start.to_move()
        } else {
            self.start.to_move().other()
        }
    }

    /// The number that move `number` carries on the board, where a pass takes none.
    pub fn stone_number(&self, number: usize) -> usize {
        let played = self.moves.iter().take(number);
        played.filter(|&&it| it != Move::Pass).count()
    }

    /// The foul that move `number` was, and where.
    pub fn foul_at(&self, number: usize) -> Option<(Point, Foul)> {
        match (self.ending?, self.moves.last()?) {
            (Ending::Foul(_, foul), &Move::Stone(point)) if number == self.moves.len() => {
                Some((point, foul))
            }
            _ => None,
        }
    }

    /// The board after `moves` moves. A foul's stone never reaches it.
    pub fn position(&self, moves: usize) -> Game {
        let mut game = self.start.clone();
        for &played in self.moves.iter().take(moves) {
            match played {
                Move::Stone(point) => drop(game.play(point)),
                Move::Pass => game.pass(),
            }
        }
        game
    }

    /// The moves by name, as in `J10 K11 pass`.
    pub fn move_names(&self) -> String {
        let names: Vec<_> = self.moves.iter().map(|it| it.name(self.size())).collect();
        names.join(" ")
    }

    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }

    /// A list has no way to say that stones were set up.
    pub fn to_list(&self) -> Option<String> {
        self.starts_as_usual().then(|| list::write(self))
    }

    fn starts_as_usual(&self) -> bool {
        self.start == Game::new(self.size(), self.rule())
    }
}
