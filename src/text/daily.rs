//! What the daily challenge says.

use super::{Lang, Phrase};
use crate::games::daily::Round;

pub const NAME: Phrase = Phrase("오늘의 도전", "Daily challenge");
pub const RESULTS: Phrase = Phrase("도전 결과", "results");
pub const PRACTICE: Phrase = Phrase("연습", "practice");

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
