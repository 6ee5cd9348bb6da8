//! Scores as people say them.

use crate::games::baseball::{BadScore, Mode, Score};
use crate::text::narrow;

const NOTHING_WORDS: [&str; 6] = ["nothing", "out", "o", "0", "낫싱", "아웃"];
/// Longest first. A Korean keyboard left on types `ㅠ` for `b` and `ㄴ` for `s`.
const BALL_WORDS: [&str; 5] = ["balls", "ball", "b", "볼", "ㅠ"];
const STRIKE_WORDS: [&str; 6] = ["strikes", "strike", "s", "스트라이크", "스", "ㄴ"];

/// Reads `1B 1S`, `2s`, `1 strike, 2 balls`, `1볼 1스트라이크`, `out`, `낫싱` and their like.
pub fn read(mode: Mode, text: &str) -> Result<Score, BadScore> {
    let mut text = narrow(text).to_lowercase().replace("and", "");
    text.retain(|c| !c.is_whitespace() && !matches!(c, ',' | '/' | ';'));
    let mut rest = text.trim_end_matches(['.', '!']);
    if NOTHING_WORDS.contains(&rest) {
        return Ok(Score::NOTHING);
    }
    if rest.chars().all(|c| c.is_ascii_digit()) {
        return Err(BadScore::Unlabelled);
    }
    let (mut balls, mut strikes) = (None, None);
    while !rest.is_empty() {
        let count = take_count(&mut rest).ok_or(BadScore::Unreadable)?;
        if balls.is_none() && take_word(&mut rest, &BALL_WORDS) {
            balls = Some(count);
        } else if strikes.is_none() && take_word(&mut rest, &STRIKE_WORDS) {
            strikes = Some(count);
        } else {
            return Err(BadScore::Unreadable);
        }
    }
    Score::new(mode, balls.unwrap_or(0), strikes.unwrap_or(0))
}

fn take_count(text: &mut &str) -> Option<u8> {
    let mut chars = text.chars();
    let count = chars.next()?.to_digit(10)? as u8;
    *text = chars.as_str();
    Some(count)
}

fn take_word(text: &mut &str, words: &[&str]) -> bool {
    let rest = words.iter().find_map(|word| text.strip_prefix(word));
    rest.map(|rest| *text = rest).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_read_as_people_type_it() {
        for (text, read) in [
            ("1B 1S", Ok("1B1S")),
            ("0B 0S", Ok("0B0S")),
            ("2s", Ok("0B2S")),
            ("1s2b", Ok("2B1S")),
            ("1 Strike, 2 balls.", Ok("2B1S")),
            ("1 ball and 1 strike", Ok("1B1S")),
            ("1볼 1스트라이크", Ok("1B1S")),
            ("1ㅠ 1ㄴ", Ok("1B1S")),
            ("Nothing", Ok("0B0S")),
            ("OUT!", Ok("0B0S")),
            ("낫싱", Ok("0B0S")),
            ("1 1", Err(BadScore::Unlabelled)),
            ("1b 1b", Err(BadScore::Unreadable)),
            ("1b 1", Err(BadScore::Unreadable)),
            ("-1b", Err(BadScore::Unreadable)),
            ("11s", Err(BadScore::Unreadable)),
            ("strike", Err(BadScore::Unreadable)),
            ("2b 2s", Err(BadScore::TooMany)),
            ("1b 2s", Err(BadScore::LoneBall)),
        ] {
            let score = super::read(Mode::Classic, text).map(|score| score.to_string());
            assert_eq!(score, read.map(String::from), "{text}");
        }
    }
}
