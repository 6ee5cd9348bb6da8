//! Served games with a rule, an opening or a clock.

use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::routes::{new_game, refused};
use super::server::Server;

#[test]
fn a_game_takes_the_flags_values_and_names_the_one_that_is_wrong() {
    let (_home, _server, curl, _) = new_game();
    let (_, game) = curl.post(
        "",
        r#"{"size":15,"rule":"Casual","opening":"dealt","clock":"5+3"}"#,
    );
    assert_eq!(
        (game["board"].as_array().unwrap().len(), &game["rule"]),
        (15, &json!("casual"))
    );
    assert!((3..=6).contains(&game["moveCount"].as_u64().unwrap()));
    assert_eq!(
        game["clock"],
        json!({"control": "5+3", "left": [300_000, 300_000], "running": 0})
    );
    for (field, value) in [
        ("size", json!(16)),
        ("rule", json!("go")),
        ("opening", json!(2)),
        ("clock", json!("4s")),
    ] {
        refused(
            curl.post("", &json!({field: value}).to_string()),
            400,
            field,
        );
    }
    refused(curl.post("", r#"{"size":15"#), 400, "JSON");
    assert_eq!(curl.post("", "not JSON").1["rule"], "renju");
}

#[test]
fn an_opening_is_played_without_seats() {
    let (_home, _server, curl, _) = new_game();
    let game = curl.create_with(r#"{"opening":"taraguchi"}"#);
    assert_eq!(curl.play(&game, (0, 0)).1["code"], "outside_box");
    let step = &curl.play(&game, (9, 9)).1["step"];
    assert_eq!(
        json!([step["by"], step["task"], step["choices"]]),
        json!([2, "choose", ["swap", "stay"]])
    );
    assert_eq!(curl.play(&game, (8, 8)).1["code"], "must_choose");
    let (_, swapped) = curl.post(
        &format!("{game}/actions"),
        r#"{"action":"choose","choice":"swap"}"#,
    );
    assert_eq!(
        json!([swapped["openingTurns"], swapped["step"]["within"]]),
        json!(["J10 swap", 1])
    );
}

#[test]
fn the_first_releases_client_is_told_to_upgrade_only_where_it_must() {
    let (_home, server, curl, usual) = new_game();
    let old = server.caller_named("ureq/3.6.0");
    assert_eq!(old.get(&usual).0, 200);
    for options in [
        r#"{"rule":"casual"}"#,
        r#"{"opening":"swap2"}"#,
        r#"{"clock":"30s"}"#,
    ] {
        let game = curl.create_with(options);
        refused(old.get(&game), 400, "upgrade");
        refused(old.post(&format!("{game}/seats"), ""), 400, "upgrade");
    }
}

#[test]
fn the_server_keeps_the_time_and_charges_nobody_for_its_downtime() {
    let (home, server, curl, _) = new_game();
    let game = curl.create_with(r#"{"clock":"3600s"}"#);
    assert_eq!(curl.play(&game, (9, 9)).1["clock"]["running"], 2);
    drop(server);
    let path = home.path().join(format!("hosted{game}.jsonl"));
    let mut journal = File::options().append(true).open(&path).unwrap();
    journal
        .set_modified(SystemTime::now() - Duration::from_hours(2))
        .unwrap();

    let server = Server::start(home.path());
    let curl = server.caller();
    let mut seen = curl.get(&game).1;
    assert!(
        seen["clock"]["left"][1].as_u64().unwrap() > 3_000_000,
        "{seen}"
    );

    writeln!(journal, r#"{{"version":2,"data":{{"spend":3599900}}}}"#).unwrap();
    curl.get(&game);
    seen = curl.wait(&game, &seen).1;
    assert_eq!(json!([seen["winner"], seen["ending"]]), json!([1, "time"]));
    assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 4);
}
