//! How a run stands, and how it ended.

use super::{bestiary, names};
use crate::games::rpg::{Battle, Ending, Gain, Hero, Journey, Run};
use crate::text::{Lang, Phrase, say};

pub fn place(journey: &Journey, lang: Lang) -> String {
    let (stage, name) = (journey.stage, names::stage(journey.stage).of(lang));
    say!(lang, "{stage}단계 {name}", "Stage {stage}: {name}")
}

/// The day, with what the days have added to every monster.
pub fn day(journey: &Journey, lang: Lang) -> String {
    match (journey.day, journey.might() - 100) {
        (day, 0) => say!(lang, "{day}일째", "Day {day}"),
        (day, toll) => say!(
            lang,
            "{day}일째, 요괴 +{toll}%",
            "Day {day}, monsters +{toll}%"
        ),
    }
}

pub fn standing(hero: &Hero, lang: Lang) -> String {
    let (level, rank) = (hero.level, names::rank(hero.rank()).of(lang));
    say!(lang, "레벨 {level} {rank}", "Level {level} {rank}")
}

pub fn level_up(hero: &Hero, lang: Lang) -> String {
    match (hero.level, hero.levels_waiting()) {
        (level, 0) => say!(
            lang,
            "레벨 {level}! 무엇을 수련할까요?",
            "Level {level}! What will you train?"
        ),
        (level, more) => say!(
            lang,
            "레벨 {level}! 무엇을 수련할까요? ({more}번 더)",
            "Level {level}! What will you train? ({more} more)"
        ),
    }
}

pub const ROAD: Phrase = Phrase("어디로 갈까요?", "Which way?");
pub const EXPERIENCE: Phrase = Phrase("경험치", "XP");
pub const INTENT: Phrase = Phrase("요괴의 수", "Intent");

pub fn fury(battle: &Battle, lang: Lang) -> Option<String> {
    let fury = battle.fury;
    (fury > 0).then(|| say!(lang, "분노 +{fury}%", "Fury +{fury}%"))
}

pub fn poison(battle: &Battle, hero: &Hero, lang: Lang) -> Option<String> {
    let hp = battle.poison_damage(hero);
    (hp > 0).then(|| say!(lang, "독 -{hp}/턴", "Poison -{hp}/turn"))
}

/// What this battle has done to the hero, apart from wounds.
pub fn ailments(battle: &Battle, hero: &Hero, lang: Lang) -> Vec<String> {
    let Battle {
        strain,
        pursuit,
        rust,
        ..
    } = *battle;
    let losses = [
        (rust, say!(lang, "방어력 -{rust}", "Armour -{rust}")),
        (
            strain,
            say!(lang, "방어 확률 -{strain}", "Defence -{strain}"),
        ),
        (
            pursuit,
            say!(lang, "도망 확률 -{pursuit}", "Flee -{pursuit}"),
        ),
    ]
    .into_iter()
    .filter_map(|(amount, words)| (amount > 0).then_some(words));
    poison(battle, hero, lang)
        .into_iter()
        .chain(losses)
        .collect()
}

/// The level-up choices taken, the most frequent first.
pub fn build(build: [u32; 6], lang: Lang) -> String {
    let mut picks: Vec<_> = Gain::ALL
        .into_iter()
        .zip(build)
        .filter(|&(_, times)| times > 0)
        .collect();
    picks.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
    let words: Vec<_> = picks
        .iter()
        .map(|&(gain, times)| format!("{} {times}", names::gain(gain).of(lang)))
        .collect();
    let list = if words.is_empty() {
        say!(lang, "아직 없음", "none")
    } else {
        words.join(", ")
    };
    say!(lang, "수련: {list}", "Build: {list}")
}

pub fn summary(run: &Run) -> [(Phrase, u32); 8] {
    let tally = run.tally();
    [
        (Phrase("걸린 날", "Days"), run.journey().day),
        (Phrase("싸움", "Battles"), tally.battles),
        (Phrase("물리친 요괴", "Kills"), tally.kills),
        (Phrase("도망", "Escapes"), tally.escapes),
        (Phrase("턴", "Turns"), tally.turns),
        (Phrase("휘청 횟수", "Staggers"), tally.staggers),
        (Phrase("준 피해", "Damage dealt"), tally.damage_dealt),
        (Phrase("받은 피해", "Damage taken"), tally.damage_taken),
    ]
}

/// In English this starts with `Victory` or `Defeat`, which scripts rely on.
pub fn ending(ending: Ending, run: &Run, lang: Lang) -> String {
    let Journey { stage, day, .. } = *run.journey();
    match ending {
        Ending::Victory => say!(
            lang,
            "승리! {day}일째에 이무기를 물리쳤다.",
            "Victory! The Imugi fell on day {day}."
        ),
        Ending::Defeat(foe) => {
            let name = bestiary::name(foe, lang);
            say!(
                lang,
                "패배. {stage}단계에서 {name}에게 쓰러졌다.",
                "Defeat. Slain by the {name} at stage {stage}."
            )
        }
    }
}
