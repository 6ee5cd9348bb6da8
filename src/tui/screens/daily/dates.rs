//! Days and their marks, as the menu, a day's page and the calendar draw them.

use chrono::Datelike;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::games::daily::{Calendar, Day, GAMES, Status};
use crate::text::daily::calendar as text;
use crate::text::{Lang, menu};
use crate::tui::canvas::{below, centred};
use crate::tui::{Canvas, Context, Theme};

/// What a page keeps in order to draw them. It takes a new one whenever it wakes.
#[derive(Default)]
pub struct Dates {
    pub calendar: Calendar,
    pub today: Day,
}

pub fn mark(status: Option<Status>, theme: &Theme) -> Span<'static> {
    match status {
        None => Span::styled("○", theme.faint),
        Some(Status::Begun) => Span::styled("●", theme.accent),
        Some(Status::Lost) => Span::styled("×", theme.bad),
        Some(Status::Won) => Span::styled("✓", theme.good),
    }
}

pub fn week_columns(area: Rect) -> [Rect; 7] {
    let width = area.width / 7;
    centred(area, 7 * width, area.height)
        .layout(&Layout::horizontal([Constraint::Length(width); 7]))
}

pub fn weekdays<A>(canvas: &mut Canvas<A>, area: Rect) {
    for (column, name) in week_columns(area).into_iter().zip(text::WEEKDAYS) {
        let name = Line::styled(name.of(canvas.lang), canvas.theme.dim);
        canvas.line(column, name.centered());
    }
}

impl Dates {
    pub fn new(ctx: &Context) -> Self {
        Self {
            calendar: ctx.progress.calendar.clone(),
            today: ctx.today(),
        }
    }

    pub fn last_day(&self) -> Day {
        self.calendar.last_day(self.today)
    }

    pub fn streak(&self) -> usize {
        self.calendar.streak(self.today)
    }

    /// The streak, or an invitation to one.
    pub fn streak_line(&self, lang: Lang, theme: &Theme) -> Line<'static> {
        match self.streak() {
            0 => Line::styled(text::NO_STREAK.of(lang), theme.dim),
            days => Line::styled(format!("★ {}", text::streak(lang, days)), theme.accent),
        }
    }

    /// Each of today's games by name, after its mark.
    pub fn checklist(&self, lang: Lang, theme: &Theme) -> Vec<Span<'static>> {
        let entry = |kind| {
            let name = format!(" {} ", menu::short_name(kind).of(lang));
            [
                mark(self.calendar.status(self.today, kind), theme),
                Span::styled(name, theme.dim),
            ]
        };
        GAMES.into_iter().flat_map(entry).collect()
    }

    /// A date over its three marks.
    pub fn cell<A>(&self, canvas: &mut Canvas<A>, area: Rect, day: Day, is_selected: bool) {
        let (theme, number) = (canvas.theme, day.date().day());
        let label = match day == self.today {
            true => format!("[{number:>2}]"),
            false => format!(" {number:>2} "),
        };
        let style = match day {
            _ if is_selected => theme.selected,
            _ if day == self.today => theme.key,
            _ if self.calendar.is_played(day) => theme.strong,
            _ if day > self.today => theme.faint,
            _ => theme.dim,
        };
        canvas.line(area, Line::from(Span::styled(label, style)).centered());
        let statuses = GAMES.map(|kind| self.calendar.status(day, kind));
        if day == self.today || statuses.iter().any(Option::is_some) {
            let marks = Line::from_iter(statuses.map(|it| mark(it, theme)));
            canvas.line(below(area, 1), marks.centered());
        }
    }

    /// The week of `day`, in three rows. Returns where each of its days is.
    pub fn week<A>(&self, canvas: &mut Canvas<A>, area: Rect, day: Day) -> Vec<(Rect, Day)> {
        let area = Rect {
            height: area.height.min(3),
            ..area
        };
        weekdays(canvas, area);
        let days = (0..).map(|later| day.monday().plus(later));
        let spots = Vec::from_iter(week_columns(area).into_iter().zip(days));
        for &(spot, it) in &spots {
            self.cell(canvas, below(spot, 1), it, it == day);
        }
        spots
    }

    /// The menu's picture, in eight rows.
    pub fn preview<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang, area) = (canvas.theme, canvas.lang, centred(area, 42, 8));
        let date = Line::styled(text::date(lang, self.today), theme.strong);
        canvas.line(below(area, 1), date.centered());
        self.week(canvas, below(area, 3), self.today);
        canvas.line(below(area, 7), self.streak_line(lang, theme).centered());
    }
}
