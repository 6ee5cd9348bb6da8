//! The RPG, line by line.

use std::io;

use anyhow::Result;

use super::Console;
use crate::games::Dice;
use crate::games::rpg::{
    Battle, Choice, Ending, Event, Gain, Hero, Modifier, Options, Run, Scene, Span, TurningPoint,
};
use crate::text::Lang;
use crate::text::rpg::{
    bestiary, choices, ending, guide, intent, names, pack, report, span, story, tactics,
};

pub fn play(console: &mut Console, lang: Lang, mut dice: Dice, options: Options) -> Result<()> {
    let (run, events) = Run::start(options, &mut dice);
    play_from(console, lang, run, events, dice).map(drop)
}

/// Until the run or the input ends. `events` are how its first battle opened.
pub(super) fn play_from(
    console: &mut Console,
    lang: Lang,
    mut run: Run,
    mut events: Vec<Event>,
    mut dice: Dice,
) -> Result<Run> {
    console.say(guide::PLAIN_HINT.of(lang))?;
    loop {
        console.say(story::events(&events, lang))?;
        console.say("")?;
        describe(console, &run, lang)?;
        if run.ending().is_some() {
            return Ok(run);
        }
        match take_choice(console, &mut run, &mut dice, lang)? {
            Some(next) => events = next,
            None => return Ok(run),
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
    list_choices(console, run, lang)?;
    while let Some(answer) = console.answer()? {
        if answer == "?" {
            help(console, run, lang)?;
            continue;
        }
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

fn list_choices(console: &mut Console, run: &Run, lang: Lang) -> io::Result<()> {
    for ((number, card), choice) in (1..).zip(choices::cards(run, lang)).zip(run.choices()) {
        let mut parts = vec![
            format!("{number}. {} {}", card.name, card.figure)
                .trim_end()
                .to_owned(),
        ];
        if let (Choice::Fight(tactic), Some(battle)) = (choice, run.battle())
            && tactic.with_ki
        {
            parts.push(tactics::price(tactic, battle, run.hero(), lang));
        }
        parts.push(card.effect);
        parts.extend(card.facts.into_iter().chain(card.risk).map(|fact| fact.0));
        parts.push(card.hint);
        parts.retain(|part| !part.is_empty());
        console.say(parts.join("; "))?;
    }
    Ok(())
}

/// The rules and the pack, and then the question again.
fn help(console: &mut Console, run: &Run, lang: Lang) -> io::Result<()> {
    for topic in guide::run(run.hero().class) {
        console.say(format!(
            "{}:\n{}\n",
            topic.heading.of(lang),
            topic.body.of(lang)
        ))?;
    }
    for section in pack::sections(run, lang) {
        console.say(format!("{}:", section.heading))?;
        for (name, what) in section.entries {
            console.say(format!("- {}: {what}", name.trim_start()))?;
        }
        console.say("")?;
    }
    describe(console, run, lang)?;
    list_choices(console, run, lang)
}

fn describe(console: &mut Console, run: &Run, lang: Lang) -> io::Result<()> {
    let (hero, journey) = (run.hero(), run.journey());
    let (place, day) = (report::place(journey, lang), report::day(run, lang));
    console.say(format!("{place}. {day}."))?;
    console.say(hero_line(hero, lang))?;
    match run.scene() {
        Scene::Battle(battle) => describe_battle(console, battle, hero, lang),
        Scene::Over(ending) => sum_up(console, *ending, run, lang),
        _ => console.say(report::question(run, lang)),
    }
}

fn hero_line(hero: &Hero, lang: Lang) -> String {
    let cap = hero.perks.amount(Modifier::KiCap);
    let ki = hero
        .has_ki()
        .then(|| format!(", {} {}/{cap}", report::KI.of(lang), hero.ki));
    format!(
        "{}: {}, {} {}/{}{}",
        report::standing(hero, lang),
        figures(hero.hp, hero.max_hp, hero.attack, hero.armour, lang),
        report::EXPERIENCE.of(lang),
        hero.experience,
        hero.threshold,
        ki.unwrap_or_default(),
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
    let conditions = [
        report::boons(battle, lang),
        report::ailments(battle, hero, lang),
    ]
    .concat();
    if !conditions.is_empty() {
        console.say(conditions.join(", "))?;
    }
    let monster = &battle.monster;
    let (attack, armour) = (battle.monster_attack(hero), battle.monster_armour());
    let mut state = vec![figures(monster.hp, monster.max_hp, attack, armour, lang)];
    state.extend(report::rage(battle, hero, lang));
    state.extend(report::curses(battle, lang));
    console.say(format!(
        "{}: {}",
        bestiary::name(monster.foe, lang),
        state.join(", ")
    ))?;

    let mut intent = vec![format!(
        "{}: {}.",
        report::INTENT.of(lang),
        intent::headline(battle, hero, lang)
    )];
    intent.extend(intent::warning(battle, hero, lang));
    intent.push(intent::meaning(battle.intent, lang));
    intent.push(format!("({})", intent::upcoming(battle, lang)));
    console.say(intent.join(" "))
}

fn sum_up(console: &mut Console, ending: Ending, run: &Run, lang: Lang) -> io::Result<()> {
    console.say(report::build(run.hero().build, lang))?;
    if let Some(charms) = report::charms(run, lang) {
        console.say(charms)?;
    }
    let path = ending::path(run, lang).join(" > ");
    console.say(format!("{}: {path}", pack::PATH.of(lang)))?;
    for (name, figure) in ending::summary(run) {
        console.say(format!("{}: {figure}", name.of(lang)))?;
    }
    if let Some(point) = TurningPoint::of(run) {
        console.say(ending::turning_point(&point, run, lang))?;
    }
    console.say(ending::verdict(ending, run, lang))
}
