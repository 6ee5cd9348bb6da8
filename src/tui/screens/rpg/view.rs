//! Lays a run out: the track, the arena, the figures, the choices and the log.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::play::{Action, Play};
use super::{arena, bestiary, cards, status, summary};
use crate::games::rpg::{Journey, Scene};
use crate::text::rpg::bestiary::Entry;
use crate::text::rpg::{pages, report};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};

/// From this height there is air between the parts, and the log has a frame.
const ROOMY_ROWS: u16 = 34;
/// From this width the monster's page of the bestiary lies beside the log.
const WIDE_COLUMNS: u16 = 112;
/// The track, the arena and the log at their smallest.
const FIXED_ROWS: u16 = 1 + 9 + 2;
const NOTES_WIDTH: u16 = 46;

pub fn render(play: &Play, canvas: &mut Canvas<Action>, area: Rect) {
    let area = centred(area, 124, 44);
    let is_roomy = area.height >= ROOMY_ROWS;
    let (gap, sky) = match is_roomy {
        true => (1, (area.height - 30) / 2),
        false => (0, area.height.saturating_sub(24) / 3),
    };
    let spare = area.height - FIXED_ROWS - sky;
    let choice_rows = match play.run.scene() {
        Scene::LevelUp if area.height >= 26 => 8,
        Scene::Over(_) => spare.min(12),
        _ => cards::height(&play.run),
    };
    let figure_rows = match play.run.ending() {
        None => (spare - choice_rows).min(4) + gap,
        Some(_) => 0,
    };
    let heights = [1 + gap, 9 + sky, figure_rows, choice_rows].map(Constraint::Length);
    let rows = Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)]));
    let [track_row, arena, figures, choices, mut foot] = rows.areas(below(area, gap));

    let moment = play
        .animation
        .as_ref()
        .and_then(|animation| animation.at(canvas.now));
    let margin = Margin::new(1, 0);
    track(canvas, track_row, play.run.journey());
    arena::draw(canvas, arena, play, moment);
    match play.run.ending() {
        None => {
            status::draw(canvas, figures.inner(margin), &play.run, moment);
            cards::draw(canvas, choices, &play.run, play.cursor);
        }
        Some(_) => summary::draw(canvas, choices, play),
    }
    // Between battles the charms are listed beside the hero's figures.
    let charms = report::charms(&play.run, canvas.lang);
    if let Some(charms) = charms.filter(|_| play.run.battle().is_some() && foot.height >= 4) {
        let row = Rect {
            height: 1,
            ..foot.inner(margin)
        };
        canvas.excerpt(row, &charms, canvas.theme.special);
        foot = below(foot, 1);
    }
    if is_roomy {
        journal(canvas, foot, play);
    } else {
        play.log
            .draw(canvas, foot.inner(margin), &play.run, play.refusal);
    }
}

fn track(canvas: &mut Canvas<Action>, area: Rect, journey: &Journey) {
    let theme = canvas.theme;
    let link = usize::from((area.width - 40) / 9);
    let mut spans = Vec::new();
    for stage in 1..=Journey::LAST_STAGE {
        let (is_reached, is_here) = (stage <= journey.stage, stage == journey.stage);
        if stage > 1 {
            let (glyph, style) = if is_reached {
                ("═", theme.accent)
            } else {
                ("─", theme.faint)
            };
            spans.push(Span::styled(glyph.repeat(link), style));
        }
        let (badge, ahead) = match stage {
            Journey::GUARDIAN_STAGE => ("◆", theme.special),
            Journey::LAST_STAGE => ("★", theme.bad),
            _ => ("", theme.dim),
        };
        spans.push(match (is_here, is_reached) {
            (true, _) => Span::styled(format!("[{badge}{stage}]"), theme.selected),
            (_, true) => Span::styled(format!(" {badge}{stage} "), theme.accent),
            _ => Span::styled(format!(" {badge}{stage} "), ahead),
        });
    }
    canvas.line(area, Line::from(spans).centered());
}

/// The log in a frame, with notes on the monster last met where there is room.
fn journal(canvas: &mut Canvas<Action>, area: Rect, play: &Play) {
    let lang = canvas.lang;
    let noted = play
        .run
        .journey()
        .last_met
        .filter(|_| area.width >= WIDE_COLUMNS);
    let notes_width = noted.map_or(0, |_| NOTES_WIDTH);
    let [log, notes] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(notes_width)]).areas(area);
    let inside = canvas.panel(log, pages::LOG.of(lang));
    play.log.draw(canvas, inside, &play.run, play.refusal);
    if let Some(kind) = noted {
        let inside = canvas.panel(notes, Entry::of(kind).name.of(lang));
        bestiary::notes(canvas, inside, kind, &play.known);
        canvas.on_click(notes, Action::Bestiary);
    }
}
