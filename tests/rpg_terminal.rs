//! The RPG in a pseudo-terminal.

use crate::common::{CTRL_C, ESC, Session};

#[test]
fn a_run_opens_at_once_survives_a_kill_and_ends_in_pure_ascii() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Session::start(home.path(), &["rpg", "--ascii", "--seed", "3"]);
    first
        .wait_for("2 Double attack")
        .send("1")
        .wait_for("You hit for");
    first.kill();

    let mut second = Session::start(home.path(), &["rpg", "--ascii"]);
    second.wait_for("The run goes on").wait_for("Fury +5%");
    // Two keys by turns, since a quick repeat of one is dropped at each new scene.
    second.send(&"1 ".repeat(100)).wait_for("Defeat. Slain by");
    second
        .send("0")
        .wait_for("Bestiary")
        .send(ESC)
        .wait_for("This run");
    assert_eq!(second.send(CTRL_C).wait_for_exit(), 0);
    assert!(first.written.is_ascii() && second.written.is_ascii());
}
