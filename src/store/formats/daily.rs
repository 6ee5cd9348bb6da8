//! What the daily challenge stores.

use serde::{Deserialize, Serialize};

use super::as_text;
use crate::games::daily::{Day, Round};

as_text!(day_text, Day, Day::to_string, Day::read);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RoundFields {
    #[serde(with = "day_text")]
    date: Day,
    practice: bool,
}

impl RoundFields {
    pub fn new(round: Round) -> Self {
        Self {
            date: round.day,
            practice: round.is_practice,
        }
    }

    pub fn restore(self) -> Round {
        Round {
            day: self.date,
            is_practice: self.practice,
        }
    }
}
