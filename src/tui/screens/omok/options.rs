//! The rows of options that the set-up page and the lobby share.

use ratatui::layout::Rect;

use crate::games::omok::engine::Level;
use crate::games::omok::{Options, Rule, Size, Stone};
use crate::text::omok::{self, setup as text};
use crate::text::{Lang, Phrase};
use crate::tui::Canvas;
use crate::tui::widgets::form::Choice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Level,
    Side,
    Board,
    Rule,
}

/// One row's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Level(Level),
    Side(Stone),
    Size(Size),
    Rule(Rule),
}

/// A row as it is shown.
pub struct Field<A> {
    pub label: Phrase,
    /// About the value chosen.
    pub note: Phrase,
    pub choices: Vec<Choice<A>>,
}

impl Pick {
    /// Returns the row that it belongs to.
    pub fn apply(self, options: &mut Options) -> Row {
        let row;
        match self {
            Self::Level(level) => (row, options.level) = (Row::Level, level),
            Self::Side(side) => (row, options.side) = (Row::Side, side),
            Self::Size(size) => (row, options.size) = (Row::Board, size),
            Self::Rule(rule) => (row, options.rule) = (Row::Rule, rule),
        }
        row
    }

    fn name(self, is_chosen: bool, lang: Lang) -> String {
        match self {
            Self::Level(it) if is_chosen => {
                format!("{} {}", it.get(), omok::level_name(it).of(lang))
            }
            Self::Level(it) => it.get().to_string(),
            Self::Side(it) => omok::colour(it).of(lang).to_owned(),
            Self::Size(it) => omok::size(it),
            Self::Rule(it) => omok::rule(it).of(lang).to_owned(),
        }
    }
}

impl Row {
    pub fn field<A>(self, options: Options, lang: Lang, action: fn(Pick) -> A) -> Field<A> {
        let (label, note, picks): (_, _, &[Pick]) = match self {
            Self::Level => (
                text::LEVEL,
                text::level_note(options.level),
                &Level::ALL.map(Pick::Level),
            ),
            Self::Side => (
                text::SIDE,
                text::side_note(options.side),
                &Stone::BOTH.map(Pick::Side),
            ),
            Self::Board => (
                text::BOARD,
                text::size_note(options.size),
                &[Size::FULL, Size::SMALL].map(Pick::Size),
            ),
            Self::Rule => (
                text::RULE,
                text::rule_note(options.rule),
                &Rule::ALL.map(Pick::Rule),
            ),
        };
        let choice = |&pick: &Pick| {
            let mut picked = options;
            pick.apply(&mut picked);
            let is_chosen = picked == options;
            Choice::new(pick.name(is_chosen, lang), is_chosen, action(pick))
        };
        let choices = picks.iter().map(choice).collect();
        Field {
            label,
            note,
            choices,
        }
    }
}

/// Draws each field, and whether it has the focus, on every other row.
pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, fields: impl Iterator<Item = (Field<A>, bool)>) {
    for (row, (field, has_focus)) in area.rows().step_by(2).zip(fields) {
        canvas.choices(row, field.label.of(canvas.lang), has_focus, field.choices);
    }
}
