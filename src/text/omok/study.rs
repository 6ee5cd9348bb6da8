//! What the analysis board, the list of studies and the position editor say.

use super::{colour, conditions, move_count};
use crate::games::omok::Stone;
use crate::games::omok::record::{NodeId, Record};
use crate::text::{Lang, Phrase, Topic, inert, say};

pub const REVIEW: Phrase = Phrase("복기", "Review");
pub const STUDY: Phrase = Phrase("연구", "Study");
pub const TURNING_POINTS: Phrase = Phrase("승부처", "Turning points");
pub const NONE: Phrase = Phrase("없어요.", "None.");
pub const ASSUMED: Phrase = Phrase("추정:", "Assumed");
pub const BRANCHES: Phrase = Phrase("갈래:", "Branch:");
pub const NEXT_MOVES: Phrase = Phrase("다음:", "Next:");
pub const QUIET: Phrase = Phrase("조용한 수", "quiet move");
pub const LINES_TITLE: Phrase = Phrase("수순 보기", "Lines");
pub const ENGINE_OFF: Phrase = Phrase("분석을 꺼 뒀어요.", "The engine is off.");
pub const READING: Phrase = Phrase("수를 읽고 있어요.", "Reading the position.");
pub const IN_BRANCH: Phrase = Phrase("갈래", "branch");
pub const PLACING: Phrase = Phrase(
    "화살표와 Enter로 아무 수나 놓아 보세요.",
    "Try any move, with the arrows and Enter.",
);
pub const UNREAD: Phrase = Phrase(
    "돌을 넣고 빼거나 규칙에 안 맞는 갈래가 있어 보여 주지 못해요. 내보낼 때는 들어가요.",
    "A branch here sets up stones or breaks the rules, so it is not shown. Export keeps it.",
);
pub const MORE_COMMENT: Phrase = Phrase(
    "… 4를 두 번 누르면 다 보여요",
    "… press 4 twice for the rest",
);
pub const PROMOTED: Phrase = Phrase("갈래를 앞으로 올렸어요", "Branch promoted");
pub const UNDELETE_NOTE: Phrase =
    Phrase("Backspace를 누르면 되살려요.", "Backspace brings it back.");
pub const CANNOT_PLAY_ON: (Phrase, Phrase) = (
    Phrase("여기서는 이어 둘 수 없어요", "No game can start here"),
    Phrase(
        "번갈아 둬서 나올 수 있는 장면이어야 해요.",
        "Taking turns cannot reach this position.",
    ),
);

pub const STEP: Phrase = Phrase("수", "step");
pub const JUMP: Phrase = Phrase("승부처", "key moves");
pub const LINES: Phrase = Phrase("수순", "lines");
pub const OTHER_LINE: Phrase = Phrase("다른 수순", "other line");
pub const KEEP: Phrase = Phrase("갈래로 남기기", "keep as a branch");
pub const PLAY_ON: Phrase = Phrase("이어 두기", "play on");
pub const TRY_AGAIN: Phrase = Phrase("다시 두기", "try again");
pub const PLACE: Phrase = Phrase("놓기", "place");
pub const DONE_PLACING: Phrase = Phrase("그만 놓기", "stop placing");
pub const STEP_BACK: Phrase = Phrase("한 수 전", "step back");
pub const STEP_ON: Phrase = Phrase("한 수 뒤", "step on");
pub const NEXT_CANDIDATE: Phrase = Phrase("추천 자리로", "to a best move");
pub const SWITCH: Phrase = Phrase("다른 갈래", "other branch");
pub const MORE: Phrase = Phrase("더 보기", "more");
pub const UNDELETE: Phrase = Phrase("되살리기", "bring back");
pub const OTHER_SIZE: Phrase = Phrase("다른 크기로", "another size");
pub const OTHER_RULE: Phrase = Phrase("다른 규칙으로", "another rule");
pub const TOP: Phrase = Phrase("맨 위로", "top");
pub const BOTTOM: Phrase = Phrase("맨 아래로", "bottom");
pub const FIRST: Phrase = Phrase("처음으로", "first move");
pub const LAST: Phrase = Phrase("끝으로", "last move");
pub const TO_MAIN_LINE: Phrase = Phrase("본선으로", "main line");
pub const LEVEL: Phrase = Phrase("단계", "level");
pub const COLOUR: Phrase = Phrase("흑백", "colour");
pub const START_BUTTON: Phrase = Phrase("Enter 대국 시작", "Enter Start");
pub const SAVE: Phrase = Phrase("저장", "save");

