//! The terminal's answers, which reach neither a page nor the shell.

use std::time::Duration;

use tempfile::TempDir;

use super::{OMOK, has_written, start};
use crate::common::{CTRL_C, DOWN, ENTER, LEFT, Session, UP};

const WHITE: &str = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\";
const BLACK: &str = "\x1b]11;rgb:0000/0000/0000\x07";
const ABILITIES: &str = "\x1b[6;20;10t\x1b[?1;0;256S\x1b_Gi=31;EINVAL:no\x1b\\\x1b[?62;4;22c";
const RGB: &[(&str, &str)] = &[("COLORTERM", "truecolor")];
const LIGHT: vt100::Color = vt100::Color::Rgb(0xfa, 0xf6, 0xec);

fn is_light(session: &Session) -> bool {
    session.screen().cell(1, 0).unwrap().bgcolor() == LIGHT
}

#[test]
fn answers_are_no_keys_however_they_arrive() {
    let whole = [BLACK, ABILITIES].concat();
    let bytes = whole.split_inclusive(|_| true).collect();
    // As crossterm has them on Windows.
    let without_controls = whole.replace(['\x1b', '\x07'], "");
    let in_slow_pieces = vec![
        "\x1b]",
        "11;rgb:0/0/0\x1b",
        "\\\x1b[6",
        ";20;10t\x1b[",
        "?62;",
        "4c",
    ];
    for (pieces, pause) in [
        (vec![&*whole], 0),
        (bytes, 2),
        (vec![&*without_controls], 0),
        (in_slow_pieces, 300),
    ] {
        let (_home, mut session) = start(OMOK, &[]);
        session.send(ENTER).wait_for("1 J10").send(UP);
        for piece in &pieces {
            session.send(piece);
            std::thread::sleep(Duration::from_millis(pause));
        }
        // A letter would have moved the cursor, a 1 taken the stone back, and an Esc left.
        session.send(ENTER).wait_for("2 J11");
        session.wait_until("a picture", |it| has_written(it, "\x1bP"));
    }
}

#[test]
fn too_few_colour_registers_mean_text() {
    let (_home, mut session) = start(OMOK, &[]);
    session.send(&ABILITIES.replace("256", "16"));
    session.send(ENTER).wait_for("1 J10").wait_for("A B C");
    assert!(!has_written(&session, "\x1bP"));
}

#[test]
fn leaving_waits_for_an_answer_that_is_on_its_way() {
    for key in [CTRL_C, "\x1a"] {
        let (_home, mut session) = start(OMOK, &[]);
        // One that has answered before is given longer, which a busy machine needs.
        session.send(ABILITIES).send("\x0c");
        session.wait_until("the second questions", |it| {
            it.written.windows(3).filter(|it| it == b"\x1b[c").count() == 2
        });
        session.send(key);
        session.wait_until("the mouse let go", |it| has_written(it, "?1003l"));
        std::thread::sleep(Duration::from_millis(300));
        // Once the terminal is the shell's, it echoes what it is sent.
        session.send(ABILITIES);
        while session.read(Duration::from_millis(100)) {}
        session.wait_until("the shell's screen", |it| !it.screen().alternate_screen());
        assert!(!has_written(&session, "62;4;22c"), "{key:?}");
    }
}

#[test]
fn a_white_terminal_gets_the_light_theme_until_one_is_chosen() {
    let home = TempDir::new().unwrap();
    let again = |env: &[(&str, &str)]| {
        let mut session = Session::start_with(home.path(), &[], env);
        session.wait_for("Esc");
        session
    };
    let mut session = again(RGB);
    assert!(!is_light(&session));
    session.send(WHITE).wait_until("the light theme", is_light);

    assert!(!has_written(&again(&[("NO_COLOR", "1"), RGB[0]]), "48;2;"));
    let mut session = again(RGB);
    assert!(is_light(&session), "the next start begins light");
    session
        .send(BLACK)
        .wait_until("the dark theme", |it| !is_light(it));

    session.send(WHITE).send("5").wait_for("[Light]");
    session.send(DOWN).send(LEFT).wait_for("[Dark]");
    let mut session = again(RGB);
    session.send(WHITE).send("5").wait_for("[Dark]");
}
