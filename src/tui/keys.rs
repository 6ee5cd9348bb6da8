//! One table a page, from which dispatch, the footer and help all come.

use std::ops::RangeInclusive;

use crate::text::{Phrase, korean, narrow_char};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    /// -1 toward the top left, 1 toward the bottom right.
    pub fn sign(self) -> isize {
        match self {
            Self::Up | Self::Left => -1,
            Self::Down | Self::Right => 1,
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Arrow),
    Wheel(Arrow),
    Enter,
    Esc,
    Backspace,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl Key {
    /// A key is the same in either case, in full width, and with Korean input left on.
    pub fn shortcut(self) -> Self {
        let Self::Char(typed) = self else {
            return self;
        };
        Self::Char(
            korean::keys_behind(typed)
                .parse()
                .unwrap_or(narrow_char(typed))
                .to_ascii_lowercase(),
        )
    }

    fn cap(self) -> String {
        match self {
            Self::Char(' ') => "Space",
            Self::Char(character) => return character.to_uppercase().collect(),
            Self::Arrow(arrow) | Self::Wheel(arrow) => match arrow {
                Arrow::Up => "↑",
                Arrow::Down => "↓",
                Arrow::Left => "←",
                Arrow::Right => "→",
            },
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Backspace => "Bksp",
            Self::Tab => "Tab",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
        }
        .to_owned()
    }
}

enum Trigger<A> {
    Keys {
        first: Key,
        others: Vec<Key>,
        action: A,
    },
    Arrows(fn(Arrow) -> A),
    Vertical(fn(isize) -> A),
    Horizontal(fn(isize) -> A),
    /// One action for each digit in the range.
    Digits(RangeInclusive<u8>, Vec<A>),
    Letters(fn(char) -> A),
    Typing(fn(char) -> A),
}

struct Binding<A> {
    trigger: Trigger<A>,
    label: Phrase,
    in_footer: bool,
}

/// A binding as the footer and help show it.
pub struct Legend {
    pub cap: String,
    pub other_caps: Vec<String>,
    pub label: Phrase,
    /// What a click on it presses.
    pub key: Option<Key>,
    pub in_footer: bool,
}

/// The keys that are live now. The first row that matches wins.
pub struct Keymap<A>(Vec<Binding<A>>);

impl<A> Keymap<A> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    fn bind(mut self, trigger: Trigger<A>, label: Phrase) -> Self {
        self.0.push(Binding {
            trigger,
            label,
            in_footer: true,
        });
        self
    }

    /// Letters are given in lower case.
    pub fn key(self, key: impl Into<Key>, label: Phrase, action: A) -> Self {
        self.bind(
            Trigger::Keys {
                first: key.into(),
                others: Vec::new(),
                action,
            },
            label,
        )
    }

    /// Another key for the `key` row just added.
    pub fn or(mut self, key: impl Into<Key>) -> Self {
        if let Some(Binding {
            trigger: Trigger::Keys { others, .. },
            ..
        }) = self.0.last_mut()
        {
            others.push(key.into());
        }
        self
    }

    pub fn arrows(self, label: Phrase, action: fn(Arrow) -> A) -> Self {
        self.bind(Trigger::Arrows(action), label)
    }

    /// Up, down and the mouse wheel, as -1 and 1.
    pub fn vertical(self, label: Phrase, action: fn(isize) -> A) -> Self {
        self.bind(Trigger::Vertical(action), label)
    }

    /// Left and right, as -1 and 1.
    pub fn horizontal(self, label: Phrase, action: fn(isize) -> A) -> Self {
        self.bind(Trigger::Horizontal(action), label)
    }

    pub fn digits(self, range: RangeInclusive<u8>, label: Phrase, action: fn(u8) -> A) -> Self {
        self.bind(
            Trigger::Digits(range.clone(), range.map(action).collect()),
            label,
        )
    }

    /// An action for each digit from 1.
    pub fn numbered(self, label: Phrase, actions: impl IntoIterator<Item = A>) -> Self {
        let actions = Vec::from_iter(actions.into_iter().take(9));
        self.bind(Trigger::Digits(1..=actions.len() as u8, actions), label)
    }

    /// A to Z, in lower case.
    pub fn letters(self, label: Phrase, action: fn(char) -> A) -> Self {
        self.bind(Trigger::Letters(action), label)
    }

    /// Every character that no earlier row takes, exactly as typed.
    pub fn typing(self, label: Phrase, action: fn(char) -> A) -> Self {
        self.bind(Trigger::Typing(action), label)
    }

    /// Leaves the row just added out of the footer.
    pub fn help_only(mut self) -> Self {
        if let Some(binding) = self.0.last_mut() {
            binding.in_footer = false;
        }
        self
    }

    /// Drops the row just added unless it is `live`.
    pub fn when(mut self, live: bool) -> Self {
        if !live {
            self.0.pop();
        }
        self
    }

    pub fn action(self, key: Key) -> Option<A> {
        self.0
            .into_iter()
            .find_map(|binding| binding.trigger.action(key))
    }

    pub fn legends(&self) -> Vec<Legend> {
        self.0.iter().map(Binding::legend).collect()
    }
}

