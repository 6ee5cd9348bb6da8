//! Number baseball in a pseudo-terminal.

use crate::common::{CTRL_C, Session};

#[test]
fn a_game_survives_a_kill_and_is_won_in_pure_ascii() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Session::start(home.path(), &["baseball", "--seed", "1"]);
    first.wait_for("PLAY BALL!").send("123\r");
    first.wait_for("123: 1 ball").kill();

    let mut second = Session::start(home.path(), &["baseball", "--ascii"]);
    second
        .wait_for("123: 1 ball")
        .send("h\r")
        .wait_for("Hint: ");
    second.send("835\r").wait_for("You got it in 2 guesses");
    second.send("3").wait_for("The whole game").send(CTRL_C);
    assert_eq!(second.wait_for_exit(), 0);
    assert!(second.written.is_ascii());
}
