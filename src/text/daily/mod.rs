//! What the daily challenge says.

pub mod calendar;
pub mod share;

use super::omok::puzzles;
use super::rpg::lore;
use super::{Lang, Phrase, Topic, say};
use crate::games::GameKind;
use crate::games::daily::{Count, Figure, Round, Status};
use crate::games::omok::Size;
use crate::games::rpg::Class;

pub const NAME: Phrase = Phrase("오늘의 도전", "Daily challenge");
pub const RESULTS: Phrase = Phrase("도전 결과", "results");
pub const PRACTICE: Phrase = Phrase("연습", "practice");
pub const BLURB: Phrase = Phrase(
    "오늘은 누구나 같은 문제를 풀어요. 기회는 종목마다 한 번뿐이에요.",
    "The same three games for everyone today, and one try at each.",
);

pub const YOU: Phrase = Phrase("나", "You");
pub const SECRET: Phrase = Phrase("숨은 숫자 네 자리", "Four hidden digits");
pub const TURN_DAY: Phrase = Phrase("날짜", "day");
pub const COPY: Phrase = Phrase("결과 복사", "copy result");
pub const INVITATION: Phrase = Phrase(
    "기회는 종목마다 한 번이고 힌트는 없어요. 중간에 나가도 그대로 이어져요.\n\n하나만 끝내도 연속 기록이 이어지고, 친구에게 보낼 결과가 여기에 나와요.",
    "One try at each, with no hints. Leave at any time, and it waits for you.\n\nFinish any one to keep your streak, and your result appears here, to share.",
);
pub const PAST_DAY: Phrase = Phrase(
    "지난 날의 문제는 연습이에요. 몇 번이든 할 수 있지만 기록에는 남지 않아요.",
    "A past day is practice: as many tries as you like, and none of them counts.",
);
pub const STILL_COUNTS: Phrase = Phrase(
    "그날 시작한 종목은 지금 끝내도 기록에 남아요. 나머지는 연습이에요.",
    "What you began on this day still counts when you finish it. The rest is practice.",
);
pub const FUTURE_DAY: Phrase = Phrase(
    "아직 오지 않은 날이에요. 이미 시작한 종목만 열려요.",
    "This day has not come. Only what you have already begun will open.",
);
pub const TODAY_WAITS: Phrase = Phrase("↓ 오늘의 도전이 기다려요", "↓ Today's is waiting");
pub const YESTERDAY_WAITS: Phrase =
    Phrase("↑ 어제 하던 도전이 남았어요", "↑ Yesterday's is unfinished");

pub const ONE_TRY: Phrase = Phrase(
    "기회는 한 번이에요. 틀린 수를 두면 끝나요.",
    "One try: a wrong move ends it.",
);

pub const GUIDE: &[Topic] = &[
    Topic {
        heading: NAME,
        body: Phrase(
            "날마다 묘수풀이 하나, 숫자야구 한 판, RPG 모험 한 번이 나와요. 날짜가 같으면 누구나 같은 문제예요. 묘수풀이는 월요일이 가장 쉽고 일요일이 가장 어려워요.",
            "Each date has one omok puzzle, one baseball secret and one RPG run, the same for everyone. The puzzle is easiest on Monday and hardest on Sunday.",
        ),
    },
    Topic {
        heading: Phrase("기회는 한 번", "One try"),
        body: Phrase(
            "종목을 여는 순간 도전이 시작돼요. 힌트도 무르기도 없어요. 중간에 나가도 그대로 이어지고, 자정을 넘겨 끝내도 시작한 날의 기록이 돼요. 끝내고 나면 컴퓨터의 성적이 나란히 나와요.",
            "A try begins when you open it, and has no hints or undo. It waits if you leave, and counts for the day it began on, even past midnight. When it ends, the computer's figure appears beside yours.",
        ),
    },
    calendar::STREAK,
    calendar::MARKS,
    share::LAMPS,
];

