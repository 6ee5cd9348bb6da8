//! The referee's decisions. `tests/net/routes.rs` covers the routes.

use super::error::ApiError;
use super::referee::{Decision, Referee};
use crate::games::omok::{Outcome, Point, Rule, Size, Stone};
use crate::net::{Act, Proposal, Token};
use crate::store::formats;
use crate::store::hosted::Entry;

struct Match {
    referee: Referee,
    /// Of the first round's Black and White.
    tokens: [Token; 2],
}

impl Match {
    /// Both seated, after `moves` moves along the top row.
    fn after(moves: u8) -> Self {
        let rule = Rule::Renju;
        let mut this = Self {
            referee: Referee::replay(&[Entry::Open { size: 19, rule }]).unwrap(),
            tokens: [Token::random(), Token::random()],
        };
        for token in this.tokens {
            this.carry_out(this.referee.judge_sitting(token)).unwrap();
        }
        for column in 0..moves {
            this.play(usize::from(column % 2), column, None).unwrap();
        }
        this
    }

    fn carry_out(&mut self, decision: Decision) -> Result<(), ApiError> {
        decision?.map_or(Ok(()), |entry| self.referee.apply(&entry))
    }

    fn play(&mut self, who: usize, column: u8, turn: Option<u32>) -> Result<(), ApiError> {
        let point = Point::new(0, column);
        self.carry_out(self.referee.judge_move(Some(self.tokens[who]), point, turn))
    }

    fn act(&mut self, who: usize, act: Act, turn: Option<u32>) -> Result<(), ApiError> {
        self.carry_out(self.referee.judge_act(Some(self.tokens[who]), act, turn))
    }

    fn stones(&self) -> usize {
        self.referee.game.moves().len()
    }
}

#[test]
fn an_undo_goes_back_to_the_askers_last_move() {
    for (moves, asker, left) in [(1, 0, 0), (2, 0, 0), (2, 1, 1), (3, 1, 1), (5, 0, 4)] {
        let mut game = Match::after(moves);
        game.act(asker, Act::Undo, None).unwrap();
        assert!(game.act(asker, Act::Accept, None).is_err());
        assert_eq!(game.stones(), usize::from(moves));
        game.act(1 - asker, Act::Accept, None).unwrap();
        assert_eq!(game.stones(), left, "{moves} moves, asked by {asker}");
    }
    assert!(Match::after(0).act(0, Act::Undo, None).is_err());
    assert!(Match::after(1).act(1, Act::Undo, None).is_err());
}

#[test]
fn an_undo_is_asked_once_a_turn_and_lapses_with_a_move() {
    let mut game = Match::after(1);
    game.act(0, Act::Undo, None).unwrap();
    game.act(1, Act::Decline, None).unwrap();
    assert!(game.act(0, Act::Undo, None).is_err());
    game.play(1, 1, None).unwrap();
    game.act(0, Act::Undo, None).unwrap();
    game.play(0, 2, None).unwrap();
    assert!(game.act(1, Act::Accept, None).is_err());
}

#[test]
fn a_repeated_move_is_played_once_even_across_an_undo() {
    let mut game = Match::after(0);
    assert_eq!(
        [game.play(0, 5, Some(0)), game.play(0, 5, Some(0))],
        [Ok(()); 2]
    );
    assert_eq!(game.play(0, 6, Some(0)), Err(ApiError::Stale));
    assert_eq!(game.stones(), 1);
    game.act(0, Act::Undo, None).unwrap();
    game.act(1, Act::Accept, None).unwrap();
    assert_eq!(game.play(0, 5, Some(0)), Err(ApiError::Stale));
    assert_eq!(game.stones(), 0);
}

#[test]
fn a_rematch_swaps_the_colours_and_outlives_a_late_resignation() {
    let mut game = Match::after(2);
    assert!(game.act(0, Act::Rematch, None).is_err());
    game.act(1, Act::Resign, Some(1)).unwrap();
    game.act(1, Act::Rematch, None).unwrap();
    game.act(1, Act::Rematch, None).unwrap();
    assert_eq!(game.referee.round, 1);
    game.act(0, Act::Rematch, None).unwrap();
    assert_eq!((game.referee.round, game.stones()), (2, 0));
    assert_eq!(game.act(1, Act::Resign, Some(1)), Err(ApiError::Stale));
    assert_eq!(game.play(0, 0, None), Err(ApiError::NotYourTurn));
    assert_eq!(game.play(1, 0, None), Ok(()));
}

#[test]
fn a_journal_has_an_end() {
    let mut game = Match::after(0);
    game.referee.entries = 9_999;
    assert_eq!(game.play(0, 0, None), Ok(()));
    assert_eq!(game.play(1, 1, None), Err(ApiError::GameTooLong));
}

#[test]
fn a_version_1_journal_opens_whole() {
    let lines = include_str!("../../../tests/fixtures/v1/hosted-rematch.jsonl").lines();
    let decode = |line: &str| formats::decode(line.as_bytes()).unwrap();
    let referee = Referee::replay(&lines.map(decode).collect::<Vec<_>>()).unwrap();
    let game = &referee.game;
    assert_eq!((game.size(), game.rule()), (Size::FULL, Rule::Renju));
    assert_eq!(game.moves(), [Point::new(3, 15)]);
    let winner = Stone::Black;
    assert_eq!(game.outcome(), Some(Outcome::Resignation { winner }));
    assert_eq!(referee.holder(Stone::Black), Token::read(&"b".repeat(32)));
    assert_eq!(referee.offer, Some((Proposal::Rematch, Stone::White)));
    assert_eq!((referee.round, referee.turn), (2, 7));
}
