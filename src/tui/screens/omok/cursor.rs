//! The cursor on a board. Arrows, the mouse and a typed name all move it.

use super::side::{Message, Tone};
use crate::games::omok::{BadPoint, Game, Point, Size};
use crate::text::{Lang, narrow, omok as text, shell};
use crate::tui::{Arrow, Key, Keymap};

/// A letter and two digits.
const LONGEST_NAME: usize = 3;

pub struct Cursor {
    pub point: Point,
    size: Size,
    /// The name so far. While there is one, digits belong to it.
    typed: String,
}

#[derive(Clone, Copy)]
pub enum Move {
    Step(Arrow),
    Hover(Point),
    Letter(char),
    Digit(u8),
    Erase,
    StopTyping,
}

impl Cursor {
    /// On the last stone.
    pub fn new(game: &Game) -> Self {
        Self {
            point: game.moves().last().copied().unwrap_or(game.size().centre()),
            size: game.size(),
            typed: String::new(),
        }
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn go_to(&mut self, point: Point) {
        self.point = point;
        self.typed.clear();
    }

    /// Goes to the point that a paste names, if that is all it holds.
    pub fn paste(&mut self, text: &str) -> bool {
        let named = Point::from_name(&narrow(text), self.size);
        named.map(|point| self.go_to(point)).is_ok()
    }

    fn named(&self) -> Result<Point, BadPoint> {
        Point::from_name(&self.typed, self.size)
    }

    /// While a name is being typed, these are all the keys there are.
    pub fn keys<A: From<Move>>(&self, place: fn(Point) -> A) -> Keymap<A> {
        let keys = Keymap::new()
            .arrows(shell::MOVE, |arrow| Move::Step(arrow).into())
            .letters(text::NAME_POINT, |letter| Move::Letter(letter).into())
            .help_only();
        if !self.is_typing() {
            return keys.key(Key::Enter, text::PLACE, place(self.point)).or(' ');
        }
        keys.digits(0..=9, text::ROW, |digit| Move::Digit(digit).into())
            .key(Key::Enter, text::PLACE, place(self.point))
            .when(self.named().is_ok())
            .key(Key::Backspace, text::ERASE, Move::Erase.into())
            .key(Key::Esc, shell::CANCEL, Move::StopTyping.into())
            .or(Key::Enter)
    }

    /// Returns whether anything changed. The mouse does not interrupt a name.
    pub fn apply(&mut self, change: Move) -> bool {
        match change {
            Move::Step(arrow) => self.go_to(self.stepped(arrow)),
            Move::Hover(point) if point == self.point || self.is_typing() => return false,
            Move::Hover(point) => self.point = point,
            Move::Letter(letter) => self.typed = letter.to_ascii_uppercase().into(),
            // One past the longest, so that too long a name is refused and not cut to fit.
            Move::Digit(_) if self.typed.len() > LONGEST_NAME => {}
            Move::Digit(digit) => self.typed += &digit.to_string(),
            Move::Erase => drop(self.typed.pop()),
            Move::StopTyping => self.typed.clear(),
        }
        self.point = self.named().unwrap_or(self.point);
        true
    }

    fn stepped(&self, arrow: Arrow) -> Point {
        let Point { row, column } = self.point;
        let step = |line: u8| {
            line.saturating_add_signed(arrow.sign() as i8)
                .min(self.size.get() - 1)
        };
        if arrow.is_vertical() {
            Point::new(step(row), column)
        } else {
            Point::new(row, step(column))
        }
    }

    /// The name being typed, and what comes next. A foul on the named point says more.
    pub fn message(&self, has_ruling: bool, lang: Lang) -> Option<Message> {
        let (tone, detail) = match self.named() {
            _ if !self.is_typing() => return None,
            Ok(_) if has_ruling => return None,
            Ok(_) => (Tone::Info, text::PLACE_NAMED.of(lang).to_owned()),
            Err(BadPoint::Unreadable) => (Tone::Info, text::type_row(lang, self.size)),
            Err(BadPoint::OffBoard) => (Tone::Bad, text::no_such_point(lang, self.size)),
        };
        Some(Message::new(tone, format!("{}_", self.typed), detail))
    }
}
