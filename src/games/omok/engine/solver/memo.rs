//! What the solver has found out so far.

use crate::games::omok::engine::cell::Cell;

/// More plies than any win takes.
pub const NEVER: u8 = u8::MAX;
const SLOTS: usize = 1 << 18;

/// Bounds on the plies to the attacker's five.
#[derive(Clone, Copy)]
pub struct Known {
    key: u64,
    pub at_least: u8,
    pub at_most: u8,
    /// The move that settled the position last time.
    pub decider: Option<Cell>,
}

impl Known {
    const fn nothing(key: u64) -> Self {
        Self {
            key,
            at_least: 0,
            at_most: NEVER,
            decider: None,
        }
    }
}

pub struct Memo(Vec<Known>);

impl Default for Memo {
    fn default() -> Self {
        Self(vec![Known::nothing(0); SLOTS])
    }
}

impl Memo {
    pub fn get(&self, key: u64) -> Known {
        let known = self.0[key as usize % SLOTS];
        if known.key == key {
            known
        } else {
            Known::nothing(key)
        }
    }

    pub fn put(&mut self, known: Known) {
        self.0[known.key as usize % SLOTS] = known;
    }
}
