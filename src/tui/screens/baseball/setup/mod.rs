//! The page before a game: the way to play, the mode, and the rival or a friend's code.

mod code_field;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::park::{Animation, Field, Sign};
use crate::games::baseball::{Mode, Options, Skill, Variant};
use crate::text::baseball::{challenge, guide, play, setup as text};
use crate::text::{Lang, Phrase, Topic, shell};
use crate::tui::canvas::{below, centred, width};
use crate::tui::route::BaseballRoute;
use crate::tui::widgets::form::{Choice, LABEL_WIDTH};
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Page, Theme};
use code_field::CodeField;

const FORM_WIDTH: u16 = 78;
const FORM_HEIGHT: u16 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Variant,
    Mode,
    Skill,
    Errand,
    Code,
}

/// What to do about a challenge code.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Errand {
    Take,
    Make,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Chosen {
    options: Options,
    /// It takes the variant's place.
    errand: Option<Errand>,
}

pub struct Setup {
    chosen: Chosen,
    code: CodeField,
    focus: Row,
}

pub enum Action {
    Focus(isize),
    Change(isize),
    Set(Row, Chosen),
    Type(char),
    Erase,
    Start,
    Menu,
}

impl Setup {
    pub fn new(options: Options) -> Self {
        Self {
            chosen: Chosen {
                options,
                errand: None,
            },
            code: CodeField::default(),
            focus: Row::Variant,
        }
    }

    fn rows(&self) -> &'static [Row] {
        match (self.chosen.errand, self.chosen.options.variant) {
            (Some(Errand::Take), _) => &[Row::Variant, Row::Errand, Row::Code],
            (Some(Errand::Make), _) => &[Row::Variant, Row::Errand, Row::Mode],
            (None, Variant::Duel) => &[Row::Variant, Row::Mode, Row::Skill],
            (None, _) => &[Row::Variant, Row::Mode],
        }
    }

    /// The label, and a note on what is chosen.
    fn words(&self, row: Row, lang: Lang, theme: &Theme) -> (Phrase, Line<'static>) {
        let Chosen { options, errand } = self.chosen;
        let (label, note) = match (row, errand) {
            (Row::Variant, None) => (text::VARIANT, text::variant_note(options.variant)),
            (Row::Variant, Some(_)) => (text::VARIANT, challenge::NOTE),
            (Row::Mode, _) => (text::MODE, text::rule(options.mode)),
            (Row::Skill, _) => (text::SKILL, text::skill_note(options.skill)),
            (Row::Errand, Some(Errand::Make)) => (challenge::NAME, challenge::MAKE_NOTE),
            (Row::Errand, _) => (challenge::NAME, challenge::TAKE_NOTE),
            (Row::Code, _) => return (challenge::CODE, self.code.note(lang, theme)),
        };
        (label, Line::styled(note.of(lang), theme.info))
    }

    fn choices(&self, row: Row, lang: Lang) -> Vec<Choice<Action>> {
        let Chosen {
            options: now,
            errand,
        } = self.chosen;
        let choice = |name: Phrase, options, errand| {
            let chosen = Chosen { options, errand };
            Choice::new(
                name.of(lang),
                chosen == self.chosen,
                Action::Set(row, chosen),
            )
        };
        match row {
            Row::Variant => Variant::ALL
                .map(|variant| choice(text::variant(variant), Options { variant, ..now }, None))
                .into_iter()
                .chain([choice(challenge::NAME, now, errand.or(Some(Errand::Take)))])
                .collect(),
            Row::Mode => Mode::ALL
                .map(|mode| choice(text::mode(mode), Options { mode, ..now }, errand))
                .into(),
            Row::Skill => Skill::ALL
                .map(|skill| choice(text::skill(skill), Options { skill, ..now }, errand))
                .into(),
            Row::Errand => vec![
                choice(challenge::TAKE, now, Some(Errand::Take)),
                choice(challenge::MAKE, now, Some(Errand::Make)),
            ],
            Row::Code => vec![Choice::new(
                self.code.shown(),
                true,
                Action::Set(row, self.chosen),
            )],
        }
    }

    fn code_field(&mut self) -> &mut CodeField {
        (self.chosen.errand, self.focus) = (Some(Errand::Take), Row::Code);
        &mut self.code
    }

    fn start(&mut self, ctx: &mut Context) {
        match self.chosen.errand {
            None => ctx.open(BaseballRoute::New(self.chosen.options)),
            Some(Errand::Make) => ctx.push(BaseballRoute::MakeCode(self.chosen.options.mode)),
            Some(Errand::Take) => {
                if let Some(challenge) = self.code_field().submit() {
                    ctx.open(BaseballRoute::Challenge(challenge));
                }
            }
        }
    }
}

impl Page for Setup {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (text::NAME.of(lang), text::NEW_GAME.of(lang).to_owned())
    }

    fn keys(&self) -> Keymap<Action> {
        let takes_code = self.chosen.errand == Some(Errand::Take);
        Keymap::new()
            .digits(0..=9, play::TYPE, |digit| {
                Action::Type(char::from(b'0' + digit))
            })
            .when(takes_code)
            .typing(play::DIGITS_ONLY, Action::Type)
            .help_only()
            .when(takes_code)
            .key(Key::Backspace, play::ERASE, Action::Erase)
            .when(self.focus == Row::Code)
            .vertical(shell::MOVE, Action::Focus)
            .horizontal(shell::CHANGE, Action::Change)
            .when(self.focus != Row::Code)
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
            Action::Set(row, chosen) => (self.focus, self.chosen) = (row, chosen),
            Action::Type(typed) => self.code_field().push(typed),
            Action::Erase => self.code.erase(),
            Action::Start => self.start(ctx),
            Action::Menu => ctx.menu(),
        }
    }

    /// Nothing but a code is pasted here, so it need not be chosen first.
    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        self.code_field().paste(text);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let air = u16::from(area.height >= 30);
        let form_height = FORM_HEIGHT + 4 * air;
        let height = area.height.saturating_sub(form_height).min(36);
        let whole = centred(area, (area.width - 3) | 1, height + form_height);
        let field = Field {
            sign: Sign::Words(play::PLAY_BALL.of(lang)),
            animation: Animation::default(),
        };
        field.draw(canvas, centred(Rect { height, ..whole }, 161, height));

        let form = centred(
            below(
                Rect {
                    x: area.x,
                    width: area.width,
                    ..whole
                },
                height + 1 + air,
            ),
            FORM_WIDTH,
            form_height,
        );
        let mut rest = form;
        for &row in self.rows() {
            let (label, note) = self.words(row, lang, theme);
            canvas.choices(
                rest,
                label.of(lang),
                row == self.focus,
                self.choices(row, lang),
            );
            let indent = LABEL_WIDTH + 1;
            canvas.line(
                Rect {
                    x: rest.x + indent,
                    width: rest.width - indent,
                    ..below(rest, 1)
                },
                note,
            );
            rest = below(rest, 2 + air);
        }
        let makes_code = self.chosen.errand == Some(Errand::Make);
        let start = if makes_code {
            challenge::CHOOSE_SECRET
        } else {
            text::START
        }
        .of(lang);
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
