use std::fs;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use insta::assert_snapshot;

use crate::games::GameKind;
use crate::games::daily::{self, Day, PuzzleTry, Status, Try};
use crate::games::omok::puzzle;
use crate::text::Lang;
use crate::tui::Launch;
use crate::tui::testing::Arcade;

const TODAY: &str = "2026-03-09";
/// Today's secret, in three guesses.
const WIN: &str = "1234 Enter 1582 Enter 1852 Enter";
const GIVE_UP: &str = "Down Enter Enter";

fn page() -> Launch {
    Launch::Daily(None, None)
}

fn game(kind: GameKind) -> Launch {
    Launch::Daily(None, Some(kind))
}

fn on(day: &str, kind: GameKind) -> Launch {
    Launch::Daily(Some(Day::of(day)), Some(kind))
}

fn start(launch: Launch) -> Arcade {
    Arcade::with_seed(launch, Lang::En, None)
}

fn status(arcade: &Arcade, day: &str, kind: GameKind) -> Option<Status> {
    arcade
        .store()
        .progress()
        .calendar
        .status(Day::of(day), kind)
}

fn stored(arcade: &Arcade, kind: GameKind) -> Try {
    arcade
        .store()
        .sheet(Day::of(TODAY))
        .shown(kind)
        .unwrap()
        .1
        .clone()
}

fn stored_puzzle(arcade: &Arcade) -> PuzzleTry {
    match stored(arcade, GameKind::Omok) {
        Try::Puzzle(it) => *it,
        Try::Game(_) => unreachable!(),
    }
}

/// The keys for the right move in today's puzzle, as it is on disk.
fn best_move(arcade: &Arcade) -> String {
    let PuzzleTry { puzzle, game, .. } = stored_puzzle(arcade);
    let line = puzzle::solution(puzzle.goal, &game, &AtomicBool::new(false)).unwrap();
    format!("{} Enter", line.first().point.name(game.size()))
}

fn solve(arcade: &mut Arcade) -> &mut Arcade {
    while stored_puzzle(arcade).status == Status::Begun {
        let keys = best_move(arcade);
        arcade.press(&keys).settle();
    }
    arcade
}

fn lose_the_run(arcade: &mut Arcade) -> &mut Arcade {
    while status(arcade, TODAY, GameKind::Rpg) == Some(Status::Begun) {
        arcade.press("1 2");
    }
    arcade.settle()
}

#[test]
fn the_page_looks_right_before_and_after_the_three_games() {
    for (name, lang) in [("en", Lang::En), ("ko", Lang::Ko)] {
        let mut arcade = Arcade::with_seed(Launch::Menu, lang, None);
        assert_snapshot!(format!("fresh_{name}"), arcade.press("0").picture());
        solve(arcade.press("Enter")).press("Enter");
        arcade.press("Enter").press(WIN).press("2 Enter");
        lose_the_run(&mut arcade).press("Enter").settle();
        assert_snapshot!(format!("done_{name}"), arcade.picture());
        assert_snapshot!(format!("menu_{name}"), arcade.press("Esc").screen());
        assert_snapshot!(format!("calendar_{name}"), arcade.press("4 7").screen());
    }
}

#[test]
fn one_key_copies_the_result_and_shows_it_with_nothing_beside_it() {
    let mut arcade = start(game(GameKind::Baseball));
    arcade
        .press(WIN)
        .press("2")
        .lacks("1852")
        .settle()
        .shows("Solver       5 guesses");
    assert_eq!(arcade.copied(), None);
    let expected = "oraksil 2026-03-09\nBaseball: 3 guesses\n🟡🟩⬜⬜ 🟡🟡🟩🟩 🟡🟡🟡🟡";
    arcade.press("4").shows(&format!("\n{expected}\n"));
    assert_eq!(arcade.copied().unwrap(), expected);
}

#[test]
fn baseball_has_no_help_and_no_second_try_and_is_recorded_once() {
    let mut arcade = start(game(GameKind::Baseball));
    assert_eq!(
        status(&arcade, TODAY, GameKind::Baseball),
        Some(Status::Begun)
    );
    arcade
        .lacks("Hint")
        .press("h Bksp 1234 Enter")
        .settle()
        .lacks("Hint");
    let mut arcade = arcade.restart(on(TODAY, GameKind::Baseball));
    arcade
        .shows("1234: ")
        .press("1852 Enter 1 4")
        .shows("2 guesses")
        .lacks("play again");
    let mut arcade = arcade.restart(game(GameKind::Baseball));
    arcade
        .shows("Look back")
        .press("2")
        .shows("You got it in 2 guesses");
    let records = arcade.store().finished();
    assert!(matches!(&records[..], [only] if only.slot.aids.is_ranked()));
}

