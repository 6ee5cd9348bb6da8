//! A game at this keyboard, against the computer or a second person.

mod view;

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use ratatui::layout::Rect;

use super::setup::Setup;
use super::{OmokScreen, board};
use crate::games::Dice;
use crate::games::omok::coach::{self, Hint};
use crate::games::omok::{Game, IllegalMove, Opponent, Point, engine};
use crate::store::formats::omok::{OmokFile, OmokOptions};
use crate::store::formats::{Setting, Slot};
use crate::text::omok::{self as text, guide};
use crate::text::{Lang, Topic, shell};
use crate::tui::{Arrow, Canvas, Context, Job, Key, Keymap, Page};

/// The beat of the dots that show the computer at work.
const PULSE: Duration = Duration::from_millis(300);

pub struct Play {
    game: Game,
    opponent: Opponent,
    slot: Slot,
    dice: Dice,
    cursor: Point,
    activity: Activity,
    remark: Option<Remark>,
    shows_threats: bool,
}

/// Replacing one of these drops its job, and so its answer.
enum Activity {
    Idle,
    Thinking {
        job: Job<Point>,
        since: Instant,
        animated: bool,
    },
    Hinting(Job<Hint>),
    Hinted(Hint),
}

/// The answer to the last key, until the next one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Remark {
    Refused(IllegalMove),
    Undone,
    /// A hint or the threats were asked for, and outrank what lies under the cursor.
    Asked,
    AskingToResign,
}

pub enum Action {
    Step(Arrow),
    Point(Point),
    Place(Point),
    Undo,
    Hint,
    ToggleThreats,
    AskToResign,
    Resign,
    PlayOn,
    Rematch,
    Review,
    NewGame,
    Leave,
}

impl Play {
    /// A new game, whose options become the last used.
    pub fn with_options(options: OmokOptions, ctx: &mut Context) -> Self {
        if options != ctx.look.settings.omok {
            ctx.change(Setting::Omok(options));
        }
        let (slot, dice) = ctx.new_game();
        Self::new(
            Game::new(options.size, options.rule),
            options.opponent(),
            slot,
            dice,
            ctx,
        )
    }

