//! The arcade against a server that stalls or never stops talking.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::Session;

/// Starts a server that gives request number `n`, from 0, the answer `game(n)`, or
/// holds it for good. Returns an invitation, and the head of each request.
fn server(game: fn(u32) -> Option<Value>) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation = format!("{}/K7QM-2XPA-9RTD", listener.local_addr().unwrap());
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut held = Vec::new();
        for (mut stream, number) in listener.incoming().flatten().zip(0..) {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            // Neither the test nor the arcade need still be listening.
            let _ = sender.send(head.join("\n"));
            match game(number).map(|game| game.to_string()) {
                Some(body) => {
                    let head = "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length";
                    let _ = write!(stream, "{head}: {}\r\n\r\n{body}", body.len());
                }
                None => held.push(stream),
            }
        }
    });
    (invitation, requests)
}

/// As White sees it, with one black stone on the top row. White's seat is free at first.
fn game(number: u32, column: usize) -> Value {
    let mut board = [[0; 15]; 15];
    board[0][column] = 1;
    json!({
        "gameId": "", "currentPlayer": 2, "finished": false, "winner": 0, "moveCount": 1,
        "board": board, "rule": "renju", "moves": [[0, column]], "round": 1, "turn": number,
        "tag": number + 1, "seats": ["here", if number == 0 { "open" } else { "here" }],
        "you": 2, "offer": null,
    })
}

fn join(home: &Path, invitation: &str) -> Session {
    Session::start(home, &["join", invitation, "--ascii", "--lang", "en"])
}

fn token_of_next_sitting(requests: &Receiver<String>) -> String {
    let mut heads = std::iter::from_fn(|| requests.recv_timeout(Duration::from_secs(30)).ok());
    let head = heads.find(|head| head.contains("/seats")).unwrap();
    head.split_once("Bearer ").unwrap().1[..32].to_owned()
}

#[test]
fn a_guest_killed_while_taking_a_seat_comes_back_with_the_same_token() {
    let (invitation, requests) = server(|number| (number != 1).then(|| game(number, 0)));
    let home = TempDir::new().unwrap();
    let mut guest = join(home.path(), &invitation);
    let token = token_of_next_sitting(&requests);
    guest.kill();

    let mut guest = join(home.path(), &invitation);
    assert_eq!(token_of_next_sitting(&requests), token);
    guest.wait_for("Your move");
}

#[test]
fn a_game_that_changes_in_every_answer_starves_neither_keys_nor_signals_nor_drawing() {
    let quits: [fn(&mut Session) -> &mut Session; 2] =
        [|it| it.send("\x03"), |it| it.signal(Signal::TERM)];
    for quit in quits {
        let (invitation, requests) = server(|number| Some(game(number, number as usize % 15)));
        let home = TempDir::new().unwrap();
        let mut guest = join(home.path(), &invitation);
        guest.wait_for("Your friend is here");
        requests.try_iter().for_each(drop);
        guest.wait_until("more answers", |_| requests.try_recv().is_ok());
        guest.send("?").wait_for("Keys");
        quit(&mut guest).wait_for_exit();
    }
}

#[test]
fn rounds_that_nobody_asked_for_write_no_results() {
    let (invitation, _requests) = server(|number| {
        let mut game = game(number, 0);
        if number > 0 {
            (game["finished"], game["winner"]) = (true.into(), 1.into());
            game["round"] = number.saturating_sub(1).max(1).into();
        }
        Some(game)
    });
    let home = TempDir::new().unwrap();
    let mut guest = join(home.path(), &invitation);
    guest.wait_for("Black wins").wait_for("Not connected");
    let records = fs::read_to_string(home.path().join("records.jsonl")).unwrap();
    assert_eq!(records.lines().count(), 1);
}
