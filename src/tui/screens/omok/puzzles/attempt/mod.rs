//! Solving one puzzle against the longest defence.

mod view;

use ratatui::layout::Rect;

use crate::games::daily::{self, PuzzleTry, Round};
use crate::games::omok::coach::{self, Hint};
use crate::games::omok::line::{Line, Step};
use crate::games::omok::puzzle::{self, Answer, Puzzle, Rating, Status};
use crate::games::omok::{Game, IllegalMove, Point};
use crate::text::omok::{self, puzzles as text, study};
use crate::text::{Lang, Topic, daily as daily_text, shell};
use crate::tui::route::OmokRoute;
use crate::tui::screens::omok::cursor::{Cursor, Move};
use crate::tui::screens::omok::line::LineView;
use crate::tui::widgets::cycle;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};

pub struct Attempt {
    puzzle: Puzzle,
    source: Source,
    game: Game,
    /// Each earlier position with the player to move, and the reply that had led to it.
    earlier: Vec<(Game, Option<Reply>)>,
    reply: Option<Reply>,
    cursor: Cursor,
    state: State,
    refusal: Option<IllegalMove>,
    is_helped: bool,
    /// The player's, before this puzzle and now.
    ratings: [Rating; 2],
}

enum Source {
    /// With the puzzles that were passed over.
    Stream(Vec<Puzzle>),
    /// The puzzle's grade, and its place there.
    List(Vec<Puzzle>, usize),
    /// One try, with no help and no rating.
    Daily(Round, daily::Status),
}

/// The opponent's move, and how many of the player's are left.
type Reply = (Step, usize);

enum State {
    Solving,
    Checking(Job<Answer>),
    Hinting(Job<Line>),
    Hinted(Hint),
    Delayed(Point),
    /// That the analysis board counts as help.
    Warned,
    Refuted(LineView),
    Solved,
}

#[derive(Clone, Copy)]
pub enum Action {
    Cursor(Move),
    Place(Point),
    Click(Point),
    TakeBack,
    Hint,
    Step(isize),
    Show(usize),
    Next,
    Restart,
    Analyse,
    Back,
}

impl From<Move> for Action {
    fn from(change: Move) -> Self {
        Self::Cursor(change)
    }
}

impl Attempt {
    fn new(puzzle: Puzzle, source: Source, ctx: &Context) -> Self {
        let game = puzzle.game();
        Self {
            puzzle,
            source,
            cursor: Cursor::new(&game),
            game,
            earlier: Vec::new(),
            reply: None,
            state: State::Solving,
            refusal: None,
            is_helped: false,
            ratings: [ctx.progress.training.rating; 2],
        }
    }

    pub fn listed(puzzle: Puzzle, ctx: &Context) -> Self {
        let all = super::of_grade(puzzle.grade(), ctx.progress);
        let place = all.iter().position(|it| *it == puzzle).unwrap_or(0);
        Self::new(puzzle, Source::List(all, place), ctx)
    }

    pub fn streamed(skipped: Vec<Puzzle>, ctx: &mut Context) -> Option<Self> {
        let puzzle = Puzzle::next(ctx.progress, &skipped, &mut ctx.dice())?;
        Some(Self::new(puzzle, Source::Stream(skipped), ctx))
    }

    pub fn daily(round: Round, so_far: PuzzleTry, ctx: &mut Context) -> Self {
        let PuzzleTry {
            puzzle,
            game,
            status,
        } = so_far;
        let mut page = Self {
            cursor: Cursor::new(&game),
            game,
            ..Self::new(puzzle, Source::Daily(round, status), ctx)
        };
        if status == daily::Status::Won {
            page.state = State::Solved;
        } else if page.game.to_move() != page.puzzle.solver()
            && let Some(point) = page.game.undo()
        {
            // Its answer had not come, or is the refutation to look back on.
            page.place(point, ctx);
        }
        page
    }

    fn round(&self) -> Option<Round> {
        match self.source {
            Source::Daily(round, _) => Some(round),
            Source::Stream(_) | Source::List(..) => None,
        }
    }

