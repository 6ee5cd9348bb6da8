//! A secret or a guess.

use std::fmt;

use super::{Mode, Score};

/// Distinct digits that obey a mode's rule.
///
/// Six fields of ten bits, a bit for each digit: one field for each place, and
/// the top one for all places together. What two codes share is then one `&`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code(u64);

const FIELD_BITS: usize = 10;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const ALL_PLACES: usize = 5 * FIELD_BITS;

/// The solver scores millions of pairs, and the baseline x86-64 cannot count bits in one step.
static BITS_SET: [u8; 1 << FIELD_BITS] = {
    let mut table = [0; 1 << FIELD_BITS];
    let mut field = 0;
    while field < table.len() {
        table[field] = field.count_ones() as u8;
        field += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Length,
    NotADigit(char),
    Repeated(u8),
    Zero,
    LeadingZero,
}

impl Code {
    /// Reads `123`, and `1 2 3`, `1,2,3` or `1-2-3` as the same.
    pub fn parse(mode: Mode, text: &str) -> Result<Self, BadCode> {
        let mut typed: Vec<char> = text
            .chars()
            .filter(|&c| !c.is_whitespace() && c != ',')
            .collect();
        // These separate only when they stand between all digits: `-12` and `1.23` are numbers.
        let separates = |c: &char| matches!(c, '-' | '.' | '/' | ';');
        if typed.len() % 2 == 1 && typed.iter().skip(1).step_by(2).all(separates) {
            typed = typed.into_iter().step_by(2).collect();
        }
        typed.truncate(mode.places() + 1);
        let digits = read_digits(&typed)?;
        if digits.len() != mode.places() {
            return Err(BadCode::Length);
        }
        check(mode, &digits)?;
        Ok(Self::pack(&digits))
    }

    /// Why no code starts with `typed`, if none does.
    pub fn false_start(mode: Mode, typed: &[char]) -> Option<BadCode> {
        let digits = read_digits(typed);
        digits.and_then(|digits| check(mode, &digits)).err()
    }

    pub(super) fn pack(digits: &[u8]) -> Self {
        let bits = digits
            .iter()
            .enumerate()
            .map(|(place, &digit)| (1 << (place * FIELD_BITS) | 1 << ALL_PLACES) << digit);
        Self(bits.sum())
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..5)
            .map(move |place| self.0 >> (place * FIELD_BITS) & FIELD)
            .take_while(|&field| field != 0)
            .map(|field| field.trailing_zeros() as u8)
    }

    /// A bit for each digit that is used.
    pub(super) fn digit_set(self) -> u16 {
        (self.0 >> ALL_PLACES) as u16
    }

    /// What either of the two earns when the other is the secret.
    #[inline]
    pub fn score(self, other: Self) -> Score {
        /// Multiplying by this adds the five places up in the fifth; distinct digits never carry.
        const GATHER: u64 = 1 | 1 << 10 | 1 << 20 | 1 << 30 | 1 << 40;
        let shared = self.0 & other.0;
        let strikes = BITS_SET[(shared.wrapping_mul(GATHER) >> 40 & FIELD) as usize];
        let hits = BITS_SET[(shared >> ALL_PLACES & FIELD) as usize];
        Score {
            strikes,
            balls: hits - strikes,
        }
    }
}

fn read_digits(typed: &[char]) -> Result<Vec<u8>, BadCode> {
    let read = |&c| digit(c).ok_or(BadCode::NotADigit(c));
    typed.iter().map(read).collect()
}

fn check(mode: Mode, digits: &[u8]) -> Result<(), BadCode> {
    let mut places = digits.iter().enumerate();
    places.try_for_each(|(place, &digit)| mode.admits(&digits[..place], digit))
}

/// An ASCII digit, or the full-width one that a Korean keyboard can be left typing.
pub(super) fn digit(c: char) -> Option<u8> {
    let zero = match c {
        '0'..='9' => '0',
        '０'..='９' => '０',
        _ => return None,
    };
    Some((u32::from(c) - u32::from(zero)) as u8)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.digits().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
impl Code {
    /// A code of whichever mode has that length.
    pub fn of(text: &str) -> Self {
        let parsed = Mode::ALL.iter().find_map(|&m| Self::parse(m, text).ok());
        parsed.unwrap()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_guess_is_read_as_people_type_it() {
        for text in ["123", " 1 2  3\r", "1,2,3", "1, 2, 3,", "1-2-3", "１２３"] {
            let code = Code::parse(Mode::Classic, text);
            assert_eq!(code.map(|c| c.to_string()), Ok("123".into()), "{text}");
        }
    }

    #[test]
    fn a_bad_guess_gets_its_own_reason() {
        for (mode, text, reason) in [
            (Mode::Classic, "", BadCode::Length),
            (Mode::Classic, "12", BadCode::Length),
            (Mode::Classic, "1123", BadCode::Length),
            (Mode::Hard, "123", BadCode::Length),
            (Mode::Classic, "12a", BadCode::NotADigit('a')),
            (Mode::Classic, "-12", BadCode::NotADigit('-')),
            (Mode::Classic, "1.23", BadCode::NotADigit('.')),
            (Mode::Classic, "121", BadCode::Repeated(1)),
            (Mode::Normal, "100", BadCode::Repeated(0)),
            (Mode::Classic, "102", BadCode::Zero),
            (Mode::Classic, "012", BadCode::Zero),
            (Mode::VeryHard, "01234", BadCode::LeadingZero),
        ] {
            assert_eq!(Code::parse(mode, text), Err(reason), "{text}");
        }
    }

    #[test]
    fn scores_against_425() {
        for (guess, balls, strikes) in [("123", 0, 1), ("456", 1, 1), ("789", 0, 0), ("254", 3, 0)]
        {
            let score = Code::of(guess).score(Code::of("425"));
            assert_eq!(score, Score { strikes, balls }, "{guess}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_packed_score_is_the_one_counted_by_hand(
            guess in select(Mode::VeryHard.codes()),
            secret in select(Mode::VeryHard.codes()),
        ) {
            let (typed, hidden) = (guess.to_string(), secret.to_string());
            let strikes = typed.chars().zip(hidden.chars()).filter(|(a, b)| a == b).count() as u8;
            let balls = typed.chars().filter(|&c| hidden.contains(c)).count() as u8 - strikes;
            prop_assert_eq!(guess.score(secret), Score { strikes, balls });
            prop_assert_eq!(Code::parse(Mode::VeryHard, &typed), Ok(guess));
        }
    }
}
