//! What a review says.

use super::colour;
use crate::games::omok::engine::{Analysis, Outlook};
use crate::games::omok::review::{MistakeKind, TurningPoint};
use crate::games::omok::{Game, Stone};
use crate::text::{Lang, Phrase, Topic, korean, say};

pub const REVIEW: Phrase = Phrase("복기", "Review");
pub const TURNING_POINTS: Phrase = Phrase("승부처", "Turning points");
pub const NO_TURNING_POINTS: Phrase = Phrase(
    "눈에 띄는 실수가 없었어요.",
    "No move stands out as a mistake.",
);
pub const EMPTY_BOARD: Phrase = Phrase("첫 수를 두기 전", "Before the first move");

pub const STEP: Phrase = Phrase("수", "step");
pub const JUMP: Phrase = Phrase("승부처", "key moves");
pub const BETTER: Phrase = Phrase("추천 수", "best line");
pub const TAKE_OVER: Phrase = Phrase("이어 두기", "play on");
pub const EXPORT: Phrase = Phrase("내보내기", "export");
pub const NUMBERS: Phrase = Phrase("번호 표시", "numbers");
pub const STOP: Phrase = Phrase("멈춤", "stop");
pub const ANALYSE: Phrase = Phrase("분석", "analyse");
pub const FIRST: Phrase = Phrase("처음으로", "first move");
pub const LAST: Phrase = Phrase("끝으로", "last move");
pub const TO_GAME: Phrase = Phrase("실전으로", "to the game");

pub const GUIDE: &[Topic] = &[
    Topic {
        heading: Phrase("한 수씩 되짚어요", "Step through the game"),
        body: Phrase(
            "좌우로 한 수씩, 위아래로 승부처를 오가요. 돌의 숫자는 둔 순서예요. 작은 판에서는 최근 열두 수만 보이고, 4를 누르면 숨기거나 모두 보여요. 100수부터는 끝 두 자리만 적어요.",
            "Left and right step a move; up and down jump between turning points. Stones carry their move numbers: on the small board the latest twelve, until 4 hides them or shows all. From 100 on, only the last two digits show.",
        ),
    },
    Topic {
        heading: Phrase("그래프", "The chart"),
        body: Phrase(
            "아래에서 차오르는 쪽이 흑의 승률이에요. 마지막 수부터 거꾸로 분석하며 채워져요. !는 승부처예요.",
            "What rises from the bottom is Black's chance of winning. It fills in from the last move backwards, and a ! marks a turning point.",
        ),
    },
    Topic {
        heading: Phrase("더 나은 수", "The better move"),
        body: Phrase(
            "승부처에서는 *가 더 나은 자리예요. Enter로 그 뒤의 수순을 따라가고, 1을 누르면 보이는 장면부터 컴퓨터와 이어 둘 수 있어요. '필승'은 끝까지 증명했을 때만 쓰고, 승률은 컴퓨터의 짐작이에요.",
            "At a turning point, * is the better move. Enter follows its line, and 1 lets you play on from whatever is showing, against the computer. 'Wins by force' is said only when proven; a percentage is an estimate.",
        ),
    },
];

pub fn analysing(lang: Lang, (done, all): (usize, usize), running: bool) -> String {
    if running {
        say!(lang, "분석 중 {done}/{all}", "Analysing {done}/{all}")
    } else {
        say!(lang, "분석 멈춤 {done}/{all}", "Stopped at {done}/{all}")
    }
}

/// Move `number` of a game, as in "Move 12: White K10".
pub fn played(lang: Lang, game: &Game, number: usize) -> String {
    let Some(index) = number.checked_sub(1) else {
        return EMPTY_BOARD.of(lang).to_owned();
    };
    let colour = colour(Stone::after(index)).of(lang);
    let point = game
        .moves()
        .get(index)
        .map(|point| point.name(game.size()))
        .unwrap_or_default();
    say!(
        lang,
        "{number}수: {colour} {point}",
        "Move {number}: {colour} {point}"
    )
}

/// How things stand, given the analysis for the side `to_move`.
pub fn standing(lang: Lang, to_move: Stone, analysis: &Analysis) -> String {
    let by_force = |winner: Stone| {
        let (colour, moves) = (colour(winner).of(lang), analysis.line.len().div_ceil(2));
        say!(
            lang,
            "{colour} 필승이에요. {moves}수 안에 끝나요.",
            "{colour} wins by force in {moves}."
        )
    };
    match analysis.outlook {
        Outlook::Wins => by_force(to_move),
        Outlook::Loses => by_force(to_move.other()),
        Outlook::Estimate(0.42..0.58) => say!(lang, "팽팽해요.", "The game is level."),
        Outlook::Estimate(chance) => {
            let leader = colour(if chance > 0.5 {
                to_move
            } else {
                to_move.other()
            })
            .of(lang);
            let (subject, percent) = (
                korean::subject(leader),
                (chance.max(1.0 - chance) * 100.0).round(),
            );
            say!(
                lang,
                "{subject} 앞서요. 승률 {percent}%쯤이에요.",
                "{leader} is ahead, at about {percent}%."
            )
        }
    }
}

pub fn mistake_name(mistake: MistakeKind) -> Phrase {
    match mistake {
        MistakeKind::MissedWin(_) => Phrase("놓친 승리", "missed win"),
        MistakeKind::Losing { .. } => Phrase("패착", "losing move"),
        MistakeKind::Mistake => Phrase("실수", "mistake"),
    }
}

pub fn mistake(lang: Lang, game: &Game, point: TurningPoint) -> String {
    let better = point.better.name(game.size());
    let rival = colour(Stone::after(point.number)).of(lang);
    match point.kind {
        MistakeKind::MissedWin(1) => say!(
            lang,
            "{better}에 뒀으면 오목이었어요.",
            "{better} would have made five."
        ),
        MistakeKind::MissedWin(moves) => {
            say!(
                lang,
                "{better}에 뒀으면 {moves}수 안에 반드시 이겼어요.",
                "{better} wins by force in {moves}."
            )
        }
        MistakeKind::Losing { proven: true } => say!(
            lang,
            "이 수로 {rival}의 필승이 됐어요. {better}에 둬야 했어요.",
            "After this move {rival} wins by force. {better} was better.",
        ),
        MistakeKind::Losing { proven: false } => say!(
            lang,
            "여기서 기운 판을 끝내 되돌리지 못했어요. {better}에 둬야 했어요.",
            "From here {rival} stayed clearly ahead. {better} was better.",
        ),
        MistakeKind::Mistake => say!(
            lang,
            "이 수로 {rival}에게 기회가 갔어요. {better}에 두는 편이 나았어요.",
            "This move gave {rival} a real chance. {better} was better.",
        ),
    }
}

pub fn better_line(lang: Lang, shown: usize, length: usize) -> String {
    say!(
        lang,
        "추천 수순 {shown}/{length}",
        "The better line, {shown} of {length}"
    )
}

pub fn line_label(lang: Lang, line: &str) -> String {
    say!(lang, "추천 수순: {line}", "Better line: {line}")
}
