//! Number baseball in the menu and the records.

use super::{challenge, friends, guesses, plural, setup};
use crate::games::Aids;
use crate::games::baseball::{Contest, Ending, Game, Help, Rival, Trend, Variant};
use crate::text::{Lang, Phrase, say};

pub const NO_TREND: Phrase = Phrase(
    "도움 없이 두 경기를 하면 보여요.",
    "It takes two games without help.",
);
pub const SKILL: Phrase = Phrase("실력 변화 (%)", "Skill, game by game (%)");
pub const RANKING: Phrase = Phrase("혼자 풀기 순위", "Solo ranking");
pub const HISTOGRAM: Phrase = Phrase("몇 번 만에 맞혔나", "Guesses needed");
pub const NONE_RANKED: Phrase = Phrase("아직 순위에 오른 경기가 없어요.", "No ranked game yet.");

pub fn describe(lang: Lang, game: &Game) -> String {
    let variant = match game.contest() {
        None => say!(lang, "컴퓨터가 맞히기", "Reverse"),
        Some(Contest::Solo(_)) => setup::variant(Variant::Solo).of(lang).to_owned(),
        Some(Contest::Challenge(..)) => challenge::NAME.of(lang).to_owned(),
        Some(Contest::Duel(duel)) => match duel.rival() {
            Rival::Friend => say!(lang, "둘이서", "Friends"),
            Rival::Computer(skill) => {
                let rival = setup::skill(skill).of(lang);
                say!(lang, "상대 {rival}", "vs {rival}")
            }
        },
    };
    let mode = setup::mode(game.clues().mode()).of(lang);
    format!("{variant} · {mode} · {}", outcome(lang, game))
}

fn outcome(lang: Lang, game: &Game) -> String {
    let innings = game.clues().list().len();
    let count = guesses(lang, innings);
    let between_friends = game.contest().filter(|it| it.friends().is_some());
    if let Some(side) = between_friends.and_then(|it| it.result()?.winner()) {
        let name = friends::name(side).of(lang);
        return say!(lang, "{name} 승리", "{name} won");
    }
    match (game.ending(), game.contest()) {
        (None, _) => say!(lang, "{count} 던짐", "{count} so far"),
        (Some(Ending::Won), Some(Contest::Solo(_) | Contest::Challenge(_, None))) => {
            say!(lang, "{count} 만에 정답", "solved in {count}")
        }
        (Some(Ending::Won), _) => say!(lang, "{innings}회 승리", "won in {count}"),
        (Some(Ending::Tied), _) => say!(lang, "{innings}회 무승부", "tied in {count}"),
        (Some(Ending::Lost), _) => say!(lang, "{innings}회 패배", "lost after {count}"),
        (Some(Ending::GivenUp), _) => say!(lang, "포기", "given up"),
        (Some(Ending::Found), _) => say!(lang, "{count} 만에", "found in {count}"),
    }
}

/// What a game was played with.
pub fn aids(game: &Game, aids: Aids) -> Vec<Phrase> {
    let help = game.help();
    let is_friends = game.contest().is_some_and(Contest::has_chosen_secret);
    let all = [
        (help.hint, Phrase("힌트", "a hint")),
        (help.assist, Phrase("도우미", "the assist")),
        (
            aids.hints && help == Help::default(),
            Phrase("힌트나 도우미", "a hint or the assist"),
        ),
        (
            aids.seeded && !is_friends,
            Phrase("시드 지정", "a chosen seed"),
        ),
        (is_friends, Phrase("친구가 정한 숫자", "a friend's secret")),
    ];
    all.into_iter()
        .filter_map(|(used, name)| used.then_some(name))
        .collect()
}

pub fn loss_counts(lang: Lang, aids: &str) -> String {
    say!(
        lang,
        "* 진 경기는 전적에 그대로 남아요: {aids}",
        "* Played with {aids}. The loss counts."
    )
}

pub fn trend(lang: Lang, trend: &Trend) -> String {
    let [earlier, later] = [trend.earlier, trend.later].map(percent);
    let games = trend.games;
    let last = match games {
        1 => say!(lang, "지난 경기", "Last game"),
        _ => say!(lang, "최근 {games}경기", "Last {games} games"),
    };
    say!(
        lang,
        "{last} {later}%, 그 전에는 {earlier}%",
        "{last}: {later}%, before: {earlier}%"
    )
}

pub fn percent(skill: f64) -> u64 {
    (100.0 * skill).round() as u64
}

pub fn friends_tally(lang: Lang, [first, tied, second]: [usize; 3]) -> String {
    say!(
        lang,
        "선공 {first}승, 후공 {second}승, {tied}무",
        "Player 1 {first}W, Player 2 {second}W, {tied}T"
    )
}

pub fn average(lang: Lang, games: usize, mean: f64) -> String {
    let s = plural(games);
    say!(
        lang,
        "{games}경기, 평균 {mean:.2}번",
        "{games} game{s}, {mean:.2} on average"
    )
}

pub fn tally(lang: Lang, [won, tied, lost]: [usize; 3]) -> String {
    say!(lang, "{won}승 {tied}무 {lost}패", "{won}W {tied}T {lost}L")
}

pub fn others(lang: Lang, reverse: usize, given_up: usize, unranked: usize) -> String {
    say!(
        lang,
        "컴퓨터가 맞히기 {reverse} · 포기 {given_up} · 순위 제외 {unranked}",
        "Computer guessed {reverse} · Given up {given_up} · Unranked {unranked}"
    )
}
