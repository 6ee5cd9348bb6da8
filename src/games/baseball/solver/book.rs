//! The strategies in `assets/baseball/`, worked out ahead of time.
//!
//! A book holds a tree for each kind of opening, with or without a 0, the best first. An
//! unindented line is an opening and its total. Under a guess, indented by one more space,
//! come its scores, each with the guess to make next. One or two secrets need no line.

use std::iter::Peekable;
use std::str::Lines;
use std::sync::OnceLock;

use super::symmetry::Renaming;
use crate::games::baseball::{Clues, Code, Mode, Score};

pub struct Opening {
    pub total: u32,
    pub plan: Plan,
}

pub struct Plan {
    pub guess: Code,
    pub replies: Vec<(Score, Plan)>,
}

pub fn openings(mode: Mode) -> &'static [Opening] {
    static BOOKS: [OnceLock<Vec<Opening>>; 4] = [const { OnceLock::new() }; 4];
    BOOKS[mode as usize].get_or_init(|| {
        let text = match mode {
            Mode::Classic => include_str!("../../../../assets/baseball/classic.txt"),
            Mode::Normal => include_str!("../../../../assets/baseball/normal.txt"),
            Mode::Hard => include_str!("../../../../assets/baseball/hard.txt"),
            Mode::VeryHard => include_str!("../../../../assets/baseball/very-hard.txt"),
        };
        let mut lines = text.lines().peekable();
        std::iter::from_fn(|| read_opening(mode, &mut lines)).collect()
    })
}

/// The total of a game that opens with `guess`.
pub fn opening_total(mode: Mode, guess: Code) -> f64 {
    let alike = |opening: &&Opening| Renaming::between(opening.plan.guess, guess).is_some();
    let opening = openings(mode).iter().find(alike);
    opening.map_or(0.0, |opening| opening.total.into())
}

/// The book's next guess. Any first guess is one of its openings under other names.
pub fn look_up(clues: &Clues) -> Option<Code> {
    let mut plans = openings(clues.mode()).iter().map(|opening| &opening.plan);
    let Some(first) = clues.list().first() else {
        return plans.next().map(|plan| plan.guess);
    };
    let (mut plan, renaming) =
        plans.find_map(|plan| Some((plan, Renaming::between(plan.guess, first.guess)?)))?;
    for clue in clues.list() {
        if renaming.apply(plan.guess) != clue.guess {
            return None;
        }
        plan = &plan.replies.iter().find(|reply| reply.0 == clue.score)?.1;
    }
    Some(renaming.apply(plan.guess))
}

fn read_opening(mode: Mode, lines: &mut Peekable<Lines>) -> Option<Opening> {
    let (guess, total) = lines.next()?.split_once(' ')?;
    Some(Opening {
        total: total.parse().ok()?,
        plan: read_plan(mode, guess, 1, lines)?,
    })
}

fn read_plan(mode: Mode, guess: &str, indent: usize, lines: &mut Peekable<Lines>) -> Option<Plan> {
    let mut replies = Vec::new();
    while let Some(line) = lines.next_if(|line| line.len() - line.trim_start().len() == indent) {
        let (score, next) = line.trim_start().split_once(' ')?;
        let score = Score::from_notation(mode, score).ok()?;
        replies.push((score, read_plan(mode, next, indent + 1, lines)?));
    }
    let guess = Code::parse(mode, guess).ok()?;
    Some(Plan { guess, replies })
}
