//! The words of the hint and the review.

use super::{guesses, plural, short_score};
use crate::games::baseball::review::{Fortune, Review, Turn};
use crate::games::baseball::solver::Split;
use crate::games::baseball::{Clues, Code};
use crate::text::{Lang, Phrase, korean, say};

pub const REVIEW: Phrase = Phrase("복기", "Review");
pub const WHOLE_GAME: Phrase = Phrase("경기 전체", "The whole game");
pub const LEFT: Phrase = Phrase("남은 후보", "Secrets left");
pub const GUESS: Phrase = Phrase("숫자", "Guess");
pub const BEST: Phrase = Phrase("최선", "Best");
pub const SKILL: Phrase = Phrase("실력", "Skill");
pub const LUCK: Phrase = Phrase("운", "Luck");
pub const BEFORE: Phrase = Phrase("던지기 전 후보", "Left before");
pub const AFTER: Phrase = Phrase("던진 뒤 후보", "Left after");
pub const OTHER_SIDE: Phrase = Phrase("선수 바꾸기", "other side");
pub const PILES: Phrase = Phrase("판정마다 남는 후보", "Secrets left by each score");

pub fn hint_title(lang: Lang, guess: Code) -> String {
    say!(lang, "힌트: {guess}", "Hint: {guess}")
}

/// Why `guess` is the one to make.
pub fn why(lang: Lang, clues: &Clues, guess: Code, split: &Split) -> String {
    let (left, most) = (clues.secrets().len(), split.largest());
    let piles = split.groups(clues.mode()).count();
    let sorts = say!(
        lang,
        "후보 {left}개를 {piles}갈래로 나눠서, 많아야 {most}개만 남아요.",
        "It sorts {left} secrets into {piles} piles, leaving {most} at most."
    );
    let chance = match (left, clues.secrets().contains(&guess)) {
        (1, _) => {
            return say!(
                lang,
                "모든 판정에 맞는 숫자는 이것뿐이에요.",
                "Nothing else fits every clue."
            );
        }
        (_, true) => Phrase("바로 정답일 수도 있어요.", "It may be the secret, too."),
        (_, false) => Phrase(
            "정답은 아니지만 더 많이 알려 줘요.",
            "It cannot win, but it tells you more.",
        ),
    };
    format!("{sorts} {}", chance.of(lang))
}

pub fn skill_word(skill: f64) -> Phrase {
    match skill {
        1.0.. => Phrase("최고", "best"),
        0.9.. => Phrase("훌륭해요", "great"),
        0.75.. => Phrase("좋아요", "good"),
        0.5.. => Phrase("그럭저럭", "fair"),
        0.01.. => Phrase("아쉬워요", "weak"),
        _ => Phrase("헛스윙", "wasted"),
    }
}

pub fn luck_word(luck: f64) -> Phrase {
    match luck {
        0.85.. => Phrase("대박", "jackpot"),
        0.6.. => Phrase("행운", "lucky"),
        0.4.. => Phrase("보통", "even"),
        _ => Phrase("불운", "unlucky"),
    }
}

pub fn fortune_word(turn: &Turn) -> Phrase {
    match turn.fortune {
        Fortune::Pinned => Phrase("정답 확정", "pinned"),
        Fortune::Certain | Fortune::Ordinary => luck_word(0.5),
        Fortune::Hit | Fortune::Kind | Fortune::Unkind => luck_word(turn.luck),
    }
}

/// Which clue had ruled the guess out, and how.
pub fn contradiction(lang: Lang, turn: &Turn) -> Option<String> {
    let (index, clue) = turn.contradicts?;
    let (number, guess, earlier) = (index + 1, turn.clue.guess, clue.guess);
    let [got, would] = [clue.score, earlier.score(guess)].map(|score| short_score(lang, score));
    let would_have = korean::would_have_been(&would);
    let [topic, earlier_topic] = [guess, earlier].map(|code| korean::topic(&code.to_string()));
    Some(if guess == earlier {
        say!(
            lang,
            "{topic} {number}회에 이미 던진 숫자예요.",
            "{guess} had been tried in inning {number}."
        )
    } else {
        say!(
            lang,
            "{topic} {number}회 판정과 어긋나요. 답이었다면 {earlier_topic} {got} 말고 {would_have}.",
            "{guess} contradicts clue {number}: {earlier} would score {would}, not {got}."
        )
    })
}

pub fn on_choice(lang: Lang, turn: &Turn) -> String {
    let (best, loss) = (turn.best, 1.0 - turn.skill);
    let subject = korean::subject(&best.to_string());
    match loss {
        0.99.. if turn.before == 1 => say!(
            lang,
            "이미 답은 {best} 하나뿐이었어요.",
            "The clues already left only {best}."
        ),
        0.99.. => say!(
            lang,
            "한 번을 그냥 흘려보냈어요. {subject} 가장 좋았어요.",
            "This guess gave a turn away. {best} was the best."
        ),
        0.05.. => say!(
            lang,
            "{subject} 더 좋았어요. 평균 {loss:.1}번 일찍 끝나요.",
            "{best} was better: it ends {loss:.1} guesses sooner on average."
        ),
        _ if best != turn.clue.guess => say!(
            lang,
            "거의 최선이에요. {subject} 아주 조금 나았어요.",
            "Very nearly the best. {best} was a hair better."
        ),
        _ if turn.contradicts.is_some() => say!(
            lang,
            "그래도 후보를 가려내는 데는 이보다 좋은 숫자가 없었어요.",
            "It could not win, yet no guess was better at sorting the secrets."
        ),
        _ => say!(lang, "이보다 좋은 숫자는 없었어요.", "No guess was better."),
    }
}

