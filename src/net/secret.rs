//! What cannot be guessed. Both kinds come from rand's thread generator, which
//! is cryptographic and seeded by the system, never from a game's dice.

use std::fmt;

use crate::games::errors::BadInvitation;

/// Crockford's base 32, which has no I, L, O or U to mistake for something else.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A game's id: 60 random bits, few enough to read aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([char; Self::LENGTH]);

impl Code {
    const LENGTH: usize = 12;

    pub fn random() -> Self {
        let symbol = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Self(rand::random::<[u8; Self::LENGTH]>().map(symbol))
    }

    /// Takes either case, any separators, and the letters that look like 0 and 1.
    pub fn read(text: &str) -> Result<Self, BadInvitation> {
        let symbols = text
            .chars()
            .filter(|typed| typed.is_alphanumeric())
            .map(|typed| match typed.to_ascii_uppercase() {
                'O' => Ok('0'),
                'I' | 'L' => Ok('1'),
                symbol if ALPHABET.iter().any(|&known| char::from(known) == symbol) => Ok(symbol),
                _ => Err(BadInvitation::Symbol(typed)),
            })
            .collect::<Result<Vec<_>, _>>()?;
        let length = BadInvitation::Length {
            found: symbols.len(),
            needed: Self::LENGTH,
        };
        symbols.try_into().map(Self).map_err(|_| length)
    }

    /// As `K7QM-2XPA-9RTD`.
    pub fn grouped(self) -> String {
        let groups: Vec<_> = self.0.chunks(4).map(String::from_iter).collect();
        groups.join("-")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_iter(self.0))
    }
}

/// The key to a seat: 128 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token(u128);

impl Token {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn read(hex: &str) -> Option<Self> {
        let bits = u128::from_str_radix(hex, 16).ok()?;
        (hex.len() == 32).then_some(Self(bits))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
