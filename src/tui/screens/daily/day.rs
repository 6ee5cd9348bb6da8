//! A day's page: its three games, the text to share, and the week.

use std::cmp::Ordering;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::Dates;
use super::card::Card;
use crate::games::GameKind;
use crate::games::daily::{Day, Figure, GAMES, Round, Sheet};
use crate::text::daily::share::Lamp;
use crate::text::daily::{self as text, calendar, share};
use crate::text::{Lang, Phrase, Topic, menu, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::route::DailyRoute;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Look, Page, Theme};

/// The rows under the cards, which the longest text to share fills.
const FOOT: u16 = 9;
const WEEK_WIDTH: u16 = 35;

pub struct DayPage {
    day: Day,
    dates: Dates,
    cards: [Card; 3],
    results: Vec<(GameKind, Round, Figure)>,
    selected: GameKind,
    pars: Job<(GameKind, Figure)>,
}

pub enum Action {
    Step(isize),
    Select(GameKind),
    Play(GameKind),
    Turn(isize),
    Show(Day),
    Share,
    Back,
}

impl DayPage {
    /// Selects `last` unless that has just ended, and then the next game to play.
    pub fn new(sheet: Sheet, last: Option<GameKind>, ctx: &mut Context) -> Self {
        let (day, dates, results) = (sheet.day, Dates::new(ctx), sheet.results());
        let is_left = |&kind: &GameKind| day != dates.today || !dates.calendar.is_over(day, kind);
        let next = last.into_iter().chain(GAMES).find(is_left);
        let cards = GAMES.map(|kind| Card::new(&sheet, kind));
        let pars = ctx.spawn(move |link| {
            let shown = GAMES.into_iter().filter_map(|kind| sheet.shown(kind));
            for (_, it) in shown.filter(|(_, it)| it.status().is_over()) {
                link.offer(it.par(day, link.stop()).map(|par| (it.kind(), par)));
            }
        });
        Self {
            day,
            selected: next.or(last).unwrap_or(GameKind::Omok),
            dates,
            cards,
            results,
            pars,
        }
    }

    /// For a game named on the command line. If today's try is over, its result is on this page.
    pub fn launch(&self, kind: GameKind, ctx: &mut Context) {
        if self.day != self.dates.today || !self.dates.calendar.is_over(self.day, kind) {
            ctx.play_daily(self.day, kind);
        }
    }

    fn shared(&self, look: Look) -> Option<String> {
        let streak = self.dates.calendar.streak_until(self.day);
        let text = || {
            share::text(
                look.lang,
                look.settings.ascii,
                self.day,
                streak,
                &self.results,
            )
        };
        (!self.results.is_empty()).then(text)
    }

    fn show(&self, day: Day, ctx: &mut Context) {
        if day != self.day && day <= self.dates.last_day() {
            ctx.replace(DailyRoute::Day(day, Some(self.selected)));
        }
    }

    /// What waits on another day.
    fn reminder(&self) -> Option<(Phrase, Day)> {
        let Dates { calendar, today } = &self.dates;
        let yesterday = today.plus(-1);
        if self.day == *today {
            calendar
                .is_unfinished(yesterday)
                .then_some((text::YESTERDAY_WAITS, yesterday))
        } else {
            (self.day == yesterday && !calendar.is_played(*today))
                .then_some((text::TODAY_WAITS, *today))
        }
    }

    fn result(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        if let Some(shared) = self.shared(canvas.look()) {
            for (row, line) in area.rows().zip(shared.lines()) {
                canvas.line(
                    row,
                    Line::from_iter(line.chars().map(|it| drawn(it, theme))),
                );
            }
            return canvas.on_click(area, Action::Share);
        }
        let words = match self.day.cmp(&self.dates.today) {
            Ordering::Less if self.dates.calendar.is_unfinished(self.day) => text::STILL_COUNTS,
            Ordering::Less => text::PAST_DAY,
            Ordering::Equal => text::INVITATION,
            Ordering::Greater => text::FUTURE_DAY,
        };
        canvas.paragraph(below(area, 1), words.of(lang), theme.dim);
    }

