//! The battle log: a paragraph for each choice, the latest last and in colour.

use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::rpg::{Event, Move, Refusal};
use crate::text::rpg::story;
use crate::text::{Lang, Phrase};
use crate::tui::{Canvas, Theme};

/// More than the tallest layout shows.
const REMEMBERED: usize = 16;

#[derive(Default)]
pub struct Log {
    opening: &'static [Phrase],
    turns: VecDeque<Vec<Event>>,
}

impl Log {
    pub fn opening(words: &'static [Phrase]) -> Self {
        Self {
            opening: words,
            ..Self::default()
        }
    }

    pub fn add(&mut self, events: Vec<Event>) {
        if self.turns.len() == REMEMBERED {
            self.turns.pop_front();
        }
        self.turns.push_back(events);
    }

    /// As much of its end as fits, and then the reason for a refused choice.
    pub fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect, refusal: Option<Refusal>) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let opening = self
            .opening
            .iter()
            .flat_map(|words| textwrap::wrap(words.of(lang), usize::from(area.width)));
        let mut lines = Vec::from_iter(opening.map(|line| Line::styled(line, theme.dim)));
        for (age, events) in (0..self.turns.len()).rev().zip(&self.turns) {
            let style = |event| {
                if age == 0 {
                    colour(event, theme)
                } else {
                    theme.dim
                }
            };
            lines.extend(flow(events, lang, area.width, style));
        }
        lines.extend(
            refusal.map(|why| Line::from(Span::styled(story::refusal(why, lang), theme.warning))),
        );
        let hidden = lines.len().saturating_sub(area.height.into());
        for (row, line) in area.rows().zip(lines.drain(hidden..)) {
            canvas.line(row, line);
        }
    }
}

/// Whole sentences, as many to a line as fit.
fn flow(
    events: &[Event],
    lang: Lang,
    width: u16,
    style: impl Fn(Event) -> Style,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for &event in events {
        let sentence = Span::styled(story::event(event, lang) + " ", style(event));
        match lines.last_mut() {
            Some(line) if line.width() + sentence.width() <= usize::from(width) + 1 => {
                line.push_span(sentence)
            }
            _ => lines.push(sentence.into()),
        }
    }
    lines
}

fn colour(event: Event, theme: &Theme) -> Style {
    use Event::*;
    match event {
        Struck(_, 1..)
        | Poisoned
        | PoisonBurned(_)
        | Rusted(_)
        | DefenceFailed
        | FleeFailed
        | Died => theme.bad,
        Stopped(_) | Broke(_) | Staggered | Ambushed | Rested(_) | Fled | Gained(..) => theme.good,
        Slew(..) | Levelled(_) | BrokeThrough(..) => theme.key,
        Transformed(_) | Mended(_) | Dawned(_) | Used(Move::Hex | Move::Swell | Move::Bolt) => {
            theme.special
        }
        Met(_) | Hit(_) | Rebounded(_) => theme.strong,
        DoubleMissed | Waited | Struck(..) | Used(_) => theme.text,
    }
}
