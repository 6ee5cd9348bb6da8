//! The opening procedures, each a table of steps. Stones always alternate: a swap
//! changes only who holds each colour.

use crate::games::omok::Stone::{self, Black, White};

const MOST_OFFERS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The colour that the player who takes it holds by then.
    pub by: Stone,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The next stone, within so many lines of the centre if there is a limit.
    Place(Option<u8>),
    /// Stay or swap; or, where there is one, a third choice and the steps that it leads to.
    Choose(Option<(Choice, &'static [Step])>),
    /// Say how many fifth moves are to be offered.
    Count,
    /// Show that many, no two symmetric.
    Offer,
    /// Pick the one that is played.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Stay,
    Swap,
    PlaceTwo,
    OfferTen,
    Count(u8),
}

const fn step(by: Stone, task: Task) -> Step {
    Step { by, task }
}

const ANYWHERE: Task = Task::Place(None);
const SWAP_OR_STAY: Task = Task::Choose(None);

const fn within(lines: u8) -> Task {
    Task::Place(Some(lines))
}

pub const SWAP2: &[Step] = &[
    step(Black, ANYWHERE),
    step(Black, ANYWHERE),
    step(Black, ANYWHERE),
    step(White, Task::Choose(Some((Choice::PlaceTwo, TWO_MORE)))),
];
const TWO_MORE: &[Step] = &[
    step(White, ANYWHERE),
    step(White, ANYWHERE),
    step(Black, SWAP_OR_STAY),
];

pub const TARAGUCHI: &[Step] = &[
    step(Black, within(0)),
    step(White, SWAP_OR_STAY),
    step(White, within(1)),
    step(Black, SWAP_OR_STAY),
    step(Black, within(2)),
    step(White, SWAP_OR_STAY),
    step(White, within(3)),
    step(Black, Task::Choose(Some((Choice::OfferTen, TEN_OFFERS)))),
    step(Black, within(4)),
    step(White, SWAP_OR_STAY),
];
const TEN_OFFERS: &[Step] = &[step(Black, Task::Offer), step(White, Task::Keep)];

pub const SOOSYRV: &[Step] = &[
    step(Black, within(0)),
    step(Black, within(1)),
    step(Black, within(2)),
    step(White, SWAP_OR_STAY),
    step(White, ANYWHERE),
    step(White, Task::Count),
    step(Black, SWAP_OR_STAY),
    step(Black, Task::Offer),
    step(White, Task::Keep),
];

impl Step {
    /// The choice that leaves its player with `colour`.
    pub fn taking(self, colour: Stone) -> Choice {
        if colour == self.by {
            Choice::Stay
        } else {
            Choice::Swap
        }
    }

    /// Black comes before White. Empty where the task is to pick a point.
    pub fn choices(self) -> Vec<Choice> {
        match self.task {
            Task::Choose(third) => {
                let colours = Stone::BOTH.map(|colour| self.taking(colour));
                colours
                    .into_iter()
                    .chain(third.map(|(choice, _)| choice))
                    .collect()
            }
            Task::Count => (1..=MOST_OFFERS).map(Choice::Count).collect(),
            Task::Place(_) | Task::Offer | Task::Keep => Vec::new(),
        }
    }
}

impl Choice {
    /// How many fifth moves it calls for.
    pub const fn offers(self) -> Option<usize> {
        match self {
            Self::OfferTen => Some(10),
            Self::Count(count) => Some(count as usize),
            Self::Stay | Self::Swap | Self::PlaceTwo => None,
        }
    }

    /// As files and the routes name it.
    pub fn word(self) -> String {
        match self {
            Self::Stay => "stay".to_owned(),
            Self::Swap => "swap".to_owned(),
            Self::PlaceTwo => "two".to_owned(),
            Self::OfferTen => "ten".to_owned(),
            Self::Count(count) => count.to_string(),
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        let named = [Self::Stay, Self::Swap, Self::PlaceTwo, Self::OfferTen].into_iter();
        let mut all = named.chain((1..=MOST_OFFERS).map(Self::Count));
        all.find(|it| it.word().eq_ignore_ascii_case(word.trim()))
    }
}
