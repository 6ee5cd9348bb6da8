//! Solving one puzzle against the longest defence.

use ratatui::layout::Rect;

use crate::games::Progress;
use crate::games::omok::puzzle::{self, Answer, PuzzleIndex};
use crate::games::omok::renju::explain;
use crate::games::omok::{Game, IllegalMove, Point};
use crate::text::omok::{self as omok, coach, puzzles as text};
use crate::text::{Lang, Topic};
use crate::tui::route::OmokRoute;
use crate::tui::screens::omok::board::{BoardLayout, BoardView, Mark};
use crate::tui::screens::omok::cursor::{Cursor, Move};
use crate::tui::screens::omok::side::{self, Message, Players, Tone};
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};

pub struct Attempt {
    place: PuzzleIndex,
    game: Game,
    cursor: Cursor,
    state: State,
    refusal: Option<IllegalMove>,
}

enum State {
    Fresh,
    Checking(Job<Answer>),
    Answered(Answer),
    Hinting(Job<Point>),
    Hinted(Point),
    Solved,
}

pub enum Action {
    Cursor(Move),
    Place(Point),
    TakeBack,
    Hint,
    Go(PuzzleIndex),
    Back,
}

impl From<Move> for Action {
    fn from(change: Move) -> Self {
        Self::Cursor(change)
    }
}

impl Attempt {
    pub fn new(place: PuzzleIndex) -> Self {
        let game = place.puzzle().game.clone();
        let cursor = Cursor::new(&game);
        Self {
            place,
            game,
            cursor,
            state: State::Fresh,
            refusal: None,
        }
    }

    fn is_players_turn(&self) -> bool {
        !matches!(
            self.state,
            State::Checking(_) | State::Answered(Answer::Escapes { .. }) | State::Solved
        )
    }

    fn place(&mut self, point: Point, ctx: &mut Context) {
        if let Err(refusal) = self.game.play(point) {
            self.refusal = Some(refusal);
        } else if self.game.outcome().is_some() {
            self.state = State::Solved;
            ctx.achieve(Progress {
                puzzles: [self.place.puzzle().id()].into(),
                ..Progress::default()
            });
        } else {
            let game = self.game.clone();
            self.state = State::Checking(
                ctx.spawn(move |link| link.offer(puzzle::answer(&game, link.stop()))),
            );
        }
    }

    /// Back to before the player's last move.
    fn take_back(&mut self) {
        let start = self.place.puzzle().game.moves().len();
        let played = (self.game.moves().len() - start).saturating_sub(1);
        self.game = self.game.rewound(start + played - played % 2);
        self.state = State::Fresh;
    }

    fn message(&self, lang: Lang) -> Message {
        let puzzle = self.place.puzzle();
        if let Some(refusal) = self.refusal {
            return Message::refusal(&self.game, refusal.into(), lang);
        }
        let (tone, headline, detail) = match self.state {
            State::Fresh => (
                Tone::Plain,
                text::task(lang, puzzle),
                text::advice(puzzle.grade).of(lang).into(),
            ),
            State::Checking(_) => (Tone::Info, text::CHECKING.of(lang).into(), String::new()),
            State::Answered(Answer::Defends { reply, left }) => (
                Tone::Good,
                text::ON_TRACK.of(lang).into(),
                text::moves_left(lang, reply, left),
            ),
            State::Answered(Answer::Trapped { block, foul, .. }) => (
                Tone::Good,
                text::TRAPPED.of(lang).into(),
                text::trap(lang, block, foul),
            ),
            State::Answered(Answer::Escapes { reply }) => (
                Tone::Bad,
                text::ESCAPED.of(lang).into(),
                text::escape(lang, reply),
            ),
            State::Hinting(_) => (Tone::Info, coach::SEEKING.of(lang).into(), String::new()),
            State::Hinted(point) => (
                Tone::Good,
                coach::hint(lang, point, self.game.size()),
                text::advice(puzzle.grade).of(lang).into(),
            ),
            State::Solved => (
                Tone::Good,
                text::SOLVED.of(lang).into(),
                text::SOLVED_DETAIL.of(lang).into(),
            ),
        };
        Message::new(tone, headline, detail)
    }
}

