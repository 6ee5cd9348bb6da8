//! The words that only the full screen needs.

use super::{bestiary, names, report, span};
use crate::games::rpg::{Ending, Event, Rank, Role, Run, Species, Tier};
use crate::text::{Lang, Phrase, say};

pub const TITLE: Phrase = Phrase("RPG", "RPG");
pub const BESTIARY: Phrase = Phrase("요괴 도감", "Bestiary");
pub const OPEN_BESTIARY: Phrase = Phrase("도감", "bestiary");
pub const ACT: Phrase = Phrase("고르기", "act");
pub const NEW_RUN: Phrase = Phrase("새 모험", "new run");

pub const LOG: Phrase = Phrase("모험 일지", "Log");
pub const LEVEL_UP: Phrase = Phrase("레벨 업", "Level up");
pub const ROAD: Phrase = Phrase("갈림길", "The road");
pub const VICTORY: Phrase = Phrase("승리", "Victory");
pub const DEFEAT: Phrase = Phrase("패배", "Defeat");
pub const SUMMARY: Phrase = Phrase("이번 모험", "This run");
pub const FIRST_HINT: Phrase = Phrase(
    "요괴의 수를 보고 1-4로 골라요. 처음이라면 ?를 눌러 보세요.",
    "Read the monster's intent, then press 1-4. New here? Press ?.",
);
pub const RESUMED: Phrase = Phrase(
    "멈췄던 자리에서 모험이 이어진다.",
    "The run goes on where it stopped.",
);
pub const PREMISE: Phrase = Phrase(
    "천 년 묵은 이무기가 승천을 앞두고 요괴들이 길에 들끓는다. 용소까지는 열 고개, 목숨은 하나.",
    "The thousand-year Imugi is about to rise, and monsters throng the road. Ten stages lie between you and its pool.",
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
pub const HALL_COLUMNS: [Phrase; 6] = [
    Phrase("", ""),
    Phrase("길", "Road"),
    Phrase("단계", "Stage"),
    Phrase("레벨", "Level"),
    Phrase("최후", "Slain by"),
    Phrase("날", "Days"),
];

pub fn heading(run: &Run, lang: Lang) -> String {
    let journey = run.journey();
    let (place, day) = (report::place(journey, lang), report::day(journey, lang));
    format!("{place} · {day} · {}", names::tier(journey.tier).of(lang))
}

/// At most 44 columns.
pub fn describe(run: &Run, lang: Lang) -> String {
    let (stage, level) = (run.journey().stage, run.hero().level);
    let road = names::tier(run.journey().tier).of(lang);
    match run.ending() {
        None => say!(
            lang,
            "{road} {stage}단계, 레벨 {level}",
            "{road}, stage {stage}, level {level}"
        ),
        Some(Ending::Victory) => say!(
            lang,
            "{road}에서 승리, 레벨 {level}",
            "Victory on the {road}, level {level}"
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

pub fn next_rank(rank: Rank, lang: Lang) -> Option<String> {
    let (next, level) = rank.next()?;
    let next = names::rank(next).of(lang);
    Some(say!(
        lang,
        "다음 경지: {next} (레벨 {level})",
        "Next rank: {next} at level {level}"
    ))
}

/// What an ending leaves for the next run.
pub fn epilogue(ending: Ending, tier: Tier, lang: Lang) -> String {
    match (ending, tier.next()) {
        (Ending::Defeat(foe), _) => bestiary::Entry::of(foe.kind).hint.of(lang).to_owned(),
        (Ending::Victory, Some(next)) => {
            let road = names::tier(next).of(lang);
            say!(
                lang,
                "비가 그치고 해가 뜬다. 이제 {road}이 열려 있다.",
                "The rain stops and the sun rises. The {road} lies open."
            )
        }
        (Ending::Victory, None) => say!(
            lang,
            "더 걸을 길이 없다. 그 이름은 전설이 되었다.",
            "No road is left to walk. You are a legend now."
        ),
    }
}

/// The word that floats over whoever an event befell, if it is worth one.
pub fn cry(event: Event, lang: Lang) -> Option<String> {
    Some(match event {
        Event::Hit(hp) | Event::Rebounded(hp) | Event::Struck(_, hp) | Event::PoisonBurned(hp) => {
            format!("-{hp}")
        }
        Event::Mended(hp) | Event::Rested(hp) => format!("+{hp}"),
        Event::DoubleMissed => say!(lang, "빗나감", "miss"),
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
