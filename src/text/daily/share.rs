//! The result to paste into a chat. It is made of figures alone, so it can give no answer away.

use crate::games::GameKind;
use crate::games::baseball::Score;
use crate::games::daily::{Count, Day, Figure, MODE, Round, Status};
use crate::games::rpg::Journey;
use crate::text::{Lang, Phrase, Topic, menu};

pub const SHARE: Phrase = Phrase("결과 나누기", "Share");
pub const COPY_AGAIN: Phrase = Phrase("다시 복사", "copy again");
pub const COPIED: Phrase = Phrase(
    "클립보드로 보냈어요. 붙여넣기가 안 되면 아래 글을 마우스로 긁어 복사하세요.",
    "Sent to the clipboard. If nothing pastes, select these lines and copy them.",
);

pub const LAMPS: Topic = Topic {
    heading: SHARE,
    body: Phrase(
        "4를 누르면 결과가 복사돼요. 정답은 드러나지 않아요. 숫자야구는 던질 때마다 불이 넷이고, 노란 동그라미(S)가 스트라이크, 초록 네모(B)가 볼이에요. 오목은 내 수마다, RPG는 단계마다 불이 하나예요.",
        "4 copies your result, which gives no answer away. Each guess has four lamps: a yellow disc (S) for a strike, a green square (B) for a ball. The puzzle has a lamp for each of your moves, and the run one for each stage.",
    ),
};

/// A longer game shows its last ones.
const MOST_GUESSES: usize = 12;
const GUESSES_A_ROW: usize = 4;
const MOST_MOVES: usize = 16;

/// Lamps differ in shape as well as in colour.
#[derive(Clone, Copy)]
pub enum Lamp {
    Strike,
    Ball,
    Passed,
    Failed,
    Unlit,
}

impl Lamp {
    /// The first that is written as this emoji.
    pub fn of(emoji: char) -> Option<Self> {
        let all = [Self::Strike, Self::Ball, Self::Failed, Self::Unlit];
        all.into_iter().find(|lamp| lamp.glyph(false) == emoji)
    }

    fn glyph(self, ascii: bool) -> char {
        let (emoji, letter) = match self {
            Self::Strike => ('🟡', 'S'),
            Self::Ball => ('🟩', 'B'),
            Self::Passed => ('🟩', 'O'),
            Self::Failed => ('❌', 'X'),
            Self::Unlit => ('⬜', '.'),
        };
        if ascii { letter } else { emoji }
    }
}

/// At most nine lines of 40 columns. A streak shows from its second day.
pub fn text(
    lang: Lang,
    ascii: bool,
    day: Day,
    streak: usize,
    results: &[(GameKind, Round, Figure)],
) -> String {
    let mut lines = vec![match streak {
        0 | 1 => format!("oraksil {day}"),
        _ => format!("oraksil {day}, {}", super::calendar::streak(lang, streak)),
    }];
    for (kind, round, figure) in results {
        let practice = round
            .is_practice
            .then(|| format!(" ({})", super::PRACTICE.of(lang)));
        lines.push(format!(
            "{}{}: {}",
            menu::short_name(*kind).of(lang),
            practice.unwrap_or_default(),
            super::figure(lang, figure)
        ));
        lines.extend(
            rows(figure, ascii)
                .into_iter()
                .filter(|row| !row.is_empty()),
        );
    }
    lines.join("\n")
}

fn rows(figure: &Figure, ascii: bool) -> Vec<String> {
    let row = |runs: &[(Lamp, usize)]| -> String {
        let lit = |&(lamp, count): &(Lamp, usize)| std::iter::repeat_n(lamp.glyph(ascii), count);
        runs.iter().flat_map(lit).collect()
    };
    let progress = |reached: usize, length: usize| {
        let failed = usize::from(figure.status == Status::Lost).min(reached);
        let (passed, left) = (reached - failed, length.saturating_sub(reached));
        vec![row(&[
            (Lamp::Passed, passed),
            (Lamp::Failed, failed),
            (Lamp::Unlit, left),
        ])]
    };
    let guess = |score: &Score| {
        let (strikes, balls) = (score.strikes().into(), score.balls().into());
        let misses = MODE.places().saturating_sub(strikes + balls);
        row(&[
            (Lamp::Strike, strikes),
            (Lamp::Ball, balls),
            (Lamp::Unlit, misses),
        ])
    };
    match &figure.count {
        &Count::Moves(moves) => progress(moves.min(MOST_MOVES), 0),
        &Count::Journey { stage, .. } => progress(stage as usize, Journey::LAST_STAGE as usize),
        Count::Guesses(scores) => scores[scores.len().saturating_sub(MOST_GUESSES)..]
            .chunks(GUESSES_A_ROW)
            .map(|chunk| Vec::from_iter(chunk.iter().map(guess)).join(" "))
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::Clues;

    fn shared(lang: Lang, ascii: bool, guesses: &str, is_practice: bool) -> String {
        let day = Day::of("2026-03-09");
        let (round, status) = (Round { day, is_practice }, Status::Lost);
        let clues = Clues::against(MODE, "1234", guesses);
        let (stage, count) = (7, Count::Moves(3));
        let results = [
            (GameKind::Omok, round, Figure { status, count }),
            (GameKind::Baseball, round, Figure::of_guesses(&clues, true)),
            (
                GameKind::Rpg,
                round,
                Figure {
                    status,
                    count: Count::Journey { stage, day: 2 },
                },
            ),
        ];
        text(lang, ascii, day, 12, &results)
    }

    #[test]
    fn the_text_has_a_row_of_lamps_under_each_figure() {
        let guesses = "5678 4567 5674 1243 1234";
        assert_eq!(
            shared(Lang::En, true, guesses, false),
            "oraksil 2026-03-09, 12-day streak\nOmok: missed\nOOX\nBaseball: 5 guesses\n\
             .... B... S... SSBB\nSSSS\nRPG: fell, stage 7\nOOOOOOX..."
        );
        assert!(
            shared(Lang::Ko, false, guesses, true)
                .contains("숫자야구 (연습): 5번 만에\n⬜⬜⬜⬜ 🟩⬜⬜⬜")
        );
    }

    #[test]
    fn any_game_fits_nine_lines_of_forty_columns() {
        for guesses in [String::new(), "5678 ".repeat(500)] {
            let text = shared(Lang::En, false, &guesses, true);
            let width = |line| textwrap::core::display_width(line);
            assert!(
                text.lines().count() <= 9 && text.lines().all(|it| (1..=40).contains(&width(it))),
                "{text}"
            );
        }
    }
}
