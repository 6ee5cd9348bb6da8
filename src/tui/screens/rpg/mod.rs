//! The RPG's pages: the choice of road, the run itself, and the bestiary.

mod animation;
mod arena;
mod art;
mod bestiary;
mod cards;
mod landscape;
mod log;
mod play;
mod standings;
mod status;
#[cfg(test)]
mod tests;
mod tiers;
mod view;

use ratatui::layout::Rect;

use crate::games::rpg::{Run, Species, Tier};
use crate::games::{Dice, Slot};
use crate::tui::canvas::centred;
use crate::tui::route::RpgRoute;
use crate::tui::{Canvas, Context, screen};
use bestiary::Bestiary;
use play::Play;
pub use standings::StandingsTab;
use tiers::TierPage;

screen! {
    pub enum RpgScreen {
        TierPage(TierPage),
        Play(Play),
        Bestiary(Bestiary),
    }
}

pub fn build(route: RpgRoute, ctx: &mut Context) -> RpgScreen {
    match route {
        RpgRoute::Tiers(selected) => TierPage::new(selected, ctx).into(),
        RpgRoute::New(tier) => Play::start(tier, ctx).into(),
        RpgRoute::Bestiary(known, open_at) => Bestiary::new(known, open_at).into(),
    }
}

/// "New game" on the menu. Until the first win there is no road to choose.
pub fn start(ctx: &mut Context) -> RpgScreen {
    let known = &ctx.progress.rpg;
    let route = if known.has_won(Tier::FIRST) {
        RpgRoute::Tiers(known.open_tier(ctx.look.settings.rpg))
    } else {
        RpgRoute::New(Tier::FIRST)
    };
    build(route, ctx)
}

/// Continues an unfinished run, or looks back on a finished one.
pub fn reopen(slot: Slot, run: Run, dice: Dice, ctx: &mut Context) -> RpgScreen {
    Play::resume(slot, run, dice, ctx).into()
}

/// The menu's picture, in 40 columns by 8 rows.
pub fn preview<A>(canvas: &mut Canvas<A>, area: Rect) {
    let area = centred(area, 40, area.height);
    art::draw(canvas, area, art::STANDING, canvas.theme.info);
    let right = Rect {
        x: area.x + 19,
        ..area
    }
    .intersection(area);
    if let Some(kind) = Species::named("dokkaebi") {
        let (picture, style) = art::monster(kind, 0, canvas.theme);
        art::draw(canvas, right, picture, style);
    }
}
