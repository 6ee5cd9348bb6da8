//! The records' calendar: a month of daily challenges, any day of which opens.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::dates::{self, Dates};
use crate::games::daily::{Day, Status};
use crate::text::daily::calendar as text;
use crate::text::{Phrase, menu, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::route::DailyRoute;
use crate::tui::{Arrow, Canvas, Context, Key, Keymap};

const MOST_WEEKS: u16 = 6;
const SIDE_WIDTH: u16 = 20;

pub struct CalendarTab {
    dates: Dates,
    day: Day,
    /// Until it has, left and right turn the tabs.
    has_focus: bool,
}

#[derive(Clone, Copy)]
pub enum Pick {
    Focus(bool),
    Days(isize),
    Months(isize),
    Open(Day),
}

impl CalendarTab {
    pub fn new(ctx: &Context) -> Self {
        let dates = Dates::new(ctx);
        Self {
            day: dates.today,
            dates,
            has_focus: false,
        }
    }

    pub fn wake(&mut self, ctx: &Context) {
        self.dates = Dates::new(ctx);
    }

    /// With the records' own, to turn the tabs and to leave, for while it lacks the focus.
    pub fn keys<A: From<Pick>>(&self, tabs: Phrase, turn: fn(isize) -> A, leave: A) -> Keymap<A> {
        let step = |arrow: Arrow| {
            Pick::Days(arrow.sign() * if arrow.is_vertical() { 7 } else { 1 }).into()
        };
        let (keys, back) = match self.has_focus {
            true => (
                Keymap::new().arrows(shell::MOVE, step),
                Pick::Focus(false).into(),
            ),
            false => {
                let keys = Keymap::new().horizontal(tabs, turn);
                (
                    keys.vertical(shell::MOVE, |_| Pick::Focus(true).into()),
                    leave,
                )
            }
        };
        keys.key(Key::Enter, menu::OPEN, Pick::Open(self.day).into())
            .key(Key::PageUp, text::MONTH_BEFORE, Pick::Months(-1).into())
            .key(Key::PageDown, text::MONTH_AFTER, Pick::Months(1).into())
            .key(Key::Esc, shell::BACK, back)
    }

    pub fn act(&mut self, pick: Pick, ctx: &mut Context) {
        let last = self.dates.last_day();
        self.has_focus = true;
        match pick {
            Pick::Focus(has_focus) => self.has_focus = has_focus,
            Pick::Days(by) => self.day = self.day.plus(by).min(last),
            Pick::Months(by) => self.day = self.day.plus_months(by).min(last),
            Pick::Open(day) if day <= last => {
                self.day = day;
                ctx.push(DailyRoute::Day(day, None));
            }
            Pick::Open(_) => {}
        }
    }

    pub fn render<A: From<Pick>>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let pitch = if area.height >= 3 + 3 * MOST_WEEKS {
            3
        } else {
            2
        };
        let area = centred(area, 80, 4 + pitch * MOST_WEEKS);
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(SIDE_WIDTH)]);
        let [month, side] = area.layout(&columns.spacing(4));
        self.heading(canvas, month);
        dates::weekdays(canvas, below(month, 2));
        let first = self.day.first_of_month();
        let days = (0..31).map(|later| first.plus(later));
        for (place, day) in (first.weekday()..).zip(days.filter(|it| it.first_of_month() == first))
        {
            let row = Rect {
                height: 2,
                ..below(month, 3 + pitch * (place / 7) as u16)
            };
            let spot = dates::week_columns(row)[place % 7];
            self.dates
                .cell(canvas, spot, day, self.has_focus && day == self.day);
            canvas.on_click(spot, Pick::Open(day).into());
        }
        self.side(canvas, below(side, 2));
    }

    fn heading<A: From<Pick>>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, bar) = (canvas.theme, centred(Rect { height: 1, ..area }, 26, 1));
        canvas.line(
            bar,
            Line::styled(text::month(canvas.lang, self.day), theme.strong).centered(),
        );
        let is_last = self.day.first_of_month() == self.dates.last_day().first_of_month();
        let later = if is_last { theme.faint } else { theme.key };
        for (x, arrow, style, by) in [
            (bar.x, " ◂ ", theme.key, -1),
            (bar.right() - 3, " ▸ ", later, 1),
        ] {
            canvas.put(x, bar.y, arrow, style);
            canvas.on_click(Rect { x, width: 3, ..bar }, Pick::Months(by).into());
        }
    }

    fn side<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang, calendar) = (canvas.theme, canvas.lang, &self.dates.calendar);
        let figures = [
            (text::CURRENT, self.dates.streak()),
            (text::BEST, calendar.best_streak()),
            (
                text::PLAYED,
                calendar
                    .days()
                    .filter(|&day| calendar.is_played(day))
                    .count(),
            ),
        ];
        for (row, (name, days)) in area.rows().zip(figures) {
            canvas.line(row, Line::styled(name.of(lang), theme.dim));
            let days = Span::styled(text::days(lang, days), theme.strong);
            canvas.line(row, Line::from(days).right_aligned());
        }
        let legend = [
            (Some(Status::Won), text::WON),
            (Some(Status::Lost), text::LOST),
            (Some(Status::Begun), text::BEGUN),
            (None, text::UNTRIED),
        ];
        canvas.line(
            below(area, 4),
            Line::styled(text::ORDER.of(lang), theme.text),
        );
        for (row, (status, meaning)) in below(area, 5).rows().zip(legend) {
            let meaning = Span::styled(format!(" {}", meaning.of(lang)), theme.dim);
            canvas.line(row, vec![dates::mark(status, theme), meaning]);
        }
        if !self.has_focus {
            canvas.line(
                below(area, 10),
                Line::styled(text::PICK_A_DAY.of(lang), theme.info),
            );
        }
    }
}
