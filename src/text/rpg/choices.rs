//! The numbered choices of every scene, with what each gives and costs.

use super::{bestiary, effects, lore, names, span, story, tactics};
use crate::games::rpg::{
    Change, Charm, Choice, Deal, Gain, Hero, Monster, Move, Refusal, Role, Run, Span, Stake,
    StopKind, Trail, Way,
};
use crate::text::{Lang, Phrase, say};

/// The moves that a trail's card has room to name.
const MOST_TRICKS: usize = 4;
const CLOSED: Phrase = Phrase("고를 수 없음", "closed");

/// One numbered choice. Any text but the name may be empty.
#[derive(Default)]
pub struct Card {
    pub name: String,
    /// Its chance, or where it leads.
    pub figure: String,
    /// Its damage or its rest.
    pub effect: String,
    /// What else it does or costs, the weightiest first.
    pub facts: Vec<Fact>,
    /// What comes of failing.
    pub risk: Option<Fact>,
    /// A sentence to help decide.
    pub hint: String,
    pub is_closed: bool,
}

pub struct Fact(pub String, pub Tone);

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Quiet,
}

impl Card {
    pub(super) fn closed(name: String, figure: String) -> Self {
        Self {
            name,
            figure,
            is_closed: true,
            ..Self::default()
        }
    }

    fn refused(name: String, why: Refusal, lang: Lang) -> Self {
        Self {
            hint: story::refusal(why, lang),
            ..Self::closed(name, CLOSED.of(lang).to_owned())
        }
    }
}

pub fn cards(run: &Run, lang: Lang) -> Vec<Card> {
    let card = |choice| match choice {
        Choice::Fight(tactic) => Some(tactics::card(tactic, run.battle()?, run.hero(), lang)),
        Choice::Take(each) => Some(charm(each, run, lang)),
        Choice::Train(each) => Some(gain(each, run.hero(), lang)),
        Choice::Travel(each) => Some(way(each, run, lang)),
        Choice::Follow(each) => Some(trail(each, lang)),
        Choice::Accept(each) => Some(deal(each, run, lang)),
    };
    run.choices().into_iter().filter_map(card).collect()
}

fn charm(charm: &Charm, run: &Run, lang: Lang) -> Card {
    let (name, school) = (
        lore::charm(charm, lang),
        names::school(charm.school).of(lang),
    );
    let held = run
        .charms()
        .iter()
        .filter(|it| it.school == charm.school)
        .count();
    let sentences = effects::sentences(&charm.effects, lang);
    Card {
        name: name.to_owned(),
        figure: school.to_owned(),
        effect: if held > 0 {
            say!(lang, "{held}장 있음", "{held} held")
        } else {
            String::new()
        },
        facts: sentences
            .into_iter()
            .map(|it| Fact(it, Tone::Plain))
            .collect(),
        hint: effects::gloss(&charm.effects, lang),
        ..Card::default()
    }
}

/// A figure of the hero's, with its unit.
pub fn figure(gain: Gain, figure: Span) -> String {
    let unit = if gain.is_chance() { "%" } else { "" };
    format!("{}{unit}", span(figure))
}

fn gain(gain: Gain, hero: &Hero, lang: Lang) -> Card {
    let now = hero.figure(gain);
    let name = format!("{} {}", names::gain(gain).of(lang), figure(gain, now));
    if !hero.can_take(gain) {
        return Card::refused(name, Refusal::AlreadySure(gain), lang);
    }
    let [worst, best] = hero.prospects(gain).map(|hero| hero.figure(gain));
    let (floor, least, most) = (worst.min - now.min, worst.max - now.max, best.max - now.max);
    let rise = match least == most {
        true => format!("+{least}"),
        false => say!(lang, "+{least}~{most}", "+{least} to {most}"),
    };
    Card {
        name,
        figure: match gain {
            Gain::Attack => say!(
                lang,
                "최소 +{floor}, 최대 {rise}",
                "min +{floor}, max {rise}"
            ),
            _ if gain.is_chance() => say!(lang, "{rise}%p", "{rise} points"),
            _ => rise,
        },
        hint: use_of(gain).of(lang).to_owned(),
        ..Card::default()
    }
}

