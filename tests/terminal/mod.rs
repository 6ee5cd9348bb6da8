//! Terminal manners, seen from outside through a pseudo-terminal.

mod answers;
mod fake;
mod pictures;

use std::os::fd::OwnedFd;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::common::{BINARY, CTRL_C, DOWN, ENTER, ESC, LEFT, RIGHT, Session, UP};
use rustix::process::Signal;
use tempfile::TempDir;

const OMOK: &[&str] = &["omok", "--opponent", "human"];

fn start(args: &[&str], env: &[(&str, &str)]) -> (TempDir, Session) {
    let home = TempDir::new().unwrap();
    let mut session = Session::start_with(home.path(), args, env);
    session.wait_for("Esc");
    (home, session)
}

/// Whether each mode is on: the alternate screen, a hidden cursor, paste, the mouse, raw input.
fn modes(session: &Session) -> [bool; 5] {
    let screen = session.screen();
    let settings = format!("{:?}", session.master().get_termios().unwrap().local_flags);
    [
        screen.alternate_screen(),
        screen.hide_cursor(),
        screen.bracketed_paste(),
        screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None,
        !settings.contains("ICANON"),
    ]
}

fn has_written(session: &Session, text: &str) -> bool {
    String::from_utf8_lossy(&session.written).contains(text)
}

/// The signal is lost if it comes before the process has stopped.
fn continue_until_repainted(session: &mut Session, text: &str) {
    let is_back = (0..600).any(|_| {
        session
            .signal(Signal::CONT)
            .read(Duration::from_millis(100));
        session.text().contains(text)
    });
    assert!(is_back, "never repainted:\n{}", session.text());
}

#[test]
fn every_way_out_restores_every_mode() {
    let ways: [fn(&mut Session) -> &mut Session; 5] = [
        |session| session.send("6"),
        |session| session.send("?").wait_for("Keys").send(CTRL_C),
        |session| session.signal(Signal::TERM),
        |session| session.signal(Signal::HUP),
        |session| session.signal(Signal::INT),
    ];
    for leave in ways {
        let (_home, mut session) = start(&[], &[]);
        assert_eq!(modes(&session), [true; 5]);
        assert_eq!(leave(&mut session).wait_for_exit(), 0);
        assert_eq!(modes(&session), [false; 5]);
    }
}

#[test]
fn ctrl_z_hands_the_terminal_back_and_continuing_repaints() {
    let (_home, mut session) = start(OMOK, &[]);
    session.send(ENTER).wait_for("1 J10").send("\x1a");
    session.wait_until("the shell's screen", |session| {
        !session.screen().alternate_screen()
    });
    continue_until_repainted(&mut session, "1 J10");
    session.wait_until("every mode", |session| modes(session) == [true; 5]);
    session.send(UP).send(ENTER).wait_for("2 J11");
}

#[test]
fn a_closed_terminal_ends_the_process_even_without_sighup() {
    const PASTE_MODE_ON: &str = "\x1b[?2004h";
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let master: OwnedFd = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC;
    let terminal = || {
        rustix::fs::open(
            ptsname(&master, Vec::new()).unwrap(),
            flags,
            rustix::fs::Mode::empty(),
        )
        .unwrap()
    };
    let home = TempDir::new().unwrap();
    // It is not the process's controlling terminal, so closing it sends no signal.
    let mut arcade = Command::new(BINARY)
        .env("ORAKSIL_HOME", home.path())
        .stdin(terminal())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    let mut seen = Vec::new();
    while !String::from_utf8_lossy(&seen).contains(PASTE_MODE_ON) {
        let mut chunk = [0; 4096];
        let length = rustix::io::read(&master, &mut chunk).unwrap();
        seen.extend(&chunk[..length]);
    }
    drop(master);
    let (sender, exit) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(arcade.wait().unwrap().code()));
    assert_eq!(exit.recv_timeout(Duration::from_secs(60)), Ok(Some(0)));
}

#[test]
fn without_a_terminal_one_line_points_to_plain() {
    let output = Command::new(BINARY).stdin(Stdio::null()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(1), 1)
    );
    assert!(
        message.contains("--plain") && output.stdout.is_empty(),
        "{message}"
    );
}

#[test]
fn a_game_survives_any_resize() {
    let (_home, mut session) = start(OMOK, &[]);
    session.send(ENTER).wait_for("1 J10");
    session
        .resize(60, 20)
        .wait_for("80x24")
        .resize(0, 0)
        .resize(1, 1);
    session.resize(480, 154).wait_for("▂▅▆▅▂");
    session.resize(80, 24).wait_for("[●]").wait_for("1 J10");
}

