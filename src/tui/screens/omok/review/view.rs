//! What a review looks like.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Action, Export, Numbering, ReviewPage};
use crate::games::omok::record::Move;
use crate::games::omok::review::TurningPoint;
use crate::games::omok::{Game, Stone};
use crate::text::omok::{self as omok, record, review as text};
use crate::text::{Lang, inert};
use crate::tui::Canvas;
use crate::tui::canvas::{below, width};
use crate::tui::screens::omok::board::{BoardLayout, BoardView, Mark, Numbers, chip};
use crate::tui::screens::omok::side::{Message, Tone};
use crate::tui::widgets::first_visible;

const LATEST_NUMBERED: usize = 12;
/// More than any panel shows of a name or a comment.
const MOST_SHOWN: usize = 600;

impl ReviewPage {
    pub(super) fn view(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let shown = self.shown();
        let layout = BoardLayout::new(area, shown.size());
        let mut board = BoardView::new(&shown);
        if self.detour.is_some() {
            let before = self.record.stone_number(self.moves - 1);
            board.numbers = Some(Numbers {
                counted_after: before,
                hidden: before,
            });
        } else {
            let hidden = match self.numbering {
                Numbering::Readable if !layout.is_large() => {
                    Some(shown.moves().len().saturating_sub(LATEST_NUMBERED))
                }
                Numbering::Readable | Numbering::All => Some(0),
                Numbering::Off => None,
            };
            board.numbers = hidden.map(|hidden| Numbers {
                counted_after: 0,
                hidden,
            });
            board
                .marks
                .extend(self.turning_point().map(|point| (point.better, Mark::Hint)));
            board.cursor = self.record.foul_at(self.moves).map(|(point, _)| point);
        }
        board.render(canvas, layout);

        let rows = Layout::vertical([
            Constraint::Fill(8),
            Constraint::Fill(7),
            Constraint::Fill(6),
        ]);
        let [chart, words, list] = rows.areas(layout.side);
        let words = self.assumptions(canvas, words);
        let inside = canvas.panel(chart, "");
        self.name(canvas, Stone::White, chart);
        self.name(canvas, Stone::Black, below(chart, chart.height - 1));
        self.chart(canvas, inside);

        let rest = self
            .message(&shown, canvas.lang)
            .render(canvas, words.inner(Margin::new(2, 0)));
        if let Some(comment) = self
            .record
            .comments
            .get(&self.moves)
            .filter(|_| self.detour.is_none())
        {
            canvas.paragraph(rest, &safe(comment), canvas.theme.dim);
        }
        self.list(canvas, list);
    }

    /// What the file left open, each with the key that changes it. Returns the rows left above.
    fn assumptions(&self, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
        let Some(assumed) = self.record.assumed() else {
            return area;
        };
        let (theme, lang) = (canvas.theme, canvas.lang);
        let (size, rule) = (
            omok::size(self.record.size()),
            omok::rule(self.record.rule()),
        );
        let guesses = [
            (
                assumed.size,
                size.as_str(),
                "[5]",
                &self.next_size,
                Action::NextSize,
            ),
            (
                assumed.rule,
                rule.of(lang),
                "[6]",
                &self.next_rule,
                Action::NextRule,
            ),
        ];
        let mut row = below(area, area.height - 1).inner(Margin::new(2, 0));
        let label = text::ASSUMED.of(lang);
        canvas.line(row, Span::styled(label, theme.info));
        row.width = width(label);
        for (_, guess, key, other, action) in guesses.into_iter().filter(|it| it.0) {
            let key = if other.is_some() { key } else { "" };
            row.x = row.right() + 1;
            row.width = width(guess) + width(key);
            let spans = vec![
                Span::styled(guess, theme.text),
                Span::styled(key, theme.key),
            ];
            canvas.line(row.intersection(area), spans);
            canvas.on_click(row, action);
        }
        Rect {
            height: area.height - 1,
            ..area
        }
    }

    fn turning_point(&self) -> Option<TurningPoint> {
        self.turning_points
            .iter()
            .copied()
            .find(|point| point.number == self.moves)
    }

