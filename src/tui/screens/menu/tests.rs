use insta::assert_snapshot;

use crate::games::ThemeName;
use crate::games::badges::Badge;
use crate::games::omok::Flags;
use crate::text::{Lang, badges};
use crate::tui::Launch;
use crate::tui::testing::Arcade;

fn menu() -> Arcade {
    Arcade::with_seed(Launch::Menu, Lang::En, None)
}

#[test]
fn the_menu_help_and_settings_look_right() {
    for (name, lang) in [("en", Lang::En), ("ko", Lang::Ko)] {
        let mut arcade = Arcade::new(Launch::Menu, lang);
        assert_snapshot!(format!("home_{name}"), arcade.picture());
        assert_snapshot!(format!("help_{name}"), arcade.press("?").picture());
        assert_snapshot!(format!("settings_{name}"), arcade.press("Esc 5").picture());
    }
}

#[test]
fn escape_moves_to_quit_and_does_not_quit() {
    let mut arcade = menu();
    assert!(arcade.press("Esc Esc").shows("▸ 6  Quit").is_running());
    assert!(!arcade.press("Enter").is_running());
}

#[test]
fn a_letter_works_in_either_case_and_with_korean_input_on() {
    for key in ["q", "Q", "ㅂ", "바"] {
        assert!(!menu().press(key).is_running(), "{key}");
    }
}

#[test]
fn the_mouse_reaches_items_choices_and_the_footer() {
    let mut arcade = menu();
    arcade
        .click_on("Settings")
        .click_on("Light")
        .click_on("한국어")
        .shows("밝게");
    arcade
        .click_on("도움말")
        .shows("조작")
        .click(40, 10)
        .click_on("뒤로")
        .shows("동전은 필요 없어요");
    assert_eq!(arcade.store().settings().theme, Some(ThemeName::Light));
}

#[test]
fn settings_outlast_a_restart() {
    let mut arcade = menu();
    arcade.press("5 Left");
    arcade.restart(Launch::Menu).shows("숫자야구");
}

#[test]
fn a_game_in_progress_continues_with_one_key_and_survives_a_new_one() {
    let mut arcade = menu();
    arcade.press("1 Right Right Enter Enter Up Enter");
    let mut arcade = arcade.restart(Launch::Menu);
    arcade
        .shows("in progress")
        .shows("2 moves")
        .press("1")
        .shows("2 J11");

    arcade
        .press("Esc Right Enter Enter Left Enter")
        .shows("1 I10");
    arcade
        .press("Esc 4")
        .shows("2 unfinished")
        .press("Down Enter")
        .shows("2 J11");
}

#[test]
fn a_finished_game_is_listed_counted_and_opens_for_review() {
    let mut arcade = menu();
    arcade.press("1 Right Enter 5 Enter").shows("White wins");
    arcade
        .press("3 3 Enter 5 Enter Esc 4")
        .shows("2 finished games")
        .shows("Not ranked: played with hints");
    assert_snapshot!(arcade.press("2").settle().shows("0W 1L").picture());
    arcade
        .press("1 Enter")
        .shows("Review")
        .press("Esc")
        .shows("Lost as Black");
}

#[test]
fn a_small_terminal_says_what_it_needs_and_takes_no_keys() {
    let mut arcade = menu();
    arcade
        .resize(79, 24)
        .shows("80x24")
        .press("6")
        .resize(80, 24)
        .shows("▸ 1  Omok");
    assert!(arcade.is_running());
}

/// Every screen that a few keys reach, at sizes from nothing to huge.
#[test]
fn no_size_panics_and_ascii_english_is_all_ascii() {
    let walks = [
        "",
        "Down",
        "Down Down",
        "4",
        "4 2",
        "4 3",
        "4 4",
        "1",
        "1 Enter Enter",
        "1 2",
        "1 2 Enter",
        "1 3 한글",
        "1 Enter 5 Enter 2",
        "2",
        "2 Enter 123 Enter",
        "3",
        "3 Enter 1",
        "5",
    ];
    let sizes = [
        (0, 0),
        (1, 1),
        (3, 200),
        (200, 2),
        (81, 25),
        (109, 41),
        (110, 42),
        (480, 154),
        (80, 24),
    ];
    for walk in walks {
        let mut arcade = menu();
        arcade
            .press("5 Down Down Enter Esc Up Up Up Up")
            .press(walk);
        for keys in ["", "?"] {
            arcade.press(keys);
            for (width, height) in sizes {
                let screen = arcade.resize(width, height).screen();
                assert!(
                    screen.is_ascii(),
                    "after {walk:?} at {width}x{height}:\n{screen}"
                );
            }
        }
    }
}

