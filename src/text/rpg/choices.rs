//! What the player weighs before choosing: the monster's intent, and what each choice gives.

use super::{names, span, story};
use crate::games::rpg::{
    Action, Battle, Blow, Gain, Hero, Move, Refusal, Role, Run, Scene, Span, Way,
};
use crate::text::{Lang, Phrase, say};

/// One numbered choice.
pub struct Offer {
    pub name: &'static str,
    /// Its chance, its before and after, or where it leads.
    pub figure: String,
    pub detail: String,
    pub is_open: bool,
}

pub fn offers(run: &Run, lang: Lang) -> Vec<Offer> {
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

fn action(action: Action, battle: &Battle, hero: &Hero, lang: Lang) -> Offer {
    let hit = span(battle.hit(hero));
    let detail = match action {
        Action::Attack => say!(lang, "피해 {hit}", "{hit} damage"),
        Action::Double if battle.intent.is_breakable() => say!(
            lang,
            "피해 {hit} 두 번, 끊어서 휘청",
            "{hit} twice, and breaks its move"
        ),
        Action::Double => say!(lang, "피해 {hit} 두 번", "{hit} twice"),
        Action::Defend => defence(battle, hero, lang),
        Action::Flee if battle.monster.foe.kind.role == Role::Wanderer => {
            say!(lang, "경험치 없이 벗어나기", "leave, with no experience")
        }
        Action::Flee => say!(lang, "물러났다가 다시 도전", "leave, to try again"),
    };
    Offer {
        name: names::action(action).of(lang),
        figure: format!("{}%", battle.chance(action, hero).points()),
        detail,
        is_open: true,
    }
}

fn defence(battle: &Battle, hero: &Hero, lang: Lang) -> String {
    if !battle.intent.can_be_stopped() {
        return say!(lang, "막을 것 없이 기다리기", "nothing to stop: you wait");
    }
    let (rebound, stagger) = (battle.rebound(hero), battle.stagger_chance(hero).points());
    say!(
        lang,
        "반탄 {rebound}, 휘청 {stagger}%",
        "{rebound} back, {stagger}% to stagger"
    )
}

/// A figure of the hero's, with its unit.
pub fn figure(gain: Gain, figure: Span) -> String {
    let unit = if gain.is_chance() { "%" } else { "" };
    format!("{}{unit}", span(figure))
}

fn gain(gain: Gain, hero: &Hero, lang: Lang) -> Offer {
    let before = figure(gain, hero.figure(gain));
    let [worst, best] = hero.prospects(gain).map(|hero| hero.figure(gain));
    let after = match gain {
        Gain::Attack => format!("{}-({})", worst.min, span(Span::new(worst.max, best.max))),
        _ => figure(gain, Span::new(worst.min, best.max)),
    };
    let is_open = hero.can_take(gain);
    let (figure, detail) = if is_open {
        (
            format!("{before} -> {after}"),
            use_of(gain).of(lang).to_owned(),
        )
    } else {
        (before, story::refusal(Refusal::AlreadySure(gain), lang))
    };
    Offer {
        name: names::gain(gain).of(lang),
        figure,
        detail,
        is_open,
    }
}

fn use_of(gain: Gain) -> Phrase {
    match gain {
        Gain::Attack => Phrase("싸움이 짧아져요", "shorter fights"),
        Gain::Health => Phrase("그만큼 회복도 해요", "heals as much; more at high levels"),
        Gain::Double => Phrase("요괴의 술수를 더 잘 끊어요", "breaks guards and spells"),
        Gain::Armour => Phrase(
            "덜 아프고, 막으면 반탄이 세져요",
            "softer hits, harder rebounds",
        ),
        Gain::Defence => Phrase("강타를 더 잘 막아요", "stops heavy blows"),
        Gain::Flee => Phrase(
            "기습, 휘청, 휴식도 늘어요",
            "also ambushes, staggers and rest",
        ),
    }
}

fn way(way: Way, run: &Run, lang: Lang) -> Offer {
    let name = names::way(way).of(lang);
    let next = match run.destination(way) {
        Ok(next) => next,
        Err(refusal) => {
            return Offer {
                name,
                figure: String::new(),
                detail: story::refusal(refusal, lang),
                is_open: false,
            };
        }
    };
    let stage = next.stage;
    let figure = match next.awaits() {
        Role::Wanderer => say!(lang, "{stage}단계", "stage {stage}"),
        Role::Guardian => say!(lang, "{stage}단계 수문장", "stage {stage}, guardian"),
        Role::Boss => say!(lang, "{stage}단계 우두머리", "stage {stage}, boss"),
    };
    let (rest, price) = (
        next.rest(way, run.hero()),
        next.might() - run.journey().might(),
    );
    let detail = if way.takes_a_day() {
        say!(
            lang,
            "체력 +{rest}, 하루: 모든 요괴 +{price}%",
            "HP +{rest}; a day: all monsters +{price}%"
        )
    } else {
        say!(
            lang,
            "체력 +{rest}, 날이 가지 않아요",
            "HP +{rest}; costs no day"
        )
    };
    Offer {
        name,
        figure,
        detail,
        is_open: true,
    }
}

/// The monster's move, and its damage after armour if it is a blow.
pub fn intent(battle: &Battle, hero: &Hero, lang: Lang) -> String {
    let name = names::monster_move(battle.intent).of(lang);
    match battle.blow(battle.intent, hero) {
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
    say!(lang, "다음: {names}", "then: {names}")
}

/// What a move does, and what answers it.
pub fn advice(of: Move, lang: Lang) -> String {
    let (poison, fury, hex) = (
        Battle::POISON_A_BITE,
        Battle::FURY_A_SWELL,
        Battle::STRAIN_A_HEX,
    );
    match of {
        Move::Strike => say!(lang, "맞바꿀까, 막을까?", "Trade blows, or stop it?"),
        Move::Flurry => say!(
            lang,
            "방어력이 한 대마다 들어요.",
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
            "It strikes only if you hit it. Defend to wait."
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
        Move::Idle => say!(lang, "이번 턴은 공짜예요.", "This turn is free."),
        Move::Staggered => say!(
            lang,
            "연속 공격이 빗나가지 않아요!",
            "A double attack cannot miss!"
        ),
    }
}

pub const DEADLY: Phrase = Phrase("죽을 수 있어요!", "It can kill you!");
