//! Hints and threats.

use crate::games::omok::coach::Reason;
use crate::games::omok::engine::Threat;
use crate::games::omok::{Point, Size};
use crate::text::{Lang, Phrase, korean, say};

pub const SEEKING: Phrase = Phrase("좋은 수를 찾고 있어요", "Looking for a good move");
pub const NO_THREAT: Phrase = Phrase(
    "당장 급한 곳은 없어요. 상대가 노리는 자리가 생기면 ! 표시가 떠요.",
    "No immediate threat. When one comes, a ! will mark its point.",
);
pub const THREAT: Phrase = Phrase("조심하세요", "Look out");

fn shape(threat: Threat) -> Phrase {
    match threat {
        Threat::DoubleThree => Phrase("3-3", "two open threes"),
        Threat::FourThree => Phrase("4-3", "a four-three"),
        Threat::UnstoppableFour => Phrase("막을 수 없는 4", "an unstoppable four"),
        Threat::Five => Phrase("오목", "five"),
    }
}

pub fn threat(lang: Lang, point: Point, threat: Threat, size: Size) -> String {
    let (point, shape) = (point.name(size), shape(threat).of(lang));
    let subject = korean::subject(shape);
    say!(
        lang,
        "상대가 {point}에 두면 {subject} 돼요.",
        "At {point} your opponent would make {shape}."
    )
}

pub fn hint(lang: Lang, point: Point, size: Size) -> String {
    let point = point.name(size);
    say!(lang, "힌트: {point}", "Hint: {point}")
}

pub fn reason(lang: Lang, reason: Reason) -> String {
    match reason {
        Reason::Five => say!(lang, "여기 두면 오목이에요!", "It makes five in a row!"),
        Reason::WinsByForce(moves) => say!(
            lang,
            "필승이에요. 상대가 어떻게 막아도 {moves}수 안에 이겨요.",
            "It wins by force, within {moves} moves against any defence.",
        ),
        Reason::Blocks(threat) => {
            let shape = shape(threat).of(lang);
            let object = korean::object(shape);
            say!(
                lang,
                "막아야 해요. 놔두면 상대가 {object} 만들어요.",
                "You must block, or your opponent makes {shape}."
            )
        }
        Reason::Threatens(threat) => {
            let shape = shape(threat).of(lang);
            let object = korean::object(shape);
            say!(
                lang,
                "다음 수에 {object} 노리는 공격이에요.",
                "It builds a threat: {shape} on your next move."
            )
        }
        Reason::Resists => say!(
            lang,
            "상대에게 필승 수순이 있어요. 여기서 버티며 실수를 기다려 보세요.",
            "Your opponent has a forced win. Hold out here, and hope they miss it.",
        ),
        Reason::Opens => say!(
            lang,
            "가운데에서 시작하면 어느 쪽으로든 뻗을 수 있어요.",
            "Start in the centre, with room on every side."
        ),
        Reason::Extends(1) => say!(
            lang,
            "아직 막히지 않은 내 줄을 늘리는 자리예요.",
            "It extends a line of yours that is still open."
        ),
        Reason::Extends(lines) => say!(
            lang,
            "내 돌과 {lines}방향으로 이어져서 공격할 길이 많아져요.",
            "It joins your stones along {lines} lines, for more ways to attack."
        ),
        Reason::Hinders(1) => say!(
            lang,
            "상대의 줄이 자라기 전에 미리 끊는 자리예요.",
            "It cuts a line of your opponent's before it grows."
        ),
        Reason::Hinders(lines) => say!(
            lang,
            "상대의 줄 {lines}개를 한 번에 미리 끊어요.",
            "It cuts {lines} of your opponent's lines before they grow."
        ),
        Reason::Spreads => say!(
            lang,
            "빈 곳에 새 터를 잡는 수예요.",
            "It starts afresh in open ground."
        ),
    }
}
