use std::process::Command;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::server::{Caller, Server};

pub fn new_game() -> (TempDir, Server, Caller, String) {
    let home = TempDir::new().unwrap();
    let server = Server::start(home.path());
    let curl = server.caller();
    let game = curl.create();
    (home, server, curl, game)
}

#[track_caller]
pub fn refused((status, body): (u16, Value), expected: u16, words: &str) {
    let error = body["error"].as_str().unwrap_or_default();
    assert!(
        status == expected && error.contains(words),
        "{status} {body}"
    );
}

#[test]
fn plain_requests_play_a_game_to_its_end() {
    let (_home, _server, curl, game) = new_game();
    let (status, first) = curl.play(&game, (3, 10));
    assert_eq!((status, &first["board"][3][10]), (200, &json!(1)));
    assert_eq!(first["board"][18], json!(vec![0; 19]));
    assert_eq!(curl.get(&game).1, first);
    let summary = |game: Value| {
        json!(["currentPlayer", "finished", "winner", "moveCount"].map(|key| &game[key]))
    };
    assert_eq!(summary(first), json!([2, false, 0, 1]));
    for step in 1..=4 {
        curl.play(&game, (0, step));
        curl.play(&game, (3, 10 + step));
    }
    assert_eq!(summary(curl.get(&game).1), json!([2, true, 1, 9]));
    refused(curl.play(&game, (9, 9)), 400, "over");
}

#[test]
fn every_refusal_is_json_and_costs_no_turn() {
    let (_home, _server, curl, game) = new_game();
    for point in [
        (9, 7),
        (0, 0),
        (9, 8),
        (0, 2),
        (7, 9),
        (0, 4),
        (8, 9),
        (0, 6),
    ] {
        curl.play(&game, point);
    }
    let before = curl.get(&game);
    for (body, status, words) in [
        (r#"{"x":9,"y":9}"#, 400, "3-3"),
        (r#"{"x":0,"y":0}"#, 400, "occupied"),
        (r#"{"x":19,"y":0}"#, 400, "off the board"),
        (r#"{"x":-1,"y":0}"#, 400, "off the board"),
        (r#"{"x":257,"y":1}"#, 400, "off the board"),
        (r#"{"x":1.5,"y":1}"#, 400, "JSON"),
        (r#"{"x":"1","y":1}"#, 400, "JSON"),
        (r#"{"x":1}"#, 400, "JSON"),
        ("[1,1,null]", 400, "JSON"),
        ("", 400, "JSON"),
        (r#"{"x":1,"y":1,"turn":2}"#, 409, "moved on"),
        (&" ".repeat(4097), 413, "4096"),
    ] {
        refused(curl.post(&format!("{game}/moves"), body), status, words);
    }
    for path in ["/000000000000", "/nothing", "/%ff", "/..%2fsettings"] {
        refused(curl.get(path), 404, "no such game");
        refused(
            curl.post(&format!("{path}/moves"), "{"),
            404,
            "no such game",
        );
    }
    refused(curl.get(&format!("{game}/else")), 404, "route");
    refused(curl.get(""), 405, "method");
    refused(curl.get(&format!("{game}?seen=x")), 400, "tag");
    assert_eq!(curl.get(&game), before);
}

#[test]
fn a_seat_moves_only_for_its_holder() {
    let (_home, server, curl, game) = new_game();
    let black = server.caller().seated(&game);
    refused(curl.play(&game, (0, 0)), 403, "not yours");
    assert_eq!(black.play(&game, (0, 0)).0, 200);
    refused(black.play(&game, (0, 1)), 403, "not yours");
    assert_eq!(curl.play(&game, (0, 1)).0, 200, "White's seat is open");

    let black = black.seated(&game);
    let white = server.caller().seated(&game);
    assert_eq!(
        [&black, &white, &curl].map(|it| it.get(&game).1["you"].clone()),
        [1, 2, 0]
    );
    refused(curl.post(&format!("{game}/seats"), ""), 409, "taken");
    refused(white.play(&game, (0, 2)), 403, "not yours");
    let resign = |who: &Caller| who.post(&format!("{game}/actions"), r#"{"action":"resign"}"#);
    refused(resign(&curl), 403, "token");
    assert!(
        !curl
            .get(&game)
            .1
            .to_string()
            .contains(black.token.as_ref().unwrap())
    );
    assert_eq!(resign(&black).1["winner"], 2);
}

#[test]
fn a_wait_shows_presence_and_ends_with_the_next_move() {
    let (_home, server, curl, game) = new_game();
    let [black, white] = [(); 2].map(|()| server.caller().seated(&game));
    let (_, before) = curl.get(&game);
    assert_eq!(before["seats"], json!(["away", "away"]));
    let (_, here) = white.wait(&game, &before);
    assert_eq!(here["seats"], json!(["away", "here"]));
    let moved = thread::scope(|scope| {
        let waiting = scope.spawn(|| white.wait(&game, &here).1);
        black.play(&game, (4, 5));
        waiting.join().unwrap()
    });
    assert_eq!(moved["moves"], json!([[4, 5]]));
    assert_eq!(curl.wait(&game, &moved).1["seats"], json!(["away", "away"]));
}

#[test]
fn a_killed_server_comes_back_with_its_moves_and_seats() {
    let (home, server, _, game) = new_game();
    let black = server.caller().seated(&game);
    let send = |who: &Caller| who.post(&format!("{game}/moves"), r#"{"x":1,"y":2,"turn":0}"#);
    let acknowledged = send(&black);
    drop(server);

    let server = Server::start(home.path());
    let mut again = server.caller();
    again.token = black.token;
    assert_eq!(again.get(&game), acknowledged);
    assert_eq!(send(&again), acknowledged, "sent twice, played once");
}

#[test]
fn two_servers_in_one_folder_take_each_move_once() {
    let (home, first, curl, game) = new_game();
    let second = Server::start(home.path());
    let accepted: usize = thread::scope(|scope| {
        let racers = [&first, &second, &first, &second].map(|server| {
            let (curl, game) = (server.caller(), &game);
            scope.spawn(move || {
                (0..19)
                    .filter(|&y| curl.play(game, (0, y)).0 == 200)
                    .count()
            })
        });
        racers.map(|racer| racer.join().unwrap()).iter().sum()
    });
    assert_eq!(
        (accepted, &curl.get(&game).1["moveCount"]),
        (19, &json!(19))
    );
    assert_eq!(curl.get(&game), second.caller().get(&game));
}

#[test]
fn a_damaged_journal_is_kept_and_spoils_no_other_game() {
    let (home, _server, curl, game) = new_game();
    let journal = home.path().join(format!("hosted{game}.jsonl"));
    for contents in ["not json\n", "{\"version\":2,\"data\":{}}\n"] {
        fs::write(&journal, contents).unwrap();
        refused(curl.play(&game, (0, 0)), 500, "damaged");
        assert_eq!(fs::read_to_string(&journal).unwrap(), contents);
    }
    assert_eq!(curl.play(&curl.create(), (0, 0)).0, 200);
}

#[test]
fn a_wrong_call_exits_2_and_a_taken_port_1() {
    let (home, server, ..) = new_game();
    for (args, code, words) in [
        (vec!["serve", "--bind", "8080"], 2, "address and a port"),
        (vec!["serve", "--bind", &server.address], 1, "cannot listen"),
        (
            vec!["join", "--lang", "en", "127.0.0.1", "k7qm"],
            2,
            "this one has 4",
        ),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oraksil"));
        let output = command
            .args(&args)
            .env("ORAKSIL_HOME", home.path())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(code), "{args:?}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
}
