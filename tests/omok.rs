//! `oraksil omok --plain`, and the command line's errors, through pipes.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

struct Run {
    code: Option<i32>,
    out: String,
    error: String,
}

fn run(args: &[&str], input: &str) -> Run {
    let home = TempDir::new().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_oraksil"))
        .args(args)
        .env("ORAKSIL_HOME", home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        fs::read_dir(home.path()).unwrap().count(),
        0,
        "plain play stores nothing"
    );
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code(),
        out: text(output.stdout),
        error: text(output.stderr),
    }
}

fn two_players(input: &str) -> Run {
    run(
        &["omok", "--plain", "--opponent", "human", "--lang", "ko"],
        input,
    )
}

fn review(contents: &[u8]) -> Run {
    review_with(&[], contents)
}

fn review_with(flags: &[&str], contents: &[u8]) -> Run {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game");
    fs::write(&path, contents).unwrap();
    let call = ["omok", "--plain", "--lang", "en", path.to_str().unwrap()];
    run(&[&call, flags].concat(), "")
}

#[test]
fn a_game_prints_prompts_boards_and_the_winner_last() {
    let Run { code, out, error } =
        two_players("0 0\r\n\r\n 1 0 \nb19\n1,1\n0 2\n1 2\n0 3\n1 3\n0 4\n5 5\n");
    let lines: Vec<_> = out.lines().collect();
    assert_eq!((code, error.as_str()), (Some(0), ""));
    assert_eq!(lines[1], "Player 1's Turn (1=흑, 2=백)");
    assert_eq!(lines[2], format!("1{}", " 0".repeat(18)));
    assert_eq!(lines[21], "Player 2's Turn (1=흑, 2=백)");
    assert_eq!(
        lines[lines.len() - 19],
        format!("2 2 2 2{}", " 0".repeat(15))
    );
    assert_eq!(lines.last(), Some(&"Player 1 Win!"));
}

#[test]
fn a_refusal_is_one_tagged_line_and_the_same_side_moves_again() {
    for (moves, tag, cause) in [
        ("j10 k10 j10", "[Error]", "이미"),
        ("t1", "[Error]", "바깥"),
        ("\x1b[2J", "[Error]", "행 열"),
        ("h10 a1 i10 c1 j8 e1 j9 g1 j10", "[Renju]", "3-3"),
        ("g10 a1 i10 c1 k10 e1 m10 g1 j10", "[Renju]", "4-4"),
        ("g10 a1 h10 c1 i10 e1 k10 g1 l10 i1 j10", "[Renju]", "장목"),
    ] {
        let Run { code, out, .. } = two_players(&moves.replace(' ', "\n"));
        let [prompt, refusal, again] = *out.lines().collect::<Vec<_>>().last_chunk().unwrap();
        assert!(
            refusal.starts_with(tag) && refusal.contains(cause),
            "{refusal}"
        );
        assert_eq!(
            (code, again, out.contains('\x1b')),
            (Some(0), prompt, false)
        );
    }
}

#[test]
fn the_computer_beats_a_player_who_never_blocks() {
    let edge: String = (0..19)
        .step_by(2)
        .flat_map(|n| [format!("0 {n}\n"), format!("18 {n}\n")])
        .collect();
    let out = run(
        &["omok", "--plain", "--side", "white", "--seed", "7"],
        &edge,
    )
    .out;
    assert_eq!(out.lines().last(), Some("Player 1 Win!"));
}

#[test]
fn a_record_prints_its_moves_and_then_its_review() {
    let out = review(b"1. a1 j10 2. a2 j11 3. a3 j12 4. a4 j13 5. s19 j14").out;
    assert_eq!(
        out.lines().next(),
        Some("A1 J10 A2 J11 A3 J12 A4 J13 S19 J14")
    );
    assert!(
        out.contains("Move 9: Black S19, missed win. A5 would have made five."),
        "{out}"
    );
    assert_eq!(out.lines().last(), Some("White wins"));
}

