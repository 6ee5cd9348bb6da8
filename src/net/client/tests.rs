use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use serde_json::{Value, json};

use super::*;
use crate::net::Code;

/// What the client makes of a server that answers with `raw`.
fn hearing(raw: String) -> Result<Report, NetError> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation = Invitation::new(listener.local_addr().unwrap(), Code::random());
    thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let mut head = BufReader::new(&stream).lines().map_while(Result::ok);
        head.find(String::is_empty);
        // The client hangs up on an answer that is too long.
        let _ = stream.write_all(raw.as_bytes());
    });
    Client::new(&invitation, Token::random()).watch(0)
}

fn http(status: &str, body: impl ToString) -> String {
    let body = body.to_string();
    format!(
        "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn honest() -> Value {
    let mut board = [[0; 15]; 15];
    board[7][8] = 1;
    json!({
        "gameId": "", "currentPlayer": 2, "finished": false, "winner": 0, "moveCount": 1,
        "board": board, "rule": "renju", "moves": [[7, 8]], "round": 1, "turn": 1, "tag": 16,
        "seats": ["away", "here"], "you": 2, "offer": null, "fromALaterRelease": true,
    })
}

#[test]
fn an_honest_answer_is_replayed() {
    let report = hearing(http("200 OK", honest())).unwrap();
    assert_eq!(report.state.game().moves(), [Point::new(7, 8)]);
    assert_eq!(
        (report.state.side(), report.friend),
        (Some(Stone::White), Presence::Away)
    );
}

#[test]
fn an_answer_at_odds_with_the_rules_is_nonsense() {
    for (field, value) in [
        ("moves", json!([[7, 8], [7, 8]])),
        ("moves", json!([[8, 7]])),
        ("moves", json!([[15, 300]])),
        ("board", json!([[1]])),
        ("currentPlayer", json!(1)),
        ("finished", json!(true)),
        ("winner", json!(1)),
        ("you", json!(3)),
        ("rule", json!("chess")),
        ("offer", json!({"kind": "rematch", "by": 1})),
        ("opening", json!("taraguchi")),
        ("ending", json!("agreement")),
        (
            "clock",
            json!({"control": "5+3", "left": [u64::MAX, 0], "running": 2}),
        ),
        ("gameId", json!("x".repeat(100_000))),
    ] {
        let mut body = honest();
        body[field] = value;
        assert_eq!(
            hearing(http("200 OK", body)),
            Err(NetError::Nonsense),
            "{field}"
        );
    }
}

#[test]
fn other_answers_are_told_apart() {
    let error = json!({"error": format!("\x1b[2J{}", "a".repeat(500))});
    let harmless = format!(" [2J{}", "a".repeat(96));
    for (raw, failure) in [
        (http("403 No", &error), NetError::Refused(harmless)),
        (http("404 No", &error), NetError::NoGame),
        (http("404 No", "<html>"), NetError::Nonsense),
        (http("503 Busy", &error), NetError::Unreachable),
        // Were it followed, the closed listener would make this unreachable.
        (
            http("302 Found\r\nLocation: /elsewhere", ""),
            NetError::Nonsense,
        ),
        ("SSH-2.0-OpenSSH\r\n\r\n".to_owned(), NetError::Nonsense),
        (String::new(), NetError::Unreachable),
    ] {
        assert_eq!(hearing(raw.clone()), Err(failure), "{raw}");
    }
}
