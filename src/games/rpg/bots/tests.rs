//! The main bands of the balance. `oraksil simulate` measures all of them, with more runs.

use std::sync::LazyLock;

use rand::SeedableRng;

use super::*;

static PLANNER: LazyLock<Simulation> = LazyLock::new(|| planned(Plan::default(), 600));

fn simulation(bot: Bot, tier: Tier, runs: u32) -> Simulation {
    let simulation = Simulation::of(bot, tier, runs, Dice::seed_from_u64(1));
    assert_eq!(simulation.endless, 0, "{bot:?}");
    simulation
}

fn planned(plan: Plan, runs: u32) -> Simulation {
    simulation(Bot::Planner(plan), Tier::FIRST, runs)
}

/// The points of win rate that a plan loses against the planner's own.
fn cost(change: impl FnOnce(&mut Plan), runs: u32) -> f64 {
    let mut plan = Plan::default();
    change(&mut plan);
    PLANNER.win_rate() - planned(plan, runs).win_rate()
}

#[test]
fn thoughtless_play_loses() {
    assert!(simulation(Bot::RandomKeys, Tier::FIRST, 2000).win_rate() < 1.0);
    assert!(simulation(Bot::AlwaysOne, Tier::FIRST, 2000).win_rate() < 15.0);
}

#[test]
fn planning_wins_most_first_runs_and_few_on_the_top_tier() {
    assert!((70.0..=90.0).contains(&PLANNER.win_rate()));
    let top = simulation(Bot::Planner(Plan::default()), Tier::TOP, 300);
    assert!((10.0..=30.0).contains(&top.win_rate()));
}

#[test]
fn a_win_is_short() {
    assert!(PLANNER.presses(1) >= Some(80) && PLANNER.presses(100) <= Some(250));
    assert!((3.0..=6.0).contains(&PLANNER.turns_a_fight().unwrap()));
}

#[test]
fn every_action_is_missed_when_it_is_banned() {
    for (action, points, runs) in [
        (Action::Attack, 5.0, 200),
        (Action::Double, 5.0, 100),
        (Action::Defend, 5.0, 100),
        (Action::Flee, 2.0, 600),
    ] {
        assert!(
            cost(|plan| plan.banned = Some(action), runs) >= points,
            "{action:?}"
        );
    }
}

#[test]
fn the_weakest_builds_stay_within_reach() {
    for gain in [Gain::Armour, Gain::Flee] {
        assert!(
            cost(|plan| plan.build = Build::Favouring(gain), 300) < 15.0,
            "{gain:?}"
        );
    }
}

#[test]
fn a_few_days_help_and_twenty_ruin() {
    assert!(cost(|plan| plan.pace = Pace::Rushing, 600) > 0.0);
    assert!(cost(|plan| plan.pace = Pace::Grinding(20), 50) >= 25.0);
}
