//! The choices before a game, and the way to puzzles and records.

use ratatui::layout::{Margin, Rect};

use super::open::OpenRecord;
use super::play::Play;
use super::puzzles::PuzzleList;
use super::{OmokScreen, online};
use crate::games::omok::engine::Level;
use crate::games::omok::{Rule, Size, Stone};
use crate::store::formats::omok::OmokOptions;
use crate::text::omok::{self as omok, guide, setup as text};
use crate::text::{Lang, Phrase, Topic, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::widgets::form::Choice;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rival {
    Computer,
    Human,
    Network,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Opponent,
    Level,
    Side,
    Board,
    Rule,
}

#[derive(Clone, Copy)]
pub enum Pick {
    Rival(Rival),
    Level(Level),
    Side(Stone),
    Size(Size),
    Rule(Rule),
}

pub enum Action {
    Focus(isize),
    Change(isize),
    Pick(Pick),
    Start,
    Puzzles,
    OpenRecord,
    Leave,
}

pub struct Setup {
    rival: Rival,
    options: OmokOptions,
    focus: Row,
}

impl Setup {
    pub fn new(options: OmokOptions) -> Self {
        let rival = if options.computer {
            Rival::Computer
        } else {
            Rival::Human
        };
        Self {
            rival,
            options,
            focus: Row::Opponent,
        }
    }

    fn rows(&self) -> &'static [Row] {
        match self.rival {
            Rival::Computer => &[Row::Opponent, Row::Level, Row::Side, Row::Board, Row::Rule],
            Rival::Human => &[Row::Opponent, Row::Board, Row::Rule],
            Rival::Network => &[Row::Opponent],
        }
    }

    fn choices(&self, row: Row, lang: Lang) -> Vec<Choice<Action>> {
        let OmokOptions {
            level,
            side,
            size,
            rule,
            ..
        } = self.options;
        let choice = |label: &str, chosen, pick| Choice::new(label, chosen, Action::Pick(pick));
        match row {
            Row::Opponent => [
                (Rival::Computer, text::COMPUTER),
                (Rival::Human, text::TWO_PLAYERS),
                (Rival::Network, text::NETWORK),
            ]
            .map(|(it, name)| choice(name.of(lang), it == self.rival, Pick::Rival(it)))
            .into(),
            Row::Level => Level::ALL
                .map(|it| {
                    let name = if it == level {
                        omok::level_name(it).of(lang)
                    } else {
                        ""
                    };
                    choice(
                        format!("{} {name}", it.get()).trim_end(),
                        it == level,
                        Pick::Level(it),
                    )
                })
                .into(),
            Row::Side => Stone::BOTH
                .map(|it| choice(omok::colour(it).of(lang), it == side, Pick::Side(it)))
                .into(),
            Row::Board => [Size::FULL, Size::SMALL]
                .map(|it| choice(&omok::size(it), it == size, Pick::Size(it)))
                .into(),
            Row::Rule => Rule::ALL
                .map(|it| choice(omok::rule(it).of(lang), it == rule, Pick::Rule(it)))
                .into(),
        }
    }

    /// The label, and a note on what is chosen.
    fn words(&self, row: Row) -> (Phrase, Phrase) {
        match (row, self.rival) {
            (Row::Opponent, Rival::Computer) => (text::OPPONENT, text::COMPUTER_NOTE),
            (Row::Opponent, Rival::Human) => (text::OPPONENT, text::TWO_PLAYERS_NOTE),
            (Row::Opponent, Rival::Network) => (text::OPPONENT, text::NETWORK_NOTE),
            (Row::Level, _) => (text::LEVEL, text::level_note(self.options.level)),
            (Row::Side, _) => (text::SIDE, text::side_note(self.options.side)),
            (Row::Board, _) => (text::BOARD, text::size_note(self.options.size)),
            (Row::Rule, _) => (text::RULE, text::rule_note(self.options.rule)),
        }
    }

    fn pick(&mut self, pick: Pick) {
        match pick {
            Pick::Rival(rival) => (self.focus, self.rival) = (Row::Opponent, rival),
            Pick::Level(level) => (self.focus, self.options.level) = (Row::Level, level),
            Pick::Side(side) => (self.focus, self.options.side) = (Row::Side, side),
            Pick::Size(size) => (self.focus, self.options.size) = (Row::Board, size),
            Pick::Rule(rule) => (self.focus, self.options.rule) = (Row::Rule, rule),
        }
    }

    fn start(&self, ctx: &mut Context) {
        let options = OmokOptions {
            computer: self.rival == Rival::Computer,
            ..self.options
        };
        let screen: OmokScreen = match self.rival {
            Rival::Computer | Rival::Human => Play::with_options(options, ctx).into(),
            Rival::Network => online::start(ctx).into(),
        };
        ctx.open(screen);
    }
}

impl Page for Setup {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (omok::OMOK.of(lang), String::new())
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::Focus)
            .horizontal(shell::CHANGE, Action::Change)
            .key(Key::Enter, shell::START, Action::Start)
            .or('1')
            .key('2', text::PUZZLES_KEY, Action::Puzzles)
            .key('3', text::OPEN_KEY, Action::OpenRecord)
            .key(Key::Esc, shell::MENU, Action::Leave)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Focus(by) => self.focus = next_of(self.rows(), self.focus, by),
            Action::Change(by) => {
                if let Some(action) = Choice::step(self.choices(self.focus, ctx.look.lang), by) {
                    self.act(action, ctx);
                }
            }
            Action::Pick(pick) => self.pick(pick),
            Action::Start => self.start(ctx),
            Action::Puzzles => ctx.open(OmokScreen::from(PuzzleList::new(ctx.progress, None))),
            Action::OpenRecord => ctx.push(OmokScreen::from(OpenRecord::default())),
            Action::Leave => ctx.menu(),
        }
    }

    fn paste(&mut self, text: &str, ctx: &mut Context) {
        super::open::pasted(text, ctx);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(
            centred(area, 74, 18),
            text::NEW_GAME.of(lang),
            theme.faint,
            theme.key,
        );
        for (&row, index) in self.rows().iter().zip(0..) {
            let label = self.words(row).0.of(lang);
            canvas.choices(
                below(inside, 1 + 2 * index),
                label,
                row == self.focus,
                self.choices(row, lang),
            );
        }
        let foot = below(inside, 11).inner(Margin::new(2, 0));
        canvas.paragraph(foot, self.words(self.focus).1.of(lang), theme.dim);
        let rest = canvas.button(below(foot, 3), text::START.of(lang), true, Action::Start);
        let rest = canvas.button(rest, text::PUZZLES.of(lang), false, Action::Puzzles);
        canvas.button(rest, text::OPEN.of(lang), false, Action::OpenRecord);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::PLAY
    }
}
