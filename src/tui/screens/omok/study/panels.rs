//! The lists beside the board: branches, best moves, a turning point's lines, and the turning points.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::{Action, StudyPage};
use crate::games::omok::review::TurningPoint;
use crate::text::omok::{self, review, study as text};
use crate::tui::Canvas;
use crate::tui::canvas::{below, width};
use crate::tui::screens::omok::board::Mark;
use crate::tui::widgets::first_visible;

/// A branch's name, with its brackets.
const BRANCH_WIDTH: u16 = 5;

/// The last row of `area`, and what is left above it.
fn last_row(area: Rect) -> (Rect, Rect) {
    let height = area.height.saturating_sub(1);
    (below(area, height), Rect { height, ..area })
}

impl StudyPage {
    /// What the file left open, over the keys that change it. Returns the rows left above.
    pub(super) fn assumptions(&self, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
        let Some(assumed) = self.record().assumed() else {
            return area;
        };
        let (theme, lang) = (canvas.theme, canvas.lang);
        // A turning point's explanation needs the row.
        let has_keys = self.turning_point().is_none();
        let keys = [
            (&self.next_size, "5 ", text::OTHER_SIZE, Action::NextSize),
            (&self.next_rule, "6 ", text::OTHER_RULE, Action::NextRule),
        ];
        let ((mut row, above), mut rest) = (last_row(area), area);
        for (_, key, label, action) in keys.into_iter().filter(|it| has_keys && it.0.is_some()) {
            let label = label.of(lang);
            row.width = width(key) + width(label);
            canvas.line(
                row,
                vec![Span::styled(key, theme.key), Span::styled(label, theme.dim)],
            );
            canvas.on_click(row, action);
            (row.x, rest) = (row.right() + 2, above);
        }
        let size = omok::size(self.game.size());
        let guesses = [
            assumed.size.then_some(size.as_str()),
            assumed
                .rule
                .then_some(omok::rule(self.game.rule()).of(lang)),
        ];
        let guesses = Vec::from_iter(guesses.into_iter().flatten()).join(" · ");
        let (row, rest) = last_row(rest);
        let label = Span::styled(text::ASSUMED.of(lang), theme.info);
        canvas.line(
            row,
            vec![label, Span::styled(format!(" {guesses}"), theme.text)],
        );
        rest
    }

    /// The moves that fork here. Returns the rows left above.
    pub(super) fn branches(&self, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
        let Some((nodes, current)) = self.fork() else {
            return area;
        };
        let (theme, lang, (row, rest)) = (canvas.theme, canvas.lang, last_row(area));
        let label = if current.is_some() {
            text::BRANCHES
        } else {
            text::NEXT_MOVES
        }
        .of(lang);
        let heading = Line::from(vec![
            Span::styled("3 ", theme.key),
            Span::styled(label, theme.info),
        ]);
        let x = row.x + heading.width() as u16;
        canvas.line(row, heading);
        let room = row.right().saturating_sub(x + 1) / BRANCH_WIDTH;
        let place = nodes.iter().position(|&it| Some(it) == current);
        let first = first_visible(place.unwrap_or(0), nodes.len(), room);
        for (index, &node) in (0..room).zip(&nodes[first..]) {
            let name = review::move_name(lang, self.record(), node);
            let name = match Some(node) == current {
                true => Span::styled(format!("[{name}]"), theme.strong),
                false => Span::styled(format!(" {name}"), theme.text),
            };
            let spot = Rect::new(x + 1 + index * BRANCH_WIDTH, row.y, BRANCH_WIDTH, 1);
            canvas.line(spot, name);
            canvas.on_click(spot, Action::Go(node));
        }
        if first + usize::from(room) < nodes.len() {
            canvas.put(row.right(), row.y, "›", theme.dim);
        }
        rest
    }