pub const PUZZLE_RULES: Topic = Topic {
    heading: Phrase("기회는 한 번", "One try"),
    body: Phrase(
        "필승을 놓치는 수나 수비가 안 되는 수를 한 번 두면 도전이 끝나요. 더 긴 길이어도 필승이면 계속해요. 금수나 돌이 있는 자리를 고른 것, 수비 문제에서 4로 미룬 것은 틀린 것으로 치지 않아요. 내 점수는 바뀌지 않아요.",
        "The first move that lets the win slip, or fails to defend, ends the try. A slower win goes on. A taken or forbidden point costs nothing, nor does a four that only puts off a defence. Your puzzle rating does not change.",
    ),
};

/// A game's own header, marked if the game is a day's challenge.
pub fn title(
    lang: Lang,
    round: Option<Round>,
    (name, details): (&'static str, String),
) -> (&'static str, String) {
    let Some(Round { day, is_practice }) = round else {
        return (name, details);
    };
    let kind = if is_practice { PRACTICE } else { NAME }.of(lang);
    (name, format!("{kind} {day} · {details}"))
}

pub fn puzzle(lang: Lang, rating: Option<u16>) -> String {
    let rated = rating.map(|it| format!(", {}", puzzles::difficulty(lang, it)));
    Phrase("묘수풀이", "A puzzle").of(lang).to_owned() + &rated.unwrap_or_default()
}

pub fn hero(lang: Lang, class: &Class) -> String {
    let name = lore::hero(class).name.of(lang);
    say!(lang, "{name}의 열 고개", "The {name}'s road")
}

pub fn rival(kind: GameKind) -> Phrase {
    match kind {
        GameKind::Omok | GameKind::Baseball => Phrase("컴퓨터", "Solver"),
        GameKind::Rpg => Phrase("컴퓨터", "Planner"),
    }
}

/// What opening a game does, given how that round's try stands.
pub fn opening(round: Option<Round>, status: Option<Status>) -> Phrase {
    match (round.map(|it| it.is_practice), status) {
        (None, _) => Phrase("아직 안 열렸어요", "Not yet"),
        (Some(true), Some(Status::Begun)) => Phrase("연습 이어 하기", "Go on practising"),
        (Some(true), _) => Phrase("연습하기", "Practise"),
        (Some(false), None) => Phrase("도전하기", "Take your try"),
        (Some(false), Some(Status::Begun)) => Phrase("이어 하기", "Continue"),
        (Some(false), Some(_)) => Phrase("다시 보기", "Look back"),
    }
}

/// At most 14 columns.
pub fn figure(lang: Lang, Figure { status, count }: &Figure) -> String {
    let plural = |count: usize, ending| if count == 1 { "" } else { ending };
    match (count, status) {
        (_, Status::Begun) => say!(lang, "하는 중", "under way"),
        (&Count::Moves(moves), Status::Won) => {
            let s = plural(moves, "s");
            say!(lang, "{moves}수 만에", "{moves} move{s}")
        }
        (Count::Moves(_), Status::Lost) => say!(lang, "실패", "missed"),
        (Count::Guesses(scores), Status::Won) => {
            let (count, es) = (scores.len(), plural(scores.len(), "es"));
            say!(lang, "{count}번 만에", "{count} guess{es}")
        }
        (Count::Guesses(_), Status::Lost) => say!(lang, "포기", "gave up"),
        (Count::Journey { day, .. }, Status::Won) => {
            say!(lang, "{day}일째 완주", "won on day {day}")
        }
        (Count::Journey { stage, .. }, Status::Lost) => {
            say!(lang, "{stage}단계 패배", "fell, stage {stage}")
        }
    }
}

/// For the puzzle under `--plain`.
pub fn how_to_move(lang: Lang, size: Size) -> String {
    let last = size.get() - 1;
    say!(
        lang,
        "왼쪽 위부터 0~{last}까지 센 '행 열'이나 자리 이름을 입력하세요. 틀린 수를 두거나 '기권'을 입력하면 끝납니다.",
        "Enter ROW COLUMN (0 to {last}, from the top left) or a point's name. A wrong move ends the try, and so does 'resign'.",
    )
}
