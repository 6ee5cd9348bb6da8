//! Opening and saving the daily challenge.

use std::time::Instant;

use super::Runtime;
use crate::games::daily::{Day, Round, Try};
use crate::games::{GameKind, Progress};
use crate::text::shell::Notice;
use crate::tui::context::Effect;
use crate::tui::route::DailyRoute;
use crate::tui::screens::daily::{DailyScreen, DayPage, SharePage};
use crate::tui::screens::{self, omok};

impl Runtime {
    pub(super) fn build_daily(&mut self, route: DailyRoute, now: Instant) -> DailyScreen {
        let (day, game, opens) = match route {
            DailyRoute::Day(day, selected) => (Some(day), selected, false),
            DailyRoute::Launch(day, game) => (day, game, true),
            DailyRoute::Share(text) => {
                return SharePage::new(text, &mut self.app.context(now)).into();
            }
        };
        self.store.release();
        // Another arcade may have played since this one started.
        let calendar = self.store.settled_calendar();
        self.app.progress.calendar.merge(calendar);
        let ctx = &mut self.app.context(now);
        let page = DayPage::new(self.store.sheet(day.unwrap_or(ctx.today())), game, ctx);
        if let Some(kind) = game.filter(|_| opens) {
            page.launch(kind, ctx);
        }
        page.into()
    }

    /// Lays a day's game over its page. A try begins here, before its first frame.
    pub(super) fn play_daily(&mut self, day: Day, kind: GameKind, now: Instant) {
        let today = self.app.context(now).today();
        let Some(round) = self.app.progress.calendar.round(day, kind, today) else {
            return;
        };
        if !self.store.claim_try(round, kind) {
            return self.app.notify(Notice::OpenElsewhere, now);
        }
        let seconds = chrono::Utc::now().timestamp();
        let Some(opened) = self.store.open_try(round, kind, seconds) else {
            self.store.release();
            return self.app.notify(Notice::TryGone, now);
        };
        if !opened.status().is_over() {
            self.save_try(round, &opened, now);
        }
        let ctx = &mut self.app.context(now);
        let screen = match opened {
            Try::Puzzle(it) => omok::daily(round, *it, ctx).into(),
            Try::Game(saved) => screens::reopen(saved, ctx),
        };
        self.app.push(screen);
    }

    /// The calendar goes last, so a try that it has as ended needs nothing more.
    pub(super) fn save_try(&mut self, round: Round, latest: &Try, now: Instant) {
        self.store.save_try(round, latest);
        if !round.is_practice {
            let mut gained = Progress::default();
            gained
                .calendar
                .mark(round.day, latest.kind(), latest.status());
            self.perform(Effect::Achieve(gained), now);
        }
    }
}
