//! What the puzzles say.

use super::{colour, fouls, guide};
use crate::games::omok::puzzle::{Grade, Puzzle};
use crate::games::omok::{Foul, Point, Size, Stone};
use crate::text::{Lang, Phrase, Topic, korean, say};

pub const PUZZLES: Phrase = Phrase("묘수풀이", "Puzzles");
pub const SOLVE: Phrase = Phrase("풀기", "solve");
pub const AGAIN: Phrase = Phrase("처음부터", "restart");
pub const NEXT: Phrase = Phrase("다음 문제", "next");
pub const RETRY: Phrase = Phrase("다시 두기", "try again");
pub const LIST: Phrase = Phrase("목록", "list");

pub const CHECKING: Phrase = Phrase("막을 길을 찾고 있어요", "Looking for a defence");
pub const ON_TRACK: Phrase = Phrase("좋아요, 아직 필승이에요", "Good: still winning by force");
pub const TRAPPED: Phrase = Phrase("흑이 금수에 걸렸어요", "Black is trapped");
pub const ESCAPED: Phrase = Phrase("그 수로는 안 돼요", "That loses the forced win");
pub const SOLVED: Phrase = Phrase("정답이에요!", "Solved!");
pub const SOLVED_DETAIL: Phrase = Phrase(
    "Enter를 누르면 다음 문제로 가요.",
    "Enter brings the next one.",
);
pub const SOLVED_BEFORE: Phrase = Phrase("푼 문제", "solved");

pub const GUIDE: &[Topic] = &[
    Topic {
        heading: Phrase("끝까지 몰아붙이세요", "Win by force"),
        body: Phrase(
            "모든 문제에 상대가 어떻게 막아도 이기는 길이 있어요. 상대도 노리는 수가 있으니 한 수도 늦추면 안 돼요. 더 긴 길이어도 필승이면 정답이에요. 수를 셀 때는 오목이 되는 마지막 수까지 내 수만 세요.",
            "Each position has a win against any defence. Your opponent has a threat too, so there is no move to spare. A longer way counts, as long as it is still forced. Lengths count your own moves, the five included.",
        ),
    },
    guide::TACTICS,
    guide::RENJU,
    guide::MARKS,
];

pub fn grade(grade: Grade) -> Phrase {
    match grade {
        Grade::Two => Phrase("두 수", "Two moves"),
        Grade::Three => Phrase("세 수", "Three moves"),
        Grade::Short => Phrase("연속 4", "Runs of fours"),
        Grade::Trap => Phrase("금수 유도", "Foul traps"),
        Grade::Threes => Phrase("3과 4", "With threes"),
        Grade::Long => Phrase("긴 수순", "Long chains"),
    }
}

pub fn advice(grade: Grade) -> Phrase {
    match grade {
        Grade::Two => Phrase(
            "한 번에 다 막을 수 없는 4를 찾으세요.",
            "Find the four that one stone cannot stop.",
        ),
        Grade::Three => Phrase(
            "4를 막느라 상대가 놓칠 수밖에 없는 줄을 만드세요.",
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
            "4의 사슬이 멀리까지 이어져요. 끝을 먼저 그려 보세요.",
            "The chain of fours runs far. Picture its end first.",
        ),
    }
}

pub fn task(lang: Lang, puzzle: &Puzzle) -> String {
    let (colour, length) = (colour(puzzle.game.to_move()).of(lang), puzzle.length);
    let by = korean::toward(colour);
    say!(
        lang,
        "{by} {length}수 만에 이기세요",
        "{colour} to play and win in {length}"
    )
}

pub fn solved_count(lang: Lang, solved: usize, all: usize) -> String {
    say!(
        lang,
        "{all}문제 중 {solved}문제를 풀었어요",
        "{solved} of {all} solved"
    )
}

pub fn moves_left(lang: Lang, reply: Point, left: usize) -> String {
    let (reply, plural) = (reply.name(Size::FULL), if left == 1 { "" } else { "s" });
    say!(
        lang,
        "상대는 {reply}에 뒀어요. {left}수 남았어요.",
        "The reply was {reply}. {left} move{plural} to go."
    )
}

pub fn trap(lang: Lang, block: Point, foul: Foul) -> String {
    let (block, foul) = (block.name(Size::FULL), fouls::name(foul).of(lang));
    say!(
        lang,
        "막아야 할 {block} 자리가 {foul} 금수예요. 이제 거기 두면 오목이에요.",
        "Its only block, {block}, is forbidden ({foul}). Play there to make five."
    )
}

pub fn escape(lang: Lang, reply: Point) -> String {
    let reply = reply.name(Size::FULL);
    say!(
        lang,
        "상대가 {reply}에 두면 필승 수순을 찾을 수 없어요. Enter로 한 수 물러요.",
        "After {reply} no forced win can be found. Enter takes your move back.",
    )
}

pub fn names(lang: Lang, puzzle: &Puzzle) -> [String; 2] {
    let solver = puzzle.game.to_move();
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
