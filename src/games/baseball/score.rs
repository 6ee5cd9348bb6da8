//! Strikes and balls.

use std::fmt;

use super::Mode;
use super::code::digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    pub(super) strikes: u8,
    pub(super) balls: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadScore {
    Unreadable,
    /// Numbers without a word on which counts the balls.
    Unlabelled,
    /// More strikes and balls than there are digits.
    TooMany,
    /// With every other digit in its place, the last has nowhere else to be.
    LoneBall,
}

const NOTHING_WORDS: [&str; 6] = ["nothing", "out", "o", "0", "낫싱", "아웃"];
/// Longest first. A Korean keyboard left on types `ㅠ` for `b` and `ㄴ` for `s`.
const BALL_WORDS: [&str; 5] = ["balls", "ball", "b", "볼", "ㅠ"];
const STRIKE_WORDS: [&str; 6] = ["strikes", "strike", "s", "스트라이크", "스", "ㄴ"];

impl Score {
    pub const NOTHING: Self = Self {
        strikes: 0,
        balls: 0,
    };

    pub fn new(mode: Mode, balls: u8, strikes: u8) -> Result<Self, BadScore> {
        let hits = usize::from(balls) + usize::from(strikes);
        if hits > mode.places() {
            Err(BadScore::TooMany)
        } else if hits == mode.places() && balls == 1 {
            Err(BadScore::LoneBall)
        } else {
            Ok(Self { strikes, balls })
        }
    }

    /// Reads `1B 1S`, `2s`, `1 strike, 2 balls`, `1볼 1스트라이크`, `out`, `낫싱` and their like.
    pub fn parse(mode: Mode, text: &str) -> Result<Self, BadScore> {
        let mut text = text.to_lowercase().replace("and", "");
        text.retain(|c| !c.is_whitespace() && !matches!(c, ',' | '/' | ';'));
        let mut rest = text.trim_end_matches(['.', '!']);
        if NOTHING_WORDS.contains(&rest) {
            return Ok(Self::NOTHING);
        }
        if rest.chars().all(|c| digit(c).is_some()) {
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
        Self::new(mode, balls.unwrap_or(0), strikes.unwrap_or(0))
    }

    /// Every score that `mode` allows, from nothing to all strikes.
    pub fn all(mode: Mode) -> impl Iterator<Item = Self> {
        let most = mode.places() as u8;
        (0..=most).flat_map(move |strikes| {
            (0..=most).filter_map(move |balls| Self::new(mode, balls, strikes).ok())
        })
    }

    pub fn strikes(self) -> u8 {
        self.strikes
    }

    pub fn balls(self) -> u8 {
        self.balls
    }

    pub fn wins(self, mode: Mode) -> bool {
        usize::from(self.strikes) == mode.places()
    }
}

fn take_count(text: &mut &str) -> Option<u8> {
    let mut chars = text.chars();
    let count = digit(chars.next()?)?;
    *text = chars.as_str();
    Some(count)
}

fn take_word(text: &mut &str, words: &[&str]) -> bool {
    let rest = words.iter().find_map(|word| text.strip_prefix(word));
    rest.map(|rest| *text = rest).is_some()
}

/// The notation of the books and the saves: `1B2S`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}B{}S", self.balls, self.strikes)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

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
            let score = Score::parse(Mode::Classic, text).map(|score| score.to_string());
            assert_eq!(score, read.map(String::from), "{text}");
        }
    }

    #[test]
    fn the_scores_allowed_are_those_that_happen() {
        for mode in Mode::ALL {
            let codes = mode.codes();
            let happen: HashSet<_> = codes.iter().map(|code| code.score(codes[0])).collect();
            assert_eq!(happen, Score::all(mode).collect(), "{mode:?}");
        }
    }
}