pub const MORE_TITLE: Phrase = Phrase("더 보기", "More");
pub const PROMOTE: Phrase = Phrase("이 갈래를 앞으로 올리기", "Promote this branch");
pub const DELETE_BRANCH: Phrase = Phrase("이 갈래 지우기", "Delete this branch");
pub const DELETE_FROM_HERE: Phrase = Phrase("이 수부터 지우기", "Delete from this move on");
pub const COMMENT: Phrase = Phrase("메모", "Comment");
pub const SET_UP_FROM_HERE: Phrase = Phrase("이 장면에서 돌 배치하기", "Set up from this position");
pub const EXPORT: Phrase = Phrase("SGF로 내보내기", "Export as SGF");
pub const NEW_COMMENT: Phrase = Phrase("메모 새로 쓰기", "Rewrite the comment");
pub const HIDE_NUMBERS: Phrase = Phrase("번호 숨기기", "Hide the numbers");
pub const ALL_NUMBERS: Phrase = Phrase("수순 번호 보이기", "Number the moves");
pub const STOP_ENGINE: Phrase = Phrase("분석 끄기", "Turn the engine off");
pub const START_ENGINE: Phrase = Phrase("분석 켜기", "Turn the engine on");

pub const STUDIES: Phrase = Phrase("연구", "Studies");
pub const EMPTY_BOARD: Phrase = Phrase("빈 판에서 시작", "From the empty board");
pub const SET_UP: Phrase = Phrase("돌을 배치해서 시작", "Set up a position");
pub const STUDIES_NOTE: Phrase = Phrase(
    "수를 놓거나 메모를 단 복기와 연구는 저절로 여기에 저장돼요.",
    "Once you add a move or a comment to a review or a study, it is saved here.",
);
pub const DELETE_QUESTION: Phrase = Phrase(
    "이 연구를 지울까요? Enter를 누르면 지우고, Esc를 누르면 그냥 둬요.",
    "Delete this study? Enter deletes it. Esc keeps it.",
);
pub const DELETE: Phrase = Phrase("지우기", "delete");
pub const SIZE: Phrase = Phrase("판 크기", "size");
pub const RULE: Phrase = Phrase("규칙", "rule");

pub const POSITION: Phrase = Phrase("돌 배치", "Set up");
pub const POSITION_NOTE: Phrase = Phrase(
    "Enter나 클릭으로 돌을 놓아요. 돌이 있는 자리에서는 들어내요.",
    "Enter or a click puts a stone down, or lifts the one that is there.",
);
pub const HAS_FIVE: Phrase = Phrase(
    "이미 오목이 있어요. 한 알을 들어내야 분석할 수 있어요.",
    "A five stands already. Lift one of its stones to go on.",
);
pub const PUT: Phrase = Phrase("놓을 돌", "Stone");
pub const TO_MOVE: Phrase = Phrase("둘 차례", "To move");
pub const PUT_KEY: Phrase = Phrase("돌 색", "stone");
pub const TO_MOVE_KEY: Phrase = Phrase("차례", "turn");
pub const CLEAR: Phrase = Phrase("비우기", "clear");
pub const ANALYSE: Phrase = Phrase("분석", "analyse");
pub const ANALYSE_BUTTON: Phrase = Phrase("3 분석 시작", "3 Analyse");

pub const POSITION_GUIDE: &[Topic] = &[Topic {
    heading: Phrase("장면 만들기", "Setting up a position"),
    body: Phrase(
        "흑돌과 백돌을 순서와 상관없이 놓아요. 1은 놓을 돌의 색을, 2는 둘 차례를 바꿔요. 3을 누르면 새 연구로 저장하고 분석을 시작해요.",
        "Put down black and white stones in any order. 1 changes the stone's colour, and 2 the side to move. 3 saves the position as a new study and analyses it.",
    ),
}];

