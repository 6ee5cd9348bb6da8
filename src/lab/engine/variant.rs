//! The board and the rule that the lab plays on.

use serde::{Deserialize, Serialize};

use crate::games::omok::engine::Setup;
use crate::games::omok::engine::internals::Position;
use crate::games::omok::{Game, Point, Rule, Size};

#[derive(Clone, Copy, PartialEq, Eq, Hash, clap::Args, Serialize, Deserialize)]
#[serde(into = "(u8, String)", try_from = "(u8, String)")]
pub struct Variant {
    /// Lines each way
    #[arg(long = "size", default_value_t = 19, value_parser = clap::value_parser!(u8).range(15..=20))]
    pub lines: u8,
    #[arg(long, default_value = "renju", value_parser = rule)]
    pub rule: Rule,
}

fn rule(name: &str) -> Result<Rule, &'static str> {
    Rule::from_word(name).ok_or("no such rule")
}

impl From<Variant> for (u8, String) {
    fn from(variant: Variant) -> Self {
        (variant.lines, variant.rule.word().to_owned())
    }
}

impl TryFrom<(u8, String)> for Variant {
    type Error = &'static str;

    fn try_from((lines, name): (u8, String)) -> Result<Self, Self::Error> {
        rule(&name).map(|rule| Self { lines, rule })
    }
}

impl Variant {
    pub fn size(self) -> Size {
        Size::new(self.lines).unwrap_or(Size::FULL)
    }

    pub fn position(self, moves: &[Point]) -> Position {
        Position::new(&Setup::after(self.size(), self.rule, moves))
    }

    pub fn game(self, moves: &[Point]) -> Option<Game> {
        Game::replay(self.size(), self.rule, moves).ok()
    }
}