    pub fn new(game: Game, opponent: Opponent, slot: Slot, dice: Dice, ctx: &mut Context) -> Self {
        let cursor = game.moves().last().copied().unwrap_or(game.size().centre());
        let activity = Activity::Idle;
        let mut play = Self {
            game,
            opponent,
            slot,
            dice,
            cursor,
            activity,
            remark: None,
            shows_threats: false,
        };
        play.pass_turn(ctx);
        play
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn is_persons_turn(&self) -> bool {
        !self.is_over() && self.opponent.to_move(&self.game).is_none()
    }

    fn file(&self) -> OmokFile {
        OmokFile::new(&self.game, self.opponent.into())
    }

    fn changed(&mut self, ctx: &mut Context) {
        ctx.save(self.slot, self.file().into());
        self.pass_turn(ctx);
    }

    fn pass_turn(&mut self, ctx: &mut Context) {
        self.activity = match self.opponent.to_move(&self.game) {
            None => Activity::Idle,
            Some(level) => {
                let (game, mut dice) = (self.game.clone(), Dice::seed_from_u64(self.dice.random()));
                let job = ctx.spawn(move |link| {
                    link.offer(engine::choose_move(&game, level, &mut dice, link.stop()))
                });
                Activity::Thinking {
                    job,
                    since: ctx.look.now,
                    animated: ctx.look.settings.animation,
                }
            }
        };
    }

    fn place(&mut self, point: Point, ctx: &mut Context) {
        match self.game.play(point) {
            Ok(()) => self.changed(ctx),
            Err(refusal) => self.remark = Some(Remark::Refused(refusal)),
        }
    }

    fn undo(&mut self, ctx: &mut Context) {
        let Some(moves) = self.opponent.moves_to_undo(&self.game) else {
            return;
        };
        if self.is_over() {
            // The result is in the records already, so what follows is another game.
            self.slot = Slot::new(self.slot.marks);
        }
        self.cursor = (0..moves)
            .filter_map(|_| self.game.undo())
            .last()
            .unwrap_or(self.cursor);
        self.slot.marks.undo = true;
        self.remark = Some(Remark::Undone);
        self.changed(ctx);
    }

    fn mark_as_helped(&mut self, ctx: &mut Context) {
        self.remark = Some(Remark::Asked);
        let newly = !std::mem::replace(&mut self.slot.marks.hints, true);
        if newly && !self.game.moves().is_empty() {
            ctx.save(self.slot, self.file().into());
        }
    }

    fn hint(&mut self, ctx: &mut Context) {
        self.mark_as_helped(ctx);
        let game = self.game.clone();
        self.activity =
            Activity::Hinting(ctx.spawn(move |link| link.offer(coach::hint(&game, link.stop()))));
    }

    fn rematch(&mut self, ctx: &mut Context) {
        let (slot, dice) = ctx.new_game();
        *self = Self::new(
            Game::new(self.game.size(), self.game.rule()),
            self.opponent,
            slot,
            dice,
            ctx,
        );
    }
}

impl Page for Play {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let conditions = text::conditions(lang, self.game.rule(), self.game.size());
        (
            text::OMOK.of(lang),
            format!("{conditions} · {}", text::opponent(lang, self.opponent)),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        if self.remark == Some(Remark::AskingToResign) {
            return Keymap::new()
                .key(Key::Enter, text::RESIGN, Action::Resign)
                .key(Key::Esc, text::PLAY_ON, Action::PlayOn);
        }
        let can_undo = self.opponent.moves_to_undo(&self.game).is_some();
        if self.is_over() {
            return Keymap::new()
                .key('1', text::UNDO, Action::Undo)
                .or('u')
                .or(Key::Backspace)
                .when(can_undo)
                .key('2', text::REVIEW, Action::Review)
                .key('3', text::REMATCH, Action::Rematch)
                .or('r')
                .key('4', text::NEW, Action::NewGame)
                .or('n')
                .key(Key::Esc, shell::MENU, Action::Leave);
        }
        // Keys that wait for a move or a turn stay listed, so that the footer holds still.
        Keymap::new()
            .arrows(shell::MOVE, Action::Step)
            .key(Key::Enter, text::PLACE, Action::Place(self.cursor))
            .or(' ')
            .key('1', text::UNDO, Action::Undo)
            .or('u')
            .or(Key::Backspace)
            .key('2', text::HINT, Action::Hint)
            .or('h')
            .key('3', text::THREATS, Action::ToggleThreats)
            .or('t')
            .key('4', text::NEW, Action::NewGame)
            .or('n')
            .key('5', text::RESIGN, Action::AskToResign)
            .key(Key::Esc, shell::MENU, Action::Leave)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        if !matches!(action, Action::Point(point) if point == self.cursor) {
            self.remark = None;
        }
        match action {
            Action::Step(arrow) => {
                self.cursor = board::stepped(self.cursor, arrow, self.game.size())
            }
            Action::Point(point) => self.cursor = point,
            Action::Place(point) if self.is_persons_turn() => {
                self.cursor = point;
                self.place(point, ctx);
            }
            Action::Hint if self.is_persons_turn() => self.hint(ctx),
            Action::Place(_) | Action::Hint | Action::PlayOn => {}
            Action::Undo => self.undo(ctx),
            Action::ToggleThreats => {
                self.shows_threats = !self.shows_threats;
                self.mark_as_helped(ctx);
            }
            Action::AskToResign => self.remark = Some(Remark::AskingToResign),
            Action::Resign => {
                if self
                    .game
                    .resign(self.opponent.at_keyboard(&self.game))
                    .is_ok()
                {
                    self.changed(ctx);
                }
            }
            Action::Rematch => self.rematch(ctx),
            Action::Review => super::review(&self.file(), ctx),
            Action::NewGame => ctx.open(OmokScreen::from(Setup::new(ctx.look.settings.omok))),
            Action::Leave => ctx.menu(),
        }
    }

    fn wake(&mut self, ctx: &mut Context) {
        match &self.activity {
            Activity::Thinking { job, .. } => {
                if let Some(point) = job.poll() {
                    self.place(point, ctx);
                    self.remark.take_if(|_| self.game.outcome().is_some());
                }
            }
            Activity::Hinting(job) => {
                if let Some(hint) = job.poll() {
                    self.activity = Activity::Hinted(hint);
                }
            }
            Activity::Idle | Activity::Hinted(_) => {}
        }
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        matches!(self.activity, Activity::Thinking { animated: true, .. }).then(|| now + PULSE)
    }

    fn paste(&mut self, text: &str, ctx: &mut Context) {
        super::open::pasted(text, ctx);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        self.view(canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::PLAY
    }
}
