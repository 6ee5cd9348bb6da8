//! The saved studies, and the ways to begin another.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use crate::games::omok::study::SavedStudy;
use crate::games::omok::{Game, Rule, Size};
use crate::text::omok::{self, record, study as text};
use crate::text::{Lang, Topic, menu, shell};
use crate::tui::canvas::{bands, centred, shortened};
use crate::tui::route::{OmokRoute, Route};
use crate::tui::widgets::{cycle, next_of};
use crate::tui::{Canvas, Context, Key, Keymap, Page};

/// The empty board and the editor come before the saved ones.
const NEW_ROWS: usize = 2;
const LABEL_WIDTH: u16 = 21;

pub struct StudyList {
    saved: Vec<SavedStudy>,
    size: Size,
    rule: Rule,
    selected: usize,
    is_asking_to_delete: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Open(usize),
    NextSize,
    NextRule,
    AskToDelete,
    Delete,
    Keep,
    Back,
}

impl StudyList {
    pub const fn new(saved: Vec<SavedStudy>, size: Size, rule: Rule) -> Self {
        Self {
            saved,
            size,
            rule,
            selected: 0,
            is_asking_to_delete: false,
        }
    }

    fn saved_at(&self, row: usize) -> Option<&SavedStudy> {
        self.saved.get(row.checked_sub(NEW_ROWS)?)
    }

    fn open(&self, row: usize, ctx: &mut Context) {
        let empty = Game::new(self.size, self.rule);
        ctx.push(match self.saved_at(row) {
            Some(saved) => OmokRoute::Study(saved.id, saved.study.clone().into()),
            None if row == 0 => OmokRoute::Study(ctx.new_id(), Box::new(empty.into())),
            None => OmokRoute::SetUp(empty.into()),
        });
    }
}

impl Page for StudyList {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (text::STUDIES.of(lang), String::new())
    }

    fn keys(&self) -> Keymap<Action> {
        if self.is_asking_to_delete {
            return (Keymap::new().key(Key::Enter, text::DELETE, Action::Delete)).key(
                Key::Esc,
                shell::CANCEL,
                Action::Keep,
            );
        }
        Keymap::new()
            .vertical(shell::MOVE, Action::Step)
            .key(Key::Enter, record::OPEN, Action::Open(self.selected))
            .key('1', text::SIZE, Action::NextSize)
            .key('2', text::RULE, Action::NextRule)
            .key('9', text::DELETE, Action::AskToDelete)
            .when(self.saved_at(self.selected).is_some())
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        self.is_asking_to_delete = matches!(action, Action::AskToDelete);
        match action {
            Action::Step(by) => {
                self.selected = cycle(self.selected, by, NEW_ROWS + self.saved.len())
            }
            Action::Open(row) => self.open(row, ctx),
            Action::NextSize => self.size = next_of(&Size::PLAYED, self.size, 1),
            Action::NextRule => self.rule = next_of(&Rule::ALL, self.rule, 1),
            Action::Delete => {
                if let Some(saved) = self.saved_at(self.selected) {
                    ctx.delete_study(saved.id);
                    self.uncover(ctx);
                }
            }
            Action::AskToDelete | Action::Keep => {}
            Action::Back => ctx.back(),
        }
    }

    /// What is stored may have changed.
    fn uncover(&mut self, ctx: &mut Context) {
        ctx.replace(Route::Studies(self.size, self.rule));
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(
            centred(area, 90, 22),
            text::STUDIES.of(lang),
            theme.faint,
            theme.key,
        );
        let [_, rows, note] = bands(inside, [1, 17, 2]);
        let row = |row: usize| match self.saved_at(row) {
            Some(saved) => Row::new([
                Span::styled(menu::date(saved.changed_at), theme.dim),
                Span::raw(shortened(
                    &text::summary(lang, &saved.study.record),
                    rows.width - LABEL_WIDTH - 1,
                )),
            ]),
            None => Row::new([
                Span::styled(
                    [text::EMPTY_BOARD, text::SET_UP][row].of(lang),
                    theme.accent,
                ),
                Span::raw(omok::conditions(lang, self.rule, self.size)),
            ]),
        };
        let (widths, count) = (
            [Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)],
            NEW_ROWS + self.saved.len(),
        );
        for (spot, row) in canvas.list(rows, &widths, (self.selected, count), row) {
            canvas.on_click(spot, Action::Open(row));
        }
        match self.is_asking_to_delete {
            true => canvas.paragraph(note, text::DELETE_QUESTION.of(lang), theme.bad),
            false => canvas.paragraph(note, text::STUDIES_NOTE.of(lang), theme.dim),
        };
    }

    fn guide(&self) -> &'static [Topic] {
        text::GUIDE
    }
}
