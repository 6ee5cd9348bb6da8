//! PlayOK's text: tags as in chess's PGN, then numbered moves with the choices of
//! Swap2 among them. Its names and its score are those of seats, not of colours.

use super::collection::Drafts;
use super::draft::{Claim, Draft, Notation};
use super::{BadRecord, Verdict, words};
use crate::games::omok::{Rule, Stone};

/// PlayOK's number for gomoku, which it plays to exactly five.
const GOMOKU: &str = "61";

/// Chess has the same tags, but for the one that names the game.
pub fn is(text: &str) -> bool {
    let lines = words::lines(text).skip_while(|line| tag(line).is_none());
    let mut tags = lines.map_while(tag);
    tags.any(|(name, value)| name == "GameType" && value.split(',').next() == Some(GOMOKU))
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    Some((name, value.trim().trim_matches(['"', '“', '”'])))
}

pub fn read(text: &str, drafts: &mut Drafts) -> Result<(), BadRecord> {
    let lines = words::lines(text).skip_while(|line| tag(line).is_none());
    let mut lines = lines.peekable();
    while lines.peek().is_some() {
        let mut draft = Draft::new(Notation::Names);
        draft.rule = Some(Rule::Standard);
        let mut score = None;
        while let Some((name, value)) = lines.peek().copied().and_then(tag) {
            match name {
                "Black" => draft.name(Stone::Black, value),
                "White" => draft.name(Stone::White, value),
                "Date" => draft.date(value),
                "Result" => score = words::score(value),
                "GameType" => read_game_type(value, &mut draft),
                _ => {}
            }
            lines.next();
        }
        let moves = std::iter::from_fn(|| lines.next_if(|line| tag(line).is_none()));
        read_moves(moves.flat_map(str::split_whitespace), score, &mut draft);
        drafts.add(draft)?;
    }
    Ok(())
}

fn read_game_type(value: &str, draft: &mut Draft) {
    let mut fields = value.split(',');
    if fields.next() != Some(GOMOKU) {
        draft.fail(BadRecord::UnknownFormat);
    } else if let Some(size) = fields.next() {
        draft.read_size(size);
    }
}

/// The seats take turns, and spend one on choosing a colour or, with `--`, on nothing.
fn read_moves<'t>(
    written: impl Iterator<Item = &'t str>,
    mut score: Option<Verdict>,
    draft: &mut Draft,
) {
    let (mut is_swapped, mut turns) = (false, 0);
    for word in written {
        if let Some(verdict) = words::score(word) {
            score = Some(verdict);
            break;
        }
        match word.rsplit('.').next().unwrap_or(word) {
            "" | "*" => continue,
            "--" => {}
            "black" => is_swapped = Stone::after(turns) != Stone::Black,
            "white" => is_swapped = Stone::after(turns) != Stone::White,
            name => draft.place_named(name),
        }
        turns += 1;
    }
    if is_swapped {
        draft.names.reverse();
    }
    draft.claim = score.map(|verdict| match verdict {
        Verdict::Won(seat, cause) if is_swapped => {
            Claim::Verdict(Verdict::Won(seat.other(), cause))
        }
        verdict => Claim::Verdict(verdict),
    });
}
