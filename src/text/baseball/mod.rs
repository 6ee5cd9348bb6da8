//! What number baseball says.

pub mod challenge;
pub mod coach;
pub mod friends;
pub mod guide;
pub mod plain;
pub mod play;
pub mod records;
pub mod scores;
pub mod setup;

use super::{Lang, Phrase, inert, korean, say};
use crate::games::baseball::{BadCode, BadScore, Mode, Score};

/// The scores too rare for a chart to list.
pub const OTHERS: Phrase = Phrase("기타", "rest");

/// `2 balls 1 strike`, with a count of 0 left out.
pub fn score(lang: Lang, score: Score) -> String {
    let (balls, strikes) = (score.balls(), score.strikes());
    let (b, s) = (plural(balls.into()), plural(strikes.into()));
    match (balls, strikes) {
        (0, 0) => say!(lang, "낫싱", "Nothing"),
        (_, 0) => say!(lang, "{balls}볼", "{balls} ball{b}"),
        (0, _) => say!(lang, "{strikes}스트라이크", "{strikes} strike{s}"),
        _ => say!(
            lang,
            "{balls}볼 {strikes}스트라이크",
            "{balls} ball{b} {strikes} strike{s}"
        ),
    }
}

/// `2B 1S`, as a scoreboard has it.
pub fn short_score(lang: Lang, score: Score) -> String {
    match (score.balls(), score.strikes()) {
        (0, 0) => say!(lang, "낫싱", "OUT"),
        (balls, 0) => format!("{balls}B"),
        (0, strikes) => format!("{strikes}S"),
        (balls, strikes) => format!("{balls}B {strikes}S"),
    }
}

/// `4 guesses`.
pub fn guesses(lang: Lang, count: usize) -> String {
    let es = if count == 1 { "" } else { "es" };
    say!(lang, "{count}번", "{count} guess{es}")
}

pub fn bad_code(lang: Lang, mode: Mode, reason: BadCode) -> String {
    let places = mode.places();
    match reason {
        BadCode::Length => say!(
            lang,
            "숫자는 딱 {places}개여야 해요.",
            "It takes exactly {places} digits."
        ),
        BadCode::NotADigit(typed) => not_a_digit(lang, typed),
        BadCode::Repeated(digit) => {
            let subject = korean::subject(&digit.to_string());
            say!(
                lang,
                "{subject} 중복돼요. 같은 숫자는 한 번만 써요.",
                "{digit} is repeated. Use each digit once."
            )
        }
        BadCode::Zero => say!(
            lang,
            "0은 쓸 수 없어요. 1부터 9까지만 써요.",
            "There is no 0 in this mode, only 1 to 9."
        ),
        BadCode::LeadingZero => say!(
            lang,
            "0은 맨 앞에 올 수 없어요.",
            "The first digit cannot be 0."
        ),
    }
}

fn not_a_digit(lang: Lang, typed: char) -> String {
    let typed = match lang {
        Lang::Ko => inert(&typed.to_string()),
        Lang::En => typed.escape_default().to_string(),
    };
    say!(
        lang,
        "숫자가 아닌 글자가 있어요: '{typed}'",
        "'{typed}' is not a digit."
    )
}

pub fn bad_score(lang: Lang, mode: Mode, reason: BadScore) -> String {
    let places = mode.places();
    let others = places - 1;
    match reason {
        BadScore::Unreadable => say!(
            lang,
            "판정은 '1볼 1스트라이크', '1B 1S', '낫싱'처럼 적어 주세요.",
            "Give a score such as '1B 1S', '2S' or 'nothing'."
        ),
        BadScore::Unlabelled => say!(
            lang,
            "어느 쪽이 볼이고 스트라이크인지 '1볼 1스트라이크'처럼 적어 주세요.",
            "Say which are balls and which are strikes, as in '1B 1S'."
        ),
        BadScore::TooMany => say!(
            lang,
            "볼과 스트라이크는 합쳐서 {places}개까지예요.",
            "Balls and strikes add up to {places} at most."
        ),
        BadScore::LoneBall => say!(
            lang,
            "{others}스트라이크면 남은 하나는 볼일 수 없어요.",
            "With {others} strikes, the last digit cannot be a ball."
        ),
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
