//! Baseball's tab of the records: for each mode a ranking, a histogram and the duels.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::baseball::{Mode, Skill, Variant};
use crate::store::formats::baseball::{BaseballFile, Ending, Play};
use crate::store::formats::{Saved, SavedGame};
use crate::text::baseball::{guesses, records as text, setup};
use crate::text::menu::date;
use crate::tui::Canvas;
use crate::tui::canvas::below;
use crate::tui::widgets::next_of;

/// The histogram's last bar takes this many guesses and more.
const BARS: usize = 10;

pub struct Standings {
    shown: Mode,
    leagues: [League; 4],
}

#[derive(Default)]
struct League {
    /// Ranked solo wins as guesses and time: the fewest first, and among equals the earliest.
    ranking: Vec<(usize, i64)>,
    /// Ranked duels won, tied and lost against each skill.
    duels: [[usize; 3]; 3],
    reverse: usize,
    given_up: usize,
    unranked: usize,
}

impl Standings {
    /// `records` are all finished games of every kind, the latest first, unvalidated.
    pub fn new(records: &[Saved]) -> Self {
        let (mut leagues, mut latest) = (<[League; 4]>::default(), None);
        for saved in records {
            if let SavedGame::Baseball(file) = &saved.game {
                latest = latest.or(Some(file.mode));
                leagues[file.mode as usize].enter(saved, file);
            }
        }
        leagues
            .iter_mut()
            .for_each(|league| league.ranking.sort_unstable());
        Self {
            shown: latest.unwrap_or_default(),
            leagues,
        }
    }

    /// Up is -1 and down is 1.
    pub fn step(&mut self, by: isize) {
        self.shown = next_of(&Mode::ALL, self.shown, by);
    }

    /// `step` makes the action that a click on a mode stands for.
    pub fn render<A>(&self, canvas: &mut Canvas<A>, area: Rect, step: fn(isize) -> A) {
        canvas.line(area, Span::styled("↑↓", canvas.theme.key));
        let mut rest = area.inner(Margin::new(3, 0));
        for mode in Mode::ALL {
            let (name, action) = (
                setup::mode(mode).of(canvas.lang),
                step(mode as isize - self.shown as isize),
            );
            let name = if mode == self.shown {
                format!("▸ {name}")
            } else {
                name.to_owned()
            };
            rest = canvas.button(rest, &name, mode == self.shown, action);
        }

        let league = &self.leagues[self.shown as usize];
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).spacing(1);
        let [solo, others] = rows.areas(below(area, 2));
        let columns = Layout::horizontal([Constraint::Length(34), Constraint::Fill(1)]);
        let [ranking, histogram] = columns.spacing(3).areas(solo);
        league.ranking(canvas, ranking);
        league.histogram(canvas, histogram);
        league.others(canvas, others);
    }
}

impl League {
    fn enter(&mut self, saved: &Saved, file: &BaseballFile) {
        match (&file.play, file.ending) {
            (Play::Reverse(_), _) => self.reverse += 1,
            _ if !saved.marks.is_ranked() => self.unranked += 1,
            (Play::Solo(player), Some(Ending::Won)) if !player.guesses.is_empty() => {
                self.ranking.push((player.guesses.len(), saved.played_at));
            }
            (Play::Solo(_), _) => self.given_up += 1,
            (Play::Duel { computer, .. }, ending) => {
                let [won, tied, lost] = &mut self.duels[computer.skill as usize];
                match ending {
                    Some(Ending::Won) => *won += 1,
                    Some(Ending::Tied) => *tied += 1,
                    _ => *lost += 1,
                }
            }
        }
    }

    fn ranking<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        canvas.line(area, Line::styled(text::RANKING.of(lang), theme.strong));
        if self.ranking.is_empty() {
            canvas.line(
                below(area, 1),
                Line::styled(text::NONE_RANKED.of(lang), theme.dim),
            );
        }
        let columns = Layout::horizontal([4, 11, 16]).spacing(1);
        for (row, &(count, time)) in below(area, 1).rows().zip(&self.ranking) {
            let rank = 1 + self.ranking.partition_point(|&(fewer, _)| fewer < count);
            let style = if rank == 1 { theme.key } else { theme.text };
            let [place, score, day] = columns.areas(row);
            canvas.line(place, Line::styled(format!("{rank:>2}."), style));
            canvas.line(score, Line::styled(guesses(lang, count), style));
            canvas.line(day, Line::styled(date(time), theme.dim));
        }
    }

    fn histogram<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        canvas.line(area, Line::styled(text::HISTOGRAM.of(lang), theme.strong));
        let mut bars = [0_usize; BARS];
        for &(count, _) in &self.ranking {
            bars[count.min(BARS) - 1] += 1;
        }
        let tallest = bars.into_iter().fold(1, usize::max);
        let room = usize::from(area.width.saturating_sub(11));
        for (row, (count, games)) in below(area, 1).rows().zip((1..).zip(bars)) {
            let more = if count == BARS { '+' } else { ' ' };
            let label = Span::styled(format!("{count:>2}{more} "), theme.dim);
            let bar = Span::styled("■".repeat((games * room).div_ceil(tallest)), theme.good);
            let figure = if games > 0 {
                format!(" {games}")
            } else {
                String::new()
            };
            canvas.line(row, vec![label, bar, Span::raw(figure)]);
        }
        if let games @ 1.. = self.ranking.len() {
            let total: usize = self.ranking.iter().map(|&(count, _)| count).sum();
            let average = text::average(lang, games, total as f64 / games as f64);
            canvas.line(
                below(area, BARS as u16 + 1),
                Line::styled(average, theme.info),
            );
        }
    }

    fn others<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        let (theme, lang) = (canvas.theme, canvas.lang);
        let mut duels = vec![Span::styled(
            setup::variant(Variant::Duel).of(lang),
            theme.strong,
        )];
        for (skill, tally) in Skill::ALL.into_iter().zip(self.duels) {
            duels.push(Span::styled(
                format!("   {} ", setup::skill(skill).of(lang)),
                theme.info,
            ));
            duels.push(Span::raw(text::tally(lang, tally)));
        }
        canvas.line(area, duels);
        let others = text::others(lang, self.reverse, self.given_up, self.unranked);
        canvas.line(below(area, 1), Line::styled(others, theme.dim));
    }
}
