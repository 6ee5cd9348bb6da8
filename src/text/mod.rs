//! Every word a player reads, in Korean and English side by side, so that a
//! missing translation fails to compile.

pub mod badges;
pub mod baseball;
pub mod daily;
pub mod korean;
pub mod menu;
pub mod omok;
pub mod online;
pub mod rpg;
pub mod shell;
pub mod web;

use unicode_width::UnicodeWidthStr;

pub use crate::games::Lang;

/// A fixed text: Korean, then English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    pub const fn of(self, lang: Lang) -> &'static str {
        match lang {
            Lang::Ko => self.0,
            Lang::En => self.1,
        }
    }
}

/// One section of a page's help.
pub struct Topic {
    pub heading: Phrase,
    pub body: Phrase,
}

/// A text with values in it: `say!(lang, "{n}수", "move {n}")`.
macro_rules! say {
    ($lang:expr, $ko:literal, $en:literal $(,)?) => {
        match $lang {
            $crate::text::Lang::Ko => format!($ko),
            $crate::text::Lang::En => format!($en),
        }
    };
}
use say;

/// Text from a player, a file or the network, without the control characters
/// that could steer a terminal.
pub fn inert(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, " ")
}

/// The plain form of a full-width digit, letter or sign, which Korean input can be left typing.
pub fn narrow_char(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((u32::from(typed) - u32::from('！')) as u8 + b'!'),
        '\u{3000}' => ' ',
        _ => typed,
    }
}

pub fn narrow(text: &str) -> String {
    text.chars().map(narrow_char).collect()
}

/// `format!` pads by characters, and a Korean one takes two columns.
fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

pub fn left_aligned(text: &str, columns: usize) -> String {
    format!("{text}{}", padding(text, columns))
}

pub fn right_aligned(text: &str, columns: usize) -> String {
    format!("{}{text}", padding(text, columns))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inert_text_keeps_its_letters_and_loses_its_escapes() {
        assert_eq!(inert("오목\x1b[2J\u{9b}1m\u{202e}\n"), "오목 [2J 1m  ");
    }
}