    /// Only a day's try is stored, and only until it has ended.
    fn save(&mut self, status: daily::Status, ctx: &mut Context) {
        if let Source::Daily(round, saved @ daily::Status::Begun) = &mut self.source {
            *saved = status;
            let (puzzle, game) = (self.puzzle.clone(), self.game.clone());
            ctx.save_puzzle(
                *round,
                PuzzleTry {
                    puzzle,
                    game,
                    status,
                },
            );
        }
    }

    fn next(&self, ctx: &mut Context) -> Option<Self> {
        match &self.source {
            Source::Stream(skipped) => {
                Self::streamed([skipped, std::slice::from_ref(&self.puzzle)].concat(), ctx)
            }
            Source::List(all, place) => Some(Self::listed(
                all.get(cycle(*place, 1, all.len()))?.clone(),
                ctx,
            )),
            Source::Daily(..) => None,
        }
    }

    const fn is_players_turn(&self) -> bool {
        matches!(
            self.state,
            State::Solving
                | State::Hinting(_)
                | State::Hinted(_)
                | State::Delayed(_)
                | State::Warned
        )
    }

    fn reach(&mut self, status: Status, ctx: &mut Context) {
        if self.round().is_some() {
            return;
        }
        let gained = self.puzzle.gain(status, ctx.progress);
        if gained.training.rating.results > 0 {
            self.ratings[1] = gained.training.rating;
        }
        ctx.achieve(gained);
    }

    fn take_help(&mut self, ctx: &mut Context) {
        if !matches!(self.state, State::Solved) {
            self.is_helped = true;
            self.reach(Status::Tried, ctx);
        }
    }

    fn place(&mut self, point: Point, ctx: &mut Context) {
        let before = self.game.clone();
        if let Err(refusal) = self.game.play(point) {
            return self.refusal = Some(refusal);
        }
        self.earlier.push((before, self.reply.take()));
        self.save(daily::Status::Begun, ctx);
        let (goal, game) = (self.puzzle.goal, self.game.clone());
        self.state = State::Checking(
            ctx.spawn(move |link| link.offer(puzzle::answer(goal, &game, link.stop()))),
        );
    }

    fn take_answer(&mut self, answer: Answer, ctx: &mut Context) {
        let status = PuzzleTry::status_after(&answer);
        self.state = match answer {
            Answer::Solved => {
                let status = if self.is_helped {
                    Status::SolvedWithHint
                } else {
                    Status::Solved
                };
                self.reach(status, ctx);
                State::Solved
            }
            Answer::Defends { reply, left } => {
                self.refusal = self.game.play(reply.point).err();
                self.reply = Some((reply, left));
                State::Solving
            }
            Answer::Delayed(block) => {
                self.take_back(1);
                State::Delayed(block)
            }
            Answer::Refuted(line) => {
                self.reach(Status::Tried, ctx);
                State::Refuted(LineView::new(line))
            }
        };
        self.save(status, ctx);
    }

    /// Back to before this many of the player's moves.
    fn take_back(&mut self, moves: usize) {
        let kept = self.earlier.len().saturating_sub(moves);
        if let Some(earlier) = self.earlier.drain(kept..).next() {
            (self.game, self.reply) = earlier;
        }
        self.state = State::Solving;
    }
}

