//! The openings: their names, and what to do at each step and why.

use super::{colour, names};
use crate::games::omok::matches::Refusal;
use crate::games::omok::opening::{Choice, NamedOpening, Step, Task};
use crate::games::omok::{History, Match, Opening, Stone, Turn};
use crate::text::{Lang, Phrase, Topic, korean, say};

pub const NEXT_OFFER: Phrase = Phrase("다음 후보", "next offer");
pub const CHOOSE: Phrase = Phrase("고르기", "choose");
pub const DEALT: Phrase = Phrase(
    "흑백이 팽팽한 장면을 미리 깔아 뒀어요. 여기서부터 두세요.",
    "These stones were dealt, and neither side is ahead. Play on from here.",
);

/// In the order of [`NamedOpening::all`]. The characters tell the two 유성 apart.
const KOREAN_NAMES: [&str; 26] = [
    "한성(寒星)",
    "계월(溪月)",
    "소성(疎星)",
    "화월(花月)",
    "잔월(殘月)",
    "우월(雨月)",
    "금성(金星)",
    "송월(松月)",
    "구월(丘月)",
    "신월(新月)",
    "서성(瑞星)",
    "산월(山月)",
    "유성(遊星)",
    "장성(長星)",
    "협월(峽月)",
    "항성(恒星)",
    "수월(水月)",
    "유성(流星)",
    "운월(雲月)",
    "포월(浦月)",
    "람월(嵐月)",
    "은월(銀月)",
    "명성(明星)",
    "사월(斜月)",
    "명월(名月)",
    "혜성(彗星)",
];

pub const GUIDE: Topic = Topic {
    heading: Phrase("공평한 시작", "A fair start"),
    body: Phrase(
        "그냥 두면 먼저 두는 흑이 유리해요. 스왑2, 타라구치, 소시로프에서는 한 사람이 돌을 놓고 상대가 흑백을 고르니, 한쪽에 유리하게 놓으면 놓은 사람이 손해예요. 밝은 네모는 둘 수 있는 범위, 5는 흑이 내놓은 5수 후보예요.",
        "Left alone, Black has the edge. In Swap2, Taraguchi and Soosyrv one player places stones and the other picks a colour, so an unfair start costs whoever made it. The bright box is where the stone may go, and a 5 is a fifth move on offer.",
    ),
};

pub fn name(lang: Lang, opening: Opening) -> String {
    match opening {
        Opening::Free => say!(lang, "자유", "Free"),
        Opening::Dealt => say!(lang, "추첨", "Dealt"),
        Opening::Swap2 => say!(lang, "스왑2", "Swap2"),
        Opening::Taraguchi => say!(lang, "타라구치", "Taraguchi"),
        Opening::Soosyrv => say!(lang, "소시로프", "Soosyrv"),
        Opening::Named(named) if lang == Lang::Ko => KOREAN_NAMES[named.index()].to_owned(),
        Opening::Named(named) => named.word()[..1].to_uppercase() + &named.word()[1..],
    }
}

/// By its word or its Korean name. None for 유성, which is two of them.
pub fn read(typed: &str) -> Option<Opening> {
    let all = Opening::PROCEDURES
        .into_iter()
        .chain(NamedOpening::all().map(Opening::Named));
    let mut named = all.filter(|&it| name(Lang::Ko, it).split('(').next() == Some(typed.trim()));
    let only = named.next().filter(|_| named.next().is_none());
    only.or_else(|| Opening::from_word(typed))
}

pub fn announce(lang: Lang, named: NamedOpening) -> String {
    let name = name(lang, Opening::Named(named));
    say!(lang, "주형: {name}", "Opening: {name}")
}

