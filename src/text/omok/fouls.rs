//! Fouls, and the points that only look like them.

use crate::games::omok::renju::{Exemption, Ruling};
use crate::games::omok::{Foul, Size};
use crate::text::{Lang, Phrase, say};

pub fn name(foul: Foul) -> Phrase {
    match foul {
        Foul::Overline => Phrase("장목", "overline"),
        Foul::DoubleFour => Phrase("4-4", "4-4"),
        Foul::DoubleThree => Phrase("3-3", "3-3"),
    }
}

pub fn headline(lang: Lang, ruling: Ruling) -> String {
    match ruling {
        Ruling::Forbidden(foul) => {
            let foul = name(foul).of(lang);
            say!(lang, "여기는 {foul} 금수예요", "Forbidden point: {foul}")
        }
        Ruling::Allowed(_) => say!(
            lang,
            "금수 같지만 둘 수 있어요",
            "Looks forbidden, but is allowed"
        ),
    }
}

pub fn reason(lang: Lang, ruling: Ruling, size: Size) -> String {
    match ruling {
        Ruling::Forbidden(Foul::Overline) => say!(
            lang,
            "흑돌이 여섯 알 이상 이어져요. 흑은 딱 다섯 알이어야 해요.",
            "It would make six or more in a row, and Black needs exactly five.",
        ),
        Ruling::Forbidden(Foul::DoubleFour) => say!(
            lang,
            "한 수로 4가 둘 생겨요. 흑은 4를 한 번에 하나만 만들 수 있어요.",
            "It would make two fours at once, and Black may make only one.",
        ),
        Ruling::Forbidden(Foul::DoubleThree) => say!(
            lang,
            "한 수로 열린 3이 둘 생겨요. 3은 한 번에 하나만 만들 수 있어요.",
            "It would make two open threes at once, and only one is allowed.",
        ),
        Ruling::Allowed(Exemption::Five) => say!(
            lang,
            "딱 다섯 알이 되는 수는 다른 모양이 함께 생겨도 이겨요.",
            "Exactly five wins, whatever else the move makes.",
        ),
        Ruling::Allowed(Exemption::FalseFour) => say!(
            lang,
            "표시한 줄은 이으면 장목이 될 뿐이라 4로 치지 않아요.",
            "The lit row could only become an overline, so it is no four.",
        ),
        Ruling::Allowed(Exemption::CrampedThree) => say!(
            lang,
            "표시한 줄은 거짓 3이에요. 자리가 좁아 열린 4가 못 돼요.",
            "The lit three is false: it has no room to become an open four.",
        ),
        Ruling::Allowed(Exemption::ThreeIntoOverline) => say!(
            lang,
            "표시한 줄은 거짓 3이에요. 4로 늘려도 한쪽 끝이 장목이 돼요.",
            "The lit three is false: as a four, one of its ends would be an overline.",
        ),
        Ruling::Allowed(Exemption::ThreeNeedsFoul(point, foul)) => {
            let (point, foul) = (point.name(size), name(foul).of(lang));
            say!(
                lang,
                "표시한 줄은 거짓 3이에요. 열린 4를 만들 {point} 자리가 {foul} 금수거든요.",
                "The lit three is false: to become an open four it needs {point}, which would be forbidden ({foul}).",
            )
        }
        Ruling::Allowed(Exemption::ThreeNeedsFive(point)) => {
            let point = point.name(size);
            say!(
                lang,
                "표시한 줄은 거짓 3이에요. {point}에 두면 열린 4가 아니라 오목이 되거든요.",
                "The lit three is false: a stone on {point} would make five, not just an open four.",
            )
        }
    }
}
