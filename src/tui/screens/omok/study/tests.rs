use insta::assert_snapshot;

use crate::games::omok::engine::Level;
use crate::games::omok::record::Collection;
use crate::games::omok::{Player, Stone};
use crate::games::{SavedGame, Setting, ThemeName};
use crate::text::Lang;
use crate::tui::Launch;
use crate::tui::screens::omok::tests::played;
use crate::tui::testing::Arcade;

/// From set-up stones, so that there is no opening to search: White leaves an open three, and loses.
const IGNORED_THREE: &str =
    "(;SZ[19]RU[renju]PB[Kim]PW[Lee]AB[cs][ds]AW[jj][ki];B[es];W[kk];B[fs];W[gs];B[bs])";
const ENGINE_SWITCH: &str = "4 8";

fn launch(text: &str) -> Launch {
    Launch::Review(Collection::from_text(text).unwrap().open().unwrap())
}

/// With the engine off, which would take seconds to finish with an open position.
fn opening(text: &str) -> Arcade {
    let mut arcade = Arcade::new(launch(text), Lang::En);
    arcade.press(ENGINE_SWITCH);
    arcade
}

fn saved_sgf(arcade: &Arcade) -> String {
    let [saved] = &arcade.store().studies()[..] else {
        panic!("not one study");
    };
    saved.study.record.to_sgf().replace('\n', "")
}

#[test]
fn a_turning_point_says_why_and_shows_both_lines() {
    for (name, lang) in [("en", Lang::En), ("ko", Lang::Ko)] {
        let mut arcade = Arcade::new(launch(IGNORED_THREE), lang);
        assert_snapshot!(
            format!("mistake_{name}"),
            arcade.settle().press("Up").picture()
        );
        assert_snapshot!(
            format!("punishment_{name}"),
            arcade.press("Enter Right").picture()
        );
        // G1 would be an overline, but the game is over.
        arcade.press("Right").lacks("x─");
    }
}

#[test]
fn trying_again_starts_before_the_mistake_in_its_colour_at_the_level_chosen() {
    let mut arcade = Arcade::new(launch(IGNORED_THREE), Lang::En);
    arcade
        .settle()
        .press("Up")
        .shows("It ignores Black's open three");
    arcade
        .press("1")
        .shows("again")
        .press("6 Enter")
        .shows("Your move")
        .press("f1 Enter");
    let saved = arcade.saved();
    let SavedGame::Omok(state, _) = saved.game else {
        panic!("{saved:?}");
    };
    assert_eq!(state.game().move_names(), "C1 K11 D1 J10 E1 F1");
    assert_eq!(state.side(), Some(Stone::White));
    assert_eq!(state.opponent(), Player::Engine(Level::ALL[5]));
    assert!(!saved.slot.aids.is_ranked());
}

#[test]
fn a_line_can_be_kept_as_a_branch() {
    let mut arcade = Arcade::new(launch(IGNORED_THREE), Lang::En);
    arcade
        .settle()
        .press("Up Enter Down")
        .shows("Better line: ")
        .shows("blocks the open three");
    arcade
        .press("Enter")
        .shows("Move 2: White")
        .shows("· branch")
        .press("3")
        .shows("losing move");
    assert_eq!(saved_sgf(&arcade).matches('(').count(), 3);
}

#[test]
fn the_best_moves_show_on_the_board_and_in_a_list_and_a_proof_ends_the_search() {
    let mut arcade = Arcade::new(
        launch("(;SZ[19]RU[renju]AB[gj][hj][ij][jk][jl]AW[fj][aa][ca][ea][ga]PL[B])"),
        Lang::En,
    );
    assert_snapshot!(arcade.settle().shows("Black wins by force in 3").picture());
    assert!(arcade.is_idle());
    arcade
        .press("Enter")
        .shows("Move 1: Black J10")
        .shows("4-3.");
}

#[test]
fn the_chart_reads_the_same_without_colour() {
    let arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade.store().change(Setting::Theme(ThemeName::Mono));
    let mut arcade = arcade.restart(launch(IGNORED_THREE));
    assert_snapshot!(arcade.settle().resize(120, 30).picture());
}

