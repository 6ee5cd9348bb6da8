//! The board in pixels: what is sent, and what stays on the screen.

use rustix::process::Signal;

use super::OMOK;
use super::fake::{Fake, Kind};
use crate::common::{CTRL_C, DOWN, ENTER, ESC, LEFT, RIGHT, UP};

const BOTH: [Kind; 2] = [Kind::Sixel, Kind::Kitty];
const CTRL_L: &str = "\x0c";

/// At 120×30, as Windows Terminal opens.
fn open(kind: Kind, args: &[&str]) -> Fake {
    let mut fake = Fake::start(kind, args, &[("COLORTERM", "truecolor")]);
    fake.wait_for_board(42, 21).session.resize(120, 30);
    fake.wait_for_board(56, 28);
    fake
}

/// That the patches so far add up to the picture that a fresh start would draw.
#[track_caller]
fn assert_same_when_repainted(fake: &mut Fake) {
    let patched = fake.pixels();
    fake.press(CTRL_L);
    assert!(fake.pixels() == patched, "a patch was wrong or missing");
}

#[test]
fn a_click_on_any_point_puts_a_stone_under_the_mouse() {
    let mut fake = open(Kind::Sixel, OMOK);
    // The board starts in column 11 and row 1, and its lines are 28 pixels apart from 35.
    for (line, name, is_black) in [(0, "A19", true), (7, "H12", false), (18, "S1", true)] {
        let pixel = 35 + 28 * line;
        let (column, row) = (11 + pixel / 10, 1 + pixel / 20);
        fake.session.click(column, row);
        let pixels = &fake.wait_for(&format!("played {name}")).pixels()[&(column, row)];
        let is_stone = |pixel: &&[u8; 3]| match is_black {
            true => pixel.iter().all(|&it| it < 110),
            false => pixel.iter().all(|&it| it > 180),
        };
        assert!(pixels.iter().filter(is_stone).count() > 50, "{name}");
    }
}

#[test]
fn a_cursor_key_is_cheap_even_in_a_crowd_and_images_do_not_pile_up() {
    for kind in BOTH {
        let mut fake = open(kind, &[OMOK, &["--rule", "freestyle"]].concat());
        for name in (7..=10).flat_map(|row| ['h', 'i', 'j', 'k'].map(|it| format!("{it}{row}"))) {
            let played = format!("played {}", name.to_uppercase());
            fake.send(&format!("{name}{ENTER}")).wait_for(&played);
        }
        let round = [[LEFT; 3], [DOWN; 3], [RIGHT; 3], [UP; 3]].concat();
        let walk = |fake: &mut Fake| round.iter().map(|key| fake.press(key)).max().unwrap();
        let (most, images) = (walk(&mut fake), fake.image_count());
        assert!(most < 3000, "{kind:?}: {most} bytes");
        walk(&mut fake);
        assert_eq!(fake.image_count(), images);
        assert_same_when_repainted(&mut fake);
    }
}

#[test]
fn nothing_over_the_board_or_after_it_leaves_a_stale_picture() {
    for kind in BOTH {
        let mut fake = open(kind, OMOK);
        fake.send(ENTER).wait_for("1 J10").press(LEFT);
        let board = fake.pixels();

        fake.send("?").wait_for("Keys");
        fake.send(ESC).wait_for_board(56, 28);
        assert!(fake.pixels() == board);

        fake.session.resize(60, 20);
        fake.wait_for("80x24")
            .wait_for_board(0, 0)
            .session
            .resize(200, 55);
        fake.wait_for_board(105, 53).send("?").wait_for("Keys");
        assert!(
            !fake.pixels().is_empty(),
            "help leaves some of a large board in view"
        );
        fake.send(ESC).wait_for_board(105, 53);
        assert_same_when_repainted(&mut fake);

        fake.send(ESC).wait_for("Quit").wait_for_board(0, 0);
        fake.send("1").wait_for_board(105, 53).send(CTRL_C);
        assert_eq!(fake.session.wait_for_exit(), 0);
        fake.wait_for_board(0, 0);
    }
}

