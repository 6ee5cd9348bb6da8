//! Piskvork's `.rec`: Black's name, White's, moves as in a `.psq` but counted
//! from 0, and an error code. It names neither the size nor the rule.

use super::draft::{Draft, Notation};
use super::{psq, words};
use crate::games::omok::Stone;

pub fn is(text: &str) -> bool {
    let is_move = words::lines(text).map(|line| psq::column_and_row(line).is_some());
    is_move.take(3).eq([false, false, true])
}

pub fn read(text: &str) -> Draft {
    let mut draft = Draft::new(Notation::NumbersFrom(0));
    let mut lines = words::lines(text).peekable();
    for (stone, name) in Stone::BOTH.into_iter().zip(&mut lines) {
        draft.name(stone, name);
    }
    psq::read_moves(&mut lines, &mut draft);
    for line in lines {
        match line.parse() {
            Ok(code) => psq::read_error_code(code, &mut draft),
            Err(_) => draft.not_a_move(line),
        }
    }
    draft
}