#[test]
fn an_impossible_record_is_listed_as_such_and_is_no_win() {
    let mut arcade = two_players();
    arcade
        .press("Enter Right Enter Down Enter 5 Enter")
        .shows("Black wins");
    let path = arcade.store().home().join("records.jsonl");
    let record = std::fs::read_to_string(&path).unwrap();
    arcade.press("Esc 4 2").settle().shows("Black won 1");

    std::fs::write(path, record.replace("K10", "J10")).unwrap();
    arcade.press("Esc 4").shows("breaks the rules");
    arcade.press("Enter").shows("cannot be opened");
    arcade.press("2").settle().shows("Black won 0");
}

#[test]
fn help_turns_by_pages_and_opens_on_a_full_width_key() {
    let mut arcade = menu();
    let first = arcade.press("３ ？").shows("Keys").screen();
    assert_ne!(arcade.press("PgDn").screen(), first);
    assert_eq!(arcade.press("PgUp").screen(), first);
}

#[test]
fn a_name_is_typed_kept_and_limited() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade
        .press("5 Up Jo Space Space 민x Bksp")
        .shows("[Jo 민_]");
    arcade
        .paste("and far too long")
        .shows("at most 12")
        .shows("[Jo 민_]");
    arcade
        .restart(Launch::Omok(Default::default()))
        .shows("Black: Jo 민");
}

/// Black's five along the top edge, between two players.
const EDGE_WIN: &str =
    "a19 Enter a1 Enter b19 Enter c1 Enter c19 Enter e1 Enter d19 Enter g1 Enter e19 Enter";

fn two_players() -> Arcade {
    let flags = Flags {
        computer: Some(false),
        ..Flags::default()
    };
    Arcade::with_seed(Launch::Omok(flags), Lang::En, None)
}

#[test]
fn a_new_badge_is_announced_once_takes_no_key_and_is_listed() {
    let mut arcade = two_players();
    arcade
        .press(EDGE_WIN)
        .settle()
        .shows("New badge: On the edge");
    arcade.press("Esc 4").click_on("Badges");
    arcade
        .shows("★ On the edge")
        .shows("☆ The lure")
        .shows("1 / ");
    arcade.click_on("★ On the edge").shows("Earned on");
    arcade.restart(Launch::Menu).settle().lacks("New badge");
}

#[test]
fn games_from_before_there_were_badges_earn_theirs() {
    let mut arcade = two_players();
    arcade.press(EDGE_WIN).settle();
    std::fs::remove_file(arcade.store().home().join("badges.json")).unwrap();
    let mut arcade = arcade.restart(Launch::Menu);
    arcade.press("4").click_on("Badges").shows("☆ On the edge");
    arcade.settle().shows("New badge").shows("★ On the edge");
}

#[test]
fn every_badge_is_listed_with_its_whole_hint() {
    for lang in [Lang::Ko, Lang::En] {
        let mut arcade = Arcade::new(Launch::Menu, lang);
        arcade.press("4").click_on(badges::BADGES.of(lang));
        assert_snapshot!(format!("badges_{lang:?}").to_lowercase(), arcade.picture());
        for (name, hint) in Badge::all().map(badges::words) {
            arcade
                .shows(name.of(lang))
                .shows(hint.of(lang))
                .press("Down");
        }
    }
}

#[test]
fn the_menu_and_the_wide_records_preview_the_players_own_game() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade.press("Down").shows("4 2 5");
    arcade.press("Enter Enter 671 Enter");
    let mut arcade = arcade.restart(Launch::Menu);
    arcade.shows("6 7 1").lacks("4 2 5");
    arcade
        .press("4")
        .lacks("Scoreboard")
        .resize(120, 24)
        .shows("6 7 1");
    arcade.click_on("6 7 1").shows("671: Nothing");
}

/// Each choice has a note of its own, and drawing checks that it is whole.
#[test]
fn every_choice_of_every_form_can_be_reached_and_left() {
    for form in ["1", "1 Right", "2", "5"] {
        for row in 0..7 {
            let mut arcade = Arcade::new(Launch::Menu, Lang::En);
            arcade
                .press(form)
                .press(&"Down ".repeat(row))
                .press(&"Right ".repeat(9));
            arcade.press("? Esc Esc").shows("RPG");
        }
    }
}
