//! The words of two friends at one keyboard.

use super::{guesses, play, setup};
use crate::games::baseball::{Clue, Duel, DuelResult, Mode, Side, SoloState};
use crate::text::{Lang, Phrase, korean, say};

pub const UNSEEN: Phrase = Phrase(
    "입력한 숫자는 화면에 안 보여요. 그냥 Enter를 누르면 대신 골라 줘요.",
    "The digits stay off the screen. Enter alone picks a secret for you.",
);
pub const REPEATED: Phrase = Phrase(
    "같은 숫자가 두 번 들어갔어요. 한 번씩만 써요.",
    "A digit is repeated. Use each digit once.",
);
const HIDDEN: Phrase = Phrase("숨겼어요", "secret hidden");

pub fn name(side: Side) -> Phrase {
    match side {
        Side::Top => Phrase("선공", "Player 1"),
        Side::Bottom => Phrase("후공", "Player 2"),
    }
}

/// A board's title while it is that side's turn.
pub fn batting(lang: Lang, side: Side) -> String {
    format!("▸ {}", name(side).of(lang))
}

/// A board's title once that side has a secret.
pub fn ready(lang: Lang, side: Side) -> String {
    format!("{} · {}", name(side).of(lang), HIDDEN.of(lang))
}

pub fn notepad(lang: Lang, side: Side) -> String {
    let name = name(side).of(lang);
    say!(lang, "{name}의 메모장", "{name}'s notepad")
}

pub fn hide_one(lang: Lang, side: Side, mode: Mode) -> String {
    let (name, rule) = (name(side).of(lang), setup::rule(mode).of(lang));
    say!(
        lang,
        "{name}이 숨길 차례: {rule}",
        "{name}, hide a secret: {rule}."
    )
}

pub fn turn(lang: Lang, duel: &Duel, side: Side) -> String {
    let inning = duel.side(side).clues().list().len() + 1;
    match side {
        Side::Top => say!(
            lang,
            "{inning}회 초, 선공 차례예요.",
            "Top of inning {inning}: Player 1 guesses."
        ),
        Side::Bottom if duel.side(Side::Top).clues().solved() => say!(
            lang,
            "선공이 맞혔어요! 후공도 이번에 맞히면 비겨요.",
            "Player 1 has it! Player 2 has one guess to tie."
        ),
        Side::Bottom => say!(
            lang,
            "{inning}회 말, 후공 차례예요.",
            "Bottom of inning {inning}: Player 2 guesses."
        ),
    }
}

pub fn call(lang: Lang, side: Side, clue: Clue) -> String {
    let (name, call) = (name(side).of(lang), play::call(lang, clue));
    say!(lang, "{name} {call}", "{name} tried {call}")
}

pub fn result(lang: Lang, duel: &Duel, result: DuelResult) -> String {
    let innings = duel.side(Side::Top).clues().list().len();
    let Some(side) = result.winner() else {
        return play::duel_result(lang, result, innings);
    };
    let (winner, loser) = (name(side).of(lang), name(side.other()).of(lang));
    let count = guesses(lang, innings);
    if duel.side(side.other()).state() == SoloState::GivenUp {
        say!(
            lang,
            "{winner} 승리! {loser}이 포기했어요.",
            "{winner} wins! {loser} gave up."
        )
    } else {
        say!(
            lang,
            "{winner} 승리! {count} 만에 맞혔어요.",
            "{winner} wins, in {count}!"
        )
    }
}

pub fn secrets_were(lang: Lang, duel: &Duel) -> String {
    let [seconds, firsts] = Side::BOTH.map(|side| duel.side(side).secret());
    let was = korean::was(&seconds.to_string());
    say!(
        lang,
        "선공이 숨긴 숫자는 {firsts}, 후공이 숨긴 숫자는 {was}.",
        "Player 1 hid {firsts}, and Player 2 hid {seconds}."
    )
}
