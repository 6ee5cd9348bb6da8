//! Number baseball in the menu and the records.

use super::{guesses, plural, setup};
use crate::games::baseball::{Ending, Game, Variant};
use crate::text::{Lang, Phrase, say};

pub const RANKING: Phrase = Phrase("혼자 풀기 순위", "Solo ranking");
pub const HISTOGRAM: Phrase = Phrase("몇 번 만에 맞혔나", "Guesses needed");
pub const NONE_RANKED: Phrase = Phrase("아직 순위에 오른 경기가 없어요.", "No ranked game yet.");

pub fn describe(lang: Lang, game: &Game) -> String {
    let variant = match (game, game.duel()) {
        (Game::Reverse(_), _) => say!(lang, "컴퓨터가 맞히기", "Reverse"),
        (_, None) => setup::variant(Variant::Solo).of(lang).to_owned(),
        (_, Some(duel)) => {
            let rival = setup::skill(duel.skill()).of(lang);
            say!(lang, "상대 {rival}", "vs {rival}")
        }
    };
    let count = guesses(lang, game.clues().list().len());
    let outcome = match game.ending() {
        None => say!(lang, "{count} 던짐", "{count} so far"),
        Some(Ending::Won) if game.duel().is_none() => {
            say!(lang, "{count} 만에 정답", "solved in {count}")
        }
        Some(Ending::Won) => say!(lang, "{count} 만에 승리", "won in {count}"),
        Some(Ending::Tied) => say!(lang, "{count} 만에 무승부", "tied in {count}"),
        Some(Ending::Lost) => say!(lang, "{count} 만에 패배", "lost after {count}"),
        Some(Ending::GivenUp) => say!(lang, "포기", "given up"),
        Some(Ending::Found) => say!(lang, "{count} 만에", "found in {count}"),
    };
    format!(
        "{variant} · {} · {outcome}",
        setup::mode(game.clues().mode()).of(lang)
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
