//! Pastes as terminals really send them.

use crate::common::{CTRL_C, ENTER, ESC, Session};
use tempfile::TempDir;

fn after_one_stone() -> (TempDir, Session) {
    let home = TempDir::new().unwrap();
    let mut session = Session::start(home.path(), &["omok", "--opponent", "human"]);
    session
        .wait_for("Esc")
        .send(ENTER)
        .wait_for("Black played J10");
    (home, session)
}

#[test]
fn a_move_list_that_arrives_as_keys_is_a_paste() {
    for text in ["h8 i9 g5\r", "h8i9j10k11"] {
        let (_home, mut session) = after_one_stone();
        session.send(text).wait_for("Review");
        session.send(ESC).wait_for("Black played J10");
    }
}

#[test]
fn one_point_in_a_burst_is_typing() {
    let (_home, mut session) = after_one_stone();
    session.send("h12\r").wait_for("White played H12");
}

#[test]
fn a_paste_that_never_ends_does_not_freeze_the_keys() {
    let (_home, mut session) = after_one_stone();
    session.send("\x1b[200~h8 i9").wait_for("Review");
    assert_eq!(session.send(CTRL_C).wait_for_exit(), 0);
}
