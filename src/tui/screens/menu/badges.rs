//! The records' list of badges, with a hint at each.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use crate::games::GameKind;
use crate::games::badges::{Badge, Badges};
use crate::text::{badges as text, menu};
use crate::tui::Canvas;

const NAME_WIDTH: u16 = 20;
const COUNT_WIDTH: u16 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Heading(GameKind),
    Badge(Badge),
}

pub struct BadgesTab {
    pub held: Badges,
    selected: Badge,
}

impl BadgesTab {
    pub fn new(held: Badges) -> Self {
        let selected = Badge::FirstWin;
        Self { held, selected }
    }

    pub fn step(&mut self, by: isize) {
        let index = (self.selected as usize).saturating_add_signed(by);
        let up_to_it = Badge::all().take(index + 1);
        self.selected = up_to_it.last().unwrap_or(self.selected);
    }

    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect, step: fn(isize) -> A) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let [top, rows, foot] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        self.progress(canvas, top);
        let entries = entries();
        let selected = entries
            .iter()
            .position(|&it| it == Entry::Badge(self.selected));
        let row = |index: usize| match entries[index] {
            Entry::Heading(kind) => Row::new([menu::name(kind).of(lang)]).style(theme.info.bold()),
            Entry::Badge(badge) => {
                let (name, hint) = text::words(badge);
                let (sign, name_style, hint_style) = match self.held.has(badge) {
                    true => ("★", theme.key, theme.text),
                    false => ("☆", theme.text, theme.dim),
                };
                Row::new([
                    Span::styled(format!("{sign} {}", name.of(lang)), name_style),
                    Span::styled(hint.of(lang), hint_style),
                ])
            }
        };
        let widths = [Constraint::Length(NAME_WIDTH + 1), Constraint::Fill(1)];
        let place = (selected.unwrap_or(0), entries.len());
        for (spot, index) in canvas.list(rows, &widths, place, row) {
            if let Entry::Badge(badge) = entries[index] {
                canvas.on_click(spot, step(badge as isize - self.selected as isize));
            }
        }
        let note = match self.held.earned_at(self.selected) {
            Some(at) => Line::styled(text::earned_on(lang, &menu::date(at)), theme.good),
            None => Line::styled(text::LOCKED.of(lang), theme.dim),
        };
        canvas.line(foot, note.right_aligned());
    }

    fn progress<A>(&self, canvas: &mut Canvas<A>, row: Rect) {
        let (earned, theme) = (self.held.earned().count(), canvas.theme);
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(COUNT_WIDTH)]);
        let [bar, count] = row.layout(&columns);
        canvas.gauge(bar, earned as f64 / Badge::COUNT as f64, theme.accent);
        let figure = Line::styled(format!("{earned} / {}", Badge::COUNT), theme.strong);
        canvas.line(count, figure.right_aligned());
    }
}

fn entries() -> Vec<Entry> {
    let badges = Vec::from_iter(Badge::all());
    let games = badges.chunk_by(|one, next| one.game() == next.game());
    let section = |badges: &[Badge]| {
        let listed = badges.iter().map(|&badge| Entry::Badge(badge));
        Vec::from_iter([Entry::Heading(badges[0].game())].into_iter().chain(listed))
    };
    games.flat_map(section).collect()
}