#[test]
fn branches_are_made_switched_promoted_deleted_and_saved() {
    let mut arcade = opening("15x15 renju h8 i9 i7 1-0");
    assert!(
        arcade
            .press("Left Left i9 Enter")
            .store()
            .studies()
            .is_empty()
    );
    arcade
        .press("Left h9 Enter g7 Enter")
        .shows("3 Branch:  I9  [H9]");
    arcade
        .press("3")
        .shows("Move 2: White I9")
        .press("Left")
        .shows("3 Next:  I9   H9");
    arcade.press("3 End 4 1").shows("Branch promoted");
    assert!(saved_sgf(&arcade).ends_with(";B[hh](;W[hg];B[gi])(;W[ig];B[ii]))"));
    arcade.press("Left 3 4 2").shows("Deleted 2 moves");
    assert!(saved_sgf(&arcade).ends_with(";B[hh];W[hg];B[gi])"));
    arcade.press("Bksp Right 4 4 why? Enter").shows("why?");

    let mut arcade = arcade.restart(Launch::Menu);
    arcade
        .press("1 4")
        .shows("3 moves · 2 in branches")
        .press("Up Enter");
    arcade.shows("Move 3: Black I7 · branch").shows("why?");
    arcade.press("Esc Esc Up 9 Enter").lacks("in branches");
    assert!(arcade.store().studies().is_empty());
}

#[test]
fn a_games_study_is_found_again_from_the_records() {
    let mut arcade = played("h10 h11 i10 i11 j10 j11 k10 k11 l10", Lang::En);
    arcade
        .press("2")
        .press(ENGINE_SWITCH)
        .press("Left a1 Enter");
    let mut arcade = arcade.restart(Launch::Menu);
    arcade.press("4 Enter").shows("Move 9: Black A1 · branch");
}

#[test]
fn a_position_is_set_up_with_either_side_to_move_and_exported() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade.press("1 4 Down Enter 1 c3 Enter d3 Enter e3 Enter f3 Enter g3 Enter 3");
    arcade.shows("A five stands already").press("g3 Enter 2");
    assert_snapshot!(arcade.picture());
    arcade
        .press("3")
        .settle()
        .shows("White makes five with its next");
    assert!(saved_sgf(&arcade).ends_with("AW[cq][dq][eq][fq]PL[W])"));
    arcade.press("Esc 1").shows("No game can start here");
    arcade
        .press("4 6")
        .settle()
        .shows("Exported")
        .press("Esc")
        .shows("0 moves");
}

#[test]
fn what_was_assumed_is_said_and_one_key_changes_it() {
    let mut arcade = opening("h8 i9");
    arcade
        .shows("Assumed 15×15 · Renju")
        .shows("5 another size  6 another rule");
    arcade.press("5").shows("Renju 19×19");
    arcade.click_on("another rule").shows("Standard 19×19");
    opening("15x15 renju h8 i9")
        .press("5 6")
        .shows("Renju 15×15")
        .lacks("Assumed");
}

#[test]
fn the_opening_is_named_with_the_side_that_it_favours() {
    opening("renju h8 h9 i9").shows("Kagetsu heavily favours Black");
    opening("standard h8 h9 i9")
        .shows("Opening: Kagetsu.")
        .lacks("favours");
}

#[test]
fn a_foul_shows_on_its_point_and_play_goes_on_from_before_it() {
    let mut arcade = opening("renju h8 a15 i8 c15 j9 e15 j10 o1 j8");
    arcade
        .shows("[x]")
        .shows("White wins. Black's J8 is a foul");
    arcade
        .press("1 Enter")
        .shows("Your move")
        .shows("O1")
        .lacks("J8");
}

#[test]
fn words_from_a_file_are_shown_as_text() {
    // Ratatui would drop these characters and join the words; `inert` leaves a space for each.
    let long = "and on ".repeat(200);
    let sgf = format!(
        "(;PB[Kim\x1b[31mRed];B[hh]C[a\u{9b}nice\u{202e}\u{1112}\u{1173}\u{11a8} {long}end])"
    );
    let mut arcade = opening(&sgf);
    arcade
        .shows("Kim [31mRed")
        .shows("a nice 흑")
        .shows("for the rest");
    arcade
        .press("4 4")
        .shows("a nice 흑")
        .press("Down Down Down")
        .shows("end_");
}

