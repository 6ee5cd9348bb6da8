//! Picking the terminal's answers out of the keys, which is how they arrive.
//!
//! Windows reports each character of an answer as a key that has no key code, and crossterm
//! drops the control characters among those. So there an answer lacks every Esc.

use std::mem;
use std::time::Duration;

use super::{Input, press};
use crate::tui::inquiry::Answer;
use crate::tui::picture::CellSize;
use crate::tui::{Event, Key};

const ESC: char = '\x1b';
/// How long a key that may begin an answer waits for the next.
const PATIENCE: Duration = Duration::from_millis(100);
const LONGEST: usize = 256;

/// One kind of answer, after its Esc.
struct Form {
    opening: &'static str,
    /// Whether a character can be part of the body.
    holds: fn(char) -> bool,
    /// Whether one that cannot is the answer's last.
    ends_with: fn(char) -> bool,
    /// Takes the body, with its last character if it came.
    read: fn(&str) -> Option<Answer>,
}

const FORMS: [Form; 4] = [
    Form::control("[?", device),
    Form::control("[6;", cell),
    Form {
        opening: "]11;",
        holds: |it| it.is_ascii_hexdigit() || "rg:/#".contains(it),
        ends_with: |it| it == '\\',
        read: ground,
    },
    Form {
        opening: "_Gi=",
        holds: |it| it != '\\' && (' '..='~').contains(&it),
        ends_with: |it| it == '\\',
        read: kitty,
    },
];

impl Form {
    const fn control(opening: &'static str, read: fn(&str) -> Option<Answer>) -> Self {
        Self {
            opening,
            holds: |it| ('0'..='?').contains(&it) || (' '..='/').contains(&it),
            ends_with: |it| it.is_ascii_alphabetic(),
            read,
        }
    }
}

fn device(body: &str) -> Option<Answer> {
    if let Some(count) = body
        .strip_prefix("1;0;")
        .and_then(|it| it.strip_suffix('S'))
    {
        return Some(Answer::Registers(count.parse().ok()?));
    }
    // The first number is the terminal's model.
    let has_sixel = body
        .strip_suffix('c')?
        .split(';')
        .skip(1)
        .any(|it| it == "4");
    Some(Answer::Attributes { has_sixel })
}

fn cell(body: &str) -> Option<Answer> {
    let (height, width) = body.strip_suffix('t')?.split_once(';')?;
    let cell = CellSize::new(width.parse().ok()?, height.parse().ok()?);
    Some(Answer::Cell(cell))
}

/// As `rgb:ffff/ffff/ffff`, with one to four digits a channel.
fn ground(body: &str) -> Option<Answer> {
    let (_, channels) = body.trim_end_matches('\\').split_once(':')?;
    let mut channels = channels.split('/').map(|digits| {
        let most = u16::from_str_radix(&"f".repeat(digits.len()), 16).ok()?;
        Some(f32::from(u16::from_str_radix(digits, 16).ok()?) / f32::from(most))
    });
    let luma =
        0.299 * channels.next()?? + 0.587 * channels.next()?? + 0.114 * channels.next()??;
    let is_light = luma > 0.5;
    Some(Answer::Ground { is_light })
}

fn kitty(body: &str) -> Option<Answer> {
    let has_pictures = body.split_once(';')?.1.starts_with("OK");
    Some(Answer::Kitty { has_pictures })
}

/// Holds back the keys that may be part of an answer.
#[derive(Default)]
pub struct Answers {
    held: String,
}

impl Answers {
    /// How long to wait for more, before [`Self::give_up`].
    pub fn patience(&self, is_awaited: bool) -> Option<Duration> {
        match self.held.len() {
            0 => None,
            1 if !is_awaited => Some(Duration::ZERO),
            // It is no key by now, so the rest may take as long as it likes.
            2.. if is_awaited => None,
            _ => Some(PATIENCE),
        }
    }

    /// Returns the events that are now ready.
    pub fn add(&mut self, event: Event, is_awaited: bool) -> Vec<Event> {
        let typed = match event {
            Event::Input(Input::Key(Key::Char(typed))) => typed,
            Event::Input(Input::Key(Key::Esc)) => ESC,
            Event::Bell => return self.form().map_or(Vec::new(), |_| self.give_up()),
            Event::Input(Input::Pointer(_)) if self.held.len() > 1 => return vec![event],
            event => return self.give_up().into_iter().chain([event]).collect(),
        };
        let form = self.form().filter(|_| self.held.len() < LONGEST);
        let follows_esc = self.held.len() > 1 && self.held.ends_with(ESC);
        match form {
            Some(form) if (form.ends_with)(typed) && (!follows_esc || typed == '\\') => {
                self.held = format!("{}{typed}", self.held.trim_end_matches(ESC));
                return self.give_up();
            }
            // The Esc did not end this answer, so it begins whatever is next.
            Some(_) if follows_esc => {
                let ready = self.give_up();
                self.held.push(ESC);
                return [ready, self.add(event, is_awaited)]
                    .into_iter()
                    .flatten()
                    .collect();
            }
            Some(form) if (form.holds)(typed) || typed == ESC => {}
            _ if self.may_open(typed, is_awaited) => {}
            _ if self.held.is_empty() => return vec![event],
            _ => {
                let ready = self.give_up();
                return [ready, self.add(event, is_awaited)]
                    .into_iter()
                    .flatten()
                    .collect();
            }
        }
        self.held.push(typed);
        Vec::new()
    }