#[test]
fn a_warning_hides_only_the_rows_that_it_takes() {
    for kind in BOTH {
        // The warning names the folder, and so takes several rows.
        let home = tempfile::TempDir::with_prefix("long".repeat(20)).unwrap();
        std::fs::write(home.path().join("settings.json"), "{ broken").unwrap();
        let mut fake = Fake::start_in(home, kind, OMOK, &[]);
        fake.wait_until("a picture", |fake| !fake.pixels().is_empty());
        let cells = fake.wait_for("A damaged file").pixels().len();
        assert!(cells < 42 * 21 && cells.is_multiple_of(42), "{cells}");
    }
}

#[test]
fn a_new_font_and_a_suspension_are_each_followed_by_a_whole_new_picture() {
    for kind in BOTH {
        let mut fake = open(kind, OMOK);
        fake.cell = (8, 19);
        fake.session.signal(Signal::WINCH);
        fake.wait_for_board(65, 28).send("\x1a");
        fake.wait_until("the shell's screen, bare", |fake| {
            !fake.session.screen().alternate_screen() && fake.pixels().is_empty()
        });
        fake.cell = (10, 20);
        super::continue_until_repainted(&mut fake.session, "Black to move");
        fake.wait_for_board(56, 28);
    }
}

#[test]
fn text_is_what_tmux_ascii_monochrome_and_a_plain_terminal_get() {
    let cases: [(_, &[_], &[_]); _] = [
        (Kind::Text, &[], &[]),
        (Kind::Sixel, &[], &[("TMUX", "/tmp/tmux-0/default,1,0")]),
        (Kind::Kitty, &[], &[("TERM", "screen-256color")]),
        (Kind::Sixel, &[], &[("NO_COLOR", "1")]),
        (Kind::Kitty, &["--ascii"], &[]),
        (Kind::Sixel, &["--ascii", "--graphics", "on"], &[]),
        (Kind::Sixel, &["--graphics", "off"], &[]),
        (Kind::Kitty, &["--graphics", "off"], &[]),
    ];
    for (kind, flags, env) in cases {
        let mut fake = Fake::start(kind, &[OMOK, flags].concat(), env);
        // The key comes after the answers, and so does its frame.
        fake.wait_for("Esc")
            .send(ENTER)
            .wait_for("1 J10")
            .wait_for("A B C");
        let has_sent = |text| super::has_written(&fake.session, text);
        assert!(!has_sent("\x1bP") && !has_sent("a=T"), "{flags:?} {env:?}");
        assert_eq!(has_sent("\x1b_G"), kind == Kind::Text, "{flags:?} {env:?}");
    }
}

#[test]
fn on_sends_sixel_to_a_silent_terminal_and_is_not_remembered() {
    let (home, mut session) = super::start(&[&["--graphics", "on"], OMOK].concat(), &[]);
    session.wait_until("a board in cells of 10x20", |it| {
        super::has_written(it, "q\"1;1;420;420")
    });
    session.send(ENTER).wait_for("1 J10").kill();
    for question in ["\x1b[c", "\x1b_G"] {
        assert!(!super::has_written(&session, question));
    }
    super::Session::start(home.path(), OMOK).wait_for("A B C");
}

#[test]
fn the_setting_applies_at_once_and_lasts() {
    let mut fake = Fake::start(Kind::Kitty, &["--graphics", "off"], &[]);
    let choose = |fake: &mut Fake, key, note| {
        fake.wait_for("Settings").send("5").wait_for("Graphics");
        fake.send(&[DOWN, DOWN, DOWN, key].concat()).wait_for(note);
        fake.send(ESC).wait_for("Quit");
    };
    choose(&mut fake, RIGHT, "as a picture");
    fake.send(CTRL_C).session.wait_for_exit();
    assert!(
        super::has_written(&fake.session, "a=q"),
        "it asks once it matters"
    );

    let mut fake = Fake::start_in(fake.home, Kind::Kitty, OMOK, &[]);
    fake.wait_for_board(42, 21).send(ESC);
    choose(&mut fake, LEFT, "in text");
    fake.session.kill();
    let mut fake = Fake::start_in(fake.home, Kind::Kitty, OMOK, &[]);
    fake.wait_for("Esc")
        .send(ENTER)
        .wait_for("1 J10")
        .wait_for("A B C");
}
