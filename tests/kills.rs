//! Kills the arcade at random moments of play, and checks what each restart finds.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::common::{DOWN, ENTER, RIGHT, Session, UP};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

const KILLS: usize = 200;
/// Black runs along row 10 and White along row 9, so Black wins on the ninth move.
const GAME: [&str; 9] = ["J10", "J9", "K10", "K9", "L10", "L9", "M10", "M9", "N10"];

fn moves_showing(session: &Session) -> usize {
    let text = session.text();
    (1..)
        .zip(GAME)
        .take_while(|(number, name)| text.contains(&format!("{number} {name}")))
        .count()
}

/// The keys for the move after `played`, from the cursor's place on the last stone.
fn keys_for_next(played: usize) -> String {
    match played {
        0 => ENTER.to_owned(),
        odd if odd % 2 == 1 => [DOWN, ENTER].concat(),
        _ => [UP, RIGHT, ENTER].concat(),
    }
}

fn recorded_games(home: &Path) -> usize {
    let records = fs::read_to_string(home.join("records.jsonl")).unwrap_or_default();
    let id =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["data"]["id"].to_string();
    let ids: HashSet<_> = records.lines().map(id).collect();
    assert_eq!(
        ids.len(),
        records.lines().count(),
        "a result was recorded twice"
    );
    ids.len()
}

#[test]
fn every_drawn_move_survives_a_kill_and_no_result_counts_twice() {
    let home = TempDir::new().unwrap();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    // Both count moves over all games so far.
    let (mut drawn, mut sent) = (0, 0);
    for _ in 0..=KILLS {
        let mut session = Session::start(home.path(), &["omok", "--opponent", "human"]);
        session.wait_for("? help");
        let (before, resumed) = (
            recorded_games(home.path()) * GAME.len(),
            moves_showing(&session),
        );
        assert!(
            (drawn..=sent).contains(&(before + resumed)),
            "{drawn} drawn, {sent} sent:\n{}",
            session.text()
        );

        let target = dice.random_range(resumed + 1..=GAME.len());
        session.send(&(resumed..target).map(keys_for_next).collect::<String>());
        // This pause is the random moment itself, and waits for nothing.
        std::thread::sleep(Duration::from_micros(dice.random_range(0..6000)));
        session.kill();
        (drawn, sent) = (before + moves_showing(&session), before + target);
    }
    assert!(recorded_games(home.path()) > 0 && !home.path().join("damaged").exists());
}
