//! What things are called.

use super::bestiary::Entry;
use crate::games::rpg::{Action, Gain, Journey, Move, Rank, School, Tier, Way};
use crate::text::{Lang, Phrase};

pub fn action(action: Action) -> Phrase {
    match action {
        Action::Attack => Phrase("공격한다", "Attack"),
        Action::Double => Phrase("연속 공격", "Double attack"),
        Action::Defend => Phrase("방어한다", "Defend"),
        Action::Flee => Phrase("도망간다", "Flee"),
    }
}

pub fn gain(gain: Gain) -> Phrase {
    match gain {
        Gain::Attack => Phrase("공격력", "Attack"),
        Gain::Health => Phrase("체력", "HP"),
        Gain::Double => Phrase("연속 공격", "Double"),
        Gain::Armour => Phrase("방어력", "Armour"),
        Gain::Defence => Phrase("방어 확률", "Block"),
        Gain::Flee => Phrase("도망 확률", "Flee"),
    }
}

pub fn way(way: Way) -> Phrase {
    match way {
        Way::Onward => Phrase("나아간다", "Go on"),
        Way::Stay => Phrase("머무른다", "Stay"),
        Way::Back => Phrase("돌아간다", "Go back"),
    }
}

pub fn monster_move(of: Move) -> Phrase {
    match of {
        Move::Strike => Phrase("공격", "Strike"),
        Move::Flurry => Phrase("연타", "Flurry"),
        Move::WindUp => Phrase("힘 모으기", "Wind-up"),
        Move::Heavy => Phrase("강타", "Heavy blow"),
        Move::Doom => Phrase("필살", "Doom"),
        Move::Drain => Phrase("흡혈", "Drain"),
        Move::Venom => Phrase("독니", "Venom"),
        Move::Rust => Phrase("쇠 먹기", "Iron bite"),
        Move::Counter => Phrase("되받아치기", "Counter"),
        Move::Guard => Phrase("웅크리기", "Guard"),
        Move::Mend => Phrase("회복", "Mend"),
        Move::Swell => Phrase("커지기", "Swell"),
        Move::Hex => Phrase("현혹", "Hex"),
        Move::Sap => Phrase("기 빨기", "Sap"),
        Move::Bolt => Phrase("줄행랑", "Bolt"),
        Move::Idle => Phrase("딴청", "Idle"),
        Move::Staggered => Phrase("휘청", "Staggered"),
    }
}

pub fn rank(rank: Rank) -> Phrase {
    const RANKS: [Phrase; Rank::COUNT] = [
        Phrase("삼류", "Third-rate"),
        Phrase("이류", "Second-rate"),
        Phrase("일류", "First-rate"),
        Phrase("절정", "Peak"),
        Phrase("초절정", "Transcendent"),
        Phrase("화경", "Harmonious"),
        Phrase("현경", "Profound"),
        Phrase("생사경", "Deathless"),
    ];
    RANKS[rank.index()]
}

/// The stages of the guardian and the boss are named for them.
pub fn stage(journey: &Journey, lang: Lang) -> &'static str {
    let lair = |keeper| {
        Entry::of(keeper)
            .lair
            .as_ref()
            .map_or("", |it| it.place.of(lang))
    };
    let name = match journey.stage {
        ..=1 => Phrase("동구 밖", "Village Edge"),
        2 => Phrase("서낭당 길", "Shrine Road"),
        3 => Phrase("안개 나루", "Misty Ferry"),
        4 => Phrase("버려진 절", "Ruined Temple"),
        5 => return lair(journey.guardian),
        6 => Phrase("검은 솔숲", "Black Pines"),
        7 => Phrase("여우골", "Fox Hollow"),
        8 => Phrase("삼도천", "River of the Dead"),
        9 => Phrase("벼락 능선", "Thunder Ridge"),
        10.. => return lair(journey.boss),
    };
    name.of(lang)
}

pub fn school(school: School) -> Phrase {
    match school {
        School::Blade => Phrase("칼 갈래", "Blade"),
        School::Wall => Phrase("벽 갈래", "Wall"),
        School::Ki => Phrase("기 갈래", "Ki"),
        School::Curse => Phrase("살 갈래", "Curse"),
        School::Wind => Phrase("바람 갈래", "Wind"),
    }
}

pub fn tier(tier: Tier) -> Phrase {
    match tier.number() {
        ..=1 => Phrase("초행길", "First Road"),
        2 => Phrase("산길", "Hill Road"),
        3 => Phrase("가시밭길", "Thorn Road"),
        4 => Phrase("밤길", "Night Road"),
        5 => Phrase("벼랑길", "Cliff Road"),
        6.. => Phrase("황천길", "Last Road"),
    }
}
