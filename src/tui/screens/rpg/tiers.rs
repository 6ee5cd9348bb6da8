//! Before a run: the choice of tier, which the game calls roads.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::{art, bestiary, landscape};
use crate::games::Setting;
use crate::games::rpg::{Options, Progress, Tier};
use crate::text::rpg::{guide, names, pages};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::centred;
use crate::tui::route::RpgRoute;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Look, Page};

pub struct TierPage {
    known: Progress,
    selected: Tier,
}

pub enum Action {
    Step(isize),
    Point(Tier),
    Start(Tier),
    Bestiary,
    Menu,
}

impl TierPage {
    pub fn new(selected: Tier, ctx: &Context) -> Self {
        Self {
            known: ctx.progress.rpg.clone(),
            selected,
        }
    }

    fn start(&mut self, tier: Tier, ctx: &mut Context) {
        self.selected = tier;
        if self.known.has_unlocked(tier) {
            ctx.remember(Setting::Rpg(Options { tier }));
            ctx.open(RpgRoute::New(tier));
        }
    }

    fn scenery(canvas: &mut Canvas<Action>, area: Rect) {
        let theme = canvas.theme;
        landscape::draw(canvas, area, 1);
        let air = Rect {
            height: area.height - 1,
            ..area
        };
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(air);
        art::draw(
            canvas,
            art::stand(left, art::STANDING),
            art::STANDING,
            theme.text,
        );
        art::draw(
            canvas,
            art::stand(right, art::SIGNPOST),
            art::SIGNPOST,
            theme.accent,
        );
    }

    fn road(&self, tier: Tier, Look { theme, lang, .. }: Look) -> Row<'static> {
        let (mark, name, hardship) = match (self.known.has_won(tier), self.known.has_unlocked(tier))
        {
            (true, _) => ("★", theme.strong, theme.text),
            (_, true) => (" ", theme.strong, theme.text),
            _ => ("×", theme.dim, theme.dim),
        };
        let title = format!(" {mark} {} {}", tier.number(), names::tier(tier).of(lang));
        Row::new([
            Span::styled(title, name),
            Span::styled(names::hardship(tier, lang), hardship),
        ])
    }

    fn roads(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (tiers, look) = (Vec::from_iter(Tier::all()), canvas.look());
        let selected = tiers.partition_point(|&tier| tier < self.selected);
        let widths = [Constraint::Length(19), Constraint::Fill(1)];
        let road = |index: usize| self.road(tiers[index], look);
        for (spot, index) in canvas.list(area, &widths, (selected, tiers.len()), road) {
            canvas.on_click(spot, Action::Start(tiers[index]));
            canvas.on_hover(spot, Action::Point(tiers[index]));
        }
    }
}

impl Page for TierPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (
            pages::TITLE.of(lang),
            bestiary::collected(&self.known, lang),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::Step)
            .key(Key::Enter, shell::START, Action::Start(self.selected))
            .numbered(shell::START, Tier::all().map(Action::Start))
            .help_only()
            .key('0', pages::OPEN_BESTIARY, Action::Bestiary)
            .or('b')
            .key(Key::Esc, shell::MENU, Action::Menu)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Step(by) => {
                self.selected = next_of(&Vec::from_iter(Tier::all()), self.selected, by)
            }
            Action::Point(tier) => self.selected = tier,
            Action::Start(tier) => self.start(tier, ctx),
            Action::Bestiary => ctx.push(RpgRoute::Bestiary(self.known.clone(), None)),
            Action::Menu => ctx.menu(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(3),
            Constraint::Length(8),
            Constraint::Length(1),
        ];
        let [scenery, premise, roads, note] =
            Layout::vertical(heights).areas(centred(area, 76, 28));
        Self::scenery(canvas, scenery);
        canvas.paragraph(premise, pages::PREMISE.of(lang), theme.text);
        let inside = canvas.frame(roads, pages::CHOOSE_ROAD.of(lang), theme.faint, theme.key);
        self.roads(canvas, inside);
        if !self.known.has_unlocked(self.selected) {
            canvas.line(
                note,
                Line::styled(pages::LOCKED.of(lang), theme.bad).centered(),
            );
        }
    }

    fn guide(&self) -> &'static [Topic] {
        guide::RUN
    }
}
