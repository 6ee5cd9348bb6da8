//! `oraksil engine` and `oraksil bench`, through pipes.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const ORAKSIL: &str = env!("CARGO_BIN_EXE_oraksil");
/// Black to move, with two threes at 9,9. White has nothing.
const CROSS: &str = "7,9,1\n0,0,2\n8,9,1\n0,3,2\n9,7,1\n0,6,2\n9,8,1\n18,18,2\nDONE\n";
const QUIET: &str = "BOARD\n9,9,1\n10,10,2\n12,9,1\n8,11,2\nDONE\n";

/// Far longer than any answer takes: an engine that hangs fails its test.
const PATIENCE: Duration = Duration::from_secs(60);

struct Engine {
    child: Child,
    lines: Receiver<String>,
}

impl Engine {
    fn spawn(args: &[&str]) -> Self {
        Self::spawn_from(ORAKSIL.as_ref(), args)
    }

    fn spawn_from(program: &Path, args: &[&str]) -> Self {
        let mut command = Command::new(program);
        command.args(args).stderr(Stdio::null());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().try_for_each(|it| sender.send(it.unwrap())));
        Self { child, lines }
    }

    fn send(&mut self, input: impl AsRef<[u8]>) {
        let pipe = self.child.stdin.as_mut().unwrap();
        pipe.write_all(input.as_ref()).unwrap();
    }

    /// The next line, or none once the engine has exited.
    fn answer(&self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout));
        line.ok()
    }

    /// The remaining lines, and the exit code.
    fn finish(mut self) -> (Vec<String>, Option<i32>) {
        let said = std::iter::from_fn(|| self.answer()).collect();
        (said, self.child.wait().unwrap().code())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine = Engine::spawn(args);
    engine.send(input);
    drop(engine.child.stdin.take());
    let (said, code) = engine.finish();
    assert_eq!(code, Some(0));
    said
}

fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let limits = b"INFO max_node 500\nINFO timeout_turn 600000\n";
    run(&["engine"], [limits, input.as_ref()].concat())
}

fn is_move(answer: &str) -> bool {
    let on_board = |number: &str| number.parse().is_ok_and(|number: u8| number < 20);
    answer
        .split_once(',')
        .is_some_and(|(x, y)| on_board(x) && on_board(y))
}

