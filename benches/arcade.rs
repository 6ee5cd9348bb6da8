//! How quick the arcade is, measured from outside through a pseudo-terminal.
//! Run with `cargo bench --bench arcade`. CPU and memory are read on Linux only.

#[path = "../tests/common/mod.rs"]
mod common;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use common::{DOWN, ENTER, ESC, LEFT, RIGHT, Session, UP};
use tempfile::TempDir;

const OMOK: &[&str] = &["omok", "--opponent", "human"];
const TRUE_COLOUR: &[(&str, &str)] = &[("COLORTERM", "truecolor")];
const RECORDS: usize = 10_000;
const FINISHED: [&str; 3] = ["omok-won.json", "baseball-duel.json", "rpg-defeat.json"];

fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort();
    samples[samples.len() / 2]
}

/// A frame with a picture is a synchronised update, and any other ends by resetting the style.
fn finish_frame(session: &mut Session) {
    session.wait_until("a whole frame", |Session { written, .. }| {
        let has_picture = written.starts_with(b"\x1b[?2026h");
        written.ends_with(if has_picture {
            b"\x1b[?2026l"
        } else {
            b"\x1b[0m"
        })
    });
}

fn open(home: &Path, args: &[&str]) -> Session {
    let mut session = Session::start_with(home, args, TRUE_COLOUR);
    finish_frame(&mut session);
    session
}

/// The time from a key to the end of its frame, and the frame's bytes.
fn press(session: &mut Session, key: &str) -> (Duration, usize) {
    session.written.clear();
    let start = Instant::now();
    finish_frame(session.send(key));
    (start.elapsed(), session.written.len())
}

fn first_frame(home: &Path, args: &[&str]) -> Duration {
    let once = |_| {
        let start = Instant::now();
        let _session = open(home, args);
        start.elapsed()
    };
    median((0..31).map(once).collect())
}

fn cursor(session: &mut Session) -> String {
    let (times, bytes): (Vec<_>, Vec<_>) = [LEFT, RIGHT]
        .repeat(250)
        .iter()
        .map(|key| press(session, key))
        .unzip();
    format!(
        "{:.2?}, at most {} bytes",
        median(times),
        bytes.iter().max().unwrap_or(&0)
    )
}

/// The board in pixels at 120×30, in a terminal that gives these answers.
fn pixels(name: &str, answers: &str) {
    let home = TempDir::new().unwrap();
    let mut session = open(home.path(), &[OMOK, &["--rule", "freestyle"]].concat());
    session.send(answers).resize(120, 30);
    let settle = |session: &mut Session| while session.read(Duration::from_millis(200)) {};
    settle(&mut session);
    println!("  {name}, cursor key on wood    {}", cursor(&mut session));
    for row in 7..=10 {
        for column in ['h', 'i', 'j', 'k'] {
            session.send(&format!("{column}{row}{ENTER}"));
            settle(&mut session);
        }
    }
    press(&mut session, DOWN);
    press(&mut session, LEFT);
    println!("  {name}, cursor key on stones  {}", cursor(&mut session));
    let reopen = |_| {
        press(&mut session, ESC);
        press(&mut session, "1")
    };
    let (time, bytes) = median((0..21).map(reopen).collect());
    println!("  {name}, a whole board         {time:.2?}, {bytes} bytes");
    println!(
        "  {name}, idle for 3 s          {}",
        idle(&mut session).unwrap_or_default()
    );
}

fn saved_move(session: &mut Session) -> Duration {
    let once = |_| {
        let (placed, _) = press(session, ENTER);
        press(session, "1");
        placed
    };
    median((0..101).map(once).collect())
}

fn records_screen(home: &Path) -> Duration {
    let mut session = open(home, &[]);
    let once = |_| {
        let (opened, _) = press(&mut session, "4");
        press(&mut session, ESC);
        opened
    };
    median((0..11).map(once).collect())
}

fn idle(session: &mut Session) -> Option<String> {
    let process = Path::new("/proc").join(session.pid().to_string());
    let nanoseconds = || -> Option<u64> {
        let on_cpu = |task: fs::DirEntry| {
            fs::read_to_string(task.path().join("schedstat"))
                .ok()?
                .split(' ')
                .next()?
                .parse::<u64>()
                .ok()
        };
        fs::read_dir(process.join("task"))
            .ok()?
            .flatten()
            .map(on_cpu)
            .sum()
    };
    session.read(Duration::from_millis(200));
    session.written.clear();
    let before = nanoseconds()?;
    session.read(Duration::from_secs(3));
    let cpu = Duration::from_nanos(nanoseconds()? - before);
    let status = fs::read_to_string(process.join("status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .trim();
    Some(format!(
        "{cpu:?} of CPU, {} bytes written; peak memory {peak}",
        session.written.len()
    ))
}

/// Copies of the fixtures of every game, each ranked and under an id of its own.
fn store_records(home: &Path) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let read = |name| {
        serde_json::from_slice::<serde_json::Value>(&fs::read(fixtures.join(name)).unwrap())
            .unwrap()
    };
    let mut games = FINISHED.map(read);
    let line = |id: usize| {
        let game = &mut games[id % FINISHED.len()];
        game["data"]["id"] = format!("{id:016x}").into();
        game["data"]["marks"]["seeded"] = false.into();
        format!("{game}\n")
    };
    fs::write(
        home.join("records.jsonl"),
        (0..RECORDS).map(line).collect::<String>(),
    )
    .unwrap();
}

fn main() {
    for stored in [0, RECORDS] {
        let home = TempDir::new().unwrap();
        let home = home.path();
        if stored > 0 {
            store_records(home);
        }
        println!("With {stored} finished games stored (medians)");
        println!("  first frame, menu    {:.2?}", first_frame(home, &[]));
        for game in ["omok", "baseball", "rpg", "daily"] {
            println!("  first frame, {game:8}{:.2?}", first_frame(home, &[game]));
        }
        if stored > 0 {
            // So far each start has begun to judge them for badges, and been cut short.
            let start = Instant::now();
            open(home, &[]).wait_for("New badges");
            println!("  judging them, once   {:.2?}", start.elapsed());
        }
        println!("  records screen       {:.2?}", records_screen(home));
        let mut session = open(home, OMOK);
        println!("  a move, saved        {:.2?}", saved_move(&mut session));
        press(&mut session, ENTER);
        press(&mut session, UP);
        println!("  cursor key, 80x24    {}", cursor(&mut session));
        println!(
            "  idle for 3 s         {}",
            idle(&mut session).unwrap_or_default()
        );
        session.resize(130, 46).wait_for("▗▅▅▖");
        finish_frame(&mut session);
        println!("  cursor key, 130x46   {}", cursor(&mut session));
    }
    println!("The board in pixels at 120x30 (medians)");
    pixels("sixel", "\x1b[6;20;10t\x1b[?62;4c");
    pixels("kitty", "\x1b[6;20;10t\x1b_Gi=31;OK\x1b\\\x1b[?62c");
}
