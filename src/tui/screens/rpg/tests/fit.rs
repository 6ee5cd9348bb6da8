//! That every text is whole at 80×24, in both languages.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::super::cards;
use super::*;
use crate::games::rpg::{
    Cause, Chance, Charm, Chronicle, Ending, Event, Foe, Fork, Hero, Journey, Span, Species, Stop,
    Trail, TurningPoint,
};
use crate::games::{Settings, ThemeName};
use crate::text::rpg::{choices, ending, intent, lore, pack, report, story};
use crate::tui::canvas::width;
use crate::tui::{Canvas, Look, Theme};

const LANGS: [Lang; 2] = [Lang::Ko, Lang::En];

/// Within the card between the hero and the monster.
#[track_caller]
fn fits_the_middle(text: &str, rows: usize) {
    assert!(textwrap::wrap(text, 27).len() <= rows, "{text}");
}

/// Draws the cards, and finds every word of each within its own columns.
fn shows_its_cards(run: &Run, lang: Lang) {
    let area = Rect::new(0, 0, 80, cards::height(run));
    let mut buffer = Buffer::empty(area);
    let look = Look {
        cell: None,
        lang,
        theme: Theme::named(ThemeName::Dark),
        settings: &Settings::default(),
        now: std::time::Instant::now(),
    };
    let all = choices::cards(run, lang);
    cards::draw(&mut Canvas::new(&mut buffer, look), area, run, &all, 0);
    let columns = cards::columns(run);
    let ink = |text: &str| text.replace([' ', '│'], "");
    for (index, card) in all.into_iter().enumerate() {
        let edge = |column: usize| ((column * 160 / columns).div_ceil(2)) as u16;
        let xs = edge(index % columns)..edge(index % columns + 1);
        let cells = (0..area.height).flat_map(|y| xs.clone().map(move |x| (x, y)));
        let drawn = ink(&String::from_iter(cells.map(|at| buffer[at].symbol())));
        // A tactic shows its weightiest fact, and the rest where there is room.
        let facts = card.facts.into_iter().take(run.battle().map_or(9, |_| 1));
        let name = (index < 4 || run.battle().is_none()).then_some(card.name);
        let effect = match run.battle() {
            Some(_) => card.effect.rsplit(' ').next().unwrap().to_owned(),
            None => card.effect,
        };
        for text in facts
            .chain(card.risk)
            .map(|it| it.0)
            .chain(name)
            .chain([card.figure, effect])
        {
            assert!(drawn.contains(&ink(&text)), "no {text:?} in {drawn}");
        }
        fits_the_middle(&card.hint, 3);
    }
}

/// A late hero, whose figures are as long as they get.
fn veteran(scene: Scene, trails: &[Trail]) -> Run {
    let class = Class::first();
    let hero = Hero {
        level: 20,
        hp: 1500,
        max_hp: 4000,
        threshold: 22_000,
        attack: Span::new(180, 240),
        ki: 4,
        ..Hero::new(class, Tier::FIRST)
    };
    let journey = Journey {
        stage: 9,
        day: 12,
        guardian_beaten: true,
        fork: Some((
            9 + u32::from(scene == Scene::Road),
            Fork::new(trails.iter().copied()),
        )),
        waiting: matches!(scene, Scene::Stop(_)).then_some(Foe {
            kind: &Species::all()[0],
            elite: false,
        }),
        ..Journey::new(class, Tier::FIRST)
    };
    let longest = Charm::all()
        .iter()
        .max_by_key(|it| lore::charm(it, Lang::En).len());
    let held = longest.filter(|it| !matches!(scene, Scene::Offer(offer) if offer.contains(it)));
    Run::restore(
        hero,
        held.into_iter().collect(),
        journey,
        scene,
        Chronicle::default(),
    )
    .unwrap()
}

#[test]
fn every_charm_fits_the_narrowest_card() {
    let charms = Vec::from_iter(Charm::all().iter().chain(&Charm::all()[..2]));
    for (offer, lang) in charms
        .array_windows()
        .flat_map(|it| LANGS.map(|lang| (*it, lang)))
    {
        shows_its_cards(&veteran(Scene::Offer(offer), &[]), lang);
    }
}

#[test]
fn every_stop_fits_with_its_deals_and_what_comes_of_them() {
    for (stop, lang) in Stop::all()
        .iter()
        .flat_map(|it| LANGS.map(|lang| (it, lang)))
    {
        let run = veteran(Scene::Stop(stop), &[]);
        fits_the_middle(&report::question(&run, lang), 6);
        shows_its_cards(&run, lang);
        for (deal, is_lucky) in stop.deals.iter().flat_map(|it| [(it, true), (it, false)]) {
            assert!(width(&story::event(Event::Accepted(deal, is_lucky), lang)) <= 78);
        }
    }
}

