//! Events in, effects out: where the app meets the store and the threads.

use std::mem;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::app::App;
use super::context::{Effect, Route};
use super::input::Input;
use super::screens::menu::{Home, MenuScreen, Records};
use super::screens::{self, Screen};
use super::{Launch, Startup};
use crate::store::Store;
use crate::store::formats::{GameKind, Saved};
use crate::text::shell::Notice;

/// Everything that the loop waits for comes as one of these, on one channel.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    Resize(Size),
    /// A job has news, or an animation is due.
    Wake,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    Repaint,
    Quit,
}

pub struct Runtime {
    app: App,
    store: Store,
    events: Sender<Event>,
    pub(super) workers: Vec<JoinHandle<()>>,
    running: bool,
}

impl Runtime {
    pub fn new(launch: Launch, startup: Startup, mut store: Store, events: Sender<Event>) -> Self {
        let app = App::new(
            startup,
            store.settings(),
            store.progress(),
            store.home().to_owned(),
        );
        let mut runtime = Self {
            app,
            store,
            events,
            workers: Vec::new(),
            running: true,
        };
        let now = Instant::now();
        let current = launch.resumes().and_then(|kind| runtime.current(kind));
        match runtime
            .app
            .with_context(now, |_, ctx| screens::launch(launch, current.as_ref(), ctx))
        {
            Some(screen) => runtime.app.open(screen),
            None => runtime.menu(),
        }
        runtime.carry_out(now);
        runtime
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn wants_mouse(&self) -> bool {
        self.app.settings.mouse
    }

    pub fn frame(&self, now: Instant) -> Buffer {
        self.app.frame(now)
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.app.next_wake(now)
    }

    /// Effects are done before the next frame, so whatever is drawn is already saved.
    pub fn handle(&mut self, event: Event, now: Instant) {
        match event {
            Event::Input(input) if self.running => self.app.input(input, now),
            Event::Resize(size) => self.app.resize(size),
            Event::Wake => self.app.wake(now),
            Event::Quit => self.running = false,
            // The rest concern the terminal alone.
            _ => {}
        }
        self.carry_out(now);
    }

    fn carry_out(&mut self, now: Instant) {
        // A screen that opens may ask for more.
        while !self.app.effects.is_empty() {
            for effect in mem::take(&mut self.app.effects) {
                self.perform(effect, now);
            }
        }
        for error in self.store.take_errors() {
            self.app.notify(Notice::Store(error), now);
        }
    }

    fn perform(&mut self, effect: Effect, now: Instant) {
        match effect {
            Effect::Go(route) => self.go(route, now),
            Effect::Save(slot, game) => {
                let played_at = chrono::Utc::now().timestamp();
                self.store.save(&Saved {
                    id: slot.id,
                    played_at,
                    marks: slot.marks,
                    game,
                });
            }
            Effect::Discard(id) => self.store.discard(id),
            Effect::Change(setting) => {
                self.app.settings.apply(setting);
                self.store.change(setting);
            }
            Effect::Achieve(gained) => {
                let before = self.app.progress.clone();
                self.app.progress.merge(gained.clone());
                if self.app.progress != before {
                    self.store.achieve(gained);
                }
            }
            Effect::Start(work) => {
                let events = self.events.clone();
                self.workers.retain(|worker| !worker.is_finished());
                self.workers.push(thread::spawn(move || work(events)));
            }
            Effect::Quit => self.running = false,
        }
    }

    fn go(&mut self, route: Route, now: Instant) {
        match route {
            Route::Open(screen) => self.app.open(screen),
            Route::Push(screen) => self.app.push(screen),
            Route::Back if self.app.pop() => {}
            Route::Back | Route::Menu => self.menu(),
            Route::Records => {
                let records = Records::new(self.store.unfinished(), self.store.records());
                self.app.push(MenuScreen::from(records).into());
            }
            Route::Resume(id) => match self.store.resume(id).and_then(|s| self.reopen(&s, now)) {
                Some(screen) => self.app.open(screen),
                None => {
                    self.menu();
                    self.app.notify(Notice::OpenElsewhere, now);
                }
            },
            Route::Revisit(saved) => match self.reopen(&saved, now) {
                Some(screen) => self.app.push(screen),
                None => self.app.notify(Notice::ImpossibleRecord, now),
            },
        }
    }

    fn reopen(&mut self, saved: &Saved, now: Instant) -> Option<Screen> {
        self.app
            .with_context(now, |_, ctx| screens::reopen(saved, ctx))
    }

    fn menu(&mut self) {
        self.store.release();
        let home = Home::new(self.in_progress(), self.app.screen().kind());
        self.app.open(MenuScreen::from(home).into());
    }

    /// A chosen seed always starts a new game, so it continues none.
    fn in_progress(&mut self) -> Vec<Saved> {
        if self.app.is_seeded() {
            Vec::new()
        } else {
            self.store.in_progress()
        }
    }

    fn current(&mut self, kind: GameKind) -> Option<Saved> {
        let latest = self
            .in_progress()
            .into_iter()
            .find(|saved| saved.game.kind() == kind)?;
        self.store.resume(latest.id)
    }
}
