//! The player guesses: alone, or in a duel.

mod keys;
mod view;

use std::collections::VecDeque;
use std::time::Instant;

use rand::SeedableRng;
use ratatui::layout::Rect;

use super::entry::Entry;
use super::park::Animation;

use crate::games::baseball::{
    Clue, Clues, Code, Contest, DuelState, Game, Mark, Notepad, Options, Variant,
};

use crate::games::{Dice, SavedGame, Slot};
use crate::text::baseball::{guide, setup};
use crate::text::{Lang, Topic, daily};
use crate::tui::{Canvas, Context, Job, Keymap, Page};
use keys::{Action, Focus, Tool};

pub struct GuessPage {
    slot: Slot,
    contest: Contest,
    dice: Dice,
    notes: Notepad,
    assist: bool,
    entry: Entry,
    focus: Focus,
    /// Whether the last key was held back with a question, which the same key now answers.
    asked: bool,
    /// How many innings the boards are wound back.
    scroll: usize,
    hint: Hint,
    reply: Option<Job<Code>>,
    /// Guesses made while the computer was still thinking.
    waiting: VecDeque<Code>,
    animation: Animation,
}

enum Hint {
    None,
    Coming(Job<Code>),
    Given(Code),
}

impl GuessPage {
    pub fn new(slot: Slot, contest: Contest, dice: Dice) -> Self {
        Self {
            entry: Entry::new(contest.player().clues().mode()),
            slot,
            contest,
            dice,
            notes: Notepad::default(),
            assist: false,
            focus: Focus::Slots,
            asked: false,
            scroll: 0,
            hint: Hint::None,
            reply: None,
            waiting: VecDeque::new(),
            animation: Animation::default(),
        }
    }

    pub fn resumed(mut self, notes: Notepad, assist: bool, ctx: &mut Context) -> Self {
        (self.notes, self.assist) = (notes, assist);
        self.start_reply(ctx);
        self
    }

    pub fn save(&self, ctx: &mut Context) {
        let game = Game::Contest {
            contest: self.contest.clone().into(),
            notes: self.notes,
            assist: self.assist,
        };
        ctx.save(self.slot, SavedGame::Baseball(game.into()));
    }

    fn clues(&self) -> &Clues {
        self.contest.player().clues()
    }

    fn variant(&self) -> Variant {
        self.contest.duel().map_or(Variant::Solo, |_| Variant::Duel)
    }

    /// The clue that rules out the typed guess, if the assist should point it out.
    fn warning(&self) -> Option<(Code, Clue)> {
        let code = self.entry.code().ok().filter(|_| self.assist)?;
        let hinted = matches!(self.hint, Hint::Given(hint) if hint == code);
        Some((code, self.clues().ruling_out(code)?)).filter(|_| !hinted)
    }

    fn submit(&mut self, confirmed: bool, ctx: &mut Context) {
        if self.warning().is_some() && !confirmed {
            self.asked = true;
        } else if let Some(guess) = self.entry.submit() {
            self.entry.clear();
            self.waiting.push_back(guess);
            self.play_waiting(ctx);
        }
    }

    fn play_waiting(&mut self, ctx: &mut Context) {
        if self.reply.is_none()
            && let Some(guess) = self.waiting.pop_front()
        {
            self.hint = Hint::None;
            self.play(guess, ctx);
        }
    }

    fn play(&mut self, guess: Code, ctx: &mut Context) {
        if self.contest.guess(guess).is_ok() {
            self.scroll = 0;
            self.animation = Animation::start(ctx.look, self.clues().solved());
            self.save(ctx);
            self.start_reply(ctx);
        }
    }

    fn start_reply(&mut self, ctx: &mut Context) {
        let due = self
            .contest
            .duel()
            .filter(|duel| duel.state() == DuelState::ComputerGuesses);
        self.reply = due.map(|duel| {
            let (skill, clues) = (duel.skill(), duel.computer().clues().clone());
            let mut dice = Dice::from_rng(&mut self.dice);
            ctx.spawn(move |link| link.offer(skill.guess(&clues, &mut dice, link.stop())))
        });
    }

