use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tempfile::TempDir;

use super::routes::new_game;
use crate::common::{ENTER, ESC, LEFT, Session};

/// A client that minded the proxy settings would never reach its host.
static DEAF_PROXY: LazyLock<TcpListener> =
    LazyLock::new(|| TcpListener::bind("127.0.0.1:0").unwrap());

fn arcade(home: &Path, args: &[&str]) -> Session {
    let mut args = args.to_vec();
    args.extend(["--ascii", "--lang", "en"]);
    let proxy = format!("http://{}", DEAF_PROXY.local_addr().unwrap());
    let env = [
        ("ORAKSIL_BIND", "127.0.0.1:0"),
        ("ALL_PROXY", &proxy),
        ("NO_PROXY", ""),
        ("no_proxy", ""),
    ];
    Session::start_with(home, &args, &env)
}

/// Waits for the turn, and plays a point by name: where the cursor stands after a kill
/// depends on how much had been saved.
#[track_caller]
fn play(player: &mut Session, after: &str, point: &str) {
    player
        .wait_for(after)
        .wait_for("Your move")
        .send(point)
        .send(ENTER);
}

/// The paths and contents of the unfinished games.
fn saves(home: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let files = fs::read_dir(home.join("playing")).unwrap().flatten();
    Vec::from_iter(files.map(|file| (file.path(), fs::read(file.path()).unwrap())))
}

fn records(home: &Path) -> Vec<String> {
    let records = fs::read_to_string(home.join("records.jsonl")).unwrap();
    records.lines().map(str::to_owned).collect()
}

#[test]
fn two_arcades_play_to_a_win_though_each_is_killed_once() {
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let [hosts, guests] = homes.each_ref().map(TempDir::path);
    let mut host = arcade(hosts, &[]);
    host.wait_for("Omok").send("1").wait_for("Network friend");
    host.send(LEFT).send(ENTER).wait_for("Host");
    host.send(ENTER).wait_for("open to this machine only");
    let screen = host.text();
    let invitation = screen
        .split_whitespace()
        .find(|word| word.starts_with("127.0.0.1:"));
    let invitation = invitation.unwrap();

    let mut guest = arcade(guests, &["join", invitation]);
    play(&mut host, "Your friend is here", "j10");
    play(&mut guest, "played J10", "j9");
    play(&mut host, "played J9", "k10");
    guest.wait_for("played K10").kill();
    host.wait_for("Your friend is away");

    let retyped = invitation.to_lowercase().replace(['-', '/'], " ");
    let mut guest = arcade(guests, &["join", &retyped]);
    play(&mut guest, "played K10", "k9");
    host.wait_for("played K9");
    let earlier = saves(hosts);
    play(&mut host, "played K9", "l10");
    guest.wait_for("played L10");
    host.kill();
    // The kill may come after the server has noted a move and before the arcade has saved it.
    for (path, save) in earlier {
        fs::write(path, save).unwrap();
    }
    guest.wait_for("Reconnecting");

    let mut host = arcade(hosts, &["omok"]);
    play(&mut guest, "Your friend is here", "l9");
    play(&mut host, "played L9", "m10");
    play(&mut guest, "played M10", "m9");
    play(&mut host, "played M9", "n10");
    for (player, home) in [(&mut host, hosts), (&mut guest, guests)] {
        player.wait_for("Black wins");
        let records = records(home);
        assert_eq!(records.len(), 1);
        assert!(
            records[0].contains("J10 J9 K10 K9 L10 L9 M10 M9 N10"),
            "{records:?}"
        );
        assert!(player.written.is_ascii());
    }

    guest.kill();
    arcade(guests, &["join", invitation])
        .wait_for("Your friend is here")
        .wait_for("Black wins");
    assert_eq!(records(guests).len(), 1);
}

#[test]
fn an_arcade_joins_a_served_game_by_its_url_and_plays_a_script() {
    let (home, server, curl, game) = new_game();
    let url = format!("http://{}/api/games{game}", server.address);
    let mut player = arcade(home.path(), &["join", &url]);
    play(&mut player, "The other seat is open", "j10");
    let mut seen = curl.get(&game).1;
    while seen["moveCount"] == 0 {
        seen = curl.wait(&game, &seen).1;
    }
    assert_eq!(curl.play(&game, (0, 0)).0, 200);
    player
        .wait_for("White played A19")
        .send(ESC)
        .wait_for("network");
}
