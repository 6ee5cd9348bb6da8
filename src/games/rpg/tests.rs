//! The rules, through the same door as a player's keys.

use std::collections::HashSet;

use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::games::Dice;
use crate::testing::seeded;

const NEVER: Chance = Chance::new(0);

/// Always hits for 20, and fails every chance.
const HERO: Hero = Hero {
    hp: 500,
    max_hp: 1000,
    attack: Span::exactly(20),
    armour: 10,
    double: NEVER,
    defence: NEVER,
    flee: NEVER,
    ..Hero::NOVICE
};
const DEFT_HERO: Hero = Hero {
    double: Chance::SURE,
    defence: Chance::SURE,
    ..HERO
};

fn dice() -> Dice {
    Dice::seed_from_u64(6)
}

/// Against a monster with 100 of 200 HP, attack 50 and armour 2.
fn battle(id: &str, intent: Move) -> Battle {
    let kind = Species::named(id).unwrap();
    let monster = Monster {
        foe: Foe { kind, elite: false },
        hp: 100,
        max_hp: 200,
        attack: Span::exactly(50),
        armour: 2,
        experience: 50,
    };
    Battle {
        intent,
        ..Battle::new(monster, 0, 0)
    }
}

fn at(stage: u32, hero: Hero, scene: Scene) -> Run {
    let journey = Journey {
        stage,
        guardian_beaten: stage > 5,
        ..Journey::new(Tier::FIRST)
    };
    Run::restore(hero, journey, scene, Tally::default()).unwrap()
}

fn at_last_blow(stage: u32, id: &str) -> Run {
    let mut battle = battle(id, Move::Doom);
    battle.monster.hp = 1;
    at(stage, HERO, Scene::Battle(battle))
}

#[test]
fn each_action_meets_each_move_as_the_rules_say() {
    use Action::*;
    use Event::*;
    use Move::{
        Bolt, Counter, Doom, Drain, Flurry, Guard, Heavy, Hex, Mend, Rust, Strike, Venom, WindUp,
    };
    let table: &[(Hero, Action, Move, &[Event])] = &[
        (HERO, Attack, Strike, &[Hit(18), Struck(Strike, 40)]),
        (HERO, Attack, Flurry, &[Hit(18), Struck(Flurry, 60)]),
        (HERO, Attack, Doom, &[Hit(18), Struck(Doom, 190)]),
        (HERO, Attack, Guard, &[Hit(8), Used(Guard)]),
        (
            HERO,
            Attack,
            Drain,
            &[Hit(18), Struck(Drain, 40), Mended(20)],
        ),
        (HERO, Attack, Venom, &[Hit(18), Struck(Venom, 30), Poisoned]),
        (HERO, Attack, Rust, &[Hit(18), Struck(Rust, 30), Rusted(5)]),
        (HERO, Attack, Counter, &[Hit(18), Struck(Counter, 70)]),
        (HERO, Attack, Mend, &[Hit(18), Used(Mend), Mended(50)]),
        (HERO, Attack, Bolt, &[Hit(18), Used(Bolt)]),
        (HERO, Double, Strike, &[DoubleMissed, Struck(Strike, 40)]),
        (HERO, Double, Counter, &[DoubleMissed, Used(Counter)]),
        (
            HERO,
            Double,
            Move::Staggered,
            &[Hit(18), Hit(18), Used(Move::Staggered)],
        ),
        (
            DEFT_HERO,
            Double,
            Strike,
            &[Hit(18), Hit(18), Struck(Strike, 40)],
        ),
        (
            DEFT_HERO,
            Double,
            Hex,
            &[Hit(18), Hit(18), Broke(Hex), Staggered],
        ),
        (
            DEFT_HERO,
            Double,
            Bolt,
            &[Hit(18), Hit(18), Broke(Bolt), Staggered],
        ),
        (HERO, Defend, Heavy, &[DefenceFailed, Struck(Heavy, 120)]),
        (HERO, Defend, Counter, &[Waited, Used(Counter)]),
        (DEFT_HERO, Defend, Venom, &[Stopped(Venom), Rebounded(15)]),
        (
            DEFT_HERO,
            Defend,
            Heavy,
            &[Stopped(Heavy), Rebounded(15), Staggered],
        ),
        (DEFT_HERO, Defend, Hex, &[Waited, Used(Hex)]),
        (HERO, Flee, Strike, &[FleeFailed, Struck(Strike, 40)]),
        (HERO, Flee, WindUp, &[Fled]),
        (
            Hero { armour: 99, ..HERO },
            Attack,
            Strike,
            &[Hit(18), Struck(Strike, 0)],
        ),
        (
            Hero {
                attack: Span::exactly(1),
                hp: 3,
                ..HERO
            },
            Attack,
            Strike,
            &[Hit(0), Struck(Strike, 40), Died],
        ),
    ];
    for &(hero, action, intent, expected) in table {
        let mut run = at(1, hero, Scene::Battle(battle("dokkaebi", intent)));
        let events = run.choose(Choice::Fight(action), &mut dice()).unwrap();
        assert_eq!(events, expected, "{action:?} against {intent:?}");
    }
}

