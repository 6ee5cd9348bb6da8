//! The RPG's pages: the choice of hero and road, the run itself, its pack, and the bestiary.

mod animation;
mod arena;
mod art;
mod bestiary;
mod cards;
mod figures;
mod log;
mod pack;
mod play;
mod preview;
mod setup;
mod standings;
mod status;
mod summary;
#[cfg(test)]
mod tests;
mod view;

use crate::games::rpg::Run;
use crate::games::{Dice, Slot};
use crate::tui::route::RpgRoute;
use crate::tui::{Context, screen};
use bestiary::Bestiary;
use pack::Pack;
use play::Play;
pub use preview::{portrait, preview};
use setup::Setup;
pub use standings::StandingsTab;

screen! {
    pub enum RpgScreen {
        Setup(Setup),
        Pack(Pack),
        Play(Play),
        Bestiary(Bestiary),
    }
}

pub fn build(route: RpgRoute, ctx: &mut Context) -> RpgScreen {
    match route {
        RpgRoute::New(options) if ctx.progress.rpg.is_open(options) => {
            Play::start(options, ctx).into()
        }
        // The setup says what is locked, and why.
        RpgRoute::New(options) | RpgRoute::Setup(options) => Setup::new(options, ctx).into(),
        RpgRoute::Pack(run) => Pack::new(*run).into(),
        RpgRoute::Bestiary(known, open_at) => Bestiary::new(known, open_at).into(),
    }
}

/// "New game" on the menu. A newcomer goes straight to a first battle.
pub fn start(ctx: &mut Context) -> RpgScreen {
    let known = &ctx.progress.rpg;
    let options = known.nearest_open(ctx.look.settings.rpg);
    let route = if known.met.is_empty() {
        RpgRoute::New
    } else {
        RpgRoute::Setup
    };
    build(route(options), ctx)
}

/// Continues an unfinished run, or looks back on a finished one.
pub fn reopen(slot: Slot, run: Run, dice: Dice, ctx: &mut Context) -> RpgScreen {
    Play::resume(slot, run, dice, ctx).into()
}