/// For the set-up page.
pub fn note(lang: Lang, opening: Opening) -> String {
    match opening {
        Opening::Free => say!(
            lang,
            "빈 판에서 흑부터 마음대로 둬요. 실력이 늘수록 흑이 유리해요.",
            "Black begins anywhere on an empty board. Between good players, that favours Black."
        ),
        Opening::Dealt => say!(
            lang,
            "흑백이 팽팽한 돌 몇 개를 깔고 시작해요. 한 판 더 두면 흑백만 바꿔요.",
            "Start from a few stones that favour neither side. A rematch plays them from the other side."
        ),
        Opening::Swap2 => say!(
            lang,
            "한 사람이 세 수를 놓고 상대가 흑백을 골라요. 고모쿠 세계 선수권 방식이에요.",
            "One player places three stones and the other picks a colour, as in the gomoku world championship."
        ),
        Opening::Taraguchi => say!(
            lang,
            "타라구치-10. 다섯 수까지는 한 수 놓을 때마다 상대가 흑백을 바꿀 수 있어요.",
            "Taraguchi-10: after each of the first five stones, the other player may swap colours."
        ),
        Opening::Soosyrv => say!(
            lang,
            "소시로프-8. 흑이 5수 후보를 여럿 내놓고 백이 하나를 골라요. 한국 협회의 규칙이에요.",
            "Soosyrv-8, the Korean association's rule: Black offers several fifth moves, and White keeps one."
        ),
        Opening::Named(named) => {
            let (name, number) = (name(lang, opening), named.index() + 1);
            let kind = if named.is_direct() {
                Phrase("직접", "direct")
            } else {
                Phrase("간접", "indirect")
            };
            let kind = kind.of(lang);
            say!(
                lang,
                "{kind} 주형인 {name}의 세 수를 깔고 연습해요. 26주형 가운데 {number}번이에요.",
                "Practise from the three stones of {name}, number {number} of the 26 openings ({kind})."
            )
        }
    }
}

fn the_box(lang: Lang, lines: u8) -> String {
    match 2 * lines + 1 {
        1 => say!(lang, "한가운데", "on the centre"),
        side => say!(
            lang,
            "가운데 {side}×{side} 안",
            "in the central {side}×{side}"
        ),
    }
}

