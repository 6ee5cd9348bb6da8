//! The bestiary, which fills in as monsters are met and beaten.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use super::art::{self, Effect, Figure, MONSTER_COLUMNS, Place, Pose, Subject};
use crate::games::rpg::{Foe, Progress, Species};
use crate::text::rpg::bestiary::Entry;
use crate::text::rpg::{guide, names, pages};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::widgets::cycle;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

/// The longest notes, at the narrowest.
const NOTES_ROWS: u16 = 10;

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

    fn entry(&self, canvas: &mut Canvas<Action>, area: Rect, kind: &'static Species) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let title = format!("{} · {}", self.name(kind, lang), pages::haunt(kind, lang));
        let inside = canvas.frame(area, &title, theme.faint, theme.key);
        let scene = Rect {
            height: inside.height - NOTES_ROWS,
            ..inside
        };
        self.portrait(canvas, scene, kind);
        let text = below(inside, scene.height);
        if self.known.met.contains(&kind.id) {
            notes(canvas, text, kind, &self.known);
        } else {
            canvas.paragraph(text, pages::NOT_MET.of(lang), theme.dim);
        }
    }

    /// Once it is beaten, a keeper shows its other forms and a wanderer its other poses, as room allows.
    fn portrait(&self, canvas: &mut Canvas<Action>, area: Rect, kind: &'static Species) {
        let foe = Foe { kind, elite: false };
        let looks = match kind.patterns.len() {
            _ if !self.known.beaten.contains(&kind.id) => vec![(0, Pose::Rest)],
            1 => vec![(0, Pose::Rest), (0, Pose::WindUp), (0, Pose::Hit)],
            forms => Vec::from_iter((0..forms).map(|form| (form, Pose::Rest))),
        };
        let scale = art::scale(canvas, MONSTER_COLUMNS, area.width, area.height);
        let room = usize::from(area.width / (scale * (MONSTER_COLUMNS + 2)));
        let count = match art::is_in_colour(canvas) || kind.patterns.len() > 1 {
            true => looks.len().min(room),
            false => 1,
        };
        let slots = Layout::horizontal(vec![Constraint::Fill(1); count.max(1)]).split(area);
        let figure = |(&slot, (form, pose))| Figure {
            effect: (!self.known.met.contains(&kind.id)).then_some(Effect::Silhouette),
            ..Figure::new(Subject::Monster(foe, form, pose), slot)
        };
        let figures = Vec::from_iter(slots.iter().zip(looks).map(figure));
        art::draw(canvas, area, Place::haunt_of(kind), scale, &figures);
    }
}

/// A monster's story and, once it has been beaten, its patterns and how to answer them.
/// The story gives way where there is no room for all.
pub fn notes<A>(canvas: &mut Canvas<A>, area: Rect, kind: &Species, known: &Progress) {
    let (theme, lang, entry) = (canvas.theme, canvas.lang, Entry::of(kind));
    let mut facts = Vec::new();
    if known.beaten.contains(&kind.id) {
        facts.push((entry.hint.of(lang).to_owned(), theme.accent));
        for pattern in &kind.patterns {
            let moves = pattern.iter().map(|&it| names::monster_move(it).of(lang));
            facts.push((Vec::from_iter(moves).join(" › "), theme.info));
        }
    } else {
        facts.push((pages::NOT_BEATEN.of(lang).to_owned(), theme.dim));
    }
    let rows = |text: &str| textwrap::wrap(text, usize::from(area.width)).len() as u16;
    let story = entry.lore.of(lang);
    let needed = rows(story) + facts.iter().map(|(text, _)| rows(text)).sum::<u16>();
    let mut rest = area;
    if let Some(spare) = area.height.checked_sub(needed) {
        rest = below(canvas.paragraph(area, story, theme.text), spare.min(1));
    }
    for (text, style) in facts {
        rest = canvas.paragraph(rest, &text, style);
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
        // As large as leaves room for three figures side by side, or else for one.
        let rows = area.height - NOTES_ROWS - 2;
        let scale = art::scale(canvas, 3 * MONSTER_COLUMNS, area.width - 26, rows);
        let page = centred(area, 26 + 92 * scale, NOTES_ROWS + 6 + art::ROWS * scale);
        let [list, entry] = columns.areas(page);
        let inside = canvas.panel(list, "");
        self.list(canvas, inside);
        self.entry(canvas, entry, &Species::all()[self.selected]);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::BESTIARY
    }
}
