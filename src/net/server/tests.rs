//! The referee's decisions. `tests/net/routes.rs` covers the routes.

use super::error::ApiError;
use super::referee::{Decision, Referee};
use crate::games::omok::matches::{Offer, Refusal};
use crate::games::omok::{IllegalMove, Outcome, Point, Rule, Size, Stone};
use crate::net::Token;
use crate::net::wire::Act;
use crate::store::hosted::Entry;

/// A referee, and the journal that its decisions have made.
struct Served {
    referee: Referee,
    journal: Vec<Entry>,
    /// Of the first round's Black and White.
    tokens: [Token; 2],
}

impl Served {
    /// Both seated, after `moves` moves along the top row.
    fn after(moves: i64) -> Self {
        let rule = Rule::Renju;
        let journal = vec![Entry::Open { size: 19, rule }];
        let mut this = Self {
            referee: Referee::replay(&journal).unwrap(),
            journal,
            tokens: [Token::random(), Token::random()],
        };
        for token in this.tokens {
            this.decide(|referee| referee.sit(token)).unwrap();
        }
        for column in 0..moves {
            this.play(usize::from(column % 2 == 1), column, None)
                .unwrap();
        }
        this
    }

    /// Also checks that the journal leads to the same match.
    fn decide(&mut self, judge: impl FnOnce(&mut Referee) -> Decision) -> Result<(), ApiError> {
        self.journal.extend(judge(&mut self.referee)?);
        let replayed = Referee::replay(&self.journal).unwrap();
        assert_eq!(replayed.state, self.referee.state);
        assert_eq!(replayed.turn, self.referee.turn);
        Ok(())
    }

    fn play(&mut self, who: usize, column: i64, turn: Option<u32>) -> Result<(), ApiError> {
        let token = Some(self.tokens[who]);
        self.decide(|referee| referee.play(token, (0, column), turn))
    }

    fn act(&mut self, who: usize, act: Act, turn: Option<u32>) -> Result<(), ApiError> {
        let token = Some(self.tokens[who]);
        self.decide(|referee| referee.act(token, act.action(), turn))
    }

    fn stones(&self) -> usize {
        self.referee.state.game().moves().len()
    }
}

#[test]
fn a_point_off_the_board_is_refused_however_far_off() {
    for column in [-1, 19, 255, 256, i64::MAX] {
        let refusal = Served::after(0).play(0, column, None);
        assert_eq!(refusal, Err(IllegalMove::OffBoard.into()), "{column}");
    }
}

#[test]
fn a_repeated_move_is_played_once_even_across_an_undo() {
    let mut game = Served::after(0);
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
    let mut game = Served::after(2);
    assert!(game.act(0, Act::Rematch, None).is_err());
    game.act(1, Act::Resign, Some(1)).unwrap();
    game.act(1, Act::Rematch, None).unwrap();
    game.act(1, Act::Rematch, None).unwrap();
    assert_eq!(game.referee.state.round(), 1);
    game.act(0, Act::Rematch, None).unwrap();
    assert_eq!((game.referee.state.round(), game.stones()), (2, 0));
    assert_eq!(game.act(1, Act::Resign, Some(1)), Err(ApiError::Stale));
    assert_eq!(game.play(0, 0, None), Err(Refusal::NotYourTurn.into()));
    assert_eq!(game.play(1, 0, None), Ok(()));
}

#[test]
fn a_journal_has_an_end() {
    let mut game = Served::after(0);
    game.referee.entries = 9_999;
    assert_eq!(game.play(0, 0, None), Ok(()));
    assert_eq!(game.play(1, 1, None), Err(ApiError::GameTooLong));
}

#[test]
fn a_version_1_journal_opens_whole() {
    let lines = include_str!("../../../tests/fixtures/v1/hosted-rematch.jsonl").lines();
    let decode = |line: &str| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        serde_json::from_value(line["data"].clone()).unwrap()
    };
    let referee = Referee::replay(&lines.map(decode).collect::<Vec<_>>()).unwrap();
    let game = referee.state.game();
    assert_eq!((game.size(), game.rule()), (Size::FULL, Rule::Renju));
    assert_eq!(game.moves(), [Point::new(3, 15)]);
    let winner = Stone::Black;
    assert_eq!(game.outcome(), Some(Outcome::Resignation { winner }));
    assert_eq!(referee.holder(Stone::Black), Token::read(&"b".repeat(32)));
    let white = referee.state.seat(Stone::White);
    assert_eq!(referee.state.offer(), Some((Offer::Rematch, white)));
    assert_eq!((referee.state.round(), referee.turn), (2, 7));
}
