//! A person guesses: alone, in a duel, or at a friend's challenge.

mod keys;
mod view;
mod words;

use std::collections::VecDeque;
use std::time::Instant;

use rand::SeedableRng;
use ratatui::layout::Rect;

use super::entry::Entry;
use super::park::Animation;
use crate::games::baseball::{
    Clue, Clues, Code, Contest, Duel, DuelState, Game, Help, Mark, Mode, Options, Rival, Side,
    Variant,
};
use crate::games::{Dice, SavedGame, Slot};
use crate::text::baseball::{challenge, guide, setup};
use crate::text::{Lang, Topic, daily};
use crate::tui::{Canvas, Context, Job, Keymap, Page};
use keys::{Action, Focus, Tool};

pub struct GuessPage {
    slot: Slot,
    contest: Contest,
    dice: Dice,
    assist: bool,
    help: Help,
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
            assist: false,
            help: Help::default(),
            focus: Focus::Slots,
            asked: false,
            scroll: 0,
            hint: Hint::None,
            reply: None,
            waiting: VecDeque::new(),
            animation: Animation::default(),
        }
    }

    pub fn resumed(mut self, assist: bool, help: Help, ctx: &mut Context) -> Self {
        (self.assist, self.help) = (assist, help);
        self.start_reply(ctx);
        self
    }

    fn game(&self) -> Game {
        Game::Contest {
            contest: self.contest.clone().into(),
            assist: self.assist,
            help: self.help,
        }
    }

    pub fn save(&self, ctx: &mut Context) {
        ctx.save(self.slot, SavedGame::Baseball(self.game().into()));
    }

    /// What the person at the keyboard knows.
    fn clues(&self) -> &Clues {
        self.contest.guesser().clues()
    }

    fn mode(&self) -> Mode {
        self.clues().mode()
    }

    fn innings(&self) -> usize {
        self.contest.player().clues().list().len()
    }

    /// The clue that rules out the typed guess, if the assist should point it out.
    fn warning(&self) -> Option<(Code, Clue)> {
        let code = self.entry.code().ok().filter(|_| self.assist)?;
        let hinted = matches!(self.hint, Hint::Given(hint) if hint == code);
        Some((code, self.clues().ruling_out(code)?.1)).filter(|_| !hinted)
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
            let is_solved = self.clues().solved() || self.contest.player().clues().solved();
            self.animation = Animation::start(ctx.look, is_solved);
            self.save(ctx);
            self.start_reply(ctx);
        }
    }

    fn start_reply(&mut self, ctx: &mut Context) {
        let due = self
            .contest
            .duel()
            .and_then(|duel| match (duel.rival(), duel.state()) {
                (Rival::Computer(skill), DuelState::Turn(Side::Bottom)) => {
                    Some((skill, duel.side(Side::Bottom).clues().clone()))
                }
                _ => None,
            });
        self.reply = due.map(|(skill, clues)| {
            let mut dice = Dice::from_rng(&mut self.dice);
            ctx.spawn(move |link| link.offer(skill.guess(&clues, &mut dice, link.stop())))
        });
    }

    fn use_tool(&mut self, tool: Tool, confirmed: bool, ctx: &mut Context) {
        let has_read_note = std::mem::replace(&mut self.focus, Focus::Slots) == Focus::Tool(tool);
        match tool {
            // Its note says what it costs.
            Tool::Hint | Tool::Assist if self.help_would_cost() && !has_read_note => {
                return self.focus = Focus::Tool(tool);
            }
            Tool::Hint => {
                self.hint = Hint::Coming(super::think(self.clues(), ctx));
                self.help.hint = true;
            }
            Tool::Assist => (self.assist, self.help.assist) = (!self.assist, true),
            Tool::GiveUp if !confirmed => {
                (self.focus, self.asked) = (Focus::Tool(tool), true);
                return;
            }
            Tool::GiveUp => self.contest.give_up(),
        }
        self.slot.aids.hints |= tool != Tool::GiveUp;
        self.save(ctx);
    }

    fn help_would_cost(&self) -> bool {
        self.slot.aids.is_ranked() || (self.has_count_to_beat() && !self.slot.aids.hints)
    }

    fn has_count_to_beat(&self) -> bool {
        matches!(self.contest, Contest::Challenge(_, Some(_)))
    }

    fn mark(&mut self, digit: u8, mark: Mark, ctx: &mut Context) {
        if matches!(self.focus, Focus::Note(_)) {
            self.focus = Focus::Note(digit);
        }
        let side = self.contest.at_keyboard();
        self.contest.notes_mut(side).set(digit, mark);
        self.save(ctx);
    }

    fn type_in(&mut self, typed: char) {
        self.focus = Focus::Slots;
        self.entry.push(typed);
    }

    /// The options of this game, for the next.
    fn options(&self, last: Options) -> Options {
        let (variant, skill) = match self.contest.duel().map(Duel::rival) {
            None => (Variant::Solo, last.skill),
            Some(Rival::Computer(skill)) => (Variant::Duel, skill),
            Some(Rival::Friend) => (Variant::Friends, last.skill),
        };
        Options {
            variant,
            mode: self.mode(),
            skill,
        }
    }
}

impl Page for GuessPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let name = match self.contest {
            Contest::Challenge(..) => challenge::NAME,
            _ => setup::variant(self.options(Options::default()).variant),
        };
        // A friend's secret is never ranked, which need not be said.
        let is_usual = self.slot.aids.is_ranked() || self.contest.has_chosen_secret();
        let heading = setup::heading(lang, name, self.mode(), is_usual);
        daily::title(lang, self.slot.daily, heading)
    }

    fn keys(&self) -> Keymap<Action> {
        self.keymap()
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        let (asked, mode) = (std::mem::take(&mut self.asked), self.mode());
        self.animation = Animation::default();
        match action {
            Action::Digit(digit) => self.type_in(char::from(b'0' + digit)),
            Action::Type(typed) => self.type_in(typed),
            Action::Erase => self.entry.erase(),
            Action::Guess => self.submit(asked, ctx),
            Action::Focus(focus) => self.focus = focus,
            Action::Step(by) => self.focus = self.focus.step(by, mode, self.tools()),
            Action::Scroll(by) => {
                let furthest = self.innings().saturating_sub(view::FEWEST_ROWS);
                self.scroll = self.scroll.saturating_add_signed(-by).min(furthest);
            }
            Action::NextMark(digit) => {
                let next = self.contest.guesser().notes.mark(digit).next(mode, digit);
                self.mark(digit, next, ctx);
            }
            Action::Mark(digit, mark) => self.mark(digit, mark, ctx),
            Action::Use(tool) => self.use_tool(tool, asked && self.focus == Focus::Tool(tool), ctx),
            Action::After(after) => {
                let played = self.options(ctx.look.settings.baseball);
                after.follow(played, self.slot, self.game(), ctx);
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
        match &self.contest {
            _ if self.slot.daily.is_some() => guide::UNAIDED,
            Contest::Solo(_) => guide::SOLO,
            Contest::Duel(duel) if duel.rival() == Rival::Friend => guide::FRIENDS,
            Contest::Duel(_) => guide::VERSUS,
            Contest::Challenge(..) => guide::CHALLENGE,
        }
    }
}
