//! Omok's line-by-line texts. Scripts rely on the prompt, the tags and the last line.

use crate::games::omok::matches::Refusal;
use crate::games::omok::{IllegalMove, Outcome, Point, Size, Stone};
use crate::text::{Lang, online, say};

pub fn player(stone: Stone) -> u8 {
    match stone {
        Stone::Black => 1,
        Stone::White => 2,
    }
}

pub fn how_to_move(lang: Lang, size: Size) -> String {
    let (last, centre) = (size.get() - 1, size.centre());
    let (name, row, column) = (centre.name(size), centre.row, centre.column);
    say!(
        lang,
        "왼쪽 위부터 0~{last}까지 센 '행 열'이나 자리 이름을 입력하세요. 한가운데는 '{row} {column}' 또는 '{name}'입니다.",
        "Enter ROW COLUMN (0 to {last}, from the top left) or a point's name. The centre is '{row} {column}' or '{name}'.",
    )
}

pub fn turn(lang: Lang, stone: Stone) -> String {
    let player = player(stone);
    say!(
        lang,
        "Player {player}'s Turn (1=흑, 2=백)",
        "Player {player}'s Turn (1=Black, 2=White)"
    )
}

pub fn computer_plays(lang: Lang, point: Point, size: Size) -> String {
    let (name, Point { row, column }) = (point.name(size), point);
    say!(
        lang,
        "컴퓨터: {name} ({row} {column})",
        "Computer: {name} ({row} {column})"
    )
}

pub fn not_a_move(lang: Lang, size: Size) -> String {
    format!("[Error] {}", how_to_move(lang, size))
}

pub fn refusal(lang: Lang, refusal: Refusal, size: Size) -> String {
    let is_foul = matches!(refusal, Refusal::Illegal(IllegalMove::Forbidden(_)));
    let tag = if is_foul { "Renju" } else { "Error" };
    let (headline, _) = online::play::refusal(lang, refusal, size);
    format!("[{tag}] {headline}.")
}

pub fn result(outcome: Outcome) -> String {
    match outcome.winner() {
        Some(winner) => format!("Player {} Win!", player(winner)),
        None => "Draw!".to_owned(),
    }
}
