//! Move lists: `h8i9i7`, `1. H8 2. I9`, `h8, i9`, after an optional `15x15 renju`.

use super::{BadRecord, Draft, Record, parse_rule, parse_size, rule_word};
use crate::games::omok::{BadPoint, Game, Outcome, Point, Size, Stone};

const RESIGNS: &str = "resigns";

fn colour_word(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "black",
        Stone::White => "white",
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn parse(text: &str) -> Result<Record, BadRecord> {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'));
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '×'));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let mut draft = Draft::new(Size::FULL);
    while let Some(word) = words.next() {
        let loser = Stone::BOTH
            .into_iter()
            .find(|&stone| word.eq_ignore_ascii_case(colour_word(stone)));
        if draft.moves.is_empty() && read_heading(word, &mut draft)? {
            continue;
        }
        if loser.is_some()
            && words
                .next_if(|next| next.eq_ignore_ascii_case(RESIGNS))
                .is_some()
        {
            draft.resigned = loser;
        } else if is_number(word) {
            // A move's number may stand before it, but two numbers together are no move.
            if words.peek().is_some_and(|next| is_number(next)) {
                return Err(draft.not_a_move(word));
            }
        } else if let Some(row) = words.next_if(|next| word.len() == 1 && is_number(next)) {
            read_moves(&format!("{word}{row}"), &mut draft)?;
        } else {
            read_moves(word, &mut draft)?;
        }
    }
    Ok(draft.judge()?.into())
}

/// Whether the word gave the size or the rule.
fn read_heading(word: &str, draft: &mut Draft) -> Result<bool, BadRecord> {
    let is_size =
        |(width, height): (&str, &str)| !width.is_empty() && is_number(width) && is_number(height);
    if word.split_once(['x', 'X', '×']).is_some_and(is_size) {
        draft.size = parse_size(word)?;
    } else if let Some(rule) = parse_rule(word) {
        draft.rule = Some(rule);
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// One name, or several run together.
fn read_moves(word: &str, draft: &mut Draft) -> Result<(), BadRecord> {
    let mut rest = word;
    while !rest.is_empty() {
        let next_letter = rest
            .char_indices()
            .skip(1)
            .find(|(_, c)| !c.is_ascii_digit());
        let (name, after) = rest.split_at(next_letter.map_or(rest.len(), |(at, _)| at));
        match Point::from_name(name, draft.size) {
            Err(BadPoint::Unreadable) => return Err(draft.not_a_move(rest)),
            point => draft.push(point, &name.to_ascii_uppercase())?,
        }
        rest = after;
    }
    Ok(())
}

pub fn write(game: &Game) -> String {
    let heading = format!("{0}x{0} {1}", game.size().get(), rule_word(game.rule()));
    let ending = match game.outcome() {
        Some(Outcome::Resignation { winner }) => {
            format!("{} {RESIGNS}\n", colour_word(winner.other()))
        }
        _ => String::new(),
    };
    format!("{heading}\n{}\n{ending}", game.move_names())
}
