//! The vocabulary that several formats share.

use super::Verdict;
use crate::games::omok::{Rule, Stone};

pub const PASS: &str = "pass";
/// How the names of rules, leagues and opening procedures begin.
const RULES: [(&str, Rule); 11] = [
    ("renju", Rule::Renju),
    ("rif", Rule::Renju),
    ("soosyrv", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("sakata", Rule::Renju),
    ("standard", Rule::Standard),
    ("freestyle", Rule::Freestyle),
    ("fastgame", Rule::Freestyle),
    ("casual", Rule::Casual),
];

/// Of `Renju`, `Soosyrv-8` or `Freestyle15_2`. A go program's `Japanese` names none.
pub fn rule(name: &str) -> Option<Rule> {
    let named = RULES.iter().find(|it| after(name.trim(), it.0).is_some());
    named.map(|it| it.1)
}

/// `1-0`, `0:1` or `1/2-1/2`, with Black's points first.
pub fn score(text: &str) -> Option<Verdict> {
    let is_half = |points| matches!(points, "1/2" | "1⁄2" | "½" | "0.5" | "0,5");
    let (black, white) = text.split_once(['-', ':', '–'])?;
    match (black.trim(), white.trim()) {
        ("1", "0") => Some(Verdict::Won(Stone::Black, None)),
        ("0", "1") => Some(Verdict::Won(Stone::White, None)),
        (black, white) => (is_half(black) && is_half(white)).then_some(Verdict::Drawn),
    }
}

/// A point as SGF writes it.
pub fn letters(column: u8, row: u8) -> String {
    String::from_iter([column, row].map(|line| char::from(b'a' + line)))
}

/// What follows `start`, in whatever case it is written.
pub fn after<'t>(text: &'t str, start: &str) -> Option<&'t str> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.eq_ignore_ascii_case(start).then_some(rest)
}

/// The lines that hold anything, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.split(['\r', '\n', '\u{1a}']).map(str::trim);
    lines.filter(|line| !line.is_empty())
}

pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(20).collect()
}
