//! The battle log: a paragraph for each choice, the latest last and in colour.

use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::rpg::{Action, Event, Move, Refusal, Run};
use crate::text::Lang;
use crate::text::rpg::{pages, story};
use crate::tui::canvas::{centred, width};
use crate::tui::{Canvas, Theme};

/// More than the tallest layout shows.
const REMEMBERED: usize = 16;
const CAPTION_WIDTH: usize = 76;

/// What the log holds before the first choice.
pub enum Opening {
    /// With how the first battle opened.
    Premise(Vec<Event>),
    Resumed,
    None,
}

pub struct Log {
    opening: Opening,
    turns: VecDeque<Vec<Event>>,
}

impl Log {
    pub fn new(opening: Opening) -> Self {
        let turns = VecDeque::new();
        Self { opening, turns }
    }

    pub fn add(&mut self, events: Vec<Event>) {
        if self.turns.len() == REMEMBERED {
            self.turns.pop_front();
        }
        self.turns.push_back(events);
    }

    /// Until the first choice, tells the premise in the sky, if it has room.
    pub fn caption<A>(&self, canvas: &mut Canvas<A>, sky: Rect, run: &Run) {
        let [premise, _] = pages::opening(run, canvas.lang);
        let lines = textwrap::wrap(premise, CAPTION_WIDTH);
        let is_new = matches!(self.opening, Opening::Premise(_)) && self.turns.is_empty();
        if is_new && lines.len() < sky.height.into() {
            let columns = lines.iter().map(|it| width(it) + 2).max().unwrap_or(0);
            let height = lines.len() as u16;
            let spot = centred(Rect { height, ..sky }, columns, height);
            canvas.erase(spot, canvas.theme.ground);
            for (row, line) in spot.rows().zip(lines) {
                canvas.line(row, Line::raw(line).centered());
            }
        }
    }

    /// As much of its end as fits, and then the reason for a refused choice.
    pub fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect, run: &Run, refusal: Option<Refusal>) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let opening = match &self.opening {
            Opening::Premise(events) => {
                let [premise, hint] = pages::opening(run, lang);
                vec![
                    premise.to_owned(),
                    story::events(events, lang),
                    hint.to_owned(),
                ]
            }
            Opening::Resumed => vec![pages::RESUMED.of(lang).to_owned()],
            Opening::None => Vec::new(),
        };
        let wrap = |words| textwrap::wrap(words, usize::from(area.width));
        let mut opening = Vec::from_iter(opening.iter().map(|words| wrap(words)));
        // Half a premise is worse than none.
        if opening.iter().map(Vec::len).sum::<usize>() > area.height.into() {
            opening.remove(0);
        }
        let opening = opening.into_iter().flatten();
        let style = if self.turns.is_empty() {
            theme.text
        } else {
            theme.dim
        };
        let mut lines = Vec::from_iter(opening.map(|line| Line::styled(line, style)));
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
            _ if sentence.width() <= usize::from(width) + 1 => lines.push(sentence.into()),
            _ => {
                let parts = textwrap::wrap(&sentence.content, usize::from(width));
                let part = |words| Span::styled(format!("{words} "), sentence.style);
                lines.extend(parts.iter().map(|words| Line::from(part(words))));
            }
        }
    }
    lines
}

fn colour(event: Event, theme: &Theme) -> Style {
    use Event::*;
    match event {
        Failed(Action::Attack | Action::Double) => theme.text,
        Struck(_, 1..) | Chipped(_) | Poisoned | PoisonBurned(_) | Rusted(_) | Failed(_) | Died => {
            theme.bad
        }
        Stopped(_) | Sidestepped(_) | Broke(_) | Staggered | Ambushed | Rested(_) | Fled
        | Gained(..) => theme.good,
        Slew(..) | Levelled(_) | BrokeThrough(..) | Learned(_) | Took(_) => theme.key,
        Transformed(_)
        | Mended(_)
        | Dawned(_)
        | Gave(_)
        | Used(Move::Hex | Move::Swell | Move::Sap | Move::Bolt) => theme.special,
        Spent(_) | Rewarded(..) | Warded(_) | Changed(_) => theme.info,
        Met(_) | Hit(_) | Riposted(_) | CurseBit(_) => theme.strong,
        Waited | Struck(..) | Used(_) | Reached(_) | Accepted(..) => theme.text,
    }
}
