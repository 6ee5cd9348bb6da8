//! A challenge code, large enough to read out.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::park::{Animation, Field, Sign, Tile, slots};
use crate::games::baseball::Challenge;
use crate::text::baseball::{challenge as text, guide, setup};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::centred;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

pub struct CodePage {
    challenge: Challenge,
    copied: bool,
}

pub enum Action {
    Copy,
    Back,
}

impl CodePage {
    pub fn new(challenge: Challenge) -> Self {
        Self {
            challenge,
            copied: false,
        }
    }
}

impl Page for CodePage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        setup::heading(lang, text::NAME, self.challenge.mode, true)
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .key(Key::Enter, text::COPY, Action::Copy)
            .or('c')
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Copy => {
                ctx.copy(text::command(self.challenge));
                self.copied = true;
            }
            Action::Back => ctx.back(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let (group, tiles) = if area.width >= 112 && area.height >= 28 {
            (32, 7)
        } else {
            (23, 5)
        };
        let air = u16::from(area.height >= 36);
        let whole = centred(area, ((area.width - 3) | 1).min(161), 52);
        let lower = [1, tiles, 1, 1, 1, 1].map(Constraint::Length);
        let rows = Layout::vertical([Constraint::Fill(1)].into_iter().chain(lower)).spacing(air);
        let [field, _, code, about, how, command, note] = rows.areas(whole);
        let sign = Sign::Words(text::SIGN.of(lang));
        let animation = Animation::default();
        Field { sign, animation }.draw(canvas, field);

        let groups = Layout::horizontal([group; 3]).spacing(4);
        let groups = groups.areas::<3>(centred(code, 3 * group + 8, tiles));
        for (spot, digits) in groups.into_iter().zip(self.challenge.digits().chunks(3)) {
            slots(
                canvas,
                spot,
                digits.iter().map(|&digit| Tile::lit(digit, theme.accent)),
            );
        }
        canvas.on_click(code, Action::Copy);
        let copied = if self.copied {
            text::COPIED.of(lang)
        } else {
            ""
        };
        let lines = [
            (
                about,
                Line::styled(text::describe(lang, self.challenge), theme.strong),
            ),
            (how, Line::styled(text::HOW_TO_TAKE.of(lang), theme.dim)),
            (
                command,
                Line::styled(text::command(self.challenge), theme.info),
            ),
            (note, Line::styled(copied, theme.good)),
        ];
        for (row, line) in lines {
            canvas.line(row, line.centered());
        }
    }

    fn guide(&self) -> &'static [Topic] {
        guide::CODE
    }
}