#[test]
fn a_seed_changes_nothing() {
    let mut seeded = Arcade::with_seed(game(GameKind::Baseball), Lang::En, Some(7));
    seeded.press(WIN).shows("You got it");
    assert!(seeded.store().finished()[0].slot.aids.is_ranked());
}

#[test]
fn the_puzzle_is_saved_at_every_move_and_ends_at_the_first_wrong_one() {
    let mut arcade = start(game(GameKind::Omok));
    let keys = best_move(&arcade);
    // The arcade closes before the reply has been taken.
    arcade.lacks("hint").lacks("undo").press(&keys);
    assert_eq!(stored_puzzle(&arcade).moves(), 1);
    let mut arcade = arcade.restart(game(GameKind::Omok));
    arcade
        .settle()
        .shows("still winning")
        .press("1 Bksp 2 4 5 a1 Enter")
        .settle();
    let lost = stored_puzzle(&arcade);
    assert_eq!((lost.status, lost.moves()), (Status::Lost, 2));

    arcade
        .lacks("try again")
        .press("Enter")
        .shows("missed")
        .press("1")
        .settle();
    arcade.press("1 Bksp b1").shows("analyse");
    assert_eq!(stored_puzzle(&arcade), lost);
    assert_eq!(arcade.store().progress().training, Default::default());
}

#[test]
fn a_double_click_on_the_puzzles_card_plays_no_move() {
    let mut arcade = start(page());
    arcade.click(10, 4).shows("One try").click(10, 4);
    assert_eq!(stored_puzzle(&arcade).moves(), 0);
    arcade.click(10, 4);
    assert_eq!(stored_puzzle(&arcade).moves(), 1);
}