#[test]
fn a_roll_reaches_both_ends() {
    let hero = Hero {
        attack: Span::new(10, 13),
        ..HERO
    };
    let mut dice = dice();
    let hits: HashSet<_> = (0..100)
        .map(|_| {
            let mut run = at(1, hero, Scene::Battle(battle("wisp", Move::Idle)));
            run.choose(Choice::Fight(Action::Attack), &mut dice)
                .unwrap();
            run.tally().damage_dealt
        })
        .collect();
    assert_eq!(hits, HashSet::from([8, 9, 10, 11]));
}

#[test]
fn one_kill_brings_several_levels_each_with_its_own_choice() {
    let (mut run, mut dice) = (at_last_blow(1, "wisp"), dice());
    run.choose(Choice::Fight(Action::Attack), &mut dice)
        .unwrap();
    assert_eq!((run.hero().hp, run.hero().levels_waiting()), (500, 2));
    let mut growth = Vec::new();
    while *run.scene() == Scene::LevelUp {
        let Hero {
            level,
            threshold,
            max_hp,
            ..
        } = *run.hero();
        growth.push((level, threshold, max_hp));
        run.choose(Choice::Train(Gain::Health), &mut dice).unwrap();
    }
    // The fourth level is a new rank, which adds 80 HP of its own.
    assert_eq!(growth, [(2, 15, 1000), (3, 22, 1050), (4, 33, 1205)]);
    assert_eq!((run.hero().experience, run.hero().hp), (3, 805));
    assert_eq!(*run.scene(), Scene::Road);
}

#[test]
fn gains_have_their_fixed_sizes_and_stop_at_a_sure_chance() {
    let hero = Hero {
        level: 7,
        double: Chance::new(93),
        ..HERO
    };
    let ends = |gain| hero.prospects(gain).map(|hero| hero.figure(gain));
    assert_eq!(ends(Gain::Attack), [Span::new(25, 25), Span::new(25, 30)]);
    for (gain, expected) in [
        (Gain::Health, [1175, 1175]),
        (Gain::Double, [98, 100]),
        (Gain::Armour, [15, 20]),
        (Gain::Defence, [10, 10]),
        (Gain::Flee, [5, 10]),
    ] {
        assert_eq!(ends(gain), expected.map(Span::exactly), "{gain:?}");
    }
    let mut run = at(
        1,
        Hero {
            level: 2,
            ..DEFT_HERO
        },
        Scene::LevelUp,
    );
    assert_eq!(
        run.choose(Choice::Train(Gain::Defence), &mut dice()),
        Err(Refusal::AlreadySure(Gain::Defence))
    );
}

