//! Game records as text: SGF, Gomocup's `.psq`, and move lists as people type them.

mod list;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::{BadPoint, Game, IllegalMove, Point, Rule, Size, Stone};

pub const MOST_BYTES: usize = 4 << 20;

/// Names and comments are as the file has them, control characters included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Black's, then White's; empty where unknown.
    pub names: [String; 2],
    /// By the number of moves played.
    pub comments: BTreeMap<usize, String>,
    /// How many more games the file holds.
    pub other_games: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRecord {
    TooLarge,
    TooDeep,
    NoMoves,
    BrokenSgf,
    /// Stones that were set up and not played.
    SetUpStones,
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

/// What a file says, before any rule has judged it.
struct Draft {
    size: Size,
    rule: Option<Rule>,
    /// Each with the words that stood for it.
    moves: Vec<(Point, String)>,
    resigned: Option<Stone>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            names: Default::default(),
            comments: BTreeMap::new(),
            other_games: 0,
        }
    }
}

impl Record {
    /// Tells the format from the contents, since a paste has no file name.
    pub fn parse(text: &str) -> Result<Self, BadRecord> {
        if text.len() > MOST_BYTES {
            Err(BadRecord::TooLarge)
        } else if let Some(collection) = sgf::find(text) {
            sgf::parse(collection)
        } else if let Some(from_header) = psq::find(text) {
            psq::parse(from_header)
        } else {
            list::parse(text)
        }
    }

    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }

    pub fn to_list(&self) -> String {
        list::write(&self.game)
    }
}

impl Draft {
    fn new(size: Size) -> Self {
        Self {
            size,
            rule: None,
            moves: Vec::new(),
            resigned: None,
        }
    }

    /// Adds the move that `written` stands for.
    fn push(&mut self, point: Result<Point, BadPoint>, written: &str) -> Result<(), BadRecord> {
        let point = point.map_err(|error| match error {
            BadPoint::Unreadable => self.not_a_move(written),
            BadPoint::OffBoard => BadRecord::Impossible {
                number: self.moves.len() + 1,
                written: excerpt(written),
                refusal: IllegalMove::OffBoard,
            },
        })?;
        self.moves.push((point, written.to_owned()));
        Ok(())
    }

    fn not_a_move(&self, text: &str) -> BadRecord {
        BadRecord::NotAMove {
            number: self.moves.len() + 1,
            text: excerpt(text),
        }
    }

    /// With no rule named: the strictest that the moves satisfy, though one that
    /// sees the game to its end comes first. Failing all, the one that got furthest.
    fn judge(self) -> Result<Game, BadRecord> {
        if self.moves.is_empty() && self.rule.is_none() {
            return Err(BadRecord::NoMoves);
        }
        let points: Vec<_> = self.moves.iter().map(|&(point, _)| point).collect();
        let rules = Rule::ALL
            .into_iter()
            .rev()
            .filter(|&rule| self.rule.is_none_or(|named| named == rule));
        let best = rules
            .map(|rule| Game::replay(self.size, rule, &points))
            .max_by_key(|tried| match tried {
                Ok(game) => (points.len(), game.outcome().is_some()),
                Err((index, _)) => (*index, false),
            });
        let mut game = best
            .ok_or(BadRecord::NoMoves)?
            .map_err(|(index, refusal)| BadRecord::Impossible {
                number: index + 1,
                written: excerpt(&self.moves[index].1),
                refusal,
            })?;
        if let Some(loser) = self.resigned {
            // A five on the board outranks whatever the file says of the result.
            let _ = game.resign(loser);
        }
        Ok(game)
    }
}

fn excerpt(text: &str) -> String {
    text.trim().chars().take(20).collect()
}

/// `19`, `19x19` or SGF's `19:19`.
fn parse_size(text: &str) -> Result<Size, BadRecord> {
    let (width, height) = text
        .split_once(['x', 'X', '×', ':'])
        .unwrap_or((text, text));
    let lines = width
        .trim()
        .parse()
        .ok()
        .filter(|_| width.trim() == height.trim());
    lines
        .and_then(Size::new)
        .ok_or_else(|| BadRecord::Size(excerpt(text)))
}

fn rule_word(rule: Rule) -> &'static str {
    match rule {
        Rule::Renju => "renju",
        Rule::Standard => "standard",
        Rule::Freestyle => "freestyle",
    }
}

fn parse_rule(word: &str) -> Option<Rule> {
    Rule::ALL
        .into_iter()
        .find(|&rule| word.eq_ignore_ascii_case(rule_word(rule)))
}
