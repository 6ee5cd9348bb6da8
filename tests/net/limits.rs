use std::io::{Read, Write};
use std::net::TcpStream;

use super::routes::new_game;
use super::server::Server;

fn connect(server: &Server, sending: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.write_all(sending.as_bytes()).unwrap();
    stream
}

#[test]
fn a_stalled_client_holds_nobody_up() {
    let (_home, server, curl, game) = new_game();
    let head = format!("POST /api/games{game}/moves HTTP/1.1\r\nContent-Length: 20\r\n");
    let _stalled = ["", &head, &format!("{head}\r\n{{")].map(|sent| connect(&server, sent));
    assert_eq!(curl.play(&game, (0, 0)).0, 200);
}

/// The status lines and `connection` headers of all that a server still has to say.
fn last_words(mut stream: TcpStream) -> Vec<String> {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let parts = text.split(['\r', '\n', '}']);
    let kept = parts.filter(|it| it.starts_with("HTTP/") || it.starts_with("connection"));
    kept.map(str::to_owned).collect()
}

#[test]
fn a_refusal_waits_for_a_late_body_and_keeps_the_connection() {
    let (_home, server, _curl, game) = new_game();
    for (path, header, status) in [
        ("/nothing/moves", "Accept: */*", "404 Not Found"),
        (&game, "Accept: */*", "405 Method Not Allowed"),
        ("", "Origin: http://other.test", "403 Forbidden"),
    ] {
        let late = "Expect: 100-continue\r\nContent-Length: 2";
        let head = format!("POST /api/games{path} HTTP/1.1\r\n{header}\r\n{late}\r\n\r\n");
        let (mut stream, mut go_on) = (connect(&server, &head), [0; 25]);
        stream.read_exact(&mut go_on).unwrap();
        assert_eq!(&go_on, b"HTTP/1.1 100 Continue\r\n\r\n");
        let rest = format!("{{}}GET /api/games{game} HTTP/1.1\r\nConnection: close\r\n\r\n");
        stream.write_all(rest.as_bytes()).unwrap();
        let refusal = format!("HTTP/1.1 {status}");
        let expected = [&refusal, "HTTP/1.1 200 OK", "connection: close"];
        assert_eq!(last_words(stream), expected);
    }
}

#[test]
fn a_body_past_the_limit_is_told_that_its_connection_ends() {
    let (_home, server, _curl, _game) = new_game();
    let request = "POST /api/games HTTP/1.1\r\nContent-Length: 9000\r\n\r\n";
    let stream = connect(&server, &format!("{request}{}", " ".repeat(4097)));
    let expected = ["HTTP/1.1 413 Payload Too Large", "connection: close"];
    assert_eq!(last_words(stream), expected);
}

#[cfg(unix)]
#[test]
fn few_open_files_limit_connections_and_waits_but_not_games() {
    use std::process::Command;
    use std::sync::mpsc;
    use std::thread;

    use super::routes::refused;

    // Leaves room for 8 connections, of which 6 may wait.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        r#"ulimit -n 104 && exec "$@""#,
        "sh",
        crate::common::BINARY,
    ]);
    let home = tempfile::TempDir::new().unwrap();
    let server = Server::through(shell, home.path());
    let curl = server.caller();
    let games: Vec<_> = (0..300).map(|_| curl.create()).collect();
    assert!(games.iter().all(|game| curl.play(game, (0, 0)).0 == 200));

    let (game, seen) = (&games[0], curl.get(&games[0]).1);
    let waiters = [(); 7].map(|()| server.caller());
    let (sender, answers) = mpsc::channel();
    thread::scope(|scope| {
        for waiter in &waiters {
            scope.spawn(|| sender.send(waiter.wait(game, &seen)));
        }
        refused(answers.recv().unwrap(), 503, "waiting");
        refused(server.caller().get(game), 503, "connections");
        assert_eq!(curl.play(game, (0, 1)).0, 200);
    });
    let counts: Vec<_> = answers
        .try_iter()
        .map(|(_, game)| game["moveCount"].clone())
        .collect();
    assert_eq!(counts, [2; 6]);
}

#[test]
fn another_sites_page_can_read_but_not_change() {
    let (_home, server, _curl, game) = new_game();
    let status = |request: &str, headers: &str| {
        let head = format!("{request} HTTP/1.1\r\nHost: omok.test:8080\r\n{headers}\r\n\r\n");
        let mut answer = [0; 12];
        connect(&server, &head).read_exact(&mut answer).unwrap();
        String::from_utf8_lossy(&answer[9..]).into_owned()
    };
    for (headers, expected) in [
        ("Origin: http://other.test", "403"),
        ("Origin: http://omok.test:8081", "403"),
        ("Origin: null", "403"),
        ("Sec-Fetch-Site: cross-site", "403"),
        ("Origin: http://OMOK.test:8080", "200"),
        (
            "Origin: https://proxy.test\r\nSec-Fetch-Site: same-origin",
            "200",
        ),
        ("Accept: */*", "200"),
    ] {
        assert_eq!(status("POST /api/games", headers), expected, "{headers}");
        assert_eq!(status(&format!("GET /api/games{game}"), headers), "200");
    }
    let sitting = format!("POST /api/games{game}/seats");
    assert_eq!(status(&sitting, "Origin: http://other.test"), "403");
}
