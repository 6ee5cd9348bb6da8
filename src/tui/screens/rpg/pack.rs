//! The pack: a run's charms, techniques, rules and path, to read at leisure.

use std::cell::Cell;

use ratatui::layout::{Offset, Rect};
use ratatui::text::{Line, Span};

use crate::games::rpg::Run;
use crate::text::rpg::{guide, lore, pack, report};
use crate::text::{Lang, Topic, left_aligned, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::{Canvas, Context, Key, Keymap, Page, Theme};

const NAME_WIDTH: u16 = 26;

pub struct Pack {
    run: Run,
    /// The first line shown. Drawing brings it back within the lines that there are.
    scroll: Cell<usize>,
}

pub enum Action {
    Scroll(isize),
    Back,
}

impl Pack {
    pub fn new(run: Run) -> Self {
        let scroll = Cell::new(0);
        Self { run, scroll }
    }
}

fn lines(run: &Run, columns: u16, theme: &Theme, lang: Lang) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for section in pack::sections(run, lang) {
        lines.push(Line::styled(section.heading, theme.key));
        for (mut name, what) in section.entries {
            for line in textwrap::wrap(&what, usize::from(columns - NAME_WIDTH)) {
                let name = left_aligned(&std::mem::take(&mut name), NAME_WIDTH.into());
                let name = Span::styled(name, theme.strong);
                lines.push(Line::from(vec![name, line.into_owned().into()]));
            }
        }
        lines.push(Line::default());
    }
    lines.pop();
    lines
}

impl Page for Pack {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let hero = self.run.hero();
        let name = lore::hero(hero.class).name.of(lang);
        (
            pack::TITLE.of(lang),
            format!("{name} · {}", report::standing(hero, lang)),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::SCROLL, Action::Scroll)
            .key(Key::Esc, shell::BACK, Action::Back)
            .or('9')
            .or('p')
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Scroll(by) => self.scroll.update(|it| it.saturating_add_signed(3 * by)),
            Action::Back => ctx.back(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.panel(centred(area, 100, 40), "");
        super::status::hero_figures(canvas, inside, self.run.hero());
        let rows = below(inside, 2);
        let lines = lines(&self.run, rows.width, theme, lang);
        let hidden = lines.len().saturating_sub(rows.height.into());
        self.scroll.update(|it| it.min(hidden));
        canvas.scrollbar(
            rows.offset(Offset::new(1, 0)),
            self.scroll.get(),
            lines.len(),
        );
        for (row, line) in rows.rows().zip(lines.into_iter().skip(self.scroll.get())) {
            canvas.line(row, line);
        }
    }

    fn guide(&self) -> &'static [Topic] {
        guide::run(self.run.hero().class)
    }
}
