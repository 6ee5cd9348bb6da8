//! The records: every finished game, each game's standings, and the games set aside.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ratatui::layout::{Layout, Margin, Rect};

use super::badges::BadgesTab;
use super::game_list::GameList;
use crate::games::{GameKind, Saved, Standings};
use crate::store::StoredGame;
use crate::text::badges::BADGES;
use crate::text::daily::calendar::CALENDAR;
use crate::text::omok::rank::RANK;
use crate::text::shell::Notice;
use crate::text::{Lang, Phrase, Topic, menu as text, shell};
use crate::tui::canvas::{below, centred, width};
use crate::tui::route::Route;
use crate::tui::screens::daily::{CalendarTab, Pick};
use crate::tui::screens::{baseball, omok, rpg};
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};

const PAGE_ROWS: isize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Finished,
    Standings(GameKind),
    Unfinished,
    Rank,
    Calendar,
    Badges,
}

impl Tab {
    const ALL: [Self; 8] = [
        Self::Finished,
        Self::Standings(GameKind::Omok),
        Self::Standings(GameKind::Baseball),
        Self::Standings(GameKind::Rpg),
        Self::Unfinished,
        Self::Rank,
        Self::Calendar,
        Self::Badges,
    ];

    fn name(self) -> Phrase {
        match self {
            Self::Finished => text::ALL_GAMES,
            Self::Standings(kind) => text::short_name(kind),
            Self::Unfinished => text::UNFINISHED,
            Self::Rank => RANK,
            Self::Calendar => CALENDAR,
            Self::Badges => BADGES,
        }
    }
}

pub struct Records {
    tab: Tab,
    finished: GameList,
    unfinished: GameList,
    /// Every record is replayed before it counts, which takes a moment for thousands.
    counting: Job<Standings>,
    tables: Option<Tables>,
    calendar: CalendarTab,
    badges: BadgesTab,
}

struct Tables {
    rank: omok::RankTab,
    omok: omok::StandingsTab,
    baseball: baseball::StandingsTab,
    rpg: rpg::StandingsTab,
}

pub enum Action {
    NextTab(isize),
    Show(Tab),
    Step(isize),
    Open(usize),
    Calendar(Pick),
    Back,
}

impl From<Pick> for Action {
    fn from(pick: Pick) -> Self {
        Self::Calendar(pick)
    }
}

impl Records {
    pub fn new(unfinished: Vec<Saved>, finished: Vec<StoredGame>, ctx: &mut Context) -> Self {
        let tab = if finished.is_empty() && !unfinished.is_empty() {
            Tab::Unfinished
        } else {
            Tab::Finished
        };
        let finished = GameList::new(finished.into());
        let games = Arc::clone(&finished.games);
        let counting = ctx.spawn(move |link| {
            let mut standings = Standings::default();
            let wanted = games
                .iter()
                .take_while(|_| !link.stop().load(Ordering::Relaxed));
            for saved in wanted.filter_map(StoredGame::open) {
                saved
                    .finished()
                    .into_iter()
                    .for_each(|game| standings.count(game));
            }
            link.send(standings);
        });
        Self {
            tab,
            finished,
            unfinished: GameList::new(unfinished.iter().map(StoredGame::new).collect()),
            counting,
            tables: None,
            calendar: CalendarTab::new(ctx),
            badges: BadgesTab::new(ctx.badges.clone()),
        }
    }

    /// The list on this tab, where it has one with games in it.
    fn list(&self) -> Option<&GameList> {
        let list = match self.tab {
            Tab::Finished => &self.finished,
            Tab::Unfinished => &self.unfinished,
            Tab::Standings(_) | Tab::Rank | Tab::Calendar | Tab::Badges => return None,
        };
        Some(list).filter(|list| !list.games.is_empty())
    }

    fn step(&mut self, by: isize) {
        match (self.tab, &mut self.tables) {
            (Tab::Finished, _) => self.finished.step(by),
            (Tab::Unfinished, _) => self.unfinished.step(by),
            (Tab::Badges, _) => self.badges.step(by),
            (Tab::Standings(GameKind::Baseball), Some(tables)) => tables.baseball.step(by),
            (Tab::Standings(GameKind::Rpg), Some(tables)) => tables.rpg.step(by),
            (Tab::Standings(_) | Tab::Rank | Tab::Calendar, _) => {}
        }
    }