/// For the player whose step it is: what to do, and why.
pub fn instruction(lang: Lang, history: &History) -> Option<(String, String)> {
    let (step, later) = history.steps_left().split_first()?;
    let (next, wanted) = (later.first().map(|it| it.task), history.offers_wanted());
    let (number, colour) = (
        history.game().moves().len() + 1,
        colour(history.game().to_move()).of(lang),
    );
    let place = match step.task {
        Task::Place(Some(lines)) => {
            let within = the_box(lang, lines);
            say!(
                lang,
                "{number}수({colour})를 {within}에 놓으세요",
                "Place stone {number} ({colour}) {within}"
            )
        }
        _ => say!(
            lang,
            "{number}수({colour})를 놓으세요",
            "Place stone {number} ({colour})"
        ),
    };
    let pick = say!(lang, "흑과 백 가운데 고르세요", "Pick your colour");
    let subject = korean::subject(colour);
    Some(match (step.task, next) {
        (Task::Place(_), Some(Task::Place(_))) => (
            place,
            say!(
                lang,
                "흑돌도 백돌도 내가 놓고 나면 상대가 색을 고르니, 팽팽하게 만드세요.",
                "You place both colours and your opponent then picks one, so keep it even."
            ),
        ),
        (Task::Place(_), Some(Task::Count)) => (
            place,
            say!(
                lang,
                "이어서 흑이 내놓을 5수의 개수를 정하면, 상대가 색을 골라요.",
                "You then say how many fifth moves Black must offer, and your opponent picks a colour."
            ),
        ),
        (Task::Place(_), _) => (
            place,
            say!(
                lang,
                "놓고 나면 상대가 색을 고르니, 어느 쪽도 유리하지 않게 놓으세요.",
                "Your opponent then picks a colour, so leave neither side ahead."
            ),
        ),
        (Task::Choose(Some((Choice::PlaceTwo, _))), _) => (
            pick,
            say!(
                lang,
                "좋아 보이는 쪽을 잡거나, 두 수를 더 놓고 상대에게 고르게 하세요.",
                "Take the side that looks better, or add two stones and make your opponent pick."
            ),
        ),
        (Task::Choose(Some(_)), _) => (
            pick,
            say!(
                lang,
                "5수를 하나만 두면 상대가 흑백을 또 바꿀 수 있고, 후보 열 개를 내놓으면 못 바꿔요.",
                "White may swap again after stone 5, unless you keep Black by offering ten fifth moves."
            ),
        ),
        (Task::Choose(None), Some(Task::Offer)) => (
            pick,
            say!(
                lang,
                "흑은 5수 후보 {wanted}개를 내놓고 백이 그중 하나를 고르니, 잘 따져 보세요.",
                "Black must offer {wanted} for stone 5 and White keeps one, so take the side that this suits."
            ),
        ),
        (Task::Choose(None), _) => (
            pick,
            say!(
                lang,
                "다음은 {subject} 둘 차례이니, 좋아 보이는 쪽을 잡으세요.",
                "{colour} plays next, so take the side that looks better to you."
            ),
        ),
        (Task::Count, _) => (
            say!(lang, "5수 후보는 몇 개로 할까요?", "How many fifth moves?"),
            say!(
                lang,
                "많을수록 백이 유리한데, 색은 상대가 고르니 공평한 수를 부르세요.",
                "The more Black must offer the better for White, but your opponent picks a colour next."
            ),
        ),
        (Task::Offer, _) if wanted == 1 => (
            place,
            say!(
                lang,
                "후보가 하나뿐이니 놓는 자리가 그대로 5수가 돼요.",
                "Only one was asked for, so play your best move."
            ),
        ),
        (Task::Offer, _) => {
            let nth = history.offered().len() + 1;
            (
                say!(
                    lang,
                    "5수 후보를 놓으세요 ({nth}/{wanted})",
                    "Offer fifth move {nth} of {wanted}"
                ),
                say!(
                    lang,
                    "백이 하나만 골라 남기니, 서로 대칭이 아닌 좋은 자리만 내놓으세요.",
                    "White keeps just one, so offer only good points, no two of them symmetric."
                ),
            )
        }
        (Task::Keep, _) => (
            say!(
                lang,
                "5수 후보 하나를 고르세요",
                "Keep one of the fifth moves"
            ),
            say!(
                lang,
                "고른 자리가 흑의 5수가 되니, 흑에게 가장 나쁜 자리를 고르세요.",
                "It becomes Black's stone, so pick the 5 that helps Black least."
            ),
        ),
    })
}

/// For the player who waits.
pub fn awaited(task: Task) -> Phrase {
    match task {
        Task::Place(_) => Phrase(
            "상대가 돌을 놓고 나면 내가 색을 골라요.",
            "Your opponent places stones, and then you pick a colour.",
        ),
        Task::Choose(_) => Phrase(
            "상대가 흑백을 고르고 있어요.",
            "Your opponent is picking a colour.",
        ),
        Task::Count => Phrase(
            "상대가 5수 후보의 개수를 정하고 있어요.",
            "Your opponent is deciding how many fifth moves to ask for.",
        ),
        Task::Offer => Phrase(
            "상대가 5수 후보를 내놓고 있어요.",
            "Your opponent is offering fifth moves.",
        ),
        Task::Keep => Phrase(
            "상대가 5수 후보 하나를 고르고 있어요.",
            "Your opponent is keeping one of your fifth moves.",
        ),
    }
}

fn taken(lang: Lang, step: Step, choice: Choice) -> &'static str {
    colour(if choice == Choice::Swap {
        step.by.other()
    } else {
        step.by
    })
    .of(lang)
}