#[test]
fn a_pasted_list_opens_and_its_export_opens_again_by_path() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade
        .press("1 3")
        .paste("h8\rh8")
        .press("Enter")
        .wait_for("Move 2 (H8)");
    arcade
        .press("Bksp 9 Enter")
        .wait_for("Move 2: White H9")
        .press("4 6")
        .wait_for("Exported");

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
            .wait_for("Move 2: White H9");
    }
}

#[test]
fn a_file_of_many_games_is_a_list_to_search_and_to_come_back_to() {
    let mut arcade = Arcade::new(
        launch(
            "(;PB[Kim]PW[Lee\x1b]DT[2024-05-01]RE[W+T];B[hh])(;B[hh];W[hh])(;PB[Park]PW[Kim];B[aa])",
        ),
        Lang::En,
    );
    assert_snapshot!(arcade.picture());
    arcade.press("Down Enter").shows("Move 2 (H8)");
    arcade
        .paste("KIM")
        .shows("2 games")
        .press("Down Enter")
        .shows("Move 1: Black A15");
    arcade
        .press("Esc")
        .shows("KIM_")
        .press("Esc 1 Enter")
        .shows("Black lost on");
}

#[cfg(unix)]
#[test]
fn a_pasted_path_of_a_device_is_refused_unread() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade
        .press("1")
        .paste("/dev/zero")
        .settle()
        .shows("a pipe or a device");
}

#[test]
fn home_keeps_a_comment_and_rewriting_replaces_it_only_when_saved() {
    let mut arcade = opening("h8 i9");
    arcade
        .press("4 4")
        .paste("first thought")
        .press("Home End Enter");
    assert!(saved_sgf(&arcade).contains("C[first thought]"));
    arcade.press("4 9 Esc").shows("first thought");
    arcade.press("4 9").paste("second").press("Enter");
    assert!(saved_sgf(&arcade).contains("C[second]"));
}

/// The small board's points, without its labels.
fn points(arcade: &Arcade) -> Vec<String> {
    let row = |line: &str| line.chars().skip(3).take(39).collect();
    arcade.screen().lines().skip(2).take(19).map(row).collect()
}

#[test]
fn numbers_never_touch_on_the_small_board_and_every_stone_still_shows() {
    let rows = ["3", "6", "9"].map(|row| "abcdefghi".chars().map(move |it| format!("{it}{row}")));
    let moves = Vec::from_iter(rows.into_iter().flatten()).join(" ");
    for theme in [ThemeName::Dark, ThemeName::Mono] {
        let arcade = opening("h8");
        arcade.store().change(Setting::Theme(theme));
        let mut arcade = arcade.restart(launch(&format!("19x19 freestyle {moves}")));
        arcade.press(ENGINE_SWITCH).press("4 7 End");
        let points = points(&arcade);
        let count = |glyph| points.concat().matches(glyph).count();
        let digits = points.concat().matches(char::is_numeric).count();
        if theme == ThemeName::Mono {
            assert_eq!([count('X'), count('O'), count('●')], [14, 13, 0]);
            assert!(points[10].contains("X₉O₀X₁O₂X₃O₄X₅O(X)"), "{points:#?}");
        } else {
            assert_eq!([count('●'), digits], [17, 10]);
            assert!(points[10].contains("9─0─1─2─3─4─5─6(7)"), "{points:#?}");
        }
    }
}

#[test]
fn a_long_name_gives_way_to_the_reviews_progress() {
    let sgf = format!(
        "(;GM[4]SZ[15]PB[{0}]PW[{0}];B[hh];W[ig])",
        "Long name ".repeat(5)
    );
    opening(&sgf).shows("Black Long name L…  Stopped at 0/3");
}

#[test]
fn the_numbers_switch_does_what_it_says_on_any_board() {
    let mut arcade = opening("15x15 renju h8 i9");
    arcade.press("End 4").shows("Number the moves");
    arcade.resize(130, 49).shows("Hide the numbers");
    arcade.press("7 4").shows("Number the moves");
}
