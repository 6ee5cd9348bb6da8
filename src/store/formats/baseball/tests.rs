use super::*;
use crate::games::baseball::{DuelResult, DuelState, ReverseState};
use crate::games::{Saved, SavedGame};
use crate::store::formats::{Holds, SavedFile, encode};

const SOLO: &str = include_str!("../../../../tests/fixtures/v1/baseball-solo.json");
const DUEL: &str = include_str!("../../../../tests/fixtures/v1/baseball-duel.json");
const REVERSE: &str = include_str!("../../../../tests/fixtures/v1/baseball-reverse.json");
const HELPED: &str = include_str!("../../../../tests/fixtures/v1/baseball-helped.json");
const FRIENDS: &str = include_str!("../../../../tests/fixtures/v2/baseball-friends.json");
const CHALLENGE: &str = include_str!("../../../../tests/fixtures/v2/baseball-challenge.json");

fn load(json: &str) -> Option<Game> {
    match Saved::from_json(json)?.game {
        SavedGame::Baseball(game) => Some(*game),
        other => panic!("{other:?}"),
    }
}

#[test]
fn version_1_opens_whole() {
    let Some(Game::Contest {
        contest, assist, ..
    }) = load(SOLO)
    else {
        panic!()
    };
    assert_eq!(
        *contest.player().clues(),
        Clues::against(Mode::Hard, "2469", "1234 5678")
    );
    let marks = [0, 1, 2, 3].map(|digit| contest.player().notes.mark(digit));
    assert_eq!(marks, [Mark::Blank, Mark::Out, Mark::In, Mark::At(0)]);
    assert!(!assist && !contest.is_over());

    let Some(Game::Contest { contest, .. }) = load(DUEL) else {
        panic!()
    };
    let duel = contest.duel().unwrap();
    assert_eq!(
        (duel.rival(), duel.state()),
        (
            Rival::Computer(Skill::Rookie),
            DuelState::Over(DuelResult::Won)
        )
    );
    assert_eq!(duel.side(Side::Bottom).secret(), Code::of("425"));
    assert_eq!(duel.side(Side::Bottom).clues().list().len(), 2);

    let Some(Game::Reverse(game)) = load(REVERSE) else {
        panic!()
    };
    assert_eq!(game.clues().mode(), Mode::VeryHard);
    assert_eq!(*game.state(), ReverseState::Conflict(vec![1, 2]));
}

#[test]
fn a_file_that_breaks_the_rules_is_invalid() {
    for (json, from, to) in [
        (SOLO, r#""2469""#, r#""2269""#),
        (SOLO, r#""5678""#, r#""567""#),
        (SOLO, r#""1234""#, r#""2469""#),
        (SOLO, r#""ending":null"#, r#""ending":"won""#),
        (SOLO, ".xo1", ".xo5"),
        (SOLO, ".xo1", ".x"),
        (DUEL, r#""won""#, r#""tied""#),
        (DUEL, r#"["123","835"]"#, r#"["835"]"#),
        (FRIENDS, r#""ending":null"#, r#""ending":"tied""#),
        (FRIENDS, r#"["456"]"#, r#"[]"#),
        (CHALLENGE, r#""guesses":6"#, r#""guesses":2"#),
        (CHALLENGE, r#""guesses":6"#, r#""guesses":51"#),
        (REVERSE, "1B1S", "1B4S"),
        (REVERSE, "1B1S", "0B5S"),
    ] {
        assert_eq!(load(&json.replace(from, to)), None, "{to}");
    }
}

#[test]
fn games_with_a_friend_are_version_2_and_the_others_stay_version_1() {
    for json in [SOLO, DUEL, REVERSE, HELPED, FRIENDS, CHALLENGE] {
        let file = SavedFile::new(&Saved::from_json(json).unwrap());
        assert_eq!(
            String::from_utf8(encode(&file).unwrap()).unwrap().trim(),
            json.trim()
        );
    }
    let friends = load(FRIENDS).unwrap();
    let bottom = friends.contest().unwrap().guesser();
    assert_eq!(*bottom.clues(), Clues::against(Mode::Classic, "425", "456"));
    assert_eq!(bottom.notes.mark(6), Mark::Out);

    let challenge = load(CHALLENGE).unwrap().contest().unwrap().challenge();
    assert_eq!(challenge.unwrap().count, Count::new(6, true));
    assert_eq!(
        load(HELPED).unwrap().help(),
        Help {
            hint: false,
            assist: true
        }
    );
}
