//! The words that only the full screen needs.

use super::{bestiary, lore, names, report, span};
use crate::games::rpg::{Action, Ending, Event, Hero, Reward, Role, Run, Scene, Species};
use crate::text::{Lang, Phrase, say};

pub const TITLE: Phrase = Phrase("RPG", "RPG");
pub const BESTIARY: Phrase = Phrase("요괴 도감", "Bestiary");
pub const OPEN_BESTIARY: Phrase = Phrase("도감", "bestiary");
pub const OPEN_PACK: Phrase = Phrase("봇짐", "pack");
pub const HERO: Phrase = Phrase("영웅", "hero");
pub const TIER: Phrase = Phrase("길", "road");
pub const ACT: Phrase = Phrase("고르기", "act");
pub const NEW_RUN: Phrase = Phrase("새 모험", "new run");

pub const LOG: Phrase = Phrase("모험 일지", "Log");
pub const LEVEL_UP: Phrase = Phrase("레벨 업", "Level up");
pub const ROAD: Phrase = Phrase("길", "The road");
pub const FORK: Phrase = Phrase("갈림길", "A fork");
pub const OFFER: Phrase = Phrase("부적", "A charm");
pub const VICTORY: Phrase = Phrase("승리", "Victory");
pub const DEFEAT: Phrase = Phrase("패배", "Defeat");
pub const SUMMARY: Phrase = Phrase("이번 모험", "This run");
pub const RESUMED: Phrase = Phrase(
    "멈췄던 자리에서 모험이 이어진다.",
    "The run goes on where it stopped.",
);

pub const CHOOSE_ROAD: Phrase = Phrase("어느 길로 떠날까요?", "Which road will you take?");
pub const LOCKED: Phrase = Phrase(
    "앞의 길에서 이기면 열려요.",
    "Win on the road before it to open this one.",
);

pub const UNKNOWN: &str = "???";
pub const NOT_MET: Phrase = Phrase("아직 만나지 못했어요.", "You have not met this one.");
pub const NOT_BEATEN: Phrase = Phrase(
    "물리치면 수의 차례와 공략이 적혀요.",
    "Beat it to learn its pattern.",
);

pub const HALL: Phrase = Phrase("영웅의 전당", "Hall of heroes");
pub const EMPTY_HALL: Phrase = Phrase(
    "아직 전당에 오른 영웅이 없어요. --seed로 시작한 모험은 오르지 못해요.",
    "No hero has entered the hall yet. Runs with --seed are not counted.",
);
pub const HALL_COLUMNS: [Phrase; 7] = [
    Phrase("", ""),
    Phrase("영웅", "Hero"),
    Phrase("길", "Road"),
    Phrase("단계", "Stage"),
    Phrase("레벨", "Level"),
    Phrase("최후", "Slain by"),
    Phrase("날", "Days"),
];

/// What the log says before the first battle.
pub fn opening(run: &Run, lang: Lang) -> [&'static str; 2] {
    let lair = bestiary::Entry::of(run.journey().boss).lair.as_ref();
    let premise = lair.and_then(|lair| lair.premise.as_ref());
    let hint = match run.hero().has_ki() {
        true => Phrase(
            "1-4로 고르고, 5-8은 같은 수에 기를 실어요. 처음이라면 ?를 눌러 보세요.",
            "Press 1-4 to act, or 5-8 to do the same with ki. New here? Press ?.",
        ),
        false => Phrase(
            "요괴의 수를 보고 1-4로 골라요. 처음이라면 ?를 눌러 보세요.",
            "Read the monster's intent, then press 1-4. New here? Press ?.",
        ),
    };
    [premise.map_or("", |it| it.of(lang)), hint.of(lang)]
}

pub fn heading(run: &Run, lang: Lang) -> String {
    let journey = run.journey();
    let (place, day) = (report::place(journey, lang), report::day(run, lang));
    format!("{place} · {day} · {}", names::tier(journey.tier).of(lang))
}

