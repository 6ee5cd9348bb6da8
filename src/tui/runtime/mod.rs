//! Events in, effects out: where the app meets the store, the network and the threads.

mod daily;

use std::mem;
use std::sync::mpsc::SyncSender;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use ratatui::layout::Size;

use super::app::App;
use super::context::Effect;
use super::input::Input;
use super::inquiry::Answer;
use super::judging::{self, Judging};
use super::picture::CellSize;
use super::route::{OmokRoute, Route};
use super::screens::menu::{Home, MenuScreen, Preferences, Records};
use super::screens::{self, Screen, baseball, omok, rpg};
use super::terminal::Frame;
use super::{Job, Launch, Startup};
use crate::games::daily::Try;
use crate::games::omok::Match;
use crate::games::omok::puzzle::{self, Puzzle, Training};
use crate::games::omok::study::SavedStudy;
use crate::games::{GameKind, Progress, Saved, SavedGame};
use crate::net::Session;
use crate::store::Store;
use crate::text;
use crate::text::shell::Notice;

/// Everything that the loop waits for comes as one of these, on one channel.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    Answer(Answer),
    /// Ctrl-G, which ends some answers.
    Bell,
    /// In cells, and a cell's size if the system knows it.
    Resize(Size, Option<CellSize>),
    /// A job or the network has news, or an animation is due.
    Wake,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    Repaint,
    Quit,
}

pub type Events = SyncSender<Event>;

impl Event {
    /// Never waits: the loop ends each batch of events with a wake of its own.
    pub fn wake(events: &Events) {
        let _ = events.try_send(Self::Wake);
    }
}

pub struct Runtime {
    pub(super) app: App,
    store: Store,
    session: Session,
    events: Events,
    pub(super) workers: Vec<JoinHandle<()>>,
    /// It outlasts the page on which its game ended.
    seeking_missed_wins: Option<Job<Vec<Puzzle>>>,
    judging: Option<Judging>,
    /// For the clipboard.
    copied: Option<String>,
    last_event: Instant,
    running: bool,
}

