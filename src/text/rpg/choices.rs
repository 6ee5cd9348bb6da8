//! What the player weighs before choosing: the monster's intent, and what each choice gives.

use super::{names, span, story};
use crate::games::rpg::{
    Action, Battle, Blow, Gain, Hero, Move, Refusal, Role, Run, Scene, Span, Way,
};
use crate::text::{Lang, Phrase, say};

const FINISHES: Phrase = Phrase("끝낸다!", "finishes it!");
const FINISHES_IF: Phrase = Phrase("성공하면 끝", "kills on success");

/// One numbered choice. Any text but the name may be empty.
#[derive(Default)]
pub struct Card {
    pub name: &'static str,
    /// Its chance, its before and after, or where it leads.
    pub figure: String,
    /// Its damage or its rest.
    pub effect: String,
    /// A few words on what else it does or costs.
    pub note: String,
    /// A sentence to help decide.
    pub hint: String,
    pub is_closed: bool,
}

pub fn cards(run: &Run, lang: Lang) -> Vec<Card> {
    let hero = run.hero();
    match run.scene() {
        Scene::Battle(battle) => Action::ALL
            .map(|each| action(each, battle, hero, lang))
            .into(),
        Scene::LevelUp => Gain::ALL.map(|each| gain(each, hero, lang)).into(),
        Scene::Road => Way::ALL.map(|each| way(each, run, lang)).into(),
        Scene::Over(_) => Vec::new(),
    }
}

fn action(action: Action, battle: &Battle, hero: &Hero, lang: Lang) -> Card {
    let words = |ko, en| Phrase(ko, en).of(lang).to_owned();
    let hit = battle.hit(hero);
    let is_sure = battle.chance(action, hero).points() == 100;
    let finish = |hits: u32| match battle.monster.hp {
        hp if hp <= hits * hit.min && is_sure => FINISHES.of(lang).to_owned(),
        hp if hp <= hits * hit.min => FINISHES_IF.of(lang).to_owned(),
        hp if hp <= hits * hit.max => words("끝낼 수도 있다", "may finish it"),
        _ => String::new(),
    };
    let (hit, rebound) = (span(hit), battle.rebound(hero));
    let stagger = battle.stagger_chance(hero).points();
    let (effect, note) = match action {
        Action::Attack => (say!(lang, "피해 {hit}", "{hit} dmg"), finish(1)),
        Action::Double if battle.intent.is_breakable() => {
            (format!("{hit} x2"), words("끊고 휘청", "breaks its move"))
        }
        Action::Double => (format!("{hit} x2"), finish(2)),
        Action::Defend if battle.intent.can_be_stopped() => (
            say!(lang, "반탄 {rebound}", "rebound {rebound}"),
            if rebound >= battle.monster.hp {
                if is_sure { FINISHES } else { FINISHES_IF }
                    .of(lang)
                    .to_owned()
            } else {
                say!(lang, "휘청 {stagger}%", "staggers {stagger}%")
            },
        ),
        Action::Defend => (String::new(), words("막을 것이 없다", "nothing to stop")),
        Action::Flee => (String::new(), words("경험치 없음", "no experience")),
    };
    Card {
        name: names::action(action).of(lang),
        figure: format!("{}%", battle.chance(action, hero).points()),
        effect,
        note,
        ..Card::default()
    }
}

/// A figure of the hero's, with its unit.
pub fn figure(gain: Gain, figure: Span) -> String {
    let unit = if gain.is_chance() { "%" } else { "" };
    format!("{}{unit}", span(figure))
}

fn gain(gain: Gain, hero: &Hero, lang: Lang) -> Card {
    let (name, before) = (names::gain(gain).of(lang), figure(gain, hero.figure(gain)));
    if !hero.can_take(gain) {
        return closed(name, before, Refusal::AlreadySure(gain), lang);
    }
    let [worst, best] = hero.prospects(gain).map(|hero| hero.figure(gain));
    // Only the top of a figure is rolled: `19-25~30` is an attack from 19 to between 25 and 30.
    let after = if worst == best {
        figure(gain, best)
    } else {
        format!("{}~{}", span(worst), figure(gain, Span::exactly(best.max)))
    };
    Card {
        name,
        figure: format!("{before} -> {after}"),
        hint: use_of(gain).of(lang).to_owned(),
        ..Card::default()
    }
}

