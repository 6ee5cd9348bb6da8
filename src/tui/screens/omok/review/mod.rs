//! Stepping through a game while the engine works out where it turned.

mod chart;
#[cfg(test)]
mod tests;
mod view;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;

use crate::games::omok::engine::{Analyser, Analysis};
use crate::games::omok::record::{Move, Record};
use crate::games::omok::review::{Review, TurningPoint};
use crate::games::omok::{Game, Match, Opening, Player};
use crate::text::omok::{self as omok, review as text};
use crate::text::{Lang, Topic, shell};
use crate::tui::route::OmokRoute;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};

pub struct ReviewPage {
    record: Arc<Record>,
    /// The record on another board, and under another rule, where those were assumed.
    next_size: Option<Record>,
    next_rule: Option<Record>,
    review: Review,
    turning_points: Vec<TurningPoint>,
    analysing: Option<Job<Review>>,
    /// How many of the game's moves are on the board.
    moves: usize,
    /// How many moves of the better line stand in place of the last of them.
    detour: Option<usize>,
    numbering: Numbering,
    export: Option<Export>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbering {
    /// Every stone on the large board; on the small one, where numbers touch, the latest.
    Readable,
    Off,
    All,
}

impl Numbering {
    const ALL: [Self; 3] = [Self::Readable, Self::Off, Self::All];
}

enum Export {
    Writing(Job<io::Result<PathBuf>>),
    Written(io::Result<PathBuf>),
}

pub enum Action {
    Step(isize),
    Jump(isize),
    Show(usize),
    Detour,
    TakeOver,
    Export,
    NextSize,
    NextRule,
    NextNumbering,
    ToggleAnalysis,
    Back,
}

impl ReviewPage {
    pub fn new(record: Record, ctx: &mut Context) -> Self {
        let record = Arc::new(record);
        let review = Review::new(record.clone());
        Self {
            next_size: record.with_next_size(),
            next_rule: record.with_next_rule(),
            moves: record.moves().len(),
            analysing: Some(analyse(review.clone(), ctx)),
            record,
            review,
            turning_points: Vec::new(),
            detour: None,
            numbering: Numbering::Readable,
            export: None,
        }
    }

    fn length(&self) -> usize {
        self.record.moves().len()
    }

    fn is_analysed(&self) -> bool {
        let (done, all) = self.review.progress();
        done == all
    }

    /// What the engine would have played in place of the move showing, if that differs.
    fn alternative(&self) -> Option<&Analysis> {
        let index = self.moves.checked_sub(1)?;
        self.review
            .analysis(index)
            .filter(|analysis| Move::Stone(analysis.best) != self.record.moves()[index])
    }

    /// The position on the board.
    fn shown(&self) -> Game {
        let Some((steps, analysis)) = self.detour.zip(self.alternative()) else {
            return self.record.position(self.moves);
        };
        let mut game = self.record.position(self.moves - 1);
        // The engine's line is legal; were it not, the board would stop where it went wrong.
        let _ = analysis
            .line
            .iter()
            .take(steps)
            .try_for_each(|&point| game.play(point));
        game
    }

    fn show(&mut self, moves: usize) {
        (self.moves, self.detour) = (moves.min(self.length()), None);
    }

    fn step(&mut self, by: isize) {
        match self.detour.zip(self.alternative()) {
            Some((steps, analysis)) => {
                self.detour = Some(steps.saturating_add_signed(by).min(analysis.line.len()))
            }
            None => self.show(self.moves.saturating_add_signed(by)),
        }
    }

    /// To the next turning point that way, coming round at the ends.
    fn jump(&mut self, by: isize) {
        let mut numbers = self.turning_points.iter().map(|point| point.number);
        let target = if by < 0 {
            numbers
                .clone()
                .rfind(|&number| number < self.moves)
                .or(numbers.next_back())
        } else {
            numbers
                .clone()
                .find(|&number| number > self.moves)
                .or(numbers.next())
        };
        self.show(target.unwrap_or(self.moves));
    }

    /// The position showing, or the last before a five. A match is saved as its moves, so
    /// it cannot start from stones that taking turns would not have left.
    fn playable(&self) -> Option<Game> {
        let mut shown = self.shown();
        if shown.outcome().is_some() {
            shown.undo();
        }
        shown.in_turns()
    }