impl Runtime {
    pub fn new(launch: Launch, startup: Startup, mut store: Store, events: Events) -> Self {
        store.tidy();
        let (home, waker) = (store.home().to_owned(), events.clone());
        let mut runtime = Self {
            app: App::new(startup, store.settings(), store.progress(), home.clone()),
            store,
            session: Session::new(home, move || Event::wake(&waker)),
            events,
            workers: Vec::new(),
            seeking_missed_wins: None,
            judging: None,
            copied: None,
            last_event: Instant::now(),
            running: true,
        };
        let current = launch.resumes().and_then(|kind| runtime.current(kind));
        let App {
            settings,
            progress,
            effects,
            ..
        } = &mut runtime.app;
        effects.push(Effect::Open(launch.route(current, settings, progress)));
        runtime.carry_out(Instant::now());
        // Opening may have recorded a game that ended in a kill, so this comes after it.
        runtime.judge_records(Instant::now());
        runtime.carry_out(Instant::now());
        runtime
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn wants_mouse(&self) -> bool {
        self.app.wants_mouse()
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    pub fn frame(&self, now: Instant) -> Frame {
        self.app.frame(now)
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.app.next_wake(now)
    }

    /// Effects are done before the next frame, so whatever is drawn is already saved.
    pub fn handle(&mut self, event: Event, now: Instant) {
        let since = mem::replace(&mut self.last_event, now);
        match event {
            #[cfg(unix)]
            Event::Continued => {}
            _ => self.app.elapse(now.saturating_duration_since(since), now),
        }
        match event {
            Event::Input(input) if self.running => self.app.input(input, now),
            Event::Answer(answer) => self.app.learn(answer, now),
            Event::Resize(size, cell) => {
                self.app.resize(size);
                self.app.abilities.measure(cell);
            }
            Event::Wake => self.wake(now),
            Event::Quit => self.running = false,
            // The rest concern the terminal alone.
            _ => {}
        }
        self.carry_out(now);
    }

    fn wake(&mut self, now: Instant) {
        for _ in 0..Session::MOST_NEWS {
            let Some(news) = self.session.poll() else {
                break;
            };
            self.app.hear(news, now);
            self.carry_out(now);
        }
        if let Some(missed) = self.seeking_missed_wins.as_ref().and_then(Job::poll) {
            let training = Training {
                missed,
                ..Training::default()
            };
            self.perform(Effect::Achieve(training.into()), now);
        }
        if let Some((games, badges)) = self.judging.as_ref().and_then(Job::poll) {
            let new = self.store.award(&games, badges);
            if !new.is_empty() {
                self.app.badges = self.store.badges();
                self.app.notify(Notice::NewBadges(new), now);
            }
        }
        self.app.wake(now);
    }

    fn judge_records(&mut self, now: Instant) {
        self.judging = judging::start(&mut self.store, &mut self.app.context(now));
    }

    fn seek_missed_wins(&mut self, state: Match, now: Instant) {
        let mut ctx = self.app.context(now);
        let job = ctx.spawn(move |link| link.send(puzzle::missed_wins(&state, link.stop())));
        self.seeking_missed_wins = Some(job);
    }

    fn carry_out(&mut self, now: Instant) {
        // A screen that opens may ask for more.
        while !self.app.effects.is_empty() {
            for effect in mem::take(&mut self.app.effects) {
                self.perform(effect, now);
            }
        }
        if !self.app.is_online() {
            self.session.close();
        }
        for error in self.store.take_errors() {
            self.app.notify(Notice::Store(error), now);
        }
    }

    fn perform(&mut self, effect: Effect, now: Instant) {
        match effect {
            Effect::Open(route) => {
                let screen = self.build(route, now);
                self.app.open(screen);
            }
            Effect::Push(route) => {
                let screen = self.build(route, now);
                self.app.push(screen);
            }
            Effect::Replace(route) => {
                let screen = self.build(route, now);
                self.app.replace(screen);
            }
            Effect::Back if self.app.pop(now) => {}
            Effect::Back => self.perform(Effect::Open(Route::Menu), now),
            Effect::Save(slot, game) => {
                let played_at = chrono::Utc::now().timestamp();
                let saved = Saved {
                    slot,
                    played_at,
                    game,
                };
                // Unlocks go first: merging them twice is harmless, and losing one is not.
                if let Some(finished) = saved.finished() {
                    self.perform(Effect::Achieve(Progress::unlocked_by(finished)), now);
                    if let SavedGame::Omok(state, _) = finished.game() {
                        self.seek_missed_wins(Match::clone(state), now);
                    }
                }
                match slot.daily {
                    Some(round) => self.save_try(round, &Try::Game(saved.clone()), now),
                    None => self.store.save(&saved),
                }
                if saved.finished().is_some() {
                    self.judge_records(now);
                }
            }
            Effect::Discard(id) => self.store.discard(id),
            Effect::PlayDaily(day, kind) => self.play_daily(day, kind, now),
            Effect::SavePuzzle(round, latest) => self.save_try(round, &Try::Puzzle(latest), now),
            Effect::Copy(text) => self.copied = Some(text),
            Effect::SaveStudy(id, study) => {
                let saved = SavedStudy {
                    id,
                    changed_at: chrono::Utc::now().timestamp(),
                    study: *study,
                };
                if !self.store.save_study(&saved) {
                    self.app.notify(Notice::StudyOpenElsewhere, now);
                }
            }
            Effect::DeleteStudy(id) => {
                if !self.store.delete_study(id) {
                    self.app.notify(Notice::StudyOpenElsewhere, now);
                }
            }
            Effect::Change(setting) => {
                self.app.settings.apply(setting.clone());
                self.store.change(setting);
            }
            Effect::Achieve(gained) => {
                let before = self.app.progress.clone();
                self.app.progress.merge(gained.clone());
                if self.app.progress != before {
                    self.store.achieve(gained);
                }
            }
            Effect::Network(request) => {
                if let Some(news) = self.session.request(request, &mut self.store) {
                    self.app.hear(news, now);
                }
            }
            Effect::Notify(notice) => self.app.notify(notice, now),
            Effect::Start(work) => {
                let events = self.events.clone();
                self.workers.retain(|worker| !worker.is_finished());
                self.workers.push(thread::spawn(move || work(events)));
            }
            Effect::Quit => self.running = false,
        }
    }

    fn build(&mut self, route: Route, now: Instant) -> Screen {
        let ctx = &mut self.app.context(now);
        match route {
            Route::Menu => {
                self.store.release();
                let (in_progress, left) = (self.in_progress(), self.app.screen().item());
                MenuScreen::from(Home::new(in_progress, left, &self.app.context(now))).into()
            }
            Route::Settings => MenuScreen::from(Preferences::default()).into(),
            Route::Records => {
                self.app.badges = self.store.badges();
                let ctx = &mut self.app.context(now);
                let records = Records::new(self.store.unfinished(), self.store.records(), ctx);
                MenuScreen::from(records).into()
            }
            Route::Resume(id) => {
                let saved = self.store.resume(id);
                if saved.is_none() {
                    ctx.notify(Notice::OpenElsewhere);
                }
                self.build(saved.map_or(Route::Menu, Route::Saved), now)
            }
            Route::NewGame(kind) => screens::start(kind, ctx),
            Route::Studies(size, rule) => omok::studies(self.store.studies(), size, rule).into(),
            Route::Saved(Saved {
                slot,
                game: SavedGame::Omok(state, _),
                ..
            }) if state.is_over() => {
                let study = text::omok::study_of(ctx.look.lang, &state);
                self.seek_missed_wins(*state, now);
                self.build(OmokRoute::Study(slot.id, study.into()).into(), now)
            }
            Route::Omok(OmokRoute::Study(id, fresh)) => {
                let is_ours = self.store.claim_study(id);
                let study = self.store.study(id).map_or(fresh, |it| it.study.into());
                // Changes to one that another arcade has open go into a copy.
                let id = if is_ours { id } else { ctx.new_id() };
                omok::build(OmokRoute::Study(id, study), ctx).into()
            }
            Route::Saved(saved) => screens::reopen(saved, ctx),
            Route::Omok(OmokRoute::New(options)) if options.ranked == Some(true) => {
                // Another arcade may have played since this one started.
                self.app.progress.merge(self.store.progress());
                let playing = self.app.progress.ladder.playing;
                match playing.filter(|&id| !self.app.is_seeded() && self.store.is_unfinished(id)) {
                    Some(id) => self.build(Route::Resume(id), now),
                    None => omok::build(OmokRoute::New(options), &mut self.app.context(now)).into(),
                }
            }
            Route::Omok(route) => omok::build(route, ctx).into(),
            Route::Baseball(route) => baseball::build(route, ctx).into(),
            Route::Daily(route) => self.build_daily(route, now).into(),
            Route::Rpg(route) => rpg::build(route, ctx).into(),
        }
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
        self.store.resume(latest.slot.id)
    }
}