fn use_of(gain: Gain) -> Phrase {
    match gain {
        Gain::Attack => Phrase(
            "최소 +5, 최대 +5~10. 싸움이 짧으면 분노도 덜 쌓여요.",
            "Minimum +5, maximum +5 to 10. Short fights leave fury no time to build.",
        ),
        Gain::Health => Phrase(
            "그만큼 회복도 해요. 레벨이 높을수록 많이 올라요.",
            "Heals as much too, and gives more at higher levels.",
        ),
        Gain::Double => Phrase(
            "요괴의 술수를 더 잘 끊어요. 50%를 넘으면 공격보다 세요.",
            "Breaks guards and spells. Past 50% it outdoes an attack.",
        ),
        Gain::Armour => Phrase(
            "한 대마다 덜 아프고, 막았을 때 반탄이 세져요.",
            "Softens every hit, and stopped blows rebound harder.",
        ),
        Gain::Defence => Phrase(
            "강타를 더 확실히 막아요.",
            "Heavy blows are stopped more surely.",
        ),
        Gain::Flee => Phrase(
            "기습, 막은 뒤의 휘청, 길에서의 휴식도 함께 늘어요.",
            "Also more ambushes, staggers and rest on the road.",
        ),
    }
}

fn closed(name: &'static str, figure: String, why: Refusal, lang: Lang) -> Card {
    Card {
        name,
        figure,
        hint: story::refusal(why, lang),
        is_closed: true,
        ..Card::default()
    }
}

fn way(way: Way, run: &Run, lang: Lang) -> Card {
    let name = names::way(way).of(lang);
    let next = match run.destination(way) {
        Ok(next) => next,
        Err(why) => return closed(name, say!(lang, "막힌 길", "closed"), why, lang),
    };
    let (stage, rest) = (next.stage, next.rest(way, run.hero()));
    let price = next.might() - run.journey().might();
    let hint = match (next.awaits(), way) {
        (Role::Guardian, _) => Phrase(
            "수문장이 기다려요. 이겨야만 지나갈 수 있어요.",
            "The guardian waits there, and must be beaten.",
        ),
        (Role::Boss, _) => Phrase(
            "이무기가 기다려요. 마지막 싸움이에요.",
            "The Imugi waits there. It is the last fight.",
        ),
        (_, Way::Onward) => Phrase(
            "요괴가 훨씬 세지고, 경험치도 곱절이에요.",
            "Far stronger monsters, and twice the experience.",
        ),
        (_, Way::Stay) => Phrase(
            "조금 쉬고, 이곳의 요괴와 한 번 더 싸워요.",
            "A short rest, and another monster of this stage.",
        ),
        (_, Way::Back) => Phrase(
            "푹 쉬고, 더 약한 요괴와 싸워요.",
            "A long rest, and a weaker monster.",
        ),
    };
    Card {
        name,
        figure: say!(lang, "{stage}단계", "stage {stage}"),
        effect: say!(lang, "체력 +{rest}", "HP +{rest}"),
        note: if way.takes_a_day() {
            say!(
                lang,
                "하루: 모든 요괴 +{price}%",
                "a day: monsters +{price}%"
            )
        } else {
            say!(lang, "날이 가지 않는다", "costs no day")
        },
        hint: hint.of(lang).to_owned(),
        is_closed: false,
    }
}

/// The monster's move, and its damage after armour if it is a blow.
pub fn intent(battle: &Battle, hero: &Hero, lang: Lang) -> String {
    let name = names::monster_move(battle.intent).of(lang);
    match battle.blow(battle.intent, hero) {
        None if battle.intent == Move::Mend => format!("{name} +{}", battle.mending()),
        None => name.to_owned(),
        Some(Blow { hits: 1, each }) => format!("{name} {}", span(each)),
        Some(Blow { hits, each }) => format!("{name} {} x{hits}", span(each)),
    }
}

