//! The records: every finished game, each game's standings, and the games set aside.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use crate::store::formats::{GameKind, Saved};
use crate::text::{Lang, Topic, menu as text, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::context::Route;
use crate::tui::screens::{self, baseball, omok, rpg};
use crate::tui::widgets::{first_visible, next_of};
use crate::tui::{Canvas, Context, Key, Keymap, Page};

const PAGE_ROWS: isize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Finished,
    Standings(GameKind),
    Unfinished,
}

impl Tab {
    const ALL: [Self; 5] = [
        Self::Finished,
        Self::Standings(GameKind::Omok),
        Self::Standings(GameKind::Baseball),
        Self::Standings(GameKind::Rpg),
        Self::Unfinished,
    ];
}

struct GameList {
    games: Vec<Saved>,
    selected: usize,
}

pub struct Records {
    tab: Tab,
    finished: GameList,
    unfinished: GameList,
    omok: omok::Standings,
    baseball: baseball::Standings,
    rpg: rpg::Standings,
}

pub enum Action {
    NextTab(isize),
    Show(Tab),
    Step(isize),
    Open(usize),
    Back,
}

impl Records {
    pub fn new(unfinished: Vec<Saved>, finished: Vec<Saved>) -> Self {
        Self {
            tab: if finished.is_empty() && !unfinished.is_empty() {
                Tab::Unfinished
            } else {
                Tab::Finished
            },
            omok: omok::Standings::new(&finished),
            baseball: baseball::Standings::new(&finished),
            rpg: rpg::Standings::new(&finished),
            finished: GameList {
                games: finished,
                selected: 0,
            },
            unfinished: GameList {
                games: unfinished,
                selected: 0,
            },
        }
    }

    /// The list on this tab, where it has one with games in it.
    fn list(&self) -> Option<&GameList> {
        let list = match self.tab {
            Tab::Finished => &self.finished,
            Tab::Unfinished => &self.unfinished,
            Tab::Standings(_) => return None,
        };
        Some(list).filter(|list| !list.games.is_empty())
    }

    fn step(&mut self, by: isize) {
        match self.tab {
            Tab::Finished => self.finished.step(by),
            Tab::Unfinished => self.unfinished.step(by),
            Tab::Standings(GameKind::Omok) => {}
            Tab::Standings(GameKind::Baseball) => self.baseball.step(by),
            Tab::Standings(GameKind::Rpg) => self.rpg.step(by),
        }
    }

    fn open(&mut self, index: usize, ctx: &mut Context) {
        let finished = self.tab == Tab::Finished;
        let list = if finished {
            &mut self.finished
        } else {
            &mut self.unfinished
        };
        if let Some(saved) = list.games.get(index) {
            list.selected = index;
            ctx.go(if finished {
                Route::Revisit(saved.clone())
            } else {
                Route::Resume(saved.id)
            });
        }
    }

    fn tabs(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let lang = canvas.lang;
        let mut rest = area;
        for (number, tab) in (1..).zip(Tab::ALL) {
            let label = match tab {
                Tab::Finished => format!("{number} {}", text::ALL_GAMES.of(lang)),
                Tab::Standings(kind) => format!("{number} {}", text::short_name(kind).of(lang)),
                Tab::Unfinished => {
                    format!(
                        "{number} {} ({})",
                        text::UNFINISHED.of(lang),
                        self.unfinished.games.len()
                    )
                }
            };
            rest = canvas.button(rest, &label, tab == self.tab, Action::Show(tab));
        }
    }
}

impl GameList {
    fn step(&mut self, by: isize) {
        let last = self.games.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect, if_empty: &str) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let Some(current) = self.games.get(self.selected) else {
            return canvas.line(
                centred(area, area.width, 1),
                Line::styled(if_empty, theme.dim).centered(),
            );
        };
        let rows = Rect {
            height: area.height - 1,
            ..area
        };
        let first = first_visible(self.selected, self.games.len(), rows.height);
        let widths = [1, 16, 8]
            .map(Constraint::Length)
            .into_iter()
            .chain([Constraint::Fill(1)]);
        let columns = Layout::horizontal(widths).spacing(1);
        for (row, (index, saved)) in rows.rows().zip(self.games.iter().enumerate().skip(first)) {
            let [mark, date, name, summary] = columns.areas(row);
            canvas.line(
                mark,
                Line::styled(if saved.marks.is_ranked() { "" } else { "*" }, theme.accent),
            );
            canvas.line(date, Line::styled(text::date(saved.played_at), theme.dim));
            canvas.line(
                name,
                Line::styled(text::short_name(saved.game.kind()).of(lang), theme.info),
            );
            canvas.line(summary, screens::describe(&saved.game, lang));
            canvas.on_click(row, Action::Open(index));
            if index == self.selected {
                canvas.tint(row, theme.selected);
            }
        }
        canvas.scrollbar(
            Rect {
                x: rows.right(),
                width: 1,
                ..rows
            },
            first,
            self.games.len(),
        );
        if !current.marks.is_ranked() {
            canvas.line(
                below(area, rows.height),
                Line::styled(text::unranked(lang, current.marks), theme.dim),
            );
        }
    }
}

impl Page for Records {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (
            text::RECORDS.of(lang),
            text::finished_count(lang, self.finished.games.len()),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        let selected = self.list().map(|list| list.selected);
        let open = if self.tab == Tab::Finished {
            text::LOOK_BACK
        } else {
            text::RESUME
        };
        Keymap::new()
            .horizontal(text::TAB, Action::NextTab)
            .numbered(text::PICK_TAB, Tab::ALL.map(Action::Show))
            .help_only()
            .vertical(shell::MOVE, Action::Step)
            .key(Key::PageUp, text::PAGE_UP, Action::Step(-PAGE_ROWS))
            .help_only()
            .key(Key::PageDown, text::PAGE_DOWN, Action::Step(PAGE_ROWS))
            .help_only()
            .key(Key::Enter, open, Action::Open(selected.unwrap_or(0)))
            .when(selected.is_some())
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::NextTab(by) => self.tab = next_of(&Tab::ALL, self.tab, by),
            Action::Show(tab) => self.tab = tab,
            Action::Step(by) => self.step(by),
            Action::Open(index) => self.open(index, ctx),
            Action::Back => ctx.back(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let lang = canvas.lang;
        let whole = below(centred(area, 100, 36), 1);
        self.tabs(canvas, whole.inner(Margin::new(1, 0)));
        let inside = canvas.panel(below(whole, 1), "");
        match self.tab {
            Tab::Finished => self
                .finished
                .render(canvas, inside, text::NO_RECORDS.of(lang)),
            Tab::Unfinished => self
                .unfinished
                .render(canvas, inside, text::NO_UNFINISHED.of(lang)),
            Tab::Standings(GameKind::Omok) => self.omok.render(canvas, inside),
            Tab::Standings(GameKind::Baseball) => {
                self.baseball.render(canvas, inside, Action::Step)
            }
            Tab::Standings(GameKind::Rpg) => self.rpg.render(canvas, inside),
        }
    }

    fn guide(&self) -> &'static [Topic] {
        text::RECORDS_GUIDE
    }
}
