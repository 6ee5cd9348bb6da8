//! The lines of `--plain`. Scripts rely on the guess, the win and the last question.

use crate::games::baseball::{Clue, Code, Mode};
use crate::text::{Lang, Phrase, say};

/// The Korean prompt is the only one that leaves its line open.
pub const PROMPT: Phrase = Phrase("숫자를 입력해주세요 : ", "Enter your guess:\n");
pub const AGAIN: Phrase = Phrase(
    "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.",
    "Enter 1 to play again or 2 to quit.",
);
pub const ONE_OR_TWO: Phrase = Phrase("1이나 2로 답해 주세요.", "The answer must be 1 or 2.");
pub const CONFLICT: Phrase = Phrase(
    "판정이 서로 모순돼요. 다음을 모두 만족하는 숫자는 없어요.",
    "These scores contradict each other. No secret fits them all:",
);
pub const WHICH: Phrase = Phrase(
    "몇 번째 판정을 고칠까요? 번호를 입력하세요.",
    "Which one do you want to correct? Enter its number.",
);

pub fn won(lang: Lang, mode: Mode) -> String {
    let places = mode.places();
    say!(
        lang,
        "{places}개의 숫자를 모두 맞히셨습니다! 게임 종료",
        "You got all {places} digits! Game over"
    )
}

pub fn guess(lang: Lang, number: usize, guess: Code) -> String {
    say!(lang, "추측 {number}: {guess}", "Guess {number}: {guess}")
}

pub fn found(lang: Lang, guesses: usize) -> String {
    let guesses = super::guesses(lang, guesses);
    say!(
        lang,
        "{guesses} 만에 맞혔어요! 게임 종료",
        "Got it in {guesses}! Game over"
    )
}

pub fn numbered_clue(lang: Lang, number: usize, clue: Clue) -> String {
    let score = super::score(lang, clue.score);
    format!("  {number}) {}: {score}", clue.guess)
}

pub fn no_such_guess(lang: Lang, guesses: usize) -> String {
    say!(
        lang,
        "번호는 1부터 {guesses}까지예요.",
        "The numbers run from 1 to {guesses}."
    )
}
