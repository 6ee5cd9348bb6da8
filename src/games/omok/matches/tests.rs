use proptest::prelude::*;
use rand::SeedableRng;

use super::Seat::{First, Second};
use super::*;
use crate::games::Dice;
use crate::games::omok::{Opening, Rule, Size, TimeControl};

const UNDO: Action = Action::Offer(Offer::Undo);
const REMATCH: Action = Action::Offer(Offer::Rematch);
const DRAW: Action = Action::Offer(Offer::Draw);
const ENGINE: Player = Player::Engine(Level::DEFAULT);
const BLACK_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

fn after(moves: &str) -> Game {
    Game::from_names(Rule::Renju, moves)
}

fn place(column: u8) -> Action {
    Action::place(Point::new(0, column))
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
        (state.side(), state.to_act()),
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
        (
            Second,
            place(1),
            Ok(vec![Event::Taken(Turn::Point(Point::new(0, 1)))]),
        ),
        (First, UNDO, Ok(vec![Event::Offered(Offer::Undo)])),
        (Second, UNDO, Err(Refusal::OfferPending)),
        (
            First,
            place(2),
            Ok(vec![Event::Taken(Turn::Point(Point::new(0, 2)))]),
        ),
        (Second, Action::Accept, Err(Refusal::NoOffer)),
        (Second, UNDO, Ok(vec![Event::Offered(Offer::Undo)])),
        (
            First,
            Action::Accept,
            Ok(vec![Event::Undone(Turn::Point(Point::new(0, 1)))]),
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
    assert_eq!((state.round(), state.to_act()), (2, Some(Second)));
}

fn begun(opening: Opening) -> History {
    History::begin(
        Size::FULL,
        Rule::Renju,
        opening,
        &mut Dice::seed_from_u64(1),
    )
}

fn timed(state: Match, control: &str) -> Match {
    state.timed(TimeControl::read(control).unwrap().map(Clock::new))
}

fn seconds_left(state: &Match) -> [u64; 2] {
    state.clock().unwrap().left.map(|left| left.as_secs())
}

#[test]
fn a_clock_runs_from_the_first_move_until_it_loses_the_game() {
    let four = Duration::from_secs(4);
    for (control, left) in [("1+3", [56, 59]), ("10s", [6, 10])] {
        let mut state = timed(
            Match::against(Player::Person, Stone::Black, after("")),
            control,
        );
        for seat in [First, Second] {
            assert_eq!(state.spend(four), None);
            state.act(seat, place(seat as u8)).unwrap();
        }
        state.spend(four);
        assert_eq!(seconds_left(&state), left, "{control}");
        let lost = Outcome::Time {
            winner: Stone::White,
        };
        assert_eq!(
            state.spend(Duration::from_secs(left[0])),
            Some(Event::Finished(lost))
        );
        assert_eq!(
            (state.time_left(), state.check(UNDO)),
            (None, Err(IllegalMove::Finished.into()))
        );
        state.act(First, REMATCH).unwrap();
        assert_eq!(state.clock(), timed(state.clone(), control).clock());
    }
}

#[test]
fn a_swap_exchanges_the_colours_and_not_the_clocks() {
    let mut state = timed(
        Match::against(ENGINE, Stone::Black, begun(Opening::Swap2)),
        "1+0",
    );
    for column in 0..3 {
        state.act(First, place(column)).unwrap();
        state.spend(Duration::from_secs(10));
    }
    assert_eq!(seconds_left(&state), [40, 50]);
    state.act(Second, Action::choose(Choice::Swap)).unwrap();
    assert_eq!(seconds_left(&state), [50, 40]);
    assert_eq!(
        (state.side(), state.to_act()),
        (Some(Stone::White), Some(First))
    );
    state.act(First, UNDO).unwrap();
    assert_eq!(
        (state.side(), state.game().moves().len()),
        (Some(Stone::Black), 2)
    );
}

#[test]
fn dealt_stones_are_never_undone_and_are_played_again_from_the_other_side() {
    let dealt = begun(Opening::Dealt);
    let mut state = Match::against(ENGINE, Stone::Black, dealt.clone());
    assert_eq!(state.check(UNDO), Err(Refusal::NothingToUndo));
    state.act(First, Action::Resign).unwrap();
    state.act(First, REMATCH).unwrap();
    assert_eq!(
        (state.history(), state.side()),
        (&dealt, Some(Stone::White))
    );
}

#[test]
fn a_draw_needs_any_opponents_consent_and_is_offered_once_a_position() {
    for opponent in [Player::Person, ENGINE, Player::Remote] {
        let mut state = Match::against(opponent, Stone::Black, after("j10 k11"));
        assert_eq!(
            state.act(First, DRAW),
            Ok(vec![Event::Offered(Offer::Draw)])
        );
        state.act(Second, Action::Decline).unwrap();
        assert_eq!(state.act(First, DRAW), Err(Refusal::AlreadyAsked));
        state.act(Second, DRAW).unwrap();
        assert_eq!(
            state.act(First, DRAW),
            Ok(vec![Event::Finished(Outcome::AgreedDraw)])
        );
        assert_eq!(state.check(UNDO), Err(IllegalMove::Finished.into()));
    }
}

#[test]
fn a_ranked_game_has_no_undo() {
    let ranked = Player::Ranked(Standing::default());
    for moves in ["j10 k11", BLACK_WINS] {
        assert_eq!(
            Match::against(ranked, Stone::Black, after(moves)).check(UNDO),
            Err(Refusal::NoHelp)
        );
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let others = [
        Action::Resign,
        UNDO,
        DRAW,
        REMATCH,
        Action::Accept,
        Action::Decline,
    ];
    let choices = ["stay", "swap", "two", "ten", "1", "2"].map(|it| Choice::from_word(it).unwrap());
    let near_centre = |(row, column)| Action::place(Point::new(row, column));
    prop_oneof![
        4 => (8..11u8, 8..12u8).prop_map(near_centre),
        2 => prop::sample::select(choices.to_vec()).prop_map(Action::choose),
        1 => prop::sample::select(others.to_vec())
    ]
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn a_refusal_changes_nothing_and_a_follower_sees_the_same_events(
        opening in prop::sample::select(&Opening::PROCEDURES[..]),
        steps in prop::collection::vec((prop::sample::select(vec![First, Second]), any_action()), 120),
    ) {
        let mut served = Match::served(begun(opening));
        let mut follower = Match::against(Player::Remote, Stone::Black, begun(opening));
        for (seat, action) in steps {
            let before = served.clone();
            let events = served.act(seat, action).unwrap_or_default();
            prop_assert_eq!(events.is_empty(), served == before);
            let offer = served.offer().map(|(offer, by)| (offer, served.colour(by)));
            let report = Match::against(Player::Remote, served.colour(First), served.history().clone());
            prop_assert_eq!(follower.follow(report.in_round(served.round(), offer)), events);
            prop_assert_eq!([UNDO, DRAW].map(|it| follower.check(it)), [UNDO, DRAW].map(|it| served.check(it)));
        }
    }
}