impl Page for Attempt {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let PuzzleIndex { grade, index } = self.place;
        let task = text::task(lang, self.place.puzzle());
        (
            text::PUZZLES.of(lang),
            format!(
                "{} {}/{} · {task}",
                text::grade(grade).of(lang),
                index + 1,
                grade.puzzles().len()
            ),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        let next = self.place.along(1);
        if self.cursor.is_typing() {
            return self.cursor.keys(Action::Place);
        }
        let keys = match self.state {
            State::Solved => Keymap::new().key(Key::Enter, text::NEXT, Action::Go(next)),
            State::Answered(Answer::Escapes { .. }) => Keymap::new()
                .key(Key::Enter, text::RETRY, Action::TakeBack)
                .or('1')
                .or(Key::Backspace),
            _ => self
                .cursor
                .keys(Action::Place)
                .key('1', omok::UNDO, Action::TakeBack)
                .or(Key::Backspace)
                .key('2', omok::HINT, Action::Hint)
                .key('3', text::NEXT, Action::Go(next)),
        };
        keys.key('4', text::AGAIN, Action::Go(self.place))
            .key(Key::Esc, text::LIST, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Cursor(change) if !self.cursor.apply(change) => return,
            Action::Place(point) => self.cursor.go_to(point),
            _ => {}
        }
        self.refusal = None;
        match action {
            Action::Place(point) if self.is_players_turn() => self.place(point, ctx),
            Action::Hint if self.is_players_turn() => {
                let game = self.game.clone();
                self.state = State::Hinting(
                    ctx.spawn(move |link| link.offer(puzzle::key_move(&game, link.stop()))),
                );
            }
            Action::Cursor(_) | Action::Place(_) | Action::Hint => {}
            Action::TakeBack => self.take_back(),
            Action::Go(place) => *self = Self::new(place),
            Action::Back => ctx.open(OmokRoute::Puzzles(Some(self.place))),
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        self.cursor.paste(text);
    }

    fn wake(&mut self, _ctx: &mut Context) {
        match &self.state {
            State::Checking(job) => {
                if let Some(answer) = job.poll() {
                    self.refusal = self.game.play(answer.reply()).err();
                    self.state = State::Answered(answer);
                }
            }
            State::Hinting(job) => {
                if let Some(point) = job.poll() {
                    self.state = State::Hinted(point);
                }
            }
            _ => {}
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (layout, lang) = (BoardLayout::new(area, self.game.size()), canvas.lang);
        let mut board = BoardView::new(&self.game);
        let mut message = self.message(lang);
        if matches!(self.state, State::Checking(_)) || self.is_players_turn() {
            board.cursor = Some(self.cursor.point);
            layout.on_pointer(canvas, |point| Move::Hover(point).into(), Action::Place);
        }
        if self.is_players_turn()
            && self.refusal.is_none()
            && let Some(explanation) = explain(&self.game, self.cursor.point)
        {
            (message, board.lit) = (
                Message::ruling(&self.game, explanation.ruling, lang),
                explanation.stones,
            );
        }
        let message = self
            .cursor
            .message(!board.lit.is_empty(), lang)
            .unwrap_or(message);
        // Black's forbidden points are what White's traps are made of.
        board.mark_blacks_fouls();
        if let State::Hinted(point) = self.state {
            board.marks.push((point, Mark::Hint));
        }
        board.render(canvas, layout);
        let players = Players {
            names: text::names(lang, self.place.puzzle()),
            to_act: self.game.to_move(),
            clock: None,
        };
        let rest = side::draw(canvas, layout.side, &self.game, &players, &message);
        side::moves(canvas, rest, &self.game);
    }

    fn guide(&self) -> &'static [Topic] {
        text::GUIDE
    }
}