    /// Ends what is held: as an answer, as nothing, or as the keys that it was after all.
    pub fn give_up(&mut self) -> Vec<Event> {
        let (form, held) = (self.form(), mem::take(&mut self.held));
        let key = |typed| {
            if typed == ESC {
                Key::Esc
            } else {
                Key::Char(typed)
            }
        };
        match form {
            Some(form) => {
                let body = &held.trim_matches(ESC)[form.opening.len()..];
                Vec::from_iter((form.read)(body).map(Event::Answer))
            }
            None if held.starts_with("\x1b[") => Vec::new(),
            None => held.chars().map(key).map(press).collect(),
        }
    }

    fn text(&self) -> &str {
        self.held.strip_prefix(ESC).unwrap_or(&self.held)
    }

    /// The form whose whole opening has come.
    fn form(&self) -> Option<&'static Form> {
        FORMS.iter().find(|it| self.text().starts_with(it.opening))
    }

    fn may_open(&self, typed: char, is_awaited: bool) -> bool {
        let text = format!("{}{typed}", self.text());
        let fits = FORMS.iter().any(|it| it.opening.starts_with(&text));
        if self.held.is_empty() {
            typed == ESC || fits && is_awaited
        } else {
            fits
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let key = |typed| match typed {
            ESC => press(Key::Esc),
            '\x07' => Event::Bell,
            typed => press(Key::Char(typed)),
        };
        text.chars().map(key).collect()
    }

    fn sifted(text: &str, is_awaited: bool) -> Vec<Event> {
        let mut answers = Answers::default();
        let add = |event| answers.add(event, is_awaited);
        let ready = Vec::from_iter(keys(text).into_iter().flat_map(add));
        ready.into_iter().chain(answers.give_up()).collect()
    }

    #[test]
    fn every_answer_is_read_between_keys_and_as_windows_delivers_it() {
        let sixel = |has_sixel| Some(Answer::Attributes { has_sixel });
        let light = |is_light| Some(Answer::Ground { is_light });
        let kitty = |has_pictures| Some(Answer::Kitty { has_pictures });
        for (text, answer) in [
            ("\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c", sixel(true)),
            ("\x1b[?64;1;2;14;42c", sixel(false)),
            ("\x1b[?4;6c", sixel(false)),
            ("\x1b[?62;c", sixel(false)),
            ("\x1b[?1;0;16S", Some(Answer::Registers(16))),
            ("\x1b[?1;3;0S", None),
            ("\x1b[6;20;10t", Some(Answer::Cell(Some(CellSize::USUAL)))),
            ("\x1b[6;0;0t", Some(Answer::Cell(None))),
            ("\x1b[6;99999;10t", None),
            ("\x1b]11;rgb:ffff/ffff/ffff\x1b\\", light(true)),
            ("\x1b]11;rgb:fd/f6/e3\x1b\\", light(true)),
            ("\x1b]11;rgba:0c0c/0c0c/0c0c/ffff\x1b\\", light(false)),
            ("\x1b]11;rgb:00ff/00ff/00ff\x1b\\", light(false)),
            ("\x1b]11;rgb:/\x1b\\", None),
            ("\x1b_Gi=31;OK\x1b\\", kitty(true)),
            (
                "\x1b_Gi=31;ENOTSUPPORTED:no [such] thing\x1b\\",
                kitty(false),
            ),
        ] {
            let expected = || {
                let answer = answer.map(Event::Answer);
                Vec::from_iter(keys("1").into_iter().chain(answer).chain(keys("2")))
            };
            let text = format!("1{text}2");
            assert_eq!(sifted(&text, true), expected(), "{text:?}");
            assert_eq!(sifted(&text, false), expected(), "{text:?}, unasked");
            assert_eq!(
                sifted(&text.replace(ESC, ""), true),
                expected(),
                "{text:?} on Windows"
            );
        }
    }

    #[test]
    fn a_colour_may_end_in_a_bell_or_run_into_the_next_answer() {
        for text in [
            "\x1b]11;rgb:f/f/f\x07\x1b[?6c",
            "\x1b]11;rgb:f/f/f\x1b[?6c",
            "]11;rgb:f/f/f[?6c",
        ] {
            let answers = [
                Answer::Ground { is_light: true },
                Answer::Attributes { has_sixel: false },
            ];
            assert_eq!(sifted(text, true), answers.map(Event::Answer), "{text:?}");
        }
    }

    #[test]
    fn keys_that_only_begin_like_an_answer_are_all_delivered() {
        for text in ["\x1b", "\x1b\x1b5", "\x1b]", "(;B[hh])", "[[6]]1_G_", "]11"] {
            assert_eq!(sifted(text, true), keys(text), "{text:?}");
        }
        assert_eq!(sifted("[?6c", false), keys("[?6c"));
    }
}
