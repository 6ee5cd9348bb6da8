//! The lessons, one after another on one board.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use super::board::{BoardLayout, BoardView, Mark};
use super::cursor::{Cursor, Move};
use super::side::{Message, Tone};
use crate::games::Progress;
use crate::games::omok::engine::Threat;
use crate::games::omok::lesson::{Lesson, Outcome};
use crate::games::omok::puzzle::Training;
use crate::games::omok::renju::explain;
use crate::games::omok::{Game, Point};
use crate::text::omok::{self, guide, lessons as text, shapes};
use crate::text::{Lang, Topic, shell};
use crate::tui::canvas::bands;
use crate::tui::route::OmokRoute;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Key, Keymap, Page};

const MESSAGE_ROWS: u16 = 8;

pub struct Lessons {
    lesson: Lesson,
    done: Vec<Lesson>,
    game: Game,
    cursor: Cursor,
    /// Of the player's last move.
    outcome: Option<Outcome>,
    hint: Option<Point>,
    lit: Vec<Point>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Cursor(Move),
    Place(Point),
    Hint,
    Go(Lesson),
    Puzzles,
    Back,
}

impl From<Move> for Action {
    fn from(change: Move) -> Self {
        Self::Cursor(change)
    }
}

impl Lessons {
    /// On the first that is not done.
    pub fn new(progress: &Progress) -> Self {
        let is_done = |it: &Lesson| progress.training.lessons.contains(it.word());
        let (done, left): (_, Vec<_>) = Lesson::ALL.into_iter().partition(is_done);
        Self::at(left.first().copied().unwrap_or(Lesson::ALL[0]), done)
    }

    fn at(lesson: Lesson, done: Vec<Lesson>) -> Self {
        let game = lesson.start();
        let mut cursor = Cursor::new(&game);
        cursor.go_to(Lesson::NEUTRAL);
        Self {
            lesson,
            done,
            cursor,
            game,
            outcome: None,
            hint: None,
            lit: Vec::new(),
        }
    }

    const fn is_learnt(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Learnt(_)))
    }

    fn place(&mut self, point: Point, ctx: &mut Context) {
        self.cursor.go_to(point);
        let (outcome, mover) = (self.lesson.judge(&self.game, point), self.game.to_move());
        if let Outcome::Learnt(game) | Outcome::Answered(_, game) = &outcome {
            let made = || Threat::stones(&self.game, point, mover);
            self.lit = explain(&self.game, point).map_or_else(made, |it| it.stones);
            (self.game, self.hint) = (game.clone(), None);
        }
        self.outcome = Some(outcome);
        if self.is_learnt() && !self.done.contains(&self.lesson) {
            self.done.push(self.lesson);
            let training = Training {
                lessons: [self.lesson.word().to_owned()].into(),
                ..Training::default()
            };
            ctx.achieve(training.into());
        }
    }

    fn message(&self, lang: Lang) -> Message {
        let (words, size) = (text::words(self.lesson), self.game.size());
        let task = words.task.of(lang);
        match &self.outcome {
            None => Message::new(Tone::Plain, words.name.of(lang), task),
            Some(Outcome::Learnt(_)) => {
                Message::new(Tone::Good, text::LEARNT.of(lang), words.point.of(lang))
            }
            Some(Outcome::Answered(reply, _)) => Message::new(
                Tone::Good,
                text::GO_ON.of(lang),
                shapes::reply(lang, *reply, size),
            ),
            Some(Outcome::Missed(step, reply)) => {
                let headline = text::not_there(lang, &shapes::labelled(lang, *step, size));
                let then = reply.map(|it| text::then(lang, &shapes::labelled(lang, it, size)));
                Message::new(Tone::Bad, headline, then.unwrap_or_default() + task)
            }
            Some(Outcome::Refused(refusal)) => {
                Message::new(Tone::Bad, omok::illegal(lang, *refusal), task)
            }
        }
    }
}

impl Page for Lessons {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        (
            text::LESSONS.of(lang),
            text::done_count(lang, self.done.len(), Lesson::ALL.len()),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        if self.cursor.is_typing() {
            return self.cursor.keys(Action::Place);
        }
        let [previous, next] = [-1, 1].map(|by| Action::Go(next_of(&Lesson::ALL, self.lesson, by)));
        let keys = match (self.is_learnt(), Lesson::ALL.last() == Some(&self.lesson)) {
            (true, true) => Keymap::new().key(Key::Enter, text::FINISH, Action::Puzzles),
            (true, false) => Keymap::new().key(Key::Enter, text::NEXT, next).or('3'),
            (false, _) => (self.cursor.keys(Action::Place))
                .key('2', omok::HINT, Action::Hint)
                .key('3', text::NEXT, next),
        };
        keys.key('1', text::PREVIOUS, previous)
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Cursor(change) => drop(self.cursor.apply(change)),
            Action::Place(point) => self.place(point, ctx),
            Action::Hint => self.hint = self.lesson.hint(&self.game),
            Action::Go(lesson) => *self = Self::at(lesson, std::mem::take(&mut self.done)),
            Action::Puzzles => ctx.open(OmokRoute::Puzzles(None)),
            Action::Back => ctx.back(),
        }
    }

    fn paste(&mut self, text: &str, _ctx: &mut Context) {
        self.cursor.paste(text);
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let layout = BoardLayout::new(area, self.game.size(), canvas.look())
            .with_taller_side(area, MESSAGE_ROWS + Lesson::ALL.len() as u16 + 2);
        let mut board = BoardView::new(&self.game);
        board.mark_blacks_fouls();
        if self.lesson.hides_fouls() && !self.is_learnt() {
            board.marks.clear();
        }
        board
            .marks
            .extend(self.hint.map(|point| (point, Mark::Hint)));
        board.lit.clone_from(&self.lit);
        if !self.is_learnt() {
            board.cursor = Some(self.cursor.point);
            layout.on_pointer(canvas, |point| Move::Hover(point).into(), Action::Place);
        }
        board.render(canvas, layout);

        let rows = (layout.side.height - MESSAGE_ROWS).min(Lesson::ALL.len() as u16 + 2);
        let [words, list] = bands(layout.side, [MESSAGE_ROWS, rows]);
        let message = self
            .cursor
            .message(false, lang)
            .unwrap_or_else(|| self.message(lang));
        message.render(canvas, words.inner(Margin::new(2, 0)));
        let list = canvas.panel(list, "");
        let row = |index: usize| {
            let tick = match self.done.contains(&Lesson::ALL[index]) {
                true => Span::styled("●", theme.good),
                false => Span::styled("○", theme.dim),
            };
            Row::new([tick, text::words(Lesson::ALL[index]).name.of(lang).into()])
        };
        let widths = [Constraint::Length(1), Constraint::Fill(1)];
        for (spot, index) in canvas.list(
            list,
            &widths,
            (self.lesson as usize, Lesson::ALL.len()),
            row,
        ) {
            canvas.on_click(spot, Action::Go(Lesson::ALL[index]));
        }
    }

    fn guide(&self) -> &'static [Topic] {
        &[guide::AIM, guide::TACTICS, guide::RENJU, guide::MARKS]
    }
}
