//! The bestiary, which fills in as monsters are met and beaten.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use super::{art, landscape};
use crate::games::rpg::Progress;
use crate::games::rpg::Species;
use crate::text::rpg::bestiary::Entry;
use crate::text::rpg::{guide, names, pages};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::widgets::cycle;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

pub struct Bestiary {
    known: Progress,
    selected: usize,
}

pub enum Action {
    Step(isize),
    Show(usize),
    Back,
}

impl Bestiary {
    pub fn new(known: Progress, open_at: Option<&Species>) -> Self {
        let selected = Species::all().iter().position(|kind| Some(kind) == open_at);
        Self {
            known,
            selected: selected.unwrap_or(0),
        }
    }

    fn name(&self, kind: &Species, lang: Lang) -> &'static str {
        if self.known.met.contains(&kind.id) {
            Entry::of(kind).name.of(lang)
        } else {
            pages::UNKNOWN
        }
    }

    fn list(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, kinds) = (canvas.theme, Species::all());
        let lang = canvas.lang;
        let row = |index: usize| {
            let (mark, style) = match self.known.beaten.contains(&kinds[index].id) {
                true => ("★", theme.text),
                false => ("", theme.dim),
            };
            let name = Span::styled(self.name(&kinds[index], lang), style);
            Row::new([Span::styled(mark, theme.accent), name])
        };
        let widths = [Constraint::Length(1), Constraint::Fill(1)];
        for (spot, index) in canvas.list(area, &widths, (self.selected, kinds.len()), row) {
            canvas.on_click(spot, Action::Show(index));
        }
    }

    fn entry(&self, canvas: &mut Canvas<Action>, area: Rect, kind: &Species) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let title = format!("{} · {}", self.name(kind, lang), pages::haunt(kind, lang));
        let inside = canvas.frame(area, &title, theme.faint, theme.key);
        let scenery = Rect {
            height: inside.height - 11,
            ..inside
        };
        let air = Rect {
            height: scenery.height - 1,
            ..scenery
        };
        landscape::draw(canvas, scenery, kind.stages.min);
        let (picture, style) = art::monster(kind, 0, theme);
        let (spot, text) = (art::stand(air, picture), below(inside, scenery.height));
        if self.known.met.contains(&kind.id) {
            art::draw(canvas, spot, picture, style);
            notes(canvas, text, kind, &self.known);
        } else {
            let shadow = picture.replace(|mark: char| !mark.is_whitespace(), "?");
            art::draw(canvas, spot, &shadow, theme.faint);
            canvas.paragraph(text, pages::NOT_MET.of(lang), theme.dim);
        }
    }
}

/// A monster's story and, once it has been beaten, its patterns and how to answer them.
pub fn notes<A>(canvas: &mut Canvas<A>, area: Rect, kind: &Species, known: &Progress) {
    let (theme, lang, entry) = (canvas.theme, canvas.lang, Entry::of(kind));
    let mut rest = below(canvas.paragraph(area, entry.lore.of(lang), theme.text), 1);
    if !known.beaten.contains(&kind.id) {
        canvas.paragraph(rest, pages::NOT_BEATEN.of(lang), theme.dim);
        return;
    }
    rest = canvas.paragraph(rest, entry.hint.of(lang), theme.accent);
    for pattern in &kind.patterns {
        let moves: Vec<_> = pattern
            .iter()
            .map(|&step| names::monster_move(step).of(lang))
            .collect();
        rest = canvas.paragraph(rest, &moves.join(" › "), theme.info);
    }
}

/// How far the bestiary has filled.
pub fn collected(known: &Progress, lang: Lang) -> String {
    let [met, beaten] = [&known.met, &known.beaten].map(|ids| {
        Species::all()
            .iter()
            .filter(|kind| ids.contains(&kind.id))
            .count()
    });
    pages::collected(met, beaten, lang)
}

impl Page for Bestiary {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (pages::BESTIARY.of(lang), collected(&self.known, lang))
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::Step)
            .key(Key::Esc, shell::BACK, Action::Back)
            .or('0')
            .or('b')
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Step(by) => self.selected = cycle(self.selected, by, Species::all().len()),
            Action::Show(index) => self.selected = index,
            Action::Back => ctx.back(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let columns = Layout::horizontal([Constraint::Length(22), Constraint::Fill(1)]);
        let [list, entry] = columns.areas(centred(area, 100, 27));
        let inside = canvas.panel(list, "");
        self.list(canvas, inside);
        self.entry(canvas, entry, &Species::all()[self.selected]);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::BESTIARY
    }
}
