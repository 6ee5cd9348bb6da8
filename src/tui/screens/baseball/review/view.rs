//! Draws a review: the table of guesses, the chosen one, and the whole game.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewPage, SideReview};
use crate::games::baseball::review::{Review, Turn};
use crate::games::baseball::{Code, Mode};
use crate::text::Phrase;
use crate::text::baseball::{coach as text, play, short_score};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};
use crate::tui::screens::baseball::park::{Scoreboard, piles};
use crate::tui::widgets::first_visible;

const WORD_WIDTH: u16 = 9;
/// A frame around a contradiction, the choice, the luck and the two lists of secrets.
const DETAIL_HEIGHT: u16 = 7;
/// From this width on, the chart stands beside the words.
const SIDE_BY_SIDE: u16 = 108;
const BOARD_WIDTH: u16 = 62;

impl ReviewPage {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let Some(
            side @ SideReview {
                review: Some(review),
                ..
            },
        ) = self.side()
        else {
            let waiting = Line::styled(play::THINKING.of(canvas.lang), canvas.theme.dim);
            return canvas.line(centred(area, area.width, 1), waiting.centered());
        };
        let has_board = area.width >= BOARD_WIDTH + SIDE_BY_SIDE + 4;
        let board_width = if has_board { BOARD_WIDTH + 2 } else { 0 };
        let room = centred(area.inner(Margin::new(1, 0)), board_width + 130, 52);

        // The table takes what it can use, and the chosen guess what is left.
        let summary = if room.height >= 28 { 6 } else { 5 };
        let spare = room.height - summary - DETAIL_HEIGHT;
        let count = review.turns.len().min(room.height.into()) as u16;
        let table = match 2 * count + 3 {
            roomy if roomy + 4 <= spare => roomy,
            _ => (count + 3).min(spare),
        };
        let heights = [table, DETAIL_HEIGHT + (spare - table).min(14), summary];
        let whole = centred(room, room.width, heights.iter().sum());
        let [board, rest] =
            Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]).areas(whole);
        let [table, detail, summary] = Layout::vertical(heights).areas(rest);
        self.table(canvas, table, &review.turns);
        self.tabs(canvas, table.inner(Margin::new(2, 0)));
        if let Some(turn) = review.turns.get(self.selected) {
            self.detail(canvas, detail, side.clues.mode(), turn);
        }
        self.summary(canvas, summary, review);
        if has_board {
            self.board(
                canvas,
                Rect {
                    width: BOARD_WIDTH,
                    ..board
                },
                side,
            );
        }
    }

    fn board(&self, canvas: &mut Canvas<Action>, area: Rect, side: &SideReview) {
        let board = Scoreboard {
            anchor: Some(self.selected),
            selected: Some(self.selected),
            ..Scoreboard::new(&side.name, &side.clues)
        };
        for (index, row) in board.draw(canvas, area) {
            canvas.on_click(row, Action::Select(index));
        }
    }

    fn tabs(&self, canvas: &mut Canvas<Action>, mut row: Rect) {
        for (index, side) in self
            .sides
            .iter()
            .enumerate()
            .filter(|_| self.sides.len() > 1)
        {
            let pointer = if index == self.shown { "▸ " } else { "" };
            let label = format!("{pointer}{}", side.name);
            row = canvas.button(row, &label, index == self.shown, Action::Show(index));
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
                text::fortune_word(turn),
                theme.special,
            );
            canvas.on_click(row, Action::Select(index));
            if index == self.selected {
                canvas.tint(number.union(guess), theme.selected);
            }
        }
        canvas.scrollbar(body, first, turns.len());
    }

    fn detail(&self, canvas: &mut Canvas<Action>, area: Rect, mode: Mode, turn: &Turn) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let inside = canvas.frame(area, &play::call(lang, turn.clue), theme.faint, theme.key);
        let inside = inside.inner(Margin::new(0, inside.height / 14));
        let halves = Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).spacing(3);
        let beside =
            (area.width >= SIDE_BY_SIDE && inside.height >= 8).then(|| halves.areas(inside));
        let mut rest = beside.map_or(inside, |[words, _]| words);
        let list = |name: Phrase, secrets: &Option<Vec<Code>>| {
            let secrets = Vec::from_iter(secrets.as_ref()?.iter().map(Code::to_string));
            Some(format!("{}: {}", name.of(lang), secrets.join(" ")))
        };
        let lines = [
            (text::contradiction(lang, turn), theme.accent),
            (Some(text::on_choice(lang, turn)), theme.good),
            (Some(text::on_luck(lang, turn)), theme.special),
            (list(text::BEFORE, &turn.few_before), theme.text),
            (
                list(text::AFTER, &turn.few_after).filter(|_| turn.after < turn.before),
                theme.strong,
            ),
        ];
        let air = u16::from(beside.is_some() && inside.height >= 14);
        for (words, style) in lines {
            if let Some(words) = words {
                rest = below(canvas.paragraph(rest, &words, style), air);
            }
        }
        let chart = beside.map_or(below(rest, 1), |[_, chart]| chart);
        if chart.height > 3 {
            canvas.line(chart, Line::styled(text::PILES.of(lang), theme.strong));
            piles(
                canvas,
                below(chart, 1),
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
        canvas.paragraph(below(inside, inside.height - 2), &words, theme.text);
    }
}

/// A bar with a word for it.
fn meter<A>(canvas: &mut Canvas<A>, area: Rect, share: f64, word: Phrase, style: Style) {
    let parts = Layout::horizontal([Constraint::Fill(1), Constraint::Length(WORD_WIDTH)]);
    let [bar, label] = parts.spacing(1).areas(area);
    canvas.gauge(bar, share, style);
    canvas.line(label, word.of(canvas.lang));
}
