//! `oraksil daily`, through pipes and a pseudo-terminal.

use std::io::{Seek, Write};
use std::process::Command;

use crate::common::{BINARY, CTRL_C, ESC, Session};

/// Twenty-four hours apart, so that their dates always differ by one.
const WEST: [(&str, &str); 1] = [("TZ", "WEST+12")];
const EAST: [(&str, &str); 1] = [("TZ", "EAST-12")];

/// The exit code, standard output and standard error of a run that is fed `input`.
fn plain(flags: &str, input: &str) -> (i32, String, String) {
    let (home, mut typed) = (tempfile::tempdir().unwrap(), tempfile::tempfile().unwrap());
    typed.write_all(input.as_bytes()).unwrap();
    typed.rewind().unwrap();
    let mut command = Command::new(BINARY);
    command
        .args(["daily", "--plain", "--lang", "en"])
        .args(flags.split(' '));
    let output = command
        .env("ORAKSIL_HOME", home.path())
        .stdin(typed)
        .output()
        .unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn plain_baseball_plays_the_days_secret_whatever_the_seed() {
    for seed in [1, 2] {
        let flags = format!("baseball --date 2000-02-29 --ascii --seed {seed}");
        let (code, output, _) = plain(&flags, "11\r\n\n9012\n 9120 \n");
        assert_eq!(code, 0);
        assert!(
            output.contains("You got all 4 digits! Game over\nSolver: "),
            "{output}"
        );
        let shared = "\noraksil 2000-02-29\nBaseball (practice): 2 guesses\nSBBB SSSS\n";
        assert!(output.ends_with(shared), "{output}");
    }
}

#[test]
fn plain_plays_all_three_in_turn_and_shares_only_what_ended() {
    let input = format!("nonsense\n99 99\nresign\n9120\n{}", "1\n2\n".repeat(2000));
    let (code, output, _) = plain("--date 2000-02-29 --ascii", &input);
    assert!(code == 0 && output.is_ascii());
    assert_eq!(output.matches("[Error]").count(), 2);
    let (_, shared) = output.split_once("oraksil 2000-02-29\n").unwrap();
    assert_eq!(shared.matches("(practice)").count(), 3, "{shared}");

    for game in ["omok", "baseball", "rpg"] {
        let (code, output, _) = plain(&format!("{game} --date 2000-02-29"), "");
        assert!(code == 0 && !output.contains("oraksil"), "{output}");
    }
}

#[test]
fn a_future_or_impossible_date_is_a_wrong_call() {
    for (date, why) in [("9999-01-01", "future"), ("2023-02-29", "no such date")] {
        let (code, output, error) = plain(&format!("baseball --date {date}"), "");
        assert!(
            code == 2 && output.is_empty() && error.contains(why),
            "{error}"
        );
    }
}

#[test]
fn a_try_outlasts_a_kill_and_a_new_time_zone_and_its_result_is_copied() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Session::start_with(home.path(), &["daily", "baseball"], &WEST);
    first.wait_for("PLAY BALL!").wait_for("Daily challenge");
    let date = first.text().split_once("challenge ").unwrap().1[..10].to_owned();
    first.kill();

    let args = ["daily", "baseball", "--date", &date, "--ascii"];
    let mut second = Session::start_with(home.path(), &args, &EAST);
    second
        .wait_for(&format!("Daily challenge {date}"))
        .send("\x1b[B\r\r");
    second
        .wait_for("NEXT TIME")
        .send("2")
        .wait_for("1-day streak")
        .send("4");
    let has_mouse =
        |it: &Session| it.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    second
        .wait_for(&format!("\noraksil {date}"))
        .wait_until("no mouse", |it| !has_mouse(it));
    second
        .send(ESC)
        .wait_until("the mouse", has_mouse)
        .send(CTRL_C);
    assert_eq!(second.wait_for_exit(), 0);
    // "oraksil 2", in Base64.
    assert!(String::from_utf8_lossy(&second.written).contains("\x1b]52;c;b3Jha3NpbCAy"));
    assert!(second.written.is_ascii());
}
