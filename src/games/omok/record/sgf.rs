//! SGF. Omok is `GM[4]`, but programs write other numbers too, so any is read.
//! Variations are stepped over and never built, so their number and depth cost nothing.

use super::collection::Drafts;
use super::draft::{Claim, Draft, Notation, Patch, Spot};
use super::words::{self, excerpt};
use super::{BadRecord, Cause, Ending, Move, Record, Verdict};
use crate::games::omok::{Opening, Rule, Size, Stone, TimeControl};

/// More than a draft keeps of any value.
const VALUE_LENGTH: usize = 30_000;

pub fn is(text: &str) -> bool {
    next_game(text).is_some()
}

/// The text inside the next game's opening bracket. Some programs leave out its first `;`.
fn next_game(text: &str) -> Option<&str> {
    let mut trees = text.match_indices('(').map(|(at, _)| &text[at + 1..]);
    trees.find(|tree| {
        let node = tree.trim_start();
        let value = node.trim_start_matches(|c: char| c.is_ascii_uppercase());
        node.starts_with(';') || value.len() < node.len() && value.starts_with('[')
    })
}

pub fn read(mut text: &str, drafts: &mut Drafts) -> Result<(), BadRecord> {
    while let Some(tree) = next_game(text) {
        let mut draft = Draft::new(Notation::Letters);
        text = read_game(tree, &mut draft).unwrap_or_else(|| {
            draft.fail(BadRecord::Broken);
            ""
        });
        drafts.add(draft)?;
    }
    Ok(())
}

/// Reads the main line, and returns the text after the game if it has an end.
fn read_game<'t>(tree: &'t str, draft: &mut Draft) -> Option<&'t str> {
    let (mut depth, mut on_main_line) = (1_usize, true);
    let (mut name, mut name_has_value) = (String::new(), false);
    // A node's comment may stand before its move.
    let mut comment = None;
    let mut bytes = tree.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'[' => {
                let mut escaped = false;
                let (end, _) = bytes.find(|&(_, byte)| {
                    let closes = byte == b']' && !escaped;
                    escaped = byte == b'\\' && !escaped;
                    closes
                })?;
                let value = tree[at + 1..end].trim();
                match name.as_str() {
                    _ if !on_main_line => {}
                    "C" => comment = Some(value),
                    name => read_property(name, value, draft),
                }
                name_has_value = true;
            }
            // Early versions spelt names out, as in `SiZe`, and only the capitals count.
            b'A'..=b'Z' => {
                if std::mem::take(&mut name_has_value) {
                    name.clear();
                }
                name.push(byte.into());
            }
            b'a'..=b'z' if name_has_value => name.clear(),
            b';' | b'(' | b')' => {
                name.clear();
                if let Some(comment) = comment.take() {
                    draft.comment(&unescaped(comment));
                }
                if byte == b'(' {
                    depth += 1;
                } else if byte == b')' {
                    (depth, on_main_line) = (depth - 1, false);
                    if depth == 0 {
                        return Some(&tree[at + 1..]);
                    }
                }
            }
            _ => {}
        }
    }
    None
}

fn read_property(name: &str, value: &str, draft: &mut Draft) {
    match name {
        "B" => read_move(Stone::Black, value, draft),
        "W" => read_move(Stone::White, value, draft),
        _ if value.is_empty() => {}
        "AB" => read_set_up(Some(Stone::Black), value, draft),
        "AW" => read_set_up(Some(Stone::White), value, draft),
        "AE" => read_set_up(None, value, draft),
        "PL" if draft.turns().is_empty() => draft.first = colour(value).map(|it| it.0),
        "SZ" => draft.read_size(value),
        "RU" => draft.rule = rule(value),
        "RE" => draft.claim = verdict(&excerpt(value)).map(Claim::Verdict),
        "PB" => draft.name(Stone::Black, &unescaped(value)),
        "PW" => draft.name(Stone::White, &unescaped(value)),
        "ON" => draft.opening = opening(&excerpt(value)),
        "OT" => draft.clock = TimeControl::read(&excerpt(value)).unwrap_or_default(),
        "DT" => draft.date(value),
        _ => {}
    }
}

/// A backslash protects the next character, or joins two lines.
fn unescaped(value: &str) -> String {
    let value = value[..value.floor_char_boundary(4 * VALUE_LENGTH)].replace("\r\n", "\n");
    let mut letters = value.chars();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => text.extend(letters.next().filter(|&next| next != '\n')),
            _ => text.push(letter),
        }
    }
    text
}

/// By name, or by the Gomocup protocol's number.
fn rule(value: &str) -> Option<Rule> {
    match value {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" => Some(Rule::Renju),
        name => words::rule(name),
    }
}

/// As we write it: `swap2, 5 stones`.
fn opening(value: &str) -> Option<(Opening, usize)> {
    let (word, stones) = value.strip_suffix(" stones")?.split_once(", ")?;
    Opening::from_word(word).zip(stones.parse().ok())
}

