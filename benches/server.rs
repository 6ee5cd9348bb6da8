//! A thousand games at once against the built server, over loopback.
//! `cargo bench --bench server`; `docs/network.md` explains the loads.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/net/server.rs"]
mod server;

use std::sync::{Barrier, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use common::Session;
use serde_json::{Value, json};
use server::{Caller, Server};

const GAMES: usize = 1000;
const MOVES: usize = 25;
const CONNECTIONS: usize = 50;
const THINKING: Duration = Duration::from_secs(1);

fn main() {
    allow_many_files();
    measure("flat out", flat_out);
    measure("seated", seated);
    summarise(
        "from one arcade's click to the other's screen",
        (0..8).flat_map(between_arcades).collect(),
    );
}

/// The paths of the games played, each move's reply time, and how long all moves took.
type Run = (Vec<String>, Vec<Duration>, Duration);

fn measure(name: &str, load: fn(&Server) -> Run) {
    let home = tempfile::TempDir::new().unwrap();
    let server = Server::start(home.path());
    let (games, replies, elapsed) = load(&server);
    let rate = replies.len() as f64 / elapsed.as_secs_f64();
    println!("{name}: {} moves, {rate:.0} a second", replies.len());
    summarise("reply", replies);
    println!("  {}", peak_memory(&server).unwrap_or_default());

    drop(server);
    let server = Server::start(home.path());
    let curl = server.caller();
    for (number, game) in games.iter().enumerate() {
        let answer = curl.get(game);
        assert_eq!(answer.1["winner"], 1);
        check(answer, number, MOVES);
    }
    println!("  after a kill, all {} games are whole", games.len());
}

fn summarise(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("  {name}: median {median:.1?}, 99th percentile {high:.1?}");
}

/// Eight quiet moves each, then Black's five in a row. Neighbouring games differ.
fn script(game: usize, index: usize) -> (u8, u8) {
    let (row, column) = ((game % 13) as u8, (game / 13 % 4) as u8);
    match index as u8 {
        quiet @ ..16 => (row, column + quiet),
        late => (row + 3 + late % 2 * 2, column + (late - 16) / 2),
    }
}

fn check((status, answer): (u16, Value), game: usize, moves: usize) {
    let expected: Vec<_> = (0..moves).map(|index| script(game, index)).collect();
    assert_eq!((status, &answer["moves"]), (200, &json!(expected)));
}

fn timed_move(player: &Caller, path: &str, game: usize, index: usize) -> Duration {
    let start = Instant::now();
    let answer = player.play(path, script(game, index));
    let reply = start.elapsed();
    check(answer, game, index + 1);
    reply
}

/// Each connection goes round its share of the games without a pause.
fn flat_out(server: &Server) -> Run {
    let curl = server.caller();
    let games: Vec<_> = (0..GAMES).map(|_| curl.create()).collect();
    let start = Instant::now();
    let replies = in_threads(CONNECTIONS, |first| {
        let curl = server.caller();
        let share = |index| {
            (first..GAMES)
                .step_by(CONNECTIONS)
                .map(move |game| (game, index))
        };
        let turns = (0..MOVES).flat_map(share);
        turns
            .map(|(game, index)| timed_move(&curl, &games[game], game, index))
            .collect()
    });
    (games, replies, start.elapsed())
}

/// Two players a game, each on their own connection, who wait for the other's
/// move as an arcade does and answer it a second later.
fn seated(server: &Server) -> Run {
    let curl = server.caller();
    let games: Vec<_> = (0..GAMES).map(|_| curl.create()).collect();
    let seat = |player: usize| server.caller().seated(&games[player / 2]);
    let players: Vec<_> = (0..2 * GAMES).map(seat).collect();
    let sent = vec![[const { OnceLock::<Instant>::new() }; MOVES]; GAMES];
    let (ready, start) = (Barrier::new(players.len()), OnceLock::new());
    let times = in_threads(players.len(), |number| {
        let (player, game) = (&players[number], number / 2);
        ready.wait();
        let start = *start.get_or_init(Instant::now);
        let due =
            |index: usize| start + THINKING.mul_f64(index as f64 + game as f64 / GAMES as f64);
        let (mut seen, mut times) = (json!({"tag": 0}), Vec::new());
        for (index, sent) in sent[game].iter().enumerate() {
            if index % 2 == number % 2 {
                thread::sleep(due(index + 1).saturating_duration_since(Instant::now()));
                sent.get_or_init(Instant::now);
                times.push((true, timed_move(player, &games[game], game, index)));
            } else {
                thread::sleep(due(index).saturating_duration_since(Instant::now()));
                while seen["moveCount"].as_u64() <= Some(index as u64) {
                    let (status, answer) = player.wait(&games[game], &seen);
                    assert_eq!(status, 200, "{answer}");
                    seen = answer;
                }
                times.push((false, sent.wait().elapsed()));
            }
        }
        times
    });
    let elapsed = start.wait().elapsed() - THINKING;
    let of = |own| {
        times
            .iter()
            .filter(|time| time.0 == own)
            .map(|time| time.1)
            .collect()
    };
    summarise("seated, until the opponent hears", of(false));
    (games, of(true), elapsed)
}

/// One game between two arcades in pseudo-terminals, short of its last move.
fn between_arcades(game: usize) -> Vec<Duration> {
    let homes = [(); 3].map(|()| tempfile::TempDir::new().unwrap());
    let server = Server::start(homes[2].path());
    let url = format!(
        "http://{}/api/games{}",
        server.address,
        server.caller().create()
    );
    let mut arcades = [(0, "seat is open"), (1, "friend is here")].map(|(home, seated)| {
        let mut arcade = Session::start(homes[home].path(), &["join", &url]);
        arcade.wait_for(seated);
        arcade
    });
    let timed = |index| {
        let (row, column) = script(game, index);
        let shown = format!("played {}{}.", char::from(b'A' + column), 19 - row);
        thread::sleep(THINKING / 20);
        let start = Instant::now();
        arcades[index % 2].click(4 + 2 * u16::from(column), 2 + u16::from(row));
        arcades[1 - index % 2].wait_for(&shown);
        start.elapsed()
    };
    (0..MOVES - 1).map(timed).collect()
}

fn in_threads<T: Send>(count: usize, work: impl Fn(usize) -> Vec<T> + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count)
            .map(|number| scope.spawn(move || work(number)))
            .collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

/// Only Linux tells.
fn peak_memory(server: &Server) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    let kib: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(format!("peak memory: {:.1} MiB", kib / 1024.0))
}

fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};

        let mut limit = getrlimit(Resource::Nofile);
        limit.current = limit.current.map(|files| files.max(4096));
        setrlimit(Resource::Nofile, limit).expect("the benchmark needs 4,096 open files");
    }
}
