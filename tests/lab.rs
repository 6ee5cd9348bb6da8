//! The lab's commands for the omok engine.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

const ORAKSIL: &str = env!("CARGO_BIN_EXE_oraksil");

/// What a command printed, or else its complaint. It finds the program on its path.
fn lab(folder: &Path, words: &str, more: &[&str]) -> Result<String, String> {
    let mut command = Command::new(ORAKSIL);
    command.arg("lab").args(words.split(' ')).args(more);
    command.env("PATH", Path::new(ORAKSIL).parent().unwrap());
    let output = command.current_dir(folder).output().unwrap();
    let [said, complaint] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    output.status.success().then_some(said).ok_or(complaint)
}

#[test]
fn a_network_of_zeroes_loses_every_game() {
    let folder = tempfile::tempdir().unwrap();
    let length = include_bytes!("../assets/engine/network.bin").len();
    fs::write(folder.path().join("blank"), vec![0; length]).unwrap();
    let words = "duel --network blank --nodes 50 --pairs 2";
    let result = lab(folder.path(), words, &[]).unwrap();
    assert!(result.starts_with("+0 =0 -4, 0.0%"), "{result}");
}

#[test]
fn a_match_against_a_program_stops_once_it_is_decided() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book"), "h8 i9 f6\n").unwrap();
    let words = "duel --size 15 --openings book --nodes 100 --sprt 0 100 --jobs 1 --against";
    let result = lab(
        folder.path(),
        words,
        &["program=oraksil --seed 1 engine --level 1"],
    )
    .unwrap();
    assert!(
        result.starts_with('+') && result.ends_with("SPRT passed\n"),
        "{result}"
    );
}

#[test]
fn self_play_resumes_after_half_a_line_and_its_games_train_a_network() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words| lab(folder.path(), words, &[]).unwrap();
    let stored = || fs::read_to_string(folder.path().join("games")).unwrap();
    run("selfplay games --games 3 --nodes 20");
    let first = stored();
    fs::write(folder.path().join("games"), first.clone() + "{\"varia").unwrap();
    let said = run("selfplay games --games 6 --nodes 20 --set killer=999");
    assert!(
        said.starts_with("6 games:") && said.contains(" killer=999 "),
        "{said}"
    );
    let all = stored();
    let games: HashSet<_> = all.lines().filter(|line| line.ends_with('}')).collect();
    assert!(all.starts_with(&first) && games.len() == 6, "{all}");
    assert!(run("train games --passes 1 --out weights").contains("learned from"));
    assert!(run("duel --network weights --nodes 20 --pairs 1").starts_with("+0 =0 -2"));

    run("train games --from weights --rate 0 --passes 1 --out same");
    run("train games --from weights --passes 1 --out better");
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(read("same") == read("weights") && read("better") != read("weights"));
}

#[test]
fn steadiness_counts_six_steps_an_opening() {
    let folder = tempfile::tempdir().unwrap();
    let said = lab(folder.path(), "steadiness --openings 2 --nodes 100", &[]).unwrap();
    assert!(said.contains(" of 12 steps "), "{said}");
}

#[test]
fn ranks_play_the_same_games_on_any_number_of_cores() {
    let folder = tempfile::tempdir().unwrap();
    let measure = |words| lab(folder.path(), words, &[]).unwrap();
    let result = measure("ranks 1 10 --pairs 3 --jobs 1");
    assert!(
        result.starts_with("1: +") && result.contains("\n10: +"),
        "{result}"
    );
    assert_eq!(measure("ranks 1 10 --pairs 3 --jobs 2"), result);
}

#[test]
fn openings_are_dealt_for_every_rule_and_size() {
    let folder = tempfile::tempdir().unwrap();
    lab(folder.path(), "dealt --count 1 --nodes 10 --out book", &[]).unwrap();
    let book = fs::read_to_string(folder.path().join("book")).unwrap();
    let count = |start| book.lines().filter(|it| it.starts_with(start)).count();
    let counts = ["renju 19 J10 ", "casual 15 H8 ", ""].map(count);
    assert_eq!(counts, [2, 1, 10], "{book}");
}

#[test]
fn bad_settings_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("short"), "h8 h8").unwrap();
    for (words, reason) in [
        ("duel --network short", "short has 5 bytes"),
        ("train short", "too few games"),
        ("ranks 0", "the ranks are 1 to 26"),
        ("duel --openings short", "no legal opening"),
        ("duel --set wit=3", "no such setting"),
        ("duel --against program=absent --nodes 1", "cannot run"),
    ] {
        let complaint = lab(folder.path(), words, &[]).unwrap_err();
        assert!(complaint.contains(reason), "{complaint}");
    }
}
