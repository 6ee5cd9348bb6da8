//! Two at one keyboard, and challenge codes.

use super::*;
use crate::games::baseball::Challenge;

/// Hard, 8650, in six guesses.
const CODE: &str = "685-730-637";

/// The first hides 425 and the second 789.
fn friends(lang: Lang) -> Arcade {
    let mut arcade = Arcade::new(Launch::Menu, lang);
    arcade.press("2 Left Left Enter 425 Enter 789 Enter");
    arcade
}

fn challenged(lang: Lang) -> Arcade {
    Arcade::new(Launch::Challenge(Challenge::parse(CODE).unwrap()), lang)
}

#[test]
fn a_secret_is_hidden_without_a_digit_of_it_showing() {
    let typed = |digits: &str| {
        let mut arcade = Arcade::new(Launch::Menu, Lang::En);
        arcade.press("2 Left Left Enter").press(digits).picture()
    };
    assert_eq!(typed("425"), typed("789"));
    assert_eq!(typed("44 Enter"), typed("77 Enter"));
    assert_eq!(typed("425 Enter 123 Enter"), typed("789 Enter 456 Enter"));
}

#[test]
fn the_innings_alternate_and_each_has_a_notepad_that_is_saved() {
    let mut arcade = friends(Lang::En);
    arcade
        .shows("Top of inning 1")
        .lacks("Hint")
        .press("Right 1 Up");
    enter(&mut arcade, "123")
        .shows("Player 2's notepad")
        .press("Right 22 Up");
    enter(&mut arcade, "456");
    let mut arcade = arcade.restart(flags(None, false));
    assert_snapshot!("friends_top", arcade.shows("Top of inning 2").picture());
    enter(&mut arcade, "789").shows("Player 2 has one guess to tie");
    assert_snapshot!("friends_bottom", arcade.picture());
}

#[test]
fn friends_win_tie_or_give_up_and_review_either_side() {
    for (keys, words, record) in [
        ("789 Enter 123 Enter", "Player 1 wins", "Player 1 won"),
        ("123 Enter 425 Enter", "Player 2 wins", "Player 2 won"),
        ("789 Enter 425 Enter", "A tie!", "tied in 1 guess"),
        (
            "123 Enter Down Enter Enter",
            "Player 2 gave up",
            "Player 1 won",
        ),
    ] {
        let mut arcade = friends(Lang::En);
        arcade.press(keys).settle().shows(words);
        arcade.shows("Player 1 hid 425, and Player 2 hid 789");
        assert_eq!(records(&arcade), [format!("Friends · Classic · {record}")]);
    }
    let mut arcade = friends(Lang::En);
    enter(&mut arcade, "123 456 789 452").press("3").settle();
    arcade.shows("123: Nothing").press("Right").shows("456: ");
}

#[test]
fn a_code_made_after_a_game_carries_its_secret_and_count() {
    let mut arcade = Arcade::with_seed(flags(Some(Mode::Hard), false), Lang::En, Some(11));
    enter(&mut arcade, "1234 5678 5690 5607 5796 8650").press("5 Enter");
    assert_snapshot!("code", arcade.lacks("8650").picture());
    let command = format!("oraksil baseball --challenge {CODE}");
    assert_eq!(arcade.copied(), Some(command));
}

#[test]
fn a_code_made_from_a_chosen_secret_is_taken_from_a_paste() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade.press("2 Left Down Right Enter 257 Enter Enter");
    let command = arcade.shows("no count to beat").copied().unwrap();
    arcade.press("Esc").paste(&command).press("Enter");
    enter(&mut arcade, "257").shows("You got it in 1 guess");
}

#[test]
fn a_mistyped_code_is_noticed_and_can_be_mended() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    arcade.press("2 Left 68573 Enter").shows("this has 5");
    arcade.press("o").shows("'o' is not a digit");
    arcade
        .press("0673")
        .shows("mistyped")
        .press("Enter")
        .shows("mistyped");
    arcade
        .press("Bksp Bksp 37")
        .shows("Hard · To beat: 6 guesses");
    arcade.press("Enter").shows("within 5 more guesses to win");
}

#[test]
fn a_challenge_is_played_against_the_senders_count() {
    for (misses, before, after) in [
        (4, "Find it now to win", "You win!"),
        (5, "Find it now to tie", "A tie!"),
        (6, "Your friend was quicker", "Your friend wins"),
    ] {
        let mut arcade = challenged(Lang::En);
        arcade.press(&"1234 Enter ".repeat(misses)).shows(before);
        enter(&mut arcade, "8650")
            .shows(after)
            .shows("Friend: 6 guesses");
    }
    let mut arcade = challenged(Lang::En);
    arcade
        .press("Down")
        .shows("does not count")
        .press("Right Right Enter Enter");
    arcade
        .shows("Your friend wins")
        .press("2 4 3")
        .settle()
        .shows("Challenge   0W 0T 1L");
}