    /// Starts again with the same moves under other conditions.
    fn reread(&mut self, record: Option<Record>, ctx: &mut Context) {
        if let Some(record) = record {
            *self = Self {
                moves: self.moves.min(record.moves().len()),
                numbering: self.numbering,
                ..Self::new(record, ctx)
            };
        }
    }

    fn take_over(&self, ctx: &mut Context) {
        let Some(game) = self.playable() else {
            return;
        };
        let engine = Player::Engine(ctx.look.settings.omok.level);
        let state = Match::against(engine, game.to_move(), game);
        ctx.open(OmokRoute::TakeOver(state.into()));
    }
}

fn analyse(mut review: Review, ctx: &mut Context) -> Job<Review> {
    ctx.spawn(move |link| {
        let mut analyser = Analyser::default();
        while review.advance(&mut analyser, link.stop()) {
            link.send(review.clone());
        }
    })
}

impl Page for ReviewPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let record = &self.record;
        let mut details = vec![
            omok::conditions(lang, record.rule(), record.size()),
            omok::move_count(lang, self.length()),
        ];
        let procedure = record
            .opening
            .map(|it| it.0)
            .filter(|it| !matches!(it, Opening::Named(_)));
        let openings = procedure
            .into_iter()
            .chain(record.named_opening().map(Opening::Named));
        details.extend(openings.map(|it| omok::opening::name(lang, it)));
        details.extend(record.clock.map(|it| omok::clock::name(lang, Some(it))));
        details.extend(record.ending().map(|ending| omok::result(lang, ending)));
        (text::REVIEW.of(lang), details.join(" · "))
    }

    fn keys(&self) -> Keymap<Action> {
        let keys = Keymap::new().horizontal(text::STEP, Action::Step);
        if self.detour.is_some() {
            return keys
                .key('1', text::TAKE_OVER, Action::TakeOver)
                .key(Key::Esc, text::TO_GAME, Action::Show(self.moves))
                .or(Key::Enter);
        }
        let analysis = if self.analysing.is_some() {
            text::STOP
        } else {
            text::ANALYSE
        };
        keys.vertical(text::JUMP, Action::Jump)
            .when(!self.turning_points.is_empty())
            .key(Key::Enter, text::BETTER, Action::Detour)
            .when(self.alternative().is_some())
            .key('1', text::TAKE_OVER, Action::TakeOver)
            .when(self.playable().is_some())
            .key('2', text::EXPORT, Action::Export)
            .key('3', analysis, Action::ToggleAnalysis)
            .when(!self.is_analysed())
            .key('4', text::NUMBERS, Action::NextNumbering)
            .key('5', text::OTHER_SIZE, Action::NextSize)
            .help_only()
            .when(self.next_size.is_some())
            .key('6', text::OTHER_RULE, Action::NextRule)
            .help_only()
            .when(self.next_rule.is_some())
            .key(Key::Home, text::FIRST, Action::Show(0))
            .help_only()
            .key(Key::End, text::LAST, Action::Show(self.length()))
            .help_only()
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        self.export = None;
        match action {
            Action::Step(by) => self.step(by),
            Action::Jump(by) => self.jump(by),
            Action::Show(moves) => self.show(moves),
            Action::Detour => self.detour = Some(1),
            Action::TakeOver => self.take_over(ctx),
            Action::Export => {
                self.export = Some(Export::Writing(ctx.export(Record::clone(&self.record))))
            }
            Action::NextSize => self.reread(self.next_size.clone(), ctx),
            Action::NextRule => self.reread(self.next_rule.clone(), ctx),
            Action::NextNumbering => self.numbering = next_of(&Numbering::ALL, self.numbering, 1),
            Action::ToggleAnalysis => {
                if self.analysing.take().is_none() {
                    self.analysing = Some(analyse(self.review.clone(), ctx));
                }
            }
            Action::Back => ctx.back(),
        }
    }

    fn wake(&mut self, _ctx: &mut Context) {
        if let Some(review) = self
            .analysing
            .as_ref()
            .and_then(|job| std::iter::from_fn(|| job.poll()).last())
        {
            self.turning_points = review.turning_points();
            self.review = review;
            if self.is_analysed() {
                self.analysing = None;
            }
        }
        if let Some(Export::Writing(job)) = &self.export
            && let Some(result) = job.poll()
        {
            self.export = Some(Export::Written(result));
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        self.view(canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        text::GUIDE
    }
}
