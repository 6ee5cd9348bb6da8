use insta::assert_snapshot;

use crate::games::omok::engine::Level;
use crate::games::omok::puzzle::{self, Grade};
use crate::games::omok::record::Collection;
use crate::games::omok::{Flags, Point, Size, Stone};
use crate::text::Lang;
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

fn click(arcade: &mut Arcade, point: Point) -> &mut Arcade {
    arcade.click(4 + 2 * u16::from(point.column), 2 + u16::from(point.row))
}

fn played(moves: &str, lang: Lang) -> Arcade {
    let mut arcade = Arcade::with_seed(Launch::Omok(TWO_PLAYERS), lang, None);
    for name in moves.split_whitespace() {
        click(&mut arcade, Point::from_name(name, Size::FULL).unwrap());
    }
    arcade
}

fn reviewing(text: &str) -> Arcade {
    let opened = Collection::from_text(text).unwrap().open().unwrap();
    Arcade::new(Launch::Review(opened), Lang::En)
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
        .shows("At K10 your opponent would make")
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
fn a_review_names_the_missed_win_and_lets_the_player_take_over() {
    let mut arcade = reviewing("19x19 renju a1 j10 a2 j11 a3 j12 a4 j13 s19 j14");
    assert_snapshot!(
        arcade
            .shows("Analysing 0/10")
            .press("3")
            .shows("Stopped at 0/10")
            .picture()
    );
    arcade.press("3").settle().lacks("Analysing").press("Up");
    arcade
        .shows("Move 9: Black S19 · missed win")
        .shows("A5 would have made five.");
    arcade
        .press("Enter")
        .shows("The better line, 1 of 1")
        .press("Esc Left 1")
        .shows("Your move");
    click(&mut arcade, Point::new(14, 0)).shows("Black wins");
    assert!(!arcade.store().finished()[0].slot.aids.is_ranked());
}

#[test]
fn words_from_a_file_are_shown_as_text() {
    // Ratatui would drop these characters and join the words; `inert` leaves a space for each.
    reviewing("(;GM[4]PB[Kim\x1b[31mRed];B[hh]C[a\u{9b}nice\u{202e}move])")
        .shows("Kim [31mRed")
        .shows("a nice move");
}

#[test]
fn a_pasted_list_opens_and_its_export_opens_again_by_path() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade
        .press("1 3")
        .paste("h8\rh8")
        .press("Enter")
        .settle()
        .shows("Move 2 (H8)");
    arcade
        .press("Bksp 9 Enter")
        .settle()
        .shows("Move 2: White H9")
        .press("2")
        .settle()
        .shows("Exported");

    let exports: Vec<_> = std::fs::read_dir(arcade.store().home().join("exports"))
        .unwrap()
        .collect();
    assert_eq!(exports.len(), 2);
    for file in exports {
        let path = format!("'{}'", file.unwrap().path().display());
        arcade
            .press("Esc")
            .shows("New game")
            .paste(&path)
            .settle()
            .shows("Move 2: White H9");
    }
}

#[test]
fn a_trap_says_why_black_cannot_block() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    let key = puzzle::key_move(&Grade::Trap.puzzles()[0].game, &false.into()).unwrap();
    click(arcade.press("1 2 Down Down Down Enter"), key)
        .settle()
        .shows("Its only block, ");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_remembers_being_solved() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    assert_snapshot!(arcade.press("1 2").picture());
    click(arcade.press("Enter"), Point::new(0, 0))
        .settle()
        .shows("That loses the forced win")
        .press("Enter");

    let (mut game, run) = (Grade::Two.puzzles()[0].game.clone(), false.into());
    while let Some(point) = puzzle::key_move(&game, &run) {
        game.play(point).unwrap();
        click(&mut arcade, point).settle();
        if let Some(puzzle::Answer::Defends { reply, .. }) = puzzle::answer(&game, &run) {
            game.play(reply).unwrap();
        }
    }
    arcade.shows("Solved!");
    arcade
        .restart(Launch::Menu)
        .press("1 2")
        .shows("1 of 180 solved")
        .shows("Two moves 2");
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