#[test]
fn a_game_is_begun_played_taken_back_and_restarted() {
    let said = answers(
        "ABOUT\nSTART 19\nBEGIN\nTURN 0,0\nTAKEBACK 0,0\nTURN 0,0\nRESTART\nBEGIN\nEND\nABOUT\n",
    );
    let [about, rest @ ..] = said.as_slice() else {
        panic!("no answer");
    };
    assert!(about.starts_with(r#"name="oraksil", version=""#));
    let shown = |answer: &String| {
        if is_move(answer) && answer != "9,9" {
            "move".into()
        } else {
            answer.clone()
        }
    };
    let rest: Vec<String> = rest.iter().map(shown).collect();
    assert_eq!(rest, ["OK", "9,9", "move", "OK", "move", "OK", "9,9"]);
}

#[test]
fn case_spaces_blank_lines_and_crlf_do_no_harm() {
    let said =
        answers("  start\t15 \r\n\r\ninfo Rule 1\r\nINFO folder C:\\x y\r\nboard\r\n done \r\n");
    assert_eq!(said, ["OK", "7,7"]);
}

#[test]
fn each_bad_command_gets_one_answer_and_changes_nothing() {
    let long = "X".repeat(10_000);
    let cases = [
        ("HELLO \x1b[2J", "UNKNOWN command"),
        ("START 14", "ERROR the board must be square, from 15 to 20"),
        (
            "RECTSTART 15,19",
            "ERROR the board must be square, from 15 to 20",
        ),
        ("TURN 7", "ERROR expected X,Y"),
        ("TURN 15,0", "ERROR the point is off the board"),
        ("TURN -1,263", "ERROR the point is off the board"),
        ("TAKEBACK 7,263", "ERROR the point is off the board"),
        ("TURN 7,7", "ERROR the point is occupied"),
        ("YXNBEST 0", "ERROR expected a number of moves"),
        (
            "YXBALANCEONE 9999",
            "ERROR expected a score from -3000 to 3000",
        ),
        ("yxblock\n3,4\ndone", "UNKNOWN command"),
        ("yxsoosorvstep4 2\n7,7\n7,8\n8,8\ndone", "UNKNOWN command"),
        ("yxsoosorvstep1", "UNKNOWN command"),
        ("yxhashdump\nrestart", "UNKNOWN command"),
        ("BEGIN", "ERROR the game has already begun"),
        ("TAKEBACK 1,1", "ERROR there is no stone on the point"),
        ("INFO timeout_turn soon", "ERROR expected a whole number"),
        (
            "INFO rule 8",
            "ERROR the rules are 0 (freestyle), 1 (standard) and 4 (Renju)",
        ),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR the point is occupied"),
        (
            "BOARD\n1,1,7\n2,2,1\nDONE",
            "ERROR expected X,Y,1 or X,Y,2 until DONE",
        ),
        (&long, "ERROR the line is too long"),
    ];
    for (command, error) in cases {
        let said = answers(format!("START 15\nBEGIN\n{command}\nTAKEBACK 7,7\n"));
        assert_eq!(said, ["OK", "7,7", error, "OK"]);
    }
    let said = answers(b"\xff\xfe\nBEGIN\n");
    assert_eq!(
        said,
        ["UNKNOWN command", "ERROR no board yet: send START first"]
    );
}

#[test]
fn forbidden_points_are_shown_under_renju_only() {
    for (rule, expected) in [
        (4, "FORBID 0909."),
        (2, "FORBID 0909."),
        (1, "FORBID ."),
        (0, "FORBID ."),
    ] {
        let said = answers(format!(
            "INFO rule {rule}\nSTART 19\nYXBOARD\n{CROSS}YXSHOWFORBID\n"
        ));
        assert_eq!(said, ["OK", expected]);
    }
}

#[test]
fn the_rule_decides_whether_six_in_a_row_wins() {
    let own = [2, 3, 4, 6, 7].map(|x| format!("{x},5,1\n")).concat();
    let theirs = [0, 1, 2, 3, 14].map(|x| format!("{x},10,2\n")).concat();
    for (rule, expected) in [(0, "5,5"), (1, "4,10"), (4, "4,10")] {
        let said = answers(format!(
            "START 20\nINFO rule {rule}\nBOARD\n{own}{theirs}DONE\n"
        ));
        assert_eq!(said, ["OK", expected], "rule {rule}");
    }
}

#[test]
fn a_full_board_has_no_move_and_its_last_point_is_found() {
    let stone = |i: usize| {
        format!(
            "{},{},{}\n",
            i % 15,
            i / 15,
            1 + (i % 15 + i / 15 * 2) % 4 / 2
        )
    };
    let board = |from| {
        format!(
            "BOARD\n{}DONE\n",
            (from..225).map(stone).collect::<String>()
        )
    };
    let said = answers(format!("START 15\n{}{}", board(0), board(1)));
    assert_eq!(said, ["OK", "ERROR no legal point is left", "0,0"]);
}

#[test]
fn any_limit_however_small_still_gives_a_move() {
    for info in [
        "timeout_turn 0",
        "max_memory 1",
        "max_node 1",
        "thread_num 3",
        "time_left -5",
    ] {
        let said = answers(format!("INFO {info}\nSTART 19\n{QUIET}"));
        assert!(is_move(&said[1]), "{info}: {said:?}");
    }
}

#[test]
fn stop_and_end_cut_an_endless_search_short() {
    let mut engine = Engine::spawn(&["engine"]);
    engine.send(format!(
        "INFO timeout_turn 86400000\nSTART 19\n{QUIET}YXSTOP\n"
    ));
    assert_eq!(engine.answer().unwrap(), "OK");
    assert!(is_move(&engine.answer().unwrap()));
    engine.send(format!("{QUIET}END\n"));
    assert_eq!(engine.finish().1, Some(0));
}

#[test]
fn no_move_is_played_under_a_refused_rule() {
    let said = answers("START 15\nINFO rule 8\nBEGIN\nTURN 7,7\nINFO rule 1\nBEGIN\n");
    let refusal = "ERROR the rule was refused: send another";
    assert_eq!(said[2..], [refusal, refusal, "7,7"]);
}

/// The score and the first move of a `MESSAGE`.
fn variation(message: &str) -> (i32, &str) {
    let after = |word| {
        message
            .split(' ')
            .skip_while(|&it| it != word)
            .nth(1)
            .unwrap()
    };
    (after("score").parse().unwrap(), after("line"))
}

#[test]
fn the_best_moves_come_in_order_and_the_first_is_played() {
    let said = answers(format!(
        "START 19\nINFO max_depth 3\nINFO max_node 0\nYX{QUIET}YXNBEST 4\n"
    ));
    let [_, messages @ .., played] = said.as_slice() else {
        panic!("no answer");
    };
    assert!(
        messages[3].starts_with("MESSAGE rank 4 depth 3 "),
        "{said:?}"
    );
    let (scores, moves): (Vec<_>, Vec<_>) = messages.iter().map(|it| variation(it)).unzip();
    assert!(scores.is_sorted_by(|one, next| one >= next), "{said:?}");
    assert_eq!(
        (moves[0], HashSet::<_>::from_iter(&moves).len()),
        (played.as_str(), 4)
    );
}

#[test]
fn there_are_no_more_best_moves_than_moves() {
    let three = "YXBOARD\n5,5,2\n0,0,1\n6,5,2\n0,9,1\n7,5,2\nDONE\n";
    let said = answers(format!(
        "START 15\n{three}YXNBEST 999\nRESTART\nYXNBEST 2\n"
    ));
    let moves: HashSet<_> = said[1..3]
        .iter()
        .flat_map(|it| it.split(" line ").nth(1))
        .map(|it| &it[..3])
        .collect();
    assert_eq!(moves, HashSet::from(["4,5", "8,5"]), "{said:?}");
    assert_eq!(said[4..], ["OK", "7,7"]);
}

#[test]
fn a_balancing_move_scores_about_what_was_asked() {
    for target in [0, -400] {
        let said = answers(format!(
            "INFO max_node 5000\nSTART 19\nYX{QUIET}YXBALANCEONE {target}\n"
        ));
        let (score, first) = variation(&said[1]);
        assert!((score - target).abs() < 100 && first == said[2], "{said:?}");
    }
}

/// The commands are those of Yixin-Board, which takes any line that it does not know for a move.
#[test]
fn a_gui_is_shown_the_search_and_gets_one_move() {
    let greeting =
        "info show_detail 1\nyxshowinfo\nSTART 19 19\nINFO rule 2\nINFO hash_size 8192\n";
    let new_game =
        "yxblockreset\nyxblockpathreset\nINFO time_left 900000\nyxhashclear\nstart 19 19\n";
    let said = answers(format!("{greeting}{new_game}BOARD\n{CROSS}"));
    let [info, _, _, shown @ .., played] = said.as_slice() else {
        panic!("{said:?}");
    };
    assert_eq!(info, "MESSAGE INFO MAX_THREAD_NUM 16");
    assert!(shown[0].starts_with("MESSAGE rank 1 depth 1 "), "{said:?}");
    assert!(shown.iter().all(|line| line.starts_with("MESSAGE ")));
    assert!(is_move(played) && played != "9,9");
}

#[test]
fn a_copy_named_as_a_brain_is_the_engine() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for name in ["PBrain-oraksil.exe", "engine.exe"] {
        let brain = folder.path().join(name);
        std::fs::hard_link(ORAKSIL, &brain).unwrap();
        let mut engine = Engine::spawn_from(&brain, &[]);
        engine.send("START 15\nEND\n");
        assert_eq!(engine.finish(), (vec!["OK".to_owned()], Some(0)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_holds_though_it_follows_start() {
    const LIMIT_KIB: u64 = 24 << 10;
    let mut engine = Engine::spawn(&["engine"]);
    let limits = format!("INFO max_memory {}\nINFO max_node 40000", LIMIT_KIB << 10);
    engine.send(format!("START 19\n{limits}\n{QUIET}"));
    assert_eq!(engine.answer().unwrap(), "OK");
    assert!(is_move(&engine.answer().unwrap()));
    let status = std::fs::read_to_string(format!("/proc/{}/status", engine.child.id())).unwrap();
    let mut words = status.split_whitespace().skip_while(|&it| it != "VmHWM:");
    let peak: u64 = words.nth(1).unwrap().parse().unwrap();
    assert!(peak < LIMIT_KIB, "{peak} KiB");
}

#[test]
fn a_level_repeats_itself_with_a_seed() {
    let play = |seed| {
        run(
            &["engine", "--level", "2", "--seed", seed],
            format!("START 19\n{}", QUIET.repeat(12)),
        )
    };
    assert_eq!(play("1"), play("1"));
    assert_ne!(play("1"), play("2"));
    assert_eq!(
        Engine::spawn(&["engine", "--level", "9"]).finish().1,
        Some(2)
    );
}

/// A change that is only meant to be faster must leave this count alone.
#[test]
fn the_bench_searches_the_same_nodes_everywhere() {
    let said = run(&["bench", "--depth", "7"], "");
    assert_eq!(said[0], "6600 nodes");
    assert!(said[1].ends_with(" nodes per second"));
}

#[test]
fn swap2board_places_three_and_takes_the_side_that_is_ahead() {
    let asked = |stones: &str| {
        let lines = stones.replace(' ', "\n");
        let input = format!("INFO timeout_turn 600000\nSTART 15\nSWAP2BOARD\n{lines}\nDONE\n");
        run(&["engine", "--level", "5", "--seed", "1"], input).remove(1)
    };
    let points = |answer: String| answer.split(' ').filter(|it| it.contains(',')).count();
    assert_eq!(points(asked("")), 3);
    assert_eq!(
        [asked("7,7 0,0 8,6"), asked("7,7 0,0 8,6 14,0 8,8")],
        ["SWAP"; 2]
    );
    assert_eq!(
        [asked("0,0 7,7 14,0"), asked("0,0 7,7 14,0 8,6 0,14")].map(points),
        [1; 2]
    );
    for bad in ["7,7", "7,7 7,7 8,8", "7,7 8,8 15,0", "7,7,1"] {
        assert!(asked(bad).starts_with("ERROR"), "{bad}");
    }
}
