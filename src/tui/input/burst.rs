//! Telling a paste from typing where the terminal does not mark it, as on Windows.

use std::mem;
use std::time::Duration;

use super::{Input, LONGEST_PASTE, Pointer, press};
use crate::games::omok::{BadPoint, Point, Size};
use crate::text::{korean, narrow};
use crate::tui::{Event, Key};

/// Text keys that have come faster than a hand types, held until it is known what they are.
#[derive(Default)]
pub struct Burst {
    text: String,
    has_letter: bool,
}

impl Burst {
    /// How long to wait for more. Only a letter is held for a time that could be noticed.
    pub fn patience(&self) -> Option<Duration> {
        let milliseconds = match self.text.as_str() {
            "" => return None,
            "\n" => 0,
            _ if self.has_letter => 25,
            _ => 3,
        };
        Some(Duration::from_millis(milliseconds))
    }

    /// Returns the events that are now ready.
    pub fn add(&mut self, event: Event) -> Vec<Event> {
        let typed = match event {
            Event::Input(Input::Key(Key::Char(typed))) => typed,
            Event::Input(Input::Key(Key::Enter)) => '\n',
            Event::Input(Input::Key(Key::Tab)) => '\t',
            // A hand on the mouse must not cut a paste in two.
            Event::Input(Input::Pointer(Pointer::Hover(_))) if self.has_letter => {
                return Vec::new();
            }
            event => return self.end().into_iter().chain([event]).collect(),
        };
        self.text.push(typed);
        self.has_letter |= typed.is_alphabetic();
        if self.text.len() < LONGEST_PASTE {
            Vec::new()
        } else {
            self.end()
        }
    }

    pub fn end(&mut self) -> Vec<Event> {
        let Self { text, has_letter } = mem::take(self);
        // Two fingers can land together, and Korean input sends a letter with the key after it.
        if has_letter && text.chars().nth(2).is_some() && !is_one_point(&text) {
            return vec![Event::Input(Input::Paste(text))];
        }
        let key = |typed| match typed {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            typed => Key::Char(typed),
        };
        text.chars().map(key).map(press).collect()
    }
}

fn is_one_point(text: &str) -> bool {
    Point::from_name(&korean::latin(&narrow(text)), Size::FULL) != Err(BadPoint::Unreadable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::Arrow;

    fn keys(text: &str) -> Vec<Event> {
        let key = |typed| {
            if typed == '\n' {
                Key::Enter
            } else {
                Key::Char(typed)
            }
        };
        text.chars().map(key).map(press).collect()
    }

    fn in_one_burst(events: Vec<Event>) -> Vec<Event> {
        let mut burst = Burst::default();
        let ready = Vec::from_iter(events.into_iter().flat_map(|event| burst.add(event)));
        ready.into_iter().chain(burst.end()).collect()
    }

    #[test]
    fn text_with_letters_is_a_paste_unless_it_is_one_point() {
        for text in [
            "h8 i9 g5\n",
            "h8i9j10k11",
            "1. h8",
            "(;B[hh])",
            "흑 15",
            "ｈ８ｉ９",
        ] {
            let pasted = Event::Input(Input::Paste(text.to_owned()));
            assert_eq!(in_one_burst(keys(text)), [pasted], "{text}");
        }
        for text in [
            "123\n", "5\n", "111111", "h8", "J10\n", "ㅗ10\n", "ｈ８\n", "z99", "1b", "?",
        ] {
            assert_eq!(in_one_burst(keys(text)), keys(text), "{text}");
        }
    }

    #[test]
    fn any_other_key_ends_a_burst_and_keeps_its_place() {
        let events = || {
            let down = press(Key::Arrow(Arrow::Down));
            keys("h8")
                .into_iter()
                .chain([down])
                .chain(keys("\ni9"))
                .chain([Event::Quit])
                .collect()
        };
        assert_eq!(in_one_burst(events()), events());
    }
}
