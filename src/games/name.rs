//! What a player is called.

use unicode_normalization::UnicodeNormalization;

/// One short line, or empty for none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MOST_CHARS: usize = 12;

    /// None if it is too long. Control characters count as spaces, and a run of spaces as one.
    pub fn new(text: &str) -> Option<Self> {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let name: String = words.join(" ").nfc().collect();
        (name.chars().count() <= Self::MOST_CHARS).then_some(Self(name))
    }

    pub fn get(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_composed_line() {
        for (typed, kept) in [
            ("  Kim \r\n Lee ", Some("Kim Lee")),
            ("a\x1b[2Jb", Some("a [2Jb")),
            ("\u{1100}\u{1161}", Some("가")),
            ("thirteenchars", None),
        ] {
            assert_eq!(Name::new(typed).as_ref().map(Name::get), kept);
        }
    }
}
