//! `oraksil baseball --plain`, through pipes.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Stdio};

const PROMPT: &str = "숫자를 입력해주세요 : ";
const AGAIN: &str = "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n";

fn baseball(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oraksil"));
    command.args(["baseball", "--plain"]).args(flags.split(' '));
    command
}

/// The exit code, standard output and standard error of a run that is fed `input`.
fn run(flags: &str, input: &str) -> (i32, String, String) {
    let mut typed = tempfile::tempfile().unwrap();
    typed.write_all(input.as_bytes()).unwrap();
    typed.rewind().unwrap();
    let output = baseball(flags).stdin(typed).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().unwrap();
    (code, text(output.stdout), text(output.stderr))
}

/// Every code of so many digits, drawn from `lowest` to 9.
fn codes(places: u32, lowest: char) -> Vec<String> {
    let allowed = |code: &String| {
        code.chars()
            .all(|digit| digit >= lowest && code.matches(digit).count() == 1)
    };
    let numbers = 10u32.pow(places - 1)..10u32.pow(places);
    numbers.map(|n| n.to_string()).filter(allowed).collect()
}

fn balls_and_strikes(guess: &str, secret: &str) -> (usize, usize) {
    let pairs = guess.chars().zip(secret.chars());
    let strikes = pairs.filter(|(a, b)| a == b).count();
    let hits = guess.chars().filter(|&c| secret.contains(c)).count();
    (hits - strikes, strikes)
}

/// Finds the secret of a seeded game by trying each code in turn.
fn secret(flags: &str, codes: &[String]) -> String {
    let (_, out, _) = run(&format!("{flags} --lang ko"), &codes.join("\n"));
    let before_win = out.split_once("맞히셨습니다").unwrap().0;
    codes[before_win.matches(PROMPT).count() - 1].clone()
}

#[test]
fn a_korean_game_is_printed_to_the_letter() {
    let codes = codes(3, '1');
    let secret = secret("--seed 7", &codes);
    let (mut input, mut expected) = (String::new(), String::new());
    for (score, line) in [
        ((0, 0), "낫싱"),
        ((1, 0), "1볼"),
        ((0, 2), "2스트라이크"),
        ((2, 1), "2볼 1스트라이크"),
        ((0, 3), "3스트라이크"),
    ] {
        let earns = |guess: &&String| balls_and_strikes(guess, &secret) == score;
        input += &format!("\r\n {} \r\n", codes.iter().find(earns).unwrap());
        expected += &format!("{PROMPT}{line}\n");
    }
    expected += &format!("3개의 숫자를 모두 맞히셨습니다! 게임 종료\n{AGAIN}");

    let play = |last: &str| run("--seed 7 --lang ko", &format!("{input}{last}"));
    assert_eq!(play("2\n123\n"), (0, expected.clone(), String::new()));
    assert_eq!(play(""), (0, expected.clone(), String::new()));
    assert_eq!(play("1\n").1, format!("{expected}{PROMPT}"));
    let reason = "oraksil: 1이나 2로 답해 주세요.\n";
    assert_eq!(play("3\n"), (1, expected, reason.into()));
}

#[test]
fn classic_ends_on_a_bad_guess_with_its_reason() {
    for (guess, reason) in [
        ("1234", "It takes exactly 3 digits."),
        (&"1".repeat(9000), "It takes exactly 3 digits."),
        ("1\x1b3", "'\\u{1b}' is not a digit."),
        ("1,2,1", "1 is repeated. Use each digit once."),
        ("102", "There is no 0 in this mode, only 1 to 9."),
    ] {
        let error = format!("oraksil: {reason}\n");
        let prompt = "Enter your guess:\n".to_owned();
        assert_eq!(run("--lang en", guess), (1, prompt, error));
    }
}

#[test]
fn the_other_modes_give_the_reason_and_ask_again() {
    let secret = secret("--mode hard --seed 1", &codes(4, '0'));
    let input = format!("0123\n{secret}\nx\n2\n");
    let expected = format!(
        "{PROMPT}0은 맨 앞에 올 수 없어요.\n{PROMPT}4스트라이크\n\
         4개의 숫자를 모두 맞히셨습니다! 게임 종료\n{AGAIN}1이나 2로 답해 주세요.\n{AGAIN}"
    );
    let played = run("--mode hard --seed 1 --lang ko", &input);
    assert_eq!(played, (0, expected, String::new()));
}

#[test]
fn in_reverse_the_computer_finds_every_classic_secret_in_the_fewest_guesses() {
    let mut command = baseball("--reverse --lang en");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut total = 0;
    for secret in codes(3, '1') {
        for (number, line) in (1..).zip(lines.by_ref().map(Result::unwrap)) {
            if let Some(guess) = line.strip_prefix(&format!("Guess {number}: ")) {
                let (balls, strikes) = balls_and_strikes(guess, &secret);
                writeln!(input, "{balls}B {strikes}S").unwrap();
                total += 1;
            } else if line == "Enter 1 to play again or 2 to quit." {
                writeln!(input, "1").unwrap();
                break;
            } else {
                assert!(line.starts_with("Got it in"), "{line}");
            }
        }
    }
    drop(input);
    assert!(child.wait().unwrap().success());
    assert_eq!(total, 2337);
}

#[test]
fn in_reverse_a_bad_score_is_asked_again_and_a_conflict_is_corrected() {
    let (code, out, _) = run("--reverse --lang en", "2s 1b\n3b\nout\n9\n2\n3s\n2\n");
    let expected = "\
Guess 1: 123
With 2 strikes, the last digit cannot be a ball.
Guess 1: 123
Guess 2: 231
These scores contradict each other. No secret fits them all:
  1) 123: 3 balls
  2) 231: Nothing
Which one do you want to correct? Enter its number.
The numbers run from 1 to 2.
Which one do you want to correct? Enter its number.
Guess 2: 231
Got it in 2 guesses! Game over
Enter 1 to play again or 2 to quit.
";
    assert_eq!((code, out.as_str()), (0, expected));
}

#[test]
fn an_unknown_mode_is_a_wrong_call() {
    assert_eq!(run("--mode easy", "").0, 2);
}

#[test]
fn a_challenge_is_played_against_its_count_and_a_mistyped_one_is_a_wrong_call() {
    let (code, out, _) = run("--lang en --challenge 685 730 637", "1234\n8650\n2\n");
    assert!(
        code == 0 && out.contains("You win! You: 2 guesses. Friend: 6 guesses."),
        "{out}"
    );
    for (flags, why) in [
        ("685-730-673", "mistyped"),
        ("685-730", "this has 6"),
        ("685-730-637 --mode classic", "another mode"),
    ] {
        let (code, out, error) = run(&format!("--lang en --challenge {flags}"), "");
        assert!(
            code == 2 && out.is_empty() && error.contains(why),
            "{error}"
        );
    }
}
