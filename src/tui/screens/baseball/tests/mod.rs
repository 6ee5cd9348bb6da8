mod friends;

use insta::assert_snapshot;

use crate::games::Saved;
use crate::games::baseball::Mode;
use crate::text::Lang;
use crate::tui::Launch;
use crate::tui::testing::Arcade;

/// What seed 1 hides.
const SECRET: &str = "835";
/// From the menu to the page on which a duel's secret is chosen, against the ace.
const TO_DUEL: &str = "2 Right Down Down Right Enter";

fn flags(mode: Option<Mode>, reverse: bool) -> Launch {
    Launch::Baseball { mode, reverse }
}

fn solo(lang: Lang) -> Arcade {
    Arcade::new(flags(None, false), lang)
}

fn duel(lang: Lang) -> Arcade {
    let mut arcade = Arcade::new(Launch::Menu, lang);
    arcade.press(TO_DUEL).press("425 Enter");
    arcade
}

fn reverse(lang: Lang) -> Arcade {
    let mut arcade = Arcade::new(flags(None, true), lang);
    arcade.settle();
    arcade
}

/// Enters each word, and waits for what it sets off.
fn enter<'a>(arcade: &'a mut Arcade, words: &str) -> &'a mut Arcade {
    for word in words.split(' ') {
        arcade.press(word).press("Enter").settle();
    }
    arcade
}

fn records(arcade: &Arcade) -> Vec<String> {
    let describe = |saved: Saved| crate::tui::screens::describe(&saved.game, Lang::En);
    arcade
        .store()
        .finished()
        .into_iter()
        .map(describe)
        .collect()
}

#[test]
fn a_win_shows_the_count_then_1_plays_again_and_2_leaves() {
    let mut arcade = solo(Lang::En);
    enter(&mut arcade, "123").shows("123: 1 ball");
    enter(&mut arcade, SECRET).shows("You got it in 2 guesses");
    assert!(arcade.is_idle());
    arcade.press("Enter Right h").paste("123");
    assert_eq!(records(&arcade), ["Solo · Classic · solved in 2 guesses"]);
    arcade.press("1").shows("PLAY BALL!");
    arcade.press("Down Left Enter Enter 2").shows("RPG");
}

#[test]
fn a_bad_guess_gets_its_reason_and_costs_nothing() {
    let mut arcade = solo(Lang::En);
    for (typed, reason) in [
        ("12", "exactly 3 digits"),
        ("1234", "exactly 3 digits"),
        ("112", "1 is repeated"),
        ("102", "no 0 in this mode"),
        ("1a2", "'a' is not a digit"),
    ] {
        enter(&mut arcade, typed).shows(reason);
    }
    arcade.paste("8, 3, 5\r\n").press("Enter");
    arcade.shows("You got it in 1 guess.");
}

#[test]
fn giving_up_asks_first_and_shows_the_secret() {
    let mut arcade = solo(Lang::En);
    arcade.click_on("Give up").shows("Really give up?");
    arcade.press("Left Right Enter").lacks(SECRET);
    arcade.press("Enter").shows("The secret was 835");
    assert_eq!(records(&arcade), ["Solo · Classic · given up"]);
}

#[test]
fn notes_leave_a_half_typed_guess_alone() {
    let mut arcade = solo(Lang::Ko);
    enter(&mut arcade, "123 467").press("8 Right 467 33 888");
    assert_snapshot!(arcade.picture());
    enter(arcade.press("Up"), "35").shows("3번 만에 맞혔어요");
}

#[test]
fn the_mouse_alone_plays_a_guess() {
    let mut arcade = solo(Lang::En);
    arcade.click_on("8  9").click_on("3  4").click_on("5  6");
    arcade.click_on("Enter guess").shows("Home run!");
    arcade.click_on("review").settle().shows("jackpot");
}

#[test]
fn the_board_scrolls_back_to_the_first_inning_at_any_size() {
    for (width, height) in [(80, 24), (112, 36), (130, 46)] {
        let mut arcade = solo(Lang::En);
        arcade.resize(width, height);
        enter(enter(&mut arcade, "987"), &["124"; 44].join(" ")).lacks("9 8 7");
        arcade.press(&"Up ".repeat(35)).shows("9 8 7");
        enter(&mut arcade, "567").shows("5 6 7").lacks("9 8 7");
    }
}

