//! A secret and a count to beat, as nine digits to pass to a friend.
//!
//! A code must mean the same in every release, so nothing here may change.

use std::cmp::Ordering;
use std::fmt;

use super::code::digit;
use super::{Code, DuelResult, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub mode: Mode,
    pub secret: Code,
    /// None if the sender chose the secret, or never found it.
    pub count: Option<Count>,
}

/// The guesses that the sender needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    guesses: u8,
    /// By a hint or the assist.
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadChallenge {
    NotADigit(char),
    /// With the number of digits given.
    Length(usize),
    Mistyped,
}

/// The secrets of all modes together.
const SECRETS: u64 = 32_904;
/// No count, and each count with and without help.
const COUNTS: u64 = 1 + 2 * Count::MOST as u64;
/// A challenge can be written in this many ways, so that one of them lacks the secret's digits.
const SPELLINGS: u64 = 3;
/// Seven digits hold the challenge, and two more check them.
const BODIES: u64 = 10_000_000;
/// Multiplying by the first gives neighbouring secrets unlike codes, and the second undoes it.
const SCRAMBLE: u64 = 6_180_339;
const UNSCRAMBLE: u64 = 6_240_059;
const OFFSET: u64 = 2_718_281;

impl Count {
    const MOST: u8 = 50;

    /// None for a count that a code cannot carry.
    pub fn new(guesses: usize, helped: bool) -> Option<Self> {
        let guesses = u8::try_from(guesses).ok()?;
        (1..=Self::MOST)
            .contains(&guesses)
            .then_some(Self { guesses, helped })
    }

    pub fn guesses(self) -> usize {
        self.guesses.into()
    }

    /// For the friend who found the secret in so many guesses.
    pub fn result(self, guesses: usize) -> DuelResult {
        match guesses.cmp(&self.guesses()) {
            Ordering::Less => DuelResult::Won,
            Ordering::Equal => DuelResult::Tied,
            Ordering::Greater => DuelResult::Lost,
        }
    }
}

impl Challenge {
    pub const DIGITS: usize = 9;

    /// Reads a code alone, or out of a command or a message.
    pub fn parse(text: &str) -> Result<Self, BadChallenge> {
        let mut parts = text.split(|c: char| c.is_alphabetic() || ":!?(".contains(c));
        let code = parts.find(|part| part.chars().filter_map(digit).count() == Self::DIGITS);
        Self::from_digits(code.unwrap_or(text))
    }

    /// Whatever spaces and signs lie between them.
    fn from_digits(text: &str) -> Result<Self, BadChallenge> {
        let typed = text.chars().filter(|c| c.is_alphanumeric());
        let digits = typed.map(|c| digit(c).ok_or(BadChallenge::NotADigit(c)));
        let digits = digits.collect::<Result<Vec<_>, _>>()?;
        if digits.len() != Self::DIGITS {
            return Err(BadChallenge::Length(digits.len()));
        }
        Self::from_number(number(digits)).ok_or(BadChallenge::Mistyped)
    }

    pub fn digits(self) -> [u8; Self::DIGITS] {
        let number = self.number();
        std::array::from_fn(|place| (number / 10u64.pow(8 - place as u32) % 10) as u8)
    }

    fn number(self) -> u64 {
        let secret = number(self.secret.digits());
        let earlier = Mode::ALL.into_iter().take_while(|&mode| mode != self.mode);
        let index = earlier.map(|mode| mode.codes().len()).sum::<usize>()
            + (self.mode.codes()).partition_point(|code| number(code.digits()) < secret);
        let count = self.count.map_or(0, |count| {
            u64::from(count.guesses + Count::MOST * u8::from(count.helped))
        });
        let spelt = |spelling| {
            let plain = (spelling * COUNTS + count) * SECRETS + index as u64;
            with_check((plain * SCRAMBLE + OFFSET) % BODIES)
        };
        let window = 10u64.pow(self.mode.places() as u32);
        let shows = |code: u64| (0..7).any(|shift| code / 10u64.pow(shift) % window == secret);
        let hiding = (0..SPELLINGS).map(spelt).find(|&code| !shows(code));
        hiding.unwrap_or_else(|| spelt(0))
    }

    fn from_number(code: u64) -> Option<Self> {
        let body = code / 100;
        let plain = (body + BODIES - OFFSET) * UNSCRAMBLE % BODIES;
        if code != with_check(body) || plain >= SPELLINGS * COUNTS * SECRETS {
            return None;
        }
        let count = (plain / SECRETS % COUNTS) as usize;
        let most = usize::from(Count::MOST);
        let count = Count::new(count, false).or_else(|| Count::new(count.checked_sub(most)?, true));
        let mut index = (plain % SECRETS) as usize;
        for mode in Mode::ALL {
            match mode.codes().get(index) {
                Some(&secret) => {
                    return Some(Self {
                        mode,
                        secret,
                        count,
                    });
                }
                None => index -= mode.codes().len(),
            }
        }
        None
    }
}

