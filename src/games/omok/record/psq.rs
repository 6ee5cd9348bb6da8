//! Piskvork's `.psq`: a header, a `column,row,milliseconds` line for each move,
//! counted from 1 at the top left, the players, and an error code. Gomocup's
//! manager adds a line with the result and the league.

use std::iter::Peekable;

use super::collection::Drafts;
use super::draft::{Claim, Draft, Notation};
use super::{BadRecord, Cause, Verdict, words};
use crate::games::omok::Stone;

const TIMED_OUT: i64 = 15;
const FAILED: i64 = -2;
const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];
/// How far down the header may stand, under a title.
const TITLE_LINES: usize = 10;

pub fn is(text: &str) -> bool {
    let mut lines = words::lines(text).take(TITLE_LINES);
    lines.any(|line| header(line).is_some())
}

/// The fields after the format's first word.
fn header(line: &str) -> Option<&str> {
    let rest = words::after(line.trim_start_matches('"'), "piskvorky")?;
    let is_size = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    fields(rest).next().is_some_and(is_size).then_some(rest)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line
        .split(SEPARATORS)
        .map(|field| field.trim_matches('"').trim());
    fields.filter(|field| !field.is_empty())
}

pub fn read(text: &str, drafts: &mut Drafts) -> Result<(), BadRecord> {
    let mut lines = words::lines(text).peekable();
    while let Some(header) = lines.find_map(header) {
        let body = std::iter::from_fn(|| lines.next_if(|line| self::header(line).is_none()));
        drafts.add(read_game(header, body))?;
    }
    Ok(())
}

fn read_game<'t>(header: &str, lines: impl Iterator<Item = &'t str>) -> Draft {
    let mut draft = Draft::new(Notation::NumbersFrom(1));
    draft.read_size(fields(header).next().unwrap_or_default());
    let mut lines = lines
        .filter(|line| fields(line).next().is_some())
        .peekable();
    read_moves(&mut lines, &mut draft);
    let mut seats = Stone::BOTH.to_vec();
    if fields(header).nth(2) != Some("1") {
        seats.reverse();
    }
    let stray = lines.peek().copied().unwrap_or_default();
    for line in lines {
        let mut fields = fields(line);
        let number = fields.next().and_then(|field| field.parse().ok());
        match (number, fields.next()) {
            // Moves go on after it, so that line was a damaged move and not a name.
            _ if column_and_row(line).is_some() => draft.not_a_move(stray),
            (Some(result @ 0..=2), Some(league)) if league.starts_with(char::is_alphabetic) => {
                read_league(result, league, &mut draft);
            }
            (Some(1..), _) if line == stray && line.contains(',') => draft.not_a_move(line),
            (Some(code), None) => {
                read_error_code(code, &mut draft);
                seats.clear();
            }
            _ => {
                if let Some(stone) = seats.pop() {
                    draft.name(stone, line.trim_end_matches(SEPARATORS));
                }
            }
        }
    }
    draft
}

/// The winner, 1 or 2, is counted from the end of an opening whose length is not given.
fn read_league(result: i64, league: &str, draft: &mut Draft) {
    draft.rule = words::rule(league);
    draft.claim = Some(match result {
        0 => Claim::Verdict(Verdict::Drawn),
        _ => Claim::LastMoverWon(None),
    });
}

/// Takes every line up to the first that is no move.
pub fn read_moves<'t>(lines: &mut Peekable<impl Iterator<Item = &'t str>>, draft: &mut Draft) {
    while let Some(&line) = lines.peek()
        && let Some((column, row)) = column_and_row(line)
    {
        draft.place(column, row, line);
        lines.next();
    }
}

/// Of the program that was to move.
pub fn read_error_code(code: i64, draft: &mut Draft) {
    let cause = match code {
        TIMED_OUT => Cause::Time,
        FAILED => Cause::Forfeit,
        _ => return,
    };
    draft.claim = Some(Claim::LastMoverWon(Some(cause)));
}

pub fn column_and_row(line: &str) -> Option<(i64, i64)> {
    let mut numbers = fields(line).map(|field| field.parse().ok());
    let [column, row, _milliseconds] = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some((column, row))
}
