//! The page before a game: the way to play, the mode and the rival.

use ratatui::layout::{Margin, Rect};

use super::park::{Animation, Field, Sign};
use crate::games::baseball::{Mode, Options, Skill, Variant};
use crate::text::baseball::{guide, play, setup as text};
use crate::text::{Lang, Phrase, Topic, shell};
use crate::tui::canvas::{below, centred, width};
use crate::tui::route::BaseballRoute;
use crate::tui::widgets::form::{Choice, LABEL_WIDTH};
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

const FORM_WIDTH: u16 = 77;
const FORM_HEIGHT: u16 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Variant,
    Mode,
    Skill,
}

pub struct Setup {
    options: Options,
    focus: Row,
}

pub enum Action {
    Focus(isize),
    Change(isize),
    Set(Row, Options),
    Start,
    Menu,
}

impl Setup {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            focus: Row::Variant,
        }
    }

    fn rows(&self) -> &'static [Row] {
        match self.options.variant {
            Variant::Duel => &[Row::Variant, Row::Mode, Row::Skill],
            Variant::Solo | Variant::Reverse => &[Row::Variant, Row::Mode],
        }
    }

    /// The label, and a note on what is chosen.
    fn words(&self, row: Row) -> (Phrase, Phrase) {
        match row {
            Row::Variant => (text::VARIANT, text::variant_note(self.options.variant)),
            Row::Mode => (text::MODE, text::rule(self.options.mode)),
            Row::Skill => (text::SKILL, text::skill_note(self.options.skill)),
        }
    }

    fn choices(&self, row: Row, lang: Lang) -> Vec<Choice<Action>> {
        let now = self.options;
        let choice = |name: Phrase, options| {
            Choice::new(name.of(lang), options == now, Action::Set(row, options))
        };
        match row {
            Row::Variant => Variant::ALL
                .map(|variant| choice(text::variant(variant), Options { variant, ..now }))
                .into(),
            Row::Mode => Mode::ALL
                .map(|mode| choice(text::mode(mode), Options { mode, ..now }))
                .into(),
            Row::Skill => Skill::ALL
                .map(|skill| choice(text::skill(skill), Options { skill, ..now }))
                .into(),
        }
    }
}

impl Page for Setup {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (text::NAME.of(lang), text::NEW_GAME.of(lang).to_owned())
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::Focus)
            .horizontal(shell::CHANGE, Action::Change)
            .key(Key::Enter, shell::START, Action::Start)
            .key(Key::Esc, shell::MENU, Action::Menu)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Focus(by) => self.focus = next_of(self.rows(), self.focus, by),
            Action::Change(by) => {
                if let Some(action) = Choice::step(self.choices(self.focus, ctx.look.lang), by) {
                    self.act(action, ctx);
                }
            }
            Action::Set(row, options) => (self.focus, self.options) = (row, options),
            Action::Start => ctx.open(BaseballRoute::New(self.options)),
            Action::Menu => ctx.menu(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let air = u16::from(area.height >= 30);
        let form_height = FORM_HEIGHT + 4 * air;
        let height = area.height.saturating_sub(form_height).min(23);
        let whole = centred(area, (area.width - 3) | 1, height + form_height);
        let field = Field {
            sign: Sign::Words(play::PLAY_BALL.of(lang)),
            animation: Animation::default(),
        };
        field.draw(canvas, centred(Rect { height, ..whole }, 109, height));

        let form = centred(below(whole, height + 1 + air), FORM_WIDTH, form_height);
        let mut rest = form;
        for &row in self.rows() {
            let (label, note) = self.words(row);
            canvas.choices(
                rest,
                label.of(lang),
                row == self.focus,
                self.choices(row, lang),
            );
            let under = below(rest, 1).inner(Margin::new(LABEL_WIDTH + 1, 0));
            canvas.put(under.x, under.y, note.of(lang), theme.info);
            rest = below(rest, 2 + air);
        }
        let start = text::START.of(lang);
        let row = below(form, 7 + 2 * air);
        canvas.button(
            centred(Rect { height: 1, ..row }, width(start) + 2, 1),
            start,
            true,
            Action::Start,
        );
    }

    fn guide(&self) -> &'static [Topic] {
        guide::SETUP
    }
}