#[test]
fn the_road_leads_on_unless_a_guardian_or_the_boss_stands() {
    for (stage, way, expected) in [
        (1, Way::Onward, Ok((2, 1, 500))),
        (1, Way::Stay, Ok((1, 2, 700))),
        (1, Way::Back, Err(Refusal::NoWayBack)),
        (2, Way::Back, Ok((1, 2, 950))),
        (5, Way::Onward, Err(Refusal::Barred(Role::Guardian))),
        (10, Way::Onward, Err(Refusal::Barred(Role::Boss))),
        (10, Way::Back, Ok((9, 2, 950))),
    ] {
        let mut run = at(stage, HERO, Scene::Road);
        let taken = run.choose(Choice::Travel(way), &mut dice());
        let after = taken.map(|_| (run.journey().stage, run.journey().day, run.hero().hp));
        assert_eq!(after, expected, "{way:?} from {stage}");
    }
}

#[test]
fn beating_the_guardian_opens_the_pass_and_beating_the_boss_wins() {
    let mut run = at_last_blow(5, "haetae");
    run.choose(Choice::Fight(Action::Attack), &mut dice())
        .unwrap();
    assert_eq!(run.destination(Way::Onward).map(|next| next.stage), Ok(6));
    assert_eq!(run.journey().awaits(), Role::Wanderer);

    let mut run = at_last_blow(10, "imugi");
    run.choose(Choice::Fight(Action::Attack), &mut dice())
        .unwrap();
    assert_eq!(run.ending(), Some(Ending::Victory));
    assert_eq!(
        run.choose(Choice::Fight(Action::Attack), &mut dice()),
        Err(Refusal::Over)
    );
}

#[test]
fn a_new_phase_waits_for_the_move_that_was_shown() {
    let mut battle = battle("haetae", Move::Strike);
    battle.monster.hp = 110;
    let mut run = at(5, HERO, Scene::Battle(battle));
    let events = run
        .choose(Choice::Fight(Action::Attack), &mut dice())
        .unwrap();
    assert_eq!(
        events[1..],
        [Event::Struck(Move::Strike, 40), Event::Transformed(1)]
    );
    assert!(matches!(run.scene(), Scene::Battle(battle) if battle.intent == Move::Flurry));
}

#[test]
fn a_wind_up_tells_the_size_of_the_blow_that_follows() {
    let winding = Battle {
        step: 2,
        ..battle("dokkaebi", Move::WindUp)
    };
    let told = winding.looming(&HERO).unwrap().total();
    let mut run = at(1, HERO, Scene::Battle(winding));
    run.choose(Choice::Fight(Action::Attack), &mut dice())
        .unwrap();
    run.choose(Choice::Fight(Action::Attack), &mut dice())
        .unwrap();
    assert_eq!(told, Span::exactly(run.tally().damage_taken));
}

#[test]
fn no_armour_defence_or_speed_makes_a_run_endless() {
    let tank = Hero {
        armour: 300,
        attack: Span::exactly(0),
        flee: Chance::SURE,
        ..DEFT_HERO
    };
    for (stage, action) in (1..=10).flat_map(|stage| Action::ALL.map(|action| (stage, action))) {
        let (mut run, mut dice) = (at(stage, tank, Scene::Road), dice());
        let ended = (0..20_000).any(|_| {
            let choice = match run.scene() {
                Scene::Battle(_) => Choice::Fight(action),
                Scene::LevelUp => Choice::Train(Gain::Health),
                _ => Choice::Travel(Way::Stay),
            };
            run.choose(choice, &mut dice) == Err(Refusal::Over)
        });
        assert!(ended, "{action:?} for ever at stage {stage}");
    }
}