#[test]
fn the_assist_counts_and_holds_a_ruled_out_guess_back_once() {
    let mut arcade = solo(Lang::En);
    enter(&mut arcade, "123").press("Down Right Enter");
    enter(&mut arcade, "124").shows("180 secrets left");
    arcade.shows("124 cannot be the secret, since 123 scored 1 ball");
    arcade.press("Enter").shows("124: Nothing");
}

#[test]
fn a_hint_explains_itself_fills_the_slots_and_unranks_the_game() {
    let mut arcade = Arcade::with_seed(flags(None, false), Lang::En, None);
    arcade.lacks("unranked").press("Down Enter").settle();
    assert_snapshot!(arcade.picture());
    let mut arcade = arcade.restart(flags(None, false));
    arcade.shows("unranked").press("ㅗ").settle();
    arcade.press("Enter").shows("1 2 3");
}

#[test]
fn a_review_parts_skill_from_luck() {
    for lang in [Lang::Ko, Lang::En] {
        let mut arcade = solo(lang);
        enter(&mut arcade, "123 456 124 421 835").press("3");
        arcade.settle().press("Down Down");
        assert_snapshot!(format!("review_{lang:?}"), arcade.picture());
    }
}

#[test]
fn a_duel_is_won_tied_or_lost_on_equal_innings() {
    for (guesses, words, record) in [
        ("835", "You win!", "won in 1 guess"),
        ("123 123 123 835", "A tie!", "tied in 4 guesses"),
        (
            "123 123 123 123",
            "The secret was 835",
            "lost after 4 guesses",
        ),
    ] {
        let mut arcade = duel(Lang::En);
        enter(&mut arcade, guesses).shows(words);
        assert_eq!(records(&arcade), [format!("vs Ace · Classic · {record}")]);
    }
}

#[test]
fn guesses_typed_while_the_computer_thinks_make_the_same_duel() {
    let (mut patient, mut hasty) = (duel(Lang::En), duel(Lang::En));
    enter(&mut patient, "123 456 789");
    hasty.press("123 Enter 456 Enter 789 Enter").settle();
    assert_eq!(hasty.screen(), patient.screen());
    assert_snapshot!(patient.settle().picture());
}

#[test]
fn in_reverse_a_conflict_is_shown_and_corrected() {
    let mut arcade = reverse(Lang::En);
    enter(&mut arcade, "12").shows("the last digit cannot be a ball");
    enter(&mut arcade, "3b 00");
    assert_snapshot!(arcade.picture());
    enter(arcade.press("Enter"), "3").shows("is 312?");
    enter(&mut arcade, "3s").shows("Your secret is 312!");
    assert_eq!(records(&arcade), ["Reverse · Classic · found in 3 guesses"]);
}

#[test]
fn every_way_resumes_as_it_was_left() {
    let mut noted = solo(Lang::En);
    enter(&mut noted, "123").press("Right 1 22 Down Right Enter");
    let mut scored = reverse(Lang::En);
    enter(&mut scored, "3b 00");
    let mut duelled = duel(Lang::En);
    enter(&mut duelled, "123 456");
    for mut arcade in [noted, scored, duelled] {
        let before = arcade.settle().screen();
        assert_eq!(arcade.restart(flags(None, false)).settle().screen(), before);
    }
}

#[test]
fn a_duel_left_before_the_reply_gets_it_on_resuming() {
    let mut arcade = duel(Lang::En);
    arcade.press("123 Enter").shows("Thinking");
    let mut arcade = arcade.restart(flags(None, false));
    arcade.settle().shows("The computer tried");
}

#[test]
fn flags_that_disagree_start_a_new_game_and_the_mode_is_remembered() {
    let mut arcade = solo(Lang::En);
    enter(&mut arcade, "123");
    let mut arcade = arcade.restart(flags(Some(Mode::Classic), false));
    arcade.shows("1 2 3");
    let mut arcade = arcade.restart(flags(Some(Mode::Hard), false));
    arcade.shows("Solo · Hard");
    let mut arcade = arcade.restart(flags(None, true));
    arcade.settle().shows("Computer guesses · Hard");
}

