//! What the puzzles say.

use super::{colour, guide, review};
use crate::games::omok::Stone;
use crate::games::omok::engine::Outlook;
use crate::games::omok::line::Line;
use crate::games::omok::puzzle::{Goal, Grade, Puzzle, Rating, Status};
use crate::text::{Lang, Phrase, Topic, daily, say};

pub const PUZZLES: Phrase = Phrase("묘수풀이", "Puzzles");
pub const SOLVE: Phrase = Phrase("풀기", "solve");
pub const AGAIN: Phrase = Phrase("처음부터", "restart");
pub const NEXT: Phrase = Phrase("다음 문제", "next");
pub const RETRY: Phrase = Phrase("다시 두기", "try again");
pub const LIST: Phrase = Phrase("목록", "list");

pub const ANALYSE: Phrase = Phrase("분석", "analyse");
pub const GRADE: Phrase = Phrase("종류", "kind");
pub const ROW_UP: Phrase = Phrase("윗줄로", "a row up");
pub const ROW_DOWN: Phrase = Phrase("아랫줄로", "a row down");
pub const PICK: Phrase = Phrase("문제", "puzzle");

pub const STREAM: Phrase = Phrase("맞춤 문제", "For you");
pub const STREAM_ADVICE: Phrase = Phrase(
    "내 점수에 맞는 문제가 이어서 나와요. 첫 시도에 힌트 없이 맞히면 점수가 오르고, 틀리거나 힌트를 보면 내려가요.",
    "One puzzle after another, chosen by your rating. It rises when you solve one at the first try, and falls with a wrong move or a hint.",
);
pub const NONE_MISSED: Phrase = Phrase(
    "대국에서 이기는 수를 놓치면, 판이 끝난 뒤 여기에 문제로 나와요.",
    "When you miss a win in a game, it comes back here as a puzzle.",
);

pub const CHECKING: Phrase = Phrase("상대의 수를 읽고 있어요", "Looking for a reply");
pub const ON_TRACK: Phrase = Phrase("좋아요, 아직 필승이에요", "Good: still winning by force");
pub const SLOWER: Phrase = Phrase("이기지만 더 빠른 길이 있어요", "It wins, but not fastest");
pub const BEFORE_ANALYSING: (Phrase, Phrase) = (
    Phrase("분석은 힌트로 쳐요", "Analysing counts as a hint"),
    Phrase(
        "그래도 보려면 5를 한 번 더 누르세요.",
        "Press 5 again to go ahead.",
    ),
);
pub const TRAPPED: Phrase = Phrase("금수에 걸렸어요", "Trapped");
pub const DELAYED: Phrase = Phrase("4로는 미룰 뿐이에요", "A four only puts it off");
pub const HOLDS: Phrase = Phrase(
    "여기 말고는 어디에 둬도 상대의 필승을 막지 못해요.",
    "After any other move, your opponent still wins by force.",
);
pub const SOLVED: Phrase = Phrase("정답이에요!", "Solved!");
pub const SOLVED_WITH_HINT: Phrase = Phrase("힌트를 보고 풀었어요", "Solved, with a hint");

pub const DAILY_GUIDE: &[Topic] = &[
    daily::PUZZLE_RULES,
    guide::TACTICS,
    guide::RENJU,
    guide::MARKS,
];

pub const GUIDE: &[Topic] = &[
    Topic {
        heading: Phrase("끝까지 몰아붙이세요", "Win by force"),
        body: Phrase(
            "이기는 문제에는 상대가 어떻게 막아도 이기는 길이 있어요. 더 긴 길이어도 필승이면 정답이에요. 수는 오목이 되는 마지막 수까지 내 수만 세요.",
            "A puzzle to win has a win against any defence. A longer way counts, as long as it is still forced. Lengths count your own moves, the five included.",
        ),
    },
    Topic {
        heading: Phrase("수비 문제", "Defences"),
        body: Phrase(
            "상대가 이기는 수순을 노리고 있어요. 버티는 자리는 하나뿐이에요. 4를 둬서 미루는 것은 답이 아니지만, 틀린 것으로 치지도 않아요.",
            "Your opponent threatens to win by force, and only one move holds. A four that only puts it off is no answer, but is not counted as wrong.",
        ),
    },
    Topic {
        heading: Phrase("점수와 표시", "The rating and the marks"),
        body: Phrase(
            "문제마다 첫 시도만 점수에 들어가요. ●는 푼 문제, +는 힌트나 분석을 보고 푼 문제, ×는 아직 못 푼 문제예요.",
            "Only the first try at a puzzle is rated. ● is solved, + solved with a hint or the analysis board, and × tried without success.",
        ),
    },
    guide::TACTICS,
    guide::RENJU,
    guide::MARKS,
];

