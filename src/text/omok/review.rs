//! What a review says.

use super::{colour, fouls};
use crate::games::omok::Stone;
use crate::games::omok::engine::{Analysis, Outlook};
use crate::games::omok::record::{Cause, Ending, Move, Record, Verdict};
use crate::games::omok::review::{MistakeKind, TurningPoint};
use crate::text::{Lang, Phrase, Topic, korean, say};

pub const REVIEW: Phrase = Phrase("복기", "Review");
pub const TURNING_POINTS: Phrase = Phrase("승부처", "Turning points");
pub const NO_TURNING_POINTS: Phrase = Phrase(
    "눈에 띄는 실수가 없었어요.",
    "No move stands out as a mistake.",
);
pub const EMPTY_BOARD: Phrase = Phrase("첫 수를 두기 전", "Before the first move");
pub const ASSUMED: Phrase = Phrase("추정:", "Assumed");
pub const OUT_OF_TURNS: Phrase = Phrase(
    "번갈아 둬서는 나올 수 없는 장면이라 분석과 이어 두기는 안 돼요.",
    "Taking turns cannot reach this position, so it is not analysed or played on.",
);

pub const STEP: Phrase = Phrase("수", "step");
pub const JUMP: Phrase = Phrase("승부처", "key moves");
pub const BETTER: Phrase = Phrase("추천 수", "best line");
pub const TAKE_OVER: Phrase = Phrase("이어 두기", "play on");
pub const EXPORT: Phrase = Phrase("내보내기", "export");
pub const NUMBERS: Phrase = Phrase("번호 표시", "numbers");
pub const OTHER_SIZE: Phrase = Phrase("다른 판 크기로", "another size");
pub const OTHER_RULE: Phrase = Phrase("다른 규칙으로", "another rule");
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
    Topic {
        heading: Phrase("추정한 크기와 규칙", "Assumed size and rule"),
        body: Phrase(
            "기보에 판 크기나 규칙이 없으면 수순을 보고 추정해요. 틀렸다면 5로 크기를, 6으로 규칙을 바꾸세요. 수순에 맞지 않는 크기와 규칙은 건너뛰어요.",
            "Where a record names no size or no rule, its moves suggest one. If that is wrong, 5 changes the size and 6 the rule, passing over any that the moves do not allow.",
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
pub fn played(lang: Lang, record: &Record, number: usize) -> String {
    let Some(index) = number.checked_sub(1) else {
        return EMPTY_BOARD.of(lang).to_owned();
    };
    let colour = colour(record.to_move(index)).of(lang);
    if record.moves().get(index) == Some(&Move::Pass) {
        return say!(lang, "{colour} 패스", "{colour} passes");
    }
    let (point, number) = (move_name(lang, record, number), record.stone_number(number));
    say!(
        lang,
        "{number}수: {colour} {point}",
        "Move {number}: {colour} {point}"
    )
}

pub fn move_name(lang: Lang, record: &Record, number: usize) -> String {
    match record.moves().get(number - 1) {
        Some(Move::Stone(point)) => point.name(record.size()),
        _ => say!(lang, "패스", "pass"),
    }
}

/// What the result alone does not say.
pub fn how_it_ended(lang: Lang, record: &Record) -> Option<String> {
    if let Some((point, foul)) = record.foul_at(record.moves().len()) {
        let (point, foul) = (point.name(record.size()), fouls::name(foul).of(lang));
        let loser = colour(record.to_move(record.moves().len() - 1)).of(lang);
        let subject = korean::subject(loser);
        return Some(say!(
            lang,
            "{subject} {foul} 금수 자리인 {point}에 뒀어요.",
            "{loser}'s {point} is a foul: {foul}."
        ));
    }
    let Ending::Declared(Verdict::Won(winner, Some(cause))) = record.ending()? else {
        return None;
    };
    let loser = colour(winner.other()).of(lang);
    let subject = korean::subject(loser);
    Some(match cause {
        Cause::Resignation => say!(lang, "{subject} 기권했어요.", "{loser} resigned."),
        Cause::Time => say!(lang, "{loser}의 시간패예요.", "{loser} lost on time."),
        Cause::Forfeit => say!(lang, "{loser}의 몰수패예요.", "{loser} forfeited."),
    })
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

pub fn mistake(lang: Lang, record: &Record, point: TurningPoint) -> String {
    let better = point.better.name(record.size());
    let rival = colour(record.to_move(point.number)).of(lang);
    if let Some((_, foul)) = record.foul_at(point.number) {
        let foul = fouls::name(foul).of(lang);
        return say!(
            lang,
            "{foul} 금수에 둬서 졌어요. {better}에 둬야 했어요.",
            "This foul ({foul}) lost the game. {better} was better."
        );
    }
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
