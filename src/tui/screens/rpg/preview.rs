//! A run at a glance, for the menu and the records.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::art::{self, Figure, HERO_COLUMNS, MONSTER_COLUMNS, Place, Pose, Subject};
use crate::games::rpg::{Class, Rank, Run};
use crate::text::rpg::pages;
use crate::tui::Canvas;
use crate::tui::canvas::{below, centred, width};

/// Both figures as most are drawn, which is narrower than their room.
const FIGURES_WIDTH: u16 = 39;
const MOST_SKY_ROWS: u16 = 8;

/// Draws in any area from 42×8. With no run, it shows a sample.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect, run: Option<&Run>) {
    let caption_rows = u16::from(run.is_some());
    let rows = area.height.saturating_sub(caption_rows);
    if rows == 0 {
        return;
    }
    let scale = art::scale(canvas, FIGURES_WIDTH, area.width, rows);
    let height = rows.min(art::ROWS * scale + MOST_SKY_ROWS);
    let area = centred(area, area.width, height + caption_rows);
    let scene = Rect { height, ..area };
    let shares = [HERO_COLUMNS, MONSTER_COLUMNS].map(Constraint::Fill);
    let [left, right] = scene.layout(&Layout::horizontal(shares));
    let (place, hero, opposite) = match run {
        Some(run) => (
            Place::of(run),
            Subject::hero_of(run),
            Subject::opposite_in(run),
        ),
        None => (
            Place::VILLAGE,
            Subject::Hero(Class::first(), Rank::at(1), Pose::Rest),
            Subject::Prop("dokkaebi"),
        ),
    };
    let figures = [Figure::new(opposite, right), Figure::new(hero, left)];
    art::draw(canvas, scene, place, scale, &figures);

    let captions = run.map(|run| pages::glances(run, canvas.lang));
    if let Some(caption) = (captions.iter().flatten()).find(|it| width(it) <= area.width) {
        let line = Line::styled(caption, canvas.theme.text);
        canvas.line(below(area, height), line.centered());
    }
}

/// A hero about to set out.
pub fn portrait<A>(canvas: &mut Canvas<A>, area: Rect, class: &'static Class) {
    let scale = art::scale(canvas, HERO_COLUMNS, area.width, area.height);
    let hero = Figure::new(Subject::Hero(class, Rank::at(1), Pose::Rest), area);
    art::draw(canvas, area, Place::VILLAGE, scale, &[hero]);
}
