use insta::assert_snapshot;

use crate::games::omok::record::Collection;
use crate::text::Lang;
use crate::tui::Launch;
use crate::tui::testing::Arcade;

fn opening(text: &str) -> Arcade {
    let opened = Collection::from_text(text).unwrap().open().unwrap();
    Arcade::new(Launch::Review(opened), Lang::En)
}

#[test]
fn what_was_assumed_is_said_and_one_key_changes_it() {
    let mut arcade = opening("h8 i9");
    arcade.shows("Assumed 15×15[5] Renju[6]");
    arcade.press("5").shows("Renju 19×19");
    arcade.click_on("Renju[6]").shows("Standard 19×19");
    opening("15x15 renju h8 i9")
        .press("5 6")
        .shows("Renju 15×15")
        .lacks("Assumed");
}

#[test]
fn a_foul_shows_on_its_point_and_play_goes_on_from_before_it() {
    let mut arcade = opening("renju h8 a15 i8 c15 j9 e15 j10 o1 j8");
    arcade
        .shows("[x]")
        .shows("White wins. Black's J8 is a foul");
    arcade.press("1").shows("Your move").shows("O1").lacks("J8");
}

#[test]
fn play_goes_on_only_from_what_a_save_can_hold() {
    let mut arcade = opening("h8 i9 g7 pass i7");
    arcade
        .settle()
        .shows("Move 4: Black I7")
        .shows("Taking turns cannot");
    arcade.lacks("play on").press("Left").shows("White passes");
    arcade.press("Left").shows("play on");

    let mut arcade = opening("(;AB[hh][ih]AW[gh][hg];B[kh])");
    arcade
        .press("1")
        .shows("Your move")
        .press("Up Up Enter")
        .settle();
    arcade
        .restart(Launch::Omok(Default::default()))
        .shows("H9")
        .shows("K8");
}

#[test]
fn a_file_of_many_games_is_a_list_to_search_and_to_come_back_to() {
    let mut arcade = opening(
        "(;PB[Kim]PW[Lee\x1b]DT[2024-05-01]RE[W+T];B[hh])(;B[hh];W[hh])(;PB[Park]PW[Kim];B[aa])",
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