    fn use_tool(&mut self, tool: Tool, confirmed: bool, ctx: &mut Context) {
        let has_read_note = std::mem::replace(&mut self.focus, Focus::Slots) == Focus::Tool(tool);
        match tool {
            // Its note says that it unranks the game.
            Tool::Hint | Tool::Assist if self.slot.aids.is_ranked() && !has_read_note => {
                return self.focus = Focus::Tool(tool);
            }
            Tool::Hint => self.hint = Hint::Coming(super::think(self.clues(), ctx)),
            Tool::Assist => self.assist = !self.assist,
            Tool::GiveUp if !confirmed => {
                (self.focus, self.asked) = (Focus::Tool(tool), true);
                return;
            }
            Tool::GiveUp => self.contest.give_up(),
        }
        self.slot.aids.hints |= tool != Tool::GiveUp;
        self.save(ctx);
    }

    fn type_in(&mut self, typed: char) {
        self.focus = Focus::Slots;
        self.entry.push(typed);
    }

    /// The options of this game, for the next.
    fn options(&self, last: Options) -> Options {
        Options {
            variant: self.variant(),
            mode: self.clues().mode(),
            skill: self.contest.duel().map_or(last.skill, |duel| duel.skill()),
        }
    }
}

impl Page for GuessPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let heading = setup::heading(
            lang,
            self.variant(),
            self.clues().mode(),
            self.slot.aids.is_ranked(),
        );
        daily::title(lang, self.slot.daily, heading)
    }

    fn keys(&self) -> Keymap<Action> {
        self.keymap()
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        let (asked, mode) = (std::mem::take(&mut self.asked), self.clues().mode());
        self.animation = Animation::default();
        match action {
            Action::Digit(digit) => self.type_in(char::from(b'0' + digit)),
            Action::Type(typed) => self.type_in(typed),
            Action::Erase => self.entry.erase(),
            Action::Guess => self.submit(asked, ctx),
            Action::Focus(focus) => self.focus = focus,
            Action::Step(by) => self.focus = self.focus.step(by, mode, self.slot),
            Action::Scroll(by) => {
                let furthest = self.clues().list().len().saturating_sub(view::FEWEST_ROWS);
                self.scroll = self.scroll.saturating_add_signed(-by).min(furthest);
            }
            Action::Mark(digit) if mode.digits().contains(&digit) => {
                if matches!(self.focus, Focus::Note(_)) {
                    self.focus = Focus::Note(digit);
                }
                self.notes.step(mode, digit);
                self.save(ctx);
            }
            Action::Mark(_) => {}
            Action::Unmark(digit) => {
                self.notes.set(digit, Mark::Blank);
                self.save(ctx);
            }
            Action::Use(tool) => self.use_tool(tool, asked && self.focus == Focus::Tool(tool), ctx),
            Action::After(after) => {
                after.follow(self.options(ctx.look.settings.baseball), self.clues(), ctx);
            }
            Action::Menu => ctx.leave(self.slot),
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        (self.focus, self.asked) = (Focus::Slots, false);
        self.entry.paste(text);
    }

    fn wake(&mut self, ctx: &mut Context) {
        if let Some(guess) = self.reply.as_ref().and_then(Job::poll) {
            self.play(guess, ctx);
            self.play_waiting(ctx);
        }
        if let Hint::Coming(job) = &self.hint
            && let Some(guess) = job.poll()
        {
            self.hint = Hint::Given(guess);
            self.entry.offer(guess);
        }
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.animation.next_wake(now)
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        self.view(canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        match self.slot.daily {
            Some(_) => guide::UNAIDED,
            None => self.contest.duel().map_or(guide::SOLO, |_| guide::VERSUS),
        }
    }
}