    fn week(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        for (spot, day) in self.dates.week(canvas, below(area, 1), self.day) {
            canvas.on_click(spot, Action::Show(day));
        }
        canvas.line(
            below(area, 5),
            self.dates.streak_line(lang, theme).centered(),
        );
        if let Some((words, day)) = self.reminder() {
            canvas.line(
                below(area, 7),
                Line::styled(words.of(lang), theme.info).centered(),
            );
            canvas.on_click(below(area, 7), Action::Show(day));
        }
    }
}

/// A character of the text to share. Not every terminal has a font with its emoji.
fn drawn(character: char, theme: &Theme) -> Span<'static> {
    match Lamp::of(character) {
        Some(Lamp::Strike) => Span::styled("● ", theme.accent),
        Some(Lamp::Ball | Lamp::Passed) => Span::styled("■ ", theme.good),
        Some(Lamp::Failed) => Span::styled("× ", theme.bad),
        Some(Lamp::Unlit) => Span::styled("· ", theme.dim),
        None => Span::styled(character.to_string(), theme.text),
    }
}

impl Page for DayPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (text::NAME.of(lang), calendar::date(lang, self.day))
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .horizontal(shell::MOVE, Action::Step)
            .key(Key::Enter, menu::OPEN, Action::Play(self.selected))
            .numbered(menu::STRAIGHT_IN, GAMES.map(Action::Play))
            .help_only()
            .key('4', text::COPY, Action::Share)
            .or('c')
            .when(!self.results.is_empty())
            .vertical(text::TURN_DAY, Action::Turn)
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Step(by) => self.selected = next_of(&GAMES, self.selected, by),
            Action::Select(kind) => self.selected = kind,
            // The computer slept through midnight, so the key was meant for a day that has gone.
            Action::Play(_) if self.dates.today != ctx.today() && self.day == self.dates.today => {
                ctx.replace(DailyRoute::Day(ctx.today(), Some(self.selected)));
            }
            Action::Play(kind) => {
                self.selected = kind;
                ctx.play_daily(self.day, kind);
            }
            Action::Turn(by) => self.show(self.day.plus(by), ctx),
            Action::Show(day) => self.show(day, ctx),
            Action::Share => {
                if let Some(text) = self.shared(ctx.look) {
                    ctx.push(DailyRoute::Share(text));
                }
            }
            Action::Back => ctx.back(),
        }
    }

    fn uncover(&mut self, ctx: &mut Context) {
        ctx.replace(DailyRoute::Day(self.day, Some(self.selected)));
    }

    fn wake(&mut self, ctx: &mut Context) {
        self.dates = Dates::new(ctx);
        while let Some((kind, par)) = self.pars.poll() {
            self.cards[kind as usize].par = Some(par);
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let whole = centred(area, 154, 39);
        let gap = u16::from(whole.height > 24);
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(FOOT)]);
        let [cards, foot] = below(whole, gap).layout(&rows.spacing(gap));
        let columns = Layout::horizontal([Constraint::Fill(1); 3]).spacing(1 + gap);
        let margin = Margin::new((whole.width - 80).min(3), 0);
        for (card, spot) in self
            .cards
            .iter()
            .zip(cards.inner(margin).layout::<3>(&columns))
        {
            let Dates { calendar, today } = &self.dates;
            let round = calendar.round(self.day, card.kind, *today);
            let counted = calendar.status(self.day, card.kind);
            card.draw(canvas, spot, (round, counted), card.kind == self.selected);
            canvas.on_hover(spot, Action::Select(card.kind));
            canvas.on_click(spot, Action::Play(card.kind));
        }
        let halves = Layout::horizontal([Constraint::Fill(1), Constraint::Length(WEEK_WIDTH)]);
        let foot = centred(foot, 90, FOOT).inner(Margin::new(2, 0));
        let [result, week] = foot.layout(&halves.spacing(1));
        self.result(canvas, result);
        self.week(canvas, week);
    }

    fn guide(&self) -> &'static [Topic] {
        text::GUIDE
    }
}
