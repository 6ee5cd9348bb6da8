//! A finished game, guess by guess: how much was skill and how much luck.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::park::piles;
use crate::games::baseball::Clues;
use crate::games::baseball::review::{Review, Turn};
use crate::text::baseball::{coach as text, guide, play, setup, short_score};
use crate::text::{Lang, Phrase, Topic, shell};
use crate::tui::canvas::{below, centred};
use crate::tui::widgets::first_visible;
use crate::tui::{Canvas, Context, Job, Key, Keymap, Page};

const WORD_WIDTH: u16 = 8;
const SUMMARY_HEIGHT: u16 = 6;

pub struct ReviewPage {
    clues: Clues,
    job: Job<Review>,
    review: Option<Review>,
    selected: usize,
}

pub enum Action {
    Step(isize),
    Select(usize),
    Back,
}

impl ReviewPage {
    pub fn new(clues: Clues, ctx: &mut Context) -> Self {
        let game = clues.clone();
        let job = ctx.spawn(move |link| link.offer(Review::of(&game, link.stop())));
        Self {
            clues,
            job,
            review: None,
            selected: 0,
        }
    }

    fn table(&self, canvas: &mut Canvas<Action>, area: Rect, turns: &[Turn]) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.panel(area, "");
        let fixed = [3, 11, 13, 5].map(Constraint::Length);
        let widths = fixed.into_iter().chain([Constraint::Fill(1); 2]);
        let columns = Layout::horizontal(widths).spacing(1 + inside.width / 90);
        let [_, headings @ ..] = columns.areas::<6>(inside);
        let names = [text::GUESS, text::LEFT, text::BEST, text::SKILL, text::LUCK];
        for (spot, name) in headings.into_iter().zip(names) {
            canvas.line(spot, Line::styled(name.of(lang), theme.dim));
        }

        let body = below(inside, 1);
        let step = if usize::from(body.height) >= 2 * turns.len() {
            2
        } else {
            1
        };
        let first = first_visible(self.selected, turns.len(), body.height);
        let rows = below(body, step - 1).rows().step_by(step.into());
        for (row, (index, turn)) in rows.zip(turns.iter().enumerate().skip(first)) {
            let [number, guess, left, best, skill, luck] = columns.areas(row);
            canvas.line(number, Line::styled((index + 1).to_string(), theme.dim));
            let score = Span::styled(
                format!(" {}", short_score(lang, turn.clue.score)),
                theme.dim,
            );
            canvas.line(
                guess,
                vec![
                    Span::styled(turn.clue.guess.to_string(), theme.strong),
                    score,
                ],
            );
            canvas.line(left, format!("{:>5} → {}", turn.before, turn.after));
            let style = if turn.best == turn.clue.guess {
                theme.good
            } else {
                theme.accent
            };
            canvas.line(best, Line::styled(turn.best.to_string(), style));
            meter(
                canvas,
                skill,
                turn.skill,
                text::skill_word(turn.skill),
                theme.good,
            );
            meter(
                canvas,
                luck,
                turn.luck,
                text::luck_word(turn.luck),
                theme.special,
            );
            canvas.on_click(row, Action::Select(index));
            if index == self.selected {
                canvas.tint(number.union(guess), theme.selected);
            }
        }
        canvas.scrollbar(body, first, turns.len());
    }

    fn detail(&self, canvas: &mut Canvas<Action>, area: Rect, turn: &Turn) {
        let (theme, lang, mode) = (canvas.theme, canvas.lang, self.clues.mode());
        let inside = canvas.frame(area, &play::call(lang, turn.clue), theme.faint, theme.key);
        let rest = canvas.paragraph(inside, &text::on_choice(lang, turn), theme.good);
        let luck = text::on_luck(lang, turn, turn.clue.score.wins(mode));
        let rest = canvas.paragraph(rest, &luck, theme.special);
        if rest.height > 2 {
            canvas.line(
                below(rest, 1),
                Line::styled(text::PILES.of(lang), theme.strong),
            );
            piles(
                canvas,
                below(rest, 2),
                mode,
                &turn.split,
                Some(turn.clue.score),
            );
        }
    }

    fn summary(&self, canvas: &mut Canvas<Action>, area: Rect, review: &Review) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.panel(area, text::WHOLE_GAME.of(lang));
        let (skill, luck) = (review.skill(), review.luck());
        let meters = [
            (text::SKILL, skill, text::skill_word(skill), theme.good),
            (text::LUCK, luck, text::luck_word(luck), theme.special),
        ];
        let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(3);
        for (half, (name, share, word, style)) in halves.areas::<2>(inside).into_iter().zip(meters)
        {
            let parts = Layout::horizontal([Constraint::Length(6), Constraint::Fill(1)]);
            let [label, bar] = parts.areas(half);
            canvas.line(label, Line::styled(name.of(lang), theme.strong));
            meter(canvas, bar, share, word, style);
        }
        let words = text::summary(lang, review);
        canvas.paragraph(below(inside, 2), &words, theme.text);
    }
}

/// A bar with a word for it.
fn meter<A>(canvas: &mut Canvas<A>, area: Rect, share: f64, word: Phrase, style: Style) {
    let parts = Layout::horizontal([Constraint::Fill(1), Constraint::Length(WORD_WIDTH)]);
    let [bar, label] = parts.spacing(1).areas(area);
    canvas.gauge(bar, share, style);
    canvas.line(label, word.of(canvas.lang));
}

impl Page for ReviewPage {
    type Action = Action;

    fn title(&self, lang: Lang) -> (&'static str, String) {
        let mode = setup::mode(self.clues.mode()).of(lang);
        (
            setup::NAME.of(lang),
            format!("{} · {mode}", text::REVIEW.of(lang)),
        )
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap::new()
            .vertical(shell::MOVE, Action::Step)
            .key(Key::Esc, shell::BACK, Action::Back)
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Step(by) => {
                let last = self.clues.list().len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(by).min(last);
            }
            Action::Select(index) => self.selected = index,
            Action::Back => ctx.back(),
        }
    }

    fn wake(&mut self, _ctx: &mut Context) {
        if let Some(review) = self.job.poll() {
            self.review = Some(review);
        }
    }

    fn render(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let Some(review) = &self.review else {
            let waiting = Line::styled(play::THINKING.of(canvas.lang), canvas.theme.dim);
            return canvas.line(centred(area, area.width, 1), waiting.centered());
        };
        let room = centred(area.inner(Margin::new(1, 0)), 104, 42);
        // The table takes what it can use, and the chart of the chosen guess what is left.
        let spare = room.height - SUMMARY_HEIGHT - 4;
        let count = review.turns.len().min(room.height.into()) as u16;
        let table = if 2 * count + 3 <= spare {
            2 * count + 3
        } else {
            (count + 3).min(spare)
        };
        let chart = match spare - table {
            ..5 => 0,
            rows => rows.min(11),
        };
        let heights = [table, 4 + chart, SUMMARY_HEIGHT];
        let whole = centred(room, room.width, heights.iter().sum());
        let [table, detail, summary] = Layout::vertical(heights).areas(whole);
        self.table(canvas, table, &review.turns);
        if let Some(turn) = review.turns.get(self.selected) {
            self.detail(canvas, detail, turn);
        }
        self.summary(canvas, summary, review);
    }

    fn guide(&self) -> &'static [Topic] {
        guide::REVIEW
    }
}
