//! The title screen.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::marquee;
use crate::games::omok::rank::Rank;
use crate::games::{GameKind, Saved};
use crate::text::{Lang, Phrase, Topic, daily, menu as text, omok, shell};
use crate::tui::canvas::{below, centred, top};
use crate::tui::route::{DailyRoute, Route};
use crate::tui::screens::daily::Dates;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Page, Theme, screens};

/// The card grows from the first size to the second, which holds a whole omok board.
const CARD: [Size; 2] = [Size::new(44, 13), Size::new(66, 26)];
const LIST: Size = Size::new(31, 13);
/// Under the card's picture.
const WORDS_HEIGHT: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Daily,
    Game(GameKind),
    Records,
    Settings,
    Quit,
}

impl Item {
    /// In the order of their keys, from 0.
    const ALL: [Self; 7] = [
        Self::Daily,
        Self::Game(GameKind::Omok),
        Self::Game(GameKind::Baseball),
        Self::Game(GameKind::Rpg),
        Self::Records,
        Self::Settings,
        Self::Quit,
    ];

    fn name(self) -> Phrase {
        match self {
            Self::Daily => daily::NAME,
            Self::Game(kind) => text::name(kind),
            Self::Records => text::RECORDS,
            Self::Settings => text::SETTINGS,
            Self::Quit => text::QUIT,
        }
    }

    fn picture(self, canvas: &mut Canvas<Action>, area: Rect, dates: &Dates) {
        let art = match self {
            Self::Daily => return dates.preview(canvas, area),
            Self::Game(kind) => return screens::sample(kind, canvas, area),
            Self::Records => include_str!("../../../../assets/menu/records.txt"),
            Self::Settings => include_str!("../../../../assets/menu/settings.txt"),
            Self::Quit => include_str!("../../../../assets/menu/quit.txt"),
        };
        let art = Text::styled(art, canvas.theme.accent);
        canvas.draw(centred(area, art.width() as u16, area.height), art);
    }

    fn blurb(self) -> Phrase {
        match self {
            Self::Daily => daily::BLURB,
            Self::Game(kind) => text::blurb(kind),
            Self::Records => text::RECORDS_BLURB,
            Self::Settings => text::SETTINGS_BLURB,
            Self::Quit => text::QUIT_BLURB,
        }
    }
}

pub struct Home {
    in_progress: Vec<Saved>,
    rank: Rank,
    dates: Dates,
    selected: Item,
    /// Whether Enter starts a new game though one is in progress.
    afresh: bool,
}

pub enum Action {
    Step(isize),
    Select(Item),
    ToggleAfresh,
    /// Continues a game where there is one to continue.
    Open(Item),
    New(GameKind),
}

impl Default for Home {
    fn default() -> Self {
        Self {
            in_progress: Vec::new(),
            rank: Rank::LOWEST,
            dates: Dates::default(),
            selected: Item::Game(GameKind::Omok),
            afresh: false,
        }
    }
}

impl Home {
    /// Selects the game just left, or else the one last played.
    pub fn new(in_progress: Vec<Saved>, left: Option<Item>, ctx: &Context) -> Self {
        let last_played = in_progress.first().map(|saved| saved.game.kind());
        let selected = left.unwrap_or(Item::Game(last_played.unwrap_or(GameKind::Omok)));
        Self {
            in_progress,
            rank: ctx.progress.ladder.standing.rank,
            dates: Dates::new(ctx),
            selected,
            afresh: false,
        }
    }

    fn waiting(&self, item: Item) -> Option<&Saved> {
        self.in_progress
            .iter()
            .find(|saved| Item::Game(saved.game.kind()) == item)
    }

    fn select(&mut self, item: Item) {
        self.afresh &= item == self.selected;
        self.selected = item;
    }

    fn open(&self, item: Item, ctx: &mut Context) {
        match (item, self.waiting(item)) {
            (_, Some(saved)) => ctx.open(Route::Resume(saved.slot.id)),
            (Item::Game(kind), None) => ctx.open(Route::NewGame(kind)),
            (Item::Daily, _) => ctx.open(DailyRoute::Day(ctx.today(), None)),
            (Item::Records, _) => ctx.push(Route::Records),
            (Item::Settings, _) => ctx.push(Route::Settings),
            (Item::Quit, _) => ctx.quit(),
        }
    }

    /// What stands at the right of an item.
    fn standing(&self, item: Item, lang: Lang) -> Option<String> {
        match (item, self.dates.streak()) {
            (Item::Daily, days @ 1..) => Some(daily::calendar::short_streak(lang, days)),
            (Item::Game(GameKind::Omok), _) => Some(omok::rank::name(lang, self.rank)),
            _ => None,
        }
    }