impl<A> Trigger<A> {
    fn action(self, key: Key) -> Option<A> {
        match (self, key) {
            (
                Self::Keys {
                    first,
                    others,
                    action,
                },
                _,
            ) => (first == key.shortcut() || others.contains(&key.shortcut())).then_some(action),
            (Self::Arrows(action), Key::Arrow(arrow)) => Some(action(arrow)),
            (Self::Vertical(action), Key::Arrow(arrow) | Key::Wheel(arrow)) => {
                arrow.is_vertical().then(|| action(arrow.sign()))
            }
            (Self::Horizontal(action), Key::Arrow(arrow)) => {
                (!arrow.is_vertical()).then(|| action(arrow.sign()))
            }
            (Self::Digits(range, actions), Key::Char(typed)) => {
                let is_typed =
                    |(digit, _): &(u8, A)| narrow_char(typed).to_digit(10) == Some((*digit).into());
                range.zip(actions).find(is_typed).map(|(_, action)| action)
            }
            (Self::Letters(action), _) => match key.shortcut() {
                Key::Char(letter @ 'a'..='z') => Some(action(letter)),
                _ => None,
            },
            (Self::Typing(action), Key::Char(character)) => Some(action(character)),
            _ => None,
        }
    }
}

impl<A> Binding<A> {
    fn legend(&self) -> Legend {
        let (mut key, mut other_caps) = (None, Vec::new());
        let cap = match &self.trigger {
            Trigger::Keys { first, others, .. } => {
                key = Some(*first);
                other_caps = others.iter().map(|other| other.cap()).collect();
                first.cap()
            }
            Trigger::Arrows(_) => "←↑↓→".to_owned(),
            Trigger::Vertical(_) => "↑↓".to_owned(),
            Trigger::Horizontal(_) => "←→".to_owned(),
            Trigger::Digits(range, _) => format!("{}-{}", range.start(), range.end()),
            Trigger::Letters(_) => "A-Z".to_owned(),
            Trigger::Typing(_) => "abc".to_owned(),
        };
        Legend {
            cap,
            other_caps,
            label: self.label,
            key,
            in_footer: self.in_footer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_live_row_answers_a_key() {
        const LABEL: Phrase = Phrase("", "");
        let keys = || {
            Keymap::new()
                .key('1', LABEL, 100)
                .when(false)
                .key('2', LABEL, 200)
                .or('u')
                .digits(1..=3, LABEL, isize::from)
                .vertical(LABEL, |by| by * 10)
        };
        for (key, action) in [
            (Key::Char('1'), Some(1)),
            (Key::Char('2'), Some(200)),
            (Key::Char('u'), Some(200)),
            (Key::Char('Ｕ'), Some(200)),
            (Key::Char('３'), Some(3)),
            (Key::Char('4'), None),
            (Key::Wheel(Arrow::Up), Some(-10)),
            (Key::Arrow(Arrow::Left), None),
        ] {
            assert_eq!(keys().action(key), action, "{key:?}");
        }
    }
}
