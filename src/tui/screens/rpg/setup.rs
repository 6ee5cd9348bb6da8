//! Before a run: the choice of hero and of tier, which the game calls a road.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::art::{self, Effect, Figure, HERO_COLUMNS, Place, Pose, Subject};
use super::bestiary;
use crate::games::rpg::{Class, Options, Progress, Rank, Tier};
use crate::text::rpg::{effects, guide, lore, names, pack, pages};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::route::RpgRoute;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Look, Page};

const CARD: Size = Size::new(48, 8);
/// The heroes' buttons, the roads and a note.
const LOWER_ROWS: [u16; 3] = [2, 8, 1];

pub struct Setup {
    known: Progress,
    selected: Options,
}

pub enum Action {
    StepHero(isize),
    Show(&'static Class),
    StepTier(isize),
    Point(Tier),
    Start(Tier),
    Bestiary,
    Menu,
}

impl Setup {
    pub fn new(selected: Options, ctx: &Context) -> Self {
        Self {
            known: ctx.progress.rpg.clone(),
            selected,
        }
    }

    fn show(&mut self, class: &'static Class) {
        let tier = self.known.highest_open(class);
        self.selected = Options { class, tier };
    }

    fn portrait(&self, canvas: &mut Canvas<Action>, area: Rect, scale: u16) {
        let (theme, lang, class) = (canvas.theme, canvas.lang, self.selected.class);
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(CARD.width + 2 * scale),
        ];
        let [left, right] = area.layout(&Layout::horizontal(widths));
        let hero = Figure {
            effect: (!self.known.has_hero(class)).then_some(Effect::Faded),
            ..Figure::new(Subject::Hero(class, Rank::at(1), Pose::Rest), left)
        };
        art::draw(canvas, area, Place::VILLAGE, scale, &[hero]);

        let (words, card) = (lore::hero(class), centred(right, CARD.width, CARD.height));
        canvas.erase(card, theme.ground);
        let inside = canvas.frame(card, words.name.of(lang), theme.accent, theme.key);
        let mut rest = below(
            canvas.paragraph(inside, words.about.of(lang), theme.strong),
            1,
        );
        for sentence in effects::sentences(&class.effects, lang) {
            rest = canvas.paragraph(rest, &sentence, theme.info);
        }
    }

    fn heroes(&self, canvas: &mut Canvas<Action>, mut row: Rect) {
        for class in Class::all() {
            let mark = if self.known.has_hero(class) {
                ""
            } else {
                "× "
            };
            let label = format!("{mark}{}", lore::hero(class).name.of(canvas.lang));
            row = canvas.button(
                row,
                &label,
                class == self.selected.class,
                Action::Show(class),
            );
        }
    }

    fn road(&self, tier: Tier, Look { theme, lang, .. }: Look) -> Row<'static> {
        let options = Options {
            tier,
            ..self.selected
        };
        let (mark, name, hardship) =
            match (self.known.has_won(options), self.known.is_open(options)) {
                (true, _) => ("★", theme.strong, theme.text),
                (_, true) => (" ", theme.strong, theme.text),
                _ => ("×", theme.dim, theme.dim),
            };
        let title = format!(" {mark} {} {}", tier.number(), names::tier(tier).of(lang));
        Row::new([
            Span::styled(title, name),
            Span::styled(pack::hardship(options.class, tier, lang), hardship),
        ])
    }

    fn roads(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (tiers, look) = (Vec::from_iter(Tier::all()), canvas.look());
        let selected = tiers.partition_point(|&tier| tier < self.selected.tier);
        let widths = [Constraint::Length(17), Constraint::Fill(1)];
        let road = |index: usize| self.road(tiers[index], look);
        for (spot, index) in canvas.list(area, &widths, (selected, tiers.len()), road) {
            canvas.on_click(spot, Action::Start(tiers[index]));
            canvas.on_hover(spot, Action::Point(tiers[index]));
        }
    }

    /// What stands between the player and the selection.
    fn lock(&self, lang: Lang) -> Option<String> {
        let class = self.selected.class;
        match class.deed.filter(|_| !self.known.has_hero(class)) {
            Some(deed) => Some(pack::deed(deed, lang)),
            None => (!self.known.is_open(self.selected)).then(|| pages::LOCKED.of(lang).to_owned()),
        }
    }
}

impl Page for Setup {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (
            pages::TITLE.of(lang),
            bestiary::collected(&self.known, lang),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .horizontal(pages::HERO, Action::StepHero)
            .vertical(pages::TIER, Action::StepTier)
            .key(Key::Enter, shell::START, Action::Start(self.selected.tier))
            .numbered(shell::START, Tier::all().map(Action::Start))
            .help_only()
            .key('0', pages::OPEN_BESTIARY, Action::Bestiary)
            .or('b')
            .key(Key::Esc, shell::MENU, Action::Menu)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        let Options { class, tier } = self.selected;
        match action {
            Action::StepHero(by) => self.show(next_of(&Vec::from_iter(Class::all()), class, by)),
            Action::Show(class) => self.show(class),
            Action::StepTier(by) => {
                self.selected.tier = next_of(&Vec::from_iter(Tier::all()), tier, by)
            }
            Action::Point(tier) => self.selected.tier = tier,
            Action::Start(tier) => {
                self.selected.tier = tier;
                if self.known.is_open(self.selected) {
                    ctx.open(RpgRoute::New(self.selected));
                }
            }
            Action::Bestiary => ctx.push(RpgRoute::Bestiary(self.known.clone(), None)),
            Action::Menu => ctx.menu(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let lower: u16 = LOWER_ROWS.iter().sum();
        let columns = area.width - CARD.width - 10;
        let scale = art::scale(canvas, HERO_COLUMNS, columns, area.height - lower);
        let page = centred(area, 50 + 26 * scale, lower + art::ROWS * scale + 4);
        let heights = LOWER_ROWS.map(Constraint::Length);
        let rows = Layout::vertical([Constraint::Fill(1)].into_iter().chain(heights));
        let [portrait, heroes, roads, note] = rows.areas(page);
        self.portrait(canvas, portrait, scale);
        self.heroes(canvas, heroes);
        let inside = canvas.frame(roads, pages::CHOOSE_ROAD.of(lang), theme.faint, theme.key);
        self.roads(canvas, inside);
        if let Some(lock) = self.lock(lang) {
            canvas.line(note, Line::styled(lock, theme.bad).centered());
        }
    }

    fn guide(&self) -> &'static [Topic] {
        guide::run(self.selected.class)
    }
}