pub const GUIDE: &[Topic] = &[
    Topic {
        heading: Phrase("승부처", "Turning points"),
        body: Phrase(
            "좌우로 한 수씩, 위아래로 승부처를 오가요. 승부처에서는 놓친 돌에 불이 들어오고, *는 더 나은 자리, !는 상대가 응징하는 자리예요. Enter로 두 수순을 한 수씩 보고, 1로 그 수를 두기 전부터 컴퓨터와 다시 둬요.",
            "Left and right step a move; up and down jump between turning points. There the stones that were missed light up, * is the better move and ! the punishment. Enter walks through both lines, and 1 plays the computer from before the mistake.",
        ),
    },
    Topic {
        heading: Phrase("놓아 보기", "Trying a move"),
        body: Phrase(
            "2를 누르고 놓거나, 판을 클릭하거나, h8처럼 좌표를 치면 갈래가 생겨요. 3은 다른 갈래로 옮기고, 4에서 갈래를 올리거나 지우고 메모를 달아요. 바꾼 내용은 바로 저장되고, 오목 화면의 '연구'에서 다시 열어요.",
            "Press 2 and place a stone, click, or type a point such as h8, and a branch begins. 3 switches branches; 4 promotes, deletes, comments and exports. Every change is saved, and opens again from Study on omok's first page.",
        ),
    },
    Topic {
        heading: Phrase("추천 수", "The best moves"),
        body: Phrase(
            "a, b, c는 컴퓨터가 고른 좋은 자리예요. 보고 있는 동안 점점 깊이 읽다가 스스로 멈춰요. '필승'은 끝까지 증명했을 때만 쓰고, 승률은 둘 차례인 쪽에서 본 짐작이에요.",
            "a, b and c are the engine's best moves. It reads deeper while you look, and stops by itself. A win is called one only when proven; a percentage is an estimate, for the side to move.",
        ),
    },
    Topic {
        heading: Phrase("그래프", "The chart"),
        body: Phrase(
            "가운데 줄이 팽팽한 형세예요. 흑이 앞서면 위로, 백이 앞서면 아래로 뻗어요. !는 승부처, ▲는 지금 보는 수예요.",
            "The line across the middle is a level game. Bars rise from it while Black leads, and hang from it while White does. ! is a turning point, and ▲ the move showing.",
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

pub fn analysing(lang: Lang, (done, all): (usize, usize), is_running: bool) -> String {
    match (is_running, done < all) {
        (true, true) => say!(lang, "분석 중 {done}/{all}", "Analysing {done}/{all}"),
        (true, false) => say!(lang, "다시 확인 중", "Looking deeper"),
        (false, _) => say!(lang, "분석 멈춤 {done}/{all}", "Stopped at {done}/{all}"),
    }
}

pub fn turning_points(lang: Lang, count: usize) -> String {
    let plural = if count == 1 { "" } else { "s" };
    say!(
        lang,
        "승부처가 {count}군데 있어요. ↑↓로 찾아가요.",
        "↑↓ visits {count} turning point{plural}."
    )
}

pub fn best_for(lang: Lang, stone: Stone) -> String {
    let colour = colour(stone).of(lang);
    say!(lang, "{colour}의 추천 수", "Best for {colour}")
}

pub fn candidate(lang: Lang, letter: &str) -> String {
    say!(lang, "추천 수 {letter}", "Best move {letter}")
}

pub fn line_progress(lang: Lang, first: &str, shown: usize, length: usize) -> String {
    say!(
        lang,
        "{first}부터 · {shown}/{length}",
        "{first} first · {shown} of {length}"
    )
}

pub fn deleted(lang: Lang, moves: usize) -> String {
    let counted = move_count(lang, moves);
    say!(lang, "수 {moves}개를 지웠어요", "Deleted {counted}")
}

pub fn try_again(lang: Lang, number: usize) -> String {
    say!(
        lang,
        "{number}수째부터 다시 두기",
        "Try move {number} again"
    )
}

pub fn play_on(lang: Lang) -> String {
    say!(lang, "이 장면부터 이어 두기", "Play on from here")
}

pub fn stone_counts(lang: Lang, [black, white]: [usize; 2]) -> String {
    say!(
        lang,
        "흑 {black}알, 백 {white}알",
        "{black} black, {white} white"
    )
}

/// One line on a saved study.
pub fn summary(lang: Lang, record: &Record) -> String {
    let moves = record.moves().len();
    let mut parts = vec![
        conditions(lang, record.rule(), record.size()),
        move_count(lang, moves),
    ];
    let tried = record.tree().moves_after(NodeId::ROOT) - moves;
    parts.extend((tried > 0).then(|| say!(lang, "갈래에 {tried}수", "{tried} in branches")));
    let names = record.names.iter().filter(|name| !name.is_empty());
    let names = Vec::from_iter(names.map(|name| inert(name))).join(" – ");
    parts.extend((!names.is_empty()).then_some(names));
    parts.join(" · ")
}
