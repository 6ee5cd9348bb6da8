//! The names of the ways, modes and skills, and the page on which they are chosen.

use crate::games::baseball::{Mode, Skill, Variant};
use crate::text::{Lang, Phrase};

pub const NAME: Phrase = Phrase("숫자야구", "Number baseball");
pub const NEW_GAME: Phrase = Phrase("새 경기", "New game");
pub const VARIANT: Phrase = Phrase("방식", "Play");
pub const MODE: Phrase = Phrase("난이도", "Mode");
pub const SKILL: Phrase = Phrase("상대", "Rival");
pub const START: Phrase = Phrase("Enter 경기 시작", "Enter Play ball");

pub fn variant(variant: Variant) -> Phrase {
    match variant {
        Variant::Solo => Phrase("혼자 풀기", "Solo"),
        Variant::Duel => Phrase("맞대결", "Duel"),
        Variant::Reverse => Phrase("컴퓨터가 맞히기", "Computer guesses"),
        Variant::Friends => Phrase("둘이서", "Two players"),
    }
}

pub fn variant_note(variant: Variant) -> Phrase {
    match variant {
        Variant::Solo => Phrase(
            "컴퓨터가 숨긴 숫자를 되도록 적은 횟수로 맞혀요.",
            "Find the computer's secret in as few guesses as you can.",
        ),
        Variant::Duel => Phrase(
            "서로 숫자를 숨기고 번갈아 던져요. 먼저 맞히면 이겨요.",
            "Each side hides a secret. Take turns, and find theirs first.",
        ),
        Variant::Reverse => Phrase(
            "숫자를 마음속으로 정하고, 컴퓨터의 추측을 판정해 줘요.",
            "Keep a secret in your head, and score the computer's guesses.",
        ),
        Variant::Friends => Phrase(
            "키보드 하나로 둘이 겨뤄요. 서로 숫자를 숨기고 번갈아 던져요.",
            "Two at one keyboard. Each hides a secret, and you take turns.",
        ),
    }
}

pub fn mode(mode: Mode) -> Phrase {
    match mode {
        Mode::Classic => Phrase("기본", "Classic"),
        Mode::Normal => Phrase("보통", "Normal"),
        Mode::Hard => Phrase("어려움", "Hard"),
        Mode::VeryHard => Phrase("매우 어려움", "Very hard"),
    }
}

/// What a secret looks like.
pub fn rule(mode: Mode) -> Phrase {
    match mode {
        Mode::Classic => Phrase(
            "1~9 중 서로 다른 숫자 3개",
            "3 different digits from 1 to 9",
        ),
        Mode::Normal => Phrase(
            "0~9 중 서로 다른 숫자 3개 (맨 앞에 0은 안 돼요)",
            "3 different digits from 0 to 9, the first not 0",
        ),
        Mode::Hard => Phrase(
            "0~9 중 서로 다른 숫자 4개 (맨 앞에 0은 안 돼요)",
            "4 different digits from 0 to 9, the first not 0",
        ),
        Mode::VeryHard => Phrase(
            "0~9 중 서로 다른 숫자 5개 (맨 앞에 0은 안 돼요)",
            "5 different digits from 0 to 9, the first not 0",
        ),
    }
}

pub fn skill(skill: Skill) -> Phrase {
    match skill {
        Skill::Rookie => Phrase("신인", "Rookie"),
        Skill::Regular => Phrase("주전", "Regular"),
        Skill::Ace => Phrase("에이스", "Ace"),
    }
}

pub fn skill_note(skill: Skill) -> Phrase {
    match skill {
        Skill::Rookie => Phrase(
            "지난 판정을 자꾸 깜빡해요.",
            "Keeps forgetting older clues.",
        ),
        Skill::Regular => Phrase(
            "판정을 모두 기억하고, 답이 될 수 있는 숫자만 던져요.",
            "Remembers every clue, and tries only what could be the secret.",
        ),
        Skill::Ace => Phrase(
            "언제나 가장 빨리 맞힐 수 있는 숫자를 던져요.",
            "Always picks the guess that finds the secret soonest.",
        ),
    }
}

/// The header of a game.
pub fn heading(lang: Lang, played: Phrase, kind: Mode, ranked: bool) -> (&'static str, String) {
    let mut parts = vec![played.of(lang), mode(kind).of(lang)];
    if !ranked {
        parts.push(Phrase("순위 제외", "unranked").of(lang));
    }
    (NAME.of(lang), parts.join(" · "))
}
