//! A finished game, guess by guess: how much was skill and how much luck.

mod view;

use ratatui::layout::Rect;

use crate::games::baseball::Clues;
use crate::games::baseball::Game;
use crate::games::baseball::review::Review;
use crate::text::baseball::{coach as text, guide, play, setup};
use crate::text::{Lang, Topic, shell};
use crate::tui::widgets::cycle;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};

pub struct ReviewPage {
    /// Those that made a guess.
    sides: Vec<SideReview>,
    shown: usize,
    selected: usize,
}

struct SideReview {
    name: String,
    clues: Clues,
    job: Job<Review>,
    review: Option<Review>,
}

pub enum Action {
    Step(isize),
    Select(usize),
    NextSide(isize),
    Show(usize),
    Back,
}

impl ReviewPage {
    pub fn new(game: &Game, ctx: &mut Context) -> Self {
        let mut sides = play::sides(ctx.look.lang, game);
        sides.retain(|(_, clues)| !clues.list().is_empty());
        let judge = |(name, clues): (String, &Clues)| {
            let judged = clues.clone();
            let job = ctx.spawn(move |link| link.offer(Review::of(&judged, link.stop())));
            SideReview {
                name,
                clues: clues.clone(),
                job,
                review: None,
            }
        };
        Self {
            sides: sides.into_iter().map(judge).collect(),
            shown: 0,
            selected: 0,
        }
    }

    fn side(&self) -> Option<&SideReview> {
        self.sides.get(self.shown)
    }
}

impl Page for ReviewPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let mode = self.side().map(|side| side.clues.mode());
        setup::heading(lang, text::REVIEW, mode.unwrap_or_default(), true)
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::Step)
            .horizontal(text::OTHER_SIDE, Action::NextSide)
            .when(self.sides.len() > 1)
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Step(by) => self.selected = self.selected.saturating_add_signed(by),
            Action::Select(index) => self.selected = index,
            Action::NextSide(by) => self.shown = cycle(self.shown, by, self.sides.len()),
            Action::Show(index) => self.shown = index,
            Action::Back => ctx.back(),
        }
        let guesses = self.side().map_or(0, |side| side.clues.list().len());
        self.selected = self.selected.min(guesses.saturating_sub(1));
    }

    fn wake(&mut self, _ctx: &mut Context) {
        for side in &mut self.sides {
            side.review = side.review.take().or_else(|| side.job.poll());
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        self.view(canvas, area);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::REVIEW
    }
}