pub fn upcoming(battle: &Battle, lang: Lang) -> String {
    let names = battle
        .upcoming()
        .take(2)
        .map(|of| names::monster_move(of).of(lang));
    let names = names.collect::<Vec<_>>().join(", ");
    say!(lang, "다음: {names}", "then {names}")
}

/// What a move does, and what answers it.
pub fn advice(of: Move, lang: Lang) -> String {
    let (poison, fury, hex) = (
        Battle::POISON_A_BITE,
        Battle::FURY_A_SWELL,
        Battle::STRAIN_A_HEX,
    );
    match of {
        Move::Strike => say!(lang, "맞받아칠까요, 막을까요?", "Trade blows, or stop it?"),
        Move::Flurry => say!(
            lang,
            "한 대마다 방어력만큼 피해가 줄어요.",
            "Armour counts against each hit."
        ),
        Move::WindUp => say!(
            lang,
            "큰 게 와요. 지금은 반드시 도망갈 수 있어요.",
            "Something big is coming. Fleeing is sure now."
        ),
        Move::Heavy | Move::Doom => say!(
            lang,
            "막아 내면 요괴가 휘청여요.",
            "Stop it, and the monster staggers."
        ),
        Move::Drain => say!(
            lang,
            "준 피해의 절반만큼 회복해요.",
            "It heals by half the damage it does."
        ),
        Move::Venom => say!(
            lang,
            "맞으면 턴마다 최대 체력의 {poison}%를 잃어요.",
            "If it lands, you lose {poison}% of full HP a turn."
        ),
        Move::Rust => say!(
            lang,
            "맞으면 이 싸움에서 방어력이 반이 돼요.",
            "If it lands, your armour is halved for this fight."
        ),
        Move::Counter => say!(
            lang,
            "때리면 되받아요. 방어하면 그냥 지나가요.",
            "It strikes only if you hit it. Defend, and it passes."
        ),
        Move::Guard => say!(
            lang,
            "단단해졌어요. 연속 공격으로 깨뜨려요.",
            "Its armour is up. A double attack breaks it."
        ),
        Move::Mend => say!(
            lang,
            "체력을 되찾아요. 연속 공격으로 끊어요.",
            "It will heal. A double attack breaks it."
        ),
        Move::Swell => say!(
            lang,
            "분노 +{fury}%. 연속 공격으로 끊어요.",
            "Fury +{fury}%. A double attack breaks it."
        ),
        Move::Hex => say!(
            lang,
            "방어 확률 -{hex}%p. 연속 공격으로 끊어요.",
            "Your defence -{hex} points. A double attack breaks it."
        ),
        Move::Bolt => say!(
            lang,
            "이번 턴에 달아나요. 연속 공격으로 붙잡아요.",
            "It leaves this turn. A double attack stops it."
        ),
        Move::Idle => say!(lang, "이번 턴엔 공격해 오지 않아요.", "This turn is free."),
        Move::Staggered => say!(
            lang,
            "연속 공격이 빗나가지 않아요!",
            "A double attack cannot miss!"
        ),
    }
}

/// That this turn can be the hero's last, or how hard the blow after a wind-up will be.
pub fn warning(battle: &Battle, hero: &Hero, lang: Lang) -> Option<String> {
    if battle.can_kill(hero) {
        return Some(say!(lang, "죽을 수 있어요!", "It can kill you!"));
    }
    let damage = battle.looming(hero)?.total();
    let is_deadly = damage.max + 2 * battle.poison_damage(hero) >= hero.hp;
    let damage = span(damage);
    Some(if is_deadly {
        say!(lang, "다음 턴 {damage} 치명적!", "Next: {damage}, deadly!")
    } else {
        say!(lang, "다음 턴 피해 {damage}.", "Next turn: {damage}.")
    })
}
