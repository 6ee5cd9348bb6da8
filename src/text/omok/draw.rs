//! Offers of a draw.

use crate::text::online::play::Saying;
use crate::text::{Lang, Phrase, say};

pub const DRAW: Phrase = Phrase("무승부", "draw");
pub const ACCEPT: Phrase = Phrase("비기기", "accept");
pub const ACCEPT_BUTTON: Phrase = Phrase("1 비기기", "1 Accept");

pub const QUESTION: Saying = (
    Phrase("비기자고 할까요?", "Offer a draw?"),
    Phrase(
        "Enter를 누르면 제안하고, Esc를 누르면 계속 둬요.",
        "Enter makes the offer. Esc plays on.",
    ),
);
pub const ACCEPTING: Saying = (
    Phrase("무승부로 끝낼까요?", "Accept the draw?"),
    Phrase(
        "Enter를 누르면 비기고, Esc를 누르면 돌아가요.",
        "Enter ends the game. Esc goes back.",
    ),
);
pub const OFFERED: Saying = (
    Phrase("상대가 비기자고 해요", "Your opponent offers a draw"),
    Phrase(
        "받아들이면 무승부로 끝나요.",
        "If you accept, the game ends here.",
    ),
);
pub const OFFERING: Saying = (
    Phrase("비기자고 했어요", "You offered a draw"),
    Phrase(
        "대답을 기다리고 있어요. Esc를 누르면 취소해요.",
        "Waiting for the answer. Esc cancels.",
    ),
);
pub const DECLINED: Saying = (
    Phrase("상대가 더 두겠대요", "The draw was declined"),
    Phrase("대국을 계속해요.", "The game goes on."),
);
pub const UNKNOWN: Saying = (
    Phrase("무승부를 제안할 수 없어요", "A draw cannot be offered"),
    Phrase(
        "두 사람 모두 새 버전의 오락실로 들어와야 해요.",
        "Both of you need a newer release of the arcade for that.",
    ),
);

pub fn offered_by(lang: Lang, name: &str) -> String {
    say!(lang, "{name}의 무승부 제안이에요", "{name} offers a draw")
}