#[test]
fn a_files_encoding_and_escapes_do_no_harm() {
    let utf16: Vec<_> = "\u{feff}h8 i9"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for contents in [
        &utf16[..],
        b"\xef\xbb\xbf(;GM[4]PB[\xc8\xe6]PW[\x1b[2J];B[hh];W[ig])",
    ] {
        let out = review(contents).out;
        assert!(out.starts_with("H8 I9\n") && !out.contains('\x1b'), "{out}");
    }
}

#[test]
fn an_impossible_record_exits_1_with_the_move_and_the_cause() {
    let Run { code, out, error } = review(b"h8 i9 h8");
    assert_eq!(
        (code, out.as_str(), error.lines().count()),
        (Some(1), "", 1)
    );
    assert!(
        error.ends_with("Move 3 (H8): That point is already occupied.\n"),
        "{error}"
    );
    assert!(review(&vec![b' '; 33 << 20]).error.contains("32 MB"));
    assert!(review(b"%PDF-1.7").error.contains("Yixin-Board's .sav"));
}

#[test]
fn flags_choose_the_game_and_overrule_what_is_assumed() {
    let games = b"(;B[aa])(;PB[Kim]RE[W+T];B[hh];W[])";
    let out = review(games).out;
    assert!(out.starts_with("A15\nRenju 15x15, 1 move\n"), "{out}");
    assert!(out.contains("holds 2 games") && out.contains("15x15 is assumed"));

    let out = review_with(
        &["--game", "2", "--size", "19", "--rule", "standard"],
        games,
    )
    .out;
    assert!(
        out.starts_with("H12 pass\nStandard 19x19, 2 moves\nBlack: Kim\n"),
        "{out}"
    );
    assert!(out.ends_with("Black lost on time.\nWhite wins\n") && !out.contains("assumed"));

    let Run { code, error, .. } = review_with(&["--game", "3"], games);
    assert_eq!(
        (code, error.ends_with("holds only 2 games.\n")),
        (Some(1), true)
    );
}

#[cfg(unix)]
#[test]
fn a_record_may_come_down_a_pipe() {
    let out = run(&["omok", "--plain", "/dev/stdin"], "h8 i9").out;
    assert_eq!(out.lines().next(), Some("H8 I9"));
}

#[test]
fn an_opening_a_clock_and_a_draw_are_played_line_by_line() {
    let flags = "omok --plain --lang en --opponent human --opening swap2 --clock 5+3";
    let input = "j10\nk11\na1\nj9\n3\nb2\nc3\n2\ndraw\n2\nd4\nDRAW\n1\n";
    let out = run(&Vec::from_iter(flags.split(' ')), input).out;
    for line in [
        "Time left: Black 5:00, White 5:00",
        "3. Add two stones",
        "[Error] Enter a number from 1 to 3.",
        "A took White",
        "The draw was declined.",
    ] {
        assert!(out.lines().any(|it| it == line), "{line} in {out}");
    }
    assert!(out.ends_with("A draw was agreed.\nDraw!\n"), "{out}");
    let practice = run(
        &[
            "omok",
            "--plain",
            "--lang",
            "en",
            "--opponent",
            "human",
            "--opening",
            "화월",
        ],
        "",
    );
    assert!(practice.out.contains("Kagetsu: J10 J11 K11"));
    assert!(two_players("기권\n").out.ends_with("Player 2 Win!\n"));
}

#[test]
fn a_wrong_call_exits_2() {
    for args in [
        &["chess"][..],
        &["omok", "--level", "9"],
        &["omok", "--size", "13"],
        &["omok", "--clock", "4s"],
        &["omok", "--opening", "sicilian"],
        &["omok", "--game", "1"],
        &["omok", "game.sgf", "--game", "0"],
        &["--seed", "-1"],
        &["--lang", "fr"],
    ] {
        let Run { code, out, error } = run(args, "");
        assert_eq!((code, out.as_str()), (Some(2), ""), "{args:?}");
        assert!(error.starts_with("error: "), "{error}");
    }
}
