//! The computer guesses, and the player scores.

mod call;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use super::after::After;
use super::park::Animation;
use crate::games::baseball::{
    BadScore, Code, Game, Mode, Options, Reverse, ReverseState, Score, Variant,
};

use crate::games::{SavedGame, Slot};
use crate::text::baseball::{guide, play as text, scores, setup};
use crate::text::{Lang, Topic, shell};
use crate::tui::widgets::cycle;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};
use call::{Call, Count};

pub struct ReversePage {
    slot: Slot,
    game: Reverse,
    task: Task,
    call: Call,
    refusal: Option<BadScore>,
    thinking: Option<Job<Code>>,
    animation: Animation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// Score the new guess.
    Answer,
    /// Choose which earlier score to correct.
    Pick(usize),
    Correct(usize),
}

pub enum Action {
    Digit(u8),
    Name(Count),
    Set(Count, u8),
    Adjust(isize),
    Switch,
    Clear,
    Submit,
    Move(isize),
    Pick(usize),
    Correct(usize),
    Cancel,
    After(After),
    Menu,
}

impl ReversePage {
    pub fn begin(mode: Mode, ctx: &mut Context) -> Self {
        Self::new(ctx.new_game().0, Reverse::new(mode), ctx)
    }

    pub fn new(slot: Slot, game: Reverse, ctx: &mut Context) -> Self {
        let thinks = *game.state() == ReverseState::Thinking;
        let mut page = Self {
            thinking: thinks.then(|| super::think(game.clues(), ctx)),
            slot,
            game,
            task: Task::Answer,
            call: Call::default(),
            refusal: None,
            animation: Animation::default(),
        };
        if let Some(&latest) = page.conflict().last() {
            page.task = Task::Pick(latest);
        }
        page
    }

    fn mode(&self) -> Mode {
        self.game.clues().mode()
    }

    fn scored(&self) -> usize {
        self.game.clues().list().len()
    }

    fn conflict(&self) -> &[usize] {
        match self.game.state() {
            ReverseState::Conflict(indices) => indices,
            _ => &[],
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.game.state(), ReverseState::Solved(_))
    }

    fn submit(&mut self, score: Score, ctx: &mut Context) {
        let taken = match self.task {
            Task::Correct(index) => self.game.correct(index, score),
            Task::Answer | Task::Pick(_) => self.game.answer(score),
        };
        if taken.is_ok() {
            let game = Game::Reverse(self.game.clone());
            ctx.save(self.slot, SavedGame::Baseball(game.into()));
            *self = Self::new(self.slot, self.game.clone(), ctx);
            self.animation = Animation::start(ctx.look, self.is_over());
        }
    }

    fn turn_to(&mut self, task: Task) {
        (self.task, self.call) = (task, Call::default());
    }

    fn call_keys(&self) -> Keymap<Action> {
        let latest = self.scored().checked_sub(1);
        let to_correct = latest.filter(|_| self.task == Task::Answer && self.call.is_blank());
        let (label, erase) = match to_correct {
            Some(index) => (text::CORRECT, Action::Pick(index)),
            None => (text::ERASE, Action::Clear),
        };
        let most = self.mode().places() as u8;
        Keymap::new()
            .digits(0..=most, text::COUNT, Action::Digit)
            // Were it skipped, Enter would give a score that was not meant.
            .digits(most + 1..=9, text::TOO_MANY, Action::Digit)
            .help_only()
            .horizontal(shell::CHANGE, Action::Adjust)
            .vertical(text::BALL_OR_STRIKE, |_| Action::Switch)
            .help_only()
            .key('b', text::AS_BALLS, Action::Name(Count::Balls))
            .help_only()
            .key('s', text::AS_STRIKES, Action::Name(Count::Strikes))
            .help_only()
            .key(Key::Enter, text::ANSWER, Action::Submit)
            .key(Key::Backspace, label, erase)
    }
}

impl Page for ReversePage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        setup::heading(lang, setup::variant(Variant::Reverse), self.mode(), true)
    }

    fn keys(&self) -> Keymap<Action> {
        match self.task {
            _ if self.is_over() => {
                After::bind(Keymap::new(), self.slot, self.game.clues(), Action::After)
            }
            Task::Answer => self.call_keys().key(Key::Esc, shell::MENU, Action::Menu),
            Task::Correct(index) => {
                self.call_keys()
                    .key(Key::Esc, shell::CANCEL, Action::Pick(index))
            }
            Task::Pick(index) => {
                let (label, leave) = match self.conflict() {
                    [] => (shell::CANCEL, Action::Cancel),
                    _ => (shell::MENU, Action::Menu),
                };

                Keymap::new()
                    .vertical(shell::MOVE, Action::Move)
                    .numbered(shell::CHOOSE, (0..self.scored()).map(Action::Correct))
                    .key(Key::Enter, text::CORRECT, Action::Correct(index))
                    .key(Key::Esc, label, leave)
            }
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        let mode = self.mode();
        (self.refusal, self.animation) = (None, Animation::default());
        match action {
            Action::Digit(digit) => self.call.digit(digit),
            Action::Name(count) => self.call.name(count),
            Action::Set(count, value) => self.call.set(count, value),
            Action::Adjust(by) => self.call.adjust(by, mode),
            Action::Switch => self.call.switch(),
            Action::Clear => self.call = Call::default(),
            Action::Submit => match std::mem::take(&mut self.call).score(mode) {
                Ok(score) => self.submit(score, ctx),
                Err(reason) => self.refusal = Some(reason),
            },
            Action::Move(by) => {
                if let Task::Pick(index) = self.task {
                    self.task = Task::Pick(cycle(index, by, self.scored()));
                }
            }
            Action::Pick(index) => self.turn_to(Task::Pick(index)),
            Action::Correct(index) => self.turn_to(Task::Correct(index)),
            Action::Cancel => self.turn_to(Task::Answer),
            Action::After(after) => {
                let last = ctx.look.settings.baseball;
                let variant = Variant::Reverse;
                after.follow(
                    Options {
                        variant,
                        mode,
                        ..last
                    },
                    self.slot,
                    Game::Reverse(self.game.clone()),
                    ctx,
                );
            }
            Action::Menu => ctx.menu(),
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        let score = scores::read(self.mode(), text);
        self.call = score.map_or(self.call, Call::of);
        self.refusal = score.err();
    }

    fn wake(&mut self, _ctx: &mut Context) {
        if let Some(guess) = self.thinking.as_ref().and_then(Job::poll)
            && self.game.ask(guess).is_ok()
        {
            self.thinking = None;
        }
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.animation.next_wake(now)
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        self.view(canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::REVERSE
    }
}
