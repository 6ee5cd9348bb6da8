//! SGF. Omok is `GM[4]`, but programs write other numbers too, so any is read.

use std::collections::BTreeMap;

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SgfProp, go};

use super::{BadRecord, Draft, Record, parse_rule, parse_size, rule_word};
use crate::games::omok::{Outcome, Point, Rule, Size, Stone};

/// The parser's tree is recursive. No board holds a line of play a fifth this long.
pub const DEEPEST: usize = 2000;
/// Opening rules that are played under Renju's restrictions, as `RU` names them.
const RENJU_OPENINGS: [&str; 6] = [
    "renju",
    "rif",
    "soosyrv",
    "taraguchi",
    "yamaguchi",
    "sakata",
];

/// The text from the first game on.
pub fn find(text: &str) -> Option<&str> {
    let mut trees = text.match_indices('(').map(|(at, _)| &text[at..]);
    trees.find(|tree| tree[1..].trim_start().starts_with(';'))
}

pub fn parse(collection: &str) -> Result<Record, BadRecord> {
    let (first_game, other_games) = split(collection)?;
    let properties = match sgf_parse::parse(first_game)
        .ok()
        .and_then(|mut trees| trees.pop())
    {
        Some(GameTree::GoGame(root)) => main_line(&root, |property| match property {
            go::Prop::PB(name) | go::Prop::PW(name) => Some(&name.text),
            go::Prop::C(comment) => Some(&comment.text),
            _ => None,
        }),
        Some(GameTree::Unknown(root)) => main_line(&root, |property| match property {
            Prop::PB(name) | Prop::PW(name) => Some(&name.text),
            Prop::C(comment) => Some(&comment.text),
            _ => None,
        }),
        None => return Err(BadRecord::BrokenSgf),
    };
    Ok(Record {
        other_games,
        ..read(&properties)?
    })
}

/// The first game, and how many follow it.
fn split(collection: &str) -> Result<(&str, usize), BadRecord> {
    let (mut branches, mut depth, mut ends) = (Vec::new(), 0, Vec::new());
    let mut bytes = collection.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'[' => {
                let mut escaped = false;
                bytes.find(|&(_, byte)| {
                    let closes = byte == b']' && !escaped;
                    escaped = byte == b'\\' && !escaped;
                    closes
                });
            }
            b'(' => branches.push(depth),
            b';' if !branches.is_empty() => depth += 1,
            b')' => {
                let Some(branched_at) = branches.pop() else {
                    continue;
                };
                if branches.is_empty() && depth > 0 {
                    ends.push(at);
                }
                depth = if branches.is_empty() { 0 } else { branched_at };
            }
            _ => {}
        }
        if depth.max(branches.len()) > DEEPEST {
            return Err(BadRecord::TooDeep);
        }
    }
    let end = *ends.first().ok_or(BadRecord::BrokenSgf)?;
    Ok((&collection[..=end], ends.len() - 1))
}

/// Each property as its name and value. `prose` gives the values that may hold escapes.
fn main_line<P: SgfProp>(
    root: &SgfNode<P>,
    prose: fn(&P) -> Option<&String>,
) -> Vec<(String, String)> {
    let value = |property: &P| {
        let written = property.to_string();
        let inside = written
            .split_once('[')
            .map_or("", |(_, rest)| rest.trim_end_matches(']'));
        prose(property)
            .map_or(inside, String::as_str)
            .trim()
            .to_owned()
    };
    let properties = root.main_variation().flat_map(SgfNode::properties);
    properties
        .map(|property| (property.identifier(), value(property)))
        .collect()
}