/// Two more digits make the whole leave 1 when divided by 97. A wrong digit or a swap of
/// neighbours changes it by no multiple of 97, and so is always noticed.
fn with_check(body: u64) -> u64 {
    body * 100 + 98 - body * 100 % 97
}

fn number(digits: impl IntoIterator<Item = u8>) -> u64 {
    (digits.into_iter()).fold(0, |number, digit| number * 10 + u64::from(digit))
}

/// `123-456-789`.
impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second, third] = [1_000_000, 1000, 1].map(|unit| self.number() / unit % 1000);
        write!(f, "{first:03}-{second:03}-{third:03}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn challenge(mode: Mode, secret: &str, guesses: usize, helped: bool) -> Challenge {
        Challenge {
            mode,
            secret: Code::of(secret),
            count: Count::new(guesses, helped),
        }
    }

    /// Every secret of `mode`, with each of `counts`.
    fn all(mode: Mode, counts: &[Option<Count>]) -> impl Iterator<Item = Challenge> {
        let with = move |&secret| {
            counts.iter().map(move |&count| Challenge {
                mode,
                secret,
                count,
            })
        };
        mode.codes().iter().flat_map(with)
    }

    /// Worked out from the description in `docs/baseball.md`.
    #[test]
    fn these_codes_mean_the_same_in_every_release() {
        for (code, meant) in [
            ("271-828-145", challenge(Mode::Classic, "123", 0, false)),
            ("813-610-878", challenge(Mode::Classic, "425", 4, false)),
            ("864-579-625", challenge(Mode::Classic, "257", 0, false)),
            ("148-662-686", challenge(Mode::Normal, "425", 4, false)),
            ("685-730-637", challenge(Mode::Hard, "8650", 6, false)),
            ("058-010-657", challenge(Mode::Hard, "8650", 6, true)),
            ("185-799-815", challenge(Mode::VeryHard, "98765", 50, true)),
        ] {
            assert_eq!(Challenge::parse(code), Ok(meant));
            assert_eq!(meant.to_string(), code);
        }
    }

    #[test]
    fn every_code_reads_back_and_none_spells_its_secret() {
        let counts = (0..=50).flat_map(|guesses| [false, true].map(|it| Count::new(guesses, it)));
        let counts = Vec::from_iter(counts);
        // Three digits turn up by chance most often, so those modes get every count.
        for (mode, step) in Mode::ALL.into_iter().zip([1, 1, 11, 101]) {
            let counts = Vec::from_iter(counts.iter().copied().step_by(step));
            for challenge in all(mode, &counts) {
                let code = challenge.number();
                assert_eq!(Challenge::from_number(code), Some(challenge));
                assert!(!format!("{code:09}").contains(&challenge.secret.to_string()));
            }
        }
    }

    #[test]
    fn every_wrong_digit_and_every_swap_of_neighbours_is_noticed() {
        let counts = [Count::new(6, false)];
        for challenge in Mode::ALL.into_iter().flat_map(|mode| all(mode, &counts)) {
            let right = challenge.digits();
            let check = |typed| {
                let is_taken = Challenge::from_number(number(typed)).is_some();
                assert_eq!(is_taken, typed == right, "{typed:?} for {challenge}");
            };
            for place in 0..Challenge::DIGITS {
                let (mut wrong, mut swapped) = (right, right);
                for digit in 0..10 {
                    wrong[place] = digit;
                    check(wrong);
                }
                swapped.swap(place, place.saturating_sub(1));
                check(swapped);
            }
        }
    }

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        let meant = challenge(Mode::Hard, "8650", 6, false);
        for text in [
            "685730637",
            " 685 730 637\r\n",
            "685–730–637",
            "'685.730.637'",
            "６８５－７３０－６３７",
            "Beat my 6! oraksil baseball --challenge 685-730-637 --seed 1",
            "--challenge=685-730-637",
            "try this, I got it in 6: 685-730-637",
        ] {
            assert_eq!(Challenge::parse(text), Ok(meant), "{text}");
        }
        for (text, reason) in [
            ("", BadChallenge::Length(0)),
            ("123-456-78", BadChallenge::Length(8)),
            (&"9".repeat(40), BadChallenge::Length(40)),
            ("123-456-78O", BadChallenge::NotADigit('O')),
            ("123-456-789", BadChallenge::Mistyped),
        ] {
            assert_eq!(Challenge::parse(text), Err(reason), "{text}");
        }
    }
}