impl Page for Attempt {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let grade = text::grade(self.puzzle.grade()).of(lang);
        let difficulty = self.puzzle.rating().map(|it| text::difficulty(lang, it));
        let mut details = vec![match &self.source {
            // Its grade would be a hint.
            Source::Daily(..) => {
                let heading = (text::PUZZLES.of(lang), difficulty.unwrap_or_default());
                return daily_text::title(lang, self.round(), heading);
            }
            Source::Stream(_) => grade.to_owned(),
            Source::List(all, place) => format!("{grade} {}/{}", place + 1, all.len()),
        }];
        details.extend(difficulty);
        details.push(text::rating(lang, self.ratings[0], self.ratings[1]));
        (text::PUZZLES.of(lang), details.join(" · "))
    }

    fn keys(&self) -> Keymap<Action> {
        if self.cursor.is_typing() {
            return self.cursor.keys(Action::Place);
        }
        if let Source::Daily(_, status) = self.source {
            let keys = match status {
                daily::Status::Begun => self.cursor.keys(Action::Place),
                _ => Keymap::new()
                    .horizontal(study::STEP, Action::Step)
                    .when(matches!(self.state, State::Refuted(_)))
                    .key(Key::Enter, daily_text::RESULTS, Action::Back)
                    .key('5', text::ANALYSE, Action::Analyse),
            };
            return keys.key(Key::Esc, shell::BACK, Action::Back);
        }
        let keys = match self.state {
            State::Solved => (Keymap::new()
                .key(Key::Enter, text::NEXT, Action::Next)
                .or('3'))
            .key('4', text::AGAIN, Action::Restart),
            State::Refuted(_) => Keymap::new()
                .horizontal(study::STEP, Action::Step)
                .key(Key::Enter, text::RETRY, Action::TakeBack)
                .or('1')
                .or(Key::Backspace)
                .key('3', text::NEXT, Action::Next),
            _ => (self.cursor.keys(Action::Place))
                .key('1', omok::UNDO, Action::TakeBack)
                .or(Key::Backspace)
                .key('2', omok::HINT, Action::Hint)
                .key('3', text::NEXT, Action::Next)
                .key('4', text::AGAIN, Action::Restart)
                .help_only(),
        };
        keys.key('5', text::ANALYSE, Action::Analyse)
            .key(Key::Esc, text::LIST, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Cursor(change) if !self.cursor.apply(change) => return,
            // The pointer did not move here, so this is the rest of a double click on the day's page.
            Action::Click(point) if self.round().is_some() && point != self.cursor.point => {
                return self.cursor.go_to(point);
            }
            Action::Place(point) | Action::Click(point) => self.cursor.go_to(point),
            _ => {}
        }
        self.refusal = None;
        let is_players_turn = self.is_players_turn();
        match (action, &mut self.state) {
            (Action::Place(point) | Action::Click(point), _) if is_players_turn => {
                self.place(point, ctx)
            }
            (Action::Hint, _) if is_players_turn => {
                self.take_help(ctx);
                let (goal, game) = (self.puzzle.goal, self.game.clone());
                let job =
                    ctx.spawn(move |link| link.offer(puzzle::solution(goal, &game, link.stop())));
                self.state = State::Hinting(job);
            }
            (Action::Step(by), State::Refuted(view)) => view.step(by),
            (Action::Show(moves), State::Refuted(view)) => view.show(moves),
            (Action::TakeBack, _) => self.take_back(1),
            (Action::Restart, _) => self.take_back(usize::MAX),
            (Action::Next, _) => {
                if let Some(next) = self.next(ctx) {
                    *self = next;
                }
            }
            (Action::Analyse, State::Solving) if !self.is_helped => self.state = State::Warned,
            (Action::Analyse, state) => {
                if matches!(state, State::Warned) {
                    *state = State::Solving;
                }
                self.take_help(ctx);
                ctx.push(OmokRoute::Study(
                    ctx.new_id(),
                    Box::new(self.puzzle.game().into()),
                ));
            }
            (Action::Back, _) if matches!(self.source, Source::Daily(..)) => ctx.back(),
            (Action::Back, _) => {
                let is_listed = matches!(self.source, Source::List(..));
                ctx.open(OmokRoute::Puzzles(is_listed.then(|| self.puzzle.clone())));
            }
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        self.cursor.paste(text);
    }

    fn wake(&mut self, ctx: &mut Context) {
        match &self.state {
            State::Checking(job) => {
                if let Some(answer) = job.poll() {
                    self.take_answer(answer, ctx);
                }
            }
            State::Hinting(job) => {
                if let Some(line) = job.poll() {
                    self.state = State::Hinted(coach::explain(&line));
                }
            }
            _ => {}
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        self.view(canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        self.round().map_or(text::GUIDE, |_| text::DAILY_GUIDE)
    }
}
