//! What a page may know and ask for while it acts. It only asks: the runtime
//! carries the effects out.

use std::io;
use std::path::{Path, PathBuf};

use rand::SeedableRng;

use super::Look;
use super::job::{Job, Link, Work};
use super::route::Route;
use super::wall_clock::WallClock;
use crate::games::badges::Badges;
use crate::games::daily::{Day, PuzzleTry, Round};
use crate::games::errors::OpenError;
use crate::games::omok::record::{Opened, Record};
use crate::games::omok::study::Study;
use crate::games::{Aids, Dice, GameId, GameKind, Progress, SavedGame, Setting, Slot};
use crate::net::Request;
use crate::store::exchange;
use crate::text::shell::Notice;

pub enum Effect {
    Open(Route),
    Push(Route),
    Replace(Route),
    Back,
    Save(Slot, SavedGame),
    Discard(GameId),
    PlayDaily(Day, GameKind),
    SavePuzzle(Round, Box<PuzzleTry>),
    Copy(String),
    SaveStudy(GameId, Box<Study>),
    DeleteStudy(GameId),
    Change(Setting),
    Achieve(Progress),
    Network(Request),
    Notify(Notice),
    Start(Work),
    Quit,
}

/// Where new games get their dice.
pub struct Seeds {
    next: Option<u64>,
}

impl Seeds {
    pub fn new(chosen: Option<u64>) -> Self {
        Self { next: chosen }
    }

    pub fn are_chosen(&self) -> bool {
        self.next.is_some()
    }

    fn take(&mut self) -> u64 {
        let seed = self.next.unwrap_or_else(rand::random);
        self.next = self.next.map(|seed| seed.wrapping_add(1));
        seed
    }
}

pub struct Context<'a> {
    pub look: Look<'a>,
    pub progress: &'a Progress,
    /// Read when the records open, and when a game has been judged.
    pub badges: &'a Badges,
    pub(super) home: &'a Path,
    pub(super) wall_clock: WallClock,
    pub(super) seeds: &'a mut Seeds,
    pub(super) effects: &'a mut Vec<Effect>,
}

impl Context<'_> {
    /// A place to save a new game, and its dice.
    pub fn new_game(&mut self) -> (Slot, Dice) {
        let aids = Aids {
            seeded: self.seeds.are_chosen(),
            ..Aids::default()
        };
        (self.new_slot(aids), self.dice())
    }

    pub fn new_slot(&self, aids: Aids) -> Slot {
        let id = self.new_id();
        Slot {
            id,
            aids,
            daily: None,
        }
    }

    /// It is never seeded, since no two games or studies may share one.
    pub fn new_id(&self) -> GameId {
        GameId(rand::random())
    }

    pub fn dice(&mut self) -> Dice {
        Dice::seed_from_u64(self.seeds.take())
    }

    /// Call after every move, and once with the finished game, which then enters the records.
    pub fn save(&mut self, slot: Slot, game: SavedGame) {
        self.effects.push(Effect::Save(slot, game));
    }

    /// Deletes an unfinished game that cannot go on. It leaves no record.
    pub fn discard(&mut self, slot: Slot) {
        self.effects.push(Effect::Discard(slot.id));
    }

    pub fn today(&self) -> Day {
        self.wall_clock.today(self.look.now)
    }

    /// Lays a day's game over the present screen: the try that counts, or else practice.
    pub fn play_daily(&mut self, day: Day, kind: GameKind) {
        self.effects.push(Effect::PlayDaily(day, kind));
    }

    /// Call after every move in a day's puzzle.
    pub fn save_puzzle(&mut self, round: Round, latest: PuzzleTry) {
        self.effects.push(Effect::SavePuzzle(round, latest.into()));
    }

    /// To the terminal's clipboard.
    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    /// Call after every change.
    pub fn save_study(&mut self, id: GameId, study: Study) {
        self.effects.push(Effect::SaveStudy(id, study.into()));
    }

    pub fn delete_study(&mut self, id: GameId) {
        self.effects.push(Effect::DeleteStudy(id));
    }

    pub fn change(&mut self, setting: Setting) {
        self.effects.push(Effect::Change(setting));
    }

    /// Like [`Self::change`], but what is unchanged costs no write.
    pub fn remember(&mut self, options: Setting) {
        let mut settings = self.look.settings.clone();
        settings.apply(options.clone());
        if settings != *self.look.settings {
            self.change(options);
        }
    }

    /// Merges `gained` into the lasting progress.
    pub fn achieve(&mut self, gained: Progress) {
        self.effects.push(Effect::Achieve(gained));
    }

    /// Runs `work` on a thread of its own. Whatever it sends wakes the page.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Link<T>) + Send + 'static,
    ) -> Job<T> {
        let (job, work) = Job::new(work);
        self.effects.push(Effect::Start(work));
        job
    }

    /// Reads a record, or the file that the text names.
    pub fn import(&mut self, typed: String) -> Job<Result<Opened, OpenError>> {
        self.spawn(move |link| link.send(exchange::import_typed(&typed)))
    }

    pub fn export(&mut self, record: Record) -> Job<io::Result<PathBuf>> {
        let home = self.home.to_owned();
        self.spawn(move |link| link.send(exchange::export(&home, &record)))
    }

    /// The answer comes to [`Page::hear`](super::Page::hear).
    pub fn request(&mut self, request: Request) {
        self.effects.push(Effect::Network(request));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.effects.push(Effect::Notify(notice));
    }

    /// Replaces every screen.
    pub fn open(&mut self, route: impl Into<Route>) {
        self.effects.push(Effect::Open(route.into()));
    }

    /// Lays a screen over the present one, until it goes back.
    pub fn push(&mut self, route: impl Into<Route>) {
        self.effects.push(Effect::Push(route.into()));
    }

    /// Takes the present screen's place, over whatever lies beneath it.
    pub fn replace(&mut self, route: impl Into<Route>) {
        self.effects.push(Effect::Replace(route.into()));
    }

    /// To the screen beneath, or else the menu.
    pub fn back(&mut self) {
        self.effects.push(Effect::Back);
    }

    pub fn menu(&mut self) {
        self.open(Route::Menu);
    }

    /// Out of a game: to the daily page if it was opened there, and otherwise to the menu.
    pub fn leave(&mut self, slot: Slot) {
        match slot.daily {
            Some(_) => self.back(),
            None => self.menu(),
        }
    }

    pub fn quit(&mut self) {
        self.effects.push(Effect::Quit);
    }
}
