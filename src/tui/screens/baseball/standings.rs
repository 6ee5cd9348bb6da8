//! Baseball's tab of the records: for each mode a ranking, a histogram, how skill has moved,
//! and the games against others.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Row, Table};

use crate::games::baseball::review::Review;
use crate::games::baseball::{Mode, ModeStandings, Skill, Standings, Trend, Variant};
use crate::text::baseball::{challenge, guesses, play, records as text, setup};
use crate::text::menu::date;
use crate::tui::canvas::below;
use crate::tui::widgets::next_of;
use crate::tui::{Canvas, Context, Job};

/// The histogram's last bar takes this many guesses and more.
const BARS: usize = 10;

pub struct StandingsTab {
    standings: Standings,
    shown: Mode,
    /// Judging a game takes a while, so a mode's are judged only once it is shown.
    skills: [Option<Skills>; Mode::ALL.len()],
}

/// Of the recent games, the latest first.
struct Skills {
    judging: Job<f64>,
    judged: Vec<f64>,
}

impl StandingsTab {
    pub fn new(standings: Standings) -> Self {
        let shown = standings.last_played().unwrap_or_default();
        Self {
            standings,
            shown,
            skills: Default::default(),
        }
    }

    /// Call while the tab is showing.
    pub fn wake(&mut self, ctx: &mut Context) {
        let skills = self.skills[self.shown as usize].get_or_insert_with(|| {
            let games = self.standings.of(self.shown).recent.clone();
            let judging = ctx.spawn(move |link| {
                let reviews = games
                    .iter()
                    .map_while(|(_, clues)| Review::of(clues, link.stop()));
                reviews.for_each(|review| link.send(review.skill()));
            });
            Skills {
                judging,
                judged: Vec::new(),
            }
        });
        skills
            .judged
            .extend(std::iter::from_fn(|| skills.judging.poll()));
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

        let standings = self.standings.of(self.shown);
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).spacing(1);
        let [solo, foot] = rows.areas(below(area, 2));
        let columns = Layout::horizontal([Constraint::Fill(1); 2]);
        let [left, right] = columns.spacing(3).areas(solo);
        let chart = Constraint::Length((solo.height * 2 / 5).max(5));
        let parts = Layout::vertical([Constraint::Fill(1), chart]).spacing(1);
        let skills = self.skills[self.shown as usize].as_ref();
        let judged = skills.map_or(&[][..], |skills| &skills.judged);
        // Under the histogram if there is room, and otherwise under the ranking.
        let [above, under] = parts.areas(right);
        if usize::from(above.height) >= BARS + 2 {
            ranking(canvas, left, standings);
            histogram(canvas, above, standings);
            skill(canvas, under, standings, judged);
        } else {
            let [above, under] = parts.areas(left);
            ranking(canvas, above, standings);
            histogram(canvas, right, standings);
            skill(canvas, under, standings, judged);
        }
        others(canvas, foot, standings);
    }
}

fn ranking<A>(canvas: &mut Canvas<A>, area: Rect, standings: &ModeStandings) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    canvas.line(area, Line::styled(text::RANKING.of(lang), theme.strong));
    if standings.ranking.is_empty() {
        canvas.line(
            below(area, 1),
            Line::styled(text::NONE_RANKED.of(lang), theme.dim),
        );
    }
    let rows = standings
        .ranking
        .iter()
        .take(area.height.into())
        .map(|&(count, time)| {
            let rank = standings.rank(count);
            let style = if rank == 1 { theme.key } else { theme.text };
            Row::new([
                Span::styled(format!("{rank:>2}."), style),
                Span::styled(guesses(lang, count), style),
                Span::styled(date(time), theme.dim),
            ])
        });
    canvas.draw(below(area, 1), Table::new(rows, [4, 11, 16]));
}

fn skill<A>(canvas: &mut Canvas<A>, area: Rect, standings: &ModeStandings, judged: &[f64]) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let rows = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ];
    let [title, chart, words] = Layout::vertical(rows).areas(area);
    canvas.line(title, Line::styled(text::SKILL.of(lang), theme.strong));
    let trend = match Trend::of(judged) {
        _ if standings.recent.len() < 2 => {
            return canvas.line(chart, Line::styled(text::NO_TREND.of(lang), theme.dim));
        }
        Some(trend) if judged.len() == standings.recent.len() => text::trend(lang, &trend),
        _ => play::THINKING.of(lang).to_owned(),
    };
    canvas.line(words, Line::styled(trend, theme.info));
    let shown = judged.iter().take(usize::from(chart.width + 1) / 4).rev();
    let bars = Vec::from_iter(shown.map(|&skill| Bar::new(text::percent(skill))));
    let bars = BarChart::vertical(bars).max(100).bar_width(3);
    canvas.draw(
        chart,
        bars.bar_style(theme.good)
            .value_style(theme.good.reversed()),
    );
}

fn histogram<A>(canvas: &mut Canvas<A>, area: Rect, standings: &ModeStandings) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    canvas.line(area, Line::styled(text::HISTOGRAM.of(lang), theme.strong));
    let bars = standings.histogram::<BARS>();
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
    if let Some(mean) = standings.mean_guesses() {
        let average = text::average(lang, standings.ranking.len(), mean);
        canvas.line(
            below(area, BARS as u16 + 1),
            Line::styled(average, theme.info),
        );
    }
}

fn others<A>(canvas: &mut Canvas<A>, area: Rect, standings: &ModeStandings) {
    let (theme, lang) = (canvas.theme, canvas.lang);
    let mut duels = vec![Span::styled(
        setup::variant(Variant::Duel).of(lang),
        theme.strong,
    )];
    for (skill, tally) in Skill::ALL.into_iter().zip(standings.duels) {
        duels.push(Span::styled(
            format!("   {} ", setup::skill(skill).of(lang)),
            theme.info,
        ));
        duels.push(Span::raw(text::tally(lang, tally)));
    }
    canvas.line(area, duels);
    let with_friends = vec![
        Span::styled(challenge::NAME.of(lang), theme.strong),
        Span::raw(format!(
            "   {}   ",
            text::tally(lang, standings.challenges())
        )),
        Span::styled(setup::variant(Variant::Friends).of(lang), theme.strong),
        Span::raw(format!(
            "   {}",
            text::friends_tally(lang, standings.friends)
        )),
    ];
    canvas.line(below(area, 1), with_friends);
    let others = text::others(
        lang,
        standings.reverse,
        standings.given_up,
        standings.unranked(),
    );
    canvas.line(below(area, 2), Line::styled(others, theme.dim));
}