    fn open(&mut self, index: usize, ctx: &mut Context) {
        let finished = self.tab == Tab::Finished;
        let list = if finished {
            &mut self.finished
        } else {
            &mut self.unfinished
        };
        list.selected = index;
        match list.games.get(index).and_then(StoredGame::open) {
            Some(saved) if finished => ctx.push(Route::Saved(saved)),
            Some(saved) => ctx.open(Route::Resume(saved.slot.id)),
            None => ctx.notify(Notice::ImpossibleRecord),
        }
    }

    /// They have gaps between them if there is room.
    fn tabs(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let label = |(number, tab): (u8, Tab)| format!("{number} {}", tab.name().of(canvas.lang));
        let labels = Vec::from_iter((1..).zip(Tab::ALL).map(label));
        let row = Layout::horizontal(labels.iter().map(|it| width(it) + 2));
        let is_roomy = labels.iter().map(|it| width(it) + 3).sum::<u16>() <= area.width;
        let spots = row.spacing(u16::from(is_roomy)).split(area);
        for ((tab, label), &spot) in Tab::ALL.into_iter().zip(&labels).zip(spots.iter()) {
            canvas.button(spot, label, tab == self.tab, Action::Show(tab));
        }
    }
}

impl Page for Records {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (
            text::RECORDS.of(lang),
            text::game_counts(lang, self.finished.games.len(), self.unfinished.games.len()),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        if self.tab == Tab::Calendar {
            return (self.calendar.keys(text::TAB, Action::NextTab, Action::Back))
                .numbered(text::PICK_TAB, Tab::ALL.map(Action::Show))
                .help_only();
        }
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
            .key(Key::PageUp, shell::PAGE_UP, Action::Step(-PAGE_ROWS))
            .help_only()
            .key(Key::PageDown, shell::PAGE_DOWN, Action::Step(PAGE_ROWS))
            .help_only()
            .key(Key::Enter, open, Action::Open(selected.unwrap_or(0)))
            .when(selected.is_some())
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::NextTab(by) => self.tab = next_of(&Tab::ALL, self.tab, by),
            Action::Show(tab) => {
                self.tab = tab;
                self.calendar.act(Pick::Focus(false), ctx);
            }
            Action::Step(by) => self.step(by),
            Action::Open(index) => self.open(index, ctx),
            Action::Calendar(pick) => self.calendar.act(pick, ctx),
            Action::Back => ctx.back(),
        }
        self.wake(ctx);
    }

    fn wake(&mut self, ctx: &mut Context) {
        self.calendar.wake(ctx);
        self.badges.held.clone_from(ctx.badges);
        if let Some(standings) = self.counting.poll() {
            self.tables = Some(Tables {
                rank: omok::RankTab::new(&standings.omok, ctx.progress.ladder.standing),
                omok: omok::StandingsTab::new(standings.omok),
                baseball: baseball::StandingsTab::new(standings.baseball),
                rpg: rpg::StandingsTab::new(standings.rpg),
            });
        }
        if let (Tab::Standings(GameKind::Baseball), Some(tables)) = (self.tab, &mut self.tables) {
            tables.baseball.wake(ctx);
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let lang = canvas.lang;
        // At its largest, a preview holds the omok board with large stones.
        let whole = below(centred(area, 162, 45), 1);
        self.tabs(canvas, whole.inner(Margin::new(1, 0)));
        let inside = canvas.panel(below(whole, 1), "");
        let (wide, inside) = (inside, centred(inside, 116, inside.height));
        match self.tab {
            Tab::Finished => {
                self.finished
                    .render(canvas, wide, text::NO_RECORDS.of(lang), Action::Open)
            }
            Tab::Unfinished => {
                self.unfinished
                    .render(canvas, wide, text::NO_UNFINISHED.of(lang), Action::Open)
            }
            Tab::Calendar => self.calendar.render(canvas, inside),
            Tab::Badges => self.badges.render(canvas, inside, Action::Step),
            Tab::Rank => self
                .tables
                .iter()
                .for_each(|it| it.rank.render(canvas, inside)),
            Tab::Standings(kind) => match (kind, &self.tables) {
                (GameKind::Omok, Some(tables)) => tables.omok.render(canvas, inside),
                (GameKind::Baseball, Some(tables)) => {
                    tables.baseball.render(canvas, inside, Action::Step)
                }
                (GameKind::Rpg, Some(tables)) => tables.rpg.render(canvas, inside),
                (_, None) => {}
            },
        }
    }

    fn guide(&self) -> &'static [Topic] {
        text::RECORDS_GUIDE
    }
}