fn use_of(gain: Gain) -> Phrase {
    match gain {
        Gain::Attack => Phrase(
            "싸움이 짧으면 분노도 덜 쌓여요.",
            "Short fights leave fury no time to build.",
        ),
        Gain::Health => Phrase(
            "그만큼 회복도 해요. 레벨이 높을수록 많이 올라요.",
            "Heals as much too, and gives more at higher levels.",
        ),
        Gain::Double => Phrase(
            "연속 공격이 더 잘 들어가고, 술수도 더 잘 끊어요.",
            "The chance that a double attack lands, and breaks a guard or a spell.",
        ),
        Gain::Armour => Phrase(
            "한 대마다 덜 아프고, 막았을 때 반격이 세져요.",
            "Softens every hit, and adds to the riposte of a block.",
        ),
        Gain::Defence => Phrase(
            "방어했을 때 공격을 막아 낼 확률이에요.",
            "The chance that Defend stops a blow.",
        ),
        Gain::Flee => Phrase(
            "기습, 막은 뒤의 휘청, 길에서의 휴식도 함께 늘어요.",
            "Also more ambushes, staggers and rest on the road.",
        ),
    }
}

fn way(way: Way, run: &Run, lang: Lang) -> Card {
    let (name, hero) = (names::way(way).of(lang).to_owned(), run.hero());
    let next = match run.destination(way) {
        Ok(next) => next,
        Err(why) => return Card::refused(name, why, lang),
    };
    let (stage, rest) = (next.stage, hero.rest(way));
    let hint = match (Monster::keeper(&next, hero), way) {
        (Some(keeper), _) => story::awaits(&keeper, lang),
        (_, Way::Onward) if !next.trails().is_empty() => say!(
            lang,
            "요괴는 세지고 경험치는 곱절. 가다가 갈림길이 나와요.",
            "Stronger monsters, twice the experience, and a choice of the trails below."
        ),
        (_, Way::Onward) => say!(
            lang,
            "요괴가 훨씬 세지고, 경험치도 곱절이에요.",
            "Far stronger monsters, and twice the experience."
        ),
        (_, Way::Stay) => say!(
            lang,
            "조금 쉬고, 이곳의 요괴와 한 번 더 싸워요.",
            "A short rest, and another monster of this stage."
        ),
        (_, Way::Back) => say!(
            lang,
            "푹 쉬고, 더 약한 요괴와 싸워요.",
            "A long rest, and a weaker monster."
        ),
    };
    let sight = |trail: Trail| match trail.stop {
        Some(stop) => lore::stop(stop).name.of(lang).to_owned(),
        None => bestiary::name(trail.foe, lang),
    };
    let sights = next
        .trails()
        .trails()
        .map(|it| Fact(sight(it), Tone::Plain));
    let facts = match way.takes_a_day() {
        true => vec![toll(1, run, lang)],
        false if next.trails().is_empty() => vec![Fact(
            say!(lang, "날이 가지 않는다", "costs no day"),
            Tone::Plain,
        )],
        false => sights.collect(),
    };
    Card {
        name,
        figure: say!(lang, "{stage}단계", "stage {stage}"),
        effect: say!(lang, "체력 +{rest}", "HP +{rest}"),
        facts,
        hint,
        ..Card::default()
    }
}

fn toll(days: u32, run: &Run, lang: Lang) -> Fact {
    let (journey, hero) = (run.journey(), run.hero());
    let price = journey.later(days).might(hero) - journey.might(hero);
    let words = match days {
        1 => say!(
            lang,
            "하루: 모든 요괴 +{price}%",
            "a day: monsters +{price}%"
        ),
        _ => say!(
            lang,
            "{days}일: 모든 요괴 +{price}%",
            "{days} days: monsters +{price}%"
        ),
    };
    Fact(words, Tone::Bad)
}