    /// The line under an item.
    fn note(&self, item: Item, lang: Lang, theme: &Theme) -> Option<Vec<Span<'static>>> {
        Some(match (item, self.waiting(item)) {
            (Item::Daily, _) => self.dates.checklist(lang, theme),
            (_, Some(_)) => vec![Span::styled(
                format!("● {}", text::IN_PROGRESS.of(lang)),
                theme.good,
            )],
            (Item::Game(kind), None) => vec![Span::styled(text::pitch(kind).of(lang), theme.dim)],
            _ => return None,
        })
    }

    fn list(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let mut rest = area;
        for (number, item) in (0..).zip(Item::ALL) {
            let row = Rect { height: 1, ..rest };
            let selected = item == self.selected;
            let pointer = if selected { "▸" } else { " " };
            let name = item.name().of(lang);
            let name_style = if matches!(item, Item::Daily | Item::Game(_)) {
                theme.strong
            } else {
                theme.text
            };
            let key = Span::styled(format!("{pointer} {number}  "), theme.key);
            canvas.line(row, vec![key, Span::styled(name, name_style)]);
            if let Some(standing) = self.standing(item, lang) {
                let standing = Span::styled(standing + " ", theme.accent);
                canvas.line(row, Line::from(standing).right_aligned());
            }
            if selected {
                canvas.tint(row, theme.selected);
            }
            let mut spot = row;
            if let Some(note) = self.note(item, lang, theme) {
                canvas.line(below(rest, 1), [vec![Span::raw("     ")], note].concat());
                spot.height = 2;
            }
            canvas.on_hover(spot, Action::Select(item));
            canvas.on_click(spot, Action::Open(item));
            let ends_group = matches!(item, Item::Daily | Item::Game(GameKind::Rpg));
            rest = below(rest, spot.height + u16::from(ends_group));
        }
    }

    fn card(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, item) = (canvas.theme, canvas.lang, self.selected);
        let inside = canvas.frame(area, item.name().of(lang), theme.faint, theme.key);
        canvas.on_click(area, Action::Open(item));
        let picture = top(inside, inside.height - WORDS_HEIGHT);
        let words = below(inside, picture.height);
        let Some(saved) = self.waiting(item) else {
            item.picture(canvas, picture, &self.dates);
            canvas.paragraph(below(words, 1), item.blurb().of(lang), theme.text);
            return;
        };
        screens::preview(&saved.game, canvas, picture);
        canvas.paragraph(
            top(words, 2),
            &screens::describe(&saved.game, lang),
            theme.good,
        );
        let rest = canvas.button(
            below(words, 2),
            text::CONTINUE.of(lang),
            !self.afresh,
            Action::Open(item),
        );
        canvas.button(
            rest,
            text::NEW_GAME.of(lang),
            self.afresh,
            Action::New(saved.game.kind()),
        );
    }
}

impl Page for Home {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (text::ARCADE.of(lang), text::WELCOME.of(lang).to_owned())
    }

    fn keys(&self) -> Keymap<Action> {
        let enter = match self.selected {
            Item::Game(kind) if self.afresh => Action::New(kind),
            item => Action::Open(item),
        };
        Keymap::new()
            .vertical(shell::MOVE, Action::Step)
            .horizontal(text::CONTINUE_OR_NEW, |_| Action::ToggleAfresh)
            .when(self.waiting(self.selected).is_some())
            .key(Key::Enter, text::OPEN, enter)
            .digits(0..=6, text::STRAIGHT_IN, |key| {
                Action::Open(Item::ALL[usize::from(key)])
            })
            .key('q', shell::QUIT, Action::Open(Item::Quit))
            .help_only()
            .key(Key::Esc, text::TO_QUIT, Action::Select(Item::Quit))
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Step(by) => self.select(next_of(&Item::ALL, self.selected, by)),
            Action::Select(item) => self.select(item),
            Action::ToggleAfresh => self.afresh = !self.afresh,
            Action::Open(item) => {
                self.select(item);
                self.open(item, ctx);
            }
            Action::New(kind) => ctx.open(Route::NewGame(kind)),
        }
    }

    fn uncover(&mut self, ctx: &mut Context) {
        self.wake(ctx);
    }

    fn wake(&mut self, ctx: &mut Context) {
        self.dates = Dates::new(ctx);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let scale = if area.width >= 110 && area.height >= 32 {
            2
        } else {
            1
        };
        let sign_height = marquee::height(scale) + (scale % 2) * u16::from(area.height > 22);
        let [least, most] = CARD;
        let height = (area.height - sign_height - scale)
            .saturating_sub(2)
            .clamp(least.height, most.height);
        let width = (area.width - LIST.width - 5).clamp(least.width, most.width);
        // A card grows only in both directions at once.
        let width = width.min(least.width + 3 * (height - least.height));
        let whole = centred(area, area.width, sign_height + scale + height);
        let lower_width = LIST.width + 2 * scale + width;
        // An odd width gives the sign a bulb at both ends.
        let sign_width = (77 + 28 * (scale - 1)).max(lower_width | 1);
        marquee::draw(
            canvas,
            centred(top(whole, sign_height), sign_width, sign_height),
            scale,
        );

        let lower = centred(below(whole, sign_height + scale), lower_width, height);
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]);
        let [list, card] = columns.spacing(2 * scale).areas(lower);
        self.list(canvas, centred(list, LIST.width, LIST.height));
        self.card(canvas, card);
    }

    fn guide(&self) -> &'static [Topic] {
        text::HOME_GUIDE
    }
}
