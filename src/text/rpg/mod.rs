//! What the RPG says.

pub mod bestiary;
pub mod choices;
pub mod guide;
pub mod names;
pub mod pages;
pub mod report;
pub mod simulation;
pub mod story;

use crate::games::rpg::Span;

/// `12-18`, or `12` when both ends agree.
pub fn span(span: Span) -> String {
    if span.min == span.max {
        span.min.to_string()
    } else {
        format!("{}-{}", span.min, span.max)
    }
}
