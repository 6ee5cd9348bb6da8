//! Lays a run out: the track, the arena, the figures, the choices and the log.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::play::{Action, Play};
use super::{arena, art, bestiary, cards, status, summary};
use crate::games::rpg::{Journey, Run, Scene};
use crate::text::rpg::bestiary::Entry;
use crate::text::rpg::{choices, pages, report};
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred};

/// From this width the monster's page of the bestiary lies beside the log.
const WIDE_COLUMNS: u16 = 112;
/// The page's width at a scale of 1, and what each step of scale adds.
const PAGE_COLUMNS: (u16, u16) = (124, 72);
/// The track with no space around its numbers.
const SHORT_TRACK: u16 = 31;
/// At a scale of 1.
const MOST_SKY_ROWS: u16 = 6;
const STATUS_ROWS: u16 = 4;
const LOG_ROWS: u16 = 2;
/// What the log gains when it has a frame.
const JOURNAL_ROWS: u16 = 7;

/// The page's parts. The arena takes what the others do not need, and keeps its size from scene to scene.
struct Parts {
    /// Empty on the smallest screen, where the track lies in the arena.
    track: Rect,
    arena: Rect,
    scale: u16,
    status: Rect,
    choices: Rect,
    foot: Rect,
    has_journal: bool,
}

impl Parts {
    fn of(run: &Run, canvas: &Canvas<Action>, area: Rect) -> Self {
        let most_cards = cards::most_rows(run.hero());
        let under = (STATUS_ROWS + most_cards + LOG_ROWS).min(area.height - art::ROWS);
        let scale = arena::scale(canvas, area.width, area.height - under);
        let spare = area.height - under - art::ROWS * scale;
        let (track, has_journal) = (spare.min(1), spare > JOURNAL_ROWS + 3);
        let journal = if has_journal { JOURNAL_ROWS } else { 0 };
        let arena = art::ROWS * scale + (spare - track - journal).min(MOST_SKY_ROWS * scale);
        let columns = PAGE_COLUMNS.0 + PAGE_COLUMNS.1 * (scale - 1);
        let area = centred(area, columns, track + arena + under + journal);

        let room = under - LOG_ROWS;
        let choices = match run.scene() {
            Scene::LevelUp => room - STATUS_ROWS,
            Scene::Over(_) => room + journal / 3,
            _ => cards::height(run),
        };
        let status = room.saturating_sub(choices).min(STATUS_ROWS);
        let heights = [track, arena, status, choices].map(Constraint::Length);
        let rows = Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)]));
        let [track, arena, status, choices, foot] = rows.areas(area);
        Self {
            track,
            arena,
            scale,
            status,
            choices,
            foot,
            has_journal,
        }
    }
}

pub fn render(play: &Play, canvas: &mut Canvas<Action>, area: Rect) {
    let (run, margin) = (&play.run, Margin::new(1, 0));
    let parts = Parts::of(run, canvas, area);
    let moment = play.animation.as_ref().and_then(|it| it.at(canvas.now));
    let cards = choices::cards(run, canvas.lang);
    let pointed = cards.get(play.cursor);
    let sky = arena::draw(canvas, parts.arena, parts.scale, play, pointed, moment);
    if parts.track.is_empty() {
        let [_, middle, _] = arena::slots(parts.arena, parts.scale);
        let row = centred(middle.intersection(sky), SHORT_TRACK, 1);
        let row = Rect { y: sky.y, ..row };
        canvas.erase(row, canvas.theme.ground);
        track(canvas, row, run.journey());
    } else {
        track(canvas, parts.track, run.journey());
    }
    match run.ending() {
        None => {
            status::draw(canvas, parts.status.inner(margin), run, moment);
            cards::draw(canvas, parts.choices, run, &cards, play.cursor);
        }
        Some(_) => summary::draw(canvas, parts.choices, play),
    }
    let mut foot = parts.foot;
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
    if parts.has_journal {
        journal(canvas, foot, play);
    } else {
        play.log.caption(canvas, sky, run);
        play.log
            .draw(canvas, foot.inner(margin), &play.run, play.refusal);
    }
}

fn track(canvas: &mut Canvas<Action>, area: Rect, journey: &Journey) {
    let theme = canvas.theme;
    let (link, pad) = match area.width {
        ..=SHORT_TRACK => (1, ""),
        columns => (usize::from((columns - 40) / 9), " "),
    };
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
            (_, true) => Span::styled(format!("{pad}{badge}{stage}{pad}"), theme.accent),
            _ => Span::styled(format!("{pad}{badge}{stage}{pad}"), ahead),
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
    let notes_width = noted.map_or(0, |_| area.width * 9 / 20);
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
