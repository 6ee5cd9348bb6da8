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

use crate::games::rpg::{Species, Tier};
use crate::store::formats::Slot;
use crate::store::formats::rpg::RpgFile;
use crate::text::Lang;
use crate::text::rpg::pages;
use crate::tui::canvas::centred;
use crate::tui::{Canvas, Context, screen};
use bestiary::Bestiary;
use play::Play;
pub use standings::Standings;
use tiers::TierPage;

screen! {
    pub enum RpgScreen {
        TierPage(TierPage),
        Play(Play),
        Bestiary(Bestiary),
    }
}

/// The subcommand has no flags of its own.
pub struct Launch {}

/// The subcommand: the run in progress, or else a new one on the road last taken.
pub fn launch(_: Launch, current: Option<(Slot, &RpgFile)>, ctx: &mut Context) -> RpgScreen {
    current
        .and_then(|(slot, file)| reopen(slot, file, ctx))
        .unwrap_or_else(|| Play::start(last_tier(ctx), ctx).into())
}

/// "New game" on the menu. Until the first win there is no road to choose.
pub fn start(ctx: &mut Context) -> RpgScreen {
    if ctx.progress.rpg.has_won(Tier::FIRST) {
        TierPage::new(last_tier(ctx), ctx).into()
    } else {
        Play::start(Tier::FIRST, ctx).into()
    }
}

/// Continues an unfinished run, or looks back on a finished one. None if the file is invalid.
pub fn reopen(slot: Slot, file: &RpgFile, ctx: &mut Context) -> Option<RpgScreen> {
    let (run, dice) = file.restore()?;
    Some(Play::resume(slot, run, dice, ctx).into())
}

fn last_tier(ctx: &Context) -> Tier {
    let tier = ctx.look.settings.rpg.tier.and_then(Tier::new);
    tier.filter(|&tier| ctx.progress.rpg.has_unlocked(tier))
        .unwrap_or(Tier::FIRST)
}

/// One line of at most 44 columns for the menu and the records. The file may be unvalidated.
pub fn describe(file: &RpgFile, lang: Lang) -> String {
    let run = file.restore().map(|(run, _)| pages::describe(&run, lang));
    run.unwrap_or_else(|| pages::UNKNOWN.to_owned())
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
