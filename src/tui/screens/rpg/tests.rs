use insta::assert_snapshot;
use rand::SeedableRng;

use crate::games::rpg::bots::Plan;
use crate::games::rpg::{Ending, Foe, Move, Run, Scene, Species, Tier};
use crate::games::{Aids, Dice, Saved, SavedGame};
use crate::text::Lang;
use crate::text::rpg::{choices, pages};
use crate::tui::Launch;
use crate::tui::canvas::width;
use crate::tui::testing::Arcade;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(
            "../../../../tests/fixtures/v1/rpg-",
            $name,
            ".json"
        ))
    };
}

fn run_in(json: &str) -> Run {
    match Saved::from_json(json).unwrap().game {
        SavedGame::Rpg(run, _) => *run,
        other => panic!("not a run: {other:?}"),
    }
}

/// The arcade after a start with these games stored, as ranked ones.
fn arcade_with(games: &[&str], launch: Launch, lang: Lang) -> Arcade {
    let arcade = Arcade::new(Launch::Menu, lang);
    for json in games {
        let mut saved = Saved::from_json(json).unwrap();
        saved.slot.aids = Aids::default();
        arcade.store().save(&saved);
    }
    arcade.restart(launch)
}

/// Each state of the planner's run with this seed, and the key it then presses, if it wins.
fn planned_win(seed: u64) -> Option<Vec<(Run, String)>> {
    let mut dice = Dice::seed_from_u64(seed);
    let (mut run, _) = Run::start(Tier::FIRST, &mut dice);
    let mut steps = Vec::new();
    while let Some(choice) = Plan::default().choose(&run) {
        let index = run.choices().iter().position(|&it| it == choice).unwrap();
        steps.push((run, (index + 1).to_string()));
        run.choose(choice, &mut dice).unwrap();
    }
    (run.ending() == Some(Ending::Victory)).then_some(steps)
}

fn winning_run() -> (u64, Vec<(Run, String)>) {
    (1..100)
        .find_map(|seed| Some((seed, planned_win(seed)?)))
        .unwrap()
}

#[test]
fn each_scene_as_it_is_resumed() {
    for (name, json, lang) in [
        ("battle_en", fixture!("battle"), Lang::En),
        ("battle_ko", fixture!("battle"), Lang::Ko),
        ("level_up", fixture!("level-up"), Lang::En),
        ("road", fixture!("road"), Lang::Ko),
    ] {
        assert_snapshot!(name, arcade_with(&[json], Launch::Rpg, lang).picture());
    }
    let mut large = arcade_with(&[fixture!("battle")], Launch::Rpg, Lang::En);
    assert_snapshot!("battle_large", large.resize(130, 46).picture());
}

