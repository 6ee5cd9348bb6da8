//! What the arcade asks the terminal, and what it makes of the answers.
//! Nothing waits for one: it comes with the keys, and the next frame shows what it changed.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Event;
use super::picture::{COLOURS, CellSize, KITTY_QUERY, Protocol};
use crate::games::Graphics;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Ground,
    Cell,
    Registers,
    Kitty,
    /// Even terminals that know no other question answer this one.
    Attributes,
}

impl Question {
    fn text(self) -> &'static str {
        match self {
            Self::Ground => "\x1b]11;?\x1b\\",
            Self::Cell => "\x1b[16t",
            Self::Registers => "\x1b[?1;1;0S",
            Self::Kitty => KITTY_QUERY,
            Self::Attributes => "\x1b[c",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Ground {
        is_light: bool,
    },
    Cell(Option<CellSize>),
    /// How many colours a sixel image may have.
    Registers(usize),
    Kitty {
        has_pictures: bool,
    },
    Attributes {
        has_sixel: bool,
    },
}

impl Answer {
    fn question(self) -> Question {
        match self {
            Self::Ground { .. } => Question::Ground,
            Self::Cell(_) => Question::Cell,
            Self::Registers(_) => Question::Registers,
            Self::Kitty { .. } => Question::Kitty,
            Self::Attributes { .. } => Question::Attributes,
        }
    }
}

/// What is known of the terminal's pictures.
#[derive(Clone, Copy, Default)]
pub struct Abilities {
    has_sixel: bool,
    has_few_colours: bool,
    has_kitty: bool,
    answered_cell: Option<CellSize>,
    /// The window's pixels over its cells. Some terminals count their margins in, and some say nothing.
    measured_cell: Option<CellSize>,
}

impl Abilities {
    pub fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Ground { .. } => {}
            Answer::Cell(cell) => self.answered_cell = cell,
            Answer::Registers(count) => self.has_few_colours = count < COLOURS.len(),
            Answer::Kitty { has_pictures } => self.has_kitty = has_pictures,
            Answer::Attributes { has_sixel } => self.has_sixel = has_sixel,
        }
    }

    pub fn measure(&mut self, cell: Option<CellSize>) {
        if cell != self.measured_cell {
            // The font has changed, so the last answer is out of date.
            (self.measured_cell, self.answered_cell) = (cell, None);
        }
    }

    /// None for text. Unless told to, it does not guess a cell's size: the mouse would miss the points.
    pub fn pictures(self, graphics: Graphics) -> Option<(Protocol, CellSize)> {
        let cell = self.answered_cell.or(self.measured_cell);
        match graphics {
            Graphics::On => Some((Protocol::Sixel, cell.unwrap_or(CellSize::USUAL))),
            Graphics::Auto if self.has_kitty => Some((Protocol::Kitty, cell?)),
            Graphics::Auto if self.has_sixel && !self.has_few_colours => {
                Some((Protocol::Sixel, cell?))
            }
            Graphics::Auto | Graphics::Off => None,
        }
    }
}

/// Tells the input thread whether an answer may be on its way.
#[derive(Clone, Default)]
pub struct Awaited(Arc<AtomicBool>);

impl Awaited {
    pub fn get(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    fn set(&self, is_awaited: bool) {
        self.0.store(is_awaited, Ordering::SeqCst);
    }
}

/// The questions that have been asked and not answered.
#[derive(Default)]
pub struct Inquiry {
    open: VecDeque<Question>,
    asked_at: Option<Instant>,
    has_heard: bool,
    pub awaited: Awaited,
}

impl Inquiry {
    pub fn ask(&mut self, out: &mut impl Write, questions: &[Question]) -> io::Result<()> {
        for &question in questions {
            self.open.push_back(question);
            self.asked_at = Some(Instant::now());
            self.awaited.set(true);
            out.write_all(question.text().as_bytes())?;
        }
        Ok(())
    }

    /// Answers come in order, so the questions before an answered one will get none.
    pub fn hear(&mut self, event: &Event) {
        let Event::Answer(answer) = event else { return };
        if let Some(place) = self.open.iter().position(|&it| it == answer.question()) {
            self.open.drain(..=place);
        }
        self.has_heard = true;
        self.awaited.set(!self.open.is_empty());
    }

    /// How much longer an answer is worth waiting for before the shell gets the terminal.
    pub fn patience(&self) -> Option<Duration> {
        // A terminal that has never answered may be one that never does.
        let longest = Duration::from_secs(if self.has_heard { 2 } else { 1 });
        let asked_at = self.asked_at.filter(|_| !self.open.is_empty())?;
        longest.checked_sub(asked_at.elapsed())
    }
}
