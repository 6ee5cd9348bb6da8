//! The hall of heroes: the RPG's tab of the records.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::games::rpg::{Ending, Run, Standings};
use crate::text::rpg::{bestiary, lore, names, pages, report};
use crate::text::{Lang, menu};
use crate::tui::Canvas;
use crate::tui::canvas::centred;

pub struct StandingsTab {
    standings: Standings,
    selected: usize,
}

impl StandingsTab {
    pub fn new(standings: Standings) -> Self {
        Self {
            standings,
            selected: 0,
        }
    }

    /// Up is -1 and down is 1.
    pub fn step(&mut self, by: isize) {
        let last = self.standings.runs().len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    /// `area` is at least 76 by 18, and has no frame.
    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let runs = self.standings.runs();
        let Some((run, ended_at)) = runs.get(self.selected) else {
            let words = Line::styled(pages::EMPTY_HALL.of(lang), theme.dim);
            return canvas.line(centred(area, area.width, 1), words.centered());
        };
        let heights = [2, 1]
            .map(Constraint::Length)
            .into_iter()
            .chain([Constraint::Fill(1)])
            .chain([1; 4].map(Constraint::Length));
        let [head, titles, table, _, date, build, charms] = area.layout(&Layout::vertical(heights));
        let count = pages::hall_count(runs.len(), self.standings.wins(), lang);
        canvas.line(head, Span::styled(pages::HALL.of(lang), theme.key));
        canvas.line(
            head,
            Line::from(Span::styled(count, theme.dim)).right_aligned(),
        );

        let widths = [4, 9, 10, 5, 15, 21, 4].map(Constraint::Min);
        let header =
            Row::new(pages::HALL_COLUMNS.map(|title| Span::styled(title.of(lang), theme.dim)));
        canvas.draw(titles, Table::new([header], widths));
        canvas.list(table, &widths, (self.selected, runs.len()), |index| {
            let (run, _) = &runs[index];
            let style = if run.is_won() {
                theme.accent
            } else {
                theme.text
            };
            Row::new(cells(index + 1, run, lang).map(|cell| Span::styled(cell, style)))
        });

        canvas.line(date, Span::styled(menu::date(*ended_at), theme.dim));
        canvas.line(build, report::build(run.hero().build, lang));
        canvas.excerpt(
            charms,
            &report::charms(run, lang).unwrap_or_default(),
            theme.special,
        );
    }
}

fn cells(place: usize, run: &Run, lang: Lang) -> [String; 7] {
    let (hero, journey) = (run.hero(), run.journey());
    [
        place.to_string(),
        lore::hero(hero.class).name.of(lang).to_owned(),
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
