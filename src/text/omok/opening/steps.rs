//! What to do at each step of an opening and why, and what has been done.

use crate::games::omok::matches::Refusal;
use crate::games::omok::opening::{Choice, Step, Task};
use crate::games::omok::{History, Match, Stone, Turn};
use crate::text::omok::{colour, names};
use crate::text::{Lang, Phrase, korean, say};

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
        Choice::OfferTen => say!(lang, "후보 열 개 내놓기", "Offer ten fifth moves"),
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
