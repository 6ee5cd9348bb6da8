//! The games as prompts and answers, for screen readers, pipes and scripts.

pub mod baseball;
mod console;
pub mod daily;
pub mod omok;
pub mod review;
pub mod rpg;

pub use console::Console;
