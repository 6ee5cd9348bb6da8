//! The hall of heroes: the RPG's tab of the records.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::rpg::{Ending, Run};
use crate::store::formats::{Saved, SavedGame};
use crate::text::rpg::{bestiary, names, pages, report};
use crate::text::{Lang, menu};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};
use crate::tui::widgets::first_visible;

pub struct Standings {
    /// The ranked runs and when each ended, the best first.
    heroes: Vec<(Run, i64)>,
    selected: usize,
}

fn won(run: &Run) -> bool {
    run.ending() == Some(Ending::Victory)
}

impl Standings {
    /// `records` are all finished games of every kind, the latest first, unvalidated.
    pub fn new(records: &[Saved]) -> Self {
        let ranked = records.iter().filter(|saved| saved.marks.is_ranked());
        let mut heroes: Vec<_> = ranked
            .filter_map(|saved| match &saved.game {
                SavedGame::Rpg(file) => Some((file.restore()?.0, saved.played_at)),
                _ => None,
            })
            .collect();
        heroes.sort_by_cached_key(|(run, ended_at)| {
            let journey = run.journey();
            let feat = Reverse((won(run), journey.stage, journey.tier));
            (feat, journey.day, run.tally().turns, *ended_at)
        });
        Self {
            heroes,
            selected: 0,
        }
    }

    /// Up is -1 and down is 1.
    pub fn step(&mut self, by: isize) {
        let last = self.heroes.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    /// `area` is at least 76 by 18, and has no frame.
    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let Some((run, ended_at)) = self.heroes.get(self.selected) else {
            let words = Line::styled(pages::EMPTY_HALL.of(lang), theme.dim);
            return canvas.line(centred(area, area.width, 1), words.centered());
        };
        let wins = self.heroes.iter().filter(|(run, _)| won(run)).count();
        let count = pages::hall_count(self.heroes.len(), wins, lang);
        canvas.line(area, Span::styled(pages::HALL.of(lang), theme.key));
        canvas.line(
            area,
            Line::from(Span::styled(count, theme.dim)).right_aligned(),
        );

        let titles = pages::HALL_COLUMNS.map(|title| title.of(lang).to_owned());
        row(canvas, below(area, 2), titles, theme.dim);
        let table = Rect {
            height: area.height - 6,
            ..below(area, 3)
        };
        self.table(canvas, table);

        let build = report::build(run.hero().build, lang);
        let foot = below(area, area.height - 2);
        canvas.line(foot, Span::styled(menu::date(*ended_at), theme.dim));
        canvas.line(below(foot, 1), build);
    }

    fn table<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let theme = canvas.theme;
        let first = first_visible(self.selected, self.heroes.len(), area.height);
        for (spot, (index, (run, _))) in area.rows().zip(self.heroes.iter().enumerate().skip(first))
        {
            let style = if won(run) { theme.accent } else { theme.text };
            row(canvas, spot, cells(index + 1, run, canvas.lang), style);
            if index == self.selected {
                canvas.tint(spot, theme.selected);
            }
        }
        canvas.scrollbar(
            Rect {
                x: area.right(),
                width: 1,
                ..area
            },
            first,
            self.heroes.len(),
        );
    }
}

fn cells(place: usize, run: &Run, lang: Lang) -> [String; 6] {
    let (hero, journey) = (run.hero(), run.journey());
    [
        place.to_string(),
        names::tier(journey.tier).of(lang).to_owned(),
        journey.stage.to_string(),
        format!("{:>2} {}", hero.level, names::rank(hero.rank()).of(lang)),
        match run.ending() {
            Some(Ending::Defeat(foe)) => bestiary::name(foe, lang),
            _ => format!("★ {}", pages::VICTORY.of(lang)),
        },
        journey.day.to_string(),
    ]
}

fn row<A>(canvas: &mut Canvas<A>, area: Rect, cells: [String; 6], style: Style) {
    let columns = Layout::horizontal([5, 11, 6, 16, 23, 4].map(Constraint::Min)).spacing(1);
    for (&spot, cell) in columns.split(area).iter().zip(cells) {
        canvas.line(spot, Span::styled(cell, style));
    }
}