#[test]
fn the_run_has_the_days_hero_and_resumes_on_the_days_road() {
    let day = "2026-03-10";
    assert_ne!(daily::hero(Day::of(day)), crate::games::rpg::Class::first());
    let play = |restarts: bool| {
        let mut arcade = start(page()).restart_at("2026-03-10 09:00", game(GameKind::Rpg));
        for _ in 0..30 {
            if status(&arcade, day, GameKind::Rpg) == Some(Status::Begun) {
                arcade.press("1");
            }
            if restarts {
                arcade = arcade.restart(game(GameKind::Rpg));
            }
        }
        assert_eq!(arcade.store().settings(), Default::default());
        match arcade.store().sheet(Day::of(day)).tries.remove(0).1 {
            Try::Game(saved) => saved.game,
            Try::Puzzle(_) => unreachable!(),
        }
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn an_ordinary_game_and_the_daily_one_leave_each_other_alone() {
    let mut arcade = start(Launch::Menu);
    arcade.press("2 Enter 123 Enter Esc 0 2 1234 Enter Esc Esc Down Down");
    arcade.shows("● in progress").press("Enter").shows("123: ");
    arcade
        .press("Esc Right Enter Enter 456 Enter Esc 0 2")
        .shows("1234: ");
    assert_eq!(arcade.store().unfinished().len(), 2);
}

#[test]
fn a_try_belongs_to_the_day_it_began_on() {
    let mut arcade = start(page()).restart_at("2026-03-09 23:59", game(GameKind::Baseball));
    arcade.press("1234 Enter").wait(Duration::from_secs(120));
    arcade
        .press("Esc")
        .shows("Today's is waiting")
        .shows("still")
        .press("Down");
    arcade
        .shows("Tuesday")
        .shows("Yesterday's is unfinished")
        .press("Up 2 1852 Enter 2");
    arcade.shows("oraksil 2026-03-09").shows("1-day streak");
    assert_eq!(status(&arcade, "2026-03-10", GameKind::Baseball), None);
    arcade
        .press("Down 2 2543 Enter 2")
        .shows("oraksil 2026-03-10, 2-day streak");

    // Back across the date line: both days stand, and neither can be played again.
    let mut arcade = arcade.restart_at("2026-03-09 20:00", page());
    arcade
        .shows("2-day streak")
        .press("2")
        .shows("You got it in 2");
    arcade
        .press("2 Down")
        .shows("Not yet")
        .press("1")
        .shows("Not yet")
        .press("Down")
        .shows("Tuesday");
    assert_eq!(arcade.store().finished().len(), 2);
}

#[test]
fn the_menu_turns_to_the_new_day_by_itself() {
    let mut arcade = start(page()).restart_at("2026-03-09 23:58", game(GameKind::Baseball));
    assert!(
        arcade
            .press(WIN)
            .press("2 Esc")
            .shows("✓ Baseball")
            .is_idle()
    );
    arcade
        .wait(Duration::from_secs(200))
        .shows("○ Baseball")
        .shows("Tuesday")
        .shows("1 day");
    arcade.wait(Duration::from_secs(86_400)).lacks("1 day");
}

#[test]
fn a_key_that_wakes_a_page_left_overnight_begins_nothing() {
    let mut arcade = start(page());
    arcade
        .tap("2", Duration::from_secs(86_400))
        .shows("Tuesday")
        .shows("Take your try");
    assert!(!arcade.store().home().join("daily").exists());
}

#[test]
fn practice_resumes_and_repeats_and_counts_for_nothing() {
    let past = || on("2026-03-08", GameKind::Baseball);
    let mut arcade = start(past());
    arcade.shows("practice 2026-03-08").press("1234 Enter");
    let mut arcade = arcade.restart(past());
    arcade
        .press("9465 Enter 2")
        .shows("Baseball (practice): 2 guesses");
    arcade
        .press("2")
        .press(GIVE_UP)
        .press("2")
        .shows("Baseball (practice): gave up");
    assert_eq!(arcade.store().progress().calendar, Default::default());
    assert!(arcade.store().finished().is_empty());
}

#[test]
fn the_calendar_turns_its_months_and_opens_a_day() {
    let mut arcade = start(Launch::Menu);
    arcade
        .press("4 7 PgDn")
        .shows("March 2026")
        .press("PgUp Left Up")
        .shows("February 2026");
    arcade
        .press("Enter")
        .shows("Sunday 1 February 2026")
        .shows("Practise");
    arcade
        .press("Esc")
        .click_on("▸")
        .click_on(" 4  ")
        .shows("Wednesday 4 March");
    arcade
        .press("Esc Esc Left")
        .lacks("March")
        .press("Esc")
        .shows("NO COINS");
}

#[test]
fn a_try_that_is_open_in_another_arcade_stays_there() {
    let mut arcade = start(page());
    let round = daily::Round {
        day: Day::of(TODAY),
        is_practice: false,
    };
    let mut other = arcade.store();
    assert!(other.claim_try(round, GameKind::Baseball));
    arcade.press("2").shows("another window").lacks("PLAY BALL");
    drop(other);
    arcade.press("2").shows("PLAY BALL");
}

#[test]
fn a_kill_or_damage_between_the_writes_is_mended_and_gives_no_second_try() {
    let mut arcade = start(game(GameKind::Baseball));
    let home = arcade.store().home().to_owned();
    let begun = fs::read(home.join("daily.json")).unwrap();
    arcade.press(WIN);
    for (calendar, loses_record) in [(&begun[..], true), (&begun, false), (b"{", false)] {
        fs::write(home.join("daily.json"), calendar).unwrap();
        if loses_record {
            fs::remove_file(home.join("records.jsonl")).unwrap();
        }
        arcade = arcade.restart(page());
        assert_eq!(
            status(&arcade, TODAY, GameKind::Baseball),
            Some(Status::Won)
        );
        assert_eq!(
            fs::read_to_string(home.join("records.jsonl"))
                .unwrap()
                .lines()
                .count(),
            1
        );
    }
    fs::write(home.join("daily/2026-03-09-baseball.json"), "{").unwrap();
    arcade
        .restart(page())
        .press("2")
        .shows("You have had this try")
        .lacks("PLAY BALL");
}

#[test]
fn a_folder_that_cannot_be_written_still_gives_one_try_and_its_result() {
    let mut arcade = start(page());
    fs::write(arcade.store().home().join("daily"), "").unwrap();
    arcade
        .press("2 1234 Enter Esc 2")
        .shows("Cannot save")
        .press("1852 Enter 2");
    arcade.shows("Baseball: 2 guesses");
}

#[test]
fn the_stored_shapes_of_the_first_version_open() {
    let arcade = start(Launch::Menu);
    let (home, fixtures) = (arcade.store().home().to_owned(), "tests/fixtures/v1");
    fs::create_dir(home.join("daily")).unwrap();
    for (fixture, path) in [
        ("daily.json", "daily.json"),
        ("daily-omok.json", "daily/2026-03-09-omok.json"),
        ("daily-baseball.json", "daily/2026-03-09-baseball.json"),
    ] {
        fs::copy(format!("{fixtures}/{fixture}"), home.join(path)).unwrap();
    }
    let mut arcade = arcade.restart(page());
    arcade
        .shows("3-day streak")
        .shows("Baseball: 3 guesses")
        .shows("under way");
    assert_eq!(stored_puzzle(&arcade).moves(), 1);
}

#[test]
fn no_size_panics_and_ascii_english_is_all_ascii() {
    let mut arcade = start(Launch::Menu);
    arcade.press("5 Down Down Enter Esc 0 2").press(WIN);
    for keys in ["2", "?", "Esc 4", "Esc Up", "Esc", "4 7", "?"] {
        arcade.press(keys).settle();
        for (width, height) in [(0, 0), (81, 25), (100, 27), (120, 30), (480, 154), (80, 24)] {
            let screen = arcade.resize(width, height).screen();
            assert!(
                screen.is_ascii(),
                "after {keys:?} at {width}x{height}:\n{screen}"
            );
        }
    }
}