#[test]
fn every_trail_and_way_fits() {
    for (kind, stop) in Species::all().iter().zip(Stop::all().iter().cycle()) {
        let elder = Trail {
            stop: None,
            foe: Foe { kind, elite: true },
        };
        let trails = [
            elder,
            elder,
            Trail {
                stop: Some(stop),
                ..elder
            },
        ];
        for (scene, lang) in [Scene::Fork, Scene::Road, Scene::LevelUp]
            .into_iter()
            .flat_map(|it| LANGS.map(|lang| (it, lang)))
        {
            let run = veteran(scene, &trails);
            fits_the_middle(&report::question(&run, lang), 2);
            shows_its_cards(&run, lang);
        }
    }
}

#[test]
fn every_card_of_whole_runs_fits() {
    for (class, lang) in Class::all()
        .iter()
        .flat_map(|it| LANGS.map(|lang| (it, lang)))
    {
        let (options, mut dice) = (
            Options {
                class,
                tier: Tier::FIRST,
            },
            Dice::seed_from_u64(2),
        );
        let bot = Bot::Reflex(Reflex::best_known(class, options.tier));
        let (mut run, _) = Run::start(options, &mut dice);
        while let Some(choice) = bot.choose(&run, &mut dice) {
            shows_its_cards(&run, lang);
            if let Some(battle) = run.battle() {
                fits_the_middle(&intent::headline(battle, run.hero(), lang), 1);
                fits_the_middle(&intent::upcoming(battle, lang), 1);
                fits_the_middle(
                    &intent::warning(battle, run.hero(), lang).unwrap_or_default(),
                    1,
                );
            }
            for event in run.choose(choice, &mut dice).unwrap() {
                assert!(width(&story::event(event, lang)) <= 78, "{event:?}");
            }
        }
    }
}

#[test]
fn every_monster_and_ending_fits() {
    let run = run_in(&fixture("v3/rpg-defeat"));
    let point = TurningPoint::of(&run).unwrap();
    let better = Cause::Choice(crate::games::rpg::Action::Double.with_ki(), Chance::SURE);
    for lang in LANGS {
        for cause in [better, Cause::Dice, Cause::Outmatched] {
            let words = ending::turning_point(&TurningPoint { cause, ..point }, &run, lang);
            assert!(textwrap::wrap(&words, 76).len() <= 3, "{words}");
        }
        for kind in Species::all() {
            let end = Ending::Defeat(Foe { kind, elite: true });
            let run = Run::restore(
                *run.hero(),
                Vec::new(),
                *run.journey(),
                Scene::Over(end),
                Chronicle::default(),
            )
            .unwrap();
            assert!(width(&pages::describe(&run, lang)) <= 44, "{}", kind.id);
            fits_the_middle(&ending::verdict(end, &run, lang), 3);
            fits_the_middle(&ending::epilogue(end, &run, &[], lang), 3);
            for &step in kind.patterns.iter().flatten() {
                fits_the_middle(&intent::meaning(step, lang), 3);
            }
        }
    }
}

#[test]
fn every_hero_and_road_fits_the_setup() {
    for (class, lang) in Class::all()
        .iter()
        .flat_map(|it| LANGS.map(|lang| (it, lang)))
    {
        let flags = Flags {
            class: Some(class),
            tier: Some(Tier::TOP),
        };
        let mut arcade = Arcade::new(Launch::Rpg(flags), lang);
        for sentence in crate::text::rpg::effects::sentences(&class.effects, lang) {
            arcade.shows(&sentence);
        }
        for tier in Tier::all() {
            arcade.shows(&pack::hardship(class, tier, lang));
        }
        for technique in &class.techniques {
            assert!(
                width(&story::event(Event::Learned(technique), lang)) <= 78,
                "{}",
                technique.id
            );
        }
    }
}

#[test]
fn every_page_draws_at_every_size() {
    let (mut arcade, keys) = near_a_win(56, Lang::Ko);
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
    for (key, (columns, rows)) in keys.into_iter().zip(sizes.into_iter().cycle()) {
        arcade.resize(columns, rows).shows("체력").press(&key);
    }
    for (columns, rows) in sizes {
        arcade
            .resize(columns, rows)
            .shows("지나온 길")
            .press("9 Down")
            .shows("봇짐")
            .press("Esc");
    }
    arcade.press("Enter");
    for (columns, rows) in sizes {
        arcade.resize(columns, rows).shows("황천길");
        arcade.press("0").shows("요괴 도감").press("Esc");
    }
}