#[test]
fn the_hall_ranks_a_victory_first_and_the_records_reopen_an_ending() {
    let games = [fixture!("victory"), fixture!("defeat")];
    let mut arcade = arcade_with(&games, Launch::Menu, Lang::En);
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
fn a_win_shows_every_choice_whole_and_opens_the_next_road() {
    let (seed, steps) = winning_run();
    for lang in [Lang::En, Lang::Ko] {
        let mut arcade = Arcade::with_seed(Launch::Rpg, lang, Some(seed));
        for (run, key) in steps.clone() {
            let screen = arcade.screen();
            let mut texts = vec![pages::heading(&run, lang)];
            if let Scene::Battle(battle) = run.scene() {
                texts.push(choices::intent(battle, run.hero(), lang));
                texts.push(choices::upcoming(battle, lang));
                texts.extend(choices::warning(battle, run.hero(), lang));
            }
            for card in choices::cards(&run, lang) {
                assert!(textwrap::wrap(&card.hint, 27).len() <= 3, "{}", card.hint);
                texts.extend([card.name.to_owned(), card.figure, card.effect, card.note]);
            }
            for text in texts {
                assert!(screen.contains(&text), "no {text:?} on\n{screen}");
            }
            arcade.press(&key);
        }
        arcade.shows(pages::VICTORY.of(lang)).press("1 2 3");
        assert_eq!(arcade.store().finished().len(), 1);
        assert_eq!(arcade.store().progress().rpg.highest_tier_won, 1);

        arcade.press("Enter 3").shows(pages::LOCKED.of(lang));
        assert_snapshot!(format!("tiers_{lang:?}"), arcade.picture());
        let second_road = if lang == Lang::En {
            "· Hill Road"
        } else {
            "· 산길"
        };
        arcade.press("Up Enter").shows(second_road);
        arcade.restart(Launch::Rpg).shows(second_road);
    }
}

#[test]
fn the_words_for_every_monster_fit_their_places() {
    let run = run_in(fixture!("defeat"));
    let fits_the_card = |text: &str| assert!(textwrap::wrap(text, 27).len() <= 3, "{text}");
    for (kind, lang) in Species::all()
        .iter()
        .flat_map(|kind| [(kind, Lang::Ko), (kind, Lang::En)])
    {
        let ending = Ending::Defeat(Foe { kind, elite: true });
        let run = Run::restore(
            *run.hero(),
            *run.journey(),
            Scene::Over(ending),
            *run.tally(),
        );
        assert!(
            width(&pages::describe(&run.unwrap(), lang)) <= 44,
            "{}",
            kind.id
        );
        fits_the_card(&pages::epilogue(ending, Tier::FIRST, lang));
        for &step in kind.patterns.iter().flatten() {
            fits_the_card(&choices::advice(step, lang));
        }
    }
}

#[test]
fn quitting_changes_no_roll() {
    let mut steady = arcade_with(&[fixture!("battle")], Launch::Rpg, Lang::En);
    let mut restless = arcade_with(&[fixture!("battle")], Launch::Rpg, Lang::En);
    for key in "2 3 1 2 1 1 1 1 2 2".split(' ') {
        steady.press(key);
        restless.press(key);
        restless = restless.restart(Launch::Rpg);
    }
    let [steady, restless] = [steady, restless].map(|arcade| {
        let arcade = arcade.restart(Launch::Menu);
        arcade.store().in_progress().remove(0).game
    });
    assert_eq!(steady, restless);
    assert_ne!(steady, Saved::from_json(fixture!("battle")).unwrap().game);
}

#[test]
fn a_death_is_recorded_once_and_cannot_be_undone() {
    let mut arcade = Arcade::new(Launch::Rpg, Lang::En);
    arcade.press(&"1".repeat(200)).shows("Defeat. Slain by");
    let mut arcade = arcade.restart(Launch::Rpg);
    arcade.shows("Stage 1").shows("150/150");
    assert_eq!(arcade.store().finished().len(), 1);
}

#[test]
fn digits_arrows_and_the_mouse_take_the_same_choice() {
    let after = |choose: fn(&mut Arcade) -> &mut Arcade| {
        choose(&mut arcade_with(
            &[fixture!("level-up")],
            Launch::Rpg,
            Lang::En,
        ))
        .settle()
        .screen()
    };
    let by_digit = after(|arcade| arcade.press("9 5"));
    assert!(by_digit.contains("Defence rises from 80% to 90%"));
    assert_eq!(by_digit, after(|arcade| arcade.press("Right Down Enter")));
    assert_eq!(by_digit, after(|arcade| arcade.click_on("5 Defence")));
}

#[test]
fn a_closed_way_says_why_and_costs_nothing() {
    let mut arcade = arcade_with(&[fixture!("road")], Launch::Rpg, Lang::En);
    arcade
        .press("3")
        .shows("There is no stage before the first.")
        .shows("Day 1");
    arcade
        .press("2")
        .lacks("no stage before")
        .shows("Day 2, monsters +3%");
}

#[test]
fn a_hit_animates_and_then_the_screen_sleeps() {
    let mut arcade = arcade_with(&[fixture!("battle")], Launch::Rpg, Lang::En);
    assert!(arcade.is_idle());
    assert!(!arcade.press("1").shows("+=====>").is_idle());
    assert!(arcade.settle().lacks("+=====>").is_idle());
}

#[test]
fn the_bestiary_fills_in_and_outlasts_the_run() {
    let mut arcade = Arcade::new(Launch::Rpg, Lang::En);
    arcade
        .press("0")
        .shows("1 of 20 met, 0 beaten")
        .shows("Beat it to learn");
    arcade.press("Esc");
    let has_won = (0..30).any(|_| arcade.press("1").screen().contains("Level up"));
    assert!(has_won, "{}", arcade.screen());
    let mut arcade = arcade.restart(Launch::Rpg);
    arcade.press("0").shows("1 of 20 met, 1 beaten");
    assert_snapshot!("bestiary", arcade.picture());
    arcade
        .press("Up Up Up Up")
        .shows("You have not met this one.");
}

#[test]
fn every_page_draws_at_every_size_and_stage() {
    let (seed, steps) = winning_run();
    let mut arcade = Arcade::with_seed(Launch::Rpg, Lang::Ko, Some(seed));
    let sizes = [
        (80, 24),
        (81, 25),
        (80, 28),
        (111, 35),
        (112, 36),
        (80, 60),
        (200, 24),
        (240, 70),
    ];
    for ((_, key), (columns, rows)) in steps.into_iter().zip(sizes.into_iter().cycle()) {
        arcade.resize(columns, rows).press(&key).shows("경험치");
    }
    arcade.press("Enter");
    for (columns, rows) in sizes {
        arcade.resize(columns, rows).shows("황천길");
        arcade.press("0").shows("이무기").press("Esc");
    }
}

#[test]
fn version_one_files_open_whole() {
    let [battle, level_up, road, victory, defeat] = [
        fixture!("battle"),
        fixture!("level-up"),
        fixture!("road"),
        fixture!("victory"),
        fixture!("defeat"),
    ]
    .map(run_in);
    assert!(matches!(battle.scene(), Scene::Battle(it) if it.intent == Move::Heavy));
    assert_eq!(
        (*level_up.scene(), level_up.hero().level),
        (Scene::LevelUp, 2)
    );
    assert_eq!(
        (*road.scene(), road.hero().build),
        (Scene::Road, [1, 0, 0, 0, 0, 0])
    );
    assert_eq!(
        (victory.ending(), victory.journey().day),
        (Some(Ending::Victory), 4)
    );
    assert!(matches!(defeat.ending(), Some(Ending::Defeat(_))));

    let arcade = Arcade::new(Launch::Menu, Lang::En);
    let mut store = arcade.store();
    std::fs::write(store.home().join("progress.json"), fixture!("progress")).unwrap();
    let progress = store.progress();
    assert!(progress.rpg.beaten.contains("imugi") && progress.rpg.has_won(Tier::FIRST));
}

#[test]
fn no_damaged_figure_in_a_save_can_panic() {
    let json = fixture!("battle");
    let starts = json.match_indices([':', '[']).map(|(at, _)| at + 1);
    let numbers = starts.filter_map(|start| {
        let length = json[start..].find(|c: char| !c.is_ascii_digit())?;
        (length > 0).then_some(start..start + length)
    });
    let (mut refused, mut played) = (0, 0);
    for (place, figure) in
        numbers.flat_map(|place| [0, 101, 10_000_000, u32::MAX].map(|n| (place.clone(), n)))
    {
        let mut damaged = json.to_owned();
        damaged.replace_range(place, &figure.to_string());
        match Saved::from_json(&damaged) {
            Some(_) => {
                let mut arcade = arcade_with(&[&damaged], Launch::Rpg, Lang::En);
                for key in ["3", "2", "1"] {
                    arcade.press(key).shows("RPG");
                }
                played += 1;
            }
            None => refused += 1,
        }
    }
    assert!(
        refused > 30 && played > 30,
        "{refused} refused, {played} played"
    );
}

#[test]
fn only_a_quick_repeat_across_a_change_of_scene_is_dropped() {
    let scene_after = |keys: &str, milliseconds| {
        let mut arcade = Arcade::with_seed(Launch::Rpg, Lang::En, Some(7));
        arcade.tap(keys, std::time::Duration::from_millis(milliseconds));
        match arcade.saved().game {
            SavedGame::Rpg(run, _) => *run,
            other => panic!("not a run: {other:?}"),
        }
    };
    let is_fighting = |presses| {
        matches!(
            scene_after(&"1".repeat(presses), 300).scene(),
            Scene::Battle(_)
        )
    };
    let kill = "1".repeat((1..9).find(|&presses| !is_fighting(presses)).unwrap());
    let after_kill = scene_after(&kill, 300);
    assert_eq!(scene_after(&format!("{kill}11111"), 120), after_kill);
    assert_ne!(scene_after(&format!("{kill}1"), 300), after_kill);
    assert_ne!(scene_after(&format!("{kill}2"), 1), after_kill);
}