pub fn label(lang: Lang, step: Step, choice: Choice) -> String {
    let colour = taken(lang, step, choice);
    match choice {
        Choice::Stay | Choice::Swap => say!(lang, "{colour} 잡기", "Take {colour}"),
        Choice::PlaceTwo => say!(lang, "두 수 더 놓기", "Add two stones"),
        Choice::OfferTen => say!(lang, "5수 후보 열 개 내놓기", "Offer ten fifth moves"),
        Choice::Count(count) => count.to_string(),
    }
}

/// A step that the stones do not show.
pub struct Note {
    /// How many were on the board after it.
    pub stones: usize,
    pub text: String,
}

pub fn notes(lang: Lang, state: &Match) -> Vec<Note> {
    let (history, names) = (state.history(), names(lang, state));
    let note = |(index, turn)| {
        let before = history.rewound(index);
        let (step, stones) = (before.step()?, before.game().moves().len());
        let colour_now: Stone = history.first_colour(before.first_colour(step.by));
        let who = &names[colour_now as usize];
        let text = match turn {
            Turn::Choice(Choice::Stay) => {
                let colour = taken(lang, step, Choice::Stay);
                say!(lang, "{who}: {colour} 그대로예요", "{who} kept {colour}")
            }
            Turn::Choice(Choice::Swap) => {
                let colour = taken(lang, step, Choice::Swap);
                let toward = korean::toward(colour);
                say!(lang, "{who}: {toward} 바꿨어요", "{who} took {colour}")
            }
            Turn::Choice(Choice::PlaceTwo) => {
                say!(lang, "{who}: 두 수 더 놓아요", "{who} chose to add two")
            }
            Turn::Choice(Choice::OfferTen) => {
                say!(lang, "{who}: 열 개를 내놓아요", "{who} chose to offer ten")
            }
            Turn::Choice(Choice::Count(count)) => say!(
                lang,
                "{who}: {count}개를 불렀어요",
                "{who} asked for {count}"
            ),
            Turn::Point(_) if step.task == Task::Keep => {
                let points = before.game().size().names(before.offered());
                let (stones, text) = (
                    stones + 1,
                    say!(lang, "5수 후보: {points}", "Offered: {points}"),
                );
                return Some(Note { stones, text });
            }
            Turn::Point(_) => return None,
        };
        Some(Note { stones, text })
    };
    history
        .turns()
        .take(history.opening_turns())
        .enumerate()
        .filter_map(note)
        .collect()
}

/// A headline and what more there is to say, if it is an opening's step that refused.
pub fn refusal(lang: Lang, refusal: Refusal) -> Option<(String, String)> {
    let (headline, detail) = match refusal {
        Refusal::OutsideBox(lines) => {
            let within = the_box(lang, lines);
            let headline = say!(
                lang,
                "이 수는 {within}에 놓아야 해요",
                "This stone goes {within}"
            );
            return Some((
                headline,
                say!(
                    lang,
                    "밝게 표시한 곳이에요.",
                    "That is the bright part of the board."
                ),
            ));
        }
        Refusal::MustChoose => (
            Phrase("먼저 골라야 해요", "A choice comes first"),
            Phrase("숫자 키로 고르세요.", "Press its number."),
        ),
        Refusal::AlreadyOffered => (
            Phrase("이미 내놓은 후보예요", "You have offered that one"),
            Phrase("다른 자리를 고르세요.", "Pick another point."),
        ),
        Refusal::Symmetric => (
            Phrase(
                "내놓은 후보와 대칭이에요",
                "That mirrors one of your offers",
            ),
            Phrase(
                "판을 돌리거나 뒤집으면 같은 모양이 돼요. 다른 자리를 고르세요.",
                "Turn or flip the board, and it is the same position. Pick another point.",
            ),
        ),
        Refusal::NotOffered => (
            Phrase("후보가 아닌 자리예요", "That point was not offered"),
            Phrase(
                "5라고 적힌 자리에서 고르세요.",
                "Pick one of the points marked 5.",
            ),
        ),
        _ => return None,
    };
    Some((headline.of(lang).to_owned(), detail.of(lang).to_owned()))
}