fn read(properties: &[(String, String)]) -> Result<Record, BadRecord> {
    let get = |wanted| {
        properties
            .iter()
            .find(|(name, _)| name == wanted)
            .map(|(_, value)| value.as_str())
    };
    let usual_size = if get("GM") == Some("4") {
        Size::SMALL
    } else {
        Size::FULL
    };
    let mut draft = Draft::new(get("SZ").map_or(Ok(usual_size), parse_size)?);
    draft.rule = get("RU").and_then(named_rule);
    draft.resigned = get("RE").and_then(|result| match result.to_ascii_uppercase().as_str() {
        "B+R" | "B+RESIGN" => Some(Stone::White),
        "W+R" | "W+RESIGN" => Some(Stone::Black),
        _ => None,
    });
    let mut comments = BTreeMap::new();
    for (name, value) in properties {
        match name.as_str() {
            "B" => read_move(Stone::Black, value, &mut draft)?,
            "W" => read_move(Stone::White, value, &mut draft)?,
            "AB" | "AW" | "AE" if !value.is_empty() => return Err(BadRecord::SetUpStones),
            "C" if !value.is_empty() => drop(comments.insert(draft.moves.len(), value.clone())),
            _ => {}
        }
    }
    if get("SZ").is_none()
        && draft
            .moves
            .iter()
            .any(|&(point, _)| !draft.size.contains(point))
    {
        draft.size = Size::FULL;
    }
    let names = ["PB", "PW"].map(|name| get(name).unwrap_or_default().to_owned());
    Ok(Record {
        names,
        comments,
        ..draft.judge()?.into()
    })
}

/// By name, or by the Gomocup protocol's number. A go program's `Japanese` names none.
fn named_rule(value: &str) -> Option<Rule> {
    let value = value.to_ascii_lowercase();
    match value.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        name if RENJU_OPENINGS
            .iter()
            .any(|opening| name.starts_with(opening)) =>
        {
            Some(Rule::Renju)
        }
        name => parse_rule(name),
    }
}

/// Column, then row, from `aa` at the top left.
fn read_move(stone: Stone, value: &str, draft: &mut Draft) -> Result<(), BadRecord> {
    let is_pass = value.is_empty() || value == "tt" && draft.size != Size::LARGEST;
    if is_pass {
        return Ok(());
    }
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = value.to_ascii_lowercase().as_bytes() else {
        return Err(draft.not_a_move(value));
    };
    if stone != Stone::after(draft.moves.len()) {
        return Err(BadRecord::OutOfTurn {
            number: draft.moves.len() + 1,
            stone,
        });
    }
    let point = Point::new(row - b'a', column - b'a');
    let written = if draft.size.contains(point) {
        point.name(draft.size)
    } else {
        value.to_owned()
    };
    draft.moves.push((point, written));
    Ok(())
}

pub fn write(
    Record {
        game,
        names,
        comments,
        ..
    }: &Record,
) -> String {
    let property = |name: &str, value: &str| match value {
        "" => String::new(),
        _ => Prop::new(name.to_owned(), vec![value.to_owned()]).to_string(),
    };
    let comment = |moves| property("C", comments.get(&moves).map_or("", String::as_str));
    let letter = |stone| if stone == Stone::Black { "B" } else { "W" };
    let result = match game.outcome() {
        Some(Outcome::Five { winner }) => format!("{}+", letter(winner)),
        Some(Outcome::Resignation { winner }) => format!("{}+R", letter(winner)),
        Some(Outcome::Draw) => "0".to_owned(),
        None => String::new(),
    };
    let root = [
        property("PB", &names[0]),
        property("PW", &names[1]),
        property("RE", &result),
        comment(0),
    ];
    let moves = game.moves().iter().enumerate().map(|(index, point)| {
        let [column, row] = [point.column, point.row].map(|line| char::from(b'a' + line));
        format!(
            ";{}[{column}{row}]{}",
            letter(Stone::after(index)),
            comment(index + 1)
        )
    });
    let (size, rule) = (game.size().get(), rule_word(game.rule()));
    format!(
        "(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]{}\n{})\n",
        root.concat(),
        moves.collect::<String>()
    )
}
