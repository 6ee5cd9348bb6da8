//! A friend's challenge code being typed.

use ratatui::text::Line;

use crate::games::baseball::{BadChallenge, Challenge};
use crate::text::baseball::challenge as text;
use crate::text::{Lang, narrow_char};
use crate::tui::Theme;

#[derive(Default)]
pub struct CodeField {
    /// A digit too many is kept, so that the code is refused and not cut short.
    typed: String,
    /// It stays until the next key.
    refusal: Option<BadChallenge>,
}

impl CodeField {
    pub fn push(&mut self, typed: char) {
        self.refusal = None;
        match narrow_char(typed) {
            digit @ '0'..='9' if self.typed.len() <= Challenge::DIGITS => self.typed.push(digit),
            letter if letter.is_alphabetic() => {
                self.refusal = Some(BadChallenge::NotADigit(letter))
            }
            _ => {}
        }
    }

    pub fn erase(&mut self) {
        self.typed.pop();
        self.refusal = None;
    }

    /// Takes the place of what was typed.
    pub fn paste(&mut self, pasted: &str) {
        let read = Challenge::parse(pasted);
        let code = read.map_or_else(|_| pasted.to_owned(), |code| code.to_string());
        self.typed.clear();
        code.chars().for_each(|typed| self.push(typed));
        self.refusal = read.err();
    }

    pub fn submit(&mut self) -> Option<Challenge> {
        let read = Challenge::parse(&self.typed);
        self.refusal = read.err();
        read.ok()
    }

    /// `123-45_-___`.
    pub fn shown(&self) -> String {
        let padded = format!("{:_<9}", self.typed);
        format!("{}-{}-{}", &padded[..3], &padded[3..6], &padded[6..])
    }

    /// What the code holds or what is wrong with it, as soon as that can be told.
    pub fn note(&self, lang: Lang, theme: &Theme) -> Line<'static> {
        match (self.refusal, Challenge::parse(&self.typed)) {
            (None, Ok(challenge)) => Line::styled(text::describe(lang, challenge), theme.good),
            (None, _) if self.typed.len() < Challenge::DIGITS => {
                Line::styled(text::ENTER_IT.of(lang), theme.info)
            }
            (Some(reason), _) | (None, Err(reason)) => {
                Line::styled(text::bad_challenge(lang, reason), theme.bad)
            }
        }
    }
}
