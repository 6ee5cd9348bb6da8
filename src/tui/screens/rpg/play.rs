//! A run being played: its keys, and what a choice sets off.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::animation::Animation;
use super::log::Log;
use super::view;
use crate::games::rpg::{self, Choice, Refusal, Run, Scene, Tier};
use crate::games::{Dice, Progress, SavedGame, Slot};
use crate::text::rpg::{guide, pages};
use crate::text::{Lang, Topic, shell};
use crate::tui::route::RpgRoute;
use crate::tui::widgets::cycle;
use crate::tui::{Arrow, Canvas, Context, Key, Keymap, Page};

/// A key pressed again this soon was aimed at the scene before.
const REPEAT_TIME: Duration = Duration::from_millis(300);

pub struct Play {
    slot: Slot,
    dice: Dice,
    pub(super) run: Run,
    /// The lasting progress, with what this run has added.
    pub(super) known: rpg::Progress,
    pub(super) log: Log,
    /// The choice that Enter takes, from 0.
    pub(super) cursor: usize,
    /// The phase that the monster was last seen in, which a defeat goes on showing.
    pub(super) phase: usize,
    pub(super) refusal: Option<Refusal>,
    pub(super) animation: Option<Animation>,
    last_key: Option<(Key, Instant)>,
    /// Whether that key led to another scene.
    is_new_scene: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Choice),
    Step(Arrow),
    Point(usize),
    Bestiary,
    NewRun,
    Leave,
}

impl Play {
    pub fn start(tier: Tier, ctx: &mut Context) -> Self {
        let (slot, mut dice) = ctx.new_game();
        let (run, events) = Run::start(tier, &mut dice);
        let mut play = Self::new(
            slot,
            run,
            dice,
            Log::opening(&[pages::PREMISE, pages::FIRST_HINT]),
            ctx,
        );
        play.log.add(events);
        play
    }

    pub fn resume(slot: Slot, run: Run, dice: Dice, ctx: &Context) -> Self {
        let log = match run.ending() {
            None => Log::opening(&[pages::RESUMED]),
            Some(_) => Log::default(),
        };
        Self::new(slot, run, dice, log, ctx)
    }

    fn new(slot: Slot, run: Run, dice: Dice, log: Log, ctx: &Context) -> Self {
        let mut known = ctx.progress.rpg.clone();
        known.learn(&run, &[]);
        Self {
            slot,
            dice,
            run,
            known,
            log,
            cursor: 0,
            phase: 0,
            refusal: None,
            animation: None,
            last_key: None,
            is_new_scene: false,
        }
    }

    fn choose(&mut self, choice: Choice, ctx: &mut Context) {
        let before = self.run;
        let events = match self.run.choose(choice, &mut self.dice) {
            Ok(events) => events,
            Err(refusal) => return self.refusal = Some(refusal),
        };
        self.known.learn(&self.run, &events);
        ctx.achieve(Progress {
            rpg: self.known.clone(),
            ..Progress::default()
        });
        ctx.save(
            self.slot,
            SavedGame::Rpg(self.run.into(), self.dice.clone()),
        );

        self.is_new_scene = discriminant(before.scene()) != discriminant(self.run.scene());
        if let Scene::Battle(battle) = before.scene() {
            self.phase = battle.phase;
        }
        let still_offered = self.run.choices().iter().position(|&it| it == choice);
        self.cursor = still_offered.unwrap_or(0);
        self.animation = ctx.look.settings.animation.then(|| Animation {
            start: ctx.look.now,
            before,
            events: events.clone(),
        });
        self.log.add(events);
    }

    fn step(&mut self, arrow: Arrow) {
        let in_rows = *self.run.scene() == Scene::LevelUp && arrow.is_vertical();
        let stride = if in_rows { 3 } else { 1 };
        self.cursor = cycle(self.cursor, arrow.sign() * stride, self.run.choices().len());
    }
}

impl Page for Play {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (pages::TITLE.of(lang), pages::heading(&self.run, lang))
    }

    fn keys(&self) -> Keymap<Action> {
        let choices = self.run.choices();
        let is_on = !choices.is_empty();
        let keys = match choices.get(self.cursor) {
            Some(&pointed) => Keymap::new()
                .numbered(pages::ACT, choices.into_iter().map(Action::Choose))
                .arrows(shell::MOVE, Action::Step)
                .key(Key::Enter, shell::CHOOSE, Action::Choose(pointed))
                .or(' '),
            None => Keymap::new().key(Key::Enter, pages::NEW_RUN, Action::NewRun),
        };
        keys.key('0', pages::OPEN_BESTIARY, Action::Bestiary)
            .or('b')
            .key(
                Key::Esc,
                if is_on { shell::MENU } else { shell::BACK },
                Action::Leave,
            )
    }

    fn ignores(&mut self, key: Key, now: Instant) -> bool {
        let last = self.last_key.replace((key, now));
        self.is_new_scene &= last.is_some_and(|(last, at)| last == key && now < at + REPEAT_TIME);
        self.is_new_scene
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        if !matches!(action, Action::Point(_)) {
            (self.refusal, self.animation) = (None, None);
        }
        match action {
            Action::Choose(choice) => self.choose(choice, ctx),
            Action::Step(arrow) => self.step(arrow),
            Action::Point(index) => self.cursor = index,
            Action::Bestiary => {
                ctx.push(RpgRoute::Bestiary(
                    self.known.clone(),
                    self.run.journey().last_met,
                ));
            }
            Action::NewRun => ctx.open(RpgRoute::Tiers(self.run.next_tier())),
            // A finished run may lie over the records.
            Action::Leave if self.run.ending().is_some() => ctx.back(),
            Action::Leave => ctx.menu(),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::render(self, canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::RUN
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.animation.as_ref()?.next_frame(now)
    }
}