pub fn on_luck(lang: Lang, turn: &Turn) -> String {
    let (before, after) = (turn.before, turn.after);
    let s = plural(after);
    match turn.fortune {
        Fortune::Certain => say!(
            lang,
            "나올 판정이 하나뿐이라 운과는 상관없었어요.",
            "Only one score was possible, so luck played no part."
        ),
        Fortune::Pinned => say!(
            lang,
            "이 판정으로 답이 정해졌어요. 후보 {before}개 중 하나만 남았어요.",
            "This score pinned the answer down: one secret of {before} was left."
        ),
        Fortune::Hit => say!(
            lang,
            "후보 {before}개 중에서 정답을 골랐어요.",
            "Of {before} secrets, this was the one."
        ),
        Fortune::Kind => say!(
            lang,
            "판정이 잘 나와서 {before}개가 {after}개로 확 줄었어요.",
            "A kind score: it left just {after} secret{s} of {before}."
        ),
        Fortune::Ordinary => say!(
            lang,
            "무난한 판정이에요. {before}개가 {after}개로 줄었어요.",
            "An ordinary score: it left {after} secret{s} of {before}."
        ),
        Fortune::Unkind => say!(
            lang,
            "판정이 안 따라 줘서 {before}개 중 {after}개가 남았어요.",
            "An unkind score: it still left {after} secret{s} of {before}."
        ),
    }
}

/// The count as a sum of par, choices and luck; without luck if the secret was never found.
pub fn summary(lang: Lang, review: &Review) -> String {
    // Luck is worked out from the rounded figures, so that the sum adds up as printed.
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    let (par, lost) = (tenths(review.par), tenths(review.lost_to_choices()));
    let saved = par + lost - review.turns.len() as f64;
    let (luck, count) = (saved.abs(), guesses(lang, review.turns.len()));
    let (has_lost, luck_matters) = (lost > 0.0, luck >= 0.05);
    let story = match (has_lost, luck_matters, saved > 0.0) {
        (true, ..) if !review.solved => say!(
            lang,
            "선택에서 {lost:.1}번 손해를 봤어요.",
            "The choices added {lost:.1}."
        ),
        _ if !review.solved => say!(
            lang,
            "선택에서 본 손해는 없어요.",
            "The choices added nothing."
        ),
        (true, true, true) => say!(
            lang,
            "선택에서 {lost:.1}번 손해, 운에서 {luck:.1}번 이득을 봐서 {count} 만에 끝났어요.",
            "The choices added {lost:.1} and good luck saved {luck:.1}, which makes {count}."
        ),
        (true, true, false) => say!(
            lang,
            "선택에서 {lost:.1}번, 운에서 {luck:.1}번 손해를 봐서 {count} 만에 끝났어요.",
            "The choices added {lost:.1} and bad luck added {luck:.1}, which makes {count}."
        ),
        (false, true, true) => say!(
            lang,
            "선택에서는 손해가 없었고, 운에서 {luck:.1}번 이득을 봐서 {count} 만에 끝났어요.",
            "The choices added nothing and good luck saved {luck:.1}, which makes {count}."
        ),
        (false, true, false) => say!(
            lang,
            "선택에서는 손해가 없었지만, 운에서 {luck:.1}번 손해를 봐서 {count} 만에 끝났어요.",
            "The choices added nothing and bad luck added {luck:.1}, which makes {count}."
        ),
        (_, false, _) => say!(
            lang,
            "운은 보통이었고, 선택에서 {lost:.1}번 손해를 봐서 {count} 만에 끝났어요.",
            "Luck was even and the choices added {lost:.1}, which makes {count}."
        ),
    };
    say!(
        lang,
        "가장 잘 던지면 평균 {par:.1}번이에요. {story}",
        "The best play takes {par:.1} guesses on average. {story}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::Mode;

    #[test]
    fn the_sum_is_told_as_losses_and_gains() {
        let clues = Clues::against(Mode::Classic, "425", "123 456 245 425");
        let mut review = Review::of(&clues, &false.into()).unwrap();
        review.turns.iter_mut().for_each(|turn| turn.skill = 1.0);
        for (par, skill, solved, told) in [
            (
                2.6,
                0.8,
                true,
                "선택에서 0.2번, 운에서 1.2번 손해를 봐서 4번 만에 끝났어요.",
            ),
            (
                4.6,
                0.8,
                true,
                "선택에서 0.2번 손해, 운에서 0.8번 이득을 봐서 4번 만에 끝났어요.",
            ),
            (
                3.8,
                0.8,
                true,
                "운은 보통이었고, 선택에서 0.2번 손해를 봐서 4번 만에 끝났어요.",
            ),
            (
                4.6,
                1.0,
                true,
                "선택에서는 손해가 없었고, 운에서 0.6번 이득을 봐서 4번 만에 끝났어요.",
            ),
            (4.6, 0.8, false, "선택에서 0.2번 손해를 봤어요."),
        ] {
            (review.par, review.turns[1].skill, review.solved) = (par, skill, solved);
            let expected = format!("가장 잘 던지면 평균 {par}번이에요. {told}");
            assert_eq!(summary(Lang::Ko, &review), expected);
        }
    }
}
