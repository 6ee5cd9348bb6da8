//! A match during its opening's steps.

use ratatui::layout::Rect;

use super::{Action, Play};
use crate::games::omok::matches;
use crate::games::omok::opening::{Choice, Step, Task};
use crate::text::omok::opening as text;
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::widgets::next_of;

impl Play {
    /// The step that is this keyboard's to take.
    fn my_step(&self) -> Option<Step> {
        self.expected()
            .history()
            .step()
            .filter(|_| self.is_my_turn())
    }

    pub(super) fn choices(&self) -> Vec<Choice> {
        self.my_step().map(Step::choices).unwrap_or_default()
    }

    pub(super) fn is_keeping(&self) -> bool {
        self.my_step().is_some_and(|step| step.task == Task::Keep)
    }

    /// Puts the cursor where Enter will do something, when there is a fifth move to keep.
    pub(super) fn point_at_offers(&mut self) {
        if self.is_keeping() && !self.cursor.is_typing() {
            self.point_at_next_offer();
        }
    }

    pub(super) fn point_at_next_offer(&mut self) {
        self.cursor.go_to(next_of(
            self.state.history().offered(),
            self.cursor.point,
            1,
        ));
    }

    /// The choices to be made, and under them the latest that have been.
    pub(super) fn opening_panel(&self, canvas: &mut Canvas<Action>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let mut rest = canvas.panel(area, &text::name(lang, self.state.history().opening()));
        let is_free = self.question().is_none() && self.offer().is_none();
        if let Some(step) = self
            .my_step()
            .filter(|step| is_free && !step.choices().is_empty())
        {
            let mut row = rest;
            for (number, choice) in (1..).zip(step.choices()) {
                let action = Action::Play(matches::Action::choose(choice));
                if step.task == Task::Count {
                    row = canvas.button(row, &number.to_string(), true, action);
                } else {
                    let label = format!("{number} {}", text::label(lang, step, choice));
                    canvas.button(row, &label, true, action);
                    row = below(row, 2);
                }
            }
            rest = below(rest, row.y.max(rest.y + 2) - rest.y);
        }
        let notes = text::notes(lang, &self.state);
        if notes.is_empty() && self.choices().is_empty() {
            canvas.paragraph(
                rest,
                &text::note(lang, self.state.history().opening()),
                theme.dim,
            );
        }
        let hidden = notes.len().saturating_sub(rest.height.into());
        for (row, note) in rest.rows().zip(&notes[hidden..]) {
            canvas.paragraph(row, &note.text, theme.dim);
        }
    }
}