    pub(super) fn best_moves(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, size) = (canvas.theme, canvas.lang, self.game.size());
        let inside = canvas.panel(area, &text::best_for(lang, self.game.to_move()));
        let candidates = &self.engine.candidates;
        if self.engine.is_on() && !candidates.is_final() {
            let (looks, all) = candidates.progress();
            let depth = format!(" {}{} ", "■".repeat(looks), "·".repeat(all - looks));
            canvas.line(
                area.inner(Margin::new(2, 0)),
                Line::styled(depth, theme.info).right_aligned(),
            );
        }
        if candidates.lines.is_empty() {
            let why = if self.engine.is_on() {
                text::READING
            } else {
                text::ENGINE_OFF
            };
            canvas.line(inside, Span::styled(why.of(lang), theme.dim));
        }
        let widths = [1, 3, 5, inside.width.saturating_sub(12)];
        let rows = candidates.lines.iter().enumerate().map(|(place, line)| {
            let style = match line.outlook().is_proven() {
                true if line.outlook().chance() > 0.5 => theme.good.bold(),
                true => theme.bad,
                false => theme.text,
            };
            let replies = size.names(&line.points()[1..]);
            let replies = textwrap::wrap(&replies, usize::from(widths[3])).swap_remove(0);
            Row::new([
                Line::styled(Mark::Candidate(place).sign().0, theme.key),
                Line::styled(line.first().point.name(size), theme.strong),
                Line::styled(review::prospect(lang, line.outlook()), style).right_aligned(),
                Line::styled(replies.into_owned(), theme.dim),
            ])
        });
        canvas.draw(inside, Table::new(rows, widths));
        for (place, row) in inside.rows().take(candidates.lines.len()).enumerate() {
            canvas.on_click(row, Action::OpenLines(place));
        }
    }

    pub(super) fn two_lines(&self, canvas: &mut Canvas<Action>, area: Rect, point: &TurningPoint) {
        let (theme, lang, size) = (canvas.theme, canvas.lang, self.game.size());
        let inside = canvas.panel(area, text::LINES_TITLE.of(lang));
        let punishment = point
            .punishment
            .iter()
            .map(|it| (Mark::Threat, theme.bad, review::PUNISHMENT, it));
        let better = (Mark::Hint, theme.good, review::BETTER_LINE, &point.better);
        let lines = Vec::from_iter(punishment.chain([better]));
        let rows = lines.iter().map(|&(mark, style, name, line)| {
            let mover = omok::colour(line.mover()).of(lang);
            let prospect = format!("{mover} {}", review::prospect(lang, line.outlook()));
            Row::new([
                Span::styled(mark.sign().0, Style::bold(style)),
                Span::styled(name.of(lang), style),
                Span::styled(line.first().point.name(size), theme.strong),
                Span::styled(prospect, theme.text),
            ])
        });
        canvas.draw(inside, Table::new(rows, [1, 12, 3, 12]));
        for (index, row) in inside.rows().take(lines.len()).enumerate() {
            canvas.on_click(row, Action::OpenLines(index));
        }
    }

    pub(super) fn turning_points(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang, record) = (canvas.theme, canvas.lang, self.record());
        let inside = canvas.panel(area, text::TURNING_POINTS.of(lang));
        let (main_line, (_, now)) = (record.main_line(), self.on_main_line());
        let points = Vec::from_iter(self.engine.review.turning_points());
        if points.is_empty() && self.engine.review.is_done() {
            canvas.line(inside, Span::styled(text::NONE.of(lang), theme.dim));
        }
        let nearest = points.partition_point(|point| point.number < now);
        let first = first_visible(nearest, points.len(), inside.height);
        let shown = points[first..].iter().map(|it| (it, main_line[it.number]));
        let rows = shown.clone().map(|(point, node)| {
            Row::new([
                Line::from(record.stone_number(node).to_string()).right_aligned(),
                omok::colour(point.better.mover()).of(lang).into(),
                review::move_name(lang, record, node).into(),
                Line::styled(review::mistake_name(point.kind).of(lang), theme.bad),
            ])
        });
        let colour = width(omok::colour(self.game.to_move()).of(lang));
        let widths = [3, colour, 4]
            .map(Constraint::Length)
            .into_iter()
            .chain([Constraint::Fill(1)]);
        canvas.draw(inside, Table::new(rows, widths));
        for (row, (_, node)) in inside.rows().zip(shown) {
            canvas.on_click(row, Action::Go(node));
            if node == self.study.at {
                canvas.tint(row, theme.selected);
            }
        }
        canvas.scrollbar(inside, first, points.len());
    }
}
