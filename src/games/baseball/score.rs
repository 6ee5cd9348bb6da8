//! Strikes and balls.

use std::fmt;

use super::Mode;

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

    /// Reads the notation that `Display` writes.
    pub fn from_notation(mode: Mode, text: &str) -> Result<Self, BadScore> {
        match *text.as_bytes() {
            [balls @ b'0'..=b'9', b'B', strikes @ b'0'..=b'9', b'S'] => {
                Self::new(mode, balls - b'0', strikes - b'0')
            }
            _ => Err(BadScore::Unreadable),
        }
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
    fn the_scores_allowed_are_those_that_happen() {
        for mode in Mode::ALL {
            let codes = mode.codes();
            let happen: HashSet<_> = codes.iter().map(|code| code.score(codes[0])).collect();
            assert_eq!(happen, Score::all(mode).collect(), "{mode:?}");
        }
    }
}
