//! The four modes, and the codes that each allows.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use rand::RngExt;

use super::{BadCode, Code};
use crate::games::Dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    Normal,
    Hard,
    VeryHard,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Normal, Self::Hard, Self::VeryHard];

    /// How many digits a code has.
    pub const fn places(self) -> usize {
        match self {
            Self::Classic | Self::Normal => 3,
            Self::Hard => 4,
            Self::VeryHard => 5,
        }
    }

    /// The digits that codes are drawn from, as a keyboard orders them.
    pub fn digits(self) -> &'static [u8] {
        match self {
            Self::Classic => &[1, 2, 3, 4, 5, 6, 7, 8, 9],
            _ => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 0],
        }
    }

    /// The same digits, from the lowest.
    pub fn digit_range(self) -> RangeInclusive<u8> {
        u8::from(self == Self::Classic)..=9
    }

    /// Whether `digit` may come after the digits in `before`.
    pub(super) fn admits(self, before: &[u8], digit: u8) -> Result<(), BadCode> {
        match digit {
            _ if before.len() >= self.places() => Err(BadCode::Length),
            0 if self == Self::Classic => Err(BadCode::Zero),
            0 if before.is_empty() => Err(BadCode::LeadingZero),
            _ if before.contains(&digit) => Err(BadCode::Repeated(digit)),
            _ => Ok(()),
        }
    }

    /// Every secret, which is every guess too, in rising order.
    pub fn codes(self) -> &'static [Code] {
        static CODES: [OnceLock<Vec<Code>>; 4] = [const { OnceLock::new() }; 4];
        CODES[self as usize].get_or_init(|| {
            let mut codes = Vec::new();
            self.complete(&mut Vec::new(), &mut codes);
            codes
        })
    }

    fn complete(self, start: &mut Vec<u8>, codes: &mut Vec<Code>) {
        if start.len() == self.places() {
            return codes.push(Code::pack(start));
        }
        for digit in 0..10 {
            if self.admits(start, digit).is_ok() {
                start.push(digit);
                self.complete(start, codes);
                start.pop();
            }
        }
    }

    /// Any code, each as likely as the next.
    pub fn draw(self, dice: &mut Dice) -> Code {
        let codes = self.codes();
        codes[dice.random_range(0..codes.len())]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;

    use super::*;

    #[test]
    fn each_mode_has_its_number_of_secrets() {
        assert_eq!(
            Mode::ALL.map(|mode| mode.codes().len()),
            [504, 648, 4536, 27216]
        );
    }

    #[test]
    fn a_draw_can_give_every_secret() {
        let mut dice = Dice::seed_from_u64(1);
        let drawn: HashSet<_> = (0..10_000).map(|_| Mode::Normal.draw(&mut dice)).collect();
        assert_eq!(drawn.len(), 648);
    }
}
