//! Omok against a friend on the network.

mod line;
mod lobby;
mod play;
mod seat;
#[cfg(test)]
mod tests;

use super::OmokScreen;
use crate::store::formats::Slot;
use crate::store::formats::omok::OmokFile;
use crate::tui::{Context, screen};
use lobby::Lobby;
use play::Play;
use seat::Place;

screen! {
    pub enum OnlineScreen {
        Lobby(Lobby),
        Play(Play),
    }
}

/// "A friend on the network", from the set-up page.
pub fn start(ctx: &mut Context) -> OnlineScreen {
    Lobby::new(ctx.look.settings.omok).into()
}

/// `oraksil join`. `current` is the omok game in progress, of any kind.
pub fn join(
    invitation: &str,
    current: Option<(Slot, &OmokFile)>,
    ctx: &mut Context,
) -> OnlineScreen {
    let current = current.and_then(|(slot, file)| Place::restore(slot, file));
    Lobby::joining(invitation, current, ctx).into()
}

/// Continues an unfinished game whose players are `Players::Online`.
pub fn rejoin(slot: Slot, file: &OmokFile, ctx: &mut Context) -> Option<OnlineScreen> {
    Some(Play::new(Place::restore(slot, file)?, None, ctx).into())
}

fn open(page: impl Into<OnlineScreen>, ctx: &mut Context) {
    ctx.open(OmokScreen::from(page.into()));
}

fn to_setup(ctx: &mut Context) {
    let setup = super::start(ctx);
    ctx.open(setup);
}
