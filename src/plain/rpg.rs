//! The RPG, line by line.

use std::io;

use anyhow::Result;

use super::Console;
use crate::games::Dice;
use crate::games::rpg::{Battle, Ending, Event, Gain, Hero, Run, Scene, Span, Tier};
use crate::text::Lang;
use crate::text::rpg::{bestiary, choices, names, report, span, story};

pub fn play(console: &mut Console, lang: Lang, mut dice: Dice) -> Result<()> {
    let (mut run, mut events) = Run::start(Tier::FIRST, &mut dice);
    loop {
        console.say(story::events(&events, lang))?;
        console.say("")?;
        describe(console, &run, lang)?;
        if run.ending().is_some() {
            return Ok(());
        }
        match take_choice(console, &mut run, &mut dice, lang)? {
            Some(next) => events = next,
            None => return Ok(()),
        }
    }
}

/// Asks until a choice is taken, or the input ends.
fn take_choice(
    console: &mut Console,
    run: &mut Run,
    dice: &mut Dice,
    lang: Lang,
) -> io::Result<Option<Vec<Event>>> {
    for (number, card) in (1..).zip(choices::cards(run, lang)) {
        let mut parts = vec![format!("{number}. {} {}", card.name, card.figure)];
        parts.extend([card.effect, card.note, card.hint]);
        parts.retain(|part| !part.is_empty());
        console.say(parts.join("; "))?;
    }
    while let Some(answer) = console.answer()? {
        let mut numbered = (1..).zip(run.choices());
        let choice = numbered.find(|&(number, _)| answer.parse() == Ok::<u32, _>(number));
        match choice.map(|(_, choice)| run.choose(choice, dice)) {
            Some(Ok(events)) => return Ok(Some(events)),
            Some(Err(refusal)) => console.say(story::refusal(refusal, lang))?,
            None => console.say(story::no_such_number(run.choices().len(), lang))?,
        }
    }
    Ok(None)
}

fn describe(console: &mut Console, run: &Run, lang: Lang) -> io::Result<()> {
    let (hero, journey) = (run.hero(), run.journey());
    let (place, day) = (report::place(journey, lang), report::day(journey, lang));
    console.say(format!("{place}. {day}."))?;
    console.say(hero_line(hero, lang))?;
    match run.scene() {
        Scene::Battle(battle) => describe_battle(console, battle, hero, lang),
        Scene::LevelUp => console.say(report::level_up(hero, lang)),
        Scene::Road => console.say(report::ROAD.of(lang)),
        Scene::Over(ending) => sum_up(console, *ending, run, lang),
    }
}

fn hero_line(hero: &Hero, lang: Lang) -> String {
    format!(
        "{}: {}, {} {}/{}",
        report::standing(hero, lang),
        figures(hero.hp, hero.max_hp, hero.attack, hero.armour, lang),
        report::EXPERIENCE.of(lang),
        hero.experience,
        hero.threshold,
    )
}

fn figures(hp: u32, max_hp: u32, attack: Span, armour: u32, lang: Lang) -> String {
    let [hp_name, attack_name, armour_name] =
        [Gain::Health, Gain::Attack, Gain::Armour].map(|gain| names::gain(gain).of(lang));
    let attack = span(attack);
    format!("{hp_name} {hp}/{max_hp}, {attack_name} {attack}, {armour_name} {armour}")
}

fn describe_battle(
    console: &mut Console,
    battle: &Battle,
    hero: &Hero,
    lang: Lang,
) -> io::Result<()> {
    let ailments = report::ailments(battle, hero, lang);
    if !ailments.is_empty() {
        console.say(ailments.join(", "))?;
    }
    let monster = &battle.monster;
    let (attack, armour) = (battle.monster_attack(), battle.monster_armour());
    let mut state = vec![figures(monster.hp, monster.max_hp, attack, armour, lang)];
    state.extend(report::fury(battle, lang));
    console.say(format!(
        "{}: {}",
        bestiary::name(monster.foe, lang),
        state.join(", ")
    ))?;

    let mut intent = vec![format!(
        "{}: {}.",
        report::INTENT.of(lang),
        choices::intent(battle, hero, lang)
    )];
    intent.extend(choices::warning(battle, hero, lang));
    intent.push(choices::advice(battle.intent, lang));
    intent.push(format!("({})", choices::upcoming(battle, lang)));
    console.say(intent.join(" "))
}

fn sum_up(console: &mut Console, ending: Ending, run: &Run, lang: Lang) -> io::Result<()> {
    console.say(report::build(run.hero().build, lang))?;
    for (name, figure) in report::summary(run) {
        console.say(format!("{}: {figure}", name.of(lang)))?;
    }
    console.say(report::ending(ending, run, lang))
}