/// None is the player's own missed wins.
pub fn grade(grade: Option<Grade>) -> Phrase {
    let Some(grade) = grade else {
        return Phrase("내가 놓친 수", "My missed wins");
    };
    match grade {
        Grade::Two => Phrase("두 수", "Two moves"),
        Grade::Three => Phrase("세 수", "Three moves"),
        Grade::Short => Phrase("연속 4", "Runs of fours"),
        Grade::Trap => Phrase("금수 유도", "Foul traps"),
        Grade::Threes => Phrase("3과 4", "With threes"),
        Grade::Long => Phrase("긴 수순", "Long chains"),
        Grade::Defence => Phrase("수비", "Defences"),
    }
}

pub fn advice(grade: Option<Grade>) -> Phrase {
    let Some(grade) = grade else {
        return Phrase(
            "내 대국에서 나온 장면이에요. 그때 놓친 수를 찾아보세요.",
            "This is from a game of yours. Find the win that you missed.",
        );
    };
    match grade {
        Grade::Defence => Phrase(
            "그냥 두면 상대가 어떻게 이기는지 먼저 읽어 보세요.",
            "First see how your opponent would win if you did nothing.",
        ),
        Grade::Two => Phrase(
            "열린 4처럼 못 막는 4를 만드세요.",
            "Find the four that one stone cannot stop.",
        ),
        Grade::Three => Phrase(
            "상대가 4를 막는 동안 다른 줄을 살리세요.",
            "Make a four that leaves a second threat behind.",
        ),
        Grade::Short => Phrase(
            "4를 잇달아 두면 상대는 막기만 해야 해요.",
            "Play four after four, and they can only block.",
        ),
        Grade::Trap => Phrase(
            "흑이 막아야 할 자리가 금수가 되게 하세요.",
            "Make Black's only block a forbidden point.",
        ),
        Grade::Threes => Phrase(
            "4만으로는 모자라요. 열린 3도 섞으세요.",
            "Fours are not enough here: use open threes as well.",
        ),
        Grade::Long => Phrase(
            "4가 길게 이어져요. 마지막 모양부터 그려 보세요.",
            "The chain of fours runs far. Picture its end first.",
        ),
    }
}

pub fn task(lang: Lang, goal: Goal, solver: Stone) -> String {
    let colour = colour(solver).of(lang);
    match goal {
        Goal::Win(1) => say!(
            lang,
            "{colour} 선, 오목 만들기",
            "{colour} to play and make five"
        ),
        Goal::Win(length) => say!(
            lang,
            "{colour} 선, 내 수로 {length}수 만에 이기기",
            "{colour}: win in {length} of your moves"
        ),
        Goal::Hold(_) => say!(
            lang,
            "{colour} 선, 하나뿐인 수비 찾기",
            "{colour}: find the only defence"
        ),
    }
}

pub fn status(status: Status) -> Option<Phrase> {
    Some(match status {
        Status::Untried => return None,
        Status::Tried => Phrase("아직 못 푼 문제", "tried"),
        Status::SolvedWithHint => Phrase("힌트를 보고 푼 문제", "solved with a hint"),
        Status::Solved => Phrase("푼 문제", "solved"),
    })
}

pub fn difficulty(lang: Lang, rating: u16) -> String {
    say!(lang, "난이도 {rating}", "rated {rating}")
}

/// With its change, if it has moved from `before`.
pub fn rating(lang: Lang, before: Rating, now: Rating) -> String {
    let (points, change) = (now.points, i32::from(now.points) - i32::from(before.points));
    let change = if now == before {
        String::new()
    } else {
        format!(" ({change:+})")
    };
    say!(
        lang,
        "내 점수 {points}{change}",
        "Your rating: {points}{change}"
    )
}

pub fn solved_count(lang: Lang, solved: usize, all: usize) -> String {
    say!(
        lang,
        "{all}문제 중 {solved}문제를 풀었어요",
        "{solved} of {all} solved"
    )
}

pub fn moves_left(lang: Lang, left: usize) -> String {
    say!(
        lang,
        "내 수로 {left}수 남았어요.",
        "Your moves to the five: {left}."
    )
}

pub fn delayed(lang: Lang, block: &str) -> String {
    say!(
        lang,
        "상대가 {block}에 막고 나면 위협은 그대로예요. 다른 자리를 찾아보세요.",
        "After the block at {block}, the threat still stands. Look for another move."
    )
}

/// The headline and the reason for a wrong move that `line` answers.
pub fn refuted(lang: Lang, line: &Line) -> (String, String) {
    let reason = review::reason(lang, line);
    match line.outlook() {
        Outlook::Wins => (say!(lang, "그 수로는 져요", "That loses"), reason),
        Outlook::Loses | Outlook::Estimate(_) => (
            say!(lang, "그 수로는 필승이 안 보여요", "No forced win follows"),
            reason,
        ),
    }
}

pub fn names(lang: Lang, puzzle: &Puzzle) -> [String; 2] {
    let solver = puzzle.solver();
    Stone::BOTH.map(|stone| {
        if stone == solver {
            super::YOU
        } else {
            super::setup::COMPUTER
        }
        .of(lang)
        .to_owned()
    })
}