    /// A player, on the edge of the chart where their colour lies.
    fn name(&self, canvas: &mut Canvas<Action>, stone: Stone, edge: Rect) {
        let colour = omok::colour(stone).of(canvas.lang);
        let name = format!(" {colour} {}", safe(&self.record.names[stone as usize]));
        let name = Span::styled(format!("{} ", name.trim_end()), canvas.theme.text.not_dim());
        canvas.line(
            edge.inner(Margin::new(2, 0)),
            vec![chip(stone, canvas.look()), name],
        );
    }

    fn message(&self, shown: &Game, lang: Lang) -> Message {
        let game = &*self.record;
        match &self.export {
            Some(Export::Written(Ok(path))) => {
                return Message::new(
                    Tone::Good,
                    record::EXPORTED.of(lang),
                    record::exported(lang, path, game),
                );
            }
            Some(Export::Written(Err(error))) => {
                return Message::new(Tone::Bad, record::NOT_EXPORTED.of(lang), error.to_string());
            }
            Some(Export::Writing(_)) | None => {}
        }
        if let Some((steps, analysis)) = self.detour.zip(self.alternative()) {
            let standing = text::standing(lang, game.to_move(self.moves - 1), analysis);
            let detail = format!("{standing}\n{}", game.size().names(&analysis.line));
            return Message::new(
                Tone::Info,
                text::better_line(lang, steps, analysis.line.len()),
                detail,
            );
        }
        let played = text::played(lang, game, self.moves);
        if let Some(point) = self.turning_point() {
            let headline = format!("{played} · {}", text::mistake_name(point.kind).of(lang));
            // A foul is the mistake itself; any other ending is news.
            let is_news = self.moves == self.length() && game.foul_at(self.moves).is_none();
            let how = text::how_it_ended(lang, game).filter(|_| is_news);
            let detail = [text::mistake(lang, game, point), how.unwrap_or_default()];
            return Message::new(Tone::Bad, headline, detail.join(" "));
        }
        let standing = self
            .review
            .analysis(self.moves)
            .map(|it| text::standing(lang, shown.to_move(), it));
        let ending = game.ending().filter(|_| self.moves == self.length());
        let result = ending.map(|ending| {
            let how = text::how_it_ended(lang, game).unwrap_or_default();
            format!("{}. {how}", omok::result(lang, ending))
        });
        let unreachable = || {
            shown
                .in_turns()
                .is_none()
                .then(|| text::OUT_OF_TURNS.of(lang).to_owned())
        };
        let detail = result.or(standing).or_else(unreachable);
        Message::new(Tone::Plain, played, detail.unwrap_or_default())
    }

    fn list(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, game) = (canvas.theme, canvas.lang, &self.record);
        let mut rows = canvas.panel(area, text::TURNING_POINTS.of(lang));
        if !self.is_analysed() {
            let (done, all) = self.review.progress();
            let [words, bar] =
                Layout::horizontal([Constraint::Length(17), Constraint::Fill(1)]).areas(rows);
            canvas.line(
                words,
                Span::styled(
                    text::analysing(lang, (done, all), self.analysing.is_some()),
                    theme.info,
                ),
            );
            canvas.gauge(bar, done as f64 / all as f64, theme.info);
            rows = below(rows, 1);
        } else if self.turning_points.is_empty() {
            canvas.paragraph(rows, text::NO_TURNING_POINTS.of(lang), theme.dim);
        }
        let nearest = self
            .turning_points
            .partition_point(|point| point.number < self.moves);
        let first = first_visible(nearest, self.turning_points.len(), rows.height);
        for (row, point) in rows.rows().zip(&self.turning_points[first..]) {
            let colour = omok::colour(game.to_move(point.number - 1)).of(lang);
            let played = text::move_name(lang, game, point.number);
            let number = match game.moves()[point.number - 1] {
                Move::Stone(_) => game.stone_number(point.number).to_string(),
                Move::Pass => String::new(),
            };
            let mistake = Span::styled(text::mistake_name(point.kind).of(lang), theme.bad);
            canvas.line(
                row,
                Line::from(vec![
                    format!("{number:>3} {colour} {played:<3} ").into(),
                    mistake,
                ]),
            );
            canvas.on_click(row, Action::Show(point.number));
            if point.number == self.moves {
                canvas.tint(row, theme.selected);
            }
        }
        canvas.scrollbar(rows, first, self.turning_points.len());
    }
}

fn safe(from_a_file: &str) -> String {
    inert(&from_a_file.chars().take(MOST_SHOWN).collect::<String>())
}
