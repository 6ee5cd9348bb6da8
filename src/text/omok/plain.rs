//! Omok's line-by-line texts. Scripts rely on the prompt, the tags and the last line.

use super::{clock, colour, how_it_ended, names, opening};
use crate::games::omok::matches::{Action, Offer, Refusal};
use crate::games::omok::{Game, History, IllegalMove, Match, Point, Size, Stone, computer};
use crate::text::{Lang, Phrase, online, say};

pub const DRAW_DECLINED: Phrase = Phrase("무승부를 거절했어요.", "The draw was declined.");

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
        "왼쪽 위부터 0~{last}까지 센 '행 열'이나 자리 이름을 입력하세요. 한가운데는 '{row} {column}' 또는 '{name}'입니다. '무승부'는 무승부 제안, '기권'은 기권입니다.",
        "Enter ROW COLUMN (0 to {last}, from the top left) or a point's name. The centre is '{row} {column}' or '{name}'. 'draw' offers a draw, and 'resign' resigns.",
    )
}

pub fn command(line: &str) -> Option<Action> {
    match line.to_lowercase().as_str() {
        "draw" | "무승부" => Some(Action::Offer(Offer::Draw)),
        "resign" | "기권" => Some(Action::Resign),
        _ => None,
    }
}

pub fn given_stones(lang: Lang, history: &History) -> String {
    let (name, stones) = (
        opening::name(lang, history.opening()),
        history.game().move_names(),
    );
    format!("{name}: {stones}")
}

/// What comes before each answer, the computer's included.
pub fn prompt(lang: Lang, state: &Match) -> Vec<String> {
    let (history, is_computers) = (state.history(), computer::is_awaited(state));
    if let Some((_, by)) = state.offer() {
        let player = player(state.colour(by.other()));
        let question = say!(
            lang,
            "Player {player}, 무승부 제안을 받아들이려면 1, 계속 두려면 2를 입력하세요.",
            "Player {player}, a draw is offered. Enter 1 to accept, or 2 to play on."
        );
        return Vec::from_iter((!is_computers).then_some(question));
    }
    let times = state.clock().map(|it| {
        let time = |stone: Stone| {
            format!(
                "{} {}",
                colour(stone).of(lang),
                clock::reading(it.left[stone as usize])
            )
        };
        let times = Stone::BOTH.map(time).join(", ");
        say!(lang, "남은 시간: {times}", "Time left: {times}")
    });
    let mut lines = Vec::from_iter(times.into_iter().chain([turn(lang, history.to_act())]));
    if let Some((step, (what, why))) = history
        .step()
        .zip(opening::instruction(lang, history))
        .filter(|_| !is_computers)
    {
        let who = &names(lang, state)[step.by as usize];
        lines.extend([format!("({who}) {what}"), why].map(|line| line.replace('×', "x")));
        let offered = history.game().size().names(history.offered());
        lines.extend(
            (!offered.is_empty()).then(|| say!(lang, "5수 후보: {offered}", "On offer: {offered}")),
        );
        let choices = (1..).zip(step.choices());
        lines.extend(
            choices.map(|(number, choice)| {
                format!("{number}. {}", opening::label(lang, step, choice))
            }),
        );
    }
    lines
}

pub fn not_a_choice(lang: Lang, choices: usize) -> String {
    say!(
        lang,
        "[Error] 1부터 {choices}까지의 번호를 입력하세요.",
        "[Error] Enter a number from 1 to {choices}."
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
    format!("[{tag}] {headline}.").replace('×', "x")
}

/// The last line, after the cause if the board does not show it.
pub fn ending(lang: Lang, game: &Game) -> Vec<String> {
    let Some(outcome) = game.outcome() else {
        return Vec::new();
    };
    let cause =
        (!outcome.is_on_the_board()).then(|| how_it_ended(lang, outcome, game.moves().len()));
    let result = match outcome.winner() {
        Some(winner) => format!("Player {} Win!", player(winner)),
        None => "Draw!".to_owned(),
    };
    cause.into_iter().chain([result]).collect()
}
