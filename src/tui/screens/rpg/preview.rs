//! A run at a glance, for the menu and the records.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::art;
use crate::games::rpg::{Class, Ending, Run, Scene};
use crate::text::rpg::{lore, pages};
use crate::tui::Canvas;
use crate::tui::canvas::below;

/// Draws in any area from 42×8. With no run, it shows a sample.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect, run: Option<&Run>) {
    let theme = canvas.theme;
    let scene = Rect {
        height: area.height.saturating_sub(run.is_some().into()),
        ..area
    };
    let [left, right] = scene.layout(&Layout::horizontal([3, 5].map(Constraint::Fill)));
    let hero = &lore::poses(run.map_or(Class::first(), |run| run.hero().class)).standing;
    art::draw(canvas, art::stand(left, hero), hero, theme.info);
    let (picture, style) = match run.map(Run::scene) {
        None => art::named("dokkaebi", theme),
        Some(Scene::Battle(battle)) => art::monster(battle.monster.foe.kind, battle.phase, theme),
        Some(Scene::Over(Ending::Defeat(foe))) => art::monster(foe.kind, 0, theme),
        Some(Scene::Over(Ending::Victory)) => art::named("sunrise", theme),
        Some(Scene::Stop(stop)) => art::named(&lore::stop(stop).picture, theme),
        Some(_) => art::named("signpost", theme),
    };
    art::draw(canvas, art::stand(right, picture), picture, style);
    if let Some(run) = run {
        let glance = Line::styled(pages::glance(run, canvas.lang), theme.text);
        canvas.line(below(area, scene.height), glance.centered());
    }
}
