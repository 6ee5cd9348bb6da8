//! The balance table of `oraksil simulate`.

use super::{lore, names};
use crate::games::rpg::bots::{Bot, Build, Pace, Plan, Simulation};
use crate::games::rpg::{Charm, Tier};
use crate::text::{Lang, Phrase, left_aligned, right_aligned, say};

const WIDTHS: [usize; 6] = [30, 7, 13, 8, 7, 8];

pub fn heading(lang: Lang) -> String {
    let titles = [
        Phrase("봇", "bot"),
        Phrase("승률", "wins"),
        Phrase("키 입력", "keys"),
        Phrase("턴", "turns"),
        Phrase("쓴 날", "days"),
        Phrase("안 끝남", "endless"),
    ];
    columns(titles.map(|title| title.of(lang).to_owned()))
}

pub fn row(bot: Bot, tier: Tier, simulation: &Simulation, lang: Lang) -> String {
    let tenths = |mean: Option<f64>| mean.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
    let keys = match (
        simulation.presses(1),
        simulation.presses(50),
        simulation.presses(99),
    ) {
        (Some(few), Some(median), Some(many)) => format!("{few}/{median}/{many}"),
        _ => "-".to_owned(),
    };
    columns([
        label(bot, tier, lang),
        format!("{:.1}%", simulation.win_rate()),
        keys,
        tenths(simulation.turns_a_fight()),
        tenths(simulation.extra_days()),
        simulation.endless.to_string(),
    ])
}

pub fn legend(runs: u32, lang: Lang) -> String {
    say!(
        lang,
        "줄마다 {runs}판. 이긴 판의 키 입력(1/50/99 백분위), 싸움당 턴, 더 쓴 날.",
        "{runs} runs a row. Of winning runs: key presses (1st/50th/99th percentile),\nturns a fight, and extra days."
    )
}

/// How often each charm was taken when it was offered, three to a line. None if none was.
pub fn charms(simulation: &Simulation, lang: Lang) -> Option<String> {
    let cells = Vec::from_iter(Charm::all().iter().filter_map(|charm| {
        let (name, taken) = (lore::charm(charm, lang), simulation.taken(charm)?);
        Some(format!("{}{taken:4.0}%", left_aligned(name, 17)))
    }));
    let lines = Vec::from_iter(cells.chunks(3).map(|line| line.join("   "))).join("\n");
    (!cells.is_empty()).then(|| {
        say!(
            lang,
            "계획형이 부적을 보았을 때 고른 비율:\n{lines}",
            "How often the planner took a charm that it was offered:\n{lines}"
        )
    })
}

pub const OTHER_HEROES: Phrase = Phrase(
    "옛 무사(classic)의 표예요. 다른 영웅은 --hero로 재요.",
    "This is the classic hero. Measure another with --hero.",
);

fn label(bot: Bot, tier: Tier, lang: Lang) -> String {
    let tier = tier.number();
    let Plan {
        banned,
        build,
        pace,
        school,
    } = match bot {
        Bot::RandomKeys => return say!(lang, "아무 키나", "random keys"),
        Bot::AlwaysOne => return say!(lang, "언제나 1", "always 1"),
        Bot::Reflex(_) => return say!(lang, "반사형, 난이도 {tier}", "reflex, tier {tier}"),
        Bot::Planner(plan) => plan,
    };
    let gain_name = |gain| names::gain(gain).of(lang).to_lowercase();
    let variant = match (banned, build, pace) {
        (Some(action), ..) => {
            let action = names::action(action).of(lang).to_lowercase();
            say!(lang, "'{action}' 없이", "no {action}")
        }
        (_, Build::Favouring(gain), _) => {
            let gain = gain_name(gain);
            say!(lang, "{gain} 위주", "favours {gain}")
        }
        (_, Build::Only(gain), _) => {
            let gain = gain_name(gain);
            say!(lang, "{gain}만", "all on {gain}")
        }
        (.., Pace::Rushing) => say!(lang, "쉬지 않고", "no extra day"),
        (.., Pace::Grinding(days)) => say!(lang, "9단계에서 {days}일", "{days} days at stage 9"),
        (.., Pace::Lingering(days)) => {
            say!(lang, "길에서 {days}일", "{days} days on the way")
        }
        _ if let Some(school) = school => {
            let school = names::school(school).of(lang).to_lowercase();
            say!(lang, "{school} 부적", "{school} charms")
        }
        _ => say!(lang, "난이도 {tier}", "tier {tier}"),
    };
    say!(lang, "계획형, {variant}", "planner, {variant}")
}

/// The first cell to the left of its column, and the figures to the right of theirs.
fn columns(cells: [String; 6]) -> String {
    let padded = cells
        .iter()
        .zip(WIDTHS)
        .enumerate()
        .map(|(column, (cell, width))| match column {
            0 => left_aligned(cell, width),
            _ => right_aligned(cell, width),
        });
    padded.collect()
}
