//! A run being played: its keys, and what a choice sets off.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::animation::Animation;
use super::log::{Log, Opening};
use super::{cards, view};
use crate::games::rpg::{self, Choice, Class, Options, Refusal, Run, TurningPoint};
use crate::games::{self, Dice, Progress, SavedGame, Setting, Slot};
use crate::text::rpg::{guide, pages};
use crate::text::{Lang, Topic, daily, shell};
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
    pub(super) turning_point: Option<TurningPoint>,
    /// The heroes that this run's ending has just unlocked.
    pub(super) earned: Vec<&'static Class>,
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
    Pack,
    NewRun,
    Leave,
}

impl Play {
    pub fn start(options: Options, ctx: &mut Context) -> Self {
        ctx.remember(Setting::Rpg(options));
        let (slot, mut dice) = ctx.new_game();
        let (run, events) = Run::start(options, &mut dice);
        Self::new(slot, run, dice, Log::new(Opening::Premise(events)), ctx)
    }

    pub fn resume(slot: Slot, run: Run, dice: Dice, ctx: &Context) -> Self {
        // A day's run is stored before its first frame, so it is resumed even at its start.
        let opening = match slot.daily.map(|round| games::daily::run(round.day)) {
            Some((start, events, _)) if start == run => Opening::Premise(events),
            _ => run.ending().map_or(Opening::Resumed, |_| Opening::None),
        };
        Self::new(slot, run, dice, Log::new(opening), ctx)
    }

    fn new(slot: Slot, run: Run, dice: Dice, log: Log, ctx: &Context) -> Self {
        let mut known = ctx.progress.rpg.clone();
        known.learn(&run, &[]);
        Self {
            slot,
            dice,
            turning_point: TurningPoint::of(&run),
            earned: Vec::new(),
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
        let before = self.run.clone();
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
            SavedGame::Rpg(self.run.clone().into(), self.dice.clone()),
        );

        if self.run.ending().is_some() {
            self.turning_point = TurningPoint::of(&self.run);
            self.earned = self.known.earned_by(&self.run).collect();
            if self.slot.daily.is_none() {
                ctx.remember(Setting::Rpg(self.run.next_options()));
            }
        }

        self.is_new_scene = discriminant(before.scene()) != discriminant(self.run.scene());
        if let Some(battle) = before.battle() {
            self.phase = battle.phase;
        }
        // Ki is never spent by a second Enter that was meant as a repeat.
        let again = match choice {
            Choice::Fight(tactic) => Choice::Fight(tactic.action.plain()),
            other => other,
        };
        let still_offered = self.run.choices().iter().position(|&it| it == again);
        self.cursor = still_offered.unwrap_or(0);
        self.animation = ctx.look.settings.animation.then(|| Animation {
            start: ctx.look.now,
            before,
            events: events.clone(),
        });
        self.log.add(events);
    }

    fn step(&mut self, arrow: Arrow) {
        let (count, columns) = (self.run.choices().len(), cards::columns(&self.run));
        let stride = if arrow.is_vertical() && count > columns {
            columns
        } else {
            1
        };
        self.cursor = cycle(self.cursor, arrow.sign() * stride as isize, count);
    }
}

impl Page for Play {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let heading = (pages::TITLE.of(lang), pages::heading(&self.run, lang));
        daily::title(lang, self.slot.daily, heading)
    }

    fn keys(&self) -> Keymap<Action> {
        let choices = self.run.choices();
        let is_on = !choices.is_empty();
        let keys = match choices.get(self.cursor) {
            Some(&pointed) => Keymap::new()
                .numbered(pages::ACT, choices.into_iter().map(Action::Choose))
                .arrows(shell::MOVE, Action::Step)
                .help_only()
                .key(Key::Enter, shell::CHOOSE, Action::Choose(pointed))
                .or(' '),
            None if self.slot.daily.is_some() => {
                Keymap::new().key(Key::Enter, daily::RESULTS, Action::Leave)
            }
            None => Keymap::new().key(Key::Enter, pages::NEW_RUN, Action::NewRun),
        };
        keys.key('9', pages::OPEN_PACK, Action::Pack)
            .or('p')
            .key('0', pages::OPEN_BESTIARY, Action::Bestiary)
            .or('b')
            .key(
                Key::Esc,
                if is_on {
                    shell::way_out(self.slot)
                } else {
                    shell::BACK
                },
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
            Action::Pack => ctx.push(RpgRoute::Pack(self.run.clone().into())),
            Action::NewRun => ctx.open(RpgRoute::Setup(self.run.next_options())),
            // A finished run may lie over the records.
            Action::Leave if self.run.ending().is_some() => ctx.back(),
            Action::Leave => ctx.leave(self.slot),
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::render(self, canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::run(self.run.hero().class)
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.animation.as_ref()?.next_frame(now)
    }
}
