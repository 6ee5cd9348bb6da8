//! Who sits across the board.

use super::engine::Level;
use super::{Game, Outcome, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// A second person at the same keyboard.
    Human,
    Computer {
        level: Level,
        plays: Stone,
    },
}

impl Opponent {
    /// The level that is to move, when it is the computer's turn.
    pub fn to_move(self, game: &Game) -> Option<Level> {
        match self {
            Self::Computer { level, plays } if plays == game.to_move() => {
                game.outcome().is_none().then_some(level)
            }
            _ => None,
        }
    }

    /// The colour of the person whom the keys speak for.
    pub fn at_keyboard(self, game: &Game) -> Stone {
        match self {
            Self::Human => game.to_move(),
            Self::Computer { plays, .. } => plays.other(),
        }
    }

    /// How many stones an undo lifts: the person's last, and any reply to it.
    pub fn moves_to_undo(self, game: &Game) -> Option<usize> {
        let count = match self {
            Self::Computer { plays, .. } if plays != game.to_move() => 2,
            _ => 1,
        };
        let resigned = matches!(game.outcome(), Some(Outcome::Resignation { .. }));
        (count <= game.moves().len() && !resigned).then_some(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::omok::Rule;

    #[test]
    fn undo_returns_to_the_persons_own_turn() {
        let computer = |plays| Opponent::Computer {
            level: Level::DEFAULT,
            plays,
        };
        for (opponent, moves, count) in [
            (Opponent::Human, "", None),
            (Opponent::Human, "j10 k11", Some(1)),
            (computer(Stone::White), "j10", Some(1)),
            (computer(Stone::White), "j10 k11", Some(2)),
            (computer(Stone::Black), "j10", None),
            (computer(Stone::Black), "j10 k11 k10", Some(2)),
        ] {
            let game = Game::from_names(Rule::Renju, moves);
            assert_eq!(
                opponent.moves_to_undo(&game),
                count,
                "{opponent:?} after {moves}"
            );
        }
    }
}