#[test]
fn the_roster_fills_every_stage_with_fair_and_distinct_patterns() {
    let kinds = Species::all();
    assert!(kinds.len() >= 15);
    for stage in 1..=Journey::LAST_STAGE {
        let count = |role| {
            kinds
                .iter()
                .filter(|kind| kind.role == role && kind.lives_at(stage))
                .count()
        };
        assert_eq!(count(Role::Guardian), usize::from(stage == 5));
        assert_eq!(count(Role::Boss), usize::from(stage == 10));
        assert!(stage == 10 || count(Role::Wanderer) >= 3, "stage {stage}");
    }
    for (index, kind) in kinds.iter().enumerate() {
        let id = &kind.id;
        assert!(
            kinds[..index]
                .iter()
                .all(|other| other.id != *id && other.patterns != kind.patterns),
            "{id}"
        );
        assert!(
            kind.openings
                .iter()
                .all(|&step| !kind.patterns[0][step].is_heavy()),
            "{id}"
        );
        for pattern in &kind.patterns {
            let is_announced = |pair: &[Move]| {
                !pair[1].is_heavy() || matches!(pair[0], Move::WindUp | Move::Heavy)
            };
            assert!(
                !pattern[0].is_heavy() && pattern.windows(2).all(is_announced),
                "{id}"
            );
            assert!(pattern.iter().any(|step| step.can_be_stopped()), "{id}");
        }
    }
}

#[test]
fn a_save_from_longer_patterns_opens_and_an_impossible_one_does_not() {
    let restore =
        |hero, scene| Run::restore(hero, Journey::new(Tier::FIRST), scene, Tally::default());
    let sound = battle("wisp", Move::Hex);
    let mut run = restore(
        HERO,
        Scene::Battle(Battle {
            phase: 4,
            step: 40,
            ..sound
        }),
    )
    .unwrap();
    assert!(
        run.choose(Choice::Fight(Action::Attack), &mut dice())
            .is_ok()
    );

    let slain = Monster {
        hp: 0,
        ..sound.monster
    };
    for (hero, scene) in [
        (Hero { hp: 0, ..HERO }, Scene::Road),
        (Hero { hp: 1001, ..HERO }, Scene::Road),
        (
            Hero {
                threshold: 0,
                ..HERO
            },
            Scene::Road,
        ),
        (
            Hero {
                attack: Span::new(9, 8),
                ..HERO
            },
            Scene::Road,
        ),
        (
            Hero {
                armour: u32::MAX,
                ..HERO
            },
            Scene::Road,
        ),
        (HERO, Scene::LevelUp),
        (HERO, Scene::Over(Ending::Victory)),
        (HERO, Scene::Over(Ending::Defeat(slain.foe))),
        (
            HERO,
            Scene::Battle(Battle {
                monster: slain,
                ..sound
            }),
        ),
    ] {
        assert_eq!(restore(hero, scene), None);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_keys_keep_the_run_restorable_and_the_intent_truthful(
        seed: u64,
        keys in prop::collection::vec(prop_oneof![3 => 0..3usize, 1 => 0..7usize], 300),
    ) {
        let mut dice = Dice::seed_from_u64(seed);
        let strong = Hero { hp: 9000, max_hp: 9000, attack: Span::new(40, 60), ..Hero::NOVICE };
        let mut run = at(1, strong, Scene::Road);
        for key in keys {
            let before = (run, dice.clone());
            let choice = run.choices().get(key).copied().unwrap_or(Choice::Train(Gain::Flee));
            match (run.choose(choice, &mut dice), before.0.scene()) {
                (Err(_), _) => prop_assert_eq!(&(run, dice.clone()), &before),
                (Ok(events), Scene::Battle(battle)) => check_turn(battle, before.0.hero(), &events),
                (Ok(_), _) => {}
            }
            prop_assert_eq!(Run::restore(*run.hero(), *run.journey(), *run.scene(), *run.tally()), Some(run));
        }
    }
}

fn check_turn(battle: &Battle, hero: &Hero, events: &[Event]) {
    let within = |damage, span: Span| (span.min..=span.max).contains(&damage);
    for &event in events {
        match event {
            Event::Hit(damage) => assert!(within(damage, battle.hit(hero))),
            Event::Struck(of, damage) => {
                assert_eq!(of, battle.intent);
                assert!(within(damage, battle.blow(of, hero).unwrap().total()));
            }
            Event::Died => assert!(battle.can_kill(hero)),
            _ => {}
        }
    }
}
