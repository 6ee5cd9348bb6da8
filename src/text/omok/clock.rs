//! Time controls and clocks.

use std::time::Duration;

use crate::games::omok::TimeControl;
use crate::text::{Lang, say};

pub fn name(lang: Lang, control: Option<TimeControl>) -> String {
    match control {
        None => say!(lang, "없음", "None"),
        Some(TimeControl::PerMove { seconds }) => say!(lang, "{seconds}초", "{seconds}s"),
        Some(control) => control.to_string(),
    }
}

pub fn note(lang: Lang, control: Option<TimeControl>) -> String {
    match control {
        None => say!(
            lang,
            "시간 제한 없이 느긋하게 둬요.",
            "Take as long as you like."
        ),
        Some(TimeControl::Fischer { minutes, increment }) => say!(
            lang,
            "각자 {minutes}분에, 한 수 둘 때마다 {increment}초를 더 받아요. 다 쓰면 져요.",
            "{minutes} min each, and {increment} s more with every move. Whoever runs out loses."
        ),
        Some(TimeControl::PerMove { seconds }) => say!(
            lang,
            "초읽기예요. 한 수를 {seconds}초 안에 두지 못하면 져요.",
            "Every move must be made within {seconds} seconds, or the game is lost."
        ),
    }
}

/// Rounded up, so that it reads 0:00 only when the time is gone.
pub fn reading(left: Duration) -> String {
    let seconds = left.as_nanos().div_ceil(1_000_000_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