/// The colour that `text` starts with, and the rest.
fn colour(text: &str) -> Option<(Stone, &str)> {
    let starts = [["black", "b", "黑", "黒"].as_slice(), &["white", "w", "白"]];
    Stone::BOTH
        .into_iter()
        .zip(starts)
        .find_map(|(stone, starts)| {
            Some((
                stone,
                starts
                    .iter()
                    .find_map(|start| words::after(text, start))?
                    .trim(),
            ))
        })
}

/// SGF's own `B+R`, `W+T` or `0`, or a score, or the words that some programs write.
fn verdict(value: &str) -> Option<Verdict> {
    let value = value.to_ascii_lowercase();
    if matches!(value.as_str(), "0" | "d" | "draw" | "jigo" | "=") || value.starts_with('和') {
        return Some(Verdict::Drawn);
    }
    let Some((stone, how)) = colour(&value) else {
        return words::score(&value);
    };
    let cause = match how.strip_prefix('+').map(|how| how.trim().chars().next()) {
        Some(Some('r')) => Some(Cause::Resignation),
        Some(Some('t')) => Some(Cause::Time),
        Some(Some('f')) => Some(Cause::Forfeit),
        Some(_) => None,
        None if how.is_empty() || how.starts_with("win") || how.contains(['胜', '勝']) => None,
        None if how.starts_with("resign") => {
            return Some(Verdict::Won(stone.other(), Some(Cause::Resignation)));
        }
        None => return None,
    };
    Some(Verdict::Won(stone, cause))
}

/// Column, then row, from `aa` at the top left.
fn spot(value: &str) -> Option<Spot> {
    let line = |letter: u8| {
        letter
            .is_ascii_alphabetic()
            .then(|| letter.to_ascii_lowercase() - b'a')
    };
    let &[column, row] = value.as_bytes() else {
        return None;
    };
    Some(Spot {
        column: line(column)?,
        row: line(row)?,
    })
}

fn read_move(stone: Stone, value: &str, draft: &mut Draft) {
    let is_pass = value.is_empty()
        || value.eq_ignore_ascii_case(words::PASS)
        || value == "tt" && draft.size != Some(Size::LARGEST);
    match spot(value) {
        _ if is_pass => draft.play(None, Some(stone)),
        Some(spot) => draft.play(Some(spot), Some(stone)),
        None => draft.not_a_move(value),
    }
}

/// A point, or the rectangle between two.
fn read_set_up(stone: Option<Stone>, value: &str, draft: &mut Draft) {
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    match spot(one).zip(spot(other)) {
        Some(corners) => draft.set_up(Patch {
            corners: corners.into(),
            stone,
        }),
        None => draft.fail(BadRecord::SetUpStone(excerpt(value))),
    }
}

pub fn write(record: &Record) -> String {
    let letter = |stone| if stone == Stone::Black { "B" } else { "W" };
    let property = |name: &str, value: &str| match value {
        "" => String::new(),
        _ => format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]")),
    };
    let comment = |moves| property("C", record.comments.get(&moves).map_or("", String::as_str));
    let result = record.ending.map_or_else(String::new, |ending| {
        let how = match ending {
            Ending::Declared(Verdict::Won(_, Some(Cause::Resignation))) => "R",
            Ending::Declared(Verdict::Won(_, Some(Cause::Time))) => "T",
            Ending::Declared(Verdict::Won(_, Some(Cause::Forfeit))) | Ending::Foul(..) => "F",
            _ => "",
        };
        let won = |winner| format!("{}+{how}", letter(winner));
        ending.winner().map_or_else(|| "0".to_owned(), won)
    });
    let mut root = property("PB", &record.names[0]);
    root += &property("PW", &record.names[1]);
    root += &property("RE", &result);
    if let Some((opening, stones)) = record.opening {
        root += &property("ON", &format!("{}, {stones} stones", opening.word()));
    }
    if let Some(clock) = record.clock {
        if let TimeControl::Fischer { .. } = clock {
            root += &property("TM", &clock.at_start().as_secs().to_string());
        }
        root += &property("OT", &clock.to_string());
    }
    for stone in Stone::BOTH {
        for (index, point) in record.set_up(stone).into_iter().enumerate() {
            if index == 0 {
                root += &format!("A{}", letter(stone));
            }
            root += &format!("[{}]", words::letters(point.column, point.row));
        }
    }
    if !record.starts_as_usual() {
        root += &property("PL", letter(record.to_move(0)));
    }
    root += &comment(0);
    let moves = record.moves.iter().enumerate().map(|(index, &played)| {
        let value = match played {
            Move::Stone(point) => words::letters(point.column, point.row),
            Move::Pass => String::new(),
        };
        let colour = letter(record.to_move(index));
        format!(";{colour}[{value}]{}", comment(index + 1))
    });
    let (size, rule) = (record.size().get(), record.rule().word());
    format!(
        "(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]{root}\n{})\n",
        moves.collect::<String>()
    )
}
