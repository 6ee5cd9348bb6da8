//! Gomocup's `.psq`: a header, a `column,row,milliseconds` line for each move,
//! counted from 1 at the top left, and then the players.

use super::{BadRecord, Draft, Record, parse_size};
use crate::games::omok::Point;

const MAGIC: &str = "piskvorky";
const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];

/// The text after the format's first word.
pub fn find(text: &str) -> Option<&str> {
    text.get(text.to_ascii_lowercase().find(MAGIC)? + MAGIC.len()..)
}

pub fn parse(text: &str) -> Result<Record, BadRecord> {
    let mut lines = text
        .split(['\r', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let size = lines
        .next()
        .and_then(|header| header.split(SEPARATORS).next());
    let mut draft = Draft::new(parse_size(size.unwrap_or_default())?);
    let mut trailer = Vec::new();
    for line in lines {
        match (row_and_column(line), trailer.first()) {
            (Some((row, column)), None) => draft.push(Point::on(draft.size, row, column), line)?,
            // Moves go on after it, so that line was a damaged move and not a name.
            (Some(_), Some(&stray)) => return Err(draft.not_a_move(stray)),
            (None, _) => trailer.push(line),
        }
    }
    let looks_like_a_move =
        |line: &str| line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(',');
    if let Some(cut_short) = trailer.first().filter(|line| looks_like_a_move(line)) {
        return Err(draft.not_a_move(cut_short));
    }
    let mut names = trailer
        .into_iter()
        .take_while(|line| line.parse::<i64>().is_err());
    let names = [(); 2].map(|()| names.next().unwrap_or_default().to_owned());
    Ok(Record {
        names,
        ..draft.judge()?.into()
    })
}

fn row_and_column(line: &str) -> Option<(i64, i64)> {
    let fields = line.split(SEPARATORS).filter(|field| !field.is_empty());
    let numbers = fields
        .take(4)
        .map(|field| field.parse().ok())
        .collect::<Option<Vec<i64>>>()?;
    match numbers[..] {
        [column, row, _milliseconds] => Some((row.saturating_sub(1), column.saturating_sub(1))),
        _ => None,
    }
}
