use insta::assert_snapshot;

use crate::games::omok::engine::Level;
use crate::games::omok::lesson::Lesson;
use crate::games::omok::{Flags, Point, Size, Stone};
use crate::text::Lang;
use crate::text::omok::lessons;
use crate::tui::Launch;
use crate::tui::testing::Arcade;

const TWO_PLAYERS: Flags = Flags {
    computer: Some(false),
    level: None,
    side: None,
    size: None,
    rule: None,
    opening: None,
    clock: None,
};
const DOUBLE_THREE_AT_CENTRE: &str = "h10 h13 i10 h11 j9 k9 j8 m8";
const BLACK_WINS: &str = "h10 h11 i10 i11 j10 j11 k10 k11 l10";

pub(super) fn click(arcade: &mut Arcade, point: Point) -> &mut Arcade {
    arcade.click(4 + 2 * u16::from(point.column), 2 + u16::from(point.row))
}

pub(super) fn played(moves: &str, lang: Lang) -> Arcade {
    let mut arcade = Arcade::with_seed(Launch::Omok(TWO_PLAYERS), lang, None);
    for name in moves.split_whitespace() {
        click(&mut arcade, Point::from_name(name, Size::FULL).unwrap());
    }
    arcade
}

#[test]
fn a_foul_is_marked_explained_and_refused() {
    for (name, lang) in [("en", Lang::En), ("ko", Lang::Ko)] {
        let mut arcade = played(DOUBLE_THREE_AT_CENTRE, lang);
        arcade
            .press("Up Up Left Left Left")
            .shows("[x]")
            .shows("3-3");
        assert_snapshot!(format!("refused_{name}"), arcade.press("Enter").picture());
    }
}

#[test]
fn the_board_grows_on_a_large_terminal_and_still_takes_clicks() {
    let mut arcade = played(DOUBLE_THREE_AT_CENTRE, Lang::En);
    assert_snapshot!(arcade.resize(110, 42).picture());
    arcade.click(4, 2).shows("9 A19");
}

#[test]
fn a_win_is_recorded_once_and_undoing_it_starts_an_unranked_game() {
    let mut arcade = played(BLACK_WINS, Lang::En);
    assert_snapshot!(arcade.shows("Black wins").press("Enter Enter").picture());
    arcade
        .press("1")
        .shows("Black to move")
        .press("Enter")
        .shows("Black wins");
    let ranked: Vec<_> = arcade
        .store()
        .finished()
        .iter()
        .map(|saved| saved.slot.aids.is_ranked())
        .collect();
    assert_eq!(ranked, [false, true]);
    arcade.press("3").shows("Black to move").lacks("1 H10");
}

#[test]
fn the_set_up_page_highlights_the_row_in_focus() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    assert_snapshot!(arcade.press("1 Down Right").picture());
}

#[test]
fn resigning_asks_first() {
    let mut arcade = played("j10", Lang::En);
    arcade
        .press("5")
        .shows("Resign this game?")
        .press("Esc")
        .shows("White to move");
    arcade
        .press("5 Enter")
        .shows("Black wins")
        .shows("White resigned.");
}

#[test]
fn undo_drops_the_answer_that_the_computer_was_working_on() {
    let mut arcade = Arcade::new(Launch::Omok(Flags::default()), Lang::En);
    arcade
        .press("Enter")
        .shows("thinking")
        .press("Right Enter")
        .lacks("2 K10");
    arcade.press("1").settle().shows("Your move").lacks("1 J10");
    assert!(arcade.is_idle());
}

#[test]
fn the_computer_opens_as_black_and_a_seed_repeats_the_game() {
    let game = || {
        let mut arcade = Arcade::new(
            Launch::Omok(Flags {
                side: Some(Stone::White),
                ..Flags::default()
            }),
            Lang::En,
        );
        for _ in 0..3 {
            arcade.settle().press("Left Left Up Up Up Enter");
        }
        arcade.settle().shows("  7 ").screen()
    };
    assert_eq!(game(), game());
}

#[test]
fn the_subcommand_continues_a_game_only_if_its_flags_agree() {
    for (flags, continues) in [
        (Flags::default(), true),
        (TWO_PLAYERS, true),
        (
            Flags {
                size: Some(Size::FULL),
                ..Flags::default()
            },
            true,
        ),
        (
            Flags {
                size: Some(Size::SMALL),
                ..Flags::default()
            },
            false,
        ),
        (
            Flags {
                level: Some(Level::DEFAULT),
                ..Flags::default()
            },
            false,
        ),
    ] {
        let arcade = played("c3", Lang::En).restart(Launch::Omok(flags));
        assert_eq!(
            arcade.screen().contains("1 C3"),
            continues,
            "{}",
            arcade.screen()
        );
    }
}