/// At most 44 columns.
pub fn describe(run: &Run, lang: Lang) -> String {
    let (stage, level) = (run.journey().stage, run.hero().level);
    let road = names::tier(run.journey().tier).of(lang);
    let hero = lore::hero(run.hero().class).name.of(lang);
    match run.ending() {
        None => say!(
            lang,
            "{hero}, {road} {stage}단계, 레벨 {level}",
            "{hero}, {road}, stage {stage}, level {level}"
        ),
        Some(Ending::Victory) => say!(
            lang,
            "{road}에서 승리, 레벨 {level} {hero}",
            "Victory on the {road}, {hero}"
        ),
        Some(Ending::Defeat(foe)) => {
            let name = bestiary::name(foe, lang);
            say!(
                lang,
                "{stage}단계, {name}에게 패배",
                "Slain at stage {stage} by {name}"
            )
        }
    }
}

/// The stage, the hero's HP and whom or what the hero faces: in full, and then ever shorter.
pub fn glances(run: &Run, lang: Lang) -> [String; 3] {
    let (journey, Hero { hp, max_hp, .. }) = (run.journey(), run.hero());
    let (place, stage) = (report::place(journey, lang), journey.stage);
    let stage = say!(lang, "{stage}단계", "Stage {stage}");
    let hp = say!(lang, "체력 {hp}/{max_hp}", "HP {hp}/{max_hp}");
    let facing = match *run.scene() {
        Scene::Battle(battle) => bestiary::name(battle.monster.foe, lang),
        Scene::Over(Ending::Defeat(foe)) => bestiary::name(foe, lang),
        Scene::Over(Ending::Victory) => VICTORY.of(lang).to_owned(),
        Scene::Stop(stop) => lore::stop(stop).name.of(lang).to_owned(),
        Scene::Offer(_) => OFFER.of(lang).to_owned(),
        Scene::LevelUp => LEVEL_UP.of(lang).to_owned(),
        Scene::Road => ROAD.of(lang).to_owned(),
        Scene::Fork => FORK.of(lang).to_owned(),
    };
    [
        format!("{place} · {hp} · {facing}"),
        format!("{stage} · {hp} · {facing}"),
        format!("{stage} · {hp}"),
    ]
}

/// The next rank, or the technique that it brings.
pub fn next_rank(hero: &Hero, lang: Lang) -> Option<String> {
    let (next, level) = hero.rank().next()?;
    Some(match hero.class.technique_of(next) {
        Some(technique) => {
            let name = lore::technique(technique, lang);
            say!(
                lang,
                "다음 무공: {name} (레벨 {level})",
                "Next: {name} at level {level}"
            )
        }
        None => {
            let next = names::rank(next).of(lang);
            say!(
                lang,
                "다음 경지: {next} (레벨 {level})",
                "Next rank: {next} at level {level}"
            )
        }
    })
}

/// The word that floats over whoever an event befell, if it is worth one.
pub fn cry(event: Event, lang: Lang) -> Option<String> {
    Some(match event {
        Event::Hit(hp) | Event::Struck(_, hp) => format!("-{hp}"),
        _ if event.dealt() + event.taken() > 0 => format!("-{}", event.dealt() + event.taken()),
        Event::Mended(hp) | Event::Rested(hp) => format!("+{hp}"),
        Event::Rewarded(Reward::Heal, hp) => format!("+{hp}"),
        Event::Failed(Action::Double) => say!(lang, "빗나감", "miss"),
        Event::Sidestepped(_) => say!(lang, "흘림!", "dodge!"),
        Event::Stopped(_) => say!(lang, "막음!", "block!"),
        _ => return None,
    })
}

pub fn haunt(kind: &Species, lang: Lang) -> String {
    let stages = span(kind.stages);
    match kind.role {
        Role::Wanderer => say!(lang, "{stages}단계", "stages {stages}"),
        Role::Guardian => say!(lang, "{stages}단계의 수문장", "guardian of stage {stages}"),
        Role::Boss => say!(lang, "{stages}단계의 우두머리", "boss of stage {stages}"),
    }
}

pub fn collected(met: usize, beaten: usize, lang: Lang) -> String {
    let all = Species::all().len();
    say!(
        lang,
        "{all}종 중 {met}종 만남, {beaten}종 물리침",
        "{met} of {all} met, {beaten} beaten"
    )
}

pub fn hall_count(runs: usize, wins: usize, lang: Lang) -> String {
    say!(
        lang,
        "모험 {runs}번, 승리 {wins}번",
        "runs {runs}, wins {wins}"
    )
}