fn trail(Trail { stop, foe }: Trail, lang: Lang) -> Card {
    let mut tricks = foe.kind.patterns.concat();
    tricks.retain(|it| !matches!(it, Move::Strike | Move::WindUp | Move::Idle));
    tricks.sort_by_key(|&it| std::cmp::Reverse((it == Move::Doom, it)));
    tricks.dedup();
    let mut tricks = Vec::from_iter(tricks.iter().map(|&it| names::monster_move(it).of(lang)));
    if tricks.len() > MOST_TRICKS {
        tricks.splice(MOST_TRICKS - 1.., ["…"]);
    }
    let mut facts = vec![Fact(tricks.join(", "), Tone::Quiet)];
    if foe.holds_a_charm() {
        facts.insert(
            0,
            Fact(say!(lang, "이기면 부적", "leaves a charm"), Tone::Good),
        );
    }
    let hint = match stop.map(|stop| stop.kind) {
        None if foe.kind.role != Role::Wanderer || !foe.elite => {
            Phrase("쉴 곳 없이 바로 싸워요.", "No stop on the way.")
        }
        None => Phrase(
            "훨씬 세지만, 이기면 부적 셋 가운데 하나를 골라요.",
            "Far stronger than its kin. Beat it, and choose one of three charms.",
        ),
        Some(StopKind::Inn) => Phrase(
            "싸우기 전에 먹고 쉴 수 있어요.",
            "Food and a bed before the fight.",
        ),
        Some(StopKind::Shrine) => Phrase(
            "싸우기 전에 기를 채우거나, 값을 치르고 부적을 얻어요.",
            "Ki before the fight, or a charm at a price.",
        ),
        Some(StopKind::Tale) => Phrase(
            "싸우기 전에 옛이야기 속 누군가와 흥정해요.",
            "Someone from an old tale, and a bargain, before the fight.",
        ),
    };
    let name = stop.map_or(Phrase("곧장 간다", "Straight on").of(lang), |it| {
        lore::stop(it).name.of(lang)
    });
    Card {
        name: name.to_owned(),
        figure: bestiary::name(foe, lang),
        facts,
        hint: hint.of(lang).to_owned(),
        ..Card::default()
    }
}

fn deal(deal: &Deal, run: &Run, lang: Lang) -> Card {
    let refusal = run.afford(deal).err();
    let fact = |&each: &Change| match each.in_points(run.hero()) {
        Change(Stake::Day, days) => toll(days.unsigned_abs(), run, lang),
        Change(Stake::Charm, ..0) if let Some(newest) = run.charms().last() => {
            let name = lore::charm(newest, lang);
            Fact(say!(lang, "{name} 잃음", "lose {name}"), Tone::Bad)
        }
        // What cannot be afforded is shown at its price.
        Change(Stake::Ki, _) if each.1 < 0 && refusal.is_some() => {
            Fact(change(each, lang), Tone::Quiet)
        }
        points if each.1 < 0 || each.0 == Stake::Elder => Fact(change(points, lang), Tone::Bad),
        points => Fact(change(points, lang), Tone::Good),
    };
    let mut facts = Vec::from_iter(deal.changes.iter().map(fact));
    if let Some(gamble) = &deal.gamble {
        let outcomes = [
            (gamble.chance, &gamble.win, Tone::Good),
            (100 - gamble.chance, &gamble.lose, Tone::Bad),
        ];
        facts.extend(outcomes.map(|(chance, changes, tone)| {
            let words = Vec::from_iter(changes.iter().map(|each| fact(each).0));
            Fact(format!("{chance}%: {}", words.join(", ")), tone)
        }));
    }
    let lack = |why| match why {
        Refusal::NoCharmToGive => Phrase("부적이 없어요", "no charm to give"),
        _ => tactics::SHORT_OF_KI,
    };
    Card {
        name: lore::deal(deal).name.of(lang).to_owned(),
        facts,
        figure: refusal
            .map(|why| lack(why).of(lang).to_owned())
            .unwrap_or_default(),
        hint: refusal
            .map(|why| story::refusal(why, lang))
            .unwrap_or_default(),
        is_closed: refusal.is_some(),
        ..Card::default()
    }
}

/// A change in points.
pub fn change(Change(stake, points): Change, lang: Lang) -> String {
    let of_gain = |gain| names::gain(gain).of(lang);
    let name = match stake {
        Stake::Hp => of_gain(Gain::Health),
        Stake::MaxHp => Phrase("최대 체력", "Max HP").of(lang),
        Stake::Attack => of_gain(Gain::Attack),
        Stake::Armour => of_gain(Gain::Armour),
        Stake::Double => of_gain(Gain::Double),
        Stake::Defence => of_gain(Gain::Defence),
        Stake::Flee => of_gain(Gain::Flee),
        Stake::Ki => Phrase("기", "Ki").of(lang),
        Stake::Experience => Phrase("경험치", "XP").of(lang),
        Stake::Day => Phrase("날", "Days").of(lang),
        Stake::Charm if points > 0 => return say!(lang, "부적 하나 고르기", "choose a charm"),
        Stake::Charm => return say!(lang, "부적 하나 잃음", "lose a charm"),
        Stake::Elder => {
            return say!(
                lang,
                "다음 요괴가 백년 묵은 요괴로 바뀜",
                "The monster ahead becomes an elder"
            );
        }
    };
    match stake {
        Stake::Double | Stake::Defence | Stake::Flee => {
            say!(lang, "{name} {points:+}%p", "{name} {points:+}%")
        }
        _ => format!("{name} {points:+}"),
    }
}
