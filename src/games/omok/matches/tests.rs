use proptest::prelude::*;

use super::Seat::{First, Second};
use super::*;
use crate::games::omok::Rule;

const UNDO: Action = Action::Offer(Offer::Undo);
const REMATCH: Action = Action::Offer(Offer::Rematch);
const ENGINE: Player = Player::Engine(Level::DEFAULT);
const BLACK_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

fn after(moves: &str) -> Game {
    Game::from_names(Rule::Renju, moves)
}

fn place(column: u8) -> Action {
    Action::Place(Point::new(0, column))
}

#[test]
fn an_undo_at_the_keyboard_returns_to_the_persons_own_turn() {
    use Stone::{Black, White};
    for (opponent, side, moves, left) in [
        (Player::Person, Black, "", Err(Refusal::NothingToUndo)),
        (Player::Person, Black, "j10 k11", Ok(1)),
        (ENGINE, Black, "j10", Ok(0)),
        (ENGINE, Black, "j10 k11", Ok(0)),
        (ENGINE, White, "j10", Err(Refusal::NothingToUndo)),
        (ENGINE, White, "j10 k11 k10", Ok(1)),
        (ENGINE, White, BLACK_WINS, Ok(7)),
        (
            Player::Remote,
            White,
            BLACK_WINS,
            Err(IllegalMove::Finished.into()),
        ),
    ] {
        let mut state = Match::against(opponent, side, after(moves));
        let undone = state.act(state.seat_at_keyboard(UNDO), UNDO);
        assert_eq!(
            undone.map(|_| state.game().moves().len()),
            left,
            "{opponent:?} {moves}"
        );
    }
}

#[test]
fn a_resignation_is_final_and_a_local_rematch_keeps_the_colours() {
    let mut state = Match::against(ENGINE, Stone::White, after("j10 k11"));
    assert_eq!(state.check(REMATCH), Err(Refusal::NotOver));
    let outcome = Outcome::Resignation {
        winner: Stone::Black,
    };
    assert_eq!(
        state.act(First, Action::Resign),
        Ok(vec![Event::Finished(outcome)])
    );
    assert_eq!(state.check(UNDO), Err(IllegalMove::Finished.into()));
    assert_eq!(state.act(First, REMATCH), Ok(vec![Event::RematchBegun]));
    assert_eq!(
        (state.side(), state.to_move()),
        (Some(Stone::White), Some(Second))
    );
}

#[test]
fn a_remote_undo_needs_consent_is_asked_once_and_lapses_with_a_move() {
    let mut state = Match::served(after("j10"));
    for (seat, action, answer) in [
        (Second, UNDO, Err(Refusal::NothingToUndo)),
        (First, place(0), Err(Refusal::NotYourTurn)),
        (First, UNDO, Ok(vec![Event::Offered(Offer::Undo)])),
        (First, UNDO, Ok(vec![])),
        (First, Action::Accept, Err(Refusal::NoOffer)),
        (
            Second,
            Action::Decline,
            Ok(vec![Event::Declined(Offer::Undo)]),
        ),
        (First, UNDO, Err(Refusal::AlreadyAsked)),
        (Second, place(1), Ok(vec![Event::Placed(Point::new(0, 1))])),
        (First, UNDO, Ok(vec![Event::Offered(Offer::Undo)])),
        (Second, UNDO, Err(Refusal::OfferPending)),
        (First, place(2), Ok(vec![Event::Placed(Point::new(0, 2))])),
        (Second, Action::Accept, Err(Refusal::NoOffer)),
        (Second, UNDO, Ok(vec![Event::Offered(Offer::Undo)])),
        (
            First,
            Action::Accept,
            Ok(vec![Event::Undone(Point::new(0, 1))]),
        ),
    ] {
        assert_eq!(state.act(seat, action), answer, "{seat:?} {action:?}");
    }
    assert_eq!(state.game().move_names(), "J10");
}

#[test]
fn two_remote_offers_of_a_rematch_agree_and_swap_the_colours() {
    let mut state = Match::served(after(BLACK_WINS));
    state.act(Second, REMATCH).unwrap();
    assert_eq!(state.round(), 1);
    assert_eq!(state.act(First, REMATCH), Ok(vec![Event::RematchBegun]));
    assert_eq!((state.round(), state.to_move()), (2, Some(Second)));
}

fn any_action() -> impl Strategy<Value = Action> {
    let others = [
        Action::Resign,
        UNDO,
        REMATCH,
        Action::Accept,
        Action::Decline,
    ];
    prop_oneof![
        (0..12u8).prop_map(place),
        prop::sample::select(others.to_vec())
    ]
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn a_refusal_changes_nothing_and_a_follower_sees_the_same_events(
        steps in prop::collection::vec((prop::sample::select(vec![First, Second]), any_action()), 60),
    ) {
        let mut served = Match::served(after(""));
        let mut follower = Match::against(Player::Remote, Stone::Black, after(""));
        for (seat, action) in steps {
            let before = served.clone();
            let events = served.act(seat, action).unwrap_or_default();
            prop_assert_eq!(events.is_empty(), served == before);
            let offer = served.offer().map(|(offer, by)| (offer, served.colour(by)));
            let report = Match::against(Player::Remote, served.colour(First), served.game().clone());
            prop_assert_eq!(follower.follow(report.in_round(served.round(), offer)), events);
            prop_assert_eq!(follower.check(UNDO), served.check(UNDO));
        }
    }
}