#[test]
fn omok_is_won_by_keys_and_mouse_in_pure_ascii() {
    let (_home, mut session) = start(
        &["omok", "--opponent", "human", "--ascii", "--lang", "en"],
        &[],
    );
    for _ in 0..4 {
        session.send(&[ENTER, DOWN, ENTER, UP, RIGHT].concat());
    }
    session
        .wait_for("X X X X")
        .wait_for("O O O")
        .click(20, 11)
        .wait_for("Black wins");
    session
        .send("?")
        .wait_for("Keys")
        .send(CTRL_C)
        .wait_for_exit();
    assert!(session.written.is_ascii());
}

#[test]
fn escape_and_a_key_read_together_both_count() {
    let (_home, mut session) = start(OMOK, &[]);
    session.send(&format!("{ESC}5")).wait_for("Animation");
}

#[test]
fn input_that_changes_nothing_writes_nothing() {
    let cost_of_a_step = |before: &str| {
        let (_home, mut session) = start(OMOK, &[]);
        let is_whole = |session: &Session| session.written.ends_with(b"\x1b[0m");
        session
            .wait_for("? help")
            .wait_until("a whole frame", is_whole)
            .written
            .clear();
        for input in before.split_inclusive('M') {
            session.send(input);
        }
        session
            .send(LEFT)
            .wait_for("[┼]╋")
            .wait_until("a whole frame", is_whole);
        session.written.len()
    };
    let motion_and_unbound_keys = "\x1b[<35;70;5M\x1b[<35;71;6M\x1b[<35;23;12M\t0#";
    assert_eq!(cost_of_a_step(motion_and_unbound_keys), cost_of_a_step(""));
}

#[test]
fn a_cursor_key_writes_under_127_bytes_in_256_colours() {
    let (_home, mut session) = start(OMOK, &[]);
    let is_whole = |session: &Session| session.written.ends_with(b"\x1b[0m");
    session.wait_for("? help");
    let stones = [
        (RIGHT, "1 J10"),
        (UP, "2 K10"),
        (LEFT, "3 K11"),
        ("", "4 J11"),
    ];
    for (step, listed) in stones {
        session.send(ENTER).wait_for(listed).send(step);
    }
    session.wait_until("a whole frame", is_whole);
    // Onto and off each stone, the last move among them, from every side.
    let across = [LEFT, RIGHT, RIGHT, RIGHT, LEFT, LEFT];
    let down = [UP, DOWN, DOWN, DOWN, UP, UP];
    for key in [&across[..], &down, &[RIGHT], &down, &[DOWN], &across].concat() {
        session.written.clear();
        session.send(key).wait_until("a whole frame", is_whole);
        let written = String::from_utf8_lossy(&session.written);
        assert!(written.contains(']') && written.len() < 127, "{written:?}");
    }
}

#[test]
fn colours_fit_the_terminal() {
    let cases = [
        (&[("COLORTERM", "truecolor")][..], "48;2;", "48;5;"),
        (&[], "48;5;179", "48;2;"),
        (&[("TERM", "linux")], "48;5;3m", "48;5;179"),
        (
            &[("NO_COLOR", "1"), ("COLORTERM", "truecolor")],
            "\x1b[1m",
            "48;2;",
        ),
    ];
    for (env, present, absent) in cases {
        let (_home, mut session) = start(OMOK, env);
        session.wait_for("? help");
        assert!(
            has_written(&session, present) && !has_written(&session, absent),
            "{env:?}"
        );
    }
}

#[test]
fn a_korean_locale_means_korean_and_a_flag_lasts_one_run() {
    let (home, mut session) = start(&["--lang", "en", "--ascii"], &[("LANG", "ko_KR.UTF-8")]);
    session
        .send("5")
        .send(UP)
        .send(UP)
        .send(ENTER)
        .wait_until("no mouse", |session| !modes(session)[3]);
    session.send(CTRL_C).wait_for_exit();
    // macOS takes its locale from the system's settings, not from the environment.
    let expected = if cfg!(target_os = "macos") {
        "╭"
    } else {
        "╭ 오목"
    };
    Session::start_with(home.path(), &[], &[("LANG", "ko_KR.UTF-8")]).wait_for(expected);
}

#[test]
fn a_damaged_file_is_reported_in_place_and_play_goes_on() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.json"), "{ broken").unwrap();
    let mut session = Session::start(home.path(), OMOK);
    session
        .wait_for("A damaged file")
        .wait_for("1-settings.json")
        .send(ENTER)
        .wait_for("1 J10");
}
