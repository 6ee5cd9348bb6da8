//! The badges' names and hints.

use super::{Lang, Phrase, Topic, say};
use crate::games::badges::Badge;

pub const BADGES: Phrase = Phrase("업적", "Badges");
pub const LOCKED: Phrase = Phrase(
    "힌트, 무르기, --seed 없이 끝낸 게임만 쳐요.",
    "Only a game finished without hints, undo or --seed counts.",
);

pub const GUIDE: Topic = Topic {
    heading: BADGES,
    body: Phrase(
        "솜씨를 보이거나 새로운 걸 발견한 판에 주어져요. 많이 한다고 받는 건 없어요. 예전에 끝낸 게임도 쳐 줘요.",
        "Each is for a skill or a discovery in one game, and none for playing a lot. The games that you finished earlier count too.",
    ),
};

/// Its name, and how it is earned.
pub fn words(badge: Badge) -> (Phrase, Phrase) {
    match badge {
        Badge::FirstWin => (
            Phrase("첫 승", "First win"),
            Phrase("컴퓨터를 이겨요", "Beat the computer"),
        ),
        Badge::FourThree => (
            Phrase("사삼", "Four-three"),
            Phrase(
                "4와 열린 3을 한 수로 만들어 이겨요",
                "Win with a four and an open three in one move",
            ),
        ),
        Badge::DoubleFour => (
            Phrase("양수겸장", "Two at once"),
            Phrase(
                "4 두 개를 한 수로 만들어 이겨요",
                "Win with two fours in one move",
            ),
        ),
        Badge::Trap => (
            Phrase("금수 유도", "The lure"),
            Phrase(
                "막을 곳이 상대의 금수가 되게 만들어 이겨요",
                "Win by luring Black onto a forbidden point",
            ),
        ),
        Badge::ChainOfFours => (
            Phrase("몰아치기", "No time to breathe"),
            Phrase(
                "4를 다섯 번 잇달아 만들어 이겨요",
                "Win with five fours, one after another",
            ),
        ),
        Badge::Overline => (
            Phrase("다다익선", "One too many"),
            Phrase(
                "장목도 되는 쪽을 잡고 여섯 알 이상 이어요",
                "Win with six or more in a row, where that counts",
            ),
        ),
        Badge::Edge => (
            Phrase("벼랑 끝 승부", "On the edge"),
            Phrase(
                "판의 맨 가장자리에 닿는 오목으로 이겨요",
                "Win with a five that touches the rim of the board",
            ),
        ),
        Badge::Comeback => (
            Phrase("철벽 수비", "Weathered"),
            Phrase(
                "컴퓨터의 4를 다섯 번 막아 내고 이겨요",
                "Block five of the computer's fours, and win",
            ),
        ),
        Badge::Swift => (
            Phrase("속전속결", "Short work"),
            Phrase(
                "4단계 이상을 열두 알 안에 이겨요",
                "Beat level 4 or higher within twelve stones",
            ),
        ),
        Badge::SecondMover => (
            Phrase("후수의 반격", "Second to none"),
            Phrase(
                "백을 잡고 5단계 이상을 이겨요",
                "Beat level 5 or higher as White",
            ),
        ),
        Badge::GiantKiller => (
            Phrase("신의 한 수", "Giant killer"),
            Phrase("7단계 이상을 이겨요", "Beat level 7 or higher"),
        ),
        Badge::Dan => (
            Phrase("입단", "Black belt"),
            Phrase(
                "승급전에서 이겨 초단에 올라요",
                "Reach 1 dan in ranked play",
            ),
        ),
        Badge::NoWaste => (
            Phrase("버린 공 없이", "No wasted guess"),
            Phrase(
                "네 번 이상 던지고 복기에서 모두 '좋아요' 이상",
                "Solve in 4 or more guesses, all reviewed as good",
            ),
        ),
        Badge::Consistent => (
            Phrase("빈틈없는 추리", "Airtight"),
            Phrase(
                "네 자리 이상에서 판정에 맞는 숫자만 네 번 이상 던져요",
                "Solve 4+ digits in 4+ guesses that fit every clue",
            ),
        ),
        Badge::Probe => (
            Phrase("유인구", "The waste pitch"),
            Phrase(
                "정답일 리 없는 숫자로 후보를 하나만 남기고 맞혀요",
                "Pin the secret down with a guess that cannot be it",
            ),
        ),
        Badge::AllBalls => (
            Phrase("볼넷", "Ball four"),
            Phrase(
                "볼을 한 번에 네 개 받고, 끝내 맞혀요",
                "Score four balls with one guess, and solve the game",
            ),
        ),
        Badge::FiveDigits => (
            Phrase("다섯 자리 명탐정", "High five"),
            Phrase(
                "다섯 자리를 일곱 번 안에 맞혀요",
                "Solve five digits within seven guesses",
            ),
        ),
        Badge::Ace => (
            Phrase("에이스 공략", "Ace up your sleeve"),
            Phrase("맞대결에서 에이스를 이겨요", "Win a duel against the Ace"),
        ),
        Badge::CloseCall => (
            Phrase("간발의 차", "Just in time"),
            Phrase(
                "내 숫자가 다 들통난 바로 그 회에 컴퓨터를 이겨요",
                "Win a duel just as the computer pins your secret",
            ),
        ),
        Badge::Stumper => (
            Phrase("난공불락", "Hard to crack"),
            Phrase(
                "컴퓨터가 여섯 번은 던져야 맞히는 세 자리를 찾아요",
                "Make the computer need 6 guesses for three digits",
            ),
        ),
        Badge::Guardian => (
            Phrase("관문 돌파", "Through the gate"),
            Phrase("5단계의 수문장을 물리쳐요", "Beat the guardian of stage 5"),
        ),
        Badge::Victory => (
            Phrase("금의환향", "Home again"),
            Phrase("10단계의 우두머리를 물리쳐요", "Beat the boss of stage 10"),
        ),
        Badge::SureHanded => (
            Phrase("백발백중", "Nothing to chance"),
            Phrase(
                "한 번도 실패하지 않고 우두머리를 물리쳐요",
                "Beat a boss without a failed roll",
            ),
        ),
        Badge::Untouched => (
            Phrase("털끝 하나", "Not a scratch"),
            Phrase(
                "체력을 잃지 않고 수문장이나 우두머리를 이겨요",
                "Beat a guardian or a boss without losing HP",
            ),
        ),
        Badge::NoRest => (
            Phrase("당일치기", "Day trip"),
            Phrase("하루도 묵지 않고 끝까지 가요", "Win on the first day"),
        ),
        Badge::LastBreath => (
            Phrase("구사일생", "By a thread"),
            Phrase(
                "체력이 10% 이하로 남은 채 우두머리를 이겨요",
                "Win with a tenth of your HP or less",
            ),
        ),
        Badge::Elders => (
            Phrase("호랑이 굴", "Trouble seeker"),
            Phrase(
                "한 판에 백년 묵은 요괴 다섯을 물리쳐요",
                "Beat five elders in one run",
            ),
        ),
        Badge::OneSchool => (
            Phrase("한 우물", "Specialist"),
            Phrase(
                "같은 갈래의 부적을 네 장 모아요",
                "Carry four charms of one school",
            ),
        ),
        Badge::EverySchool => (
            Phrase("팔방미인", "All-rounder"),
            Phrase(
                "다섯 갈래의 부적을 고루 지녀요",
                "Carry a charm of each of the five schools",
            ),
        ),
        Badge::Monk => (
            Phrase("금강불괴", "Unshaken"),
            Phrase("승병으로 끝까지 가요", "Win as the monk"),
        ),
        Badge::Shaman => (
            Phrase("신들린 굿판", "Spirited"),
            Phrase("무당으로 끝까지 가요", "Win as the shaman"),
        ),
        Badge::LastRoad => (
            Phrase("저승 구경", "There and back"),
            Phrase("황천길을 끝까지 가요", "Win the Last Road, the sixth tier"),
        ),
    }
}

pub fn earned_on(lang: Lang, date: &str) -> String {
    say!(lang, "{date}에 이뤘어요.", "Earned on {date}.")
}

/// One line, however many there are.
pub fn announcement(lang: Lang, badges: &[Badge]) -> String {
    let name = |&badge: &Badge| words(badge).0.of(lang);
    let (count, names) = (
        badges.len(),
        Vec::from_iter(badges.iter().map(name)).join(", "),
    );
    match count {
        1 => say!(lang, "★ 새 업적: {names}", "★ New badge: {names}"),
        2 | 3 => say!(lang, "★ 새 업적: {names}", "★ New badges: {names}"),
        _ => say!(
            lang,
            "★ 새 업적을 {count}개 이뤘어요. 기록에서 볼 수 있어요.",
            "★ {count} new badges. They are in the records.",
        ),
    }
}
