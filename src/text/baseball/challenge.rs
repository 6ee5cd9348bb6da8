//! The words of a challenge code: making one, entering one, and playing against its count.

use super::{guesses, not_a_digit, setup};
use crate::games::baseball::{BadChallenge, Challenge, Count, DuelResult, Mode};
use crate::text::{Lang, Phrase, say};

pub const NAME: Phrase = Phrase("도전장", "Challenge");
pub const NOTE: Phrase = Phrase(
    "번호 하나로 친구와 문제를 주고받아요.",
    "Pass a secret to a friend, or take theirs, as a short code.",
);
pub const TAKE: Phrase = Phrase("받기", "Take one");
pub const TAKE_NOTE: Phrase = Phrase(
    "친구에게 받은 번호로 그 친구의 문제를 풀어요.",
    "Play the secret in a code that a friend gave you.",
);
pub const MAKE: Phrase = Phrase("만들기", "Make one");
pub const MAKE_NOTE: Phrase = Phrase(
    "숫자를 하나 숨기고, 친구에게 줄 번호를 받아요.",
    "Hide a secret, and get a code to give a friend.",
);
pub const CHOOSE_SECRET: Phrase = Phrase("Enter 숫자 숨기기", "Enter Hide a secret");
pub const CODE: Phrase = Phrase("번호", "Code");
pub const ENTER_IT: Phrase = Phrase(
    "아홉 자리 번호를 입력하거나 붙여 넣으세요.",
    "Type or paste the code's nine digits.",
);
pub const OFFER: Phrase = Phrase("도전장", "challenge");
pub const COPY: Phrase = Phrase("복사", "copy");
pub const SIGN: Phrase = Phrase("도전장!", "CHALLENGE!");
pub const FOR_A_FRIEND: Phrase = Phrase(
    "친구가 맞힐 숫자예요. 그냥 Enter를 누르면 대신 골라 줘요.",
    "Your friend will guess at it. Enter alone picks a secret for you.",
);
pub const HOW_TO_TAKE: Phrase = Phrase(
    "친구가 숫자야구의 '도전장'에 이 번호를 넣거나, 아래처럼 실행하면 돼요.",
    "Your friend enters it under Challenge in number baseball, or runs this:",
);
pub const COPIED: Phrase = Phrase(
    "클립보드로 보냈어요. 붙여넣기가 안 되면 Shift를 누른 채 끌어서 복사하세요.",
    "Sent to the clipboard. If nothing pastes, hold Shift and drag to copy it.",
);

pub fn command(challenge: Challenge) -> String {
    format!("oraksil baseball --challenge {challenge}")
}

pub fn bad_challenge(lang: Lang, reason: BadChallenge) -> String {
    let digits = Challenge::DIGITS;
    match reason {
        BadChallenge::NotADigit(typed) => {
            let stray = not_a_digit(lang, typed);
            say!(
                lang,
                "도전장 번호에 {stray}",
                "A challenge code has only digits: {stray}"
            )
        }
        BadChallenge::Length(given) => say!(
            lang,
            "도전장 번호는 {digits}자리인데, 지금은 {given}자리예요.",
            "A challenge code has {digits} digits, and this has {given}."
        ),
        BadChallenge::Mistyped => say!(
            lang,
            "도전장 번호가 맞지 않아요. 한 자리씩 다시 확인해 주세요.",
            "This challenge code is mistyped. Check it digit by digit."
        ),
    }
}

pub fn other_mode(lang: Lang, mode: Mode) -> String {
    let mode = setup::mode(mode).of(lang);
    say!(
        lang,
        "이 도전장의 난이도({mode})와 --mode가 달라요. --mode는 빼 주세요.",
        "This challenge code has another mode ({mode}). Leave --mode out."
    )
}

/// `6 guesses`, or `6 guesses, with help`.
fn count(lang: Lang, count: Count) -> String {
    let guesses = guesses(lang, count.guesses());
    if count.helped {
        say!(lang, "{guesses}(도움 받음)", "{guesses}, with help")
    } else {
        guesses
    }
}

pub fn to_beat(lang: Lang, target: Count) -> String {
    let count = count(lang, target);
    say!(lang, "깨야 할 기록 {count}", "To beat: {count}")
}

/// All that a code holds but its secret.
pub fn describe(lang: Lang, challenge: Challenge) -> String {
    let mode = setup::mode(challenge.mode).of(lang);
    let none = || say!(lang, "깨야 할 기록은 없어요", "no count to beat");
    let target = challenge
        .count
        .map_or_else(none, |count| to_beat(lang, count));
    format!("{mode} · {target}")
}

pub fn find_it(lang: Lang, mode: Mode) -> String {
    let rule = setup::rule(mode).of(lang);
    say!(
        lang,
        "친구가 낸 문제예요: {rule}",
        "Find your friend's secret: {rule}."
    )
}

/// What is still to be had after `made` guesses that missed.
pub fn standing(lang: Lang, target: Count, made: usize) -> String {
    match target.guesses().saturating_sub(made) {
        0 => say!(
            lang,
            "친구가 더 빨랐어요. 그래도 끝까지 맞혀 보세요.",
            "Your friend was quicker, but you can still find the secret."
        ),
        1 => say!(lang, "이번에 맞히면 비겨요.", "Find it now to tie."),
        2 => say!(lang, "이번에 맞히면 이겨요.", "Find it now to win."),
        left => {
            let left = left - 1;
            say!(
                lang,
                "앞으로 {left}번 안에 맞히면 이겨요.",
                "Find it within {left} more guesses to win."
            )
        }
    }
}

/// For a secret found with `own`.
pub fn result(lang: Lang, target: Count, own: usize, helped: bool) -> String {
    let verdict = match target.result(own) {
        DuelResult::Won => Phrase("이겼어요!", "You win!"),
        DuelResult::Tied => Phrase("비겼어요!", "A tie!"),
        DuelResult::Lost => Phrase("친구가 이겼어요.", "Your friend wins."),
    };
    let own = Count::new(own, helped).map_or_else(|| guesses(lang, own), |own| count(lang, own));
    let (verdict, theirs) = (verdict.of(lang), count(lang, target));
    say!(
        lang,
        "{verdict} 나 {own}, 친구 {theirs}",
        "{verdict} You: {own}. Friend: {theirs}."
    )
}

pub fn given_up(lang: Lang, target: Count) -> String {
    let count = count(lang, target);
    say!(
        lang,
        "친구가 이겼어요. 친구 기록은 {count}",
        "Your friend wins, in {count}."
    )
}