#[test]
fn hints_and_threats_give_their_reasons() {
    let mut arcade = played("g10 f10 h10 f12 i10 e13 j10", Lang::En);
    arcade
        .press("3 Enter")
        .shows("That is a four. At K10")
        .shows("!");
    arcade
        .press("2")
        .settle()
        .shows("Hint: K10")
        .shows("You must block");
}

#[test]
fn a_hint_shows_even_with_the_cursor_on_a_forbidden_point() {
    let mut arcade = played(DOUBLE_THREE_AT_CENTRE, Lang::En);
    arcade
        .press("Up Up Left Left Left 2 Enter")
        .settle()
        .shows("Hint: ");
    arcade.press("Up Down").shows("Forbidden point: 3-3");
}

#[test]
fn a_typed_name_moves_the_cursor_and_its_digits_are_no_commands() {
    for keys in [
        "h12 Enter",
        "H 1 2 Enter",
        "ㅗ12 Enter",
        "ｈ１２ Enter",
        "u5 h13 Bksp 2 Enter",
        "h12 Esc Enter",
        "g12 Right Enter",
    ] {
        let mut arcade = played("j10", Lang::En);
        arcade.press(keys).shows("White played H12");
        assert!(arcade.saved().slot.aids.is_ranked(), "{keys}");
    }
    let mut arcade = played("j10", Lang::En);
    assert_snapshot!(arcade.press("h1").picture());
    arcade
        .paste(" k11\n")
        .press("Enter")
        .shows("White played K11");
}

#[test]
fn a_name_that_is_no_point_places_nothing() {
    for (name, words) in [
        ("h", "Now the row"),
        ("h25", "no such point"),
        ("z1", "no such point"),
        ("h1234", "no such point"),
    ] {
        let mut arcade = played("j10", Lang::En);
        arcade
            .press(name)
            .shows(words)
            .press("Enter")
            .shows("Black played J10");
    }
}

#[test]
fn nothing_unranks_a_game_without_asking_first() {
    for key in ["1", "Bksp", "2", "3"] {
        let mut arcade = played("j10", Lang::En);
        let is_ranked = |arcade: &Arcade| arcade.saved().slot.aids.is_ranked();
        arcade
            .press(key)
            .shows("This game will then not be")
            .press(key)
            .press("Esc");
        assert!(is_ranked(arcade.shows("Black played J10")), "{key}");
        assert!(!is_ranked(arcade.press(key).press("Enter")), "{key}");
        arcade.press("3").lacks("This game will then not be");
    }
}

#[test]
fn with_threats_shown_a_quiet_turn_still_names_the_last_move() {
    let mut arcade = played("j10 k11", Lang::En);
    arcade.press("3 Enter").shows("White played K11. No threat");
}

#[test]
fn an_open_four_is_not_called_one_that_can_be_blocked() {
    let mut arcade = played("j10 a1 k10 c1 l10 e3 m10", Lang::En);
    arcade.press("3 Enter").shows("Two points make five");
}

#[test]
fn two_players_go_by_their_colours() {
    played("j10", Lang::Ko).shows("●  흑  ").lacks("선수");
}

#[test]
fn the_lessons_are_offered_once_and_remember_what_is_done() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade.press("1").shows("New to omok?").press("5");
    assert_snapshot!(arcade.press("a1 Enter").shows("Not A1").picture());
    arcade
        .press("j8 Enter")
        .shows("That's it!")
        .press("Enter")
        .shows("A four is one stone");
    arcade.press("3 3 3 3 3 3").shows("Foul: 3-3").lacks("─x─");
    arcade
        .press("h8 Enter")
        .shows("Black may not make 3-3")
        .shows("─x─");
    let mut arcade = arcade.restart(Launch::Menu);
    arcade
        .press("1")
        .lacks("New to omok?")
        .press("5")
        .shows("2 of 13 done")
        .shows("A four is one stone");
}

#[test]
fn every_lesson_fits_its_panel_in_both_languages() {
    for lesson in Lesson::ALL {
        let words = lessons::words(lesson);
        for text in [words.task, words.point]
            .into_iter()
            .flat_map(|it| [it.0, it.1])
        {
            // The panel beside a 15×15 board, under its headline.
            assert!(textwrap::wrap(text, 36).len() <= 5, "{text}");
        }
    }
}

#[test]
fn the_largest_board_has_whole_stones_and_takes_clicks() {
    let mut arcade = played(DOUBLE_THREE_AT_CENTRE, Lang::En);
    arcade.resize(148, 60).lacks("▂▅▆▅▂").shows("▗▅▅▖");
    arcade.resize(148, 61).click(5, 3).shows("9 A19");
    assert_snapshot!(arcade.press("Right").picture());
}
