use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;

use super::*;
use crate::games::Dice;
use crate::games::rpg::bots::{Bot, Reflex};
use crate::games::rpg::{Scene, Tier};

fn days(from: &str, count: isize) -> impl Iterator<Item = Day> {
    let first = Day::of(from);
    (0..count).map(move |later| first.plus(later))
}

/// These were worked out apart from this code, by the method in `docs/daily.md`. They never change.
#[test]
fn a_dates_secret_is_fixed_for_good() {
    for (day, digits) in [
        ("1970-01-01", "5942"),
        ("2000-02-29", "9120"),
        ("2026-01-01", "9548"),
        ("2026-03-08", "9465"),
        ("2026-03-09", "1852"),
        ("2026-03-10", "2543"),
        ("2026-12-31", "1580"),
        ("2099-12-31", "3984"),
    ] {
        assert_eq!(secret(Day::of(day)).to_string(), digits, "{day}");
    }
}

/// By chance, two secrets have 1/9 + 3 × 0.1 or so strikes, and 10,000 draws from 4,536 give about 4,036 values.
#[test]
fn yesterdays_secret_says_nothing_of_todays() {
    let secrets = Vec::from_iter(days("2026-01-01", 10_000).map(secret));
    let strikes = secrets
        .windows(2)
        .map(|two| usize::from(two[0].score(two[1]).strikes()));
    assert!((3_900..4_350).contains(&strikes.sum::<usize>()));
    assert!((3_950..4_120).contains(&HashSet::<_>::from_iter(&secrets).len()));
}

#[test]
fn puzzles_rise_through_every_week_and_none_returns_within_a_year() {
    let (mut last_seen, mut yesterdays) = (HashMap::new(), None);
    for day in days("2026-01-01", 8 * 366) {
        let puzzle = puzzle(day);
        assert!(day.weekday() == 0 || puzzle.rating() >= yesterdays, "{day}");
        yesterdays = puzzle.rating();
        let earlier = last_seen.insert(puzzle.id(), day);
        assert!(earlier.is_none_or(|it| it.plus(366) < day), "{day}");
    }
    assert_eq!(last_seen.len(), 875);
    assert_eq!(Day::of("2026-03-09").weekday(), 0);
}

#[test]
fn everyone_sees_the_same_forks_and_offers_however_their_fights_go() {
    for day in days("2026-03-09", 6) {
        let (mut forks, mut offers, mut compared) = (HashMap::new(), HashMap::new(), [0, 0]);
        for player in 0..12 {
            let (mut run, ..) = run(day);
            let mut dice = Dice::seed_from_u64(player);
            let reflex = Bot::Reflex(Reflex::best_known(hero(day), Tier::FIRST));
            loop {
                let bot = if run.scene() == &Scene::Fork {
                    Bot::RandomKeys
                } else {
                    reflex
                };
                let Some(choice) = bot.choose(&run, &mut dice) else {
                    break;
                };
                run.choose(choice, &mut dice).unwrap();
                let journey = *run.journey();
                if let Scene::Fork = run.scene()
                    && let Some(other) = forks.insert(journey.stage, journey.trails())
                {
                    assert_eq!(other, journey.trails());
                    compared[0] += 1;
                }
                if let Scene::Offer(charms) = *run.scene()
                    && run.charms().is_empty()
                    && let Some(other) =
                        offers.insert((journey.stage, journey.waiting.is_some()), charms)
                {
                    assert_eq!(other, charms);
                    compared[1] += 1;
                }
            }
        }
        assert!(compared[0] > 10 && compared[1] > 0, "{day}: {compared:?}");
    }
}

#[test]
fn the_computer_finishes_every_game_of_a_day_and_stops_when_told() {
    let day = Day::of("2026-03-09");
    for kind in GAMES {
        let par = Figure::par(day, kind, &AtomicBool::new(false)).unwrap();
        assert!(par.status.is_over(), "{kind:?}");
    }
    assert_eq!(
        Figure::par(day, GameKind::Rpg, &AtomicBool::new(true)),
        None
    );
}

/// A letter a day from the first of March: lost, won, begun or nothing.
fn calendar(letters: &str) -> Calendar {
    let mut calendar = Calendar::default();
    for (day, letter) in days("2026-03-01", 31).zip(letters.chars()) {
        let statuses = [
            ('l', Status::Lost),
            ('w', Status::Won),
            ('b', Status::Begun),
        ];
        if let Some((_, status)) = statuses.into_iter().find(|it| it.0 == letter) {
            calendar.mark(day, GameKind::Baseball, status);
        }
    }
    calendar
}

#[test]
fn a_streak_is_the_days_finished_in_a_row_and_today_is_not_yet_missed() {
    for (letters, streak, best) in [
        ("", 0, 0),
        ("wwlww", 5, 5),
        ("wwlw-", 4, 4),
        ("wwlwb", 4, 4),
        ("www--", 0, 3),
        ("wwwbw", 1, 3),
        // The clock has gone back a day, and then a long way.
        ("---www", 3, 3),
        ("----------ww", 0, 2),
    ] {
        let calendar = calendar(letters);
        let figures = (
            calendar.streak(Day::of("2026-03-05")),
            calendar.best_streak(),
        );
        assert_eq!(figures, (streak, best), "{letters}");
    }
}

#[test]
fn only_today_and_what_was_begun_can_count() {
    let (calendar, today) = (calendar("-bw--bw"), Day::of("2026-03-04"));
    let practice = days("2026-03-01", 7).map(|day| {
        calendar
            .round(day, GameKind::Baseball, today)
            .map(|it| it.is_practice)
    });
    let (counts, practises) = (Some(false), Some(true));
    assert_eq!(
        Vec::from_iter(practice),
        [practises, counts, practises, counts, None, counts, counts]
    );
}

#[test]
fn merging_never_takes_an_ending_back() {
    let mut merged = calendar("wb-");
    merged.merge(calendar("blb"));
    assert_eq!(merged, calendar("wlb"));
}

#[test]
fn a_step_stays_among_the_dates_that_can_be_stored() {
    assert_eq!(Day::of("2024-03-31").plus_months(-1), Day::of("2024-02-29"));
    for (day, by) in [(Day::of("0000-01-01"), -1), (Day::of("9999-12-31"), 1)] {
        assert_eq!((day.plus(by), day.plus_months(by)), (day, day));
        assert_eq!(Day::read(&day.to_string()), Some(day));
        Try::begin(
            Round {
                day,
                is_practice: true,
            },
            GameKind::Omok,
            0,
        );
    }
}
