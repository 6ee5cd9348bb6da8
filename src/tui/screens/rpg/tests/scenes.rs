//! How each page looks, and how one leads to the next.

use super::*;

#[test]
fn each_scene_as_it_is_resumed() {
    for (name, lang) in [
        ("v1/rpg-battle", Lang::En),
        ("v1/rpg-level-up", Lang::En),
        ("v1/rpg-road", Lang::Ko),
        ("v3/rpg-battle", Lang::En),
        ("v3/rpg-battle", Lang::Ko),
        ("v3/rpg-offer", Lang::En),
        ("v3/rpg-fork", Lang::Ko),
        ("v3/rpg-stop", Lang::En),
    ] {
        let arcade = arcade_with(&[&fixture(name)], RPG, lang);
        assert_snapshot!(
            format!("{}_{lang:?}", name.replace("/rpg-", "_")),
            arcade.picture()
        );
    }
    let mut arcade = arcade_with(&[&fixture("v3/rpg-battle")], RPG, Lang::En);
    assert_snapshot!("pack", arcade.press("9").picture());
    assert_snapshot!(
        "battle_large",
        arcade.press("Esc").resize(130, 46).picture()
    );
}

#[test]
fn the_hall_ranks_a_victory_first_and_the_records_reopen_an_ending() {
    let games = [&fixture("v1/rpg-victory"), &fixture("v1/rpg-defeat")];
    let mut arcade = arcade_with(&games.map(String::as_str), Launch::Menu, Lang::En);
    let hall = arcade
        .press("4 4")
        .settle()
        .shows("runs 2, wins 1")
        .screen();
    assert!(hall.find("★ Victory").unwrap() < hall.find("Elder Geuseundae").unwrap());
    assert_snapshot!(
        "victory",
        arcade.press("1").click_on("Victory on").picture()
    );
    assert_snapshot!("defeat", arcade.press("Esc").click_on("Slain at").picture());
    assert_eq!(arcade.store().finished().len(), 2);
}

#[test]
fn a_death_names_the_turn_that_decided_it_even_when_reopened() {
    let mut arcade = arcade_with(&[&fixture("v3/rpg-defeat")], Launch::Menu, Lang::En);
    arcade
        .press("4")
        .settle()
        .click_on("Slain at")
        .shows("you chose");
    assert_snapshot!("turning_point", arcade.picture());
}

#[test]
fn a_win_unlocks_a_hero_and_every_way_in_offers_the_next_road() {
    let (mut arcade, keys) = near_a_win(1, Lang::En);
    arcade
        .press(&keys.join(" "))
        .shows("Victory!")
        .shows("Monk")
        .press("1 2 3");
    assert_eq!(arcade.store().finished().len(), 1);

    arcade.press("Enter 3").shows(pages::LOCKED.of(Lang::En));
    assert_snapshot!("setup", arcade.picture());
    let mut arcade = arcade.restart(Launch::Menu);
    arcade.press("3 Enter").shows("· Hill Road");
    let mut arcade = arcade.restart(RPG);
    arcade.shows("· Hill Road");
    arcade
        .restart(as_hero("monk"))
        .shows("· First Road")
        .press("9")
        .shows("Iron Shirt");
}

#[test]
fn a_newcomer_is_one_key_from_a_battle_and_a_locked_hero_says_what_opens_it() {
    Arcade::new(Launch::Menu, Lang::En)
        .press("3")
        .shows("5 Spend all");
    let mut arcade = Arcade::new(as_hero("monk"), Lang::En);
    arcade.press("Enter").shows("Beat the guardian of stage 5");
    arcade
        .press("Right Right Enter")
        .shows("4 Flee")
        .lacks("Spend");
}

#[test]
fn flags_that_disagree_with_the_run_in_progress_start_another() {
    let arcade = arcade_with(&[&fixture("v1/rpg-battle")], as_hero("classic"), Lang::En);
    assert!(arcade.screen().contains("Stage 2"));
    arcade
        .restart(as_hero("swordsman"))
        .shows("Stage 1")
        .shows("Ki 2");
}

#[test]
fn the_bestiary_fills_in_and_outlasts_the_run() {
    let mut arcade = Arcade::new(RPG, Lang::En);
    arcade
        .press("0")
        .shows("1 of 22 met, 0 beaten")
        .shows("Beat it to learn");
    arcade.press("Esc");
    let has_won = (0..30).any(|_| arcade.press("1").screen().contains("Level up"));
    assert!(has_won, "{}", arcade.screen());
    let mut arcade = arcade.restart(RPG);
    arcade.press("0").shows("1 of 22 met, 1 beaten");
    assert_snapshot!("bestiary", arcade.picture());
    arcade
        .press("Up Up Up Up")
        .shows("You have not met this one.");
}

#[test]
fn a_hit_animates_and_then_the_screen_sleeps() {
    let mut arcade = arcade_with(&[&fixture("v1/rpg-battle")], RPG, Lang::En);
    assert!(arcade.is_idle());
    assert!(!arcade.press("1").shows(" -18 ").is_idle());
    assert!(arcade.settle().lacks(" -18 ").is_idle());
}
