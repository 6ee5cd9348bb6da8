//! The rows of options that the set-up page and the lobby share.

use ratatui::layout::Rect;

use crate::games::omok::engine::Level;
use crate::games::omok::opening::NamedOpening;
use crate::games::omok::{Opening, Options, Rule, Size, Stone, TimeControl};
use crate::text::omok::{self, clock, opening, setup as text};
use crate::text::{Lang, Phrase};
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::widgets::form::Choice;
use crate::tui::widgets::next_of;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Level,
    Side,
    Board,
    Rule,
    Opening,
    /// Which of the 26, under the choice to practise one.
    Named,
    Clock,
}

/// One row's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Level(Level),
    Side(Stone),
    Size(Size),
    Rule(Rule),
    Opening(Opening),
    Named(NamedOpening),
    Clock(Option<TimeControl>),
}

/// A row as it is shown.
pub struct Field<A> {
    /// None where it goes on from the row above.
    pub label: Option<Phrase>,
    /// About the value chosen.
    pub note: String,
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
            Self::Opening(opening) => (row, options.opening) = (Row::Opening, opening),
            Self::Named(named) => (row, options.opening) = (Row::Named, Opening::Named(named)),
            Self::Clock(clock) => (row, options.clock) = (Row::Clock, clock),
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
            Self::Opening(Opening::Named(_)) => text::PRACTICE.of(lang).to_owned(),
            Self::Opening(it) => opening::name(lang, it),
            Self::Named(it) => opening::name(lang, Opening::Named(it)),
            Self::Clock(it) => clock::name(lang, it),
        }
    }
}

fn practised(options: Options) -> Option<NamedOpening> {
    match options.opening {
        Opening::Named(named) => Some(named),
        _ => None,
    }
}

impl Row {
    /// A page's own first row, `first`, and those that every unranked match has.
    pub fn after(first: &[Self], options: Options) -> Vec<Option<Self>> {
        let named = practised(options).map(|_| Self::Named);
        let common = [Self::Board, Self::Rule, Self::Opening]
            .into_iter()
            .chain(named)
            .chain([Self::Clock]);
        [None]
            .into_iter()
            .chain(first.iter().copied().chain(common).map(Some))
            .collect()
    }

    fn picks(self, options: Options) -> Vec<Pick> {
        let named = practised(options).unwrap_or_default();
        match self {
            Self::Level => Level::ALL.map(Pick::Level).into(),
            Self::Side => Stone::BOTH.map(Pick::Side).into(),
            Self::Board => Size::PLAYED.map(Pick::Size).into(),
            Self::Rule => Rule::ALL.map(Pick::Rule).into(),
            Self::Opening => Opening::PROCEDURES
                .into_iter()
                .chain([Opening::Named(named)])
                .map(Pick::Opening)
                .collect(),
            // They do not all fit, so the row shows a part of the ring.
            Self::Named => (-1..=2)
                .map(|by| Pick::Named(next_of(&NamedOpening::all(), named, by)))
                .collect(),
            Self::Clock => {
                let flagged = options
                    .clock
                    .filter(|it| !TimeControl::PRESETS.contains(it));
                let controls = TimeControl::PRESETS.into_iter().chain(flagged).map(Some);
                [None]
                    .into_iter()
                    .chain(controls)
                    .map(Pick::Clock)
                    .collect()
            }
        }
    }

    pub fn field<A>(self, options: Options, lang: Lang, action: fn(Pick) -> A) -> Field<A> {
        let fixed = |note: Phrase| note.of(lang).to_owned();
        let (label, note) = match self {
            Self::Level => (Some(text::LEVEL), fixed(text::level_note(options.level))),
            Self::Side => (
                Some(text::SIDE),
                fixed(text::side_note(options.side, options.opening.has_swaps())),
            ),
            Self::Board => (Some(text::BOARD), fixed(text::size_note(options.size))),
            Self::Rule => (Some(text::RULE), fixed(text::rule_note(options.rule))),
            Self::Opening => (Some(text::OPENING), opening::note(lang, options.opening)),
            Self::Named => (None, opening::note(lang, options.opening)),
            Self::Clock => (Some(text::CLOCK), clock::note(lang, options.clock)),
        };
        let choice = |pick: Pick| {
            let mut picked = options;
            pick.apply(&mut picked);
            let is_chosen = picked == options;
            Choice::new(pick.name(is_chosen, lang), is_chosen, action(pick))
        };
        let choices = self.picks(options).into_iter().map(choice).collect();
        Field {
            label,
            note,
            choices,
        }
    }
}

/// Draws each field, and whether it has the focus, after a blank row if it has a label.
/// Returns the rows left below.
pub fn draw<A>(
    canvas: &mut Canvas<A>,
    area: Rect,
    fields: impl Iterator<Item = (Field<A>, bool)>,
) -> Rect {
    fields.fold(area, |rest, (field, has_focus)| {
        let row = below(rest, field.label.is_some().into());
        let label = field.label.map_or("", |label| label.of(canvas.lang));
        canvas.choices(row, label, has_focus, field.choices);
        below(row, 1)
    })
}
