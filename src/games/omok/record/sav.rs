//! Yixin-Board's `.sav`: the height, the width and the number of moves, a line
//! each, and then `row column` for each move, from 0 at the top left.

use super::draft::{Draft, Notation};
use super::{BadRecord, words};

pub fn is(text: &str) -> bool {
    header(&mut words::lines(text)).is_some()
}

fn header<'t>(lines: &mut impl Iterator<Item = &'t str>) -> Option<[usize; 3]> {
    let mut number = || lines.next()?.parse().ok();
    Some([number()?, number()?, number()?])
}

pub fn read(text: &str) -> Draft {
    let mut draft = Draft::new(Notation::NumbersFrom(0));
    let mut lines = words::lines(text);
    let [height, width, moves] = header(&mut lines).unwrap_or_default();
    draft.read_size(&format!("{width}x{height}"));
    for line in lines {
        let mut numbers = line.split_whitespace().map(str::parse);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(row)), Some(Ok(column)), None) => draft.place(column, row, line),
            _ => draft.not_a_move(line),
        }
    }
    if draft.turns().len() != moves {
        draft.fail(BadRecord::Broken);
    }
    draft
}
