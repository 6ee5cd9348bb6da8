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
fn a_blow_or_a_defence_is_missed_when_it_is_banned() {
    for (action, runs) in [
        (Action::Attack, 200),
        (Action::Double, 100),
        (Action::Defend, 100),
    ] {
        assert!(
            cost(|plan| plan.banned = Some(action), runs) >= 5.0,
            "{action:?}"
        );
    }
}

/// On the first tier the cost is about 3 points, which a quick test cannot tell from
/// none. On the second it is about 7, and these runs have a standard error of 1.3.
#[test]
fn fleeing_is_missed_when_it_is_banned() {
    let [free, banned] = [None, Some(Action::Flee)].map(|banned| {
        let plan = Plan {
            banned,
            ..Plan::default()
        };
        simulation(Bot::Planner(plan), Tier::FIRST.next().unwrap(), 2000).win_rate()
    });
    assert!(free - banned >= 2.0, "{free} and {banned}");
}

#[test]
fn the_weakest_builds_stay_within_reach() {
    for gain in [Gain::Armour, Gain::Flee] {
        assert!(
            cost(|plan| plan.build = Build::Favouring(gain), 1000) < 15.0,
            "{gain:?}"
        );
    }
}

#[test]
fn a_few_days_help_and_twenty_ruin() {
    assert!(cost(|plan| plan.pace = Pace::Rushing, 600) > 0.0);
    assert!(cost(|plan| plan.pace = Pace::Grinding(20), 50) >= 25.0);
}
