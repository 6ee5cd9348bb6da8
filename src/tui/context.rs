//! What a page may know and ask for while it acts. It only asks: the runtime
//! carries the effects out.

use std::path::Path;

use rand::SeedableRng;

use super::Look;
use super::job::{Job, Link, Work};
use super::screens::Screen;
use crate::games::Dice;
use crate::store::formats::{Aids, GameId, Progress, Saved, SavedGame, Setting, Slot};

pub enum Effect {
    Go(Route),
    Save(Slot, SavedGame),
    Discard(GameId),
    Change(Setting),
    Achieve(Progress),
    Start(Work),
    Quit,
}

pub enum Route {
    /// Replaces every screen.
    Open(Screen),
    /// Lies over the present screen until [`Route::Back`].
    Push(Screen),
    /// To the screen beneath, or else the menu.
    Back,
    Menu,
    Records,
    Resume(GameId),
    Revisit(Saved),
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
    /// The folder for everything stored.
    pub home: &'a Path,
    pub(super) seeds: &'a mut Seeds,
    pub(super) effects: &'a mut Vec<Effect>,
}

impl Context<'_> {
    /// A place to save a new game, and its dice.
    pub fn new_game(&mut self) -> (Slot, Dice) {
        let marks = Aids {
            seeded: self.seeds.are_chosen(),
            ..Aids::default()
        };
        (Slot::new(marks), Dice::seed_from_u64(self.seeds.take()))
    }

    /// Call after every move, and once with the finished game, which then enters the records.
    pub fn save(&mut self, slot: Slot, game: SavedGame) {
        self.effects.push(Effect::Save(slot, game));
    }

    /// Deletes an unfinished game that cannot go on. It leaves no record.
    pub fn discard(&mut self, slot: Slot) {
        self.effects.push(Effect::Discard(slot.id));
    }

    pub fn change(&mut self, setting: Setting) {
        self.effects.push(Effect::Change(setting));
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

    pub fn go(&mut self, route: Route) {
        self.effects.push(Effect::Go(route));
    }

    pub fn open(&mut self, screen: impl Into<Screen>) {
        self.go(Route::Open(screen.into()));
    }

    pub fn push(&mut self, screen: impl Into<Screen>) {
        self.go(Route::Push(screen.into()));
    }

    pub fn back(&mut self) {
        self.go(Route::Back);
    }

    pub fn menu(&mut self) {
        self.go(Route::Menu);
    }

    pub fn quit(&mut self) {
        self.effects.push(Effect::Quit);
    }
}