#[test]
fn the_records_rank_only_unaided_games() {
    let mut arcade = solo(Lang::En);
    enter(&mut arcade, SECRET);
    let seeded = std::fs::read(arcade.store().home().join("records.jsonl")).unwrap();
    for (guesses, hints) in [(3, false), (2, false), (3, false), (12, false), (1, true)] {
        let mut json: serde_json::Value = serde_json::from_slice(&seeded).unwrap();
        let typed = [vec!["123"; guesses - 1], vec![SECRET]].concat();
        json["data"]["game"]["baseball"]["play"]["solo"]["guesses"] = typed.into();
        json["data"]["id"] = format!("{:x}", rand::random::<u64>()).into();
        let mut saved = Saved::from_json(&json.to_string()).unwrap();
        (saved.slot.aids.seeded, saved.slot.aids.hints) = (false, hints);
        arcade.store().save(&saved);
    }
    arcade
        .press("2 4 3")
        .settle()
        .shows(" 1.  2 guesses")
        .shows(" 4.  12 guesses");
    assert_eq!(arcade.screen().matches(" 2.  3 guesses").count(), 2);
    arcade.shows("4 games, 5.00 on average").shows("Unranked 2");
    arcade.press("Down").shows("No ranked game yet");
}

#[test]
fn every_page_of_the_widest_mode_draws_at_any_size() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::Ko);
    let to_duel = "Right Down Left Enter";
    let give_up = "Down Left Enter Enter";
    for keys in [
        "2",
        to_duel,
        "Enter 12345 Enter h",
        give_up,
        "3",
        "Esc 4 Right Enter",
        "1 Enter Bksp",
    ] {
        arcade.press(keys).settle();
        for (width, height) in [(80, 24), (81, 28), (112, 34), (111, 60), (480, 154)] {
            arcade.resize(width, height).shows("숫자야구");
        }
    }
    arcade.shows("고칠 판정을 고르세요");
}

#[test]
fn a_shortcut_or_a_click_says_that_a_tool_unranks_before_it_is_used() {
    let mut arcade = Arcade::with_seed(flags(Some(Mode::Hard), false), Lang::En, None);
    arcade.press("ｈ").shows("then unranked").press("Esc");
    arcade.click_on("Assist").shows("Unranks the game");
    arcade.press("Esc Right Enter");
    assert!(arcade.saved().slot.aids.is_ranked());
    arcade.press("Esc h Enter");
    assert!(!arcade.saved().slot.aids.is_ranked());
}

#[test]
fn full_width_digits_are_a_guess() {
    solo(Lang::En).press("１２３ Enter").shows("123: 1 ball");
    solo(Lang::En)
        .paste("１ ２ ３")
        .press("Enter")
        .shows("123: 1 ball");
}

#[test]
fn the_review_names_a_contradiction_and_lists_the_last_secrets() {
    let mut arcade = Arcade::with_seed(flags(Some(Mode::Hard), false), Lang::En, Some(11));
    enter(&mut arcade, "1234 5678 5690 5607 5796 8650").press("3");
    arcade.settle().press("Down Down Down");
    arcade
        .shows("5607 contradicts clue 2")
        .shows("Left before: ");
    arcade
        .press("Down")
        .shows("pinned the answer down")
        .shows("Left after: 8650");
    arcade.lacks("unkind");
}

#[test]
fn a_loss_counts_whatever_help_was_used_and_the_records_say_which() {
    let mut arcade = Arcade::with_seed(Launch::Menu, Lang::En, None);
    arcade.press(TO_DUEL).press("425 Enter Down Right Enter");
    arcade.press("Down Left Enter Enter 2 4").settle();
    arcade.shows("Played with the assist. The loss counts.");
    arcade.press("3").shows("Ace 0W 0T 1L");
}

#[test]
fn the_records_show_how_skill_has_moved() {
    let mut arcade = solo(Lang::En);
    enter(&mut arcade, "123 123 835").press("2 4 3").settle();
    arcade.shows("It takes two games").press("Esc 2 Enter");
    enter(&mut arcade, "123 456").press("Down Left Enter Enter 2 4 3");
    arcade.settle().shows("Last game: ");
}

#[test]
fn the_footer_offers_only_the_digits_of_the_mode() {
    solo(Lang::En).shows("1-9 type");
    Arcade::new(flags(Some(Mode::Normal), false), Lang::En).shows("0-9 type");
}
